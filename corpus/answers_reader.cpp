#include <cmath>

#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/answers.hpp"
#include "corpus/conllu.hpp"
#include "corpus/csv.hpp"
#include "corpus/key.hpp"

namespace sensemble {
namespace {

/// `sense[/weight]…`. If one sense lacks a weight, all get the same, as in the official scorer.
std::vector<WeightedSense> parse_senses(std::span<const std::string_view> words,
                                        const Place& place) {
  std::vector<WeightedSense> senses;
  bool all_weighted = true;
  for (const std::string_view word : words) {
    const size_t slash = word.rfind('/');
    const auto weight = slash == std::string_view::npos
                            ? std::nullopt
                            : parse_number<double>(word.substr(slash + 1));
    if (weight && (*weight < 0 || !std::isfinite(*weight))) {
      place.fail("'{}' has an impossible weight; give a number of 0 or more", word);
    }
    all_weighted = all_weighted && weight;
    senses.push_back({unescape_field(weight ? word.substr(0, slash) : word), weight.value_or(1)});
  }
  if (!all_weighted) {
    for (WeightedSense& sense : senses) sense.weight = 1.0 / static_cast<double>(senses.size());
  }
  return senses;
}

std::vector<Answer> parse_senseval(std::string_view text, const std::string& file) {
  std::vector<Answer> answers;
  Place place{file};
  for_each_line(text, [&](std::string_view line, size_t number) {
    const auto words = answer_fields(line);
    if (words.empty()) return;
    place.line = number;
    if (words.size() < 2) place.fail("this is not an answer; write `item id sense[/weight]…`");
    answers.push_back({unescape_field(words[0]), unescape_field(words[1]),
                       parse_senses(std::span(words).subspan(2), place), number});
  });
  return answers;
}

Answer single_answer(std::string item, std::string id, std::string sense, size_t line) {
  Answer answer{std::move(item), std::move(id), {}, line};
  if (!sense.empty()) answer.senses.push_back({std::move(sense), 1});
  return answer;
}

std::vector<WeightedSense> parse_scores(const nlohmann::json& json, const Place& place) {
  constexpr double kLargest = 1e9;
  std::vector<WeightedSense> scores;
  for (const auto& [sense, score] : json.items()) {
    if (!json.is_object() || !score.is_number() || std::abs(score.get<double>()) > kLargest)
      place.fail(R"("scores" must map each sense to a number within ±{}, as in {{"river": 0.9}})",
                 kLargest);
    scores.push_back({sense, score});
  }
  return scores;
}

std::vector<Answer> parse_json_lines(std::string_view text, const std::string& file) {
  std::vector<Answer> answers;
  for_each_line(text, [&](std::string_view line, size_t number) {
    if (trim(line).empty()) return;
    const Place place{file, number};
    const auto row = nlohmann::json::parse(line, nullptr, false);
    if (!row.is_object() || !row.contains("id") ||
        !(row.contains("sense") || row.contains("scores"))) {
      place.fail(R"(this is not an answer; write one JSON object a line, with "id" and "sense")");
    }
    const auto field = [&](const char* name) -> std::string {
      const auto value = row.find(name);
      if (value == row.end() || value->is_null()) return {};
      if (value->is_structured()) place.fail("\"{}\" holds several values; give one", name);
      return value->is_string() ? value->get<std::string>() : value->dump();
    };
    Answer& answer = answers.emplace_back(single_answer(
        field(row.contains("item") ? "item" : "lemma"), field("id"), field("sense"), number));
    answer.fold = parse_number<int>(field("fold")).value_or(0);
    if (row.contains("scores")) answer.scores = parse_scores(row["scores"], place);
    if (!row.contains("sense") && !answer.scores.empty())
      answer.senses = {{std::ranges::max(answer.scores, {}, &WeightedSense::weight).sense, 1}};
  });
  return answers;
}

std::vector<Answer> parse_table(std::string_view text, const CsvHeader& header,
                                const std::string& file) {
  std::vector<Answer> answers;
  for (const CsvRow& row : parse_csv(text, header.separator, file)) {
    if (row.line <= header.line) continue;
    const auto cell = [&](std::string_view name) { return header.cell(row, name, file); };
    answers.push_back(single_answer(cell(contains(header.names, "item") ? "item" : "lemma"),
                                    cell("id"), cell("sense"), row.line));
  }
  return answers;
}

}  // namespace

std::vector<Answer> parse_answers(std::string_view text, const std::string& file) {
  if (trim(text).empty()) Place{file}.fail("the file is empty; pass the output of `predict`");
  if (trim(text).starts_with('<') || looks_like_conllu(text))
    Place{file}.fail("this is a corpus; pass the answers first, then the key");
  if (trim(text).starts_with('{')) return parse_json_lines(text, file);
  if (const auto header = find_csv_header(text, {"id", "sense"}))
    return parse_table(text, *header, file);
  return parse_senseval(text, file);
}

std::vector<Answer> read_answers(const std::string& path, const std::string& encoding) {
  return parse_answers(read_line_file(path, encoding), display_name(path));
}

}  // namespace sensemble
