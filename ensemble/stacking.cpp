#include <cmath>

#include "ensemble/describe.hpp"
#include "ensemble/log_linear.hpp"

namespace sensemble {
namespace {

/// How hard the weights are pulled toward equal shares.
constexpr double kFirmness = 3;

const Option<double> kHalfExamples{"ensemble.stacking.half_examples",
                                   0,
                                   {0, 1e6},
                                   "If not 0, the weights move from those for rare lemmas to those "
                                   "for common ones, and are halfway at this many examples."};

}  // namespace

/// P(s) ∝ ∏ Pₘ(s)^wₘ, with one set of weights for all lemmas that makes the held-out answers
/// likeliest. A weight may be negative: that of most-frequent takes out the prior that the other
/// members each count. With two sets, a lemma of n examples takes n/(n + h) of one and the rest
/// of the other.
class Stacking {
 public:
  static constexpr std::string_view kName = "stacking";
  static constexpr std::string_view kSummary = "log-linear pooling with learned weights";
  static OptionList options() { return {&kHalfExamples}; }

  static std::vector<Stacking> fit(const HeldOut& held_out, const Options& options) {
    const auto blend_of =
        [half = static_cast<float>(options[kHalfExamples])](const LemmaBallots& lemma) {
          const auto examples = static_cast<float>(lemma.size());
          return half == 0 ? std::vector{1.0F}
                           : std::vector{half / (examples + half), examples / (examples + half)};
        };
    LogLinear problem;
    std::vector<float> logs;
    for (const LemmaBallots& lemma : held_out.lemmas) {
      const std::vector<float> blend = blend_of(lemma);
      for (const HeldOutBallot& ballot : lemma.ballots) {
        logs.clear();
        for (const float share : blend) {
          for (const float probability : ballot.votes.cells())
            logs.push_back(share * std::log(probability));
        }
        problem.add(logs, ballot.right);
      }
    }
    const size_t members = held_out.members;
    const std::vector<float> equal(members * blend_of({}).size(), 1 / static_cast<float>(members));
    const std::vector<float> sets = problem.fit(equal, kFirmness);
    std::vector<Stacking> all(held_out.lemmas.size());
    for (size_t lemma = 0; lemma < all.size(); ++lemma) {
      const std::vector<float> blend = blend_of(held_out.lemmas[lemma]);
      all[lemma].weights_.resize(members);
      for (size_t i = 0; i < sets.size(); ++i)
        all[lemma].weights_[i % members] += blend[i / members] * sets[i];
    }
    return all;
  }

  void tally(const Ballot& ballot, std::span<float> support) const {
    for (size_t m = 0; m < weights_.size(); ++m) {
      for (size_t s = 0; s < support.size(); ++s)
        support[s] += weights_[m] * std::log(ballot.votes[m][s]);
    }
    softmax(support);
  }

  void to_json(JsonWriter& json) const { json.field("weights", weights_); }

  bool fits(size_t members) const { return weights_.size() == members; }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & weights_;
  }

 private:
  std::vector<float> weights_;
};

template Combiner describe_combiner<Stacking>();

}  // namespace sensemble
