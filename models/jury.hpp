#pragma once

#include <string>
#include <vector>

#include "corpus/answers.hpp"
#include "ensemble/combiner.hpp"
#include "features/inventory.hpp"

namespace sensemble {

extern const Option<double> kRareBoost;

/// Turns one lemma's calibrated ballots into answers.
class Jury {
 public:
  /// One for each lemma. Fitting the scale of confidence doubles the cost, and choice() needs none.
  static std::vector<Jury> fit(const HeldOut& held_out, const std::string& combiner,
                               const Options& options, bool with_confidence);

  /// A position among the candidates.
  size_t choice(const Ballot& ballot, const Inventory& inventory) const;
  std::vector<float> distribution(const Ballot& ballot) const {
    return vote_->distribution(ballot);
  }
  /// `coverage` is the probability that the right sense is on the ballot.
  Prediction predict(const Ballot& ballot, const Inventory& inventory, float coverage) const;

  void to_json(JsonWriter& json) const {
    json.field("combiner", vote_)
        .field("rare_boost", rare_boost_)
        .field("confidence", confidence_.weights());
  }

  bool fits(size_t members) const {
    return vote_->fits(members) && confidence_.weights().size() == 3;
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & vote_ & confidence_ & rare_boost_;
  }

 private:
  std::vector<float> boosted(std::vector<float> shares, const Ballot& ballot,
                             const Inventory& inventory) const;

  Stored<Vote> vote_;
  ConfidenceScale confidence_;
  float rare_boost_ = 0;
};

/// With the best first, and its share as the confidence. Of equal ones the earlier wins.
Prediction ranked(std::vector<WeightedSense> scores, std::string source);

/// The answer where training had none of the candidates: WordNet's sense number n gets a share
/// proportional to 1/n.
Prediction by_sense_order(const Candidates& candidates);

}  // namespace sensemble
