#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "models/model.hpp"

namespace sensemble {

/// An occurrence of a known lemma in plain text.
struct Tagged {
  Target target;
  Prediction prediction;
  std::string synset;  ///< With its gloss, if the model has WordNet and WordNet has the sense.
  std::string gloss;
  std::string form;
  size_t line = 0;
  size_t start = 0;  ///< Code points from the start of the line.
  size_t end = 0;
};

std::string as_json_lines(std::span<const Tagged> words, const std::string& file);

struct TaggingSettings {
  std::string file;  ///< For messages.
  std::string encoding;
  bool paragraphs = false;  ///< Whether context goes on until an empty line.
  bool skip_bad_lines = false;
  bool offsets_in_text = false;  ///< Counts from the start of the text instead of the line.
};

/// Tags text that arrives in pieces, in memory that does not grow with it.
class TextTagger {
 public:
  using Take = std::function<void(std::span<Tagged>)>;

  TextTagger(const Model& model, TaggingSettings settings, Take take);

  /// Answers every line, or paragraph, that these bytes complete.
  void feed(std::string_view bytes);
  /// Answers the rest, and reports the skipped lines.
  void finish(const Warn& warn);

 private:
  struct Passage {
    Document document;
    size_t offset = 0;  ///< Code points before it.
  };

  void add_line(std::string_view bytes);
  std::string decode_line(std::string_view bytes) const;
  void answer(bool all);
  void place(Passage passage, std::span<Tagged> words) const;

  const Model& model_;
  TaggingSettings settings_;
  Take take_;
  std::shared_ptr<Vocabularies> vocabularies_;
  std::string unfinished_line_;
  std::vector<Passage> passages_;
  bool last_is_open_ = false;
  size_t line_ = 0;
  size_t offset_ = 0;
  size_t skipped_ = 0;
  std::string first_fault_;
};

/// Makes each occurrence of a known lemma in the documents a target.
void find_targets(const Model& model, std::span<Document> documents, Vocabularies& vocabularies);

/// All of a text in memory, with offsets from its start.
std::vector<Tagged> tag_text(const Model& model, std::string_view text, bool paragraphs);

/// A file or standard input.
void tag_file(const Model& model, const std::string& path, TaggingSettings settings,
              const TextTagger::Take& take, const Warn& warn);

}  // namespace sensemble
