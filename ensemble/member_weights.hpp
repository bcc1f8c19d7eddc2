#pragma once

#include "core/options.hpp"
#include "ensemble/ballot.hpp"

namespace sensemble {

extern const Option<std::string> kWeighting;
extern const Option<std::string> kWeightScope;

/// The weights λ of the voting combiners: lemma × member, each row summing to 1.
Matrix fit_member_weights(const HeldOut& held_out, const Options& options);

}  // namespace sensemble
