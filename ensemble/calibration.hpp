#pragma once

#include <span>
#include <vector>

#include "core/options.hpp"
#include "ensemble/ballot.hpp"

namespace sensemble {

/// Puts the members' scores on one scale: softmax(score × sharpness), with each member's sharpness
/// fitted over all lemmas (Guo et al. 2017). A member's ranking does not change.
class MemberCalibration {
 public:
  /// Also calibrates the ballots. With few of them, a learner's usual sharpness prevails.
  static MemberCalibration fit(HeldOut& held_out, const Names& members);

  void apply(Ballot& ballot) const;
  const std::vector<float>& sharpness() const { return sharpness_; }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & sharpness_;
  }

 private:
  std::vector<float> sharpness_;
};

/// What speaks for a combiner's answer. A voting combiner's share alone says little, as it falls
/// with the number of candidates.
struct Backing {
  float share = 0;    ///< Of the combined vote.
  float members = 0;  ///< The mean of the members' probabilities.

  Backing(const Ballot& ballot, std::span<const float> shares, size_t answer);
};

/// A combiner's answer on a ballot that it was not fitted on.
struct Trial {
  Backing backing;
  bool right = false;
};

/// Turns an answer's backing into the probability that it is the best candidate, by logistic
/// regression on the log odds (Platt 1999).
class ConfidenceScale {
 public:
  static ConfidenceScale fit(std::span<const Trial> trials);

  float operator()(const Backing& backing) const;
  const std::vector<float>& weights() const { return weights_; }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & weights_;
  }

 private:
  std::vector<float> weights_{1, 0, 0};  ///< Of the share, the members and a constant.
};

}  // namespace sensemble
