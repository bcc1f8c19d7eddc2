#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/hash.hpp"
#include "core/tables.hpp"
#include "corpus/document.hpp"

namespace sensemble {

/// The Universal Dependencies parts of speech. The first four line up with Pos.
enum class Upos : uint8_t {
  kNoun,
  kVerb,
  kAdj,
  kAdv,
  kPropn,
  kAdp,
  kAux,
  kCconj,
  kDet,
  kIntj,
  kNum,
  kPart,
  kPron,
  kPunct,
  kSconj,
  kSym,
  kX,
  kNone,
};

/// Upos::kNone for a name that is not one of them.
Upos parse_upos(std::string_view name);

/// Whether words of this class carry topic, as opposed to being stop words.
inline bool is_content(Upos upos) { return upos <= Upos::kPropn || upos >= Upos::kX; }

/// The WordNet part of speech, if there is one.
inline Pos pos_of(Upos upos) {
  if (upos == Upos::kPropn) return Pos::kNoun;
  return upos <= Upos::kAdv ? static_cast<Pos>(upos) : Pos::kUnknown;
}

/// A position in a TagSet.
using Tag = uint8_t;

/// A treebank's commonest pairs of universal and fine tag.
class TagSet {
 public:
  /// The scores of all tags fit one cache line.
  static constexpr size_t kMaxTags = 64;

  static TagSet from_treebank(const std::vector<Document>& treebank);

  size_t size() const { return upos_.size(); }
  Upos upos(Tag tag) const { return upos_[tag]; }
  /// The fine tag, or the universal one where the treebank has no other.
  Hash fine(Tag tag) const { return fine_[tag]; }
  const std::string& name(Tag tag) const { return names_[tag]; }

  /// The tag that agrees best with what a file says of a token; size() if none does.
  Tag nearest(const GivenToken& token) const;
  Tag nearest(Upos upos, Hash fine) const;

  bool is_sound() const {
    return size() > 0 && size() <= kMaxTags && fine_.size() == size() && names_.size() == size() &&
           all_below(upos_, static_cast<size_t>(Upos::kNone));
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & upos_ & fine_ & names_;
  }

 private:
  std::vector<Upos> upos_;  ///< Commonest first.
  std::vector<Hash> fine_;
  std::vector<std::string> names_;
};

inline const std::string& fine_name(const GivenToken& token) {
  return token.xpos.empty() ? token.upos : token.xpos;
}

inline Hash fine_tag(const GivenToken& token) { return hash_of(fine_name(token)); }

}  // namespace sensemble
