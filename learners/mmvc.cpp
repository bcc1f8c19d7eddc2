#include <cmath>

#include "learners/describe.hpp"

namespace sensemble {
namespace {

const Option<double> kSmoothing{
    "learners.mmvc.smoothing", 1.5, {0.001, 100}, "The pseudo-count α."};

}  // namespace

/// The mixture model with maximum variance correction (Cucerzan and Yarowsky 2002):
/// P(s|context) ∝ Σ w(f) F(f,s) / (F(f) + α). That favours common senses, so the answer switches
/// to a sense whose posterior lies more than 1/√(1 − accuracy) deviations above its leave-one-out
/// mean on the contexts of other senses.
class Mmvc {
 public:
  static constexpr std::string_view kName = "mmvc";
  static constexpr std::string_view kSummary = "a mixture model, corrected toward rare senses";
  static constexpr std::string_view kFamily = "aggregative";
  static constexpr float kSharpness = 1.5F;
  static OptionList options() { return {&kSmoothing}; }

  Mmvc() = default;
  Mmvc(const TrainingSet& train, const Options& options)
      : counts_(train.counts()), alpha_(static_cast<float>(options[kSmoothing])) {
    const size_t senses = train.senses();
    std::vector<double> others(senses);
    std::vector<double> sums(senses);
    std::vector<double> squares(senses);
    std::vector<float> left_out(senses);
    double errors = 1;
    for (size_t i = 0; i < train.size(); ++i) {
      posterior(train[i], train[i].gold, left_out);
      if (!train.has_sense(i, arg_max(left_out))) ++errors;
      for (size_t sense = 0; sense < senses; ++sense) {
        if (train.has_sense(i, sense)) continue;
        others[sense] += 1;
        sums[sense] += left_out[sense];
        squares[sense] += left_out[sense] * left_out[sense];
      }
    }
    threshold_ = static_cast<float>(std::sqrt(static_cast<double>(train.size() + 1) / errors));
    for (size_t sense = 0; sense < senses; ++sense) {
      const double mean = sums[sense] / std::max(others[sense], 1.0);
      // The added variance keeps a handful of contexts from making any posterior an outlier.
      const double variance =
          (squares[sense] - sums[sense] * mean + kPriorVariance) / (others[sense] + 1);
      means_.push_back(static_cast<float>(mean));
      deviations_.push_back(static_cast<float>(std::sqrt(variance)));
    }
  }

  void score(const Example& example, std::span<float> scores) const {
    posterior(example, {}, scores);
    const size_t likeliest = arg_max(scores);
    const auto excess = [&](Sense sense) {
      return (scores[sense] - means_[sense]) / deviations_[sense];
    };
    const Sense outlier = std::ranges::max(example.candidates, {}, excess);
    if (excess(outlier) > threshold_)
      scores[outlier] = scores[likeliest] * (outlier == likeliest ? 1 : 1.1F);
    for (float& score : scores) score = std::log(score);
  }

  void to_json(JsonWriter& json) const {
    json.field("smoothing", alpha_).field("threshold", threshold_).field("means", means_);
    json.field("deviations", deviations_).field("counts", counts_);
  }

  bool fits(const Shape& shape) const {
    return counts_ && counts_->fits(shape) && means_.size() == shape.senses &&
           deviations_.size() == shape.senses;
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & counts_ & alpha_ & threshold_ & means_ & deviations_;
  }

 private:
  static constexpr double kPriorVariance = 0.1;

  /// `own` names the senses of a training example, whose counts are then left out.
  void posterior(const Example& example, std::span<const Sense> own,
                 std::span<float> result) const {
    for (size_t sense = 0; sense < result.size(); ++sense)
      result[sense] = 0.1F * counts_->prior(sense);
    float own_mass = 0;
    for (const Entry& entry : example.entries) {
      const float overall = counts_->of_feature(entry.feature) - (own.empty() ? 0 : entry.weight);
      if (overall < 1e-4F) continue;
      const float factor = entry.weight / (overall + alpha_);
      for (const auto [sense, count] : (*counts_)[entry.feature]) result[sense] += factor * count;
      own_mass += factor * entry.weight;
    }
    for (const Sense sense : own) result[sense] -= own_mass / static_cast<float>(own.size());
    const float total = std::reduce(result.begin(), result.end());
    for (float& value : result) value /= total;
  }

  std::shared_ptr<SenseCounts> counts_;
  float alpha_ = 0;
  float threshold_ = 0;
  std::vector<float> means_;
  std::vector<float> deviations_;
};

template Learner describe_learner<Mmvc>();

}  // namespace sensemble
