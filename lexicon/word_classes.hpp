#pragma once

#include <vector>

#include "core/hash_index.hpp"
#include "lexicon/wordnet.hpp"

namespace sensemble {

/// The slice of WordNet that a model carries: the first senses of single words, and what is above
/// each synset.
class WordClasses {
 public:
  static constexpr uint16_t kSenses = 2;

  WordClasses() = default;
  explicit WordClasses(const WordNet& wordnet);

  /// The synset of a lemma's sense, counted from 1; or kAbsent.
  uint32_t synset(Hash lemma, Pos pos, uint16_t number) const {
    return synsets_.get(mix(lemma, pos, number), kAbsent);
  }
  /// The hypernym, or for an adjective the head of its cluster; or kAbsent.
  uint32_t parent(uint32_t synset) const { return parents_[synset]; }
  uint8_t lexicographer_file(uint32_t synset) const { return files_[synset]; }

  bool is_sound() const {
    // kAbsent wraps round to 0.
    return files_.size() == parents_.size() && all_below(synsets_.values(), parents_.size()) &&
           all_below(parents_, parents_.size() + 1, [](uint32_t parent) { return parent + 1; });
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & synsets_ & parents_ & files_;
  }

 private:
  HashMap<uint32_t> synsets_;
  std::vector<uint32_t> parents_;
  std::vector<uint8_t> files_;
};

}  // namespace sensemble
