#pragma once

#include <memory>
#include <span>
#include <vector>

#include "features/dataset.hpp"
#include "learners/sense_counts.hpp"

namespace sensemble {

/// The rows of a dataset that a learner may learn from. One thread uses it at a time.
class TrainingSet {
 public:
  static constexpr uint32_t kHeldOut = UINT32_MAX;

  TrainingSet(const Dataset& data, std::vector<uint32_t> rows);

  const Dataset& data() const { return data_; }
  size_t size() const { return rows_.size(); }
  size_t senses() const { return data_.senses(); }
  const Example& operator[](size_t i) const { return data_[rows_[i]]; }
  bool has_sense(size_t i, size_t sense) const { return contains((*this)[i].gold, sense); }

  std::span<const uint32_t> rows() const { return rows_; }
  /// The reverse of rows(): where a row of the dataset stands in this set, or kHeldOut.
  uint32_t position(uint32_t row) const { return positions_[row]; }

  /// The number of examples of each sense; one with several senses is shared among them.
  const std::vector<float>& frequencies() const { return frequencies_; }
  /// The same, smoothed and summing to 1.
  std::vector<float> priors() const;

  /// Counted on first use, and shared by the learners that ask, also in a saved model.
  std::shared_ptr<SenseCounts> counts() const;

 private:
  const Dataset& data_;
  std::vector<uint32_t> rows_;
  std::vector<uint32_t> positions_;
  std::vector<float> frequencies_;
  mutable std::shared_ptr<SenseCounts> counts_;
};

}  // namespace sensemble
