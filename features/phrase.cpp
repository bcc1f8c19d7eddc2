#include "features/phrase.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "text/tokenizer.hpp"

namespace sensemble {
namespace {

constexpr Hash kAnyPossessive = 1;
constexpr Hash kAnyReflexive = 2;

std::vector<std::string> words_of(std::string_view multiword) {
  std::string text(multiword);
  std::ranges::replace_if(text, [](char c) { return c == '_' || c == '-'; }, ' ');
  std::vector<std::string> words;
  for (const RawToken& token : tokenize(text)) {
    const std::string word = fold(token.span.in(text));
    // Senseval-2 writes "one's" as "one-s".
    if ((word == "s" || word == "'s") && !words.empty() && words.back().ends_with("one")) {
      words.back() = "one's";
    } else {
      words.push_back(word);
    }
  }
  return words;
}

Hash pattern_of(const std::string& word) {
  return word == "one's" ? kAnyPossessive : word == "oneself" ? kAnyReflexive : hash_of(word);
}

bool spells(const Token& token, std::string_view word) {
  return token.spelling != nullptr && token.spelling->folded == word;
}

bool matches(Hash pattern, const Token& token) {
  if (token.spelling == nullptr) return false;
  const std::string& word = token.spelling->folded;
  if (pattern == kAnyReflexive) return word.ends_with("self") || word.ends_with("selves");
  return pattern == kAnyPossessive || pattern == token.word || pattern == token.lemma;
}

bool stands_beside(const std::vector<Hash>& patterns, const Context& context, int step) {
  int offset = 0;
  return std::ranges::all_of(patterns, [&](Hash pattern) {
    offset += step;
    if (spells(context.near(offset), "-")) offset += step;
    if (pattern == kAnyPossessive && spells(context.near(offset + step), "'s")) offset += step;
    return matches(pattern, context.near(offset));
  });
}

}  // namespace

std::optional<Phrase> Phrase::parse(std::string_view multiword, std::string_view head) {
  if (multiword.find_first_of("_-") == std::string_view::npos) return std::nullopt;
  const std::vector<std::string> words = words_of(multiword);
  auto at = std::ranges::find(words, head);
  if (at == words.end()) {
    at = std::ranges::find_if(words,
                              [&](const std::string& word) { return word.starts_with(head); });
  }
  if (at == words.end() || words.size() < 2) return std::nullopt;

  Phrase phrase;
  std::transform(std::make_reverse_iterator(at), words.rend(), std::back_inserter(phrase.before_),
                 pattern_of);
  std::transform(at + 1, words.end(), std::back_inserter(phrase.after_), pattern_of);
  if (*at != head) phrase.inflected_head_ = hash_of(*at);
  phrase.whole_ = hash_of(join(words, " "));
  return phrase;
}

bool Phrase::is_marked_in(const Context& context) const {
  const auto is_marked = [&](Hash pattern) {
    return std::ranges::any_of(context.satellites,
                               [&](int at) { return matches(pattern, context[at]); });
  };
  return std::ranges::all_of(before_, is_marked) && std::ranges::all_of(after_, is_marked);
}

std::optional<Phrase::Evidence> Phrase::find_in(const Context& context) const {
  const Spelling& target = *context.near(0).spelling;
  if (target.folded.find_first_of(" _-") != std::string::npos) {
    return hash_of(join(words_of(target.folded), " ")) == whole_ ? std::optional(kMarked)
                                                                 : std::nullopt;
  }
  if (inflected_head_ != 0 && inflected_head_ != target.hash) return std::nullopt;
  if (!context.satellites.empty())
    return is_marked_in(context) ? std::optional(kMarked) : std::nullopt;

  const auto is_particle = [&](const Relation& relation) {
    return relation.role == Role::kParticle && matches(after_[0], context[relation.token]);
  };
  const bool parted =
      before_.empty() && after_.size() == 1 && std::ranges::any_of(context.relations, is_particle);
  if (parted || (stands_beside(before_, context, -1) && stands_beside(after_, context, 1)))
    return kAdjacent;
  return std::nullopt;
}

}  // namespace sensemble
