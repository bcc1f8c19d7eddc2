#pragma once

// What an evaluation shows beyond accuracy.

#include <string>
#include <vector>

#include "experiments/evaluation.hpp"
#include "experiments/statistics.hpp"

namespace sensemble {

/// The gold sense that an answer is held against: the answer itself if it is right, else the first.
const std::string& gold_for(const Target& target, Hash answer);

struct SenseScore {
  std::string sense;
  size_t support = 0;
  size_t correct = 0;

  double recall() const { return static_cast<double>(correct) / static_cast<double>(support); }
};

/// Of the default system, commonest first.
std::vector<SenseScore> sense_scores(const Evaluation& evaluation, const Slice& word);

/// The mean F1 of each word's senses that are gold or answered.
double macro_f1(const Evaluation& evaluation, const Outcome::System& system);

/// Right wherever any member is.
Outcome::System oracle(const Outcome& outcome);

Interval accuracy_interval(const Outcome::System& system);

/// The share of the instances on which two systems give the same answer.
double agreement(const Outcome::System& a, const Outcome::System& b);

PairedTest paired_test(const Outcome::System& a, const Outcome::System& b);

}  // namespace sensemble
