#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "corpus/answers.hpp"
#include "knowledge/counsel.hpp"
#include "lexicon/dictionary.hpp"
#include "text/pipeline.hpp"

namespace sensemble {

extern const Option<Names> kKnowledgeMembers;

/// Answers without examples, by log-linear pooling of knowledge-based methods with fixed weights.
/// Any number of threads may use it.
class Untrained {
 public:
  /// Among WordNet's senses.
  explicit Untrained(std::shared_ptr<const Shelf> shelf);
  /// Among a dictionary's, whose entries each name their lemma.
  Untrained(std::shared_ptr<const Shelf> shelf, std::span<const Gloss> dictionary,
            const Pipeline& pipeline);

  /// Of the lemma; 0 if it is unknown.
  size_t senses(const Lemma& lemma) const;

  /// The lemma must be known.
  Prediction predict(const Context& context) const {
    return predict(context, shelf_->options[kKnowledgeMembers]);
  }
  Prediction predict(const Context& context, const Names& members) const;

  /// Null if the senses are a dictionary's.
  const WordNet* wordnet() const {
    return from_dictionary_ ? nullptr : &shelf_->knowledge->wordnet;
  }
  /// Those of a dictionary, in order.
  const std::vector<Lemma>& lemmas() const { return lemmas_; }

 private:
  const Counsel* counsel_for(const Lemma& lemma) const;

  std::shared_ptr<const Shelf> shelf_;
  bool from_dictionary_ = false;
  std::vector<Lemma> lemmas_;
  mutable std::mutex mutex_;
  mutable std::map<Lemma, Counsel> counsels_;
};

/// WordNet's senses of a lemma, however that is capitalised or spaced.
std::vector<uint32_t> wordnet_senses(const WordNet& wordnet, const Lemma& lemma);

}  // namespace sensemble
