#pragma once

#include <span>
#include <vector>

#include "ensemble/ballot.hpp"
#include "learners/learner.hpp"

namespace sensemble {

extern const Option<Names> kMembers;
extern const Option<int> kInnerFolds;

/// Trains the members once for each fold and collects their raw scores on the rows left out.
/// `folds` has one entry for each row. Rows that offer no choice, or no right one, are omitted.
std::vector<HeldOutBallot> hold_out(const Dataset& data, std::span<const int> folds,
                                    const Options& options);

}  // namespace sensemble
