#include "models/sampling.hpp"

#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {
namespace {

Sample thousand() {
  std::vector<Labelled> instances(1000, {"a", "<head>w</head>"});
  for (size_t i = 0; i < 300; ++i) instances[i].first = i % 2 == 0 ? "b" : "c";
  return {"w", instances};
}

std::set<std::string> spoilt(const Sample& sample, double noise) {
  const Selection noisy = Selection::sample(sample.contexts, {.noise = noise}, 1);
  std::set<std::string> ids;
  for (size_t i = 0; i < sample.contexts.size(); ++i) {
    if (noisy.contexts.at(i)->target->senses != sample[i].target->senses)
      ids.insert(sample[i].target->id);
  }
  return ids;
}

}  // namespace

TEST_CASE("samples are seeded and nested, and keep their order") {
  const Sample sample = thousand();
  const auto small = Selection::sample(sample.contexts, {.share = 0.1}, 1).contexts;
  const auto large = Selection::sample(sample.contexts, {.examples = 400}, 1).contexts;
  CHECK(small.size() == 100);
  CHECK(large.size() == 400);
  CHECK(std::ranges::is_sorted(large));
  CHECK(std::ranges::includes(large, small));
  CHECK(small != Selection::sample(sample.contexts, {.share = 0.1}, 2).contexts);
  CHECK(Selection::sample(sample.contexts, {.share = 0.0001}, 1).contexts.size() == 1);
  CHECK(Selection::sample(sample.contexts, {}, 1).contexts == sample.contexts);
}

TEST_CASE("noise makes that share of the labels wrong") {
  const Sample sample = thousand();
  CHECK(spoilt(sample, 0).empty());
  CHECK(spoilt(sample, 0.3).size() == Approx(300).margin(45));
  CHECK(spoilt(sample, 1).size() == 1000);
  CHECK(std::ranges::includes(spoilt(sample, 0.3), spoilt(sample, 0.1)));
}

}  // namespace sensemble::test
