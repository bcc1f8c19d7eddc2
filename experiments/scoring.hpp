#pragma once

#include <optional>
#include <span>

#include "corpus/answers.hpp"
#include "corpus/key.hpp"
#include "corpus/sense_map.hpp"

namespace sensemble {

enum class Grain : uint8_t { kFine, kCoarse, kMixed };

struct ScoringRules {
  Grain grain = Grain::kFine;
  SenseMap map;
  bool minimal = false;  ///< Leave out the instances that have several right senses.
};

struct Score {
  double correct = 0;
  double attempted = 0;
  size_t total = 0;
  /// For each entry of the key; nothing for one that the rules leave out.
  std::vector<std::optional<double>> credits;

  double precision() const { return attempted > 0 ? correct / attempted : 0; }
  double recall() const { return total > 0 ? correct / static_cast<double>(total) : 0; }
  double f1() const {
    return correct > 0 ? 2 * precision() * recall() / (precision() + recall()) : 0;
  }
};

/// Scores by the rules of the official Senseval scorer (Melamed and Resnik 2000). Answers that
/// repeat an instance, or that the key lacks, are reported and not counted.
Score score_answers(std::span<const Answer> answers, const Key& key, const ScoringRules& rules,
                    const Warn& warn);

}  // namespace sensemble
