#include "text/tagger.hpp"

namespace sensemble {

static_assert(ShortSums().size() == TagSet::kMaxTags);

Tagger::Features Tagger::features_at(std::span<const TaggerWord> words, std::span<const Tag> tags,
                                     size_t at) {
  static const Spelling nothing("");
  const auto word_at = [&](size_t i) { return i < words.size() ? words[i] : TaggerWord{&nothing}; };
  const TaggerWord word = words[at];
  const TaggerWord next = word_at(at + 1);
  const Spelling& own = *word.spelling;
  const Spelling& left = *word_at(at - 1).spelling;
  const Spelling& right = *next.spelling;
  const size_t tag1 = at >= 1 ? tags[at - 1] : TagSet::kMaxTags;
  const size_t tag2 = at >= 2 ? tags[at - 2] : TagSet::kMaxTags;
  return {
      mix(0),
      mix(1, own.hash),
      mix(2, own.shape),
      mix(3, own.suffixes[0]),
      mix(4, own.suffixes[1]),
      mix(5, own.suffixes[2]),
      mix(6, own.suffixes[3]),
      mix(7, own.prefixes[0]),
      mix(8, own.prefixes[1]),
      mix(9, own.prefixes[2]),
      mix(10, word.seen_classes),
      mix(11, word.listed_classes),
      mix(12, word.listed_classes, word.seen_classes, own.capitalised),
      mix(13, own.hash, own.shape),

      mix(14, tag1),
      mix(15, tag1, tag2),
      mix(16, tag1, own.hash),
      mix(17, tag1, word.seen_classes),
      mix(18, left.hash),
      mix(19, right.hash),
      mix(20, word_at(at - 2).spelling->hash),
      mix(21, word_at(at + 2).spelling->hash),
      mix(22, left.hash, own.hash),
      mix(23, own.hash, right.hash),
      mix(24, right.suffixes[1]),
      mix(25, next.seen_classes),
      mix(26, next.listed_classes),
      mix(27, next.seen_classes, word_at(at + 2).seen_classes),
      mix(28, own.hash, next.seen_classes),
      mix(29, tag1, next.seen_classes),
      mix(30, left.shape, own.shape, right.shape),
      mix(31, tag1, own.shape),
      mix(32, word.seen_classes, next.seen_classes),
      mix(33, own.hash, word_at(at + 2).seen_classes),
  };
}

ShortSums Tagger::plus(ShortSums scores, std::span<const Hash> features) const {
  // Looking up all rows before reading any lets the cache misses overlap.
  std::array<const int8_t*, Features().size()> rows{};
  size_t found = 0;
  for (const Hash feature : features) features_.prefetch(feature);
  for (const Hash feature : features) {
    const uint32_t row = features_.find(feature);
    if (row != kAbsent) __builtin_prefetch(rows[found++] = weights_[row].data());
  }
  add_rows(scores, std::span(rows).first(found));
  return scores;
}

Tag Tagger::best_tag(ShortSums scores) const {
  std::fill(scores.begin() + tag_count_, scores.end(), INT16_MIN);
  int16_t best = INT16_MIN;
  for (const int16_t score : scores) best = std::max(best, score);
  return static_cast<Tag>(std::ranges::find(scores, best) - scores.begin());
}

std::vector<Tag> Tagger::tag(std::span<const TaggerWord> words) const {
  std::vector<Tag> tags(words.size());
  for (size_t at = 0; at < words.size(); ++at) {
    tags[at] = words[at].usual_tag;
    if (words[at].is_sure) continue;
    const Features features = features_at(words, tags, at);
    tags[at] = best_tag(plus(*words[at].own_scores, std::span(features).subspan(kOwnFeatures)));
  }
  return tags;
}

ShortSums Tagger::own_scores(const TaggerWord& word) const {
  const Features features = features_at({&word, 1}, {}, 0);
  return plus({}, std::span(features).first(kOwnFeatures));
}

}  // namespace sensemble
