#pragma once

#include <string>
#include <string_view>

#include "core/error.hpp"

namespace sensemble::cli {

/// Silences notes and progress. Warnings are always shown.
void set_quiet(bool quiet);

void note(const std::string& message);
void warn(const std::string& message);
/// Shows the share done and the time left, only on a terminal. Its clock starts again at 0 done.
Progress progress_meter(std::string job);

/// Writes a result to a file, or to standard output if `path` is empty or "-".
void emit(std::string_view text, const std::string& path = {});

}  // namespace sensemble::cli
