#pragma once

#include <span>
#include <vector>

#include "core/hash_index.hpp"
#include "core/tables.hpp"
#include "text/context.hpp"

namespace sensemble {

/// The distinct content words near each of some targets, numbered in order of first sight.
struct NearbyWords {
  NearbyWords(std::span<const Context* const> contexts, int window);

  HashIndex<> lemmas;
  std::vector<uint32_t> counts;      ///< Of the contexts that have each.
  std::vector<const Token*> tokens;  ///< One for each, written as its lemma if any is.
  Ragged<uint32_t> by_context;
};

/// Pearson's statistic for `both` things having two properties that `a` and `b` of `total` have.
/// It is negative where they avoid each other.
double signed_chi_square(double both, double a, double b, double total);

}  // namespace sensemble
