#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/hash.hpp"
#include "core/strings.hpp"

namespace sensemble {

/// Lower case, NFKC and straight quotes: the form under which words are compared.
std::string fold(std::string_view text);

/// Whether the text has no capital letter.
bool is_lower_case(std::string_view text);

/// Folded, and without accents.
std::string without_accents(std::string_view text);

/// What can be told about a word from its characters alone.
struct Spelling {
  static constexpr size_t kAffixes = 5;

  explicit Spelling(std::string_view text);

  Hash hash;   ///< Of `folded`.
  Hash shape;  ///< Runs of upper case, lower case and digits: "McCoy's" is "XxXx'x".
  bool has_letter = false;
  bool capitalised = false;
  std::array<Hash, kAffixes> prefixes{};  ///< Of 1, 2, … characters.
  std::array<Hash, kAffixes> suffixes{};
  std::string written;
  std::string folded;
};

}  // namespace sensemble
