#include "induction/projections.hpp"

#include <array>
#include <cmath>
#include <utility>

#include <Eigen/Cholesky>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "ensemble/log_linear.hpp"
#include "induction/clustering.hpp"
#include "text/svd.hpp"

namespace sensemble {
namespace {

constexpr size_t kMostClustered = 20'000;
constexpr size_t kMostCalibrating = 5000;
/// The pairs among one word in this many are held out, and turn the evidence into a probability.
constexpr Hash kHeldOutOneIn = 4;
constexpr double kFirmness = 0.1;

/// With a last dimension of 1, for the projections' constant.
std::vector<float> vector_of(const WordVectors& vectors, uint32_t row) {
  std::vector<float> values(vectors.dimensions() + 1);
  vectors.add_to(std::span(values).first(vectors.dimensions()), 1, row);
  values.back() = 1;
  return values;
}

std::vector<float> offset_of(const WordVectors& vectors, RowPair pair) {
  std::vector<float> offset(vectors.dimensions());
  vectors.add_to(offset, 1, pair.hypernym);
  vectors.add_to(offset, -1, pair.word);
  normalise(offset);
  return offset;
}

uint32_t nearest(const Matrix& centres, std::span<const float> offset) {
  std::vector<float> cosines(centres.rows());
  for (size_t k = 0; k < cosines.size(); ++k) cosines[k] = dot(centres[k], offset);
  return static_cast<uint32_t>(arg_max(cosines));
}

std::vector<RowPair> sample_of(std::span<const RowPair> pairs, size_t most, int seed) {
  std::vector<RowPair> sample;
  std::ranges::copy_if(pairs, std::back_inserter(sample), [&](RowPair pair) {
    return mix(seed, pair.word, pair.hypernym) % pairs.size() < most;
  });
  return sample;
}

Matrix offset_centres(const WordVectors& vectors, std::span<const RowPair> pairs, size_t clusters,
                      int seed) {
  std::vector<Example> examples;
  for (const RowPair pair : sample_of(pairs, kMostClustered, seed))
    examples.push_back({.dense = offset_of(vectors, pair)});
  Matrix centres(clusters, vectors.dimensions());
  const std::vector<Membership> found = buckshot(examples, 0, clusters, seed);
  for (size_t i = 0; i < found.size(); ++i) {
    if (found[i].cluster != kAbsent) add_scaled(centres[found[i].cluster], 1, examples[i].dense);
  }
  for (size_t k = 0; k < clusters; ++k) normalise(centres[k]);
  return centres;
}

/// Ridge regression. The n pairs of one word make one row, √n x and Σy / √n, which leaves XᵀX and
/// XᵀY as they are.
Matrix least_squares(const WordVectors& vectors, std::span<const RowPair> pairs) {
  constexpr double kRidge = 1;
  const size_t outputs = vectors.dimensions();
  const size_t inputs = outputs + 1;
  std::vector<std::span<const RowPair>> runs;
  for (; !pairs.empty(); pairs = pairs.subspan(runs.back().size()))
    runs.emplace_back(std::ranges::equal_range(pairs, pairs[0].word, {}, &RowPair::word));
  Matrix rows(runs.size(), inputs + outputs);
  for (size_t i = 0; i < runs.size(); ++i) {
    const float root = std::sqrt(static_cast<float>(runs[i].size()));
    add_scaled(rows[i].first(inputs), root, vector_of(vectors, runs[i][0].word));
    for (const RowPair pair : runs[i])
      vectors.add_to(rows[i].last(outputs), 1 / root, pair.hypernym);
  }

  using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  Table<double> products = gram(rows);
  const auto x = static_cast<Eigen::Index>(inputs);
  const auto y = static_cast<Eigen::Index>(outputs);
  Eigen::Map<RowMajor> all(products.cells().data(), x + y, x + y);
  all.diagonal().array() += kRidge;
  const Eigen::MatrixXd solved =
      Eigen::MatrixXd(all.topLeftCorner(x, x))
          .llt()
          .solve(Eigen::MatrixXd(all.bottomLeftCorner(y, x).transpose()));
  Matrix matrix(outputs, inputs);
  std::copy_n(solved.data(), solved.size(), matrix.cells().begin());
  return matrix;
}

}  // namespace

Projections::Projections(const TaxonomicSpace& space, std::span<const RowPair> pairs,
                         size_t clusters, int seed)
    : space_(space) {
  const auto is_held_out = [&](uint32_t row) { return mix(seed, row) % kHeldOutOneIn == 0; };
  std::vector<RowPair> kept;
  std::vector<RowPair> held_out;
  for (const RowPair pair : pairs) {
    if (is_held_out(pair.word) == is_held_out(pair.hypernym))
      (is_held_out(pair.word) ? held_out : kept).push_back(pair);
  }
  if (kept.empty() || held_out.empty())
    throw Error("the known pairs have too few distinct words; give more");
  offsets_ = offset_centres(space.vectors, pairs, clusters, seed);
  learn(kept);
  calibrate(sample_of(held_out, kMostCalibrating, seed), pairs, seed);
  learn(pairs);
}

std::vector<uint32_t> Projections::clusters_of(std::span<const RowPair> pairs) const {
  std::vector<uint32_t> clusters(pairs.size());
  parallel_blocks(pairs.size(), 4096, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i)
      clusters[i] = nearest(offsets_, offset_of(space_.vectors, pairs[i]));
  });
  return clusters;
}

