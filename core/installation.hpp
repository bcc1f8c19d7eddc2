#pragma once

#include <string>
#include <string_view>

namespace sensemble {

std::string_view version();

/// The program, shared library or Python module that holds this code.
std::string this_binary();

/// The folder that has its `share/sensemble`.
std::string installation_prefix();

/// The path of a file that is installed with it, in a `share/sensemble` beside or above it.
std::string resource_path(std::string_view name);

}  // namespace sensemble
