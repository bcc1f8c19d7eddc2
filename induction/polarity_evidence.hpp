// What WordNet, word vectors and running text say about which words have the same polarity.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "core/hash_index.hpp"
#include "core/options.hpp"
#include "induction/signed_graph.hpp"
#include "knowledge/knowledge.hpp"
#include "text/cooccurrence.hpp"
#include "text/pipeline.hpp"
#include "text/vocabulary.hpp"

namespace sensemble {

/// The nodes of the graph: WordNet's synsets if it is used, then words.
class PolarityNodes {
 public:
  explicit PolarityNodes(const WordNet* wordnet);

  size_t size() const { return spellings_.size(); }
  uint32_t first_word() const { return first_word_; }
  /// Or kAbsent.
  uint32_t find(Hash lemma) const { return nodes_.get(lemma, kAbsent); }
  uint32_t add(Hash lemma, std::string_view spelling);
  Hash lemma(uint32_t word) const { return nodes_.keys()[word - first_word_]; }
  const std::string& spelling(uint32_t word) const { return spellings_[word]; }

 private:
  uint32_t first_word_;
  HashMap<uint32_t> nodes_;
  Names spellings_;
};

using SignedEdges = std::vector<SignedEdge>;

/// Words with their synsets, and synsets with similar, derived and opposite ones.
SignedEdges wordnet_edges(const Knowledge& knowledge, const PolarityNodes& nodes);

/// For each synset, the content words of its definition, as a unit vector of inverse document
/// frequencies. A word after a negation has a negative value.
SparseRows definitions(const WordNet& wordnet, const Pipeline& pipeline,
                       const PolarityNodes& nodes);

/// Each of the commonest words with the few that have the closest vectors.
SignedEdges neighbour_edges(const WordVectors& vectors, const PolarityNodes& nodes,
                            std::span<const uint32_t> words);

/// Counts in a text, which grow with its vocabulary and not with its length.
class TextEvidence {
 public:
  struct Settings {
    Names same;      ///< Conjunctions that join like words: "and".
    Names opposite;  ///< "but"
    int window = 0;
  };

  /// `seeds` has 1 or −1 for a lemma.
  TextEvidence(const Pipeline& pipeline, PolarityNodes& nodes, HashMap<float> seeds,
               const Settings& settings);

  void add(std::span<const Document> passages);

  uint32_t count(uint32_t word) const { return word < counts_.size() ? counts_[word].all : 0; }
  /// Its PMI with the positive seeds less that with the negative ones (Turney and Littman 2003).
  float association(uint32_t word) const;
  /// Adjectives around a conjunction (Hatzivassiloglou and McKeown 1997).
  SignedEdges conjunction_edges() const;

 private:
  struct Word {
    Token token;
    uint32_t node = kAbsent;
    float sign = 1;  ///< −1 after a negation.
  };
  struct Counts {
    uint32_t all = 0;
    std::array<float, 2> near_seeds{};  ///< Positive, negative.
  };

  void count_conjunction(std::span<const Word> words, size_t at, float sign);
  void count_seed(std::span<const Word> words, size_t at, float sign);

  Vocabulary vocabulary_;
  PolarityNodes& nodes_;
  HashMap<float> seeds_;
  HashMap<float> conjunctions_;
  size_t window_;
  std::vector<Counts> counts_;
  Counts totals_;
  std::map<std::pair<uint32_t, uint32_t>, float> joined_;
};

}  // namespace sensemble
