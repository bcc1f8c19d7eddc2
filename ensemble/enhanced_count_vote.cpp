#include "ensemble/describe.hpp"

namespace sensemble {

/// Σ λ ([s is the member's first choice] + P(s)) (Florian and Yarowsky 2002)
class EnhancedCountVote {
 public:
  static constexpr std::string_view kName = "enhanced-count-vote";
  static constexpr std::string_view kSummary = "the count vote, with probabilities to break ties";

  static void add_vote(std::span<const float> probabilities, float weight,
                       std::span<float> support) {
    support[arg_max(probabilities)] += weight;
    for (size_t s = 0; s < support.size(); ++s) support[s] += weight * probabilities[s];
  }
};

template Combiner describe_combiner<EnhancedCountVote>();

}  // namespace sensemble
