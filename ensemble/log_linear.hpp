#pragma once

#include <span>
#include <vector>

#include "core/tables.hpp"

namespace sensemble {

/// Turns scores into probabilities in place.
void softmax(std::span<float> scores);

/// Fits P(candidate) ∝ exp(weights · its features) by maximum likelihood.
class LogLinear {
 public:
  /// `features` is feature × candidate, row by row. Any candidate marked in `right` will do.
  void add(std::span<const float> features, std::span<const uint8_t> right) {
    features_.add_row(features);
    right_.add_row(right);
  }

  /// Newton's method, under a Gaussian prior with mean `prior` and precision `firmness`.
  std::vector<float> fit(std::span<const float> prior, double firmness) const;

 private:
  struct Slope;
  Slope slope_at(std::span<const float> weights) const;

  Ragged<float> features_;
  Ragged<uint8_t> right_;
};

}  // namespace sensemble
