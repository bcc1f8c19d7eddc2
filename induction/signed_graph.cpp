#include "induction/signed_graph.hpp"

#include <cmath>

#include "core/parallel.hpp"

namespace sensemble {

SignedGraph::SignedGraph(size_t nodes, std::span<const SignedEdge> edges) {
  std::vector<float> degrees(nodes, 1e-9F);
  for (const auto [a, b, weight] : edges) {
    degrees[a] += std::abs(weight);
    degrees[b] += std::abs(weight);
  }
  neighbours_ = Ragged<Neighbour>::gather(nodes, [&](auto put) {
    for (const auto [a, b, weight] : edges) {
      const float scaled = weight / std::sqrt(degrees[a] * degrees[b]);
      put(a, {b, scaled});
      put(b, {a, scaled});
    }
  });
}

std::vector<float> SignedGraph::propagate(std::span<const float> labels, float alpha) const {
  constexpr int kRounds = 20;
  std::vector<float> scores(std::from_range, labels);
  std::vector<float> next(scores.size());
  for (int round = 0; round < kRounds; ++round) {
    parallel_blocks(scores.size(), 8192, [&](size_t begin, size_t end) {
      for (size_t node = begin; node < end; ++node) {
        float sum = 0;
        for (const auto [other, weight] : neighbours_[node]) sum += weight * scores[other];
        next[node] = alpha * sum + (1 - alpha) * labels[node];
      }
    });
    scores.swap(next);
  }
  return scores;
}

}  // namespace sensemble
