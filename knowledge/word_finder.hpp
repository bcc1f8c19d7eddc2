#pragma once

#include <string_view>
#include <vector>

#include "lexicon/wordnet.hpp"
#include "text/vocabulary.hpp"

namespace sensemble {

struct FoundWord {
  Span span;
  Lemma lemma;
};

/// The nouns, verbs, adjectives and adverbs of an English text that WordNet has, multiwords first.
/// Auxiliaries and one-word names are left out. `vocabulary` must have the annotator.
std::vector<FoundWord> find_words(std::string_view text, const WordNet& wordnet,
                                  const Annotator& annotator, Vocabulary& vocabulary);

}  // namespace sensemble
