#pragma once

#include <span>

#include "text/context.hpp"

namespace sensemble {

/// Warns of one sentence under conflicting labels, and of labels or lemmas that differ only in
/// case or spacing.
void check_labels(std::span<const Context* const> contexts, const Warn& warn);

}  // namespace sensemble
