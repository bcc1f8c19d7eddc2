#include "experiments/best_point.hpp"

#include <random>

#include "models/configuration.hpp"
#include "tests/support/catch.hpp"

namespace sensemble::test {
namespace {

/// A study whose points answer at random, each with its own chance of being right.
struct Lottery {
  Study study;
  std::vector<Outcome> outcomes;
  std::mt19937 random{1};

  void add(int cost, double chance, Condition condition = {}) {
    study.points.push_back(
        {.options = configure("", "", Names{fmt::format("learners.svm.cost={}", cost)}),
         .condition = condition});
    Outcome& outcome = outcomes.emplace_back();
    outcome.word_of.resize(1000);
    outcome.systems.push_back(
        {outcome.default_system = "vote", "combiner", std::vector<uint8_t>(1000)});
    for (uint8_t& right : outcome.systems[0].right)
      right = static_cast<double>(random() % 1000) < 1000 * chance ? 1 : 0;
  }
};

}  // namespace

TEST_CASE("luck inflates the best of equal points, but not its estimate") {
  double best = 0;
  double estimate = 0;
  for (unsigned seed = 0; seed < 10; ++seed) {
    Lottery lottery{.random = std::mt19937(seed)};
    for (int cost = 1; cost <= 60; ++cost) lottery.add(cost, 0.5);
    const BestPoint chosen = choose_best(lottery.study, lottery.outcomes);
    best += chosen.accuracy / 10;
    estimate += chosen.estimate / 10;
  }
  CHECK(best > 0.53);
  CHECK(estimate == Approx(0.5).margin(0.015));
}

TEST_CASE("a point that is really better keeps its score, and easier data do not compete") {
  Lottery lottery;
  for (int cost = 1; cost <= 5; ++cost) lottery.add(cost, cost == 3 ? 0.7 : 0.5);
  for (int cost = 1; cost <= 9; ++cost) lottery.add(cost, 0.9, {.coarse = true});
  const BestPoint best = choose_best(lottery.study, lottery.outcomes);
  CHECK(best.point == 2);
  CHECK(best.rivals == 5);
  CHECK(best.estimate == Approx(accuracy(lottery.outcomes[2].ensemble())));
}

TEST_CASE("the choice averages over corpora") {
  Lottery lottery;
  lottery.add(1, 0.6);
  lottery.add(2, 0.5);
  lottery.add(1, 0.5, {.corpus = 1});
  lottery.add(2, 0.9, {.corpus = 1});
  const BestPoint best = choose_best(lottery.study, lottery.outcomes);
  CHECK(best.point == 1);
  CHECK(best.accuracy == Approx(0.7).margin(0.03));
}

}  // namespace sensemble::test
