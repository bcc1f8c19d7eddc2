#pragma once

#include <span>
#include <vector>

#include "core/tables.hpp"

namespace sensemble {

/// Its two nodes are alike if the weight is positive, and opposite if it is negative.
struct SignedEdge {
  uint32_t a = 0;
  uint32_t b = 0;
  float weight = 0;
};

class SignedGraph {
 public:
  SignedGraph(size_t nodes, std::span<const SignedEdge> edges);

  /// Label propagation (Zhou et al. 2004): f ← α D^-½ W D^-½ f + (1 − α) labels.
  std::vector<float> propagate(std::span<const float> labels, float alpha) const;

 private:
  struct Neighbour {
    uint32_t node = 0;
    float weight = 0;
  };

  Ragged<Neighbour> neighbours_;
};

}  // namespace sensemble
