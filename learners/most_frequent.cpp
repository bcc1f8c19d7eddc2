#include <cmath>

#include "learners/describe.hpp"

namespace sensemble {

/// log P(s), whatever the context.
class MostFrequent {
 public:
  static constexpr std::string_view kName = "most-frequent";
  static constexpr std::string_view kSummary = "the baseline: the commonest candidate";

  MostFrequent() = default;
  MostFrequent(const TrainingSet& train, const Options& /*options*/) : priors_(train.priors()) {}

  void score(const Example& /*example*/, std::span<float> scores) const {
    for (size_t sense = 0; sense < scores.size(); ++sense) scores[sense] = std::log(priors_[sense]);
  }

  void to_json(JsonWriter& json) const { json.field("priors", priors_); }

  bool fits(const Shape& shape) const { return priors_.size() == shape.senses; }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & priors_;
  }

 private:
  std::vector<float> priors_;
};

template Learner describe_learner<MostFrequent>();

}  // namespace sensemble
