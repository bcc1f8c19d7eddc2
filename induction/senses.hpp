#pragma once

#include <memory>
#include <string>
#include <vector>

#include "induction/clustering.hpp"
#include "models/sources.hpp"

namespace sensemble {

struct InducedSense {
  std::string label;
  Names telling_words;
  std::vector<uint32_t> members;  ///< Most typical first.
};

struct InducedLemma {
  Lemma lemma;
  LemmaContexts contexts;
  std::vector<Membership> memberships;  ///< For each context.
  std::vector<InducedSense> senses;     ///< Largest first.
};

/// Clusters the contexts of each target word. It never looks at their labels.
class Induction {
 public:
  /// The settings of this job, which are not those of a model.
  static const OptionList& settings();

  /// `background` is more text for Schütze's vectors.
  Induction(const Sources& sources, const Names& background, Options options,
            const Options& settings, const Warn& warn);

  const std::vector<InducedLemma>& lemmas() const { return lemmas_; }
  const Material& material() const { return *material_; }

  /// The contexts with their clusters as senses, cluster by cluster, most typical first.
  Corpus corpus() const;
  /// Puts a new context with the nearest centre; HyperLex's clusters train the usual ensemble.
  Model model(const Warn& warn) const;

 private:
  std::unique_ptr<Material> material_;
  std::vector<InducedLemma> lemmas_;
};

}  // namespace sensemble
