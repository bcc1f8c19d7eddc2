#include <cmath>

#include "features/describe.hpp"
#include "features/vector_group.hpp"

namespace sensemble {
namespace {

const Option<int> kNeighbourWindow{
    "features.neighbour-vectors.window", 5, {1, 100}, "Tokens on each side of the target."};
constexpr float kStopWordWeight = 0.5F;

}  // namespace

/// One sum of vectors for the words on the left and one for those on the right, with weight 1/d.
class NeighbourVectors : public VectorGroup {
 public:
  static constexpr std::string_view kName = "neighbour-vectors";
  static constexpr std::string_view kSummary =
      "the vectors of the nearest words, left and right apart";
  static constexpr GroupDefaults kDefaults{.weight = 0.5};
  static OptionList options() { return {&kNeighbourWindow}; }

  NeighbourVectors(const Options& options, const Resources& resources)
      : VectorGroup(resources, 2), window_(options[kNeighbourWindow]) {}

  void extract(const Context& context, std::span<float> values) const {
    for (int offset = -window_; offset <= window_; ++offset) {
      if (offset == 0) continue;
      const Token& token = context.near(offset);
      add(token, (token.content ? 1 : kStopWordWeight) / static_cast<float>(std::abs(offset)),
          offset < 0 ? 0 : 1, values);
    }
  }

 private:
  int window_;
};

template FeatureGroup describe_group<NeighbourVectors>();

}  // namespace sensemble
