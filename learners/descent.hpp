#pragma once

#include "learners/linear.hpp"

namespace sensemble {

enum class Loss : uint8_t { kHinge, kSquared };

/// For each sense against the rest, minimises ½|w|² + cost Σ loss by coordinate descent with the
/// weights held explicitly (Hsieh et al. 2008), so time and memory are linear in the data. The
/// bias is the weight of a constant feature.
Dual descend(const TrainingSet& train, Loss loss, float cost, int seed);

}  // namespace sensemble
