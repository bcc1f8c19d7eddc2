#include <cmath>

#include "learners/describe.hpp"
#include "learners/tbl_rules.hpp"

namespace sensemble {
namespace {

const Option<double> kMinWeight{
    "learners.tbl.min_weight", 0.4, {0, 100}, "Rules ignore features that weigh less."};
const Option<int> kMinGain{
    "learners.tbl.min_gain", 2, {1, 1000}, "The least that a rule must fix beyond what it breaks."};

}  // namespace

/// Transformation-based learning (Brill 1995): start from the commonest sense and keep adding the
/// rule that fixes most and breaks least. The distribution is that of the training examples which
/// the same rule was the last to change, with a share for each other sense that a rule proposed.
class Tbl {
 public:
  static constexpr std::string_view kName = "tbl";
  static constexpr std::string_view kSummary = "an ordered list of error-correcting rules";
  static constexpr std::string_view kFamily = "discriminative";
  static OptionList options() { return {&kMinWeight, &kMinGain}; }

  Tbl() = default;
  Tbl(const TrainingSet& train, const Options& options)
      : min_weight_(static_cast<float>(options[kMinWeight])),
        priors_(train.priors()),
        rules_(learn_tbl_rules(train, initial(), {min_weight_, options[kMinGain]})) {
    rules_by_feature_ = Ragged<uint32_t>::gather(train.data().features(), [&](auto put) {
      for (uint32_t i = 0; i < rules_.size(); ++i) put(rules_[i].features[0], i);
    });
    outcomes_ = Matrix(rules_.size() + 1, train.senses());
    std::vector<float> unused(train.senses());
    for (size_t i = 0; i < train.size(); ++i)
      outcomes_[run(train[i], unused).last_rule][train[i].gold[0]] += 1;
  }

  void score(const Example& example, std::span<float> scores) const {
    const auto [answer, last_rule] = run(example, scores);
    for (size_t sense = 0; sense < scores.size(); ++sense) {
      scores[sense] =
          std::log(scores[sense] + std::sqrt(outcomes_[last_rule][sense]) + priors_[sense]);
    }
    scores[answer] = std::max(scores[answer], std::ranges::max(scores) + 0.1F);
  }

  std::vector<Rule> rules(std::span<const uint32_t> /*groups*/) const {
    std::vector<Rule> all{rule_at(rules_.size())};
    for (size_t i = 0; i < rules_.size(); ++i) all.push_back(rule_at(i));
    return all;
  }

  std::optional<Rule> deciding_rule(const Example& example) const {
    std::vector<float> unused(priors_.size());
    return rule_at(run(example, unused).last_rule);
  }

  void to_json(JsonWriter& json) const {
    json.field("min_weight", min_weight_).field("priors", priors_).field("rules", rules_);
    json.field("outcomes", outcomes_);
  }

  bool fits(const Shape& shape) const {
    const auto is_whole = [&](const TblRule& rule) {
      const auto [first, second, third] = rule.features;
      return all_below(rule.features, shape.features) && (second != first || third == first) &&
             rule.to < shape.senses &&
             (rule.from < shape.senses || rule.from == TblRule::kAnySense);
    };
    return priors_.size() == shape.senses && outcomes_.has_shape(rules_.size() + 1, shape.senses) &&
           rules_by_feature_.rows() == shape.features &&
           all_below(rules_by_feature_.items(), rules_.size()) &&
           std::ranges::all_of(rules_, is_whole);
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & min_weight_ & priors_ & rules_ & rules_by_feature_ & outcomes_;
  }

 private:
  struct Outcome {
    Sense answer;
    size_t last_rule;
  };

  Sense initial() const { return static_cast<Sense>(arg_max(priors_)); }

  /// Past the last one stands the rule that all examples start from.
  Rule rule_at(size_t i) const {
    if (i == rules_.size()) return {.to = initial()};
    Rule rule{.to = rules_[i].to};
    if (rules_[i].from != TblRule::kAnySense) rule.from = rules_[i].from;
    for (const uint32_t feature : rules_[i].features) {
      if (!contains(rule.features, feature)) rule.features.push_back(feature);
    }
    return rule;
  }

  /// Applies the rules, and counts in `proposals` the sense of each one that matches.
  Outcome run(const Example& example, std::span<float> proposals) const {
    std::vector<uint32_t> triggered;
    for (const Entry& entry : example.entries) {
      const auto rules = rules_by_feature_[entry.feature];
      if (entry.weight >= min_weight_) triggered.append_range(rules);
    }
    std::ranges::sort(triggered);
    const auto has = [&](uint32_t feature) {
      const auto entry = std::ranges::find(example.entries, feature, &Entry::feature);
      return entry != example.entries.end() && entry->weight >= min_weight_;
    };
    Outcome outcome{initial(), rules_.size()};
    for (const uint32_t i : triggered) {
      const auto& [features, from, to] = rules_[i];
      if (from != TblRule::kAnySense && from != outcome.answer) continue;
      if (features[1] != features[0] && !(has(features[1]) && has(features[2]))) continue;
      proposals[to] += 1;
      if (to != outcome.answer) outcome = {to, i};
    }
    return outcome;
  }

  float min_weight_ = 0;
  std::vector<float> priors_;
  std::vector<TblRule> rules_;
  Ragged<uint32_t> rules_by_feature_;
  Matrix outcomes_;  ///< By last rule, the right senses in training; the last row is for none.
};

template Learner describe_learner<Tbl>();

}  // namespace sensemble
