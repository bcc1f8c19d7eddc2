#include "ensemble/log_linear.hpp"

#include <cmath>

#include <Eigen/Cholesky>

#include "core/parallel.hpp"

namespace sensemble {

void softmax(std::span<float> scores) {
  const float top = std::ranges::max(scores);
  float total = 0;
  for (float& score : scores) total += score = std::exp(std::max(score - top, -60.0F));
  for (float& score : scores) score /= total;
}

/// The negative log-likelihood and its derivatives. The curvature leaves out the spread among
/// several right candidates, which keeps it positive.
struct LogLinear::Slope {
  double loss = 0;
  Eigen::VectorXd gradient;
  Eigen::MatrixXd curvature;  ///< The lower triangle.

  explicit Slope(Eigen::Index size)
      : gradient(Eigen::VectorXd::Zero(size)), curvature(Eigen::MatrixXd::Zero(size, size)) {}

  void add(std::span<const float> features, std::span<const uint8_t> right,
           std::span<const float> weights) {
    const size_t count = right.size();
    probability.assign(count, 0);
    for (size_t f = 0; f < weights.size(); ++f) {
      for (size_t c = 0; c < count; ++c) probability[c] += weights[f] * features[f * count + c];
    }
    softmax(probability);
    const float right_share =
        std::inner_product(right.begin(), right.end(), probability.begin(), 0.0F);
    loss -= std::log(right_share);

    centred.resize(features.size());
    for (size_t f = 0; f < weights.size(); ++f) {
      const float* values = &features[f * count];
      float* own = &centred[f * count];
      const float mean = std::inner_product(probability.begin(), probability.end(), values, 0.0F);
      float on_right = 0;
      for (size_t c = 0; c < count; ++c) {
        own[c] = values[c] - mean;
        on_right += static_cast<float>(right[c]) * probability[c] * own[c];
      }
      gradient(static_cast<Eigen::Index>(f)) -= on_right / right_share;
      for (size_t g = 0; g <= f; ++g) {
        float covariance = 0;
        for (size_t c = 0; c < count; ++c)
          covariance += probability[c] * own[c] * centred[g * count + c];
        curvature(static_cast<Eigen::Index>(f), static_cast<Eigen::Index>(g)) += covariance;
      }
    }
  }

  // Scratch space.
  std::vector<float> probability;
  std::vector<float> centred;
};

LogLinear::Slope LogLinear::slope_at(std::span<const float> weights) const {
  // Fixed blocks, summed in order, give the same bits on any thread count.
  constexpr size_t kBlock = 1024;
  Slope total(std::ssize(weights));
  std::vector<Slope> parts((right_.rows() + kBlock - 1) / kBlock, total);
  parallel_blocks(right_.rows(), kBlock, [&](size_t begin, size_t end) {
    Slope part(std::ssize(weights));
    for (size_t i = begin; i < end; ++i) part.add(features_[i], right_[i], weights);
    parts[begin / kBlock] = std::move(part);
  });
  for (const Slope& part : parts) {
    total.loss += part.loss;
    total.gradient += part.gradient;
    total.curvature += part.curvature;
  }
  return total;
}

std::vector<float> LogLinear::fit(std::span<const float> prior, double firmness) const {
  constexpr int kMaxTries = 60;
  constexpr double kNegligibleGain = 0.01;
  const Eigen::VectorXf centre = Eigen::Map<const Eigen::VectorXf>(prior.data(), std::ssize(prior));
  const auto evaluate = [&](const Eigen::VectorXf& at) {
    Slope slope = slope_at({at.data(), prior.size()});
    const Eigen::VectorXd offset = (at - centre).cast<double>();
    slope.loss += firmness / 2 * offset.squaredNorm();
    slope.gradient += firmness * offset;
    slope.curvature.diagonal().array() += firmness;
    return slope;
  };

  Eigen::VectorXf weights = centre;
  Slope slope = evaluate(weights);
  double stride = 1;
  for (int attempt = 0; attempt < kMaxTries; ++attempt) {
    const Eigen::VectorXd step = stride * slope.curvature.llt().solve(slope.gradient);
    if (step.dot(slope.gradient) < kNegligibleGain) break;
    const Eigen::VectorXf next = weights - step.cast<float>();
    Slope there = evaluate(next);
    if (there.loss < slope.loss) {
      weights = next;
      slope = std::move(there);
      stride = 1;
    } else {
      stride /= 3;
    }
  }
  return {std::from_range, weights};
}

}  // namespace sensemble
