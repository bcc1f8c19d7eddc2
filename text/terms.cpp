#include "text/terms.hpp"

#include <set>

namespace sensemble {
namespace {

/// Capitals up to this length are an abbreviation, and not a word in a headline.
constexpr size_t kLongestAbbreviation = 3;

/// The tokeniser leaves its dot on "b.i.d." and on the "D." that ends "vitamin D."
std::string_view without_dot(std::string_view word) {
  return word.size() > 1 && word.ends_with('.') ? word.substr(0, word.size() - 1) : word;
}

std::string_view without_s(std::string_view word) {
  return word.size() > 2 && word.ends_with('s') ? word.substr(0, word.size() - 1) : word;
}

/// Calls `visit` once with each hash under which a pattern may list the token.
template <class Visit>
void each_key(const Token& token, Visit visit) {
  const std::string_view folded = token.spelling->folded;
  const auto key_of = [&](std::string_view start) {
    return start.size() == folded.size() ? token.word : hash_of(start);
  };
  const std::array keys{token.word, token.lemma, key_of(without_s(without_dot(folded))),
                        key_of(without_dot(folded))};
  for (const Hash& key : keys) {
    if (&*std::ranges::find(keys, key) == &key) visit(key);
  }
}

bool is_abbreviation(const Spelling& word) {
  const std::string_view letters = without_s(word.written);
  return letters.size() > 1 && letters.size() <= kLongestAbbreviation &&
         std::ranges::all_of(letters, [](char c) { return c >= 'A' && c <= 'Z'; });
}

}  // namespace

std::vector<Token> read_tokens(std::string_view text, std::span<const RawToken> raw,
                               Vocabulary& vocabulary, bool tag_sentences) {
  std::vector<Token> tokens;
  tokens.reserve(raw.size());
  std::vector<std::string_view> sentence;
  for (size_t i = 0; i < raw.size(); ++i) {
    if (!tag_sentences) {
      tokens.push_back(vocabulary[raw[i].span.in(text)].token);
      continue;
    }
    sentence.push_back(raw[i].span.in(text));
    if (i + 1 < raw.size() && !raw[i + 1].starts_sentence) continue;
    std::ranges::copy(vocabulary.read_sentence(sentence), std::back_inserter(tokens));
    sentence.clear();
  }
  return tokens;
}

Term Term::of(std::span<const Context* const> contexts) {
  Term term{contexts[0]->target->lemma};
  const bool lower_lemma = is_lower_case(term.lemma.word);
  std::set<std::string_view> forms;
  for (const Context* context : contexts) {
    if (context->target->origin != Origin::kCorpus) continue;
    const std::string_view form =
        *forms.insert(context->target->span.in(context->document->text)).first;
    const bool capital_by_position = lower_lemma && context->near(0).starts_sentence &&
                                     is_lower_case(form.substr(prefix(form, 1).size()));
    term.ordinary = term.ordinary || capital_by_position || is_lower_case(form);
  }
  term.forms.assign(forms.begin(), forms.end());
  return term;
}

TermFinder::TermFinder(std::span<const Term> terms, Vocabulary& vocabulary) {
  for (size_t i = 0; i < terms.size(); ++i) {
    const Term& term = terms[i];
    std::set<std::string> forms(term.forms.begin(), term.forms.end());
    if (term.ordinary || !is_lower_case(term.lemma.word)) {
      forms.insert({term.lemma.word, replaced(term.lemma.word, '_', ' ')});
    }
    for (const std::string& form : forms) add(i, term, form, vocabulary);
  }
}

void TermFinder::add(size_t number, const Term& term, const std::string& form,
                     Vocabulary& vocabulary) {
  Pattern pattern{number, term.lemma.pos, hash_of(fold(term.lemma.word)), term.ordinary,
                  form.ends_with('.')};
  for (const RawToken& raw : tokenize(form)) {
    const std::string_view written = without_dot(raw.span.in(form));
    const Token& token = vocabulary[written].token;
    // An annotator's lemma of a form is a guess; a stem is only a shorter spelling.
    pattern.words.push_back(
        {std::string(written), token.word, vocabulary.has_annotator() ? token.word : token.lemma});
  }
  if (pattern.words.empty()) return;
  const std::vector<Word>& words = pattern.words;
  for (const Hash key : std::set{words[0].folded, words[0].stem}) {
    if (words.size() == 1) {
      by_start_.emplace(key, patterns_.size());
      continue;
    }
    starts_of_several_.insert(key);
    for (const Hash next : std::set{words[1].folded, words[1].stem})
      by_start_.emplace(mix(key, next), patterns_.size());
  }
  patterns_.push_back(std::move(pattern));
}

TermFinder::Fit TermFinder::fit(const Pattern& pattern, std::span<const Token> tokens,
                                Settings settings) {
  if (tokens.size() < pattern.words.size()) return Fit::kNone;
  const Token& first = tokens[0];
  const bool is_another_word = settings.tag_sentences && pattern.ordinary &&
                               pattern.words.size() == 1 && first.lemma != pattern.lemma &&
                               first.word != pattern.lemma && first.upos < Upos::kPropn &&
                               pattern.pos != Pos::kUnknown && pos_of(first.upos) != pattern.pos;
  const bool has_another_pos = settings.same_pos && settings.tag_sentences &&
                               pattern.pos != Pos::kUnknown && pos_of(first.upos) != pattern.pos;
  if (is_another_word || has_another_pos) return Fit::kNone;

  Fit worst = Fit::kExact;
  for (size_t i = 0; i < pattern.words.size(); ++i) {
    const Word& wanted = pattern.words[i];
    const Spelling& word = *tokens[i].spelling;
    if (without_dot(word.written) == wanted.written) continue;
    worst = Fit::kLoose;
    if (without_s(word.written) == wanted.written) continue;
    const bool alike = tokens[i].lemma == wanted.stem ||
                       hash_of(without_dot(word.folded)) == wanted.folded ||
                       hash_of(without_s(word.folded)) == wanted.folded;
    if (!pattern.ordinary || !alike || (!settings.any_case && is_abbreviation(word)))
      return Fit::kNone;
  }
  return worst;
}

const TermFinder::Pattern* TermFinder::best_pattern(std::span<const Token> tokens,
                                                    Settings settings) const {
  const Pattern* best = nullptr;
  std::tuple<size_t, bool, bool, Fit, size_t> best_rank;
  const auto try_those = [&](Hash start) {
    for (auto [entry, end] = by_start_.equal_range(start); entry != end; ++entry) {
      const Pattern& pattern = patterns_[entry->second];
      const Fit own = fit(pattern, tokens, settings);
      const bool same_pos = pos_of(tokens[0].upos) == pattern.pos;
      const std::tuple rank(pattern.words.size(), own == Fit::kExact && !pattern.ordinary, same_pos,
                            own, ~entry->second);
      if (own != Fit::kNone && rank > best_rank)
        std::tie(best, best_rank) = std::pair(&pattern, rank);
    }
  };
  each_key(tokens[0], [&](Hash key) {
    try_those(key);
    if (tokens.size() > 1 && starts_of_several_.find(key) != kAbsent)
      each_key(tokens[1], [&](Hash next) { try_those(mix(key, next)); });
  });
  return best;
}

std::vector<Occurrence> TermFinder::find(std::string_view text, Vocabulary& vocabulary,
                                         Settings settings) const {
  if (patterns_.empty()) return {};
  settings.tag_sentences = settings.tag_sentences && vocabulary.has_annotator();
  const std::vector<RawToken> raw = tokenize(text);
  const std::vector<Token> tokens = read_tokens(text, raw, vocabulary, settings.tag_sentences);
  std::vector<Occurrence> found;
  for (size_t at = 0; at < tokens.size();) {
    const Pattern* best = best_pattern(std::span(tokens).subspan(at), settings);
    if (best == nullptr) {
      ++at;
      continue;
    }
    Span span{raw[at].span.begin, raw[at + best->words.size() - 1].span.end};
    if (!best->ends_in_dot)
      span.end = span.begin + static_cast<uint32_t>(without_dot(span.in(text)).size());
    found.push_back({span, best->term});
    at += best->words.size();
  }
  return found;
}

}  // namespace sensemble
