#pragma once

#include <string>
#include <string_view>

#include "corpus/corpus.hpp"

namespace sensemble {

/// A sentence a line, with spaces between tokens.
struct ParallelText {
  struct Part {
    std::string file;
    std::string text;
  };
  Part source;
  Part translation;  ///< Without a file, it follows each source sentence after "|||".
  Part alignment;    ///< Pharaoh's: "0-0 1-2" links source and translated tokens, counted from 0.
};

/// A target's sense is the words that it is aligned with (Gale, Church and Yarowsky 1992). Those
/// that are aligned with nothing are reported.
Corpus parse_parallel_text(const ParallelText& text, const LemmaOf& lemma_of, const Warn& warn);

}  // namespace sensemble
