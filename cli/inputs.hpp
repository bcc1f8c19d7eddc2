#pragma once

// The arguments that several commands share.

#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "models/sources.hpp"

namespace sensemble::cli {

Arguments operator+(Arguments first, const Arguments& second);

Argument encoding_argument(std::string& encoding);
Argument column_argument(Names& assignments);
Argument lemma_argument(Names& lemmas);
Argument json_argument(bool& json);
Argument with_text_argument(bool& with_text);
Argument output_argument(std::string& path);
Argument format_argument(std::string& format);
Arguments harvest_arguments(Harvest& harvest);
/// Also has the encoder show its progress.
Arguments encoder_arguments(EncoderSettings& settings);

inline constexpr const char* kCorpusHelp =
    "CSV, TSV, JSON Lines, Senseval XML, CoNLL-U or a wiki dump: files, .gz files, folders, or -";
inline constexpr const char* kModelHelp = "A model from `train`";

/// A flag for each option of a job: `min_count` is --min-count.
class OptionFlags {
 public:
  explicit OptionFlags(OptionList options);

  Arguments arguments();
  Options read() const;

 private:
  OptionList options_;
  Names values_;
};

struct OptionInputs {
  std::string preset;
  std::string config;
  std::vector<std::string> assignments;
  Names columns;
  std::string seed;

  Arguments arguments();
  Options read() const;
};

/// A model's file, or the means to answer without one.
struct ModelInputs {
  static constexpr const char* kUntrained = "untrained";

  std::string model;
  Sources sources;
  Names assignments;

  /// All but the model's own.
  Arguments arguments();
  Model load() const;
};

/// A model and the corpora that it is asked about.
struct QuestionInputs : ModelInputs {
  Names columns;

  Arguments arguments(bool corpus_is_optional);
  /// Throws unless `output` is empty, "-", or writable and none of the inputs.
  void check(const std::string& output) const;

  Corpus read(const Model& loaded) const;
};

struct TrainingInputs {
  Sources sources;
  OptionInputs options;

  Arguments arguments();
  /// All the files that these name.
  Names files() const;
  /// Reads everything, and says which pipeline it chose.
  std::unique_ptr<Material> read() const;
};

}  // namespace sensemble::cli
