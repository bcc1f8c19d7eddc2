#include "corpus/corpus.hpp"

#include <algorithm>
#include <filesystem>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/hash_index.hpp"
#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/all_words.hpp"
#include "corpus/conllu.hpp"
#include "corpus/language.hpp"
#include "corpus/mediawiki.hpp"
#include "corpus/plain_text.hpp"
#include "corpus/senseval_xml.hpp"
#include "corpus/table.hpp"

namespace sensemble {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kEndings = ".xml, .conllu, .csv, .tsv, .jsonl";

/// The corpus files below a folder, known by their names' endings. SemCor's have none.
std::vector<std::string> files_in(const std::string& folder, const Warn& warn) {
  std::vector<std::string> files;
  std::vector<std::string> others;
  for (const std::string& path : files_below({&folder, 1})) {
    fs::path name = ascii_lower(fs::path(path).filename().string());
    if (name.extension() == ".gz") name = name.stem();
    const bool known =
        !name.string().starts_with('.') &&
        (name.has_extension() ? contains(fields(kEndings, ", "), name.extension().string())
                              : looks_like_semcor(InputFile(path).start()));
    (known ? files : others).push_back(path);
  }
  if (files.empty())
    throw Error("{}: no file in this folder ends in any of {}; name the files", folder, kEndings);

  if (!others.empty())
    warn(fmt::format("not read, as none of {}: {}", kEndings, first_few(others)));
  return files;
}

void report_repeated_ids(const Corpus& corpus, const Warn& warn) {
  HashIndex<uint64_t> seen;
  std::vector<std::string> repeated;
  for (const Target* target : corpus.targets()) {
    const uint32_t known = seen.size();
    if (seen.insert(mix64(hash64(target->id), hash64(target->item))) < known)
      repeated.push_back(target->id);
  }
  if (repeated.empty()) return;
  warn(fmt::format("{} with an id used before, all kept: {}", counted(repeated.size(), "instance"),
                   first_few(repeated)));
}

bool looks_like_xml(std::string_view text) { return trim(text).starts_with('<'); }

Corpus parse_any(std::string_view bytes, const std::string& file, const ReadSettings& settings) {
  std::string text = decode_verbatim(
      bytes, settings.encoding.empty() ? declared_encoding(bytes) : settings.encoding, file);
  const Place start{file};
  if (trim(text).empty()) start.fail("the file is empty; pass a table, Senseval XML or CoNLL-U");
  if (!looks_like_xml(text)) {
    if (auto records = parse_records(text, file, settings.columns))
      return corpus_of(std::move(*records), file, settings.columns);
  }
  unify_line_ends(text);
  if (looks_like_semcor(text)) return parse_semcor(text, file);
  if (looks_like_xml(text)) {
    XmlFile xml(text, start);
    return is_unified_xml(xml) ? read_unified_xml(xml) : read_senseval_xml(xml);
  }
  if (!looks_like_conllu(text)) {
    start.fail(
        "this is neither Senseval XML nor CoNLL-U, nor a table with the columns '{}' and '{}'; add "
        "that header, name the columns as in --column text=NAME, or for plain text pass --word",
        settings.columns.name_of("text"), settings.columns.name_of("lemma"));
  }
  return parse_conllu(text, file, settings.is_target);
}

}  // namespace

std::vector<const Target*> Corpus::targets() const {
  std::vector<const Target*> all;
  for (const Document& document : documents) {
    for (const Target& target : document.targets) all.push_back(&target);
  }
  return all;
}

bool looks_like_corpus(std::string_view bytes, const Columns& columns) {
  // The marks of all formats are ASCII, which is all that is kept here.
  std::string start(bytes.substr(0, 1 << 14));
  std::erase_if(start, [](char c) { return static_cast<signed char>(c) <= 0; });
  return looks_like_xml(start) || looks_like_table(start, columns) || looks_like_conllu(start);
}

Corpus parse_corpus(std::string_view bytes, const std::string& file, const ReadSettings& settings) {
  Corpus corpus = parse_any(bytes, file, settings);
  for (const Document& document : corpus.documents) {
    if (document.text.size() > kMaxTextBytes)
      document.place.fail("this context is over {} MiB; cut it into passages", kMaxTextBytes >> 20);
  }
  return corpus;
}

std::vector<std::string> corpus_files(std::span<const std::string> paths, const Warn& warn) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    const auto found = fs::is_directory(path) ? files_in(path, warn) : std::vector{path};
    files.append_range(found);
  }
  return files;
}

Corpus read_corpus_file(const std::string& path, const ReadSettings& settings) {
  InputFile file(path);
  if (looks_like_mediawiki(file.start())) return read_mediawiki(file, settings);
  if (settings.read_plain_text && is_plain_text(file, settings.columns))
    return settings.read_plain_text(file);
  return parse_corpus(file.read_all(), file.name(), settings);
}

Corpus read_corpus(std::span<const std::string> paths, const ReadSettings& settings) {
  const std::vector<std::string> files =
      settings.read_plain_text ? files_below(paths) : corpus_files(paths, settings.warn);
  std::vector<Corpus> parts(files.size());
  parallel_each(files.size(), [&](size_t i) { parts[i] = read_corpus_file(files[i], settings); });

  Corpus corpus;
  for (size_t i = 0; i < parts.size(); ++i) {
    const std::string language = language_code(parts[i].language);
    if (corpus.language.empty()) corpus.language = language;
    if (!language.empty() && language != corpus.language) {
      Place{files[i]}.fail("its language is '{}' but an earlier file's is '{}'; use one at a time",
                           language, corpus.language);
    }
    corpus.idiom =
        i == 0 || corpus.idiom == parts[i].idiom ? parts[i].idiom : AnswerFormat::kJsonLines;
    corpus.names_left_out += parts[i].names_left_out;
    corpus.unmapped_left_out += parts[i].unmapped_left_out;
    std::ranges::move(parts[i].documents, std::back_inserter(corpus.documents));
  }
  corpus.has_free_labels = std::ranges::all_of(parts, &Corpus::has_free_labels);
  if (corpus.targets().empty() && !settings.read_plain_text) {
    Place{display_name(files.at(0))}.fail(
        "{}", corpus.has_free_labels
                  ? "no article's text has a link; pass a dump of pages with their text"
                  : "no word is marked as a target; add Sense=LABEL to its MISC column, or Sense=? "
                    "to ask");
  }
  if (corpus.names_left_out + corpus.unmapped_left_out > 0) {
    settings.warn(fmt::format(
        "not targets: {} tagged only as person, group or the like, and {} with wnsn=0",
        counted(corpus.names_left_out, "name"), counted(corpus.unmapped_left_out, "word")));
  }
  report_repeated_ids(corpus, settings.warn);
  return corpus;
}

}  // namespace sensemble
