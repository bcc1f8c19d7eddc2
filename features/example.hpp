#pragma once

#include <cstdint>
#include <vector>

namespace sensemble {

/// A position among a lemma's senses. The commonest comes first, so the lowest wins a tie.
using Sense = uint16_t;

/// One sparse feature of one example.
struct Entry {
  uint32_t feature = 0;  ///< A hash when extracted; a position once a FeatureSpace encodes it.
  uint32_t group = 0;    ///< A position in the option features.groups.
  float weight = 0;      ///< How much the counting learners count it.
  float value = 0;       ///< Its coordinate for the kernel learners.
};

/// The sizes that all parts of a lemma's model must agree on.
struct Shape {
  size_t features = 0;
  size_t senses = 0;
  size_t dense_width = 0;
  size_t groups = 0;
};

struct Context;
class Counsel;

/// One target as learners see it.
struct Example {
  std::vector<Entry> entries;  ///< Group by group, each feature once.
  std::vector<float> dense;    ///< The dense groups, end to end.
  std::vector<Sense> candidates;
  std::vector<Sense> gold;  ///< Ascending; empty at prediction.
  // For the learners that need no examples.
  const Context* context = nullptr;
  const Counsel* counsel = nullptr;
};

}  // namespace sensemble
