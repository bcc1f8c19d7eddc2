#include "encoder/window.hpp"

#include <array>

#include <unicode/uchar.h>

#include "core/encoding.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {
namespace {

/// What follows in a gloss is examples, which are encoded on their own, and related words.
constexpr size_t kDefinitionCharacters = 110;
// In bytes.
constexpr uint32_t kLongestSentence = 800;
constexpr uint32_t kPart = 300;
constexpr uint32_t kOverlap = 150;

/// Without the words that its ends cut through, unless they reach into `kept`.
Span whole_words(std::string_view text, Span span, Span kept) {
  while (span.begin < kept.begin && continues_character(text[span.begin])) ++span.begin;
  while (span.end < text.size() && continues_character(text[span.end])) ++span.end;
  const size_t first = text.substr(0, kept.begin).find_first_of(kBlanks, span.begin);
  if (span.begin > 0 && first != std::string_view::npos) span.begin = static_cast<uint32_t>(first);
  const size_t last = Span{kept.end, span.end}.in(text).find_last_of(kBlanks);
  if (span.end < text.size() && last != std::string_view::npos)
    span.end = kept.end + static_cast<uint32_t>(last);
  return span;
}

Span part_of_sentence(std::string_view text, Span sentence, Span target) {
  const uint32_t start = target.begin - (target.begin - sentence.begin) % kPart;
  const Span part{start, std::min(std::max(start + kPart, target.end), sentence.end)};
  return whole_words(text,
                     {start - std::min(kOverlap, start - sentence.begin),
                      std::min(part.end + kOverlap, sentence.end)},
                     part);
}

bool is_word_character(std::string_view character) {
  return u_isalnum(first_code_point(character)) != 0;
}

bool attaches_to_the_left(std::string_view word) {
  constexpr std::array kClitics{"n't", "'s", "'re", "'ve", "'ll", "'d", "'m"};
  return std::string_view(",.;:!?)]%").contains(word[0]) || contains(kClitics, word);
}

bool attaches_to_the_right(std::string_view word) {
  return contains(std::array{"(", "[", "¿", "¡"}, word);
}

}  // namespace

Span window_span(const Context& context, size_t characters) {
  const std::string_view text = context.document->text;
  const Span target = context.target->span;
  if (context.target->origin == Origin::kDefinition)
    return whole_words(
        text,
        {0,
         std::max(target.end, static_cast<uint32_t>(prefix(text, kDefinitionCharacters).size()))},
        target);
  const Span sentence{std::min(context.sentence_span.begin, target.begin),
                      std::max(context.sentence_span.end, target.end)};
  if (sentence.end - sentence.begin > kLongestSentence)
    return part_of_sentence(text, sentence, target);

  // Each side gets half of what is missing, and what the other side cannot give.
  const size_t missing = characters - std::min(characters, count_characters(sentence.in(text)));
  const auto after = [&](size_t count) { return prefix(text.substr(sentence.end), count); };
  const std::string_view before =
      suffix(text.substr(0, sentence.begin), missing - count_characters(after(missing / 2)));
  const size_t end = sentence.end + after(missing - count_characters(before)).size();
  return whole_words(
      text, {sentence.begin - static_cast<uint32_t>(before.size()), static_cast<uint32_t>(end)},
      sentence);
}

Window cut_window(const Context& context, Span span) {
  const Span target = context.target->span;
  return {std::string(span.in(context.document->text)),
          {target.begin - span.begin, target.end - span.begin}};
}

Window Window::tidied() const {
  Window tidy;
  std::string_view previous;
  // Returns where the part's first word went.
  const auto add = [&](Span part) {
    std::optional<size_t> first;
    for (const std::string_view word : fields(part.in(text))) {
      const bool touches = previous.data() + previous.size() == word.data();
      const bool apart = touches ? is_word_character(suffix(previous, 1)) && is_word_character(word)
                                 : !attaches_to_the_left(word) && !attaches_to_the_right(previous);
      if (apart && !previous.empty()) tidy.text += ' ';
      if (!first) first = tidy.text.size();
      tidy.text += previous = word;
    }
    return static_cast<uint32_t>(first.value_or(tidy.text.size()));
  };
  add({0, target.begin});
  tidy.target.begin = add(target);
  tidy.target.end = static_cast<uint32_t>(tidy.text.size());
  add({target.end, static_cast<uint32_t>(text.size())});
  return tidy;
}

}  // namespace sensemble
