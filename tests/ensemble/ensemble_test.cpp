#include <cmath>
#include <random>

#include "core/archive.hpp"
#include "ensemble/combiner.hpp"
#include "ensemble/folds.hpp"
#include "ensemble/member_weights.hpp"
#include "models/configuration.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

namespace {

using Votes = std::vector<std::vector<float>>;

HeldOutBallot ballot_of(const Votes& votes, size_t right = 0) {
  HeldOutBallot ballot{{indices<Sense>(votes[0].size()), Matrix(votes.size(), votes[0].size())},
                       std::vector<uint8_t>(votes[0].size())};
  for (size_t m = 0; m < votes.size(); ++m) std::ranges::copy(votes[m], ballot.votes[m].begin());
  ballot.right[right] = 1;
  return ballot;
}

/// Member 0 is right 9 times in 10 and says so; members 1 and 2 make the same blind guess.
HeldOut expert_and_guessers() {
  std::mt19937 random(9);
  const auto says = [](size_t sense, float sure) {
    return sense == 0 ? std::vector{sure, 1 - sure} : std::vector{1 - sure, sure};
  };
  HeldOut held_out{3, {{}}};
  for (size_t i = 0; i < 1000; ++i) {
    const size_t truth = random() % 2;
    const auto guess = says(random() % 2, 0.8F);
    held_out.lemmas[0].ballots.push_back(
        ballot_of({says(i % 10 == 0 ? 1 - truth : truth, 0.9F), guess, guess}, truth));
  }
  return held_out;
}

Options with(const Names& assignments) { return configure("", "", assignments); }

}  // namespace

TEST_CASE("the voting combiners: worked examples") {
  const auto [name, expected] = GENERATE(table<std::string, std::vector<double>>({
      {"count-vote", {1, 1, 0}},
      {"enhanced-count-vote", {1.6, 1.9, 0.5}},
      {"probability-mixture", {0.6, 0.9, 0.5}},
      {"rank-vote", {1 + 1.0 / 3, 0.5 + 1, 0.5 + 0.5}},
  }));
  const auto votes =
      find_named(combiners(), name).fit({2, {{}}}, with({"ensemble.weights=uniform"}));
  const auto shares =
      votes.at(0)->distribution(ballot_of({{0.5F, 0.25F, 0.25F}, {0.1F, 0.65F, 0.25F}}));
  CAPTURE(name);
  for (size_t i = 0; i < 3; ++i)
    CHECK(shares[i] == Approx(expected[i] / std::reduce(expected.begin(), expected.end())));
}

TEST_CASE("every combiner learns to trust the expert, and survives saving") {
  const Combiner combiner = GENERATE(from_range(combiners()));
  CAPTURE(combiner.name);
  const auto votes = combiner.fit(expert_and_guessers(), with({"ensemble.weights=em"}));
  const Ballot ballot = ballot_of({{0.1F, 0.9F}, {0.8F, 0.2F}, {0.8F, 0.2F}});
  Stored<Vote> loaded;
  from_bytes(to_bytes(votes[0]), loaded);
  const std::vector<float> shares = loaded->distribution(ballot);
  CHECK(shares == votes[0]->distribution(ballot));
  CHECK(shares[0] + shares[1] == Approx(1));
  // In tag-pair the two guessers keep their votes, and their own pair may join them.
  CHECK(shares[1] >= (combiner.name == "tag-pair" ? 0.499F : 0.6F));
}

TEST_CASE("each way of weighting gives its optimum") {
  const auto [name, expert] = GENERATE(table<std::string, double>(
      {{"uniform", 1.0 / 3}, {"accuracy", 0.9 / 1.9}, {"least-squares", 1}, {"em", 1}}));
  const Matrix weights =
      fit_member_weights(expert_and_guessers(), with({"ensemble.weights=" + name}));
  CAPTURE(name);
  CHECK(weights[0][0] == Approx(expert).margin(0.04));
}

