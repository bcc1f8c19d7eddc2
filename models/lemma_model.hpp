#pragma once

#include <span>
#include <vector>

#include "features/space.hpp"
#include "learners/learner.hpp"
#include "models/jury.hpp"

namespace sensemble {

/// All that is learned about one lemma.
struct LemmaModel {
  Inventory inventory;
  FeatureSpace space;
  std::vector<Stored<Classifier>> members;
  MemberCalibration calibration;
  Jury jury;

  Prediction predict(const Context& context, const Extractor& extractor) const;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & inventory & space & members & calibration & jury;
  }
};

/// Writes the classifier's score for each of the example's candidates, out of `senses`.
void poll(const Stored<Classifier>& classifier, const Example& example, size_t senses,
          std::span<float> votes);

}  // namespace sensemble
