#include "corpus/csv.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {
namespace {

/// Apostrophes are looked through, so that guarding a cell can be undone.
bool needs_guard(std::string_view text) {
  const size_t first = text.find_first_not_of('\'');
  return first != std::string_view::npos && contains(std::string_view("=+-@\t\r"), text[first]);
}

/// Consumes a quoted cell from the start of `text`.
std::string take_quoted(std::string_view& text, Place& place) {
  std::string cell;
  while (true) {
    const size_t close = text.find('"', 1);
    if (close == std::string_view::npos)
      place.fail("a quoted cell is never closed; add its last \"");
    cell += text.substr(1, close - 1);
    text.remove_prefix(close + 1);
    if (!text.starts_with('"')) break;
    cell += '"';
  }
  place.line += static_cast<size_t>(std::ranges::count(cell, '\n'));
  return cell;
}

}  // namespace

std::string CsvHeader::cell(const CsvRow& row, std::string_view name,
                            const std::string& file) const {
  const auto column = static_cast<size_t>(std::ranges::find(names, name) - names.begin());
  if (column == names.size()) return {};
  if (column < row.cells.size()) return row.cells[column];
  Place{file, row.line}.fail("this row ends before its {}; complete or remove it", name);
}

std::optional<CsvHeader> find_csv_header(std::string_view text,
                                         const std::vector<std::string>& wanted) {
  std::optional<CsvHeader> header;
  for_each_line(text.substr(0, 2000), [&](std::string_view line, size_t number) {
    for (const char separator : {',', ';', '\t', '|'}) {
      std::vector<std::string> names;
      for (const std::string_view cell : split(line, {&separator, 1})) {
        const auto words = fields(cell, "\" ");
        names.push_back(words.size() == 1 ? ascii_lower(words[0]) : "");
      }
      const auto is_named = [&](const std::string& name) { return contains(names, name); };
      if (!header && std::ranges::all_of(wanted, is_named)) header = {number, separator, names};
    }
  });
  return header;
}

std::vector<CsvRow> parse_csv(std::string_view text, char separator, const std::string& file) {
  const std::string cell_ends{separator, '\n'};
  std::vector<CsvRow> rows;
  for (Place place{file}; !text.empty(); ++place.line) {
    CsvRow row{place.line, {}};
    for (bool more = true; more;) {
      while (text.starts_with(' ')) text.remove_prefix(1);
      std::string cell = text.starts_with('"') ? take_quoted(text, place) : "";
      const size_t end = std::min(text.find_first_of(cell_ends), text.size());
      cell += trim(text.substr(0, end));
      if (cell.starts_with('\'') && needs_guard(cell)) cell.erase(0, 1);
      row.cells.push_back(std::move(cell));
      more = end < text.size() && text[end] == separator;
      text.remove_prefix(std::min(end + 1, text.size()));
    }
    if (!std::ranges::all_of(row.cells, &std::string::empty)) rows.push_back(std::move(row));
  }
  return rows;
}

std::string csv_cell(std::string_view text) {
  std::string cell = needs_guard(text) ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  const bool plain = cell.find_first_of(",;\"\t\r\n") == std::string::npos && trim(cell) == cell;
  return plain ? cell : '"' + cell + '"';
}

}  // namespace sensemble
