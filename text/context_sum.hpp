#pragma once

#include <span>

#include "lexicon/word_vectors.hpp"
#include "text/context.hpp"

namespace sensemble {

/// A word at this frequency rank weighs half; commoner ones weigh less.
inline float rarity_weight(uint32_t row, float half_rank) {
  const auto rank = static_cast<float>(row + 1);
  return rank / (rank + half_rank);
}

/// The sum of the content words' vectors, with weight 1 / (1 + d/h) at distance d. Nouns say
/// most about the topic, and count half as much again.
struct ContextSum {
  int window = 0;
  float half_distance = 0;
  float half_rank = 0;

  void add(const Context& context, const WordVectors& vectors, std::span<float> sum) const;
};

}  // namespace sensemble
