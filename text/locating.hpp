#pragma once

#include "corpus/corpus.hpp"
#include "text/pipeline.hpp"

namespace sensemble {

/// Gives each row of a table without offsets the lemma's one occurrence as its target, and checks
/// the offsets of the others. A row that is ambiguous or has no occurrence is an error.
void locate_targets(Corpus& corpus, const Pipeline& pipeline);

}  // namespace sensemble
