#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/error.hpp"
#include "induction/projections.hpp"
#include "lexicon/word_lists.hpp"

namespace sensemble {

struct HypernymJob {
  std::optional<std::vector<WordPair>> known;  ///< WordNet's nouns if there are none.
  /// Kept out of the known pairs. WordNet's vectors are then built again, without its links.
  Names excluded;
  std::string language;
  std::string vectors;
};

struct ScoredPair {
  std::string word;
  std::string hypernym;
  std::optional<float> probability;  ///< None if a word has no vector.

  bool is_accepted() const { return probability >= 0.5F; }
};

/// Takes the pairs strongest first, but none that would close a cycle; then drops those that
/// follow from the others by transitivity, and keeps each word's strongest `parents`. The result
/// is in order of word.
std::vector<ScoredPair> hierarchy_of(std::vector<ScoredPair> pairs, int parents);

class HypernymFinder {
 public:
  static constexpr size_t kMaxHierarchyWords = 2000;
  static const OptionList& settings();

  HypernymFinder(const HypernymJob& job, const Options& settings, const Warn& warn);

  HypernymFinder(const HypernymFinder&) = delete;
  HypernymFinder& operator=(const HypernymFinder&) = delete;

  // Words without a vector are reported.
  std::vector<ScoredPair> score(std::span<const WordPair> pairs, const Warn& warn) const;
  /// For each word, its likeliest hypernyms among those of the known pairs.
  std::vector<ScoredPair> propose(const Names& words, size_t count, const Warn& warn) const;
  std::vector<ScoredPair> hierarchy(const Names& words, const Warn& warn) const;

 private:
  uint32_t row_of(std::string_view word) const;
  /// The rows of those that have one, each once.
  std::vector<uint32_t> rows_of(const Names& words, const Warn& warn) const;
  std::vector<RowPair> known_pairs(const HypernymJob& job, const Warn& warn) const;
  std::vector<ScoredPair> scored(std::span<const RowPair> pairs, double least = 0) const;

  Options settings_;
  TaxonomicSpace space_;
  std::vector<RowPair> known_;
  Projections projections_;
};

}  // namespace sensemble
