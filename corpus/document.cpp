#include "corpus/document.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {
namespace {

using Spellings = std::array<std::string_view, 4>;

// By Pos. "ize" and "adi" are the Basque task's.
constexpr Spellings kItemSuffixes{"n noun ize", "v verb adi", "a j adj adjective", "r adv"};
constexpr Spellings kOtherNames{"propn nn nns nnp nnps", "aux vb vbd vbg vbn vbp vbz",
                                "s jj jjr jjs", "adverb rb rbr rbs"};

std::optional<Pos> look_up(std::string_view text, const Spellings& spellings) {
  const std::string name = ascii_lower(text);
  for (size_t pos = 0; pos < spellings.size(); ++pos) {
    if (contains(fields(spellings[pos]), name)) return static_cast<Pos>(pos);
  }
  return std::nullopt;
}

}  // namespace

std::string_view pos_letter(Pos pos) {
  return std::array{"n", "v", "a", "r", ""}[std::to_underlying(pos)];
}

std::string_view pos_name(Pos pos) {
  return std::array{"noun", "verb", "adjective", "adverb", "unspecified"}[std::to_underlying(pos)];
}

std::optional<Pos> parse_pos(std::string_view text) {
  if (text.empty() || text == pos_name(Pos::kUnknown)) return Pos::kUnknown;
  const auto pos = look_up(text, kItemSuffixes);
  return pos ? pos : look_up(text, kOtherNames);
}

Pos pos_of_sense_type(char digit) {
  if (digit == '5') return Pos::kAdjective;
  return digit >= '1' && digit <= '4' ? static_cast<Pos>(digit - '1') : Pos::kUnknown;
}

std::optional<SenseKey> SenseKey::parse(std::string_view label) {
  const size_t mark = label.find('%');
  if (mark == std::string_view::npos || label.size() < mark + 3 || label[mark + 2] != ':')
    return std::nullopt;
  const Pos pos = pos_of_sense_type(label[mark + 1]);
  if (pos == Pos::kUnknown) return std::nullopt;
  return SenseKey{label.substr(0, mark), pos};
}

Lemma Lemma::from_item(std::string_view item) {
  const size_t mark = item.find_last_of(".-");
  if (mark != std::string_view::npos && mark > 0) {
    if (const auto pos = look_up(item.substr(mark + 1), kItemSuffixes))
      return {std::string(item.substr(0, mark)), *pos};
  }
  return {std::string(item), Pos::kUnknown};
}

Lemma Lemma::from_word(std::string_view word) {
  Lemma item = from_item(word);
  const bool is_item = item.name() == word && item.word.size() > 1 && !contains(item.word, '.');
  return is_item ? std::move(item) : Lemma{std::string(word)};
}

std::string Lemma::name() const {
  return pos == Pos::kUnknown ? word : fmt::format("{}.{}", word, pos_letter(pos));
}

Span widened(Span span, std::string_view text, size_t characters) {
  std::string_view before = suffix(text.substr(0, span.begin), characters);
  std::string_view after = prefix(text.substr(span.end), characters);
  if (before.size() < span.begin) before.remove_prefix(before.find_first_of(kBlanks) + 1);
  if (span.end + after.size() < text.size()) after = after.substr(0, after.find_last_of(kBlanks));
  return {span.begin - static_cast<uint32_t>(before.size()),
          span.end + static_cast<uint32_t>(after.size())};
}

std::string excerpt(const Document& document, const Target& target) {
  constexpr size_t kEachSide = 80;
  const std::string_view text = document.text;
  const auto [begin, end] = widened(target.span, text, kEachSide);
  std::string line = fmt::format("{}{}[[{}]]{}{}", begin > 0 ? "…" : "",
                                 Span{begin, target.span.begin}.in(text), target.span.in(text),
                                 Span{target.span.end, end}.in(text), end < text.size() ? "…" : "");
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' '; }, ' ');
  return std::string(trim(line));
}

bool is_placeholder(std::string_view label) {
  return trim(label).find_first_not_of('?') == std::string_view::npos;
}

}  // namespace sensemble
