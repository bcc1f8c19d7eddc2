#pragma once

#include <span>
#include <vector>

#include "models/groundwork.hpp"

namespace sensemble {

/// The result depends on the contexts' content and order, and not on the thread count.
Model train_model(std::span<const Context* const> contexts, const TrainingPlan& plan,
                  const Warn& warn);

}  // namespace sensemble
