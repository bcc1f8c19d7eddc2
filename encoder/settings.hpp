#pragma once

#include <string>

#include "core/error.hpp"

namespace sensemble {

struct EncoderSettings {
  std::string folder;  ///< Empty for no encoder.
  bool no_cache = false;
  Progress progress = [](size_t, size_t) {};
};

}  // namespace sensemble
