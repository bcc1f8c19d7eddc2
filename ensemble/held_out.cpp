#include "ensemble/held_out.hpp"

#include "core/parallel.hpp"

namespace sensemble {

const Option<Names> kMembers{"ensemble.members",
                             {"most-frequent", "bayes-ratio", "svm"},
                             [] { return names_of(learners()); },
                             "The learners that are trained and vote."};
const Option<int> kInnerFolds{
    "ensemble.folds", 3, {2, 100}, "Folds of the training data on which the combiner is fitted."};

namespace {

/// An empty ballot among the candidates that training has shown.
HeldOutBallot blank_ballot(const Example& example, const TrainingSet& train, size_t members) {
  HeldOutBallot ballot;
  for (const Sense sense : example.candidates) {
    if (train.frequencies()[sense] == 0) continue;
    ballot.candidates.push_back(sense);
    ballot.right.push_back(contains(example.gold, sense) ? 1 : 0);
  }
  ballot.votes = Matrix(members, ballot.candidates.size());
  return ballot;
}

LemmaBallots hold_out_fold(const Dataset& data, std::span<const int> folds, int fold,
                           const Names& members, const Options& options) {
  std::vector<uint32_t> kept = indices(data.size());
  std::erase_if(kept, [&](uint32_t row) { return folds[row] == fold; });
  const TrainingSet train(data, std::move(kept));

  std::vector<uint32_t> rows;
  LemmaBallots result;
  std::vector<HeldOutBallot>& ballots = result.ballots;
  for (uint32_t row = 0; row < data.size(); ++row) {
    if (folds[row] != fold) continue;
    HeldOutBallot ballot = blank_ballot(data[row], train, members.size());
    if (ballot.candidates.size() < 2 || !contains(ballot.right, 1)) {
      ++(contains(ballot.right, 1) ? result.only_right_choice : result.no_right_choice);
      continue;
    }
    rows.push_back(ballot.row = row);
    ballots.push_back(std::move(ballot));
  }
  if (rows.empty()) return result;

  for (size_t member = 0; member < members.size(); ++member) {
    const Matrix scores =
        find_named(learners(), members[member]).score_held_out(train, rows, options);
    for (size_t i = 0; i < rows.size(); ++i) {
      std::ranges::transform(ballots[i].candidates, ballots[i].votes[member].begin(),
                             [&](Sense sense) { return scores[i][sense]; });
    }
  }
  return result;
}

}  // namespace

const Names& members_of(const Options& options) {
  if (options[kMembers].empty())
    throw UsageError("ensemble.members is empty; name at least one learner");
  return options[kMembers];
}

LemmaBallots hold_out(const Dataset& data, std::span<const int> folds, const Names& members,
                      const Options& options) {
  std::vector<LemmaBallots> by_fold(static_cast<size_t>(options[kInnerFolds]));
  parallel_each(by_fold.size(), [&](size_t fold) {
    by_fold[fold] = hold_out_fold(data, folds, static_cast<int>(fold), members, options);
  });
  LemmaBallots all;
  for (LemmaBallots& fold : by_fold) {
    std::ranges::move(fold.ballots, std::back_inserter(all.ballots));
    all.only_right_choice += fold.only_right_choice;
    all.no_right_choice += fold.no_right_choice;
  }
  return all;
}

}  // namespace sensemble
