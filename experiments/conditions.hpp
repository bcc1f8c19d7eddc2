#pragma once

// The axes of a study that are not options.

#include <vector>

#include "experiments/study.hpp"

namespace sensemble {

struct ConditionAxis : OptionSpec {
  void (*apply)(const OptionValue& value, const Study& study, Point& point) = nullptr;
  /// An ablation always has the value "none" too, which the others are held against.
  bool is_ablation = false;
};

/// In the order in which they are applied, which is after the options.
const std::vector<ConditionAxis>& condition_axes();

/// Null if the name is not one of them.
const ConditionAxis* find_condition(std::string_view name);

/// The point of the study's last grid that has these values.
Point make_point(const Study& study, Names values);

}  // namespace sensemble
