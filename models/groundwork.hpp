#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "lexicon/dictionary.hpp"
#include "models/model.hpp"

namespace sensemble {

struct TrainingPlan {
  Options options;
  Pipeline pipeline;
  Resources resources;
  std::vector<Gloss> dictionary;
  Progress progress = [](size_t, size_t) {};
};

/// The part of training that no learner's or combiner's option affects: each lemma's examples,
/// glosses, senses and features. It points to the contexts.
class Groundwork {
 public:
  Groundwork(std::span<const Context* const> contexts, const TrainingPlan& plan, const Warn& warn);

  /// Whether changing the option can change a groundwork.
  static bool depends_on(const OptionSpec& option);

  const ModelBasis& basis() const { return basis_; }
  const Extractor& extractor() const { return extractor_; }
  const std::vector<Lemma>& lemmas() const { return lemmas_; }
  const Inventory& inventory(size_t lemma) const { return inventories_[lemma]; }
  /// The dataset's rows.
  const LemmaContexts& contexts(size_t lemma) const { return by_lemma_[lemma]; }

  /// By sense, the lemmas of its definition.
  Ragged<Hash> glosses(size_t lemma) const;

  /// Extracts a lemma's examples, and learns its `space` from them.
  std::unique_ptr<Dataset> dataset(size_t lemma, FeatureSpace& space) const;

  /// The members' raw scores on the dataset's inner folds.
  LemmaBallots held_out(size_t lemma, const Dataset& data, const Names& members,
                        const Options& options) const;

  /// Calls `task(lemma)` in parallel, largest first.
  void each_lemma(const Progress& progress, const std::function<void(size_t)>& task) const;

 private:
  ModelBasis basis_;
  std::shared_ptr<const Shelf> shelf_;
  Extractor extractor_;
  std::vector<Lemma> lemmas_;
  std::vector<LemmaContexts> by_lemma_;
  std::vector<Document> glosses_;
  AnnotatedText gloss_text_;
  std::vector<Inventory> inventories_;
};

}  // namespace sensemble
