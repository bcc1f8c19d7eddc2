#include "text/spelling.hpp"

#include <algorithm>

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include "core/strings.hpp"

namespace sensemble {
namespace {

char shape_of(UChar32 code) {
  if (u_isupper(code) != 0) return 'X';
  if (u_isalpha(code) != 0) return 'x';
  if (u_isdigit(code) != 0) return '9';
  return code < 128 ? static_cast<char>(code) : '*';
}

}  // namespace

std::string fold(std::string_view text) {
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 128; })) return ascii_lower(text);
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString wide = icu::Normalizer2::getNFKCInstance(status)->normalize(
      icu::UnicodeString::fromUTF8(text), status);
  wide.toLower(icu::Locale::getRoot());
  wide.findAndReplace(u'‘', u'\'').findAndReplace(u'’', u'\'');
  wide.findAndReplace(u'“', u'"').findAndReplace(u'”', u'"');
  std::string folded;
  return wide.toUTF8String(folded);
}

bool is_lower_case(std::string_view text) {
  for (size_t at = 0; at < text.size();) {
    UChar32 code = 0;
    U8_NEXT(text, at, text.size(), code);
    if (u_isupper(code) != 0) return false;
  }
  return true;
}

std::string without_accents(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString wide = icu::Normalizer2::getNFDInstance(status)->normalize(
      icu::UnicodeString::fromUTF8(fold(text)), status);
  for (int32_t at = wide.length(); at-- > 0;) {
    if (ublock_getCode(wide[at]) == UBLOCK_COMBINING_DIACRITICAL_MARKS) wide.remove(at, 1);
  }
  std::string plain;
  return wide.toUTF8String(plain);
}

Spelling::Spelling(std::string_view text) : written(text), folded(fold(text)) {
  hash = hash_of(folded);
  for (size_t i = 0; i < kAffixes; ++i) {
    prefixes[i] = hash_of(prefix(folded, i + 1));
    suffixes[i] = hash_of(suffix(folded, i + 1));
  }
  std::string runs;
  for (size_t at = 0; at < text.size();) {
    UChar32 code = 0;
    U8_NEXT(text, at, text.size(), code);
    const char mark = shape_of(code);
    has_letter = has_letter || mark == 'X' || mark == 'x';
    if (!runs.ends_with(mark)) runs += mark;
  }
  capitalised = runs.starts_with('X');
  shape = hash_of(runs);
}

}  // namespace sensemble
