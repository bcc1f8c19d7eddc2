#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "corpus/answers.hpp"
#include "corpus/csv.hpp"
#include "corpus/key.hpp"

namespace sensemble {
namespace {

std::string senseval_line(const Target& target, const Prediction& prediction) {
  if (!prediction.sense) return {};
  return fmt::format("{} {} {}\n", escape_field(target.item), escape_field(target.id),
                     escape_field(*prediction.sense));
}

std::string all_words_line(const Target& target, const Prediction& prediction) {
  if (!prediction.sense) return {};
  return fmt::format("{} {}\n", escape_field(target.id), escape_field(*prediction.sense));
}

std::string csv_line(const Target& target, const Prediction& prediction) {
  return fmt::format("{},{},{},{},{},{},{},{}\n", csv_cell(target.id), csv_cell(target.item),
                     csv_cell(target.lemma.word), csv_cell(prediction.sense.value_or("")),
                     Share{prediction.confidence}.text(),
                     csv_cell(json_text(Scores{prediction.scores})), prediction.source,
                     csv_cell(prediction.reason));
}

}  // namespace

void add_answer(JsonWriter& json, const Target& target, const Prediction& prediction) {
  json.field("id", target.id).field("item", target.item).field("lemma", target.lemma.word);
  json.field("sense", prediction.sense).field("confidence", Share{prediction.confidence});
  json.field("scores", Scores{prediction.scores}).field("source", prediction.source);
  if (!prediction.sense) json.field("reason", prediction.reason);
}

std::string json_row(const Target& target, const Prediction& prediction) {
  JsonWriter json;
  json.write([&] { add_answer(json, target, prediction); });
  return json.take();
}

std::string format_answers(std::span<const Target* const> targets,
                           std::span<const Prediction> predictions, AnswerFormat format) {
  if (format == AnswerFormat::kJsonLines)
    return json_lines(targets.size(), [&](size_t i, JsonWriter& json) {
      add_answer(json, *targets[i], predictions[i]);
    });
  constexpr size_t kBlock = 256;
  std::vector<std::string> parts(targets.size() / kBlock + 1);
  if (format == AnswerFormat::kCsv)
    parts[0] = "id,item,lemma,sense,confidence,scores,source,reason\n";
  const auto line = format == AnswerFormat::kSenseval   ? senseval_line
                    : format == AnswerFormat::kAllWords ? all_words_line
                                                        : csv_line;
  parallel_blocks(targets.size(), kBlock, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) parts[begin / kBlock] += line(*targets[i], predictions[i]);
  });
  return join(parts, "");
}

}  // namespace sensemble
