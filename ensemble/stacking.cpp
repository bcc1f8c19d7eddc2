#include <cmath>

#include "ensemble/describe.hpp"
#include "ensemble/log_linear.hpp"

namespace sensemble {
namespace {

const Option<double> kFirmness{"ensemble.stacking.firmness",
                               3,
                               {0.001, 1e6},
                               "How hard the weights are pulled toward equal shares."};

}  // namespace

/// P(s) ∝ ∏ Pₘ(s)^wₘ, with one set of weights for all lemmas that makes the held-out answers
/// likeliest. A weight may be negative: that of most-frequent takes out the prior that the other
/// members each count.
class Stacking {
 public:
  static constexpr std::string_view kName = "stacking";
  static constexpr std::string_view kSummary = "log-linear pooling with learned weights";
  static OptionList options() { return {&kFirmness}; }

  static std::vector<Stacking> fit(const HeldOut& held_out, const Options& options) {
    LogLinear problem;
    std::vector<float> logs;
    for (const LemmaBallots& lemma : held_out.lemmas) {
      for (const HeldOutBallot& ballot : lemma.ballots) {
        logs.clear();
        for (const float probability : ballot.votes.cells()) logs.push_back(std::log(probability));
        problem.add(logs, ballot.right);
      }
    }
    const std::vector<float> equal(held_out.members, 1 / static_cast<float>(held_out.members));
    Stacking stacking;
    stacking.weights_ = problem.fit(equal, options[kFirmness]);
    std::vector<Stacking> all(held_out.lemmas.size(), stacking);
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

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & weights_;
  }

 private:
  std::vector<float> weights_;
};

template Combiner describe_combiner<Stacking>();

}  // namespace sensemble
