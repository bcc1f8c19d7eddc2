#pragma once

#include <string>
#include <vector>

#include "core/error.hpp"
#include "core/options.hpp"

namespace sensemble {

struct PolarityJob {
  Names positive;  ///< The seeds.
  Names negative;
  Names texts;  ///< With none, the lexicon is of WordNet's words.
  bool paragraphs = false;
  std::string encoding;
  std::string language;
  std::string annotator;
  std::string vectors;
};

const OptionList& polarity_settings();

struct ScoredWord {
  std::string word;
  float score = 0;  ///< From −1 to 1.
};

/// Most positive first. A word for which the method has no evidence is not in it.
std::vector<ScoredWord> polarity_lexicon(const PolarityJob& job, const Options& settings,
                                         const Warn& warn);

}  // namespace sensemble
