#pragma once

#include "core/options.hpp"
#include "induction/clustering.hpp"
#include "induction/nearby_words.hpp"

namespace sensemble {

OptionList hyperlex_options();

/// HyperLex (Véronis 2004). The hubs of the graph of the words that share the target's contexts
/// are its senses. A minimum spanning tree hangs every other word under one hub, for which it then
/// votes with 1 / (1 + its distance). A context without such a word joins no cluster.
std::vector<Membership> hyperlex(const NearbyWords& words, size_t most_hubs,
                                 const Options& settings);

}  // namespace sensemble
