#pragma once

#include <span>
#include <vector>

#include "learners/training_set.hpp"

namespace sensemble {

/// Whether the lemma is small enough for its kernel matrix to pay. Larger ones are solved on
/// their weights, in linear memory.
inline bool uses_kernel(const TrainingSet& train) { return train.data().size() <= 800; }

/// A linear classifier in terms of its examples: score(x, s) = bias[s] + Σᵢ coefficients[i][s]
/// xᵢ·x.
struct Dual {
  Matrix coefficients;
  std::vector<float> bias;

  explicit Dual(const TrainingSet& train)
      : coefficients(train.size(), train.senses()), bias(train.senses()) {}

  /// The scores of rows of the same dataset.
  Matrix score(const TrainingSet& train, std::span<const uint32_t> rows) const;
};

/// The same classifier as one weight per feature and sense, so that scoring does not grow with
/// the training set.
class LinearWeights {
 public:
  LinearWeights() = default;
  LinearWeights(const TrainingSet& train, const Dual& dual);

  void score(const Example& example, std::span<float> scores) const;
  void to_json(JsonWriter& json) const;

  bool fits(const Shape& shape) const {
    return sparse_.has_shape(shape.features, shape.senses) &&
           sparse_scales_.size() == shape.features &&
           dense_.has_shape(shape.senses, shape.dense_width) && bias_.size() == shape.senses;
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & sparse_ & sparse_scales_ & dense_ & bias_;
  }

 private:
  Table<int8_t> sparse_;                 ///< Feature × sense, in units of the feature's scale.
  std::vector<uint16_t> sparse_scales_;  ///< The upper halves of floats.
  Matrix dense_;                         ///< Sense × dimension.
  std::vector<float> bias_;
};

}  // namespace sensemble
