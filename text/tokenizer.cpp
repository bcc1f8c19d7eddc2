#include "text/tokenizer.hpp"

#include <array>
#include <memory>

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include "core/strings.hpp"
#include "core/tables.hpp"
#include "text/sentences.hpp"

namespace sensemble {
namespace {

enum class Kind : uint8_t { kSpace, kLetter, kDigit, kUnspaced, kMark, kOther };

struct Character {
  UChar32 code = 0;
  Kind kind = Kind::kSpace;
  uint32_t end = 0;

  bool in_word() const { return kind == Kind::kLetter || kind == Kind::kDigit; }
  bool is_apostrophe() const { return code == '\'' || code == 0x2019; }
};

constexpr auto kAsciiKinds = [] {
  std::array<Kind, 128> kinds{};
  for (size_t c = 0; c < kinds.size(); ++c) {
    const bool letter = ((c | 32) >= 'a' && (c | 32) <= 'z') || c == '_';
    kinds[c] = c <= ' ' || c == 127 ? Kind::kSpace : letter ? Kind::kLetter : Kind::kOther;
    if (c >= '0' && c <= '9') kinds[c] = Kind::kDigit;
  }
  return kinds;
}();

Kind kind_beyond_ascii(UChar32 code) {
  const auto category = U_GET_GC_MASK(code);
  if (code < 0 || code == 0x200B || (category & (U_GC_Z_MASK | U_GC_CC_MASK)) != 0)
    return Kind::kSpace;
  if ((category & (U_GC_M_MASK | U_GC_CF_MASK)) != 0) return Kind::kMark;
  if ((category & U_GC_N_MASK) != 0) return Kind::kDigit;
  if ((category & U_GC_L_MASK) == 0) return Kind::kOther;
  const auto breaks = u_getIntPropertyValue(code, UCHAR_LINE_BREAK);
  const bool unspaced = breaks == U_LB_IDEOGRAPHIC || breaks == U_LB_COMPLEX_CONTEXT ||
                        breaks == U_LB_CONDITIONAL_JAPANESE_STARTER || breaks == U_LB_NONSTARTER;
  return unspaced ? Kind::kUnspaced : Kind::kLetter;
}

constexpr auto kClitics = std::to_array<std::string_view>({"s", "re", "ve", "ll", "d", "m"});
constexpr auto kAbbreviations = std::to_array<std::string_view>(
    {"Mr",   "Mrs", "Ms",  "Dr",  "Prof", "St",  "Jr",  "Sr",  "Sra", "Inc",
     "Corp", "Co",  "Ltd", "vs",  "Gen",  "Gov", "Sen", "Rep", "Rev", "Fig",
     "fig",  "Jan", "Feb", "Aug", "Sept", "Oct", "Nov", "Dec", "cf",  "pp"});

/// Tokenises text[0, size) from a given start.
class Scanner {
 public:
  Scanner(std::string_view text, std::vector<RawToken>& tokens) : text_(text), tokens_(tokens) {}

  void scan(uint32_t at) {
    while (at < text_.size()) {
      const Character first = read(at);
      if (first.kind == Kind::kSpace || first.kind == Kind::kMark) {
        at = first.end;
      } else if (first.kind == Kind::kUnspaced) {
        at = scan_unspaced(at);
      } else {
        const uint32_t end = first.in_word() ? word_end(at) : symbol_end(first);
        emit(at, end);
        at = end;
      }
    }
  }

 private:
  Character read(uint32_t at) const {
    if (at >= text_.size()) return {0, Kind::kSpace, at};
    const auto byte = static_cast<uint8_t>(text_[at]);
    return byte < 128 ? Character{byte, kAsciiKinds[byte], at + 1} : read_beyond_ascii(at);
  }

  Character read_beyond_ascii(uint32_t at) const {
    UChar32 code = 0;
    U8_NEXT(text_, at, text_.size(), code);
    return {code, kind_beyond_ascii(code), at};
  }

