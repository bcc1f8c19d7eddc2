#pragma once

#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "models/groundwork.hpp"

namespace sensemble {

/// The files that a training run reads. All but the corpora may be left empty.
struct Sources {
  Names corpora;
  std::string key;
  Names test;
  std::string test_key;
  std::string encoding;
  std::string language;
  std::string annotator;
  std::string vectors;
  std::string dictionary;

  /// Every file, with folders replaced by their corpus files.
  Names files() const;
};

/// Those files, read and annotated.
struct Material {
  Material(const Sources& sources, const Options& options, const Warn& warn);
  Material(const Material&) = delete;
  Material& operator=(const Material&) = delete;

  Corpus corpus;
  Corpus test_corpus;
  TrainingPlan plan;
  AnnotatedText text;
  AnnotatedText test_text;
  // The contexts that have a label. The others are reported.
  std::vector<const Context*> labelled;
  std::vector<const Context*> test;
};

}  // namespace sensemble
