#pragma once

#include "text/context.hpp"

namespace sensemble {

/// The position of the nearest token of a class within the target's sentence, going left
/// (`step` −1) or right (+1); −1 if there is none within reach.
inline int nearest(const Context& context, Upos upos, int step) {
  constexpr int kFarthest = 8;
  for (int offset = step; offset * step <= kFarthest; offset += step) {
    if (context.near(offset).upos == upos) return context.at + offset;
  }
  return -1;
}

}  // namespace sensemble
