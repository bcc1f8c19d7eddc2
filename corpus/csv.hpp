#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sensemble {

struct CsvRow {
  size_t line = 0;
  std::vector<std::string> cells;
};

/// Reads RFC 4180 text, leaving out rows whose cells are all empty. Undoes csv_cell().
std::vector<CsvRow> parse_csv(std::string_view text, char separator, const std::string& file);

/// Quotes a cell where needed. Text that a spreadsheet would run as a formula gets a leading
/// apostrophe.
std::string csv_cell(std::string_view text);

}  // namespace sensemble
