#include "induction/clustering.hpp"

#include <cmath>
#include <utility>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "features/dataset.hpp"

namespace sensemble {
namespace {

constexpr size_t kSample = 500;
constexpr int kMostRounds = 100;
/// The search ends once fewer than one example in this many moves.
constexpr size_t kSettled = 1000;

/// Merges the two clusters with the highest mean similarity until `wanted` are left.
std::vector<std::vector<uint32_t>> group_average(Matrix similarity, size_t wanted) {
  std::vector<uint32_t> alive = indices(similarity.rows());
  std::vector<std::vector<uint32_t>> members;
  members.reserve(alive.size());
  for (const uint32_t i : alive) {
    members.push_back({i});
    similarity[i][i] = -HUGE_VALF;
  }
  std::vector<size_t> nearest(alive.size());
  for (const uint32_t i : alive) nearest[i] = arg_max(similarity[i]);

  while (alive.size() > wanted) {
    const size_t kept =
        std::ranges::max(alive, {}, [&](uint32_t i) { return similarity[i][nearest[i]]; });
    const size_t gone = nearest[kept];
    const auto share = static_cast<float>(members[gone].size()) /
                       static_cast<float>(members[gone].size() + members[kept].size());
    std::ranges::move(std::exchange(members[gone], {}), std::back_inserter(members[kept]));
    std::erase(alive, gone);
    for (const uint32_t i : alive) {
      if (i != kept)
        similarity[i][kept] = similarity[kept][i] =
            std::lerp(similarity[kept][i], similarity[gone][i], share);
      similarity[i][gone] = -HUGE_VALF;
    }
    for (const uint32_t i : alive) {
      if (nearest[i] == gone || nearest[i] == kept) nearest[i] = arg_max(similarity[i]);
    }
  }
  std::erase_if(members, [](const auto& cluster) { return cluster.empty(); });
  return members;
}

/// The sum of each cluster's examples.
class Centres {
 public:
  Centres(size_t clusters, size_t features, size_t width)
      : sparse_(features, clusters), dense_(clusters, width), sizes_(clusters) {}

  void add(const Example& example, size_t cluster, int sign) {
    sizes_[cluster] += sign;
    add_scaled(dense_[cluster], static_cast<float>(sign), example.dense);
    for (const Entry& entry : example.entries)
      sparse_[entry.feature][cluster] += static_cast<float>(sign) * entry.value;
  }

  std::vector<Membership> nearest(std::span<const Example> examples,
                                  std::span<const uint32_t> rows) const {
    const std::vector<float> lengths = this->lengths();
    const auto centres = row_pointers(dense_, 0, dense_.rows());
    std::vector<Membership> found(rows.size());
    parallel_blocks(rows.size(), 512, [&](size_t begin, size_t end) {
      std::vector<const float*> dense;
      for (const uint32_t row : rows.subspan(begin, end - begin))
        dense.push_back(examples[row].dense.data());
      Matrix products(dense.size(), centres.size());
      add_products(dense, centres, dense_.columns(), products);
      for (size_t i = begin; i < end; ++i) {
        const auto cosines = products[i - begin];
        for (const Entry& entry : examples[rows[i]].entries)
          add_scaled(cosines, entry.value, sparse_[entry.feature]);
        for (size_t k = 0; k < cosines.size(); ++k)
          cosines[k] = sizes_[k] > 0 ? cosines[k] / lengths[k] : -HUGE_VALF;
        const size_t best = arg_max(cosines);
        found[i] = {static_cast<uint32_t>(best), std::clamp(cosines[best], 0.0F, 1.0F)};
      }
    });
    return found;
  }

 private:
  std::vector<float> lengths() const {
    std::vector<float> squares(dense_.rows());
    for (size_t feature = 0; feature < sparse_.rows(); ++feature) {
      for (size_t k = 0; k < squares.size(); ++k)
        squares[k] += sparse_[feature][k] * sparse_[feature][k];
    }
    for (size_t k = 0; k < squares.size(); ++k)
      squares[k] = std::sqrt(squares[k] + dot(dense_[k], dense_[k]) + 1e-12F);
    return squares;
  }

  Matrix sparse_;  ///< Feature × cluster.
  Matrix dense_;   ///< Cluster × dimension.
  std::vector<int> sizes_;
};

Centres first_centres(std::span<const Example> examples, std::vector<uint32_t> rows,
                      size_t features, size_t clusters, int seed) {
  const auto size = std::min(std::ssize(rows), static_cast<ptrdiff_t>(kSample + clusters));
  std::ranges::partial_sort(rows, rows.begin() + size, {},
                            [&](uint32_t row) { return mix64(seed, row); });
  std::vector<Example> chosen;
  for (const uint32_t row : std::span(rows.begin(), rows.begin() + size))
    chosen.push_back(examples[row]);
  const Dataset sample(std::move(chosen), features, 0);
  const auto groups = group_average(sample.kernel(), clusters);
  Centres centres(groups.size(), features, sample.dense_width());
  for (size_t k = 0; k < groups.size(); ++k) {
    for (const uint32_t i : groups[k]) centres.add(sample[i], k, 1);
  }
  return centres;
}

}  // namespace

std::vector<Membership> buckshot(std::span<const Example> examples, size_t features,
                                 size_t clusters, int seed) {
  std::vector<Membership> all(examples.size());
  std::vector<uint32_t> rows = indices(examples.size());
  std::erase_if(rows, [&](uint32_t row) {
    return examples[row].entries.empty() && dot(examples[row].dense, examples[row].dense) == 0;
  });
  if (rows.empty()) return all;

  std::vector<Membership> found =
      first_centres(examples, rows, features, clusters, seed).nearest(examples, rows);
  Centres centres(clusters, features, examples[0].dense.size());
  for (int round = 0;; ++round) {
    size_t moved = 0;
    for (size_t i = 0; i < rows.size(); ++i) {
      const uint32_t before = std::exchange(all[rows[i]], found[i]).cluster;
      if (before == found[i].cluster) continue;
      if (before != kAbsent) centres.add(examples[rows[i]], before, -1);
      centres.add(examples[rows[i]], found[i].cluster, 1);
      ++moved;
    }
    if (moved * kSettled < rows.size() || round == kMostRounds) return all;
    found = centres.nearest(examples, rows);
  }
}

}  // namespace sensemble
