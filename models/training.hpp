#pragma once

#include <span>
#include <vector>

#include "models/groundwork.hpp"

namespace sensemble {

/// The contexts that have a label. The others are reported; if there are none, it throws.
std::vector<const Context*> labelled(const AnnotatedText& text, const Warn& warn);

/// The result depends on the contexts' content and order, and not on the thread count.
Model train_model(std::span<const Context* const> contexts, const TrainingPlan& plan,
                  const Warn& warn);

}  // namespace sensemble
