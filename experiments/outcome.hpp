#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/hash.hpp"
#include "corpus/document.hpp"

namespace sensemble {

/// Which instances each system got right. It holds no text of the corpus.
struct Outcome {
  struct Word {
    Lemma lemma;
    uint32_t senses = 0;
    double entropy = 0;  ///< Of the senses, in bits.

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
      archive & lemma & senses & entropy;
    }
  };

  struct System {
    std::string name;
    std::string role;  ///< "learner", "member" or "combiner".
    std::vector<uint8_t> right;
    std::vector<Hash> answers;  ///< Of the labels, 0 for none. Not saved.

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
      archive & name & role & right;
    }
  };

  std::vector<Word> words;
  std::vector<uint32_t> word_of;  ///< For each instance.
  std::vector<int32_t> folds;     ///< For each instance, from 1; empty for a test set.
  std::vector<System> systems;
  std::string default_system;

  Outcome() = default;
  /// Lays out the words, with no systems yet.
  explicit Outcome(std::span<const Target* const> targets);

  size_t size() const { return word_of.size(); }
  /// Null if there is none of this name.
  const System* find(std::string_view name) const;
  const System& ensemble() const { return *find(default_system); }

  bool is_sound() const;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & words & word_of & folds & systems & default_system;
  }
};

double accuracy(const Outcome::System& system);

/// A named subset of the instances.
struct Slice {
  std::string name;
  std::vector<uint32_t> positions;

  size_t correct(const Outcome::System& system) const;
  double accuracy(const Outcome::System& system) const;
};

/// In the order of Outcome::words.
std::vector<Slice> by_word(const Outcome& outcome);
std::vector<Slice> by_pos(const Outcome& outcome);
/// In bands of the word's number of senses.
std::vector<Slice> by_senses(const Outcome& outcome);
/// In bands of the word's entropy.
std::vector<Slice> by_entropy(const Outcome& outcome);
/// A test set is one slice, named "test".
std::vector<Slice> by_fold(const Outcome& outcome);

struct Breakdown {
  std::string_view name;
  std::vector<Slice> (*slices)(const Outcome&);
};
/// By pos, word, senses and entropy.
const std::vector<Breakdown>& breakdowns();

}  // namespace sensemble
