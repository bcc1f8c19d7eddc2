#include "learners/bayes.hpp"
#include "learners/describe.hpp"

namespace sensemble {
namespace {

const Option<double> kEnhancedSenseShare =
    sense_share_option("learners.feature-enhanced-bayes.sense_share", 0.5);

}  // namespace

/// P(s) ∏ P(f|s)^w(f) over all sparse groups, with weighted counts (Florian, Cucerzan, Schafer
/// and Yarowsky 2002).
class FeatureEnhancedBayes : public Bayes {
 public:
  static constexpr std::string_view kName = "feature-enhanced-bayes";
  static constexpr std::string_view kSummary = "Bayes on all sparse features, with their weights";
  static constexpr std::string_view kFamily = "aggregative";
  static constexpr float kSharpness = 0.25F;
  static OptionList options() { return {&kEnhancedSenseShare}; }

  FeatureEnhancedBayes() = default;
  FeatureEnhancedBayes(const TrainingSet& train, const Options& options)
      : Bayes{train.counts(), static_cast<float>(options[kEnhancedSenseShare])} {}

  void score(const Example& example, std::span<float> scores) const {
    Bayes::score(example, true, scores);
  }
};

template Learner describe_learner<FeatureEnhancedBayes>();

}  // namespace sensemble
