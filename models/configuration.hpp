#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/options.hpp"

namespace sensemble {

extern const Option<Names> kComparedLearners;
extern const Option<Names> kComparedCombiners;

/// Every option, gathered from where each is declared.
const OptionList& all_options();

/// Throws an Error that names the nearest option if there is none of this name.
const OptionSpec& find_option(std::string_view name);

struct Preset {
  std::string_view name;
  std::string_view yaml;
};
const std::vector<Preset>& presets();

/// Sets options from nested or dotted keys. `file` is for messages.
void apply_yaml(const std::string& yaml, const std::string& file, Options& options);

/// The defaults, overridden by a preset, then by a YAML file, then by `name=value` assignments.
/// The preset and the file may be empty.
Options configure(const std::string& preset, const std::string& file,
                  std::span<const std::string> assignments);

}  // namespace sensemble
