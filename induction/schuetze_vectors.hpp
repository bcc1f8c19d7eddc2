#pragma once

#include "core/options.hpp"
#include "core/tables.hpp"
#include "lexicon/word_vectors.hpp"
#include "text/context.hpp"

namespace sensemble {

extern const Option<std::string> kWordVectors;
OptionList schuetze_options();

/// Passages as the lemmas of their tokens, with 0 for a stop word.
using Background = Ragged<Hash>;

/// Schütze's (1998) word vectors: which chosen words stand within 25 tokens of which in the
/// background. A vector's length is its word's inverse document frequency.
WordVectors schuetze_vectors(std::span<const Context* const> contexts, const Background& background,
                             const Options& settings, int seed);

}  // namespace sensemble
