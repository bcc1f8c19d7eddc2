#include "corpus/records.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/csv.hpp"

namespace sensemble {
namespace {

using Json = nlohmann::ordered_json;

/// A model's own names for columns need not be those of the table that it is asked about.
std::optional<CsvHeader> find_header(std::string_view text, const Columns& columns) {
  const auto header = find_csv_header(text, {columns.name_of("text"), columns.name_of("lemma")});
  return header ? header : find_csv_header(text, {"text", "lemma"});
}

bool is_json(std::string_view text) {
  text = trim(text);
  return text.starts_with('{') || (text.starts_with('[') && trim(text.substr(1)).starts_with('{'));
}

std::string cell_text(Json& value) {
  if (value.is_string()) return std::move(value.get_ref<std::string&>());
  // Data frames turn a column of whole numbers with gaps into floats.
  const double number = value.is_number_float() ? value.get<double>() : 0.5;
  if (number == std::trunc(number) && std::abs(number) < 1e15) return fmt::format("{:.0f}", number);
  return value.is_primitive() && !value.is_null() ? value.dump() : "";
}

Record record_of(Json row, const Place& place, size_t number) {
  if (!row.is_object())
    place.fail(
        R"(this is not a JSON object; write one a line, as in {{"text": "…", "lemma": "…"}})");
  Record record{place.line, number};
  for (auto entry = row.begin(); entry != row.end(); ++entry) {
    const std::string name = column_name(entry.key());
    if (!entry->is_array() || entry->empty()) record.cells.emplace_back(name, cell_text(*entry));
    if (!entry->is_array()) continue;
    for (Json& item : *entry) record.cells.emplace_back(name, cell_text(item));
  }
  return record;
}

std::vector<Record> parse_json(std::string_view text, const std::string& file) {
  std::vector<Record> records;
  if (trim(text).starts_with('[')) {
    Json rows = Json::parse(text, nullptr, false);
    if (!rows.is_array())
      Place{file}.fail("this JSON list is malformed; write one object a line instead");
    for (Json& row : rows) records.push_back(record_of(std::move(row), {file}, records.size() + 1));
    return records;
  }
  std::vector<std::pair<size_t, std::string_view>> lines;
  size_t number = 0;
  for (const std::string_view line : split(text, contains(text, '\n') ? "\n" : "\r")) {
    ++number;
    if (!trim(line).empty()) lines.emplace_back(number, line);
  }
  records.resize(lines.size());
  parallel_blocks(lines.size(), 256, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i)
      records[i] = record_of(Json::parse(lines[i].second, nullptr, false), {file, lines[i].first},
                             lines[i].first);
  });
  return records;
}

std::vector<Record> parse_separated(std::string_view text, const CsvHeader& header,
                                    const std::string& file, const Columns& columns) {
  const std::vector<std::string>& names = header.names;
  const bool has_offsets = contains(names, columns.name_of("start")) || contains(names, "start");
  std::vector<Record> records;
  for (CsvRow& row : parse_csv(text, header.separator, file)) {
    const bool repeats_header =
        std::ranges::equal(row.cells, names, [](const std::string& cell, const std::string& name) {
          return cell.size() < 100 && column_name(cell) == name;
        });
    if (row.line <= header.line || repeats_header) continue;
    Record& record = records.emplace_back(
        Record{.line = row.line, .row = row.number, .decimal_comma = header.separator != ','});
    for (size_t i = 0; i < std::max(names.size(), row.cells.size()); ++i) {
      std::string cell = i < row.cells.size() ? std::move(row.cells[i]) : "";
      if (i < names.size()) {
        // Offsets count the blanks that the text starts with.
        if (has_offsets && (names[i] == columns.name_of("text") || names[i] == "text"))
          cell.insert(0, cell.empty() ? 0 : row.indents[i], ' ');
        record.cells.emplace_back(names[i], std::move(cell));
      } else if (!cell.empty()) {
        Place{file, row.line}.fail(
            "row {} has more cells than the header's {}; put quotes around text that holds the "
            "separator",
            row.number, names.size());
      }
    }
  }
  return records;
}

}  // namespace

bool looks_like_table(std::string_view text, const Columns& columns) {
  if (!is_json(text)) return find_header(text, columns).has_value();
  const std::string start = column_name(text);
  return start.find(columns.name_of("text") + "_:") != std::string::npos;
}

std::optional<std::vector<Record>> parse_records(std::string_view text, const std::string& file,
                                                 const Columns& columns) {
  if (is_json(text)) return parse_json(text, file);
  const auto header = find_header(text, columns);
  if (!header) return std::nullopt;
  return parse_separated(text, *header, file, columns);
}

}  // namespace sensemble
