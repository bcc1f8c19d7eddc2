#include "learners/linear.hpp"

#include <bit>
#include <cmath>
#include <utility>

#include "core/simd.hpp"

namespace sensemble {
namespace {

uint16_t shorten_upward(float value) {
  return static_cast<uint16_t>((std::bit_cast<uint32_t>(value) >> 16) + 1);
}

float lengthen(uint16_t upper_half) { return std::bit_cast<float>(uint32_t{upper_half} << 16); }

}  // namespace

Matrix Dual::score(const TrainingSet& train, std::span<const uint32_t> rows) const {
  Matrix scores(rows.size(), train.senses());
  if (!uses_kernel(train)) {
    const LinearWeights weights(train, *this);
    for (size_t i = 0; i < rows.size(); ++i) weights.score(train.data()[rows[i]], scores[i]);
    return scores;
  }

  const Matrix& kernel = train.data().kernel();
  Matrix by_sense(train.senses(), kernel.columns());
  for (size_t i = 0; i < train.size(); ++i) {
    for (size_t sense = 0; sense < train.senses(); ++sense) {
      by_sense[sense][train.rows()[i]] = coefficients[i][sense];
    }
  }
  for (size_t i = 0; i < rows.size(); ++i) {
    for (size_t sense = 0; sense < train.senses(); ++sense) {
      scores[i][sense] = bias[sense] + dot(kernel[rows[i]], by_sense[sense]);
    }
  }
  return scores;
}

LinearWeights::LinearWeights(const TrainingSet& train, const Dual& dual)
    : sparse_(train.data().features(), train.senses()),
      sparse_scales_(sparse_.rows()),
      dense_(train.senses(), train.data().dense_width()),
      bias_(dual.bias) {
  const size_t senses = train.senses();
  std::vector<float> sums(senses);
  for (size_t feature = 0; feature < sparse_.rows(); ++feature) {
    for (const Dataset::Posting& posting : train.data().postings(feature)) {
      const uint32_t i = train.position(posting.row);
      if (i == TrainingSet::kHeldOut) continue;
      for (size_t sense = 0; sense < senses; ++sense)
        sums[sense] += posting.value * dual.coefficients[i][sense];
    }
    float largest = 1e-20F;
    for (const float sum : sums) largest = std::max(largest, std::abs(sum));
    sparse_scales_[feature] = shorten_upward(largest / 127);
    const float per_unit = 1 / lengthen(sparse_scales_[feature]);
    const auto units = sparse_[feature];
    for (size_t sense = 0; sense < senses; ++sense) {
      const float sum = std::exchange(sums[sense], 0);
      units[sense] = static_cast<int8_t>(sum * per_unit + std::copysign(0.5F, sum));
    }
  }
  for (size_t i = 0; i < train.size(); ++i) {
    for (size_t sense = 0; sense < senses; ++sense) {
      if (dual.coefficients[i][sense] != 0)
        add_scaled(dense_[sense], dual.coefficients[i][sense], train[i].dense);
    }
  }
}

void LinearWeights::to_json(JsonWriter& json) const {
  std::vector<float> scales(sparse_scales_.size());
  std::ranges::transform(sparse_scales_, scales.begin(), lengthen);
  json.field("bias", bias_).field("scales", scales).field("sparse", sparse_).field("dense", dense_);
}

void LinearWeights::score(const Example& example, std::span<float> scores) const {
  for (size_t sense = 0; sense < scores.size(); ++sense) {
    scores[sense] = bias_[sense] + dot(dense_[sense], example.dense);
  }
  for (const Entry& entry : example.entries) {
    const float factor = entry.value * lengthen(sparse_scales_[entry.feature]);
    const auto units = sparse_[entry.feature];
    for (size_t sense = 0; sense < scores.size(); ++sense)
      scores[sense] += factor * static_cast<float>(units[sense]);
  }
}

}  // namespace sensemble
