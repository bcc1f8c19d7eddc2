#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sensemble {

inline constexpr std::string_view kBlanks = " \t\r\n\f\v";

std::string_view trim(std::string_view text);

/// The parts between separators, empty ones included.
std::vector<std::string_view> split(std::string_view text, std::string_view separator);

/// The non-empty runs between any of the delimiters.
std::vector<std::string_view> fields(std::string_view text, std::string_view delimiters = kBlanks);

template <class Texts>
std::string join(const Texts& parts, std::string_view separator) {
  size_t size = 0;
  for (const auto& part : parts) size += part.size() + separator.size();
  std::string text;
  text.reserve(size);
  for (const auto& part : parts) text.append(part).append(separator);
  if (!parts.empty()) text.resize(size - separator.size());
  return text;
}

inline bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

/// The code points of UTF-8 text.
size_t count_characters(std::string_view text);

/// The first or last `count` of them; all of the text if it is shorter.
std::string_view prefix(std::string_view text, size_t count);
std::string_view suffix(std::string_view text, size_t count);

std::string ascii_lower(std::string_view text);
std::string replaced(std::string_view text, char from, char to);

/// "1 instance", "2 instances".
std::string counted(size_t count, std::string_view noun);

/// "a, b, c and 4 more", for messages.
std::string first_few(std::span<const std::string> names);

/// The number that the whole text spells, whatever the locale.
template <class Number, class... Base>
std::optional<Number> parse_number(std::string_view text, Base... base) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(std::to_address(text.begin()), end, value, base...);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return value;
}

/// Calls `visit(line, number)` for each line, without its line feed.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (size_t number = 1; !text.empty(); ++number) {
    const size_t end = std::min(text.find('\n'), text.size());
    visit(text.substr(0, end), number);
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

}  // namespace sensemble
