#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lexicon/wordnet.hpp"

namespace sensemble {

/// What a dictionary says about one sense.
struct Gloss {
  Lemma lemma;  ///< Its word is empty if the dictionary does not give it.
  std::string label;
  std::string definition;
  std::vector<std::string> synonyms;
  std::vector<std::string> examples;
};

/// Reads Senseval-3's XML dictionary, Senseval-2's Spanish one, or a table (CSV or TSV) of sense
/// and gloss, optionally after a lemma. In a gloss, text in double quotes is an example.
std::vector<Gloss> parse_dictionary(std::string_view text, const std::string& file);
std::vector<Gloss> read_dictionary(const std::string& path, const std::string& encoding = {});

Gloss wordnet_gloss(const WordNet& wordnet, uint32_t sense);

}  // namespace sensemble
