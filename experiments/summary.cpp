#include "experiments/summary.hpp"

#include <map>
#include <set>

#include <nlohmann/json.hpp>

namespace sensemble {
namespace {

using Json = nlohmann::ordered_json;

/// A named subset of the instances.
struct Slice {
  std::string name;
  std::vector<uint32_t> positions;

  double accuracy(const Evaluation::System& system) const {
    const auto hits =
        std::ranges::count_if(positions, [&](uint32_t i) { return system.right[i] != 0; });
    return static_cast<double>(hits) / static_cast<double>(positions.size());
  }

  size_t senses(const Evaluation& evaluation) const {
    std::set<std::string> labels;
    for (const uint32_t i : positions)
      labels.insert(evaluation.targets[i]->senses.begin(), evaluation.targets[i]->senses.end());
    return labels.size();
  }
};

struct Slices {
  Slice all;
  std::vector<Slice> by_pos;
  std::vector<Slice> by_word;

  explicit Slices(const Evaluation& evaluation) : all{"all", indices(evaluation.targets.size())} {
    std::map<Pos, std::vector<uint32_t>> of_pos;
    std::map<Lemma, std::vector<uint32_t>> of_word;
    for (const uint32_t i : all.positions) {
      of_pos[evaluation.targets[i]->lemma.pos].push_back(i);
      of_word[evaluation.targets[i]->lemma].push_back(i);
    }
    for (const auto& [pos, positions] : of_pos)
      by_pos.push_back({std::string(pos_name(pos)), positions});
    for (const auto& [lemma, positions] : of_word) by_word.push_back({lemma.name(), positions});
  }
};

std::string system_table(const Evaluation& evaluation, const Slices& slices) {
  std::vector<Slice> columns{slices.all};
  if (slices.by_pos.size() > 1)
    columns.insert(columns.end(), slices.by_pos.begin(), slices.by_pos.end());
  std::string text = fmt::format("    {:<24}{:<9}", "system", "role");
  for (const Slice& column : columns) text += fmt::format(" {:>9}", column.name);
  int number = 0;
  for (const Evaluation::System& system : evaluation.systems) {
    text += fmt::format("\n{:>2}  {:<24}{:<9}", ++number, system.name,
                        system.name == evaluation.default_system ? "default" : system.role);
    for (const Slice& column : columns)
      text += fmt::format(" {:>9.1f}", 100 * column.accuracy(system));
  }
  return text + '\n';
}

std::string word_table(const Evaluation& evaluation, const Slices& slices) {
  size_t width = 4;
  for (const Slice& word : slices.by_word) width = std::max(width, word.name.size());
  std::string text = fmt::format("{:<{}} count senses", "word", width);
  for (size_t number = 1; number <= evaluation.systems.size(); ++number)
    text += fmt::format("{:>4}", number);
  for (const Slice& word : slices.by_word) {
    text += fmt::format("\n{:<{}} {:>5} {:>6}", word.name, width, word.positions.size(),
                        word.senses(evaluation));
    for (const Evaluation::System& system : evaluation.systems)
      text += fmt::format("{:>4.0f}", 100 * word.accuracy(system));
  }
  return text + '\n';
}

std::string dump(const Json& json) { return json.dump(2) + '\n'; }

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
  const Slices slices(evaluation);
  const std::string method =
      evaluation.folds.empty()
          ? "the test set"
          : fmt::format("{}-fold cross-validation", std::ranges::max(evaluation.folds));
  return fmt::format(
      "Accuracy (%) on {} instances, by {}\n\n{}\nBy word, for the systems as numbered above\n\n{}",
      evaluation.targets.size(), method, system_table(evaluation, slices),
      word_table(evaluation, slices));
}

std::string as_json(const Evaluation& evaluation) {
  const Slices slices(evaluation);
  Json json{{"default", evaluation.default_system}, {"instances", evaluation.targets.size()}};
  if (!evaluation.folds.empty()) json["folds"] = std::ranges::max(evaluation.folds);
  for (const Evaluation::System& system : evaluation.systems) {
    Json& entry = json["systems"][system.name] = {{"accuracy", slices.all.accuracy(system)},
                                                  {"role", system.role}};
    for (const Slice& pos : slices.by_pos) entry["by_pos"][pos.name] = pos.accuracy(system);
    for (const Slice& word : slices.by_word) entry["by_word"][word.name] = word.accuracy(system);
  }
  for (const Slice& word : slices.by_word) {
    json["words"][word.name] = {{"instances", word.positions.size()},
                                {"senses", word.senses(evaluation)}};
  }
  return dump(json);
}

std::string as_json_lines(const Evaluation& evaluation) {
  std::string text;
  for (size_t i = 0; i < evaluation.targets.size(); ++i) {
    Json row = json_row(*evaluation.targets[i], evaluation.predictions[i]);
    if (!evaluation.folds.empty()) row["fold"] = evaluation.folds[i];
    row["gold"] = evaluation.targets[i]->senses;
    Json& right = row["right"] = Json::array();
    for (const Evaluation::System& system : evaluation.systems) {
      if (system.right[i] != 0) right.push_back(system.name);
    }
    text += row.dump() + '\n';
  }
  return text;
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
