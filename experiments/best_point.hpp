#pragma once

#include <span>

#include "experiments/statistics.hpp"
#include "experiments/study.hpp"

namespace sensemble {

struct BestPoint {
  size_t point = 0;
  size_t rivals = 0;  ///< The sets of options that it was chosen from, itself included.
  size_t runs = 0;    ///< The corpora and seeds that each was averaged over.
  double accuracy = 0;
  /// What choosing in this way scores on instances that had no say in the choice.
  double estimate = 0;
  Interval interval;  ///< Of the estimate.
};

/// Scores on different data do not compare, so the choice is made on one data condition, with its
/// repeats on other corpora and seeds: the unchanged data if they have several sets of options,
/// else the condition that has most. `outcomes` has one entry for each point.
BestPoint choose_best(const Study& study, std::span<const Outcome> outcomes);

}  // namespace sensemble
