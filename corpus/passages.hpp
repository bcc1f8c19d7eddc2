#pragma once

#include "corpus/corpus.hpp"

namespace sensemble {

/// That part of the text, with this target alone and without given tokens.
Document passage_of(const Document& whole, Target target, Span part);

/// The same with 1,000 characters on each side, unless the document has no other target.
Document passage_around(const Document& whole, const Target& target);

/// Gives each target a document of its own: in all-words text the sentences next to its own, else
/// passage_around(). The formats that repeat the text for each target would otherwise grow with
/// its square. Returns how many targets lost some text.
size_t cut_into_passages(Corpus& corpus);

}  // namespace sensemble
