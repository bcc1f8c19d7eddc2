#include "knowledge/word_finder.hpp"

#include "text/terms.hpp"

namespace sensemble {
namespace {

constexpr size_t kMostParts = 6;

struct Match {
  size_t length = 0;
  Lemma lemma;
};

class WordFinder {
 public:
  WordFinder(const WordNet& wordnet, const Annotator& annotator)
      : wordnet_(wordnet), annotator_(annotator) {}

  /// The longest lemma that starts the tokens.
  Match match(std::span<const Token> tokens) const {
    Match best;
    if (!tokens[0].spelling->has_letter || tokens[0].upos == Upos::kAux) return best;
    extend("", tokens, 1, best);
    return best;
  }

 private:
  /// A word may stand in a lemma in its base form or as written.
  std::vector<std::string> spellings(const Token& token) const {
    if (token.lemma == token.word) return {token.spelling->folded};
    return {
        fold(annotator_.lemma(*token.spelling, annotator_.tags().nearest(token.upos, token.tag))),
        token.spelling->folded};
  }

  void extend(const std::string& start, std::span<const Token> tokens, size_t length,
              Match& best) const {
    for (const std::string& word : spellings(tokens[length - 1])) {
      const std::string lemma = start + word;
      if (length > best.length) {
        if (const auto pos = reading(lemma, tokens.first(length))) best = {length, {lemma, *pos}};
      }
      if (length == tokens.size()) continue;
      // The tokeniser may leave a hyphen or an "'s" as a token of its own.
      const bool attaches =
          word == "-" || std::string_view("-'").contains(tokens[length].spelling->folded[0]);
      const std::string longer = attaches ? lemma : lemma + '_';
      if (wordnet_.has_prefix(longer)) extend(longer, tokens, length + 1, best);
    }
  }

  /// The part of speech in which the tokens are this lemma, if there is one.
  std::optional<Pos> reading(const std::string& lemma, std::span<const Token> tokens) const {
    const Token& first = tokens.front();
    const Token& last = tokens.back();
    if (tokens.size() == 1 && (!first.content || first.upos == Upos::kPropn)) return std::nullopt;
    std::optional<Pos> found;
    for (const uint32_t sense : wordnet_.senses_of(lemma, Pos::kUnknown)) {
      const WordNet::Sense& own = wordnet_.senses()[sense];
      const Pos pos = wordnet_.synsets()[own.synset].pos;
      if (pos == pos_of((pos == Pos::kVerb ? first : last).upos) &&
          (tokens.size() == 1 || holds_together(pos, tokens, own)))
        return pos;
      // The tagger takes participles for verbs and nouns for adjectives; idioms defy it.
      const bool idiom = tokens.size() > 1 && pos >= Pos::kAdjective &&
                         (own.tag_count >= kCommonIdiom || tokens.size() > 2 || first.content);
      if (!found && (tokens.size() == 1 || idiom)) found = pos;
    }
    return found;
  }

  /// "Sit by" or "the city" is seldom the lemma that WordNet lists under those words.
  static bool holds_together(Pos pos, std::span<const Token> tokens, const WordNet::Sense& sense) {
    if (pos == Pos::kNoun) return tokens[0].content || tokens[0].upos == Upos::kNum;
    const bool preposition = tokens.back().upos == Upos::kAdp && tokens.back().tag != hash_of("RP");
    if (tokens.back().upos == Upos::kPart) return false;
    return !preposition || sense.tag_count >= kCommonIdiom;
  }

  static constexpr int kCommonIdiom = 5;

  const WordNet& wordnet_;
  const Annotator& annotator_;
};

}  // namespace

std::vector<FoundWord> find_words(std::string_view text, const WordNet& wordnet,
                                  const Annotator& annotator, Vocabulary& vocabulary) {
  const std::vector<RawToken> raw = tokenize(text);
  const std::vector<Token> tokens = read_tokens(text, raw, vocabulary, true);
  const WordFinder finder(wordnet, annotator);
  std::vector<FoundWord> found;
  for (size_t at = 0; at < tokens.size();) {
    size_t end = at + 1;
    while (end < std::min(tokens.size(), at + kMostParts) && !raw[end].starts_sentence) ++end;
    Match match = finder.match(std::span(tokens).subspan(at, end - at));
    if (match.length > 0)
      found.push_back(
          {{raw[at].span.begin, raw[at + match.length - 1].span.end}, std::move(match.lemma)});
    at += std::max<size_t>(match.length, 1);
  }
  return found;
}

}  // namespace sensemble
