#pragma once

#include <string>

#include "core/options.hpp"

namespace sensemble {

/// Every option with its value and help, in a form that `-c` reads back.
std::string options_as_yaml(const Options& options);

/// The content of docs/options.md.
std::string options_as_markdown(const Options& options);

}  // namespace sensemble
