#include "text/sentences.hpp"

#include <algorithm>

#include <unicode/uchar.h>

#include "core/encoding.hpp"

namespace sensemble {
namespace {

bool ends_sentence(UChar32 code) {
  if (code < 128) return code == '.' || code == '!' || code == '?';
  return u_hasBinaryProperty(code, UCHAR_S_TERM) != 0;
}

/// A straight quote closes only if it touches what it follows.
bool closes(UChar32 code, bool touches) {
  if (code == '"' || code == '\'') return touches;
  return (U_GET_GC_MASK(code) & (U_GC_PE_MASK | U_GC_PF_MASK)) != 0;
}

}  // namespace

void mark_sentences(std::string_view text, std::span<RawToken> tokens) {
  const bool uses_capitals = std::ranges::any_of(tokens, [&](const RawToken& token) {
    return u_isupper(first_code_point(token.span.in(text))) != 0;
  });
  bool after_stop = false;
  uint32_t previous_end = 0;
  for (RawToken& token : tokens) {
    const std::string_view gap = Span{previous_end, token.span.begin}.in(text);
    const UChar32 first = first_code_point(token.span.in(text));
    token.starts_sentence =
        previous_end == 0 || (gap.size() > 1 && std::ranges::count(gap, '\n') > 1);
    previous_end = token.span.end;
    if (ends_sentence(first)) {
      after_stop = true;
    } else if (after_stop && !closes(first, gap.empty())) {
      after_stop = false;
      if ((!uses_capitals || u_islower(first) == 0) && first != ',' && first != ';')
        token.starts_sentence = true;
    }
  }
}

}  // namespace sensemble
