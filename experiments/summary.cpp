#include "experiments/summary.hpp"

#include "experiments/diagnostics.hpp"
#include "experiments/json.hpp"
#include "experiments/suspects.hpp"

namespace sensemble {
namespace {

template <class Items, class Name>
size_t widest(const Items& items, Name name_of) {
  size_t width = 5;
  for (const auto& item : items) width = std::max(width, std::invoke(name_of, item).size());
  return width;
}

std::string percent_range(const Interval& interval) {
  return fmt::format("{:.1f} to {:.1f}", 100 * interval.low, 100 * interval.high);
}

std::string system_table(const Evaluation& evaluation) {
  std::vector<Slice> columns = by_pos(evaluation);
  if (columns.size() == 1) columns.clear();
  std::string text = fmt::format("    {:<24}{:<9}{:>6}{:>15}{:>10}", "system", "role", "all",
                                 "95% interval", "macro-F1");
  for (const Slice& column : columns) text += fmt::format(" {:>9}", column.name);
  int number = 0;
  for (const Outcome::System& system : evaluation.systems) {
    text += fmt::format("\n{:>2}  {:<24}{:<9}{:>6.1f}{:>15}{:>10.1f}", ++number, system.name,
                        system.name == evaluation.default_system ? "default" : system.role,
                        100 * accuracy(system), percent_range(accuracy_interval(system)),
                        100 * macro_f1(evaluation, system));
    for (const Slice& column : columns)
      text += fmt::format(" {:>9.1f}", 100 * column.accuracy(system));
  }
  return text + '\n';
}

std::string word_table(const Evaluation& evaluation, const std::vector<Slice>& words) {
  const size_t width = widest(words, &Slice::name);
  std::string text = fmt::format("{:<{}} count senses entropy", "word", width);
  for (size_t number = 1; number <= evaluation.systems.size(); ++number)
    text += fmt::format("{:>4}", number);
  for (size_t i = 0; i < words.size(); ++i) {
    text += fmt::format("\n{:<{}} {:>5} {:>6} {:>7.2f}", words[i].name, width,
                        words[i].positions.size(), evaluation.words[i].senses,
                        evaluation.words[i].entropy);
    for (const Outcome::System& system : evaluation.systems)
      text += fmt::format("{:>4.0f}", 100 * words[i].accuracy(system));
  }
  return text + '\n';
}

std::string sense_table(const Evaluation& evaluation, const std::vector<Slice>& words) {
  const size_t width = widest(words, &Slice::name);
  std::string text = fmt::format("{:<{}} support recall  sense\n", "word", width);
  for (const Slice& word : words) {
    for (const SenseScore& score : sense_scores(evaluation, word))
      text += fmt::format("{:<{}} {:>7} {:>6.1f}  {}\n", word.name, width, score.support,
                          100 * score.recall(), score.sense);
  }
  return text;
}

}  // namespace

std::string as_text(const Score& score) {
  return fmt::format(
      "precision  {:.3f}  ({:.2f} correct of {:.2f} attempted)\n"
      "recall     {:.3f}  ({:.2f} correct of {} in the key)\n"
      "f1         {:.3f}\n",
      score.precision(), score.correct, score.attempted, score.recall(), score.correct, score.total,
      score.f1());
}

std::string as_json(const Score& score) {
  return dump({{"precision", score.precision()},
               {"recall", score.recall()},
               {"f1", score.f1()},
               {"correct", score.correct},
               {"attempted", score.attempted},
               {"total", score.total}});
}

std::string as_text(const Evaluation& evaluation) {
  const std::vector<Slice> words = by_word(evaluation);
  const std::string method =
      evaluation.folds.empty()
          ? "the test set"
          : fmt::format("{}-fold cross-validation", std::ranges::max(evaluation.folds));
  return fmt::format(
      "Accuracy (%) on {} instances, by {}\n\n{}\n"
      "Oracle, where any member is right: {:.1f}\n"
      "Text shared with training: {} sentences as examples of the same word, {} anywhere\n\n"
      "By word, for the systems as numbered above\n\n{}\nBy sense, for {}\n\n{}",
      evaluation.size(), method, system_table(evaluation), 100 * accuracy(oracle(evaluation)),
      evaluation.shared.same_instance, evaluation.shared.in_context, word_table(evaluation, words),
      evaluation.default_system, sense_table(evaluation, words));
}

std::string as_json(const Evaluation& evaluation, bool with_suspects) {
  Json json = json_of(evaluation);
  if (with_suspects) json["suspects"] = suspects(evaluation);
  return dump(json);
}

std::string as_json_lines(const Evaluation& evaluation) {
  return json_lines(evaluation.size(), [&](size_t i, JsonWriter& json) {
    const Target& target = *evaluation.contexts[i]->target;
    add_answer(json, target, evaluation.predictions[i]);
    if (!evaluation.folds.empty()) json.field("fold", evaluation.folds[i]);
    Names right;
    for (const Outcome::System& system : evaluation.systems) {
      if (system.right[i] != 0) right.push_back(system.name);
    }
    json.field("gold", target.senses).field("right", right).field("members", [&] {
      for (size_t m = 0; m < evaluation.member_scores[i].size(); ++m)
        json.field(evaluation.members[m], Scores{evaluation.member_scores[i][m]});
    });
  });
}

std::string as_text(const Comparison& comparison) {
  const size_t width = widest(comparison.words, &Comparison::Word::item);
  const auto row = [&](std::string_view name, const PairedTest& test) {
    return fmt::format("{:<{}} {:>6} {:>6.1f} {:>6.1f} {:>+6.1f} {:>15} {:>8} {:>8} {:>9.3g}", name,
                       width, test.instances, 100 * test.a, 100 * test.b, 100 * test.difference(),
                       percent_range(test.interval), test.a_better, test.b_better, test.p_value);
  };
  std::string text = fmt::format(
      "{:<{}}  count      A      B  B - A    95% interval A better B better McNemar p    Holm "
      "p\n{}\n\n",
      "word", width, row("all", comparison.overall));
  for (const Comparison::Word& word : comparison.words)
    text += fmt::format("{} {:>9.3g}\n", row(word.item, word.test), word.adjusted_p_value);
  return text;
}

std::string as_json(const Comparison& comparison) {
  Json json = json_of(comparison.overall);
  for (const Comparison::Word& word : comparison.words) {
    Json& entry = append(json["words"], word.item, json_of(word.test));
    entry["holm_p_value"] = word.adjusted_p_value;
  }
  return dump(json);
}

std::string as_text(const AnnotatorScore& score) {
  return fmt::format(
      "tokens          {}\nuniversal tags  {:.2f}%\nfine tags       {:.2f}%\nlemmas          "
      "{:.2f}%\n"
      "tokens a second {:.0f} (one core)\n",
      score.tokens, 100 * score.upos, 100 * score.xpos, 100 * score.lemma, score.tokens_per_second);
}

std::string as_json(const AnnotatorScore& score) {
  return dump({{"tokens", score.tokens},
               {"upos", score.upos},
               {"xpos", score.xpos},
               {"lemma", score.lemma},
               {"tokens_per_second", score.tokens_per_second}});
}

}  // namespace sensemble
