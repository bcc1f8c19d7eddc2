#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "lexicon/dictionary.hpp"
#include "models/model.hpp"

namespace sensemble {

/// Told how many steps of a job are done; calls may come from any thread.
using Progress = std::function<void(size_t done, size_t total)>;

struct TrainingPlan {
  Options options;
  Pipeline pipeline;
  Resources resources;
  std::vector<Gloss> dictionary;
  // Systems to train beside the model's own, for comparison.
  Names other_learners;
  Names other_combiners;
  Progress progress = [](size_t, size_t) {};
};

/// The contexts that have a label. The others are reported; if there are none, it throws.
std::vector<const Context*> labelled(const AnnotatedText& text, const Warn& warn);

/// The result depends on the contexts' content and order, and not on the thread count.
Model train_model(std::span<const Context* const> contexts, const TrainingPlan& plan,
                  const Warn& warn);

}  // namespace sensemble
