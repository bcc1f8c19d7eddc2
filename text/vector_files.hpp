#pragma once

#include <string>

#include "core/error.hpp"
#include "lexicon/word_vectors.hpp"

namespace sensemble {

/// Reads our own vector files, word2vec's (text or binary), GloVe's and fastText's `.vec`, plain
/// or gzipped. Words are folded; of several spellings the first stays. Reading stops, with a
/// warning, after WordVectors::kMaxWords.
WordVectors read_vectors(const std::string& path, const std::string& encoding, const Warn& warn);

}  // namespace sensemble
