#include "ensemble/describe.hpp"

namespace sensemble {

/// Σ λ [s is the member's first choice]
class CountVote {
 public:
  static constexpr std::string_view kName = "count-vote";
  static constexpr std::string_view kSummary = "each member votes for its first choice";

  static void add_vote(std::span<const float> probabilities, float weight,
                       std::span<float> support) {
    support[arg_max(probabilities)] += weight;
  }
};

template Combiner describe_combiner<CountVote>();

}  // namespace sensemble
