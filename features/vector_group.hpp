#pragma once

#include <algorithm>
#include <span>

#include "features/resources.hpp"
#include "text/context.hpp"

namespace sensemble {

/// The base of the groups that sum word vectors into one or more parts, laid end to end. Without
/// vectors such a group has no width.
class VectorGroup {
 public:
  VectorGroup(const Resources& resources, size_t parts)
      : vectors_(resources.vectors.get()),
        dimensions_(vectors_ != nullptr ? vectors_->dimensions() : 0),
        parts_(parts) {}

  size_t width() const { return parts_ * dimensions_; }

 protected:
  const WordVectors& vectors() const { return *vectors_; }
  uint32_t row_of(const Token& token) const {
    return token.spelling != nullptr && token.spelling->has_letter
               ? vectors_->find(token.word, token.lemma)
               : kAbsent;
  }

  void add(const Token& token, float weight, size_t part, std::span<float> values) const {
    const uint32_t row = row_of(token);
    if (row != kAbsent)
      vectors_->add_to(values.subspan(part * dimensions_, dimensions_), weight, row);
  }

 private:
  const WordVectors* vectors_;
  size_t dimensions_;
  size_t parts_;
};

}  // namespace sensemble
