#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sensemble {

struct CsvRow {
  size_t line = 0;
  size_t number = 0;  ///< As a spreadsheet counts rows.
  std::vector<std::string> cells;
  std::vector<size_t> indents;  ///< The blanks that were trimmed before each cell.
};

/// In lower case, with _ between words.
std::string column_name(std::string_view text);

struct CsvHeader {
  size_t line = 0;
  char separator = ',';
  std::vector<std::string> names;  ///< As column_name() spells them.

  /// The row's cell in the named column; empty if there is no such column.
  std::string cell(const CsvRow& row, std::string_view name, const std::string& file) const;
};

/// The first line that names all the wanted columns; a title may stand above it.
std::optional<CsvHeader> find_csv_header(std::string_view text,
                                         const std::vector<std::string>& wanted);

/// Reads RFC 4180 text, leaving out rows whose cells are all empty. Undoes csv_cell().
std::vector<CsvRow> parse_csv(std::string_view text, char separator, const std::string& file);

/// Quotes a cell where needed. Text that a spreadsheet would run as a formula gets a leading
/// apostrophe.
std::string csv_cell(std::string_view text);

}  // namespace sensemble
