#include "ensemble/calibration.hpp"

#include <array>
#include <cmath>

#include "core/parallel.hpp"
#include "ensemble/log_linear.hpp"

namespace sensemble {
namespace {

float log_odds(float share) {
  share = std::clamp(share, 1e-3F, 1 - 1e-3F);
  return std::log(share / (1 - share));
}

}  // namespace

MemberCalibration MemberCalibration::fit(HeldOut& held_out) {
  constexpr float kLeastSharpness = 0.01F;
  MemberCalibration calibration;
  calibration.sharpness_.resize(held_out.members);
  parallel_each(held_out.members, [&](size_t member) {
    LogLinear problem;
    for (const LemmaBallots& lemma : held_out.lemmas) {
      for (const HeldOutBallot& ballot : lemma.ballots)
        problem.add(ballot.votes[member], ballot.right);
    }
    calibration.sharpness_[member] =
        std::max(problem.fit(std::array{0.5F}, 0.5)[0], kLeastSharpness);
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

ConfidenceScale ConfidenceScale::fit(std::span<const Trial> trials) {
  LogLinear problem;  // between "right" and "wrong", whose features are zero
  for (const auto [share, right] : trials) {
    problem.add(std::array{log_odds(share), 0.0F, 1.0F, 0.0F},
                std::array<uint8_t, 2>{right, !right});
  }
  const std::vector<float> weights = problem.fit(std::array{1.0F, 0.0F}, 4);
  ConfidenceScale scale;
  scale.slope_ = std::max(weights[0], 0.0F);
  scale.offset_ = weights[1];
  return scale;
}

float ConfidenceScale::operator()(float share) const {
  return 1 / (1 + std::exp(-slope_ * log_odds(share) - offset_));
}

}  // namespace sensemble
