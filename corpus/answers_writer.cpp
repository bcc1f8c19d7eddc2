#include <cmath>

#include <nlohmann/json.hpp>

#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "corpus/answers.hpp"
#include "corpus/csv.hpp"
#include "corpus/key.hpp"

namespace sensemble {
namespace {

using Json = nlohmann::ordered_json;

/// Scores are single-precision, so further digits would be noise.
double rounded(double value) { return std::round(value * 1e7) / 1e7; }

std::string senseval_line(const Target& target, const Prediction& prediction) {
  if (!prediction.sense) return {};
  return fmt::format("{} {} {}\n", escape_field(target.item), escape_field(target.id),
                     escape_field(*prediction.sense));
}

std::string all_words_line(const Target& target, const Prediction& prediction) {
  if (!prediction.sense) return {};
  return fmt::format("{} {}\n", escape_field(target.id), escape_field(*prediction.sense));
}

std::string json_line(const Target& target, const Prediction& prediction) {
  return json_row(target, prediction).dump() + '\n';
}

std::string csv_line(const Target& target, const Prediction& prediction) {
  return fmt::format("{},{},{},{},{},{},{},{}\n", csv_cell(target.id), csv_cell(target.item),
                     csv_cell(target.lemma.word), csv_cell(prediction.sense.value_or("")),
                     rounded(prediction.confidence),
                     csv_cell(scores_json(prediction.scores).dump()), prediction.source,
                     csv_cell(prediction.reason));
}

}  // namespace

Json scores_json(std::span<const WeightedSense> scores) {
  // Senses are distinct, so the search that operator[] makes for each is spared.
  Json::object_t object;
  object.reserve(scores.size());
  for (const auto& [sense, weight] : scores) object.emplace_back(sense, rounded(weight));
  return object;
}

Json json_row(const Target& target, const Prediction& prediction) {
  Json row{{"id", target.id},
           {"item", target.item},
           {"lemma", target.lemma.word},
           {"sense", prediction.sense ? Json(*prediction.sense) : Json()},
           {"confidence", rounded(prediction.confidence)},
           {"scores", scores_json(prediction.scores)},
           {"source", prediction.source}};
  if (!prediction.sense) row["reason"] = prediction.reason;
  return row;
}

std::string format_answers(std::span<const Target* const> targets,
                           std::span<const Prediction> predictions, AnswerFormat format) {
  constexpr size_t kBlock = 256;
  std::vector<std::string> parts(targets.size() / kBlock + 1);
  if (format == AnswerFormat::kCsv)
    parts[0] = "id,item,lemma,sense,confidence,scores,source,reason\n";
  const auto line = format == AnswerFormat::kSenseval   ? senseval_line
                    : format == AnswerFormat::kAllWords ? all_words_line
                    : format == AnswerFormat::kCsv      ? csv_line
                                                        : json_line;
  parallel_blocks(targets.size(), kBlock, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) parts[begin / kBlock] += line(*targets[i], predictions[i]);
  });
  return join(parts, "");
}

}  // namespace sensemble
