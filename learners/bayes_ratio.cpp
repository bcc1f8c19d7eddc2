#include "learners/bayes.hpp"
#include "learners/describe.hpp"

namespace sensemble {
namespace {

const Option<double> kRatioSenseShare = sense_share_option("learners.bayes-ratio.sense_share", 0.5);

}  // namespace

/// P(s)/P(¬s) ∏ (P(f|s)/P(f|¬s))^w(f), smoothed as in Bayes (Gale, Church and Yarowsky 1992).
class BayesRatio : public Bayes {
 public:
  static constexpr std::string_view kName = "bayes-ratio";
  static constexpr std::string_view kSummary = "the Bayes odds of each sense against the rest";
  static constexpr std::string_view kFamily = "aggregative";
  static constexpr float kSharpness = 0.15F;
  static OptionList options() { return {&kRatioSenseShare}; }

  BayesRatio() = default;
  BayesRatio(const TrainingSet& train, const Options& options)
      : Bayes{train.counts(), static_cast<float>(options[kRatioSenseShare])} {}

  void score(const Example& example, std::span<float> scores) const {
    // If s has the share x of f's count, P(f|s)/P(f|¬s) = (1 + x own) / (1 + (1 − x) others).
    struct Lift {
      float own;
      float others;
      float if_absent;  ///< The log of that at x = 0.
    };
    const float odds = sense_share / (1 - sense_share) * counts->total();
    std::vector<Lift> lifts(scores.size());
    for (size_t sense = 0; sense < scores.size(); ++sense) {
      const float others = odds / std::max(counts->total() - counts->of_sense(sense), 1e-6F);
      lifts[sense] = {odds / std::max(counts->of_sense(sense), 1e-6F), others,
                      -std::log(1 + others)};
    }
    float known_weight = 0;
    for (const Entry& entry : example.entries) {
      const float overall = counts->of_feature(entry.feature);
      if (overall > 0) known_weight += entry.weight;
      for (const auto [sense, count] : (*counts)[entry.feature]) {
        const auto [own, others, if_absent] = lifts[sense];
        const float ratio = (overall + count * own) / (overall + (overall - count) * others);
        scores[sense] += entry.weight * (std::log(ratio) - if_absent);
      }
    }
    for (size_t sense = 0; sense < scores.size(); ++sense) {
      const float prior = counts->prior(sense);
      scores[sense] +=
          known_weight * lifts[sense].if_absent + std::log(prior / std::max(1 - prior, 1e-6F));
    }
  }
};

template Learner describe_learner<BayesRatio>();

}  // namespace sensemble
