#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/options.hpp"

namespace sensemble {

/// Words or phrases between line ends, commas, semicolons or tabs. A line that starts with ";" or
/// "#" is a comment.
Names read_word_list(const std::string& path, const std::string& encoding);

struct WordPair {
  std::string word;
  std::string hypernym;
  std::optional<bool> holds;
};

/// A table of word, hypernym and optionally a label, true or false. It needs no header, but with
/// one (`word` or `word1`, `hypernym` or `word2`, `label`) the columns may be in any order.
std::vector<WordPair> read_word_pairs(const std::string& path, const std::string& encoding);

}  // namespace sensemble
