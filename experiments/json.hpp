#pragma once

// The JSON forms that the command's output and the report share.

#include <nlohmann/json.hpp>

#include "experiments/evaluation.hpp"
#include "experiments/statistics.hpp"

namespace sensemble {

using Json = nlohmann::ordered_json;

/// Adds an entry whose name is new. operator[] would search all the others for it.
Json& append(Json& object, const std::string& name, Json value);

Json json_of(const Interval& interval);
Json json_of(const PairedTest& test);
/// Those that differ from `base`; all if that is null.
Json json_of(const Options& options, const Options* base);
/// Needs the predictions.
Json json_of(const Evaluation& evaluation);

/// Indented, with a final line end.
std::string dump(const Json& json);

}  // namespace sensemble
