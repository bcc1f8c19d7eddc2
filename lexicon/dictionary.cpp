#include "lexicon/dictionary.hpp"

#include "core/files.hpp"
#include "core/strings.hpp"
#include "corpus/csv.hpp"
#include "corpus/entities.hpp"
#include "corpus/key.hpp"

namespace sensemble {
namespace {

Gloss make_gloss(Lemma lemma, std::string_view label, std::string_view text) {
  Gloss gloss{std::move(lemma), std::string(trim(label))};
  const auto parts = split(text, "\"");
  for (size_t i = 0; i < parts.size(); ++i) {
    if (i % 2 == 0) {
      gloss.definition += parts[i];
    } else {
      gloss.examples.emplace_back(parts[i]);
    }
  }
  return gloss;
}

/// The gloss attribute holds raw quotes, so no XML parser takes this file; it comes last, and runs
/// to the last quote of its element.
std::string raw_attribute(std::string_view element, std::string_view name) {
  const std::string opening = fmt::format(" {}=\"", name);
  const size_t at = element.find(opening);
  if (at == std::string_view::npos) return {};
  const std::string_view rest = element.substr(at + opening.size());
  return Entities().resolve(rest.substr(0, name == "gloss" ? rest.rfind('"') : rest.find('"')));
}

std::vector<Gloss> parse_xml(std::string_view text, const std::string& file) {
  std::vector<Gloss> glosses;
  Lemma lemma;
  Place place{file};
  for (const std::string_view element : split(text, "<")) {
    if (element.starts_with("lexelt ")) lemma = Lemma::from_item(raw_attribute(element, "item"));
    if (element.starts_with("sense ")) {
      Gloss& gloss = glosses.emplace_back(
          make_gloss(lemma, raw_attribute(element, "id"), raw_attribute(element, "gloss")));
      if (gloss.label.empty() || !trim(element).ends_with('>'))
        place.fail(R"(this sense is incomplete; write <sense id="…" gloss="…"/>)");
      const std::string synset = raw_attribute(element, "synset");
      for (const std::string_view word : fields(synset)) gloss.synonyms.emplace_back(word);
    }
    place.line += static_cast<size_t>(std::ranges::count(element, '\n'));
  }
  return glosses;
}

/// `lemma#tag#sense#definition: example; example#SIN:synonym, synonym#…`
std::vector<Gloss> parse_hash_separated(std::string_view text, const std::string& file) {
  std::vector<Gloss> glosses;
  for_each_line(text, [&](std::string_view line, size_t number) {
    if (trim(line).empty() || trim(line).starts_with('#')) return;
    const auto parts = split(line, "#");
    if (parts.size() < 4)
      Place{file, number}.fail("this entry is incomplete; write lemma#tag#sense#gloss#");
    const size_t colon = std::min(parts[3].find(':'), parts[3].size());
    Gloss gloss = make_gloss({std::string(trim(parts[0]))}, parts[2], parts[3].substr(0, colon));
    for (const std::string_view example : fields(parts[3].substr(colon), ":;"))
      gloss.examples.emplace_back(example);
    if (parts.size() > 4 && parts[4].starts_with("SIN:")) {
      for (const std::string_view word : fields(parts[4].substr(4), ",? "))
        gloss.synonyms.emplace_back(word);
    }
    glosses.push_back(std::move(gloss));
  });
  return glosses;
}

std::vector<Gloss> parse_table(std::string_view text, const std::string& file) {
  const std::vector<std::string> gloss_names{"gloss", "definition"};
  auto header = find_csv_header(text, {"sense", gloss_names[0]});
  if (!header) header = find_csv_header(text, {"sense", gloss_names[1]});
  if (!header) {
    // Without a header, the separator is the one that ends the first sense.
    const std::string_view line = trim(text).substr(0, trim(text).find('\n'));
    const size_t at = line.contains('\t') ? line.find('\t') : line.find_first_of(",;|");
    header = {0, at == std::string_view::npos ? '\t' : line[at], {"sense", "gloss"}};
  }
  const bool plain_tabs = header->separator == '\t' && header->line == 0;
  std::vector<Gloss> glosses;
  for (const CsvRow& row : parse_csv(text, header->separator, file)) {
    if (row.line <= header->line) continue;
    const Place place{file, row.line};
    const auto filled = [](const std::string& cell) { return !cell.empty(); };
    if (std::ranges::any_of(
            std::span(row.cells).subspan(std::min(row.cells.size(), header->names.size())),
            filled)) {
      place.fail("this row has too many columns; {}start with the header lemma,sense,gloss",
                 plain_tabs ? "" : "quote the gloss, or ");
    }
    const std::string gloss =
        header->cell(row, gloss_names[contains(header->names, "gloss") ? 0 : 1], file);
    glosses.push_back(make_gloss(Lemma::from_item(header->cell(row, "lemma", file)),
                                 header->cell(row, "sense", file), gloss));
    if (glosses.back().label.empty())
      place.fail("this row has no sense; fill it in, or remove the row");
  }
  return glosses;
}

bool is_hash_separated(std::string_view text) {
  for (const std::string_view line : fields(text.substr(0, 4096), "\n")) {
    if (!trim(line).empty() && !line.starts_with('#')) return std::ranges::count(line, '#') >= 4;
  }
  return false;
}

}  // namespace

std::vector<Gloss> parse_dictionary(std::string_view text, const std::string& file) {
  std::vector<Gloss> glosses = trim(text).starts_with('<') ? parse_xml(text, file)
                               : is_hash_separated(text)   ? parse_hash_separated(text, file)
                                                           : parse_table(text, file);
  if (glosses.empty()) Place{file}.fail("no glosses here; write a table of sense and gloss");
  return glosses;
}

std::vector<Gloss> read_dictionary(const std::string& path, const std::string& encoding) {
  return parse_dictionary(read_line_file(path, encoding), display_name(path));
}

Gloss wordnet_gloss(const WordNet& wordnet, uint32_t sense) {
  const uint32_t synset = wordnet.senses()[sense].synset;
  Gloss gloss = make_gloss({std::string(wordnet.lemma(sense)), wordnet.synsets()[synset].pos},
                           wordnet.key(sense), wordnet.gloss(synset));
  const auto words_of = [&](uint32_t member) { return replaced(wordnet.lemma(member), '_', ' '); };
  for (const uint32_t member : wordnet.members(synset)) gloss.synonyms.push_back(words_of(member));
  for (const auto [other, symbol] : wordnet.pointers(synset)) {
    if (contains(std::string_view("@~;&%#"), symbol))
      gloss.definition += "; " + words_of(wordnet.members(other)[0]);
  }
  return gloss;
}

}  // namespace sensemble
