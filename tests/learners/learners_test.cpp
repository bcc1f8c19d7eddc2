#include <cmath>

#include "core/archive.hpp"
#include "learners/descent.hpp"
#include "learners/learner.hpp"
#include "learners/tbl_rules.hpp"
#include "models/configuration.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {

namespace {

std::vector<float> scores_of(const Stored<Classifier>& classifier, const Example& example) {
  std::vector<float> scores(example.candidates.size());
  classifier->score(example, scores);
  return scores;
}

std::vector<float> train_and_score(const std::string& learner, const Dataset& data,
                                   const std::vector<uint32_t>& features,
                                   const Names& assignments = {}) {
  const auto classifier = find_named(learners(), learner)
                              .train({data, indices(data.size())}, configure("", "", assignments));
  return scores_of(classifier, example_of(features, data.senses()));
}

/// Feature 0 has counts (2, 0), feature 1 has (1, 1), feature 2 has (0, 1).
Dataset small() { return dataset_of({{0, {0, 1}}, {0, {0}}, {1, {1, 2}}}, 3, 2); }
constexpr double kPriorOdds = 2.1 / 1.1;

}  // namespace

TEST_CASE(
    "every learner finds the cues, scores held-out rows as it predicts, and survives saving") {
  const Learner learner = GENERATE(
      filter([](const Learner& one) { return one.needs_examples(); }, from_range(learners())));
  const auto rows = static_cast<size_t>(GENERATE(150, 1200));  // with and without a kernel matrix
  CAPTURE(learner.name, rows);
  const Dataset data = noisy_dataset(rows, 3, 7);
  const std::vector<uint32_t> all = indices(rows);
  const auto held_out = std::span(all).first(30);
  const TrainingSet train(data, {all.begin() + 30, all.end()});

  const Stored<Classifier> classifier = learner.train(train, {});
  Stored<Classifier> loaded;
  from_bytes(to_bytes(classifier), loaded);
  const Matrix shortcut = learner.score_held_out(train, held_out, {});
  const Matrix together = classifier->score_all(data.at(held_out), data.senses());
  int right = 0;
  for (const uint32_t row : held_out) {
    const std::vector<float> scores = scores_of(classifier, data[row]);
    CHECK(scores == scores_of(loaded, data[row]));
    CHECK(std::ranges::equal(scores, together[row]));
    for (size_t sense = 0; sense < scores.size(); ++sense)
      CHECK(shortcut[row][sense] == Approx(scores[sense]).margin(0.05));
    if (arg_max(scores) == data[row].gold[0]) ++right;
  }
  CHECK(right >= (learner.name == "most-frequent" ? 10 : 25));
}

TEST_CASE("every learner gives finite scores from next to nothing") {
  const Learner learner = GENERATE(
      filter([](const Learner& one) { return one.needs_examples(); }, from_range(learners())));
  CAPTURE(learner.name);
  const auto check = [&](const Dataset& data) {
    for (const std::vector<uint32_t>& features : {std::vector<uint32_t>{}, {0, 1}}) {
      for (const float score : train_and_score(std::string(learner.name), data, features))
        CHECK(std::isfinite(score));
    }
  };
  check(dataset_of({{0, {0}}}, 2, 1));
  check(dataset_of({{0, {}}, {1, {}}}, 2, 2));
  check(dataset_of({{0, {0}}, {1, {0}}}, 2, 3));
}

TEST_CASE("Bayes: a worked example") {
  const std::string name = GENERATE("naive-bayes", "feature-enhanced-bayes");
  const auto scores =
      train_and_score(name, small(), {0, 1}, {"learners." + name + ".sense_share=0.5"});
  // F(s) = (3, 2) and P(f) = 2/5 for both features.
  const double first = (2.0 / 3 + 0.4) * (1.0 / 3 + 0.4);
  const double second = (0.0 + 0.4) * (1.0 / 2 + 0.4);
  CHECK(std::exp(scores[0] - scores[1]) == Approx(kPriorOdds * first / second));
}

TEST_CASE("Bayes ratio: a worked example") {
  const auto scores =
      train_and_score("bayes-ratio", small(), {0, 2}, {"learners.bayes-ratio.sense_share=0.5"});
  CHECK(std::exp(scores[0]) == Approx(kPriorOdds * (2.0 / 3 + 0.4) / 0.4 * 0.2 / (0.5 + 0.2)));
  CHECK(scores[1] == Approx(-scores[0]));
}

