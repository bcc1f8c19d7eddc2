#pragma once

#include <array>
#include <vector>

#include "core/options.hpp"
#include "learners/training_set.hpp"

namespace sensemble {

/// If the example has all the features, and its current sense is `from`, change that to `to`.
struct TblRule {
  using Flat = void;
  static constexpr Sense kAnySense = UINT16_MAX;

  std::array<uint32_t, 3> features;  ///< A shorter rule repeats its first.
  Sense from;
  Sense to;

  void to_json(JsonWriter& json) const {
    json.field("features", features).field("from", from).field("to", to);
  }
};

struct TblSettings {
  float min_weight = 0;  ///< Lighter features, such as distant words, are not looked at.
  int min_gain = 1;
  int redundant_support = 4;  ///< How often a rule that changes nothing must hold to be added.
};

/// The rules in the order in which they apply, starting from `initial` everywhere.
std::vector<TblRule> learn_tbl_rules(const TrainingSet& train, Sense initial,
                                     const TblSettings& settings);

}  // namespace sensemble
