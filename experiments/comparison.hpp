#pragma once

#include <string>
#include <vector>

#include "experiments/scoring.hpp"
#include "experiments/statistics.hpp"

namespace sensemble {

struct Comparison {
  struct Word {
    std::string item;
    PairedTest test;
    double adjusted_p_value = 1;  ///< For the number of words.
  };

  PairedTest overall;
  std::vector<Word> words;
};

/// Takes two scores against the same key. An instance without an answer earns nothing.
Comparison compare(const Score& a, const Score& b, const Key& key, int seed);

}  // namespace sensemble
