#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "corpus/document.hpp"

namespace sensemble {

struct Piece {
  int32_t id = 0;
  Span span;  ///< The bytes of the text that it stands for.
};

/// A transformer's tokeniser: WordPiece, byte-level BPE or unigram. It gives the ids that Hugging
/// Face's gives, if runs of white space are one space and special tokens such as [MASK] are text.
class Subwords {
 public:
  /// From the subwords.json of a prepared encoder.
  static std::unique_ptr<const Subwords> parse(std::string_view text);

  virtual ~Subwords() = default;
  /// Without the special tokens around a sequence.
  virtual std::vector<Piece> split(std::string_view text) const = 0;
};

}  // namespace sensemble