void Projections::learn(std::span<const RowPair> pairs) {
  const size_t clusters = offsets_.rows();
  const std::vector<uint32_t> cluster_of = clusters_of(pairs);
  const auto members = Ragged<RowPair>::gather(clusters, [&](auto put) {
    for (size_t i = 0; i < pairs.size(); ++i) put(cluster_of[i], pairs[i]);
  });
  matrices_.resize(clusters);
  parallel_each(clusters,
                [&](size_t k) { matrices_[k] = least_squares(space_.vectors, members[k]); });
}

/// Each held-out pair stands against a false one: itself reversed, two words under its hypernym, or
/// its word with any other.
void Projections::calibrate(std::span<const RowPair> held_out, std::span<const RowPair> known,
                            int seed) {
  std::vector<RowPair> by_hypernym(std::from_range, known);
  std::ranges::stable_sort(by_hypernym, {}, &RowPair::hypernym);
  std::vector<RowPair> asked;
  for (size_t i = 0; i < held_out.size(); ++i) {
    const auto [word, hypernym] = held_out[i];
    const auto siblings = std::ranges::equal_range(by_hypernym, hypernym, {}, &RowPair::hypernym);
    const Hash draw = mix(seed, i);
    const std::array<RowPair, 4> wrong{
        {{hypernym, word},
         {word, siblings[static_cast<ptrdiff_t>(draw % siblings.size())].word},
         {word, known[draw % known.size()].word},
         {word, known[draw % known.size()].hypernym}}};
    const RowPair other = wrong[i % wrong.size()];
    if (!std::ranges::binary_search(known, other)) asked.insert(asked.end(), {held_out[i], other});
  }
  LogLinear problem;  // between "holds" and "does not", whose features are zero
  const Matrix all = evidence(asked);
  for (size_t i = 0; i < all.rows(); ++i) {
    std::vector<float> both;
    for (const float value : all[i]) both.insert(both.end(), {value, 0});
    problem.add(both, std::array<uint8_t, 2>{i % 2 == 0, i % 2 == 1});
  }
  weights_ = problem.fit(std::vector<float>(all.columns()), kFirmness);
}

Projections::Landings Projections::project(std::span<const RowPair> pairs) const {
  const WordVectors& vectors = space_.vectors;
  const std::vector<uint32_t> clusters = clusters_of(pairs);
  HashIndex<uint64_t> seen;
  std::vector<size_t> first_pairs;
  Landings landings;
  for (size_t i = 0; i < pairs.size(); ++i) {
    if (landings.of_pair.emplace_back(seen.insert(mix64(pairs[i].word, clusters[i]))) ==
        first_pairs.size())
      first_pairs.push_back(i);
  }
  landings.points = Matrix(first_pairs.size(), vectors.dimensions());
  landings.genera.resize(first_pairs.size());
  parallel_blocks(first_pairs.size(), 256, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const uint32_t word = pairs[first_pairs[i]].word;
      const Matrix& matrix = matrices_[clusters[first_pairs[i]]];
      const std::vector<float> x = vector_of(vectors, word);
      for (size_t j = 0; j < matrix.rows(); ++j) landings.points[i][j] = dot(matrix[j], x);
      normalise(landings.points[i]);
      landings.genera[i] = space_.above(word);
    }
  });
  return landings;
}

Matrix Projections::evidence(std::span<const RowPair> pairs) const {
  constexpr size_t kEachWay = 2;
  constexpr float kTellingShare = 0.01F;
  Matrix all(pairs.size(), 2 * kEachWay + 3, 1);
  std::vector<RowPair> turned(std::from_range, pairs);
  for (const size_t way : {0U, 1U}) {
    const Landings landings = project(turned);
    parallel_blocks(turned.size(), 1024, [&](size_t begin, size_t end) {
      for (size_t i = begin; i < end; ++i) {
        const auto [x, y] = std::exchange(turned[i], {turned[i].hypernym, turned[i].word});
        const auto own = all[i].subspan(way * kEachWay);
        own[0] = dot(landings.points[landings.of_pair[i]], vector_of(space_.vectors, y));
        own[1] = std::log1p(landings.genera[landings.of_pair[i]].get(y) / kTellingShare);
      }
    });
  }
  for (size_t i = 0; i < pairs.size(); ++i) {
    const auto [x, y] = pairs[i];
    const auto own = all[i].subspan(2 * kEachWay);
    own[0] = space_.generality.empty() ? 0 : space_.generality[y] - space_.generality[x];
    own[1] = std::log(static_cast<float>(x + 1) / static_cast<float>(y + 1));
  }
  return all;
}

std::vector<float> Projections::probabilities(std::span<const RowPair> pairs) const {
  const Matrix found = evidence(pairs);
  std::vector<float> all(pairs.size());
  for (size_t i = 0; i < all.size(); ++i) all[i] = 1 / (1 + std::exp(-dot(found[i], weights_)));
  return all;
}

}  // namespace sensemble
