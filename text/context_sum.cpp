#include "text/context_sum.hpp"

#include <cmath>

namespace sensemble {

void ContextSum::add(const Context& context, const WordVectors& vectors,
                     std::span<float> sum) const {
  // Finding all rows before reading any lets the cache misses overlap.
  thread_local std::vector<std::pair<uint32_t, float>> terms;
  terms.clear();
  context.each_content_word(window, [&](const Token& token, int distance) {
    const uint32_t row = vectors.find(token.word, token.lemma);
    if (row == kAbsent) return;
    vectors.prefetch(row);
    const auto rank = static_cast<float>(row + 1);
    const float salience = token.upos == Upos::kNoun ? 1.5F : 1;
    terms.emplace_back(row, salience * rank / (rank + half_rank) /
                                (1 + static_cast<float>(distance) / half_distance));
  });
  for (const auto& [row, weight] : terms) vectors.add_to(sum, weight, row);
}

}  // namespace sensemble
