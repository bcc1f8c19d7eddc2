#include "experiments/statistics.hpp"

#include <cmath>

#include "tests/support/catch.hpp"

namespace sensemble::test {
namespace {

PairedTest test_of(size_t both, size_t only_a, size_t only_b, size_t neither) {
  std::vector<double> a(both + only_a, 1);
  a.resize(both + only_a + only_b + neither);
  std::vector<double> b(both, 1);
  b.resize(both + only_a);
  b.resize(both + only_a + only_b, 1);
  b.resize(a.size());
  return paired_test(a, b, 1);
}

}  // namespace

TEST_CASE("Wilson's interval: worked examples") {
  CHECK(share_interval(0.5, 100).low == Approx(0.4038).margin(1e-4));
  CHECK(share_interval(0.5, 100).high == Approx(0.5962).margin(1e-4));
  CHECK(share_interval(1, 10).low == Approx(0.7225).margin(1e-4));
  CHECK(share_interval(1, 10).high == Approx(1));
}

TEST_CASE("McNemar's test counts only the instances on which the systems differ") {
  // 2 (1 + 10 + 45) / 2^10
  CHECK(test_of(0, 2, 8, 0).p_value == Approx(112.0 / 1024));
  CHECK(test_of(500, 8, 2, 300).p_value == Approx(112.0 / 1024));
  CHECK(test_of(5, 0, 0, 5).p_value == 1);
  CHECK(test_of(0, 4, 5, 0).p_value == Approx(1));
}

TEST_CASE("the bootstrap interval is paired") {
  const PairedTest test = test_of(7000, 300, 500, 2200);
  const double radius = 1.96 * std::sqrt((0.08 - 0.02 * 0.02) / 10000);
  CHECK(test.difference() == Approx(0.02));
  CHECK(test.interval.low == Approx(0.02 - radius).margin(3e-4));
  CHECK(test.interval.high == Approx(0.02 + radius).margin(3e-4));
  CHECK(test_of(50, 0, 0, 50).interval.high == 0);
}

TEST_CASE("Holm's adjustment: a worked example") {
  const std::vector<double> adjusted = holm(std::vector{0.04, 0.01, 0.03, 0.6});
  const std::vector expected{0.09, 0.04, 0.09, 0.6};
  for (size_t i = 0; i < expected.size(); ++i) CHECK(adjusted[i] == Approx(expected[i]));
}

}  // namespace sensemble::test
