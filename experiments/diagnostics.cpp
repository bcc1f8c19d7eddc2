#include "experiments/diagnostics.hpp"

#include <map>

#include "core/hash_index.hpp"

namespace sensemble {

const std::string& gold_for(const Target& target, Hash answer) {
  const auto right = std::ranges::find(target.senses, answer, hash_of);
  return right == target.senses.end() ? target.senses[0] : *right;
}

std::vector<SenseScore> sense_scores(const Evaluation& evaluation, const Slice& word) {
  const Outcome::System& system = evaluation.ensemble();
  std::map<std::string_view, SenseScore> by_label;
  for (const uint32_t i : word.positions) {
    const std::string& gold = gold_for(*evaluation.contexts[i]->target, system.answers[i]);
    SenseScore& score = by_label.try_emplace(gold, SenseScore{gold}).first->second;
    ++score.support;
    score.correct += system.right[i];
  }
  std::vector<SenseScore> scores;
  scores.reserve(by_label.size());
  for (auto& [label, score] : by_label) scores.push_back(std::move(score));
  std::ranges::stable_sort(scores, std::greater(), &SenseScore::support);
  return scores;
}

double macro_f1(const Evaluation& evaluation, const Outcome::System& system) {
  // F1 = 2 hits / (times gold + times answered)
  struct Tally {
    double hits = 0;
    double mentions = 0;
  };
  HashIndex<uint64_t> senses;
  std::vector<Tally> tallies;
  for (size_t i = 0; i < evaluation.size(); ++i) {
    const Hash answer = system.answers[i];
    for (const Hash sense : {hash_of(gold_for(*evaluation.contexts[i]->target, answer)), answer}) {
      if (sense == 0) continue;
      const uint32_t id = senses.insert(mix64(evaluation.word_of[i], sense));
      tallies.resize(senses.size());
      tallies[id].hits += system.right[i];
      tallies[id].mentions += 1;
    }
  }
  double sum = 0;
  for (const Tally& tally : tallies) sum += tally.hits / tally.mentions;
  return sum / static_cast<double>(tallies.size());
}

Outcome::System oracle(const Outcome& outcome) {
  Outcome::System any{"oracle", "bound", std::vector<uint8_t>(outcome.size())};
  for (const Outcome::System& system : outcome.systems) {
    if (system.role == "member")
      std::ranges::transform(any.right, system.right, any.right.begin(), std::bit_or());
  }
  return any;
}

Interval accuracy_interval(const Outcome::System& system) {
  return share_interval(accuracy(system), static_cast<double>(system.right.size()));
}

double agreement(const Outcome::System& a, const Outcome::System& b) {
  return std::inner_product(a.answers.begin(), a.answers.end(), b.answers.begin(), 0.0, std::plus(),
                            std::equal_to()) /
         static_cast<double>(a.answers.size());
}

PairedTest paired_test(const Outcome::System& a, const Outcome::System& b) {
  return paired_test(std::vector<double>(a.right.begin(), a.right.end()),
                     std::vector<double>(b.right.begin(), b.right.end()), 1);
}

}  // namespace sensemble
