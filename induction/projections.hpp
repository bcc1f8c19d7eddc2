#pragma once

#include <span>
#include <vector>

#include "induction/genera.hpp"

namespace sensemble {

/// Two rows of word vectors.
struct RowPair {
  uint32_t word = 0;
  uint32_t hypernym = 0;

  auto operator<=>(const RowPair&) const = default;
};

/// Piecewise linear projections from a word's vector to its hypernyms' (Fu et al. 2014). Known
/// pairs are clustered by the offset between their vectors, and each cluster gets the projection Φ
/// that minimises Σ |Φx − y|². A new pair is judged by the projection of the nearest offset.
class Projections {
 public:
  /// The pairs are in order. `space` must outlive it.
  Projections(const TaxonomicSpace& space, std::span<const RowPair> pairs, size_t clusters,
              int seed);

  /// The probability that each pair holds, if half of all that are asked do.
  std::vector<float> probabilities(std::span<const RowPair> pairs) const;

 private:
  /// Each word is projected once by each cluster that needs it.
  struct Landings {
    std::vector<uint32_t> of_pair;
    Matrix points;
    std::vector<HashMap<float>> genera;
  };

  std::vector<uint32_t> clusters_of(std::span<const RowPair> pairs) const;
  Landings project(std::span<const RowPair> pairs) const;
  void learn(std::span<const RowPair> pairs);
  void calibrate(std::span<const RowPair> held_out, std::span<const RowPair> known, int seed);
  /// What a pair's probability is a logistic function of. Each way round: the cosine of Φx and y,
  /// and how much of x's genera y is. Then how much more general and more common y is, and 1.
  Matrix evidence(std::span<const RowPair> pairs) const;

  const TaxonomicSpace& space_;
  Matrix offsets_;  ///< Each cluster's, as a unit vector.
  std::vector<Matrix> matrices_;
  std::vector<float> weights_;
};

}  // namespace sensemble
