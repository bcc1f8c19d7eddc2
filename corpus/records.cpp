#include "corpus/records.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "core/error.hpp"
#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/csv.hpp"
#include "corpus/document.hpp"

namespace sensemble {
namespace {

using Json = nlohmann::json;

/// A model's own names for columns need not be those of the table that it is asked about.
std::optional<CsvHeader> find_header(std::string_view text, const Columns& columns) {
  const auto header = find_csv_header(text, {columns.name_of("text"), columns.name_of("lemma")});
  return header ? header : find_csv_header(text, {"text", "lemma"});
}

bool is_json(std::string_view text) {
  text = trim(text);
  return text.starts_with('{') || (text.starts_with('[') && trim(text.substr(1)).starts_with('{'));
}

/// Takes nlohmann's SAX events. A list gives a cell for each item, and what lies deeper an empty
/// one.
class JsonRows {
 public:
  /// `row_depth` is 1 for one object, and 2 for a list of them.
  static std::vector<Record> parse(std::string_view text, const Place& place, int row_depth) {
    JsonRows rows(place, row_depth);
    if (Json::sax_parse(text, &rows)) return std::move(rows.records_);
    if (row_depth > 1) place.fail("this JSON list is malformed; write one object a line instead");
    place.fail(
        R"(this is not a JSON object; write one a line, as in {{"text": "…", "lemma": "…"}})");
  }

  bool null() { return add(""); }
  bool boolean(bool value) { return add(to_text(value)); }
  bool number_integer(int64_t value) { return add(std::to_string(value)); }
  bool number_unsigned(uint64_t value) { return add(std::to_string(value)); }
  /// Data frames turn a column of whole numbers with gaps into floats, which lose their ".0" here.
  bool number_float(double value, const std::string& /*text*/) { return add(to_text(value)); }
  bool string(std::string& value) { return add(std::move(value)); }
  bool key(const std::string& name) {
    if (depth_ == 0) name_ = column_name(name);
    return true;
  }
  bool start_object(size_t /*size*/) {
    if (depth_ == -1) records_.push_back({place_.line, records_.size() + 1});
    return (depth_ == -1 || add("")) && descend();
  }
  bool start_array(size_t /*size*/) {
    if (depth_ == 0) cells_before_list_ = records_.back().cells.size();
    in_list_ = in_list_ || depth_ == 0;
    return depth_ != -1 && (depth_ <= 0 || add("")) && descend();
  }
  bool end_object() {
    --depth_;
    return true;
  }
  bool end_array() {
    if (--depth_ != 0) return true;
    in_list_ = false;
    return records_.back().cells.size() > cells_before_list_ || add("");
  }
  static bool binary(Json::binary_t& /*not in JSON*/) { return false; }
  static bool parse_error(size_t /*at*/, const std::string& /*token*/,
                          const Json::exception& /*error*/) {
    return false;
  }

 private:
  JsonRows(const Place& place, int row_depth) : place_(place), depth_(-row_depth) {}

  bool descend() {
    if (++depth_ > kMaxNesting) place_.fail("values nest over {} deep; flatten them", kMaxNesting);
    return true;
  }
  bool add(std::string cell) {
    if (depth_ == (in_list_ ? 1 : 0)) records_.back().cells.emplace_back(name_, std::move(cell));
    return depth_ >= 0;
  }

  const Place& place_;
  int depth_;  ///< 0 among a row's own values.
  bool in_list_ = false;
  size_t cells_before_list_ = 0;
  std::string name_;
  std::vector<Record> records_;
};

std::vector<Record> parse_json(std::string_view text, const std::string& file) {
  if (trim(text).starts_with('[')) return JsonRows::parse(text, {file}, 2);
  std::vector<std::pair<size_t, std::string_view>> lines;
  size_t number = 0;
  for (const std::string_view line : split(text, text.contains('\n') ? "\n" : "\r")) {
    ++number;
    if (!trim(line).empty()) lines.emplace_back(number, line);
  }
  std::vector<Record> records(lines.size());
  parallel_blocks(lines.size(), 256, [&](size_t begin, size_t end) {
    Place place{file};
    for (size_t i = begin; i < end; ++i) {
      place.line = lines[i].first;
      records[i] = std::move(JsonRows::parse(lines[i].second, place, 1)[0]);
      records[i].row = place.line;
    }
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
  return start.contains(columns.name_of("text") + "_:");
}

std::optional<std::vector<Record>> parse_records(std::string_view text, const std::string& file,
                                                 const Columns& columns) {
  if (is_json(text)) return parse_json(text, file);
  const auto header = find_header(text, columns);
  if (!header) return std::nullopt;
  return parse_separated(text, *header, file, columns);
}

}  // namespace sensemble
