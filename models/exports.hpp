#pragma once

// A model in forms that people and other programs read. `lemmas` holds positions in the model.
// The forms are described in docs/exports.md.

#include <map>
#include <span>
#include <string>

#include "models/model.hpp"

namespace sensemble {

/// Options, lemmas, senses and held-out accuracy; with `parameters`, all that the members learned.
std::string model_as_json(const Model& model, std::span<const size_t> lemmas, bool parameters);
std::string model_as_text(const Model& model, std::span<const size_t> lemmas);

std::string rule_lists(const Model& model, std::span<const size_t> lemmas);

/// A JSON line for each target of those lemmas, with its features as the members see them.
std::string features_as_json_lines(const Model& model, std::span<const size_t> lemmas,
                                   const Corpus& corpus, const Warn& warn);
/// The same as one LIBSVM file for each lemma, by the lemma's name.
std::map<std::string, std::string> features_as_libsvm(const Model& model,
                                                      std::span<const size_t> lemmas,
                                                      const Corpus& corpus, const Warn& warn);

}  // namespace sensemble
