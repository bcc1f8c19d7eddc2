#include "induction/clustering.hpp"

#include <cmath>
#include <utility>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "features/dataset.hpp"

namespace sensemble {
namespace {

constexpr size_t kMergedSample = 500;
/// The centres settle on this many examples before they see the rest.
constexpr size_t kSettlingSample = 8000;
constexpr int kMostRounds = 100;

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
      : sparse_(features, clusters),
        dense_(clusters, width),
        sparse_squares_(clusters),
        sizes_(clusters) {}

  struct Move {
    const Example* example;
    uint32_t cluster;
    int sign;  ///< −1 to leave it.
  };

  void apply(std::span<const Move> moves) {
    const auto move_dense = [&] {
      for (const auto [example, cluster, sign] : moves) {
        sizes_[cluster] += sign;
        add_scaled(dense_[cluster], static_cast<float>(sign), example->dense);
      }
    };
    const auto move_sparse = [&] {
      for (const auto [example, cluster, sign] : moves) {
        for (const Entry& entry : example->entries) {
          float& sum = sparse_[entry.feature][cluster];
          const float change = static_cast<float>(sign) * entry.value;
          sparse_squares_[cluster] += change * (2 * sum + change);
          sum += change;
        }
      }
    };
    in_parallel({move_dense, move_sparse});
  }

  std::vector<Membership> nearest(std::span<const Example> examples,
                                  std::span<const uint32_t> rows) const {
    std::vector<float> lengths(sizes_.size());
    for (size_t k = 0; k < lengths.size(); ++k)
      lengths[k] =
          std::sqrt(static_cast<float>(sparse_squares_[k]) + dot(dense_[k], dense_[k]) + 1e-9F);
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
          __builtin_prefetch(sparse_[entry.feature].data());
        for (const Entry& entry : examples[rows[i]].entries) {
          const float* sums = sparse_[entry.feature].data();
#pragma omp simd
          for (size_t k = 0; k < cosines.size(); ++k) cosines[k] += entry.value * sums[k];
        }
        for (size_t k = 0; k < cosines.size(); ++k)
          cosines[k] = sizes_[k] > 0 ? cosines[k] / lengths[k] : -HUGE_VALF;
        const size_t best = arg_max(cosines);
        found[i] = {static_cast<uint32_t>(best), std::clamp(cosines[best], 0.0F, 1.0F)};
      }
    });
    return found;
  }

 private:
  Matrix sparse_;  ///< Feature × cluster.
  Matrix dense_;   ///< Cluster × dimension.
  std::vector<double> sparse_squares_;
  std::vector<int> sizes_;
};

class KMeans {
 public:
  KMeans(std::span<const Example> examples, size_t features, size_t clusters)
      : examples_(examples),
        clusters_(clusters),
        centres_(clusters, features, examples[0].dense.size()),
        all_(examples.size()) {}

  void start_from(std::span<const uint32_t> rows) {
    // The sample's own features are numbered anew, so that its cost does not grow with the rest.
    HashIndex<> own;
    std::vector<Example> sample;
    for (const uint32_t row : rows) {
      for (Entry& entry : sample.emplace_back(examples_[row]).entries)
        entry.feature = own.insert(mix(entry.feature));
    }
    const auto groups =
        group_average(Dataset(std::move(sample), own.size(), 0).kernel(), clusters_);
    std::vector<Membership> found(rows.size());
    for (uint32_t k = 0; k < groups.size(); ++k) {
      for (const uint32_t i : groups[k]) found[i].cluster = k;
    }
    join(rows, found);
  }

  /// Until no more than `restless` of the rows move.
  void settle(std::span<const uint32_t> rows, size_t restless) {
    for (int round = 0;
         round < kMostRounds && join(rows, centres_.nearest(examples_, rows)) > restless;)
      ++round;
  }

  std::vector<Membership> take() { return std::move(all_); }

 private:
  /// Returns how many moved.
  size_t join(std::span<const uint32_t> rows, std::span<const Membership> found) {
    std::vector<Centres::Move> moves;
    size_t moved = 0;
    for (size_t i = 0; i < rows.size(); ++i) {
      const uint32_t before = std::exchange(all_[rows[i]], found[i]).cluster;
      if (before == found[i].cluster) continue;
      if (before != kAbsent) moves.push_back({&examples_[rows[i]], before, -1});
      moves.push_back({&examples_[rows[i]], found[i].cluster, 1});
      ++moved;
    }
    centres_.apply(moves);
    return moved;
  }

  std::span<const Example> examples_;
  size_t clusters_;
  Centres centres_;
  std::vector<Membership> all_;
};

}  // namespace

std::vector<Membership> buckshot(std::span<const Example> examples, size_t features,
                                 size_t clusters, int seed) {
  std::vector<uint32_t> rows = indices(examples.size());
  std::erase_if(rows, [&](uint32_t row) {
    return examples[row].entries.empty() && dot(examples[row].dense, examples[row].dense) == 0;
  });
  if (rows.empty()) return std::vector<Membership>(examples.size());
  std::vector<uint32_t> shuffled = rows;
  std::ranges::sort(shuffled, {}, [&](uint32_t row) { return mix64(seed, row); });
  const auto sample = [&](size_t size) {
    return std::span(shuffled).first(std::min(size, rows.size()));
  };

  KMeans means(examples, features, clusters);
  means.start_from(sample(kMergedSample + clusters));
  means.settle(sample(kSettlingSample), rows.size() / 1000);
  if (rows.size() > kSettlingSample) means.settle(rows, rows.size() / 50);
  return means.take();
}

}  // namespace sensemble
