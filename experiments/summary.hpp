#pragma once

// Results as text for people and as JSON for programs.

#include <string>

#include "experiments/annotator_evaluation.hpp"
#include "experiments/comparison.hpp"
#include "experiments/evaluation.hpp"
#include "experiments/scoring.hpp"

namespace sensemble {

std::string as_text(const Score& score);
std::string as_json(const Score& score);

/// Overall, by part of speech, by word and by sense.
std::string as_text(const Evaluation& evaluation);
std::string as_json(const Evaluation& evaluation, bool with_suspects);
/// A row for each instance: the answer, its `fold`, the `gold` senses, the systems that were
/// `right` and the scores of the `members`.
std::string as_json_lines(const Evaluation& evaluation);

std::string as_text(const Comparison& comparison);
std::string as_json(const Comparison& comparison);

std::string as_text(const AnnotatorScore& score);
std::string as_json(const AnnotatorScore& score);

}  // namespace sensemble