TEST_CASE("weights follow their scope") {
  // Member 0 is right on the first noun; member 1 on the other noun and on the verb.
  const Votes votes{{0.9F, 0.1F}, {0.1F, 0.9F}};
  const HeldOut held_out{2,
                         {{Pos::kNoun, {ballot_of(votes, 0)}},
                          {Pos::kNoun, {ballot_of(votes, 1)}},
                          {Pos::kVerb, {ballot_of(votes, 1)}}}};
  const auto [scope, expected] = GENERATE(table<std::string, double>(
      {{"word", 1}, {"pos", 0.5}, {"global", 1.0 / 3}, {"interpolated", 11.0 / 18}}));
  CHECK(fit_member_weights(held_out, with({"ensemble.weights=accuracy",
                                           "ensemble.weight_scope=" + scope}))[0][0] ==
        Approx(expected));
}

TEST_CASE("calibration brings an overconfident member down to its accuracy") {
  HeldOut held_out{1, {{}}};
  for (size_t i = 0; i < 400; ++i)
    held_out.lemmas[0].ballots.push_back(ballot_of({{50, 0}}, i % 4 == 0 ? 1 : 0));
  MemberCalibration::fit(held_out, {"overconfident"});
  CHECK(held_out.lemmas[0].ballots[0].votes[0][0] == Approx(0.75).margin(0.01));
}

TEST_CASE("confidence follows how often answers with such backing were right") {
  const auto backing = [](float share, float member) {
    return Backing(ballot_of({{member, 1 - member}}, 0), std::array{share, 1 - share}, 0);
  };
  // Either the vote or the members may be what tells the sure answers from the others.
  const auto [sure, unsure] = GENERATE_COPY(std::pair(backing(0.99F, 0.7F), backing(0.6F, 0.7F)),
                                            std::pair(backing(0.6F, 0.99F), backing(0.6F, 0.5F)));
  std::vector<Trial> trials;
  for (int i = 0; i < 1000; ++i)
    trials.insert(trials.end(), {{sure, i % 10 < 8}, {unsure, i % 10 < 3}});
  const ConfidenceScale confidence = ConfidenceScale::fit(trials);
  CHECK(confidence(sure) == Approx(0.8).margin(0.02));
  CHECK(confidence(unsure) == Approx(0.3).margin(0.02));
}

TEST_CASE("folds are stratified and seeded, and keep copies together") {
  std::vector<Labelled> instances;
  instances.reserve(33);
  for (int i = 0; i < 30; ++i)
    instances.emplace_back(i < 25 ? "common" : "rare", fmt::format("<head>w</head> {}", i));
  const Sample distinct("w", instances);
  const std::vector<int> folds = assign_folds(distinct.contexts, 5, {});
  for (int fold = 0; fold < 5; ++fold) {
    CHECK(std::count(folds.begin(), folds.begin() + 25, fold) == 5);
    CHECK(std::count(folds.begin() + 25, folds.end(), fold) == 1);
  }
  CHECK(folds != assign_folds(distinct.contexts, 5, with({"seed=2"})));

  instances.insert(instances.end(), 3, {"rare", "<head>W</head>  0"});
  const std::vector<int> with_copies = assign_folds(Sample("w", instances).contexts, 5, {});
  CHECK(std::count(with_copies.begin() + 30, with_copies.end(), with_copies[0]) == 3);
}

TEST_CASE("sources share a fold only on request") {
  std::string xml;
  for (int i = 0; i < 8; ++i) {
    xml += fmt::format(
        "<instance id='w.{0}' docsrc='news_{1}_{2}'><answer senseid='s'/><context><head>w</head> "
        "{0}</context></instance>",
        i, i / 4, i % 2);
  }
  const Sample sample(xml);
  const auto sharing_first = [&](const Options& options) {
    const std::vector<int> folds = assign_folds(sample.contexts, 4, options);
    return std::ranges::count(folds, folds[0]);
  };
  CHECK(sharing_first({}) == 2);
  CHECK(sharing_first(with({"folds.by_source=true", "folds.source_parts=2"})) == 4);
  CHECK(sharing_first(with({"folds.by_source=true", "folds.source_parts=1"})) == 8);
}

}  // namespace sensemble::test