  void emit(uint32_t begin, uint32_t end) { tokens_.push_back({{begin, end}}); }

  uint32_t run_end(uint32_t at) const {
    for (Character next = read(at); next.in_word() || next.kind == Kind::kMark; next = read(at)) {
      at = next.end;
    }
    return at;
  }

  std::string lower_run(uint32_t at) const { return ascii_lower(Span{at, run_end(at)}.in(text_)); }

  /// Keeps "3.5", "O'Neil", "U.S." and "Mr." whole, and ends "do" before "n't".
  uint32_t word_end(uint32_t begin) const {
    bool dotted = false;
    for (uint32_t part = begin;;) {
      const uint32_t end = run_end(part);
      const Character joint = read(end);
      if (joint.kind != Kind::kOther) return end;
      const Character after = read(joint.end);
      const bool one_letter = end - part == 1 && read(part).kind == Kind::kLetter;
      if (joint.is_apostrophe() && after.kind == Kind::kLetter) {
        const std::string rest = lower_run(joint.end);
        if (rest == "t" && (text_[end - 1] | 32) == 'n')
          return end - 1 > begin ? end - 1 : after.end;
        if (contains(kClitics, rest)) return end;
      } else if (joint.code == '.' && one_letter && after.kind == Kind::kLetter &&
                 run_end(joint.end) == after.end) {
        dotted = true;
      } else if (!joins_digits(end, joint, after)) {
        const bool initial = one_letter && (dotted || (text_[part] <= 'Z' && text_[part] != 'I'));
        const bool takes_dot =
            joint.code == '.' && (initial || contains(kAbbreviations, Span{begin, end}.in(text_)));
        return takes_dot ? joint.end : end;
      }
      part = joint.end;
    }
  }

  bool joins_digits(uint32_t end, Character joint, Character after) const {
    return (joint.code == '.' || joint.code == ',' || joint.code == ':') &&
           after.kind == Kind::kDigit && text_[end - 1] >= '0' && text_[end - 1] <= '9';
  }

  /// A clitic such as "'s", or one symbol with its repeats.
  uint32_t symbol_end(Character first) const {
    if (first.is_apostrophe() && contains(kClitics, lower_run(first.end)))
      return run_end(first.end);
    const bool repeats = first.code < 128 && contains(std::string_view(".-!?`'*="), first.code);
    uint32_t end = first.end;
    for (Character next = read(end);
         (repeats && next.code == first.code) || next.kind == Kind::kMark; next = read(end)) {
      end = next.end;
    }
    return end;
  }

  uint32_t scan_unspaced(uint32_t begin) {
    uint32_t end = begin;
    for (Character next = read(end); next.kind == Kind::kUnspaced || next.kind == Kind::kMark;
         next = read(end)) {
      end = next.end;
    }
    UErrorCode status = U_ZERO_ERROR;
    thread_local const std::unique_ptr<icu::BreakIterator> words(
        icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
    if (!words) throw Error("ICU's word dictionaries are missing; reinstall ICU");
    const icu::LocalUTextPointer run(utext_openUTF8(nullptr, &text_[begin], end - begin, &status));
    words->setText(run.getAlias(), status);
    for (int32_t from = words->first(), to = 0; (to = words->next()) != UBRK_DONE; from = to) {
      emit(begin + static_cast<uint32_t>(from), begin + static_cast<uint32_t>(to));
    }
    return end;
  }

  std::string_view text_;
  std::vector<RawToken>& tokens_;
};

}  // namespace

std::vector<RawToken> tokenize(std::string_view text, std::span<const Span> fixed) {
  std::vector<RawToken> tokens;
  tokens.reserve(text.size() / 4);
  uint32_t at = 0;
  for (const Span span : fixed) {
    Scanner(text.substr(0, span.begin), tokens).scan(at);
    tokens.push_back({span});
    at = span.end;
  }
  Scanner(text, tokens).scan(at);
  mark_sentences(text, tokens);
  return tokens;
}

}  // namespace sensemble