TEST_CASE("cosine: a worked example") {
  const auto scores =
      train_and_score("cosine", small(), {1});  // the centroids are (2, 1, 0) and (0, 1, 1)
  CHECK(scores[0] / scores[1] == Approx(std::sqrt(2.0 / 5)).epsilon(0.01));
}

TEST_CASE("the decision list follows one strong feature against many weak ones") {
  std::vector<Row> rows(5, {1, {0}});
  rows.insert(rows.end(), 8, {0, {1, 2, 3}});
  rows.insert(rows.end(), 2, {1, {1, 2, 3}});
  const auto scores = train_and_score("decision-list", dataset_of(rows, 4, 2), {0, 1, 2, 3},
                                      {"features.bag.smoothing=1"});
  CHECK(std::exp(scores[1]) == Approx(5.5 / 0.5));
  CHECK(std::exp(scores[0]) == Approx(8.5 / 2.5));
}

TEST_CASE("TBL learns a conjunction, then adds the rules that break nothing") {
  std::vector<Row> rows(5, {1, {0, 1}});
  rows.insert(rows.end(), 2, {0, {0}});
  rows.insert(rows.end(), 3, {0, {1}});
  rows.insert(rows.end(), 4, {0, {2}});
  const Dataset data = dataset_of(rows, 3, 2);
  const std::vector<TblRule> rules = learn_tbl_rules({data, indices(data.size())}, 0, {});
  REQUIRE(rules.size() == 2);
  CHECK(rules[0].features == std::array<uint32_t, 3>{0, 1, 0});
  CHECK(rules[0].to == 1);
  CHECK(rules[1].features == std::array<uint32_t, 3>{2, 2, 2});
  CHECK(arg_max(train_and_score("tbl", data, {0, 1})) == 1);
  CHECK(arg_max(train_and_score("tbl", data, {0})) == 0);
}

TEST_CASE("MMVC switches to a rare sense whose posterior stands out") {
  std::vector<Row> rows(40, {0, {0, 1, 2}});
  rows.insert(rows.end(), 4, {1, {0, 1, 2, 3}});
  const Dataset data = dataset_of(rows, 4, 2);
  // The mixture alone gives the rare sense about 0.3 here, against 0.09 elsewhere.
  CHECK(arg_max(train_and_score("mmvc", data, {0, 1, 3})) == 1);
  CHECK(arg_max(train_and_score("mmvc", data, {0, 1, 2})) == 0);
}

TEST_CASE("the SVM puts its support vectors on the margin") {
  const Dataset data = dataset_of({{1, {1}}, {0, {0}}}, 2, 2);
  CHECK(train_and_score("svm", data, {0})[0] == Approx(1).margin(0.02));
  CHECK(train_and_score("svm", data, {0})[1] == Approx(-1).margin(0.02));
  CHECK(train_and_score("svm", data, {0, 1})[0] == Approx(0).margin(0.02));
}

TEST_CASE("kernel ridge shrinks by 1 / (1 + λ)") {
  const Dataset data = dataset_of({{0, {0}}, {1, {1}}}, 2, 2);
  CHECK(train_and_score("kernel-ridge", data, {0}, {"learners.kernel-ridge.penalty=3"})[0] ==
        Approx(0.25).margin(0.005));
}

TEST_CASE("nearest neighbour with k = 1 copies the closest example") {
  CHECK(arg_max(train_and_score("nearest-neighbour", small(), {1, 2},
                                {"learners.nearest-neighbour.k=1"})) == 1);
}

TEST_CASE("coordinate descent reaches the kernel solvers' solutions") {
  const auto [name, loss] =
      GENERATE(table<std::string, Loss>({{"svm", Loss::kHinge}, {"kernel-ridge", Loss::kSquared}}));
  const Dataset data = noisy_dataset(200, 2, 8);
  const TrainingSet train(data, indices(data.size()));
  const Options options =
      configure("", "", Names{"learners.svm.cost=1", "learners.kernel-ridge.penalty=0.5"});
  const Matrix exact = find_named(learners(), name).score_held_out(train, train.rows(), options);
  const Matrix descended = descend(train, loss, 1, 1).score(train, train.rows());
  for (size_t i = 0; i < data.size(); ++i)
    CHECK(descended[i][0] == Approx(exact[i][0]).margin(0.06));
}

}  // namespace sensemble::test
