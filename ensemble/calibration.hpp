#pragma once

#include <span>
#include <vector>

#include "ensemble/ballot.hpp"

namespace sensemble {

/// Puts the members' scores on one scale: softmax(score × sharpness), with each member's sharpness
/// fitted over all lemmas (Guo et al. 2017). A member's ranking does not change.
class MemberCalibration {
 public:
  /// Also calibrates the ballots.
  static MemberCalibration fit(HeldOut& held_out);

  void apply(Ballot& ballot) const;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & sharpness_;
  }

 private:
  std::vector<float> sharpness_;
};

/// A combiner's answer on a ballot that it was not fitted on.
struct Trial {
  float share = 0;  ///< The part of the combined vote that its answer had.
  bool right = false;
};

/// Turns the winner's share of the vote into the probability that it is the best candidate, by
/// logistic regression on the share's log odds (Platt 1999).
class ConfidenceScale {
 public:
  static ConfidenceScale fit(std::span<const Trial> trials);

  float operator()(float share) const;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & slope_ & offset_;
  }

 private:
  float slope_ = 1;
  float offset_ = 0;
};

}  // namespace sensemble
