#pragma once

#include <span>
#include <vector>

#include "core/tables.hpp"
#include "corpus/document.hpp"
#include "features/example.hpp"

namespace sensemble {

/// What the members say about one example.
struct Ballot {
  std::vector<Sense> candidates;  ///< Ascending, so the first wins a tie.
  Matrix votes;  ///< Member × candidate: scores, and probabilities once calibrated.

  size_t members() const { return votes.rows(); }
  /// A position among the candidates.
  size_t choice(size_t member) const { return arg_max(votes[member]); }
};

/// A ballot on a training example that the members were not trained on.
struct HeldOutBallot : Ballot {
  std::vector<uint8_t> right;  ///< For each candidate; at least one is 1.
  uint32_t row = 0;            ///< In the lemma's dataset.
};

struct LemmaBallots {
  Pos pos = Pos::kUnknown;
  std::vector<HeldOutBallot> ballots;
  // Held-out examples that have no ballot.
  uint32_t only_right_choice = 0;
  uint32_t no_right_choice = 0;

  size_t size() const { return ballots.size() + only_right_choice + no_right_choice; }
};

/// All that combiners learn from.
struct HeldOut {
  size_t members = 0;
  std::vector<LemmaBallots> lemmas;
};

}  // namespace sensemble
