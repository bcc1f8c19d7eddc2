#pragma once

#include <string>

#include "experiments/json.hpp"

namespace sensemble {

/// The instances whose label the ensemble disputes with a confidence over one half, surest first.
/// Needs the predictions.
Json suspects(const Evaluation& evaluation);

/// The first of them, for people.
std::string suspects_as_text(const Json& all);

}  // namespace sensemble
