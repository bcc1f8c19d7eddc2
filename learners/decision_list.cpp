#include <cmath>

#include "features/group.hpp"
#include "learners/describe.hpp"

namespace sensemble {

/// Each feature f and sense s make a rule of strength log P(s|f)/P(¬s|f), and the strongest rule
/// that matches decides (Yarowsky 1994). P(s|f) = (F(f,s) + α/S) / (F(f) + α) for S senses, with
/// the pseudo-count α set for each feature group. A sense's score is its strongest rule, so the
/// list need never be sorted.
class DecisionList {
 public:
  static constexpr std::string_view kName = "decision-list";
  static constexpr std::string_view kSummary = "the strongest matching feature decides";
  static constexpr std::string_view kFamily = "discriminative";

  DecisionList() = default;
  DecisionList(const TrainingSet& train, const Options& options) : counts_(train.counts()) {
    for (const std::string& name : options[kGroups]) {
      smoothing_.push_back(
          static_cast<float>(options[find_named(feature_groups(), name).smoothing]));
    }
  }

  void score(const Example& example, std::span<float> scores) const {
    each_rule(example.entries, [&](uint32_t /*feature*/, size_t sense, float probability) {
      scores[sense] = std::max(scores[sense], probability);
    });
    for (float& score : scores) score = strength(score);
  }

  std::vector<Rule> rules(std::span<const uint32_t> groups) const {
    std::vector<Entry> all(groups.size());
    for (uint32_t i = 0; i < all.size(); ++i) all[i] = {i, groups[i], 1};
    return in_order(all);
  }

  std::optional<Rule> deciding_rule(const Example& example) const {
    for (Rule& rule : in_order(example.entries)) {
      if (contains(example.candidates, rule.to)) return std::move(rule);
    }
    return std::nullopt;
  }

  void to_json(JsonWriter& json) const {
    json.field("smoothing", smoothing_).field("counts", counts_);
  }

  bool fits(const Shape& shape) const {
    return counts_ && counts_->fits(shape) && smoothing_.size() == shape.groups;
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & counts_ & smoothing_;
  }

 private:
  static float strength(float probability) {
    return std::log(probability / std::max(1 - probability, 1e-6F));
  }

  /// Calls `visit(feature, sense, P(s|f))`. The last rules of the list have no feature.
  template <class Visit>
  void each_rule(std::span<const Entry> entries, Visit visit) const {
    const auto senses = static_cast<float>(counts_->senses());
    for (const Entry& entry : entries) {
      const float alpha = smoothing_[entry.group] / std::min(entry.weight, 1.0F);
      const float overall = counts_->of_feature(entry.feature);
      for (const auto [sense, count] : (*counts_)[entry.feature])
        visit(entry.feature, sense, (count + alpha / senses) / (overall + alpha));
    }
    for (size_t sense = 0; sense < counts_->senses(); ++sense)
      visit(kAbsent, sense, counts_->prior(sense) / senses);
  }

  std::vector<Rule> in_order(std::span<const Entry> entries) const {
    std::vector<Rule> list;
    each_rule(entries, [&](uint32_t feature, size_t sense, float probability) {
      list.push_back({.to = static_cast<Sense>(sense), .strength = strength(probability)});
      if (feature != kAbsent) list.back().features = {feature};
    });
    std::ranges::stable_sort(
        list, {}, [](const Rule& rule) { return std::pair(-rule.strength.value_or(0), rule.to); });
    return list;
  }
  std::shared_ptr<SenseCounts> counts_;
  std::vector<float> smoothing_;
};

template Learner describe_learner<DecisionList>();

}  // namespace sensemble
