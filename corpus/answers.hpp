#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/json_writer.hpp"
#include "corpus/document.hpp"

namespace sensemble {

struct WeightedSense {
  std::string sense;
  double weight = 1;

  bool operator==(const WeightedSense&) const = default;
};

/// What a model says about one target.
struct Prediction {
  std::optional<std::string> sense;
  double confidence = 0;              ///< The probability that `sense` is right.
  std::vector<WeightedSense> scores;  ///< A distribution over the candidates, best first.
  std::string source;  ///< "model", "wordnet", "dictionary", "first-sense" or "none".
  std::string reason;  ///< Why there is no sense.

  bool operator==(const Prediction&) const = default;
};

enum class AnswerFormat : uint8_t { kSenseval, kAllWords, kJsonLines, kCsv };

/// The content of an answer file.
std::string format_answers(std::span<const Target* const> targets,
                           std::span<const Prediction> predictions, AnswerFormat format);

/// In JSON, an object from sense to score.
struct Scores {
  std::span<const WeightedSense> senses;

  void to_json(JsonWriter& json) const {
    for (const auto& [sense, weight] : senses) json.field(sense, Share{weight});
  }
};

/// The fields of a row of JSON Lines.
void add_answer(JsonWriter& json, const Target& target, const Prediction& prediction);
std::string json_row(const Target& target, const Prediction& prediction);

/// One line of an answer file; no senses means not attempted.
struct Answer {
  std::string item;
  std::string id;
  std::vector<WeightedSense> senses;
  size_t line = 0;
  // Only JSON Lines give these.
  std::vector<WeightedSense> scores;
  int fold = 0;
};

/// Reads any AnswerFormat, told by content.
std::vector<Answer> parse_answers(std::string_view text, const std::string& file);
std::vector<Answer> read_answers(const std::string& path, const std::string& encoding = {});

}  // namespace sensemble
