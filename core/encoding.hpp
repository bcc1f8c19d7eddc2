#pragma once

#include <string>
#include <string_view>

namespace sensemble {

/// Turns a file's bytes into UTF-8 with line feeds for line ends. A byte order mark overrides
/// `encoding`; an empty `encoding` means UTF-8. `file` is for messages.
std::string decode(std::string_view bytes, const std::string& encoding, const std::string& file);

/// The reverse of decode().
std::string encode(std::string_view text, const std::string& encoding);

bool is_utf8(std::string_view bytes);

}  // namespace sensemble
