#include "core/strings.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sensemble {

std::string_view trim(std::string_view text) {
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(kBlanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + separator.size());
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> fields(std::string_view text, std::string_view delimiters) {
  std::vector<std::string_view> parts;
  for (size_t at = 0; (at = text.find_first_not_of(delimiters, at)) != std::string_view::npos;) {
    parts.push_back(text.substr(at, text.find_first_of(delimiters, at) - at));
    at += parts.back().size();
  }
  return parts;
}

size_t count_characters(std::string_view text) {
  return text.size() - static_cast<size_t>(std::ranges::count_if(text, continues_character));
}

std::string_view prefix(std::string_view text, size_t count) {
  // Each round takes as many bytes as characters are missing, so ASCII needs one.
  size_t end = 0;
  while (count > 0 && end < text.size()) {
    const std::string_view next = text.substr(end, count);
    count -= count_characters(next);
    end += next.size();
  }
  while (end > 0 && end < text.size() && continues_character(text[end])) ++end;
  return text.substr(0, end);
}

std::string_view suffix(std::string_view text, size_t count) {
  size_t begin = text.size();
  for (; count > 0 && begin > 0; --count) {
    for (--begin; begin > 0 && continues_character(text[begin]);) --begin;
  }
  return text.substr(begin);
}

std::string ascii_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return lower;
}

std::string replaced(std::string_view text, char from, char to) {
  std::string copy(text);
  std::ranges::replace(copy, from, to);
  return copy;
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string first_few(std::span<const std::string> names) {
  const size_t shown = std::min<size_t>(names.size(), 3);
  const std::string list = join(names.first(shown), ", ");
  return shown == names.size() ? list : fmt::format("{} and {} more", list, names.size() - shown);
}

}  // namespace sensemble
