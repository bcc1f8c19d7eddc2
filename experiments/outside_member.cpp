#include "experiments/outside_member.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/strings.hpp"
#include "corpus/key.hpp"

namespace sensemble {

OutsideMember::OutsideMember(std::string name, std::vector<Answer> answers, const std::string& file,
                             std::span<const Target* const> targets, std::span<const int> folds,
                             const Warn& warn)
    : name_(std::move(name)) {
  Key key{.file = file};
  std::set<std::string_view> labels;
  for (const Target* target : targets) {
    key.entries.push_back({target->item, target->id, {}});
    labels.insert(target->senses.begin(), target->senses.end());
  }
  KeyMatcher matcher(key);
  std::vector<std::string> unused;
  bool knows_a_label = false;
  for (Answer& answer : answers) {
    const auto [entry, repeat] = matcher.take(answer.item, answer.id);
    if (entry == nullptr || repeat) {
      unused.push_back(answer.id);
      continue;
    }
    const auto i = static_cast<size_t>(entry - key.entries.data());
    if (!folds.empty() && answer.fold != 0 && answer.fold != folds[i]) {
      Place{file, answer.line}.fail(
          "'{}' was held out in fold {}, but here it is in fold {}; use the same --folds and "
          "--seed",
          answer.id, answer.fold, folds[i]);
    }
    const auto& scores = scores_[targets[i]] =
        std::move(answer.scores.empty() ? answer.senses : answer.scores);
    for (const auto& [sense, weight] : scores) {
      probabilities_ = probabilities_ && weight >= 0;
      knows_a_label = knows_a_label || labels.contains(sense);
    }
  }
  if (const std::vector<std::string> missing = matcher.untaken(); !missing.empty()) {
    Place{file}.fail(
        "no scores for {} ({}); give held-out scores for every labelled instance, of the training "
        "and the test corpus",
        counted(missing.size(), "instance"), first_few(missing));
  }
  if (!knows_a_label) Place{file}.fail("none of its senses is in the corpus; use the same labels");
  if (!unused.empty()) {
    warn(fmt::format("{} of {} not used, as unknown or repeated: {}", counted(unused.size(), "id"),
                     file, first_few(unused)));
  }
}

float OutsideMember::score(const Target& target, const std::string& sense) const {
  constexpr double kFloor = 1e-3;
  const std::vector<WeightedSense>& scores = scores_.at(&target);
  const auto found = std::ranges::find(scores, sense, &WeightedSense::sense);
  if (probabilities_) {
    double total = 1e-30;
    for (const WeightedSense& one : scores) total += one.weight;
    return static_cast<float>(
        std::log(kFloor + (found == scores.end() ? 0 : found->weight / total)));
  }
  if (found != scores.end()) return static_cast<float>(found->weight);
  return scores.empty()
             ? 0
             : static_cast<float>(std::ranges::min(scores, {}, &WeightedSense::weight).weight) - 1;
}

}  // namespace sensemble
