#pragma once

#include <map>
#include <span>
#include <string>

#include "core/options.hpp"

namespace sensemble {

/// One for each role that a table's column can have: columns.text, columns.sense and so on.
const OptionList& column_options();

/// Which of a table's columns has which role.
struct Columns {
  std::map<std::string, std::string> renamed;  ///< By role, where the name differs from it.
  bool all_required = true;                    ///< Whether a table must have the renamed columns.

  Columns() = default;
  explicit Columns(const Options& options);

  const std::string& name_of(const std::string& role) const {
    const auto found = renamed.find(role);
    return found == renamed.end() ? role : found->second;
  }
};

/// Sets options from `role=NAME` assignments.
void rename_columns(std::span<const std::string> assignments, Options& options);

}  // namespace sensemble
