#pragma once

#include <functional>
#include <span>
#include <vector>

#include "learners/linear.hpp"

namespace sensemble {

/// f(x) = bias + Σᵢ coefficients[i] xᵢ·x, meant to be positive on one sense.
struct BinarySolution {
  std::vector<float> coefficients;
  float bias = 0;
};

/// Takes +1 or −1 for each training example, with both present.
using BinarySolver = std::function<BinarySolution(std::span<const float> signs)>;

/// Solves one problem for each sense, in parallel; an example is positive for each of its senses.
Dual one_against_rest(const TrainingSet& train, const BinarySolver& solve);

enum class Loss : uint8_t { kHinge, kSquared };

/// Minimises ½|w|² + cost Σ loss by coordinate descent with the weights held explicitly (Hsieh et
/// al. 2008), so time and memory are linear in the data. The bias is the weight of a constant
/// feature.
BinarySolution descend(const TrainingSet& train, std::span<const float> signs, Loss loss,
                       float cost, int seed);

}  // namespace sensemble
