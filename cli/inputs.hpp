#pragma once

// The arguments that several commands share.

#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "corpus/corpus.hpp"
#include "models/training.hpp"

namespace sensemble::cli {

Arguments operator+(Arguments first, const Arguments& second);

Argument encoding_argument(std::string& encoding);
Argument json_argument(bool& json);

struct OptionInputs {
  std::string preset;
  std::string config;
  std::vector<std::string> assignments;
  std::string seed;

  Arguments arguments();
  Options read() const;
};

struct TrainingInputs {
  std::vector<std::string> corpora;
  std::string key;
  std::string encoding;
  std::string language;
  std::string annotator;
  std::string vectors;
  std::string dictionary;
  OptionInputs options;

  Arguments arguments();
  /// All the files that these name.
  std::vector<std::string> files() const;

  /// Reads with the chosen encoding; `key_path` may be empty.
  Corpus read(const std::vector<std::string>& paths, const std::string& key_path) const;
  /// Reads everything, and says which pipeline it chose.
  std::pair<Corpus, TrainingPlan> read() const;
};

}  // namespace sensemble::cli
