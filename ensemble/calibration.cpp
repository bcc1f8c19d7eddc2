#include "ensemble/calibration.hpp"

#include <array>
#include <cmath>

#include "core/parallel.hpp"
#include "ensemble/log_linear.hpp"
#include "learners/learner.hpp"

namespace sensemble {
namespace {

float log_odds(float share) {
  share = std::clamp(share, 1e-3F, 1 - 1e-3F);
  return std::log(share / (1 - share));
}

}  // namespace

MemberCalibration MemberCalibration::fit(HeldOut& held_out, const Names& members) {
  constexpr float kLeastShareOfUsual = 0.02F;
  constexpr double kFirmness = 1;
  MemberCalibration calibration;
  calibration.sharpness_.resize(held_out.members);
  parallel_each(held_out.members, [&](size_t member) {
    LogLinear problem;
    for (const LemmaBallots& lemma : held_out.lemmas) {
      for (const HeldOutBallot& ballot : lemma.ballots)
        problem.add(ballot.votes[member], ballot.right);
    }
    const auto learner = std::ranges::find(learners(), members[member], &Learner::name);
    const float usual = learner == learners().end() ? 1 : learner->sharpness;
    calibration.sharpness_[member] = std::max(
        problem.fit(std::array{usual}, kFirmness / (usual * usual))[0], kLeastShareOfUsual * usual);
  });
  parallel_each(held_out.lemmas.size(), [&](size_t lemma) {
    for (Ballot& ballot : held_out.lemmas[lemma].ballots) calibration.apply(ballot);
  });
  return calibration;
}

void MemberCalibration::apply(Ballot& ballot) const {
  for (size_t member = 0; member < sharpness_.size(); ++member) {
    for (float& score : ballot.votes[member]) score *= sharpness_[member];
    softmax(ballot.votes[member]);
  }
}

Backing::Backing(const Ballot& ballot, std::span<const float> shares, size_t answer)
    : share(shares[answer]) {
  for (size_t m = 0; m < ballot.members(); ++m)
    members += ballot.votes[m][answer] / static_cast<float>(ballot.members());
}

ConfidenceScale ConfidenceScale::fit(std::span<const Trial> trials) {
  LogLinear problem;  // between "right" and "wrong", whose features are zero
  for (const auto [backing, right] : trials) {
    problem.add(
        std::array{log_odds(backing.share), 0.0F, log_odds(backing.members), 0.0F, 1.0F, 0.0F},
        std::array<uint8_t, 2>{right, !right});
  }
  ConfidenceScale scale;
  scale.weights_ = problem.fit(scale.weights_, 4);
  return scale;
}

float ConfidenceScale::operator()(const Backing& backing) const {
  return 1 / (1 + std::exp(-weights_.at(0) * log_odds(backing.share) -
                           weights_.at(1) * log_odds(backing.members) - weights_.at(2)));
}

}  // namespace sensemble
