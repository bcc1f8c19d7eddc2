#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "corpus/answers.hpp"
#include "corpus/columns.hpp"
#include "corpus/document.hpp"

namespace sensemble {

class InputFile;

struct Corpus {
  std::vector<Document> documents;
  std::string language;  ///< As the files declare it, as an ISO 639 code; else empty.
  AnswerFormat idiom = AnswerFormat::kJsonLines;  ///< The answer format that suits all its files.
  // SemCor's tags that are no targets.
  size_t names_left_out = 0;
  size_t unmapped_left_out = 0;
  bool has_free_labels = false;  ///< Links or translations, which nobody meant as senses.

  /// All targets, in the order of the files.
  std::vector<const Target*> targets() const;
  template <class Visit>
  void each_target(Visit visit) {
    for (Document& document : documents) {
      for (Target& target : document.targets) visit(target);
    }
  }
};

/// The lemma under which a word or phrase is a target; empty if it is none. Any thread may ask.
using LemmaOf = std::function<std::string(std::string_view form)>;

struct ReadSettings {
  std::string encoding;  ///< Overrides what the files declare.
  Columns columns;
  /// Picks the targets of a CoNLL-U file that marks none.
  std::function<bool(const Lemma&)> is_target;
  /// Picks the targets of a wiki, given the language that it declares.
  std::function<LemmaOf(const std::string& language)> lemma_of;
  /// If set, it reads the files that are in no corpus format.
  std::function<Corpus(InputFile&)> read_plain_text;
  Warn warn = [](const std::string&) {};
};

/// The paths, with each folder replaced by the corpus files below it. Other files are reported.
std::vector<std::string> corpus_files(
    std::span<const std::string> paths, const Warn& warn = [](const std::string&) {});

/// Reads files, gzipped files, folders and "-". The format is told by content.
Corpus read_corpus(std::span<const std::string> paths, const ReadSettings& settings = {});

/// One file, without the checks on a whole corpus.
Corpus read_corpus_file(const std::string& path, const ReadSettings& settings);

/// Whether the bytes begin like a file that parse_corpus() reads.
bool looks_like_corpus(std::string_view bytes, const Columns& columns = {});

Corpus parse_corpus(std::string_view bytes, const std::string& file,
                    const ReadSettings& settings = {});

}  // namespace sensemble
