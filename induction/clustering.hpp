#pragma once

#include <span>
#include <vector>

#include "core/hash_index.hpp"
#include "features/example.hpp"

namespace sensemble {

struct Membership {
  uint32_t cluster = kAbsent;
  float typicality = 0;  ///< From 0 to 1.
};

/// Buckshot (Cutting et al. 1992): group-average agglomeration of a sample gives the first centres,
/// and k-means on the cosine refines them until nearly no example moves. `features` is the number
/// of sparse ones. An example without any feature joins no cluster, and a cluster may end up empty.
std::vector<Membership> buckshot(std::span<const Example> examples, size_t features,
                                 size_t clusters, int seed);

}  // namespace sensemble
