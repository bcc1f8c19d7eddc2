#pragma once

#include <string>

#include "text/context.hpp"

namespace sensemble {

/// The text that an encoder reads for one target.
struct Window {
  std::string text;
  Span target;

  /// As in print, which is what transformers learned from: see docs/encoder.md.
  Window tidied() const;
};

/// The target's sentence, and as much text around it as makes `characters`. All the targets of a
/// sentence get the same span, unless it is so long that it is read in overlapping parts.
Span window_span(const Context& context, size_t characters);

Window cut_window(const Context& context, Span span);

}  // namespace sensemble
