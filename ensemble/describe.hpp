#pragma once

// A combiner is a class with kName, kSummary, optionally options(), and either
//   static void add_vote(member's probabilities, member's weight, support), or
//   static std::vector<Self> fit(HeldOut, Options), tally(Ballot, support), fits(members) and
//   serialize().

#include "core/archive.hpp"
#include "ensemble/combiner.hpp"
#include "ensemble/member_weights.hpp"

namespace sensemble {

template <class Rule>
class VoteOf final : public Holding<Vote, Rule> {
 public:
  using Holding<Vote, Rule>::Holding;

  bool fits(size_t members) const override { return this->state().fits(members); }

 private:
  void tally(const Ballot& ballot, std::span<float> support) const override {
    this->state().tally(ballot, support);
  }
};

/// A sum over the members, with fitted weights.
template <class Rule>
struct WeightedSum {
  static constexpr std::string_view kName = Rule::kName;
  std::vector<float> weights;

  static std::vector<WeightedSum> fit(const HeldOut& held_out, const Options& options) {
    const Matrix fitted = fit_member_weights(held_out, options);
    std::vector<WeightedSum> sums(fitted.rows());
    for (size_t lemma = 0; lemma < sums.size(); ++lemma)
      sums[lemma].weights.assign(fitted[lemma].begin(), fitted[lemma].end());
    return sums;
  }

  void tally(const Ballot& ballot, std::span<float> support) const {
    for (size_t m = 0; m < weights.size(); ++m)
      Rule::add_vote(ballot.votes[m], weights[m], support);
  }

  void to_json(JsonWriter& json) const { json.field("weights", weights); }

  bool fits(size_t members) const { return weights.size() == members; }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & weights;
  }
};

template <class Rule>
Combiner describe_combiner() {
  constexpr bool kWeighted = requires { &Rule::add_vote; };
  using State = std::conditional_t<kWeighted, WeightedSum<Rule>, Rule>;
  OptionList own = options_of<Rule>();
  if (kWeighted) own.insert(own.end(), {&kWeighting, &kWeightScope});
  return {
      .name = Rule::kName,
      .summary = Rule::kSummary,
      .options = own,
      .blank = []() -> std::unique_ptr<Vote> { return std::make_unique<VoteOf<State>>(); },
      .fit =
          [](const HeldOut& held_out, const Options& options) {
            std::vector<Stored<Vote>> votes;
            for (State& state : State::fit(held_out, options))
              votes.emplace_back(std::make_unique<VoteOf<State>>(std::move(state)));
            return votes;
          },
  };
}

}  // namespace sensemble
