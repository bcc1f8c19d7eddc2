#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/hash.hpp"
#include "core/tables.hpp"
#include "corpus/document.hpp"

namespace sensemble {

/// WordNet in flat arrays. Senses and synsets are numbered by position; only sense keys mean
/// anything outside, because packagers change the offsets.
class WordNet {
 public:
  struct Sense {
    using Flat = void;
    uint32_t synset;
    uint16_t number;  ///< 1 for the lemma's commonest sense.
    uint16_t tag_count;
  };

  struct Synset {
    using Flat = void;
    Pos pos;
    uint8_t lexicographer_file;
    uint8_t is_topic = 0;  ///< Whether others name it as their topic domain.
  };

  struct Pointer {
    using Flat = void;
    uint32_t synset;
    uint32_t symbol;  ///< The first character of WordNet's own symbol: '@' is a hypernym.
  };

  /// An irregular form.
  struct Exception {
    std::string_view form;
    std::string_view lemma;
    Pos pos;
  };

  /// Reads the database files in `folder`.
  static WordNet compile(const std::string& folder);
  static WordNet load(const std::string& path);
  /// The installed copy, loaded on first use.
  static const WordNet& installed();
  void save(const std::string& path) const;

  /// Senses are in the order of their keys, so each lemma's lie together.
  std::span<const Sense> senses() const { return senses_; }
  std::string_view key(uint32_t sense) const { return text_of(keys_[sense]); }
  std::string_view lemma(uint32_t sense) const;
  /// Whether it is an adjective that hangs on a similar one.
  bool is_satellite(uint32_t sense) const { return key(sense).contains("%5"); }
  std::optional<uint32_t> find(std::string_view wanted) const;
  /// Commonest first within each part of speech; Pos::kUnknown gives all.
  std::vector<uint32_t> senses_of(std::string_view lemma, Pos pos) const;
  /// Whether any lemma starts with this.
  bool has_prefix(std::string_view prefix) const;
  /// The senses of the multiword lemmas that contain `word`.
  std::vector<uint32_t> multiword_senses(std::string_view word) const;

  std::span<const Synset> synsets() const { return synsets_; }

  std::span<const uint32_t> members(uint32_t synset) const { return members_[synset]; }
  std::span<const Pointer> pointers(uint32_t synset) const { return pointers_[synset]; }
  /// It and all its hypernyms, each once with the steps up to it, nearest first.
  std::vector<std::pair<uint32_t, int>> ancestors(uint32_t synset) const;
  /// As NLTK names it: "bank.n.01".
  std::string name(uint32_t synset) const;
  /// The definition, then any examples in double quotes.
  std::string_view gloss(uint32_t synset) const { return text_of(glosses_[synset]); }

  /// The gloss without its examples.
  std::string_view definition(uint32_t synset) const;

  std::vector<Exception> exceptions() const;

  bool is_sound() const;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & keys_ & senses_ & multiwords_ & synsets_ & members_ & pointers_ & glosses_;
    archive & exceptions_;
  }

 private:
  friend class WordNetCompiler;

  struct MultiwordPart {
    using Flat = void;
    Hash word;
    uint32_t sense;
    auto operator<=>(const MultiwordPart&) const = default;
  };

  static std::string_view text_of(std::span<const char> row) { return {row.data(), row.size()}; }
  uint32_t first_key_from(std::string_view prefix) const;

  Ragged<char> keys_;
  std::vector<Sense> senses_;
  std::vector<MultiwordPart> multiwords_;
  std::vector<Synset> synsets_;
  Ragged<uint32_t> members_;
  Ragged<Pointer> pointers_;
  Ragged<char> glosses_;
  std::vector<std::string> exceptions_;  ///< The exception file of each part of speech.
};

}  // namespace sensemble
