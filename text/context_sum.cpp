#include "text/context_sum.hpp"

#include <cmath>

namespace sensemble {

void ContextSum::add(const Context& context, const WordVectors& vectors,
                     std::span<float> sum) const {
  // Finding all rows before reading any lets the cache misses overlap.
  thread_local std::vector<std::pair<uint32_t, float>> terms;
  terms.clear();
  const auto add_term = [&](uint32_t row, const Token& token, int distance) {
    if (row == kAbsent) return;
    vectors.prefetch(row);

    const float salience = token.upos == Upos::kNoun ? 1.5F : 1;
    terms.emplace_back(row, salience * rarity_weight(row, half_rank) /
                                (1 + static_cast<float>(distance) / half_distance));
  };
  context.each_content_word(window, [&](const Token& token, int distance) {
    const uint32_t row = vectors.find(token.word, token.lemma);
    add_term(row, token, distance);
    if (row != kAbsent || !contains(token.spelling->folded, ' ')) return;
    // A multiword counts by its words.
    for (const std::string_view word : fields(token.spelling->folded))
      add_term(vectors.find(hash_of(word), hash_of(word)), token, distance);
  });
  for (const auto& [row, weight] : terms) vectors.add_to(sum, weight, row);
}

}  // namespace sensemble
