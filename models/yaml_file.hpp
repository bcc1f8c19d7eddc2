#pragma once

#include <functional>
#include <string>
#include <vector>

#include <yaml-cpp/yaml.h>

#include "core/error.hpp"
#include "core/options.hpp"

namespace sensemble {

/// Parsed YAML that knows its file's name, for messages.
class YamlFile {
 public:
  using Visit = std::function<void(const std::string& name, const YAML::Node& value)>;

  YamlFile(const std::string& text, std::string file);
  static YamlFile read(const std::string& path);

  const std::vector<YAML::Node>& documents() const { return documents_; }
  Place place(const YAML::Node& node) const;

  /// Visits a map's entries, and refuses a repeated name. A plain Error from `visit` gets the
  /// entry's line.
  void each_entry(const YAML::Node& map, const Visit& visit) const;
  /// The same, entering sections of options and joining their names with dots.
  void each_option(const YAML::Node& map, const Visit& visit) const;

  void set_options(const YAML::Node& map, Options& options) const;

 private:
  void each_option(const YAML::Node& map, const std::string& prefix, const Visit& visit) const;

  std::string file_;
  std::vector<YAML::Node> documents_;
};

/// A scalar or a list of scalars, as the text that the option parses.
std::string option_text(const OptionSpec& option, const YAML::Node& value);

}  // namespace sensemble
