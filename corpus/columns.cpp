#include "corpus/columns.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/strings.hpp"
#include "corpus/csv.hpp"

namespace sensemble {
namespace {

const Names& roles() {
  static const Names all{"text", "lemma", "sense", "id", "pos", "group", "start", "end"};
  return all;
}

}  // namespace

const OptionList& column_options() {
  static const auto options = [] {
    std::vector<Option<std::string>> all;
    for (const std::string& role : roles())
      all.emplace_back("columns." + role, role,
                       fmt::format("The name of a table's `{}` column.", role));
    return all;
  }();
  static const OptionList list = [] {
    OptionList all;
    for (const OptionSpec& option : options) all.push_back(&option);
    return all;
  }();
  return list;
}

Columns::Columns(const Options& options) {
  for (size_t i = 0; i < roles().size(); ++i) {
    const std::string name = column_name(to_text(options.value(*column_options()[i])));
    if (name != roles()[i]) renamed[roles()[i]] = name;
  }
}

void rename_columns(std::span<const std::string> assignments, Options& options) {
  for (const std::string_view assignment : assignments) {
    const size_t equals = assignment.find('=');
    const auto role = std::ranges::find(roles(), column_name(assignment.substr(0, equals)));
    if (equals == std::string_view::npos || role == roles().end())
      throw UsageError("--column {}: write it as ROLE=NAME, with one of the roles {}", assignment,
                       join(roles(), ", "));
    options.set(*column_options()[static_cast<size_t>(role - roles().begin())],
                assignment.substr(equals + 1));
  }
}

}  // namespace sensemble
