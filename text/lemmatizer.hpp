#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/hash_index.hpp"
#include "core/tables.hpp"
#include "lexicon/wordnet.hpp"
#include "text/spelling.hpp"
#include "text/tags.hpp"

namespace sensemble {

/// Learns suffix rules from a treebank. A known word takes the rule that it had there; another
/// takes the rule of its longest known ending, preferring one that yields a known lemma.
class Lemmatizer {
 public:
  struct Example {
    const Spelling* word;
    Tag tag;
    std::string_view lemma;
  };

  /// WordNet, if given, adds its lemmas and irregular forms.
  static Lemmatizer train(std::span<const Example> examples, const TagSet& tags,
                          const WordNet* wordnet);

  std::string lemma(const Spelling& word, Tag tag, Upos upos) const;

  /// For each Pos, one bit if the word is a WordNet lemma and one if it is a form of one.
  uint32_t listed_classes(const Spelling& word) const;

  bool is_sound() const {
    return ending_rules_.rows() == endings_.size() && all_below(rules_, kPosCount, &Rule::pos) &&
           all_below(word_rules_.values(), rules_.size()) &&
           all_below(ending_rules_.items(), rules_.size()) &&
           all_below(inflections_, rules_.size());
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & rules_ & word_rules_ & endings_ & ending_rules_ & inflections_ & lemma_classes_;
  }

 private:
  enum class Casing : uint8_t { kLower, kAsWritten, kFirstUpper };

  struct Rule {
    std::string strip;
    std::string append;
    Casing casing = Casing::kLower;
    Pos pos = Pos::kUnknown;

    static Rule between(const Spelling& word, std::string_view lemma, Pos pos);
    bool fits(const Spelling& word) const;
    std::string apply(const Spelling& word) const;
    auto operator<=>(const Rule&) const = default;

    template <class Archive>
    void serialize(Archive& archive, unsigned /*version*/) {
      archive & strip & append & casing & pos;
    }
  };

  static constexpr uint8_t listed_bit(Pos pos) {
    return static_cast<uint8_t>(1 << std::to_underlying(pos) & 15);
  }
  static constexpr uint8_t seen_bit(Pos pos) { return static_cast<uint8_t>(listed_bit(pos) << 4); }
  /// From the most specific to the least.
  static std::array<Hash, 3> word_keys(const Spelling& word, Tag tag, Upos upos);
  static Hash ending_key(const Spelling& word, size_t length, Tag tag);
  void add_wordnet(const WordNet& wordnet);

  std::vector<Rule> rules_;
  HashMap<uint32_t> word_rules_;
  HashIndex<> endings_;
  Ragged<uint32_t> ending_rules_;      ///< For each ending, commonest first.
  std::vector<uint32_t> inflections_;  ///< The rules that many words follow.
  HashMap<uint8_t> lemma_classes_;
};

}  // namespace sensemble
