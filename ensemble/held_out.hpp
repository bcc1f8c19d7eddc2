#pragma once

#include <span>
#include <vector>

#include "ensemble/ballot.hpp"
#include "learners/learner.hpp"

namespace sensemble {

extern const Option<Names> kMembers;
extern const Option<int> kInnerFolds;

/// Throws if there are none.
const Names& members_of(const Options& options);

/// Trains the learners once for each fold and collects their raw scores on the rows left out.
/// `folds` has one entry for each row. Rows that offer no choice, or no right one, are counted.
LemmaBallots hold_out(const Dataset& data, std::span<const int> folds, const Names& members,
                      const Options& options);

}  // namespace sensemble
