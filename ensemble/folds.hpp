#pragma once

#include <span>
#include <vector>

#include "core/options.hpp"
#include "text/context.hpp"

namespace sensemble {

extern const Option<bool> kGroupBySource;
extern const Option<int> kSourceParts;

/// The same for copies of a passage, whatever their case and spacing.
uint64_t fingerprint(std::span<const Token> tokens);

/// Deals labelled contexts into folds 0 to `count` − 1, balanced by lemma and sense. Targets in
/// the same sentence, or in copies of it, stay together, as do those of one group; so do those
/// of one source, on request.
std::vector<int> assign_folds(std::span<const Context* const> contexts, int count,
                              const Options& options);

}  // namespace sensemble
