#pragma once

#include <memory>
#include <vector>

#include "core/lazy.hpp"
#include "core/tables.hpp"
#include "features/example.hpp"

namespace sensemble {

/// One lemma's encoded examples, with the views that all folds and learners share.
class Dataset {
 public:
  struct Posting {
    uint32_t row = 0;
    float weight = 0;
    float value = 0;
  };

  /// It keeps alive the `counsel` that the examples point to.
  Dataset(std::vector<Example> examples, size_t features, size_t senses,
          std::shared_ptr<const Counsel> counsel = {});

  size_t size() const { return examples_.size(); }
  const Example& operator[](size_t row) const { return examples_[row]; }
  std::vector<const Example*> at(std::span<const uint32_t> rows) const;
  size_t features() const { return postings_.rows(); }
  size_t senses() const { return senses_; }
  size_t dense_width() const { return examples_[0].dense.size(); }

  /// The examples that have a feature, in order.
  std::span<const Posting> postings(size_t feature) const { return postings_[feature]; }

  /// The dot product of every two examples, computed on first use. Quadratic in size().
  const Matrix& kernel() const;

 private:
  std::vector<Example> examples_;
  size_t senses_;
  std::shared_ptr<const Counsel> counsel_;
  Ragged<Posting> postings_;
  mutable Lazy<Matrix> kernel_;
};

}  // namespace sensemble
