#pragma once

#include "experiments/evaluation.hpp"
#include "experiments/split.hpp"

namespace sensemble {

/// Adds a blank system for each learner and combiner that the options and the request call for.
void add_systems(Evaluation& evaluation, const Options& options, const Request& request);

/// Fills in every system's answers to the split's questions.
void answer(Split& split, const Options& options, const Request& request, const Progress& progress,
            Evaluation& evaluation);

}  // namespace sensemble
