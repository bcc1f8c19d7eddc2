#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/csv.hpp"
#include "corpus/writers.hpp"

namespace sensemble {
namespace {

using OrderedJson = nlohmann::ordered_json;

/// Leaves out the cells that would be empty.
std::vector<OrderedJson> rows_of(const Corpus& corpus) {
  std::vector<OrderedJson> rows;
  for (const Document& document : corpus.documents) {
    const auto offset = [&](uint32_t byte) {
      return count_characters(std::string_view(document.text).substr(0, byte));
    };
    for (const Target& target : document.targets) {
      OrderedJson row{{"id", target.id}, {"lemma", target.lemma.word}};
      const auto add = [&](const std::string& name, std::string_view value) {
        if (!value.empty()) row[name] = value;
      };
      const bool looks_like_item = Lemma::from_item(target.lemma.word).pos != Pos::kUnknown;
      if (target.lemma.pos != Pos::kUnknown || looks_like_item)
        add("pos", pos_name(target.lemma.pos));
      row["sense"] = target.senses.size() > 1
                         ? OrderedJson(target.senses)
                         : OrderedJson(target.senses.empty() ? "" : target.senses[0]);
      row["text"] = document.text;
      row["start"] = offset(target.span.begin);
      row["end"] = offset(target.span.end);
      std::string satellites;
      for (const Span span : target.satellites)
        satellites += fmt::format("{}-{} ", offset(span.begin), offset(span.end));
      add("satellites", trim(satellites));
      if (target.item != target.lemma.name()) add("item", target.item);
      add("group", document.group);
      add("docsrc", document.source);
      add("corpus_lang", corpus.language);
      for (const auto& [name, value] : target.columns) {
        if (!name.empty())
          row[name] = row.contains(name) ? row[name].get<std::string>() + ' ' + value : value;
      }
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

}  // namespace

std::string as_table(const Corpus& corpus, char separator) {
  std::vector<OrderedJson> rows = rows_of(corpus);
  std::vector<std::string> names;
  for (OrderedJson& row : rows) {
    const OrderedJson senses = row["sense"];
    for (size_t i = 0; senses.is_array() && i < senses.size(); ++i)
      row[i == 0 ? "sense" : fmt::format("sense_{}", i + 1)] = senses[i];
    for (const auto& cell : row.items()) {
      if (!contains(names, cell.key())) names.push_back(cell.key());
    }
  }
  std::string text;
  const auto add_line = [&](auto cell_of) {
    for (const std::string& name : names) {
      std::string cell = cell_of(name);
      if (separator == '\t') std::ranges::replace(cell, '\t', ' ');
      text += csv_cell(cell) + separator;
    }
    text.back() = '\n';
  };
  add_line([](const std::string& name) { return name; });
  for (const OrderedJson& row : rows) {
    add_line([&](const std::string& name) {
      const OrderedJson cell = row.value(name, OrderedJson(""));
      return cell.is_string() ? cell.get<std::string>() : cell.dump();
    });
  }
  return text;
}

std::string as_json_lines(const Corpus& corpus) {
  std::string text;
  for (const OrderedJson& row : rows_of(corpus)) text += row.dump() + '\n';
  return text;
}

}  // namespace sensemble
