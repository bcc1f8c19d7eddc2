#pragma once

#include <span>
#include <vector>

#include "features/space.hpp"
#include "learners/learner.hpp"
#include "models/jury.hpp"

namespace sensemble {

extern const Option<bool> kReadable;

/// The text of a lemma's training data that only a readable model keeps.
struct ReadableText {
  Names features;
  std::vector<uint32_t> groups;  ///< For each feature, its position in features.groups.
  Names examples;                ///< Their sentences, if a member keeps examples.

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & features & groups & examples;
  }
};

/// All that is learned about one lemma.
struct LemmaModel {
  Inventory inventory;
  FeatureSpace space;
  std::vector<Stored<Classifier>> members;
  MemberCalibration calibration;
  Jury jury;

  Ragged<Hash> glosses;  ///< By sense, if a knowledge-based member needs a dictionary's.
  std::shared_ptr<const Counsel> counsel;  ///< Not saved.

  uint32_t held_out = 0;  ///< The training examples that the inner folds tested.
  uint32_t held_out_right = 0;
  ReadableText readable;

  Prediction predict(const Context& context, const Extractor& extractor) const;

  Example encode(const Context& context, const Extractor& extractor, const Candidates& candidates,
                 FeatureNames* names = nullptr) const;
  /// The members' calibrated votes. There must be a candidate.
  Ballot ballot_on(const Example& example) const;

  /// Whether the parts of a loaded one agree.
  bool fits(const Extractor& extractor, bool is_readable) const;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & inventory & space & members & calibration & jury & glosses & held_out &
        held_out_right & readable;
  }
};

}  // namespace sensemble
