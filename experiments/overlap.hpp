#pragma once

#include <span>

#include "text/context.hpp"

namespace sensemble {

/// How many tested instances share text with the data that they were trained on.
struct SharedText {
  size_t same_instance = 0;  ///< Training has the same sentence as an example of the same lemma.
  size_t in_context = 0;     ///< The sentence, if not very short, stands in any training context.

  SharedText& operator+=(const SharedText& other);
};

/// `asked` holds positions in `tested`.
SharedText shared_text(std::span<const Context* const> training,
                       std::span<const Context* const> tested, std::span<const uint32_t> asked);

}  // namespace sensemble
