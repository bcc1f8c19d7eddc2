#include "corpus/table.hpp"

#include <array>
#include <cmath>

#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 2> kMarks{
    {{"<head>", "</head>"}, {"[[", "]]"}}};

class RowReader {
 public:
  RowReader(Record& record, const std::string& file, const Columns& columns)
      : record_(record),
        columns_(columns),
        document_{.place = {file, record.line}, .row = record.row} {}

  /// `number` is the id of a row that has none.
  Document read(size_t number, std::string& language) && {
    document_.text = take_one("text");
    const std::string lemma = take_trimmed("lemma");
    if (trim(document_.text).empty() || lemma.empty()) {
      const char* role = lemma.empty() ? "lemma" : "text";
      fail(fmt::format(
          "has no {0}; fill it in, remove the row, or name its column with --column {0}=NAME",
          role));
    }
    Target target{.id = take_trimmed("id"),
                  .item = take_trimmed("item"),
                  .lemma = lemma_of(lemma, take_trimmed("pos")),
                  .senses = take_senses()};
    if (target.id.empty()) target.id = std::to_string(number);
    if (target.item.empty()) target.item = target.lemma.name();
    const std::string start = take_trimmed("start");
    const std::string end = take_trimmed("end");
    target.span = start.empty() && end.empty() ? take_marks() : span_at(start, end);
    const std::string satellites = take_trimmed("satellites");
    for (const std::string_view range : fields(satellites)) {
      const auto ends = split(range, "-");
      target.satellites.push_back(span_at(ends.front(), ends.back()));
    }
    document_.group = take_trimmed("group");
    document_.source = take_trimmed("docsrc");
    language = take_trimmed("corpus_lang");
    target.columns = std::move(record_.cells);
    for (auto& [name, cell] : target.columns) {
      const std::string with_point = replaced(cell, ',', '.');
      if (record_.decimal_comma && parse_number<double>(with_point)) cell = with_point;
    }
    document_.targets.push_back(std::move(target));
    return std::move(document_);
  }

 private:
  [[noreturn]] void fail(const std::string& fault) const {
    document_.place.fail("row {} {}", record_.row, fault);
  }

  std::vector<std::string> take_named(const std::string& name) {
    std::vector<std::string> found;
    for (auto& [own, cell] : record_.cells) {
      if (own == name) found.push_back(std::move(cell));
    }
    std::erase_if(record_.cells, [&](const auto& cell) { return cell.first == name; });
    return found;
  }

  std::vector<std::string> take(const std::string& role) {
    const std::string& name = columns_.name_of(role);
    std::vector<std::string> found = take_named(name);
    if (!found.empty() || name == role) return found;
    if (columns_.all_required)
      fail(fmt::format("has no column '{}'; correct the name given for {}", name, role));
    return take_named(role);
  }

  std::string take_one(const std::string& role) {
    std::vector<std::string> found = take(role);
    if (found.size() > 1)
      fail(fmt::format("has {} values for its {}; give one", found.size(), role));
    return found.empty() ? "" : std::move(found[0]);
  }

  std::string take_trimmed(const std::string& role) { return std::string(trim(take_one(role))); }

  std::vector<std::string> take_senses() {
    std::vector<std::string> senses;
    std::vector<std::string> cells = take("sense");
    for (int number = 2; !cells.empty();
         cells = take_named(fmt::format("{}_{}", columns_.name_of("sense"), number++))) {
      for (const std::string& cell : cells) {
        if (!is_placeholder(cell) && !contains(senses, trim(cell))) senses.emplace_back(trim(cell));
      }
    }
    return senses;
  }

  Lemma lemma_of(const std::string& word, const std::string& pos_text) const {
    const auto pos = parse_pos(pos_text);
    if (!pos)
      fail(fmt::format(
          "has the part of speech '{}'; write noun, verb, adjective, adverb or nothing", pos_text));
    Lemma item = Lemma::from_word(word);
    return pos_text.empty() || item.pos == *pos ? std::move(item) : Lemma{word, *pos};
  }

  Span span_at(std::string_view start, std::string_view end) const {
    // Spreadsheets also write whole numbers as 12.0 or 1.2E+01.
    const auto offset = [](std::string_view text) -> std::optional<size_t> {
      const double number = parse_number<double>(text).value_or(-1);
      if (number >= 0 && number <= UINT32_MAX && number == std::trunc(number))
        return static_cast<size_t>(number);
      return std::nullopt;
    };
    const std::string& text = document_.text;
    const auto first = offset(start);
    const auto last = offset(end);
    if (!first || !last || *first >= *last || *last > count_characters(text)) {
      fail(
          fmt::format("has the offsets '{}' and '{}' in a text of {}; give both, counted from 0, "
                      "with the end after the target's last character",
                      start, end, counted(count_characters(text), "character")));
    }
    return {static_cast<uint32_t>(prefix(text, *first).size()),
            static_cast<uint32_t>(prefix(text, *last).size())};
  }

  Span take_marks() {
    std::string& text = document_.text;
    for (const auto& [open, close] : kMarks) {
      const size_t begin = text.find(open);
      const size_t end = begin == std::string::npos ? begin : text.find(close, begin);
      if (end == std::string::npos) continue;
      if (text.find(open, end) != std::string::npos)
        fail("marks several words; mark one, and give the others rows of their own");
      text.erase(end, close.size()).erase(begin, open.size());
      const std::string_view word =
          trim(std::string_view(text).substr(begin, end - begin - open.size()));
      if (word.empty()) fail("marks nothing; put the marks around the target");
      const auto first = static_cast<uint32_t>(word.data() - text.data());
      return {first, first + static_cast<uint32_t>(word.size())};
    }
    return {};
  }

  Record& record_;
  const Columns& columns_;
  Document document_;
};

}  // namespace

Corpus corpus_of(std::vector<Record> records, const std::string& file, const Columns& columns) {
  if (records.empty()) Place{file}.fail("the table has no rows; add one for each example");
  Corpus corpus;
  corpus.documents.resize(records.size());
  Names languages(records.size());
  parallel_blocks(records.size(), 1024, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i)
      corpus.documents[i] = RowReader(records[i], file, columns).read(i + 1, languages[i]);
  });
  std::erase(languages, "");
  if (!languages.empty()) corpus.language = languages.back();
  return corpus;
}

}  // namespace sensemble
