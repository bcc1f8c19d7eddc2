#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "corpus/document.hpp"

namespace sensemble {

struct RawToken {
  Span span;
  bool starts_sentence = false;
};

/// Splits UTF-8 text into tokens and sentences. Each of the `fixed` spans, which are in order and
/// apart, becomes exactly one token. Scripts without spaces are split by ICU's dictionaries.
std::vector<RawToken> tokenize(std::string_view text, std::span<const Span> fixed = {});

}  // namespace sensemble
