// Corpora from text that marks no targets: plain text, a wiki, or a text with its translation.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "text/pipeline.hpp"

namespace sensemble {

struct Harvest {
  /// The targets. Of a wiki or a translation, all the ambiguous words if there are none.
  Names words;
  /// Each is words with commas between, which become one word whose senses they are.
  Names pseudo_words;
  bool paragraphs = false;  ///< Whether plain text's context goes on until an empty line.
  std::string translation;
  std::string alignment;
  std::string translation_language;  ///< If given, forms with one stem are one sense.
  int min_examples = 2;              ///< Of a link's target or a translation.

  /// Whether the corpora may be plain text, under any file name.
  bool takes_plain_text() const {
    return !words.empty() || !pseudo_words.empty() || !alignment.empty();
  }
  /// The paths, with each folder replaced by the files that are read from it.
  Names files(const Names& paths) const;
};

/// Given the language that a file declares, which may be empty.
using PipelineFor = std::function<Pipeline(const std::string& language)>;

/// As read_corpus(), with the targets that `harvest` asks for.
Corpus harvest_corpus(std::span<const std::string> paths, const Harvest& harvest,
                      ReadSettings settings, const PipelineFor& pipeline_for);

}  // namespace sensemble
