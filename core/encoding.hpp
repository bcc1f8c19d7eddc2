#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace sensemble {

class InputFile;

/// Turns a file's bytes into UTF-8 with line feeds for line ends. A byte order mark overrides
/// `encoding`; an empty `encoding` means UTF-8. `file` and `first_line` are for messages.
std::string decode(std::string_view bytes, const std::string& encoding, const std::string& file,
                   size_t first_line = 1);

/// The same with the line ends as they are, for text that offsets point into.
std::string decode_verbatim(std::string_view bytes, const std::string& encoding,
                            const std::string& file, size_t first_line = 1);
/// A whole file, through decode().
std::string read_text(const std::string& path, const std::string& encoding);
void unify_line_ends(std::string& text);

/// Streams are cut at the byte of a line feed, which UTF-16 does not allow.
void refuse_utf16_stream(std::string_view start, const std::string& file);

/// Passes a text file of any size to `take`, decoded, in pieces, each with the line that it starts
/// on.
void read_text_in_pieces(InputFile& file, const std::string& encoding,
                         const std::function<void(std::string_view, size_t)>& take);

/// The reverse of decode().
std::string encode(std::string_view text, const std::string& encoding);

std::string first_upper(std::string_view text);
bool is_utf8(std::string_view bytes);

/// Of UTF-8 text; 0 if it is empty.
int32_t first_code_point(std::string_view text);

}  // namespace sensemble
