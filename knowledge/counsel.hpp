#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/lazy.hpp"
#include "knowledge/method.hpp"

namespace sensemble {

/// What the methods may consult.
struct Shelf {
  Options options;
  std::shared_ptr<const Knowledge> knowledge;  ///< Null for the installed one.
  std::shared_ptr<const WordVectors> vectors;
};

/// The knowledge-based methods for one lemma, each prepared when it is first asked. Any number of
/// threads may ask.
class Counsel {
 public:
  /// `glosses` has a row for each label, or none at all. WordNet has those of its own keys.
  Counsel(std::shared_ptr<const Shelf> shelf, Names labels, Ragged<Hash> glosses)
      : shelf_(std::move(shelf)),
        labels_(std::move(labels)),
        glosses_(std::move(glosses)),
        scorers_(methods().size()) {}

  const Names& labels() const { return labels_; }

  /// `method` is a position in methods(). `scores` has a zero for each label.
  void score(size_t method, const Context& context, std::span<float> scores) const;

 private:
  Headword look_up() const;

  std::shared_ptr<const Shelf> shelf_;
  Names labels_;
  Ragged<Hash> glosses_;
  mutable Lazy<Headword> headword_;
  mutable std::vector<Lazy<Scorer>> scorers_;
};

}  // namespace sensemble
