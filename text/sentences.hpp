#pragma once

#include <span>
#include <string_view>

#include "text/tokenizer.hpp"

namespace sensemble {

/// Starts a sentence after an empty line, and after a full stop, question or exclamation mark
/// (with its closing quotes and brackets) unless a lower-case letter follows in a text that has
/// capitals.
void mark_sentences(std::string_view text, std::span<RawToken> tokens);

}  // namespace sensemble
