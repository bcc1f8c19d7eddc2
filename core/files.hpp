#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace sensemble {

/// A whole file, unpacked if it is gzipped. "-" is standard input.
std::string read_file(const std::string& path);

/// How messages name the file at `path`.
std::string display_name(const std::string& path);

/// Replaces the file in one step: after any failure it is as it was.
void write_file(const std::string& path, std::span<const std::string_view> parts);
void write_file(const std::string& path, std::string_view content);

/// Throws unless `output` can be written and is none of the inputs, so that no work is wasted.
void check_output(const std::string& output, std::span<const std::string> inputs);

/// The path of a file that is installed with the program.
std::string resource_path(std::string_view name);

}  // namespace sensemble
