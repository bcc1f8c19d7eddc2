#include "corpus/csv.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {
namespace {

constexpr size_t kHeaderWithinBytes = 1 << 14;
constexpr size_t kHeaderWithinLines = 30;

/// Apostrophes are looked through, so that guarding a cell can be undone.
bool needs_guard(std::string_view text) {
  const size_t first = text.find_first_not_of('\'');
  return first != std::string_view::npos && std::string_view("=+-@\t\r").contains(text[first]);
}

class CsvReader {
 public:
  CsvReader(std::string_view text, char separator, const std::string& file)
      : text_(text), separator_(separator), place_{file} {}

  std::vector<CsvRow> read() {
    std::vector<CsvRow> rows;
    for (size_t number = 1; !text_.empty(); ++number, ++place_.line) {
      CsvRow row{place_.line, number};
      for (char end = separator_; end == separator_;) {
        take_cell(row);
        end = text_.empty() ? '\n' : text_[0];
        text_.remove_prefix(std::min<size_t>(text_.size(), text_.starts_with("\r\n") ? 2 : 1));
      }
      if (!std::ranges::all_of(row.cells,
                               [](const std::string& cell) { return trim(cell).empty(); }))
        rows.push_back(std::move(row));
    }
    return rows;
  }

 private:
  bool ends_cell(char c) const { return c == separator_ || c == '\n' || c == '\r'; }

  void take_cell(CsvRow& row) {
    std::optional<std::string> cell = take_quoted();
    row.indents.push_back(0);
    if (!cell) {
      const std::string_view bare(
          text_.begin(), std::ranges::find_if(text_, [&](char c) { return ends_cell(c); }));
      text_.remove_prefix(bare.size());
      cell = trim(bare);
      row.indents.back() = static_cast<size_t>(trim(bare).begin() - bare.begin());
    }
    if (cell->starts_with('\'') && needs_guard(*cell)) cell->erase(0, 1);
    row.cells.push_back(std::move(*cell));
  }

  /// Quotes that do not enclose a whole cell are its text, as in plain TSV.
  std::optional<std::string> take_quoted() {
    const auto skip_spaces = [](std::string_view text) {
      return text.substr(std::min(text.find_first_not_of(' '), text.size()));
    };
    std::string_view rest = skip_spaces(text_);
    if (!rest.starts_with('"')) return std::nullopt;
    std::string cell;
    while (true) {
      const size_t close = rest.find('"', 1);
      if (close == std::string_view::npos) {
        if (separator_ == '\t') return std::nullopt;
        place_.fail("a quoted cell is never closed; add its last \"");
      }
      cell += rest.substr(1, close - 1);
      rest.remove_prefix(close + 1);
      if (!rest.starts_with('"')) break;
      cell += '"';
    }
    rest = skip_spaces(rest);
    std::string lines = cell;
    unify_line_ends(lines);
    const auto line_ends = static_cast<size_t>(std::ranges::count(lines, '\n'));
    const bool swallows_rows = separator_ == '\t' && line_ends > 0 && contains(cell, '\t');
    if ((!rest.empty() && !ends_cell(rest[0])) || swallows_rows) return std::nullopt;
    place_.line += line_ends;
    text_ = rest;
    return cell;
  }

  std::string_view text_;
  char separator_;
  Place place_;
};

}  // namespace

std::string column_name(std::string_view text) {
  std::string name;
  for (const std::string_view word : fields(text, "\" \t_"))
    name += (name.empty() ? "" : "_") + ascii_lower(word);
  return name;
}

std::string CsvHeader::cell(const CsvRow& row, std::string_view name,
                            const std::string& file) const {
  const auto column = static_cast<size_t>(std::ranges::find(names, name) - names.begin());
  if (column == names.size()) return {};
  if (column < row.cells.size()) return row.cells[column];
  Place{file, row.line}.fail("this row ends before its {}; complete or remove it", name);
}

std::optional<CsvHeader> find_csv_header(std::string_view text,
                                         const std::vector<std::string>& wanted) {
  std::string start(text.substr(0, kHeaderWithinBytes));
  unify_line_ends(start);
  std::optional<CsvHeader> header;
  for_each_line(start, [&](std::string_view line, size_t number) {
    for (const char separator : {',', ';', '\t', '|'}) {
      if (header || number > kHeaderWithinLines) return;
      std::vector<std::string> names;
      bool in_quotes = false;
      for (const std::string_view cell : split(line, {&separator, 1})) {
        if (in_quotes) {
          names.back() += column_name(separator + std::string(cell));
        } else {
          names.push_back(column_name(cell));
        }
        in_quotes = in_quotes != (std::ranges::count(cell, '"') % 2 == 1);
      }
      const auto is_named = [&](const std::string& name) { return contains(names, name); };
      if (std::ranges::all_of(wanted, is_named)) header = {number, separator, names};
    }
  });
  return header;
}

std::vector<CsvRow> parse_csv(std::string_view text, char separator, const std::string& file) {
  return CsvReader(text, separator, file).read();
}

std::string csv_cell(std::string_view text) {
  std::string cell = needs_guard(text) ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  const bool plain = cell.find_first_of(",;\"\t\r\n") == std::string::npos && trim(cell) == cell;
  return plain ? cell : '"' + cell + '"';
}

}  // namespace sensemble
