#include "corpus/entities.hpp"

#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

#include "core/strings.hpp"

namespace sensemble {
namespace {

constexpr size_t kMaxNameBytes = 32;
/// Also stops entities that are defined by others from growing without bound.
constexpr size_t kMaxDeclaredBytes = 256;

// clang-format off
const std::map<std::string_view, std::string_view> kSymbols{
    {"amp", "&"}, {"lt", "<"}, {"gt", ">"}, {"quot", "\""}, {"apos", "'"}, {"nbsp", " "},
    {"bquo", "“"}, {"equo", "”"}, {"ldquo", "“"}, {"rdquo", "”"}, {"lsquo", "‘"}, {"rsquo", "’"},
    {"laquo", "«"}, {"raquo", "»"}, {"mdash", "—"}, {"ndash", "–"}, {"rehy", "-"}, {"hellip", "…"},
    {"bull", "•"}, {"middot", "·"}, {"iexcl", "¡"}, {"iquest", "¿"}, {"sect", "§"}, {"para", "¶"},
    {"lsqb", "["}, {"rsqb", "]"}, {"lcub", "{"}, {"rcub", "}"}, {"bsol", "\\"}, {"ast", "*"},
    {"commat", "@"}, {"percnt", "%"}, {"num", "#"}, {"plus", "+"}, {"equals", "="}, {"times", "×"},
    {"divide", "÷"}, {"plusmn", "±"}, {"deg", "°"}, {"micro", "µ"}, {"ohm", "Ω"}, {"ft", "′"},
    {"ins", "″"}, {"frac12", "½"}, {"frac14", "¼"}, {"frac34", "¾"}, {"sup2", "²"}, {"sup3", "³"},
    {"dollar", "$"}, {"pound", "£"}, {"yen", "¥"}, {"euro", "€"}, {"cent", "¢"}, {"copy", "©"},
    {"reg", "®"}, {"trade", "™"}, {"flat", "♭"}, {"sharp", "♯"}, {"szlig", "ß"}, {"aelig", "æ"},
    {"AElig", "Æ"}, {"oelig", "œ"}, {"OElig", "Œ"}, {"oslash", "ø"}, {"Oslash", "Ø"}, {"eth", "ð"},
    {"ETH", "Ð"}, {"thorn", "þ"}, {"THORN", "Þ"}, {"ordf", "ª"}, {"ordm", "º"}, {"agr", "α"},
    {"bgr", "β"}, {"ggr", "γ"}, {"dgr", "δ"}, {"mgr", "μ"}, {"pgr", "π"}, {"phgr", "φ"}};

/// "eacute" is e with a combining acute, and so on for any letter.
const std::map<std::string_view, char16_t> kAccents{
    {"grave", 0x300}, {"acute", 0x301}, {"circ", 0x302}, {"tilde", 0x303}, {"macr", 0x304},
    {"breve", 0x306}, {"dot", 0x307}, {"uml", 0x308}, {"ring", 0x30A}, {"dblac", 0x30B},
    {"caron", 0x30C}, {"cedil", 0x327}, {"ogon", 0x328}};
// clang-format on

/// The code point of "#233", "#xE9" or "eacute"; not positive if there is none.
UChar32 code_point(std::string_view name) {
  if (name.starts_with("#x")) return parse_number<UChar32>(name.substr(2), 16).value_or(0);
  if (name.starts_with('#')) return parse_number<UChar32>(name.substr(1)).value_or(0);
  const auto accent = name.empty() ? kAccents.end() : kAccents.find(name.substr(1));
  if (accent == kAccents.end()) return 0;
  UErrorCode status = U_ZERO_ERROR;
  return icu::Normalizer2::getNFCInstance(status)->composePair(name[0], accent->second);
}

}  // namespace

void Entities::declare(std::string_view doctype) {
  const auto declarations = split(doctype, "<!ENTITY");
  for (const std::string_view declaration : std::span(declarations).subspan(1)) {
    const size_t quote = declaration.find_first_of("\"'");
    const auto words = fields(declaration.substr(0, quote));
    if (quote == std::string_view::npos || words.size() != 1) continue;  // external or parameter
    const std::string_view rest = declaration.substr(quote + 1);
    std::string text = resolve(rest.substr(0, rest.find(declaration[quote])));
    if (text.size() <= kMaxDeclaredBytes && !kSymbols.contains(words[0])) {
      declared_.emplace(words[0], std::move(text));
    }
  }
}

bool Entities::append_entity(std::string_view name, std::string& text) const {
  if (const auto declared = declared_.find(name); declared != declared_.end()) {
    text += declared->second;
  } else if (const auto symbol = kSymbols.find(name); symbol != kSymbols.end()) {
    text += symbol->second;
  } else if (const UChar32 code = code_point(name); code > 0 && code <= 0x10FFFF) {
    icu::UnicodeString(code).toUTF8String(text);
  } else {
    return false;
  }
  return true;
}

void Entities::append(std::string_view raw, std::string& text) const {
  for (size_t at = 0; (at = raw.find('&')) != std::string_view::npos;) {
    text += raw.substr(0, at);
    raw.remove_prefix(at + 1);
    const size_t end = raw.substr(0, kMaxNameBytes).find(';');
    std::string_view name = raw.substr(0, end);
    if (name.ends_with(' ')) name.remove_suffix(1);  // tokenised text has "&frac12 ;"
    if (end != std::string_view::npos && append_entity(name, text)) {
      raw.remove_prefix(end + 1);
    } else {
      text += '&';
    }
  }
  text += raw;
}

std::string Entities::resolve(std::string_view raw) const {
  std::string text;
  append(raw, text);
  return text;
}

}  // namespace sensemble
