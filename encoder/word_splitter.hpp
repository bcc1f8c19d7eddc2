#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>
#include <unicode/uniset.h>

#include "core/hash_index.hpp"
#include "corpus/document.hpp"

namespace sensemble {

/// A word as the tokeniser spells it.
struct NormalWord {
  std::string text;
  std::vector<Span> origins;  ///< For each byte.

  /// Of the mark that some tokenisers put before a word.
  Span start() const { return {origins[0].begin, origins[0].begin}; }
  Span origin(size_t begin, size_t end) const {
    return {origins[begin].begin, origins[end - 1].end};
  }
};

/// Normalises text and cuts it into words. The tables were read off the model's own tokeniser, so
/// no rule here depends on the model or on a version of Unicode.
class WordSplitter {
 public:
  explicit WordSplitter(const nlohmann::json& tables);

  void each_word(std::string_view text, const std::function<void(const NormalWord&)>& take) const;

 private:
  /// The longest start of `text` that has a rewrite, else its first character, and what it becomes.
  std::pair<size_t, std::string_view> rewrite(std::string_view text) const;

  HashIndex<uint64_t> rewritten_;
  std::vector<std::string> rewrites_;
  size_t longest_ = 0;
  icu::UnicodeSet dropped_;
  icu::UnicodeSet spaces_;
  icu::UnicodeSet loners_;  ///< Each is a word of its own.
};

}  // namespace sensemble
