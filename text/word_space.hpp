#pragma once

// Word vectors from running text: co-occurrence, positive PMI, then a truncated SVD.

#include <span>
#include <string>
#include <vector>

#include "lexicon/word_vectors.hpp"
#include "text/pipeline.hpp"

namespace sensemble {

struct SpaceSettings {
  int dimensions = 200;
  int words = 50'000;  ///< The commonest ones get vectors.
  int window = 10;
  int min_count = 3;
  int seed = 1;
};

/// Reads plain-text files twice, in memory that does not grow with them. The vectors are of lemmas
/// if the pipeline has an annotator, else of word forms.
WordVectors vectors_from_files(std::span<const std::string> paths, const std::string& encoding,
                               const Pipeline& pipeline, const SpaceSettings& settings);

/// Vectors of the lemmas or stems in annotated documents, without their spellings.
WordVectors vectors_from_tokens(std::span<const std::span<const Token>> documents,
                                const SpaceSettings& settings);

}  // namespace sensemble
