#include <cmath>

#include "learners/describe.hpp"

namespace sensemble {

/// The cosine between the example and the sum of each sense's examples, with IDF weights as the
/// feature groups set them (Yarowsky and Florian 2002).
class Cosine {
 public:
  static constexpr std::string_view kName = "cosine";
  static constexpr std::string_view kSummary = "the nearest sense centroid";
  static constexpr std::string_view kFamily = "aggregative";
  static constexpr float kSharpness = 20;

  static Dual solve(const TrainingSet& train, const Options& /*options*/) {
    Dual sums(train);
    for (size_t i = 0; i < train.size(); ++i) {
      for (const Sense sense : train[i].gold) sums.coefficients[i][sense] = 1;
    }
    // |Σ xᵢ|² = Σᵢ xᵢ·Σⱼ xⱼ
    const Matrix products = sums.score(train, train.rows());
    std::vector<float> squared_norms(train.senses(), 1e-9F);
    for (size_t i = 0; i < train.size(); ++i) {
      for (const Sense sense : train[i].gold) squared_norms[sense] += products[i][sense];
    }
    for (size_t i = 0; i < train.size(); ++i) {
      for (const Sense sense : train[i].gold) {
        sums.coefficients[i][sense] = 1 / std::sqrt(std::max(squared_norms[sense], 1e-9F));
      }
    }
    return sums;
  }
};

template Learner describe_learner<Cosine>();

}  // namespace sensemble
