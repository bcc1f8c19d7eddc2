#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"

namespace sensemble {

/// A range of bytes in a document's text.
struct Span {
  uint32_t begin = 0;
  uint32_t end = 0;

  std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
  auto operator<=>(const Span&) const = default;
};

enum class Pos : uint8_t { kNoun, kVerb, kAdjective, kAdverb, kUnknown };
inline constexpr size_t kPosCount = 5;

/// "n", "v", "a", "r", or nothing.
std::string_view pos_letter(Pos pos);
/// "noun", "verb", …
std::string_view pos_name(Pos pos);

/// Reads "n", "noun", "NN", "ADJ" and the like; nothing is Pos::kUnknown.
std::optional<Pos> parse_pos(std::string_view text);

/// Of the digit that follows the % of a WordNet sense key.
Pos pos_of_sense_type(char digit);

/// What a WordNet sense key (`art_gallery%1:06:00::`) spells out.
struct SenseKey {
  std::string_view lemma;
  Pos pos;

  /// Nothing if the label is not shaped like a sense key.
  static std::optional<SenseKey> parse(std::string_view label);
};

/// The ambiguous word that one set of classifiers is trained for.
struct Lemma {
  std::string word;
  Pos pos = Pos::kUnknown;

  /// Reads a Senseval item: "art.n", "line-n", "bide.IZE", or a bare word.
  static Lemma from_item(std::string_view item);
  /// The same for what a user writes: "bank.n" has a part of speech, "b.i.d." and "Hep-A" have
  /// none.
  static Lemma from_word(std::string_view word);
  /// "art.n", or the bare word.
  std::string name() const;

  auto operator<=>(const Lemma&) const = default;

  bool is_sound() const { return pos <= Pos::kUnknown; }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & word & pos;
  }
};

/// Where a target comes from: a corpus, or a dictionary's example sentence or definition.
enum class Origin : uint8_t { kCorpus, kExample, kDefinition };

/// One occurrence of an ambiguous word.
struct Target {
  std::string id;
  std::string item;  ///< The lemma as the file spells it.
  Lemma lemma;
  Span span;                        ///< Empty if a table leaves it to locate_targets().
  std::vector<Span> satellites;     ///< The marked other words of a phrasal verb.
  std::vector<std::string> senses;  ///< Any of them is right; none means unlabelled.
  Origin origin = Origin::kCorpus;
  std::vector<std::pair<std::string, std::string>> columns;  ///< A table's other cells, by name.
};

/// A token that the file itself annotates. What the file does not give is empty.
struct GivenToken {
  Span span;
  std::string lemma;
  std::string upos;
  std::string xpos;
  std::string relation;
  int32_t head = -1;  ///< An index into the document's tokens.
  bool starts_sentence = false;
};

/// In all-words text most words are targets. WordNet's tag counts were taken from SemCor.
enum class TextKind : uint8_t { kSample, kAllWords, kSemcor };

/// Of a context, a line of text or a row of a table.
inline constexpr size_t kMaxTextBytes = 16UZ << 20;

/// Of elements in a context, or of values in a row.
inline constexpr int kMaxNesting = 64;

struct Document {
  std::string text;    ///< UTF-8; an empty line ends a sentence.
  std::string source;  ///< What it was cut from, if the file says.
  std::string group;   ///< The documents of a group always share a fold.
  std::vector<GivenToken> tokens;
  std::vector<Target> targets;
  Place place;
  size_t row = 0;  ///< In a table; else 0.
  TextKind kind = TextKind::kSample;
};

/// The span with up to that many characters on each side, less any word that they cut.
Span widened(Span span, std::string_view text, size_t characters);
/// The words around a target on one line, with [[ ]] around it.
std::string excerpt(const Document& document, const Target& target);

/// Whether a label stands for "not labelled": blank, or only question marks.
bool is_placeholder(std::string_view label);

}  // namespace sensemble
