#pragma once

#include <span>
#include <vector>

#include "core/tables.hpp"

namespace sensemble {

struct SparseCell {
  uint32_t column = 0;
  float value = 0;
};
using SparseRows = std::vector<std::vector<SparseCell>>;

/// Counts which words stand near which, in bounded memory: passages are taken in batches, and
/// each word keeps only its strongest counts. Words are numbered commonest first.
class Cooccurrence {
 public:
  struct Item {
    uint32_t word = 0;
    float weight = 1;
  };

  struct Shape {
    size_t words = 0;  ///< Those numbered higher only serve as context.
    size_t contexts = 0;
    int window = 0;  ///< Words this far apart count 1/√distance; 0 is the whole passage, at 1.
    int sided_window = 0;  ///< Up to this distance, left and right are different contexts.
  };

  explicit Cooccurrence(Shape shape) : shape_(shape), rows_(shape.words) {}

  void add(std::span<const Item> passage);

  /// max(0, log P(w,c) / (P(w) P(c))), with context counts raised to the power 0.75 (Levy,
  /// Goldberg and Dagan 2015).
  SparseRows positive_pmi() &&;

  size_t columns() const { return shape_.contexts * (shape_.sided_window > 0 ? 3 : 1); }

 private:
  struct Occurrence {
    uint32_t passage = 0;
    int at = 0;
  };

  void count_batch();
  void count_word(size_t word, std::span<const Occurrence> occurrences, std::vector<float>& sums);

  Shape shape_;
  SparseRows rows_;
  Ragged<Item> batch_;
  size_t batch_items_ = 0;
};

}  // namespace sensemble
