#include <cmath>

#include <nlohmann/json.hpp>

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

std::string csv_line(const Target& target, const Prediction& prediction) {
  return fmt::format("{},{},{},{},{},{},{},{}\n", csv_cell(target.id), csv_cell(target.item),
                     csv_cell(target.lemma.word), csv_cell(prediction.sense.value_or("")),
                     rounded(prediction.confidence),
                     csv_cell(scores_json(prediction.scores).dump()), prediction.source,
                     csv_cell(prediction.reason));
}

}  // namespace

Json scores_json(std::span<const WeightedSense> scores) {
  Json json = Json::object();
  for (const auto& [sense, weight] : scores) json[sense] = rounded(weight);
  return json;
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
  std::string text;
  if (format == AnswerFormat::kCsv) text = "id,item,lemma,sense,confidence,scores,source,reason\n";
  for (size_t i = 0; i < targets.size(); ++i) {
    if (format == AnswerFormat::kSenseval) {
      text += senseval_line(*targets[i], predictions[i]);
    } else if (format == AnswerFormat::kCsv) {
      text += csv_line(*targets[i], predictions[i]);
    } else {
      text += json_row(*targets[i], predictions[i]).dump() + '\n';
    }
  }
  return text;
}

}  // namespace sensemble
