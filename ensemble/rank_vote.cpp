#include "ensemble/describe.hpp"

namespace sensemble {

/// Σ λ / (1 + the number of senses that the member puts strictly above s)
class RankVote {
 public:
  static constexpr std::string_view kName = "rank-vote";
  static constexpr std::string_view kSummary = "each member gives a sense one over its rank";

  static void add_vote(std::span<const float> probabilities, float weight,
                       std::span<float> support) {
    for (size_t s = 0; s < support.size(); ++s) {
      const auto above =
          std::ranges::count_if(probabilities, [&](float p) { return p > probabilities[s]; });
      support[s] += weight / static_cast<float>(1 + above);
    }
  }
};

template Combiner describe_combiner<RankVote>();

}  // namespace sensemble
