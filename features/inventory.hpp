#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "core/options.hpp"
#include "features/example.hpp"
#include "features/phrase.hpp"
#include "lexicon/wordnet.hpp"

namespace sensemble {

extern const Option<bool> kEveryWord;
extern const Option<bool> kMultiwords;
extern const Option<Names> kSecondaryLabels;

/// The training targets of one lemma.
using LemmaContexts = std::vector<const Context*>;

/// The senses that one target can have.
struct Candidates {
  std::vector<Sense> senses;
  /// If `senses` is empty: a multiword's senses that only WordNet knows, commonest first.
  std::span<const std::string> unseen;
  /// The estimated probability that the right sense is among these.
  float coverage = 1;
};

/// A lemma's senses, and the rule for which are candidates where. A sense whose key names a
/// multiword is a candidate only where those words stand, and there it excludes the plain senses,
/// unless the training data mostly gives such places a plain sense.
class Inventory {
 public:
  static constexpr size_t kMaxSenses = 1000;

  /// One for each lemma; they are built together because rare multiwords borrow the habits of the
  /// whole corpus. For English with multiword labels, WordNet adds the unseen ones.
  static std::vector<Inventory> build(std::span<const LemmaContexts> lemmas, bool english,
                                      const Options& options);

  /// Throws if the context's lemma has too many senses.
  static void check_size(size_t senses, const Context& context);

  size_t size() const { return labels_.size(); }
  const std::vector<std::string>& labels() const { return labels_; }
  const std::vector<uint32_t>& counts() const { return counts_; }
  const std::string& label(Sense sense) const { return labels_[sense]; }

  /// How many instances of the corpus teach it.
  uint32_t count(Sense sense) const { return counts_[sense]; }

  /// The senses that a training target teaches.
  std::vector<Sense> gold(const Target& target, const Options& options) const;
  Candidates candidates(const Context& context) const;

  bool is_sound() const;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & labels_ & counts_ & plain_ & plain_coverage_ & multiwords_;
  }

 private:
  struct Multiword {
    Phrase phrase;
    std::vector<Sense> senses;
    std::vector<std::string> unseen;
    /// By kind of evidence: how often the label is this multiword where it stands.
    std::vector<float> reliability = std::vector<float>(Phrase::kEvidenceKinds);

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
      archive & phrase & senses & unseen & reliability;
    }
  };

  struct Tally {
    float hits = 0;
    float trials = 0;

    float rate(float prior, float strength) const {
      return (hits + prior * strength) / (trials + strength);
    }
  };
  using Tallies = std::vector<std::array<Tally, Phrase::kEvidenceKinds>>;

  void collect_senses(const LemmaContexts& contexts, const Options& options);
  Multiword* multiword_for(std::string_view key, const Lemma& lemma);
  void add_unseen(const WordNet& wordnet, const Lemma& lemma);
  Tallies tally(const LemmaContexts& contexts) const;
  static void rate_multiwords(std::span<Inventory> inventories,
                              std::span<const LemmaContexts> lemmas);

  std::vector<std::string> labels_;  ///< Commonest first, then in order of label.
  std::vector<uint32_t> counts_;
  std::vector<Sense> plain_;
  float plain_coverage_ = 1;
  std::vector<Multiword> multiwords_;
};

}  // namespace sensemble
