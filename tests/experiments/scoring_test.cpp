#include "experiments/scoring.hpp"

#include "core/strings.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

namespace {

Score score_one(const std::string& gold, const std::string& answer, Grain grain,
                bool minimal = false) {
  const ScoringRules rules{
      grain, SenseMap::parse("a 3 r\nb 3 r\nc 3 r\nr\nx 2 a 3 r\ny 2 a 3 r !! note\n", "map"),
      minimal};
  const auto senses = fields(gold);
  const Key key{"key", "", {{"w", "1", {senses.begin(), senses.end()}}}};
  return score_answers(parse_answers("w 1 " + answer, "answers"), key, rules,
                       [](const std::string&) {});
}

}  // namespace

TEST_CASE("the scorer gives the official scorer's results") {
  using enum Grain;
  const auto [gold, answer, grain, correct, attempted] =
      GENERATE(table<std::string, std::string, Grain, double, double>({
          {"a b", "a", kFine, 1, 1},
          {"a", "a b", kFine, 0.5, 1},
          {"a", "a/0.3 b/0.2", kFine, 0.3, 0.5},
          {"a", "a/3 b/1", kFine, 0.75, 1},
          {"a", "a/0.9 b", kFine, 0.5, 1},
          {"x", "b", kCoarse, 1, 1},
          {"a", "x", kMixed, 1, 1},
          {"x", "r", kMixed, 1.0 / 6, 1},
          {"a b", "r", kMixed, 2.0 / 3, 1},
          {"a", "b", kMixed, 0, 1},
      }));
  CAPTURE(gold, answer);
  const Score score = score_one(gold, answer, grain);
  CHECK(score.correct == Approx(correct));
  CHECK(score.attempted == Approx(attempted));
}

TEST_CASE("only an instance's first answer counts, and comments do not") {
  const Score score = score_one("a", "b !! a\nw 1 a", Grain::kFine);
  CHECK(score.correct == 0);
  CHECK(score.attempted == 1);
}

TEST_CASE("minimal scoring drops instances with several senses, after coarse merging") {
  CHECK(score_one("a b", "a", Grain::kFine, true).total == 0);
  CHECK(score_one("a b", "a", Grain::kCoarse, true).recall() == 1);
}

}  // namespace sensemble::test
