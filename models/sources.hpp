#pragma once

#include <string>
#include <vector>

#include "corpus/corpus.hpp"
#include "models/groundwork.hpp"
#include "text/harvest.hpp"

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
  std::string domains;
  EncoderSettings encoder;
  Harvest harvest;
  // JSON Lines that stand in for `corpora` and `test`.
  std::string rows;
  std::string test_rows;

  /// Every file, with folders replaced by their corpus files.
  Names files() const;
  Pipeline pipeline_for(const Corpus& corpus) const;
};

/// A model that needs no training: from the dictionary if the sources have one, else from WordNet.
Model untrained_model(const Sources& sources, const Options& options, const Warn& warn);

/// Reads the corpora or rows that a model is asked about. `columns` holds `role=NAME` assignments,
/// which override the model's own names.
Corpus read_questions(const Model& model, const Sources& sources, const Names& columns,
                      const Warn& warn);

/// The corpora or rows, with their key's senses and with every target's span.
Corpus read_located(const Sources& sources, const Options& options, const Warn& warn);

/// Those files, read and annotated.
struct Material {
  enum Labels : uint8_t { kRequired, kOptional };

  Material(const Sources& sources, const Options& options, const Warn& warn,
           Labels labels = kRequired);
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
