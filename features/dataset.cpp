#include "features/dataset.hpp"

#include "core/simd.hpp"

namespace sensemble {

Dataset::Dataset(std::vector<Example> examples, size_t features, size_t senses,
                 std::shared_ptr<const Counsel> counsel)
    : examples_(std::move(examples)), senses_(senses), counsel_(std::move(counsel)) {
  postings_ = Ragged<Posting>::gather(features, [&](auto put) {
    for (uint32_t row = 0; row < examples_.size(); ++row) {
      for (const Entry& entry : examples_[row].entries) {
        put(entry.feature, {row, entry.weight, entry.value});
      }
    }
  });
}

std::vector<const Example*> Dataset::at(std::span<const uint32_t> rows) const {
  std::vector<const Example*> chosen(rows.size());
  std::ranges::transform(rows, chosen.begin(), [&](uint32_t row) { return &examples_[row]; });
  return chosen;
}

const Matrix& Dataset::kernel() const {
  return kernel_.get([&] {
    Matrix kernel(size(), size());
    for (size_t feature = 0; feature < features(); ++feature) {
      const auto having = postings(feature);
      for (size_t i = 0; i < having.size(); ++i) {
        const auto products = kernel[having[i].row];
        const float value = having[i].value;
        for (const Posting& other : having.first(i + 1)) products[other.row] += value * other.value;
      }
    }
    std::vector<const float*> dense;
    dense.reserve(size());
    for (const Example& example : examples_) dense.push_back(example.dense.data());
    add_products(dense, dense, dense_width(), kernel, true);
    for (size_t i = 0; i < size(); ++i) {
      for (size_t j = 0; j < i; ++j) kernel[j][i] = kernel[i][j];
    }
    return kernel;
  });
}

}  // namespace sensemble
