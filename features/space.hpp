#pragma once

#include <span>
#include <vector>

#include "features/extractor.hpp"

namespace sensemble {

/// One lemma's features, with the label-free statistics that turn extracted examples into
/// vectors. Each group is normalised on its own, so a dot product is a weighted sum of cosines.
class FeatureSpace {
 public:
  FeatureSpace() = default;
  /// Learns from the examples and encodes them.
  FeatureSpace(std::span<Example> examples, const Extractor& extractor);

  /// Features that training did not have are dropped, after counting toward their group's norm.
  void encode(Example& example, const Extractor& extractor) const;

  size_t size() const { return features_.size(); }
  /// By position.
  const std::vector<Hash>& hashes() const { return features_.keys(); }
  /// A position, or kAbsent.
  uint32_t find(Hash feature) const { return features_.find(feature); }

  bool fits(const Shape& shape) const {
    return rarity_.size() == size() && dense_mean_.size() == shape.dense_width;
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & features_ & rarity_ & unseen_rarity_ & dense_mean_;
  }

 private:
  void weigh(Example& example, const Extractor& extractor) const;

  HashIndex<> features_;
  std::vector<uint8_t> rarity_;  ///< Inverse document frequency, in sixteenths.
  uint8_t unseen_rarity_ = 0;
  std::vector<float> dense_mean_;
};

}  // namespace sensemble
