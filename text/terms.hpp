#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "text/tokenizer.hpp"
#include "text/vocabulary.hpp"

namespace sensemble {

/// A lemma as running text spells it.
struct Term {
  Lemma lemma;
  std::vector<std::string> forms;  ///< As they were written.
  /// An ordinary word also matches when inflected or capitalised. A name or an abbreviation
  /// matches only as written, or with a plural s.
  bool ordinary = false;

  /// From a lemma's training targets.
  static Term of(std::span<const Context* const> contexts);

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & lemma & forms & ordinary;
  }
};

/// Tagged sentence by sentence, or else looked up.
std::vector<Token> read_tokens(std::string_view text, std::span<const RawToken> raw,
                               Vocabulary& vocabulary, bool tag_sentences);

struct Occurrence {
  Span span;
  size_t term = 0;
};

/// Finds terms in text. Of overlapping ones the longest wins, then one that is written just so,
/// then one with the right part of speech.
class TermFinder {
 public:
  struct Settings {
    bool tag_sentences = true;  ///< Slower, but it tells the tool "saw" from a form of "see".
    bool any_case = false;      ///< Whether "OR" may be the ordinary word "or".
    bool same_pos = false;      ///< Whether the verb "bank" is no occurrence of the noun.
  };

  TermFinder(std::span<const Term> terms, Vocabulary& vocabulary);

  std::vector<Occurrence> find(std::string_view text, Vocabulary& vocabulary,
                               Settings settings) const;

 private:
  struct Word {
    std::string written;  ///< Without a final dot.
    Hash folded = 0;
    Hash stem = 0;
  };
  struct Pattern {
    size_t term = 0;
    Pos pos = Pos::kUnknown;
    Hash lemma = 0;
    bool ordinary = false;
    bool ends_in_dot = false;
    std::vector<Word> words;
  };
  enum class Fit : uint8_t { kNone, kLoose, kExact };

  void add(size_t number, const Term& term, const std::string& form, Vocabulary& vocabulary);
  static Fit fit(const Pattern& pattern, std::span<const Token> tokens, Settings settings);
  /// Of those that start the tokens; null if there is none.
  const Pattern* best_pattern(std::span<const Token> tokens, Settings settings) const;

  std::vector<Pattern> patterns_;
  /// By a key of the one word, or of the first two: thousands of terms may start alike.
  std::unordered_multimap<Hash, size_t> by_start_;
  HashIndex<> starts_of_several_;
};

}  // namespace sensemble
