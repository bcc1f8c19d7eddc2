#pragma once

#include <span>
#include <string>

#include "experiments/sweep.hpp"

namespace sensemble {

/// A line for each: its number and its values.
std::string list_points(const Study& study, std::span<const size_t> points);

/// Merges a finished sweep into its Sweep::outputs(), and returns a summary for people.
std::string write_results(Sweep& sweep, bool with_text);

}  // namespace sensemble
