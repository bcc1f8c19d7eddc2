#pragma once

#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "models/model.hpp"

namespace sensemble {

/// For each target, `predict`'s row with its `members`, `words`, `features`, `rules` and
/// `neighbours`. The fields are described in docs/explaining.md.
std::vector<nlohmann::ordered_json> explain(const Model& model, const Corpus& corpus, size_t top);

std::string explanation_as_text(const nlohmann::ordered_json& explanation);

/// A text with each occurrence of a known lemma as a target.
Corpus corpus_of_text(const Model& model, std::string text);

/// "if bag: lemma river then river (2.31)". `name_of` takes a feature's position.
std::string rule_text(const Rule& rule, const Inventory& inventory,
                      const std::function<std::string(uint32_t)>& name_of);

}  // namespace sensemble
