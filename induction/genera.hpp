#pragma once

#include <vector>

#include "lexicon/word_vectors.hpp"
#include "lexicon/wordnet.hpp"
#include "text/cooccurrence.hpp"
#include "text/pipeline.hpp"

namespace sensemble {

/// Word vectors as the projections see them.
struct TaxonomicSpace {
  WordVectors vectors;
  // By row; empty without definitions.
  std::vector<float> generality;
  SparseRows genera;  ///< Their shares of its definitions.

  /// For the rows that the word's chains of genera reach, how much of them does.
  HashMap<float> above(uint32_t word) const;
};

/// A definition names a genus first: "a frigate is a *warship*" (Chodorow, Byrd and Heidorn 1985).
/// Each vector gets half its length from the chain of genera above its word, and a word is as
/// general as the log of the number of chains that reach it. No link of WordNet is read.
TaxonomicSpace with_genera(const WordVectors& vectors, const WordNet& wordnet,
                           const Pipeline& english);

}  // namespace sensemble
