#include "corpus/language.hpp"

#include <unicode/locid.h>
#include <unicode/unistr.h>

#include "core/strings.hpp"

namespace sensemble {

std::string language_code(std::string_view name) {
  name = trim(name);
  std::string given = ascii_lower(name.substr(0, name.find_first_of("-_")));
  if (given == "sp") return "es";  // Senseval's own spelling
  if (given.size() <= 2) return given;
  if (given.size() == 3) return icu::Locale(given.c_str()).getLanguage();
  for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
    icu::UnicodeString in_english;
    icu::Locale(*code).getDisplayLanguage(icu::Locale::getEnglish(), in_english);
    if (in_english.caseCompare(icu::UnicodeString::fromUTF8(given), 0) == 0) return *code;
  }
  return given;
}

}  // namespace sensemble
