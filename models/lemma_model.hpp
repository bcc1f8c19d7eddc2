#pragma once

#include <string>
#include <vector>

#include "corpus/answers.hpp"
#include "ensemble/combiner.hpp"
#include "features/inventory.hpp"
#include "features/space.hpp"
#include "learners/learner.hpp"

namespace sensemble {

extern const Option<double> kRareBoost;

/// All that is learned about one lemma.
struct LemmaModel {
  Inventory inventory;
  FeatureSpace space;
  std::vector<Stored<Classifier>> members;
  MemberCalibration calibration;
  Stored<Vote> vote;
  ConfidenceScale confidence;
  float rare_boost = 0;
  // Trained only for comparison, and never saved.
  std::vector<Stored<Classifier>> other_classifiers;
  std::vector<Stored<Vote>> other_votes;

  /// `each_system`, if given, receives the label that each member, other classifier and other
  /// vote chooses, in that order.
  Prediction predict(const Context& context, const Extractor& extractor,
                     std::vector<std::string>* each_system) const;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & inventory & space & members & calibration & vote & confidence & rare_boost;
  }

 private:
  std::vector<float> boosted(std::vector<float> shares, std::span<const Sense> senses) const;
};

}  // namespace sensemble
