#include "ensemble/combiner.hpp"

#include <array>

#include "core/parallel.hpp"

namespace sensemble {

// clang-format off
constexpr std::array kAllCombiners{
    &describe_combiner<class CountVote>,
    &describe_combiner<class EnhancedCountVote>,
    &describe_combiner<class ProbabilityMixture>,
    &describe_combiner<class RankVote>,
    &describe_combiner<class TagPair>,
    &describe_combiner<class Metavote>,
    &describe_combiner<class Stacking>,
};
// clang-format on

const Option<std::string> kCombiner{"ensemble.combiner", "stacking",
                                    [] { return names_of(combiners()); },
                                    "The combiner that gives the model's answers."};

const std::vector<Combiner>& combiners() {
  static const auto all = describe_all(kAllCombiners);
  return all;
}

std::unique_ptr<Vote> Vote::blank(std::string_view name) {
  return find_named(combiners(), name).blank();
}

std::vector<float> Vote::distribution(const Ballot& ballot) const {
  std::vector<float> support(ballot.candidates.size());
  tally(ballot, support);
  const float total = std::reduce(support.begin(), support.end());
  for (float& share : support) share /= total;
  return support;
}

std::vector<Trial> Combiner::try_out(const HeldOut& held_out, const Options& chosen) const {
  std::array<std::vector<Trial>, 2> trials;
  parallel_each(trials.size(), [&](size_t half) {
    HeldOut fitted_on{held_out.members, {}};
    for (const LemmaBallots& lemma : held_out.lemmas) {
      auto& kept = fitted_on.lemmas.emplace_back(LemmaBallots{lemma.pos, {}}).ballots;
      for (size_t i = 1 - half; i < lemma.ballots.size(); i += 2) kept.push_back(lemma.ballots[i]);
    }
    const std::vector<Stored<Vote>> votes = fit(fitted_on, chosen);
    for (size_t lemma = 0; lemma < votes.size(); ++lemma) {
      const auto& ballots = held_out.lemmas[lemma].ballots;
      for (size_t i = half; i < ballots.size(); i += 2) {
        const std::vector<float> shares = votes[lemma]->distribution(ballots[i]);
        const size_t winner = arg_max(shares);
        trials[half].push_back({{ballots[i], shares, winner}, ballots[i].right[winner] != 0});
      }
    }
  });
  trials[0].append_range(trials[1]);
  return trials[0];
}

}  // namespace sensemble
