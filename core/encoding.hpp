#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace sensemble {

/// Turns a file's bytes into UTF-8 with line feeds for line ends. A byte order mark overrides
/// `encoding`; an empty `encoding` means UTF-8. `file` and `first_line` are for messages.
std::string decode(std::string_view bytes, const std::string& encoding, const std::string& file,
                   size_t first_line = 1);

/// Passes a text file of any size to `take`, decoded, in pieces, each with the line that it starts
/// on.
void read_text_in_pieces(const std::string& path, const std::string& encoding,
                         const std::function<void(std::string_view, size_t)>& take);

/// The reverse of decode().
std::string encode(std::string_view text, const std::string& encoding);

bool is_utf8(std::string_view bytes);

}  // namespace sensemble
