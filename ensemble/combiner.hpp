#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/options.hpp"
#include "core/stored.hpp"
#include "ensemble/ballot.hpp"
#include "ensemble/calibration.hpp"

namespace sensemble {

/// A way of merging calibrated ballots, as fitted for one lemma.
class Vote : public Storable {
 public:
  static std::unique_ptr<Vote> blank(std::string_view name);

  /// A distribution over the ballot's candidates.
  std::vector<float> distribution(const Ballot& ballot) const;
  /// Whether a loaded one is for this many members.
  virtual bool fits(size_t members) const = 0;

 private:
  /// Adds to `support`, which starts at zero, something non-negative for each candidate.
  virtual void tally(const Ballot& ballot, std::span<float> support) const = 0;
};

struct Combiner {
  std::string_view name;
  std::string_view summary;
  OptionList options;
  std::unique_ptr<Vote> (*blank)() = nullptr;
  /// One vote for each lemma.
  std::vector<Stored<Vote>> (*fit)(const HeldOut&, const Options&) = nullptr;

  /// Fits on alternate ballots and answers the others, both ways round.
  std::vector<Trial> try_out(const HeldOut& held_out, const Options& chosen) const;
};

const std::vector<Combiner>& combiners();

/// Defined in ensemble/describe.hpp, and instantiated by each combiner's own file.
template <class Rule>
Combiner describe_combiner();

extern const Option<std::string> kCombiner;

}  // namespace sensemble
