#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/options.hpp"
#include "text/terms.hpp"
#include "text/vocabularies.hpp"

namespace sensemble {

/// Finds chosen words in text that marks none. Any number of threads may use it.
class Concordance {
 public:
  /// Each pseudo-word is words with commas between (Gale, Church and Yarowsky 1992; Schütze 1992).
  Concordance(const Names& words, const Names& pseudo_words, Pipeline pipeline);

  /// The words, then the parts of the pseudo-words.
  const std::vector<Term>& terms() const { return terms_; }

  /// A document for each occurrence, with about 50 words on each side. A part of a pseudo-word is
  /// replaced by the whole wherever it stands, and becomes the sense.
  std::vector<Document> search(std::span<const Document> passages) const;

  /// Only replaces the parts of pseudo-words. A changed passage loses its targets and given tokens.
  void disguise(std::span<Document> passages) const;

  /// The word that this is a form of, or nothing. With no chosen words, any content word counts.
  std::string lemma_of(std::string_view form) const;

 private:
  std::vector<Occurrence> find(std::string_view text) const;
  /// Also moves the occurrences to their new places.
  std::string disguised(std::string_view text, std::span<Occurrence> found) const;
  std::vector<Document> search(const Document& passage) const;

  Pipeline pipeline_;
  mutable Vocabularies vocabularies_;
  Names pseudo_words_;  ///< For each term; empty for a real word.
  std::vector<Term> terms_;
  TermFinder finder_;
};

}  // namespace sensemble
