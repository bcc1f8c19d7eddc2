#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "text/context.hpp"

namespace sensemble {

/// The words of a multiword lemma, such as `art_gallery` or `keep_one's_distance`, around the one
/// that is the target.
class Phrase {
 public:
  /// How a context shows a phrase.
  enum Evidence : uint8_t { kAdjacent, kMarked, kEvidenceKinds };

  /// Nothing unless `multiword` has several words and one of them is a form of `head`.
  static std::optional<Phrase> parse(std::string_view multiword, std::string_view head);

  /// Where the target has marked satellites, only they count.
  std::optional<Evidence> find_in(const Context& context) const;

  size_t length() const { return before_.size() + 1 + after_.size(); }
  auto operator<=>(const Phrase&) const = default;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & before_ & after_ & inflected_head_ & whole_;
  }

 private:
  bool is_marked_in(const Context& context) const;

  std::vector<Hash> before_;  ///< Nearest first.
  std::vector<Hash> after_;
  Hash inflected_head_ = 0;  ///< The form that the target must have, as in `fine_arts`.
  Hash whole_ = 0;           ///< For a target that spans all the words.
};

}  // namespace sensemble
