#pragma once

#include "lexicon/word_vectors.hpp"
#include "lexicon/wordnet.hpp"
#include "text/annotator.hpp"
#include "text/word_space.hpp"

namespace sensemble {

/// Vectors of English lemmas from WordNet alone. Each synset is a passage of its words, its gloss
/// and, with `follow_links`, the words of related synsets.
WordVectors vectors_from_wordnet(const WordNet& wordnet, const Annotator& annotator,
                                 const SpaceSettings& settings, bool follow_links = true);

}  // namespace sensemble
