#pragma once

// CSV, TSV and JSON Lines, as rows of named cells.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/columns.hpp"

namespace sensemble {

struct Record {
  size_t line = 0;
  size_t row = 0;
  /// Names are as column_name() spells them. A JSON list gives a cell for each item.
  std::vector<std::pair<std::string, std::string>> cells;
  bool decimal_comma = false;
};

/// Whether the text starts like a table of instances.
bool looks_like_table(std::string_view text, const Columns& columns);

/// Nothing if the text is neither JSON nor has a header that names the text and the lemma.
std::optional<std::vector<Record>> parse_records(std::string_view text, const std::string& file,
                                                 const Columns& columns);

}  // namespace sensemble
