#include "experiments/scoring.hpp"

#include <algorithm>
#include <set>

#include "core/strings.hpp"

namespace sensemble {
namespace {

std::set<std::string> gold_senses(const KeyEntry& entry, const ScoringRules& rules) {
  std::set<std::string> senses;
  for (const std::string& sense : entry.senses)
    senses.insert(rules.grain == Grain::kCoarse ? rules.map.root(sense) : sense);
  return senses;
}

/// The probability that someone who gave this answer meant the gold sense.
double credit(const std::string& answer, const std::string& gold, const ScoringRules& rules) {
  if (rules.grain == Grain::kCoarse) return rules.map.root(answer) == gold ? 1 : 0;
  if (answer == gold) return 1;
  if (rules.grain == Grain::kFine) return 0;
  for (const auto& ancestor : rules.map.ancestors(answer)) {
    if (ancestor.sense == gold) return 1;
  }
  double share = 1;
  for (const auto& ancestor : rules.map.ancestors(gold)) {
    share /= ancestor.children;
    if (ancestor.sense == answer) return share;
  }
  return 0;
}

/// Returns the answer's credit.
double add_answer(const Answer& answer, const std::set<std::string>& gold,
                  const ScoringRules& rules, Score& score) {
  double weight = 0;
  double earned = 0;
  for (const WeightedSense& guess : answer.senses) {
    double share = 0;
    for (const std::string& sense : gold) share += credit(guess.sense, sense, rules);
    weight += guess.weight;
    earned += guess.weight * std::min(share, 1.0);
  }
  // Weights that sum to less than 1 are a partial attempt.
  earned /= std::max(weight, 1.0);
  score.correct += earned;
  score.attempted += std::min(weight, 1.0);
  return earned;
}

}  // namespace

Score score_answers(std::span<const Answer> answers, const Key& key, const ScoringRules& rules,
                    const Warn& warn) {
  Score score;
  for (const KeyEntry& entry : key.entries) {
    const bool counts = !rules.minimal || gold_senses(entry, rules).size() == 1;
    score.credits.push_back(counts ? std::optional(0.0) : std::nullopt);
    if (counts) ++score.total;
  }
  KeyMatcher matcher(key);
  std::vector<std::string> strangers;
  std::vector<std::string> repeats;
  for (const Answer& answer : answers) {
    const auto [entry, repeat] = matcher.take(answer.item, answer.id);
    if (entry == nullptr) {
      strangers.push_back(answer.id);
    } else if (repeat) {
      repeats.push_back(answer.id);
    } else if (auto& earned = score.credits[static_cast<size_t>(entry - key.entries.data())]) {
      earned = add_answer(answer, gold_senses(*entry, rules), rules, score);
    }
  }

  const std::vector<std::string> missing = matcher.untaken();
  if (missing.size() == key.entries.size() && !strangers.empty()) {
    Place{key.file}.fail(
        "the key's ids ({}) are not the answers' ({}); pass the key of the corpus that was "
        "answered",
        first_few(missing), first_few(strangers));
  }
  const auto report = [&](const std::vector<std::string>& ids, std::string_view noun,
                          std::string_view fate) {
    if (!ids.empty())
      warn(fmt::format("{} {}: {}", counted(ids.size(), noun), fate, first_few(ids)));
  };
  report(strangers, "answer", "with an id that the key lacks, not scored");
  report(repeats, "answer", "to an instance already answered, not scored");
  report(missing, "instance", "of the key without an answer");
  return score;
}

}  // namespace sensemble
