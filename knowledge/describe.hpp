#pragma once

#include "knowledge/method.hpp"

namespace sensemble {

template <class Rule>
Method describe_method() {
  return {
      .name = Rule::kName,
      .summary = Rule::kSummary,
      .own_options = options_of<Rule>(),
      .weight = {fmt::format("knowledge.{}.weight", Rule::kName), Rule::kWeight, Range{0.001, 1000},
                 "Turns its scores into log odds where nothing was trained."},
      .prepare = [](const Headword& headword, const Options& options) -> Scorer {
        return [rule = Rule(headword, options)](const Context& context, std::span<float> scores) {
          rule.score(context, scores);
        };
      }};
}

}  // namespace sensemble
