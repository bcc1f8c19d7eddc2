#include <cmath>

#include "features/group.hpp"
#include "learners/describe.hpp"

namespace sensemble {

/// Each feature f and sense s make a rule of strength log P(s|f)/P(¬s|f), and the strongest rule
/// that matches decides (Yarowsky 1994). P(s|f) = (F(f,s) + α/S) / (F(f) + α) for S senses, with
/// the pseudo-count α set for each feature group. A sense's score is its strongest rule, so the
/// list need never be sorted.
class DecisionList {
 public:
  static constexpr std::string_view kName = "decision-list";
  static constexpr std::string_view kSummary = "the strongest matching feature decides";
  static constexpr std::string_view kFamily = "discriminative";

  DecisionList() = default;
  DecisionList(const TrainingSet& train, const Options& options) : counts_(train.counts()) {
    for (const std::string& name : options[kGroups]) {
      smoothing_.push_back(
          static_cast<float>(options[find_named(feature_groups(), name).smoothing]));
    }
  }

  void score(const Example& example, std::span<float> scores) const {
    const auto senses = static_cast<float>(scores.size());
    // The last rule of the list matches everything.
    for (size_t sense = 0; sense < scores.size(); ++sense)
      scores[sense] = counts_->prior(sense) / senses;
    for (const Entry& entry : example.entries) {
      const float alpha = smoothing_[entry.group] / std::min(entry.weight, 1.0F);
      const float overall = counts_->of_feature(entry.feature);
      for (const auto [sense, count] : (*counts_)[entry.feature]) {
        scores[sense] = std::max(scores[sense], (count + alpha / senses) / (overall + alpha));
      }
    }
    for (float& score : scores) score = std::log(score / std::max(1 - score, 1e-6F));
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & counts_ & smoothing_;
  }

 private:
  std::shared_ptr<SenseCounts> counts_;
  std::vector<float> smoothing_;
};

template Learner describe_learner<DecisionList>();

}  // namespace sensemble
