#include "ensemble/describe.hpp"

namespace sensemble {

/// Σ λ P(s)
class ProbabilityMixture {
 public:
  static constexpr std::string_view kName = "probability-mixture";
  static constexpr std::string_view kSummary = "the weighted mean of the members' probabilities";

  static void add_vote(std::span<const float> probabilities, float weight,
                       std::span<float> support) {
    for (size_t s = 0; s < support.size(); ++s) support[s] += weight * probabilities[s];
  }
};

template Combiner describe_combiner<ProbabilityMixture>();

}  // namespace sensemble
