#include "learners/bayes.hpp"
#include "learners/describe.hpp"

namespace sensemble {
namespace {

const Option<double> kSenseShare = sense_share_option("learners.bayes-ratio.sense_share", 0.5);

}  // namespace

/// P(s)/P(¬s) ∏ (P(f|s)/P(f|¬s))^w(f), smoothed as in Bayes (Gale, Church and Yarowsky 1992).
class BayesRatio : public Bayes {
 public:
  static constexpr std::string_view kName = "bayes-ratio";
  static constexpr std::string_view kSummary = "the Bayes odds of each sense against the rest";
  static constexpr std::string_view kFamily = "aggregative";
  static constexpr float kSharpness = 0.15F;
  static OptionList options() { return {&kSenseShare}; }

  BayesRatio() = default;
  BayesRatio(const TrainingSet& train, const Options& options)
      : Bayes{train.counts(), static_cast<float>(options[kSenseShare])} {}

  void score(const Example& example, std::span<float> scores) const {
    // log P(f|s)/P(f) and log P(f|¬s)/P(f), less log(1 − λ), for a given share of f's count.
    const auto lift = [&](float share, float total) {
      return std::log(1 + sense_share / (1 - sense_share) * share * counts->total() /
                              std::max(total, 1e-6F));
    };
    std::vector<float> if_absent(scores.size());
    for (size_t sense = 0; sense < scores.size(); ++sense) {
      if_absent[sense] = -lift(1, counts->total() - counts->of_sense(sense));
    }

    float known_weight = 0;
    for (const Entry& entry : example.entries) {
      const float overall = counts->of_feature(entry.feature);
      if (overall > 0) known_weight += entry.weight;
      for (const auto [sense, count] : (*counts)[entry.feature]) {
        const float own = counts->of_sense(sense);
        const float ratio =
            lift(count / overall, own) - lift(1 - count / overall, counts->total() - own);
        scores[sense] += entry.weight * (ratio - if_absent[sense]);
      }
    }
    for (size_t sense = 0; sense < scores.size(); ++sense) {
      const float prior = counts->prior(sense);
      scores[sense] +=
          known_weight * if_absent[sense] + std::log(prior / std::max(1 - prior, 1e-6F));
    }
  }
};

template Learner describe_learner<BayesRatio>();

}  // namespace sensemble
