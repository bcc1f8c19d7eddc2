#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/hash_index.hpp"
#include "core/simd.hpp"
#include "core/tables.hpp"
#include "text/spelling.hpp"
#include "text/tags.hpp"

namespace sensemble {

/// A word as the tagger sees it.
struct TaggerWord {
  const Spelling* spelling = nullptr;
  uint32_t seen_classes = 0;         ///< A bit for each Upos that it has in the treebank.
  uint32_t listed_classes = 0;       ///< The readings that a word list allows.
  Tag usual_tag = TagSet::kMaxTags;  ///< Its commonest tag in the treebank, if it is there.
  bool is_sure = false;  ///< It so seldom has another that its context need not be read.
  const ShortSums* own_scores = nullptr;  ///< From Tagger::own_scores(), for tagging.
};

/// A greedy left-to-right tagger: an averaged perceptron (Collins 2002) trained with a margin.
class Tagger {
 public:
  struct Sentence {
    std::vector<TaggerWord> words;
    std::vector<Tag> tags;
  };

  static Tagger train(std::span<const Sentence> sentences, size_t tag_count, int seed);

  std::vector<Tag> tag(std::span<const TaggerWord> words) const;
  /// For each tag, what the word itself says. It is the same in every context.
  ShortSums own_scores(const TaggerWord& word) const;
  Tag best_tag(ShortSums scores) const;

  bool fits(const TagSet& tags) const {
    return tag_count_ == tags.size() && weights_.has_shape(features_.size(), TagSet::kMaxTags);
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & tag_count_ & features_ & weights_;
  }

 private:
  static constexpr size_t kOwnFeatures = 14;
  using Features = std::array<Hash, kOwnFeatures + 20>;

  /// Those of the word itself come first. `tags` is read before `at` only.
  static Features features_at(std::span<const TaggerWord> words, std::span<const Tag> tags,
                              size_t at);
  ShortSums plus(ShortSums scores, std::span<const Hash> features) const;

  uint32_t tag_count_ = 0;
  HashIndex<> features_;
  Table<int8_t> weights_;
};

}  // namespace sensemble
