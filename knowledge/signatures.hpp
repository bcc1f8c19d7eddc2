#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/hash.hpp"
#include "core/tables.hpp"

namespace sensemble {

/// For one lemma, how strongly words or phrases point to each sense.
class Signatures {
 public:
  struct Sign {
    Hash word;
    uint32_t sense;
    float strength;
  };

  /// Of repeated signs, which must be equally strong, one stays.
  explicit Signatures(const std::vector<Sign>& signs) : bucket_count_(signs.size() / 4 + 1) {
    const auto scattered = Ragged<Sign>::gather(bucket_count_, [&](auto put) {
      for (const Sign& sign : signs) put(bucket_of(sign.word), sign);
    });
    Ragged<Sign> united;
    united.reserve(bucket_count_, signs.size());
    const auto key = [](const Sign& sign) { return uint64_t{sign.word} << 32 | sign.sense; };
    std::vector<Sign> bucket;
    for (size_t i = 0; i < bucket_count_; ++i) {
      bucket.assign(scattered[i].begin(), scattered[i].end());
      std::ranges::sort(bucket, {}, key);
      united.add_row({bucket.begin(), std::ranges::unique(bucket, {}, key).begin()});
    }
    buckets_ = united;  // a copy has no spare room
  }

  std::span<const Sign> operator[](Hash word) const {
    const auto bucket = buckets_[bucket_of(word)];
    // Counting spares the branches that a search would mispredict.
    size_t before = 0;
    size_t equal = 0;
    for (const Sign& sign : bucket) {
      before += static_cast<size_t>(sign.word < word);
      equal += static_cast<size_t>(sign.word == word);
    }
    return bucket.subspan(before, equal);
  }

 private:
  size_t bucket_of(Hash word) const { return word * bucket_count_ >> 32; }

  uint64_t bucket_count_;
  Ragged<Sign> buckets_;
};

}  // namespace sensemble
