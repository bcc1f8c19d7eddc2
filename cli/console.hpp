#pragma once

#include <string>
#include <string_view>

namespace sensemble::cli {

/// Silences notes and progress. Warnings are always shown.
void set_quiet(bool quiet);

void note(const std::string& message);
void warn(const std::string& message);
/// Shown only on a terminal.
void progress(size_t done, size_t total);

/// Writes a result to a file, or to standard output if `path` is empty or "-".
void emit(std::string_view text, const std::string& path = {});

}  // namespace sensemble::cli
