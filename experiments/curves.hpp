#pragma once

// A sweep's outcomes as the series and tables that the report draws.

#include <span>

#include "experiments/json.hpp"
#include "experiments/study.hpp"

namespace sensemble {

/// For each axis that varies: accuracy along it, averaged over the grid's other axes, with a line
/// for each system and for each value of another axis.
Json curves(const Study& study, std::span<const Outcome> outcomes);

/// For each value of an ablation axis: the change from the points that have "none" in its place.
Json ablations(const Study& study, std::span<const Outcome> outcomes);

}  // namespace sensemble
