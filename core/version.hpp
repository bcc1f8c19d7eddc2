#pragma once

#include <string_view>

namespace sensemble {

std::string_view version();

}  // namespace sensemble
