#pragma once

#include <memory>
#include <string>
#include <vector>

#include "experiments/outcome.hpp"
#include "experiments/outside_member.hpp"
#include "experiments/overlap.hpp"
#include "models/groundwork.hpp"
#include "models/sampling.hpp"

namespace sensemble {

inline constexpr int kUsualFolds = 5;
inline constexpr int kMostFolds = 1000;

/// An outcome with all that a Request can add. It points into the corpus.
struct Evaluation : Outcome {
  std::vector<const Context*> contexts;
  std::vector<Prediction> predictions;  ///< Of the default system.
  SharedText shared;
  Names members;
  /// By instance and member, the calibrated scores.
  std::vector<std::vector<std::vector<WeightedSense>>> member_scores;
  /// The default system without each member in turn, under that member's name.
  std::vector<System> without_member;
};

struct Request {
  bool predictions = true;  ///< And the shared text.
  bool member_scores = false;
  bool without_each_member = false;
  std::vector<OutsideMember> outside;
};

/// What is trained on and what is tested.
struct Design {
  std::vector<const Context*> labelled;
  std::vector<const Context*> test;  ///< If empty, `labelled` is cross-validated.
  int folds = kUsualFolds;
  Sampling sampling;
};

/// Trains and tests on each split of the data. Each split is a whole training run of its own,
/// combiner included.
class Experiment {
 public:
  /// With `keep_work`, all splits stay in memory for further runs.
  Experiment(Design design, TrainingPlan plan, Warn warn, bool keep_work = false);
  ~Experiment();

  /// Reads another system's scores for this experiment's instances.
  OutsideMember outside_member(const std::string& name, const std::string& path,
                               const std::string& encoding) const;

  /// `options` must agree with the plan's wherever Groundwork::depends_on() them.
  Evaluation run(const Options& options, const Request& request);

 private:
  struct Fold;

  const std::vector<const Context*>& tested() const {
    return design_.test.empty() ? design_.labelled : design_.test;
  }
  std::unique_ptr<Fold> prepare(int fold);

  Design design_;
  TrainingPlan plan_;
  Warn warn_;
  bool keep_work_;
  Outcome layout_;
  std::vector<std::unique_ptr<Fold>> folds_;
  bool has_run_ = false;
};

}  // namespace sensemble
