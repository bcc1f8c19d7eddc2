#pragma once

// Changes to labelled data, for studying how learners cope with them.

#include <list>
#include <span>
#include <vector>

#include "corpus/sense_map.hpp"
#include "text/context.hpp"

namespace sensemble {

/// What happens to the training side of each split.
struct Sampling {
  double share = 1;  ///< Of each lemma's examples; one always stays.
  int examples = 0;  ///< The most for a lemma; 0 is no limit.
  double noise = 0;  ///< The chance that an example gets a wrong sense.
};

/// Contexts, some of them copies with other labels.
class Selection {
 public:
  /// A smaller sample is part of a larger one with the same seed, and so are the spoilt labels. A
  /// wrong sense is that of another example of the lemma.
  static Selection sample(std::span<const Context* const> contexts, const Sampling& sampling,
                          int seed);
  /// Replaces each sense by its top one in the map.
  static Selection coarsen(std::span<const Context* const> contexts, const SenseMap& map);

  Selection() = default;
  Selection(Selection&&) = default;
  Selection& operator=(Selection&&) = default;

  /// A copy with other labels, which lives as long as this selection.
  const Context* relabel(const Context& context, std::vector<std::string> senses);

  std::vector<const Context*> contexts;

 private:
  std::list<std::pair<Target, Context>> copies_;
};

}  // namespace sensemble
