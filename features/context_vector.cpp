#include "features/describe.hpp"
#include "features/vector_group.hpp"
#include "text/context_sum.hpp"

namespace sensemble {
namespace {

const Option<int> kContextWindow{
    "features.context-vector.window", 150, {1, 10000}, "Tokens on each side of the target."};
const Option<double> kHalfDistance{"features.context-vector.half_distance",
                                   8,
                                   {0.1, 10000},
                                   "The distance at which a word weighs half."};
const Option<double> kHalfRank{
    "features.context-vector.half_rank",
    100,
    {0, 100000},
    "The frequency rank at which a word weighs half; commoner ones weigh less."};

}  // namespace

class ContextVector : public VectorGroup {
 public:
  static constexpr std::string_view kName = "context-vector";
  static constexpr std::string_view kSummary = "the weighted sum of the context's word vectors";
  static constexpr GroupDefaults kDefaults{.weight = 1, .topical = true};
  static OptionList options() { return {&kContextWindow, &kHalfDistance, &kHalfRank}; }

  ContextVector(const Options& options, const Resources& resources)
      : VectorGroup(resources, 1),
        sum_{options[kContextWindow], static_cast<float>(options[kHalfDistance]),
             static_cast<float>(options[kHalfRank])} {}

  void extract(const Context& context, std::span<float> values) const {
    sum_.add(context, vectors(), values);
  }

 private:
  ContextSum sum_;
};

template FeatureGroup describe_group<ContextVector>();

}  // namespace sensemble
