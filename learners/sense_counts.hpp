#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/json_writer.hpp"
#include "core/tables.hpp"
#include "features/example.hpp"

namespace sensemble {

class TrainingSet;

/// F(f, s), the weighted count of feature f in sense s. Only cells above zero are kept.
class SenseCounts {
 public:
  struct Cell {
    using Flat = void;
    uint32_t sense;
    float count;

    void to_json(JsonWriter& json) const { json.field("sense", sense).field("count", count); }
  };

  SenseCounts() = default;
  /// `weigh(feature, weight)` says what one occurrence counts for.
  SenseCounts(const TrainingSet& train, const std::function<float(size_t, float)>& weigh);

  std::span<const Cell> operator[](size_t feature) const { return cells_[feature]; }

  size_t senses() const { return priors_.size(); }
  /// F(f)
  float of_feature(size_t feature) const {
    float sum = 0;
    for (const Cell& cell : cells_[feature]) sum += cell.count;
    return sum;
  }
  /// F(s)
  float of_sense(size_t sense) const { return sense_totals_[sense]; }
  float total() const { return total_; }
  /// P(s)
  float prior(size_t sense) const { return priors_[sense]; }

  void to_json(JsonWriter& json) const {
    json.field("priors", priors_).field("by_sense", sense_totals_).field("by_feature", cells_);
  }

  bool fits(const Shape& shape) const {
    return cells_.rows() == shape.features && senses() == shape.senses &&
           sense_totals_.size() == senses() && all_below(cells_.items(), senses(), &Cell::sense);
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & cells_ & sense_totals_ & total_ & priors_;
  }

 private:
  Ragged<Cell> cells_;
  std::vector<float> sense_totals_;
  float total_ = 0;
  std::vector<float> priors_;
};

}  // namespace sensemble
