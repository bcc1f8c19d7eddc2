#pragma once

// The arguments that several commands share.

#include <string>
#include <vector>

#include "cli/commands.hpp"
#include "models/sources.hpp"

namespace sensemble::cli {

Arguments operator+(Arguments first, const Arguments& second);

Argument encoding_argument(std::string& encoding);
Argument json_argument(bool& json);
Argument with_text_argument(bool& with_text);

struct OptionInputs {
  std::string preset;
  std::string config;
  std::vector<std::string> assignments;
  std::string seed;

  Arguments arguments();
  Options read() const;
};

struct TrainingInputs {
  Sources sources;
  OptionInputs options;

  Arguments arguments();
  /// All the files that these name.
  Names files() const;
  /// Reads everything, and says which pipeline it chose.
  std::unique_ptr<Material> read() const;
};

}  // namespace sensemble::cli
