#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <span>
#include <vector>

#include "corpus/document.hpp"
#include "text/spelling.hpp"
#include "text/tags.hpp"

namespace sensemble {

struct Token {
  const Spelling* spelling = nullptr;
  Hash word = 0;   ///< Folded.
  Hash lemma = 0;  ///< Folded; a stem where there is no annotator.
  Hash tag = 0;    ///< The fine tag.
  Upos upos = Upos::kNone;
  bool content = false;  ///< Neither a stop word nor a number or symbol.
  bool starts_sentence = false;
};

/// What a related token is to the target. Saved models depend on the order.
enum class Role : uint8_t {
  kSubject,
  kObject,
  kParticle,
  kPreposition,        ///< One that follows and attaches to the target.
  kPrepositionObject,  ///< That preposition's object.
  kComplement,         ///< The adjective, or the verb of a clause, that completes a verb.
  kSubjectOf,
  kObjectOf,
  kModifier,
  kModifies,
  kConjunct,
  kDeterminer,
  kGovernedBy,  ///< The preposition whose object the target is.
  kAttachedTo,  ///< The word that that preposition attaches to.
};

struct Relation {
  Role role;
  int token;

  bool operator==(const Relation&) const = default;
};

/// A target in its annotated document. Positions count the document's tokens.
struct Context {
  const Target* target = nullptr;
  const Document* document = nullptr;
  std::span<const Token> tokens;
  int at = 0;
  int sentence_begin = 0;
  int sentence_end = 0;
  Span sentence_span;
  std::vector<int> satellites;
  std::vector<Relation> relations;
  std::span<const float> encoded;  ///< The target's vector, once an encoder has made it.

  int size() const { return static_cast<int>(tokens.size()); }
  const Token& operator[](int position) const { return tokens[static_cast<size_t>(position)]; }

  std::span<const Token> sentence() const {
    return {tokens.begin() + sentence_begin, tokens.begin() + sentence_end};
  }

  /// Calls `visit(token, distance)` for those within `window` tokens, but the target's own lemma.
  template <class Visit>
  void each_content_word(int window, Visit visit) const {
    const int end = std::min(size(), at + window + 1);
    for (int i = std::max(0, at - window); i < end; ++i) {
      if ((*this)[i].content && (*this)[i].lemma != (*this)[at].lemma)
        visit((*this)[i], std::abs(i - at));
    }
  }

  /// The token at an offset from the target; past the sentence's ends, an empty one.
  const Token& near(int offset) const {
    static constexpr Token kBoundary;
    const int position = at + offset;
    return position >= sentence_begin && position < sentence_end ? (*this)[position] : kBoundary;
  }
};

}  // namespace sensemble
