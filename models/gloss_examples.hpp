#pragma once

#include <span>
#include <vector>

#include "features/inventory.hpp"
#include "lexicon/dictionary.hpp"
#include "text/pipeline.hpp"

namespace sensemble {

extern const Option<std::string> kGlosses;

/// Turns definitions and their example sentences into extra training documents. They come from
/// `dictionary` and, for English labels that it lacks and that are sense keys, from WordNet.
/// Entries of `dictionary` that fit no lemma are reported.
std::vector<Document> gloss_documents(std::span<const LemmaContexts> lemmas,
                                      std::span<const Gloss> dictionary, const Pipeline& pipeline,
                                      const Options& options, const Warn& warn);

}  // namespace sensemble
