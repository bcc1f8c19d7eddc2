#pragma once

#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "models/training.hpp"

namespace sensemble {

/// How every learner and combiner did on each labelled instance. It points into the corpus.
struct Evaluation {
  struct System {
    std::string name;
    std::string role;  ///< "learner", "member" or "combiner".
    std::vector<uint8_t> right;
  };

  std::vector<const Target*> targets;
  std::vector<int> folds;               ///< From 1; empty for a test set.
  std::vector<Prediction> predictions;  ///< Of the default system.
  std::vector<System> systems;
  std::string default_system;
};

/// Each fold is a whole training run of its own, combiner included.
Evaluation cross_validate(const Corpus& corpus, int folds, TrainingPlan plan, const Warn& warn);

Evaluation evaluate_on_test(const Corpus& training, const Corpus& test_corpus, TrainingPlan plan,
                            const Warn& warn);

}  // namespace sensemble
