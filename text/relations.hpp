#pragma once

#include <span>
#include <vector>

#include "text/context.hpp"

namespace sensemble {

/// The target's syntactic neighbours, from patterns over tags and noun chunks.
std::vector<Relation> relations_from_tags(const Context& context);

/// The same from a dependency tree, in Universal Dependencies' or spaCy's labels. `tree` lines up
/// with the context's tokens.
std::vector<Relation> relations_from_tree(const Context& context, std::span<const GivenToken> tree);

}  // namespace sensemble
