#pragma once

#include <cmath>
#include <memory>
#include <span>

#include "core/options.hpp"
#include "features/example.hpp"
#include "learners/sense_counts.hpp"

namespace sensemble {

inline Option<double> sense_share_option(std::string name, double standard) {
  return {std::move(name),
          standard,
          {0.001, 0.999},
          "The share of the sense's own estimate in P(f|s); the rest is the lemma's."};
}

/// log P(s) + Σ w(f) log P(f|s), less what all senses share, where
/// P(f|s) = λ F(f,s)/F(s) + (1 − λ) F(f)/F.
struct Bayes {
  std::shared_ptr<SenseCounts> counts;
  float sense_share = 0;  ///< λ

  void score(const Example& example, bool weighted, std::span<float> scores) const {
    for (size_t sense = 0; sense < scores.size(); ++sense)
      scores[sense] = std::log(counts->prior(sense));
    const float odds = sense_share / (1 - sense_share) * counts->total();
    for (const Entry& entry : example.entries) {
      const float overall = counts->of_feature(entry.feature);
      for (const auto [sense, count] : (*counts)[entry.feature]) {
        scores[sense] += (weighted ? entry.weight : 1) *
                         std::log(1 + odds * count / (counts->of_sense(sense) * overall));
      }
    }
  }

  void to_json(JsonWriter& json) const {
    json.field("sense_share", sense_share).field("counts", counts);
  }

  bool fits(const Shape& shape) const { return counts && counts->fits(shape); }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & counts & sense_share;
  }
};

}  // namespace sensemble
