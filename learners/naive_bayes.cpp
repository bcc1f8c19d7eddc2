#include "features/group.hpp"
#include "learners/bayes.hpp"
#include "learners/describe.hpp"

namespace sensemble {
namespace {

const Option<double> kSenseShare = sense_share_option("learners.naive-bayes.sense_share", 0.3);

}  // namespace

/// P(s) ∏ P(f|s) over the bag of words alone, each word counting once.
class NaiveBayes : public Bayes {
 public:
  static constexpr std::string_view kName = "naive-bayes";
  static constexpr std::string_view kSummary = "Bayes on the plain bag of words";
  static constexpr std::string_view kFamily = "aggregative";
  static constexpr float kSharpness = 0.5F;
  static OptionList options() { return {&kSenseShare}; }

  NaiveBayes() = default;
  NaiveBayes(const TrainingSet& train, const Options& options) {
    const Names& groups = options[kGroups];
    const auto bag = std::ranges::find(groups, "bag") - groups.begin();
    std::vector<uint8_t> in_bag(train.data().features());
    for (size_t i = 0; i < train.size(); ++i) {
      for (const Entry& entry : train[i].entries)
        in_bag[entry.feature] = entry.group == bag ? 1 : 0;
    }
    counts = std::make_shared<SenseCounts>(
        train, [&](size_t feature, float /*weight*/) { return in_bag[feature]; });
    sense_share = static_cast<float>(options[kSenseShare]);
  }

  void score(const Example& example, std::span<float> scores) const {
    Bayes::score(example, false, scores);
  }
};

template Learner describe_learner<NaiveBayes>();

}  // namespace sensemble
