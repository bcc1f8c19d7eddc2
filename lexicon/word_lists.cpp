#include "lexicon/word_lists.hpp"

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/csv.hpp"

namespace sensemble {
namespace {

std::optional<bool> truth_of(const std::string& cell, const Place& place) {
  const std::string label = ascii_lower(cell);
  if (label.empty()) return std::nullopt;
  if (contains(fields("true yes 1 1.0"), label)) return true;
  if (contains(fields("false no 0 0.0"), label)) return false;
  place.fail("the label is '{}'; write true or false", cell);
}

CsvHeader header_of(std::string_view text) {
  for (const Names& names :
       {Names{"word", "hypernym"}, Names{"word1", "word2"}, Names{"hyponym", "hypernym"}}) {
    auto header = find_csv_header(text, names);
    if (!header) continue;
    std::ranges::replace(header->names, names[0], std::string("word"));
    std::ranges::replace(header->names, names[1], std::string("hypernym"));
    return *header;
  }
  const size_t separator = text.find_first_of("\t,;|");
  return {.separator = separator == std::string_view::npos ? ' ' : text[separator],
          .names = {"word", "hypernym", "label"}};
}

}  // namespace

Names read_word_list(const std::string& path, const std::string& encoding) {
  Names words;
  for_each_line(read_text(path, encoding), [&](std::string_view line, size_t /*number*/) {
    if (trim(line).starts_with(';') || trim(line).starts_with('#')) return;
    for (const std::string_view word : fields(line, ",;\t\"")) {
      if (!trim(word).empty()) words.emplace_back(trim(word));
    }
  });
  if (words.empty()) Place{display_name(path)}.fail("the file has no word; write one a line");
  return words;
}

std::vector<WordPair> read_word_pairs(const std::string& path, const std::string& encoding) {
  const std::string file = display_name(path);
  const std::string text = read_text(path, encoding);
  const CsvHeader header = header_of(text);
  std::vector<WordPair> pairs;
  for (CsvRow& row : parse_csv(text, header.separator, file)) {
    if (row.line <= header.line) continue;
    row.cells.resize(std::max(row.cells.size(), header.names.size()));
    const Place place{file, row.line};
    const auto cell = [&](const char* name) { return header.cell(row, name, file); };
    const WordPair& pair = pairs.emplace_back(
        WordPair{cell("word"), cell("hypernym"), truth_of(cell("label"), place)});
    if (pair.word.empty() || pair.hypernym.empty())
      place.fail("this is not a pair; write a word, a tab and its hypernym");
  }
  if (pairs.empty())
    Place{file}.fail("the file has no pair; write a word, a tab and its hypernym on each line");
  return pairs;
}

}  // namespace sensemble
