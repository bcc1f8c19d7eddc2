#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/options.hpp"
#include "core/stored.hpp"
#include "learners/training_set.hpp"

namespace sensemble {

/// If an example has all the features, and its sense so far is `from`, its sense is `to`.
struct Rule {
  std::vector<uint32_t> features;
  std::optional<Sense> from;
  Sense to = 0;
  std::optional<float> strength;
};

/// A training example that a classifier keeps.
struct Neighbour {
  uint32_t row = 0;
  std::vector<Sense> senses;
  float similarity = 0;
};

/// What a learner makes of one lemma's examples.
class Classifier : public Storable {
 public:
  static std::unique_ptr<Classifier> blank(std::string_view name);

  /// Fills in a finite score for each sense, starting from zeros. Higher is likelier, and
  /// differences should be like log odds: calibration only rescales them.
  virtual void score(const Example& example, std::span<float> scores) const = 0;

  /// The same with a row for each example. Some learners are faster this way.
  virtual Matrix score_all(std::span<const Example* const> examples, size_t senses) const;

  /// Whether every table of a loaded one has the size that score() will assume.
  virtual bool fits(const Shape& shape) const = 0;

  // These are empty for the learners that have no such thing.
  /// In order. `groups` has each feature's position in features.groups.
  virtual std::vector<Rule> rules(std::span<const uint32_t> /*groups*/) const { return {}; }
  virtual std::optional<Rule> deciding_rule(const Example& /*example*/) const { return {}; }
  virtual std::vector<Neighbour> neighbours(const Example& /*example*/) const { return {}; }
};

struct Learner {
  std::string_view name;
  std::string_view summary;
  /// For reports: "aggregative", "discriminative" (Yarowsky and Florian 2002), "kernel",
  /// "knowledge" or "other".
  std::string_view family;
  /// The factor that usually turns its scores into log odds; calibration starts from it.
  float sharpness = 1;
  OptionList options;
  std::function<std::unique_ptr<Classifier>()> blank;
  std::function<Stored<Classifier>(const TrainingSet&, const Options&)> train;
  /// The scores that train() would give other rows of the same dataset, a row for each.
  std::function<Matrix(const TrainingSet&, std::span<const uint32_t> rows, const Options&)>
      score_held_out;

  bool needs_examples() const { return family != "knowledge"; }
};

/// Those of knowledge/ as learners.
std::vector<Learner> knowledge_learners();

const std::vector<Learner>& learners();

bool has_knowledge_learner(const Names& names);

/// Defined in learners/describe.hpp, and instantiated by each learner's own file.
template <class Method>
Learner describe_learner();

}  // namespace sensemble
