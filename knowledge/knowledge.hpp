#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/hash_index.hpp"
#include "lexicon/word_vectors.hpp"
#include "lexicon/wordnet.hpp"
#include "text/annotator.hpp"

namespace sensemble {

/// The subject fields of each synset.
struct Domains {
  Ragged<uint32_t> of_synset;
  std::vector<float> usual_share;  ///< For each, of the words of a balanced corpus.

  /// From WordNet's topic links, which hyponyms inherit.
  static Domains from_topics(const WordNet& wordnet);
  /// From a WordNet Domains file with a `lemma#pos#n` column.
  static Domains read(const std::string& path, const WordNet& wordnet, const Warn& warn);

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & of_synset & usual_share;
  }
};

/// WordNet, and what the knowledge-based methods would otherwise work out from it at each start.
struct Knowledge {
  /// The part of the noun hierarchy from a synset down.
  struct Subtree {
    using Flat = void;
    float size = 1;
    float branching = 1;  ///< That of an even tree of the same size and height.
  };

  /// A word of a synset.
  struct Member {
    using Flat = void;
    Hash word;
    float share;  ///< P(synset | word)
  };

  static Knowledge derive(WordNet wordnet, const Annotator& annotator, const WordVectors& vectors);
  /// Of all but `wordnet`, which has a file of its own.
  void save(const std::string& path) const;
  /// Loaded on first use.
  static const std::shared_ptr<Knowledge>& installed();

  uint32_t synset_of(uint32_t sense) const { return wordnet.senses()[sense].synset; }
  /// The senses of a lemma, in any part of speech.
  std::span<const uint32_t> senses_of(Hash lemma) const {
    const uint32_t word = words.find(lemma);
    return word == kAbsent ? std::span<const uint32_t>() : word_senses[word];
  }

  bool is_sound() const;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & wordnet;
    serialize_derived(archive, *this);
  }
  template <class Archive, class Self>
  static void serialize_derived(Archive& archive, Self& self) {
    archive & self.words & self.word_senses & self.shares & self.members & self.glosses &
        self.links & self.subtrees & self.domains;
  }

  WordNet wordnet;
  HashIndex<> words;
  Ragged<uint32_t> word_senses;
  std::vector<float> shares;  ///< By sense: P(sense | word).
  // By synset.
  Ragged<Member> members;
  Ragged<Hash> glosses;    ///< The lemmas of its words, definition and examples.
  Ragged<uint32_t> links;  ///< Both ways: its pointers, and the senses of its definition's words.
  std::vector<Subtree> subtrees;
  Domains domains;
};

/// A sense's tag count, plus a share of one more use that falls with its number.
float smoothed_count(float count, int number);

/// sum += weight × the unit vector of the lemmas.
void add_gloss(std::span<const Hash> lemmas, const WordVectors& vectors, float weight,
               std::span<float> sum);

}  // namespace sensemble
