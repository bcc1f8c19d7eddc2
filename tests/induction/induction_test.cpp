#include <random>
#include <set>

#include "core/simd.hpp"
#include "experiments/cluster_scores.hpp"
#include "induction/hyperlex.hpp"
#include "induction/hypernyms.hpp"
#include "induction/signed_graph.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fixtures.hpp"

namespace sensemble::test {
namespace {

Contingency table_of(size_t senses, std::initializer_list<double> cells) {
  Contingency counts(cells.size() / senses, senses);
  std::ranges::copy(cells, counts.cells().begin());
  return counts;
}

Names edges_of(const std::vector<ScoredPair>& pairs) {
  Names edges;
  for (const ScoredPair& pair : pairs) edges.push_back(pair.word + '<' + pair.hypernym);
  return edges;
}

}  // namespace

TEST_CASE("Buckshot finds groups of unequal size, dense or sparse") {
  const bool dense = GENERATE(true, false);
  std::mt19937 random(GENERATE(1U, 2U, 3U));
  const auto group_of = [](size_t i) { return static_cast<uint32_t>(std::min<size_t>(i % 10, 2)); };
  std::vector<Example> examples(900);
  for (size_t i = 0; i < examples.size(); ++i) {
    const auto noise = static_cast<uint32_t>(3 + random() % 20);
    if (dense) {
      examples[i].dense.resize(23);
      examples[i].dense[group_of(i)] = 0.8F;
      examples[i].dense[noise] = 0.6F;
    } else {
      examples[i].entries = {{.feature = group_of(i), .value = 0.8F},
                             {.feature = noise, .value = 0.6F}};
    }
  }
  examples.push_back({.dense = std::vector<float>(dense ? 23 : 0)});

  const std::vector<Membership> found = buckshot(examples, 23, 3, 1);
  CHECK(found.back().cluster == kAbsent);
  CHECK(std::set{found[0].cluster, found[1].cluster, found[2].cluster}.size() == 3);
  for (size_t i = 0; i + 1 < found.size(); ++i)
    REQUIRE(found[i].cluster == found[group_of(i)].cluster);
}

TEST_CASE("Buckshot takes fewer examples than clusters") {
  const std::vector<Example> examples{example_of({0}, 1), example_of({1}, 1)};
  const std::vector<Membership> found = buckshot(examples, 2, 10, 1);
  CHECK(found[0].cluster != found[1].cluster);
  CHECK(found[0].typicality == Approx(1));
}

TEST_CASE("HyperLex: a word votes for the hub that it hangs under") {
  std::vector<Labelled> rows;
  for (int i = 0; i < 6; ++i) {
    rows.emplace_back("", "The river , the water and the mud of the <head>bank</head>");
    rows.emplace_back("", "The money , the loan and the debt of the <head>bank</head>");
  }
  rows.emplace_back("", "The mud of the <head>bank</head>");
  rows.emplace_back("", "The idea of the <head>bank</head>");
  const Sample sample("bank.n", rows);
  const std::vector<Membership> found = hyperlex(NearbyWords(sample.contexts, 25), 10, {});
  CHECK(found[0].cluster != found[1].cluster);
  CHECK(found[0].typicality == Approx(0.75));  // three votes of 1, and 1 − 1/(1 + 3)
  CHECK(found[12].cluster == found[0].cluster);
  CHECK(found[12].typicality == Approx(0.5));
  CHECK(found[13].cluster == kAbsent);
}

TEST_CASE("χ², V-measure and adjusted Rand index: worked examples") {
  CHECK(signed_chi_square(30, 40, 50, 100) == Approx(50.0 / 3));
  CHECK(signed_chi_square(10, 40, 50, 100) == Approx(-50.0 / 3));
  const Contingency split = table_of(2, {2, 0, 0, 1, 0, 1});
  CHECK(v_measure(split) == Approx(0.8));
  CHECK(adjusted_rand_index(split) == Approx(4.0 / 7));
  const Contingency crossed = table_of(2, {1, 1, 1, 1});
  CHECK(v_measure(crossed) == Approx(0).margin(1e-9));
  CHECK(adjusted_rand_index(crossed) == Approx(-0.5));
}

TEST_CASE("Propagation fades with distance and turns at an opposite") {
  const SignedGraph graph(5, std::vector<SignedEdge>{{0, 1, 1}, {1, 2, -1}, {2, 3, 1}});
  const std::vector<float> scores = graph.propagate(std::vector<float>{1, 0, 0, 0, 0}, 0.5F);
  // The solution of f = f S / 2 + y / 2.
  CHECK(scores[0] == Approx(26.0 / 45).epsilon(1e-3));
  CHECK(scores[1] > -scores[2]);
  CHECK(scores[2] < scores[3]);
  CHECK(scores[3] < 0);
  CHECK(scores[4] == 0);
}

TEST_CASE("Projections learn two relations that no one matrix fits") {
  // Each word has two hypernyms: its own vector and its negative, each with a mark of its kind.
  constexpr uint32_t kWords = 400;
  constexpr size_t kWidth = 24;
  std::mt19937 random(1);
  std::normal_distribution<float> normal;
  TaxonomicSpace space{WordVectors(kWidth + 2, true)};
  std::vector<RowPair> known;
  std::vector<RowPair> right;
  std::vector<RowPair> wrong;
  for (uint32_t word = 0; word < 3 * kWords; word += 3) {
    std::vector<float> x(kWidth + 2);
    std::generate_n(x.begin(), kWidth, [&] { return normal(random); });
    normalise(x);
    std::vector<float> same = x;
    std::vector<float> opposite(x.size());
    add_scaled(opposite, -1, x);
    same[kWidth] = opposite[kWidth + 1] = 1.5F;
    for (const auto& values : {x, same, opposite})
      space.vectors.add(static_cast<Hash>(space.vectors.size()), values);
    for (const uint32_t step : {1U, 2U}) {
      (word < 2 * kWords ? known : right).push_back({word, word + step});
      if (word >= 2 * kWords) wrong.push_back({word, word - 30 + step});
    }
  }
  const auto accuracy = [&](size_t clusters) {
    const Projections projections(space, known, clusters, 1);
    const auto accepted = [&](const std::vector<RowPair>& pairs) {
      return static_cast<double>(std::ranges::count_if(projections.probabilities(pairs),
                                                       [](float p) { return p > 0.5F; })) /
             static_cast<double>(pairs.size());
    };
    return (accepted(right) + 1 - accepted(wrong)) / 2;
  };
  CHECK(accuracy(2) > 0.9);
  CHECK(accuracy(1) < 0.7);
}

TEST_CASE("A hierarchy loses the weakest edge of a cycle, and what transitivity gives") {
  const std::vector<ScoredPair> pairs{{"dog", "mammal", 0.9F}, {"mammal", "animal", 0.8F},
                                      {"animal", "dog", 0.6F}, {"dog", "animal", 0.95F},
                                      {"dog", "pet", 0.7F},    {"pet", "pet", 1.0F}};
  CHECK(edges_of(hierarchy_of(pairs, 5)) == Names{"dog<mammal", "dog<pet", "mammal<animal"});
  CHECK(edges_of(hierarchy_of(pairs, 1)) == Names{"dog<mammal", "mammal<animal"});
}

TEST_CASE("A hierarchy of random pairs has no cycle") {
  std::mt19937 random(GENERATE(1U, 2U, 3U));
  std::vector<ScoredPair> pairs;
  pairs.reserve(400);
  for (int i = 0; i < 400; ++i)
    pairs.push_back({std::to_string(i % 20), std::to_string(i / 20),
                     std::uniform_real_distribution<float>()(random)});
  std::vector<ScoredPair> left = hierarchy_of(pairs, 20);
  REQUIRE(left.size() >= 19);
  // Without a cycle, taking away the edges from leaves leaves none.
  for (int round = 0; round < 20; ++round) {
    std::set<std::string> parents;
    for (const ScoredPair& pair : left) parents.insert(pair.hypernym);
    std::erase_if(left, [&](const ScoredPair& pair) { return !parents.contains(pair.word); });
  }
  CHECK(left.empty());
}

}  // namespace sensemble::test
