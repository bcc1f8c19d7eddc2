#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/hash.hpp"

namespace sensemble {

/// For one lemma, how strongly words or phrases point to each sense.
class Signatures {
 public:
  struct Sign {
    Hash word;
    uint32_t sense;
    float strength;

    auto operator<=>(const Sign&) const = default;
  };

  /// Of repeated signs one stays.
  explicit Signatures(std::vector<Sign> signs) : signs_(std::move(signs)) {
    std::ranges::sort(signs_);
    signs_.erase(std::unique(signs_.begin(), signs_.end()), signs_.end());
    signs_.shrink_to_fit();
  }

  std::span<const Sign> operator[](Hash word) const {
    return std::ranges::equal_range(signs_, word, {}, &Sign::word);
  }

 private:
  std::vector<Sign> signs_;
};

}  // namespace sensemble
