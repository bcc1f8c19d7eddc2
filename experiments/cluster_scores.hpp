#pragma once

#include <span>
#include <string>

#include "core/tables.hpp"
#include "induction/senses.hpp"

namespace sensemble {

/// Counts of contexts, cluster × sense.
using Contingency = Table<double>;

/// The harmonic mean of homogeneity and completeness (Rosenberg and Hirschberg 2007).
double v_measure(const Contingency& counts);
/// Agreement on pairs of contexts: 0 by chance, 1 at best (Hubert and Arabie 1985).
double adjusted_rand_index(const Contingency& counts);

struct ClusterScores {
  size_t labelled = 0;
  /// With each cluster mapped to its commonest sense in the other folds.
  double accuracy = 0;
  double baseline = 0;  ///< The same with one cluster.
  double v_measure = 0;
  double adjusted_rand = 0;
};

/// On the contexts that have a label. Those in no cluster count as one more cluster.
ClusterScores score_clusters(const InducedLemma& lemma, const Options& options);

/// The clusters, each with its telling words and `shown` typical sentences, and any scores.
std::string induction_as_json(const Induction& induction, size_t shown);
std::string induction_as_text(const Induction& induction, size_t shown);

}  // namespace sensemble
