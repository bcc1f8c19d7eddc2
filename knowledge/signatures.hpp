#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include <boost/sort/spreadsort/integer_sort.hpp>

#include "core/hash.hpp"

namespace sensemble {

/// For one lemma, how strongly words or phrases point to each sense.
class Signatures {
 public:
  struct Sign {
    Hash word;
    uint32_t sense;
    float strength;

    uint64_t key() const { return uint64_t{word} << 32 | sense; }
  };

  /// Of repeated signs, which must be equally strong, one stays.
  explicit Signatures(std::vector<Sign> signs) : signs_(std::move(signs)) {
    boost::sort::spreadsort::integer_sort(
        signs_.begin(), signs_.end(),
        [](const Sign& sign, unsigned bits) { return sign.key() >> bits; },
        [](const Sign& a, const Sign& b) { return a.key() < b.key(); });
    signs_.erase(std::ranges::unique(signs_, {}, &Sign::key).begin(), signs_.end());
    signs_.shrink_to_fit();
  }

  std::span<const Sign> operator[](Hash word) const {
    return std::ranges::equal_range(signs_, word, {}, &Sign::word);
  }

 private:
  std::vector<Sign> signs_;
};

}  // namespace sensemble
