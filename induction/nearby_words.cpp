#include "induction/nearby_words.hpp"

#include <cmath>
#include <utility>

namespace sensemble {

NearbyWords::NearbyWords(std::span<const Context* const> contexts, int window) {
  std::vector<const Context*> last_seen;
  for (const Context* context : contexts) {
    context->each_content_word(window, [&](const Token& token, int /*distance*/) {
      const uint32_t word = lemmas.insert(token.lemma);
      if (word == counts.size()) {
        counts.push_back(0);
        tokens.push_back(&token);
        last_seen.push_back(nullptr);
      }
      if (token.word == token.lemma) tokens[word] = &token;
      if (std::exchange(last_seen[word], context) == context) return;
      ++counts[word];
      by_context.push(word);
    });
    by_context.end_row();
  }
}

double signed_chi_square(double both, double a, double b, double total) {
  const double excess = both * total - a * b;
  const double spread = a * b * (total - a) * (total - b);
  return spread > 0 ? total * excess * std::abs(excess) / spread : 0;
}

}  // namespace sensemble
