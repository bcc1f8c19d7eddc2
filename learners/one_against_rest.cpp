#include "learners/one_against_rest.hpp"

#include <cmath>
#include <random>

#include "core/parallel.hpp"
#include "core/simd.hpp"

namespace sensemble {
namespace {

constexpr int kMaxPasses = 30;
/// A pass ends the descent if the scores were off by less than this on average.
constexpr double kTolerance = 0.01;

class Weights {
 public:
  explicit Weights(const Dataset& data) : sparse_(data.features()), dense_(data.dense_width()) {}

  float bias() const { return bias_; }

  float score(const Example& example) const {
    float sum = bias_ + dot(dense_, example.dense);
    for (const Entry& entry : example.entries) sum += sparse_[entry.feature] * entry.value;
    return sum;
  }

  void add(float factor, const Example& example) {
    bias_ += factor * kConstant;
    add_scaled(dense_, factor, example.dense);
    for (const Entry& entry : example.entries) sparse_[entry.feature] += factor * entry.value;
  }

  static float squared_norm(const Example& example) {
    float sum = kConstant + dot(example.dense, example.dense);
    for (const Entry& entry : example.entries) sum += entry.value * entry.value;
    return sum;
  }

 private:
  /// The square of the constant feature. A small one converges faster.
  static constexpr float kConstant = 0.1F;

  std::vector<float> sparse_;
  std::vector<float> dense_;
  float bias_ = 0;
};

}  // namespace

Dual one_against_rest(const TrainingSet& train, const BinarySolver& solve) {
  Dual dual(train);
  const auto store = [&](size_t sense, float sign, const BinarySolution& solution) {
    dual.bias[sense] = sign * solution.bias;
    for (size_t i = 0; i < train.size(); ++i)
      dual.coefficients[i][sense] = sign * solution.coefficients[i];
  };
  const bool mirrored = train.senses() == 2 && std::ranges::all_of(train.rows(), [&](uint32_t row) {
                          return train.data()[row].gold.size() == 1;
                        });
  parallel_each(mirrored ? 1 : train.senses(), [&](size_t sense) {
    std::vector<float> signs(train.size());
    for (size_t i = 0; i < signs.size(); ++i) signs[i] = train.has_sense(i, sense) ? 1 : -1;
    const BinarySolution solution =
        contains(signs, -signs[0]) ? solve(signs)
                                   : BinarySolution{std::vector<float>(signs.size()), signs[0]};
    store(sense, 1, solution);
    if (mirrored) store(1, -1, solution);
  });
  return dual;
}

BinarySolution descend(const TrainingSet& train, std::span<const float> signs, Loss loss,
                       float cost, int seed) {
  const float diagonal = loss == Loss::kSquared ? 0.5F / cost : 0;
  std::vector<float> curvature(train.size());
  for (size_t i = 0; i < train.size(); ++i)
    curvature[i] = Weights::squared_norm(train[i]) + diagonal;

  Weights weights(train.data());
  std::vector<float> alpha(train.size());
  std::vector<uint32_t> order = indices(train.size());
  std::mt19937 random(static_cast<uint32_t>(seed));
  for (int pass = 0; pass < kMaxPasses; ++pass) {
    std::ranges::shuffle(order, random);
    double moved = 0;
    size_t active = 1;
    for (const uint32_t i : order) {
      const float gradient = signs[i] * weights.score(train[i]) - 1 + diagonal * alpha[i];
      float next = alpha[i] - gradient / curvature[i];
      if (loss == Loss::kHinge) next = std::clamp(next, 0.0F, cost);
      if (next == alpha[i]) continue;
      weights.add((next - alpha[i]) * signs[i], train[i]);
      moved += std::abs(next - alpha[i]) * curvature[i];
      ++active;
      alpha[i] = next;
    }
    if (moved < kTolerance * static_cast<double>(active)) break;
  }
  for (size_t i = 0; i < alpha.size(); ++i) alpha[i] *= signs[i];
  return {std::move(alpha), weights.bias()};
}

}  // namespace sensemble
