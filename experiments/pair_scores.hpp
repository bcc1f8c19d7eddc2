#pragma once

#include <span>

#include "experiments/scoring.hpp"
#include "induction/hypernyms.hpp"

namespace sensemble {

/// Of the pairs that have a label. One without a probability counts as rejected.
Score score_pairs(std::span<const WordPair> gold, std::span<const ScoredPair> scored);

/// The pairs, and their precision, recall and F1 if `gold` has labels.
std::string pairs_as_json(std::span<const ScoredPair> scored, std::span<const WordPair> gold);

}  // namespace sensemble
