#include "text/locating.hpp"

#include <unicode/uchar.h>

#include "core/encoding.hpp"
#include "core/parallel.hpp"
#include "text/terms.hpp"
#include "text/vocabularies.hpp"

namespace sensemble {
namespace {

constexpr size_t kShortestStem = 3;

bool is_cased_letter(std::string_view character) {
  return u_hasBinaryProperty(first_code_point(character), UCHAR_CASED) != 0;
}

void check_offsets(const Document& document, const Target& target) {
  const std::string_view text = document.text;
  const auto cuts_a_word = [&](size_t at) {
    return is_cased_letter(suffix(text.substr(0, at), 1)) &&
           is_cased_letter(prefix(text.substr(at), 1));
  };
  const std::string_view form = target.span.in(text);
  const bool cut = cuts_a_word(target.span.begin) || cuts_a_word(target.span.end);
  // Text may lack the space after a word, but shifted offsets seldom leave the lemma's start whole.
  const std::string& lemma = target.lemma.word;
  const bool is_lemma =
      form.size() >= lemma.size() && fold(form).starts_with(fold(prefix(lemma, kShortestStem)));
  if (trim(form) == form && (!cut || is_lemma)) return;
  document.place.fail(
      "the offsets of row {} give '{}', which is not a whole word; count code points from 0, with "
      "the end after the target's last one",
      document.row, form);
}

/// Where there is no annotator, a word that goes on after the lemma is taken as a form of it. A
/// script without capitals may also lack spaces, so there the lemma may stand anywhere.
std::vector<Occurrence> find_by_spelling(std::string_view text, const std::string& lemma) {
  std::vector<Occurrence> found;
  if (is_cased_letter(prefix(lemma, 1))) {
    const std::string folded = fold(lemma);
    for (const RawToken& token : tokenize(text)) {
      if (lemma.size() >= kShortestStem && fold(token.span.in(text)).starts_with(folded))
        found.push_back({token.span});
    }
    return found;
  }
  for (size_t at = 0; (at = text.find(lemma, at)) != std::string_view::npos; at += lemma.size())
    found.push_back({{static_cast<uint32_t>(at), static_cast<uint32_t>(at + lemma.size())}});
  return found;
}

Span locate(const Document& document, const Lemma& lemma, Vocabulary& vocabulary) {
  const auto find = [&](bool ordinary, bool tag_sentences) {
    const Term term{{lemma.word}, {}, ordinary};
    return TermFinder({&term, 1}, vocabulary)
        .find(document.text, vocabulary, {tag_sentences, true});
  };
  std::vector<Occurrence> found = find(is_lower_case(lemma.word), false);
  if (found.empty()) found = find(true, false);
  if (found.empty())
    found =
        vocabulary.has_annotator() ? find(true, true) : find_by_spelling(document.text, lemma.word);
  if (found.size() == 1) return found[0].span;
  document.place.fail(
      "row {} has '{}' {} in its text; put [[ ]] around the target, or give its start and end",
      document.row, lemma.word, found.empty() ? "nowhere" : fmt::format("{} times", found.size()));
}

}  // namespace

void locate_targets(Corpus& corpus, const Pipeline& pipeline) {
  Vocabularies vocabularies(pipeline);
  parallel_blocks(corpus.documents.size(), 256, [&](size_t begin, size_t end) {
    for (Document& document : std::span(corpus.documents).subspan(begin, end - begin)) {
      if (document.row == 0) continue;
      Target& target = document.targets[0];
      if (target.span.end == 0) {
        target.span = locate(document, target.lemma, vocabularies.local());
      } else {
        check_offsets(document, target);
      }
    }
  });
}

}  // namespace sensemble
