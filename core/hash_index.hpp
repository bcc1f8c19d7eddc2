#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "core/error.hpp"
#include "core/hash.hpp"

namespace sensemble {

inline constexpr uint32_t kAbsent = UINT32_MAX;

/// Numbers hashes 0, 1, 2… in order of first sight, so that their data can live in flat arrays.
template <class Key = Hash>
class HashIndex {
 public:
  uint32_t size() const { return static_cast<uint32_t>(keys_.size()); }
  const std::vector<Key>& keys() const { return keys_; }

  /// The key's number, or kAbsent.
  uint32_t find(Key key) const { return slots_[slot_of(key)].id; }

  /// Starts fetching the memory that a later find() will read.
  void prefetch(Key key) const { __builtin_prefetch(&slots_[key & (slots_.size() - 1)]); }

  /// The key's number, which is the former size() if the key is new.
  uint32_t insert(Key key) {
    Slot& slot = slots_[slot_of(key)];
    if (slot.id != kAbsent) return slot.id;
    slot = {key, size()};
    keys_.push_back(key);
    if (2 * keys_.size() > slots_.size()) rebuild(slots_.size());
    return size() - 1;
  }

  void reserve(size_t count) {
    keys_.reserve(count);
    if (2 * count > slots_.size()) rebuild(count);
  }

  void clear() {
    keys_.clear();
    std::ranges::fill(slots_, Slot{});
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & keys_;
    // Keys that were chosen to collide would take quadratic time.
    if constexpr (Archive::is_loading::value) rebuild(keys_.size() + 1, 1024);
  }

 private:
  struct Slot {
    Key key = 0;
    uint32_t id = kAbsent;
  };

  size_t slot_of(Key key) const {
    const size_t mask = slots_.size() - 1;
    size_t at = key & mask;
    while (slots_[at].id != kAbsent && slots_[at].key != key) at = (at + 1) & mask;
    return at;
  }

  void rebuild(size_t capacity, size_t longest_search = SIZE_MAX) {
    slots_.assign(std::bit_ceil(2 * capacity), Slot{});
    for (uint32_t id = 0; id < size(); ++id) {
      const size_t slot = slot_of(keys_[id]);
      expect_sound(((slot - keys_[id]) & (slots_.size() - 1)) < longest_search);
      slots_[slot] = {keys_[id], id};
    }
  }

  std::vector<Key> keys_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

/// A map from hashes to values that is saved as two flat arrays.
template <class Value>
class HashMap {
 public:
  const Value* find(Hash key) const {
    const uint32_t id = index_.find(key);
    return id == kAbsent ? nullptr : &values_[id];
  }

  Value get(Hash key, const Value& otherwise = {}) const {
    const Value* value = find(key);
    return value != nullptr ? *value : otherwise;
  }

  Value& operator[](Hash key) {
    const uint32_t id = index_.insert(key);
    if (id == values_.size()) values_.emplace_back();
    return values_[id];
  }

  const std::vector<Hash>& keys() const { return index_.keys(); }
  const std::vector<Value>& values() const { return values_; }

  bool is_sound() const { return values_.size() == index_.size(); }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & index_ & values_;
  }

 private:
  HashIndex<> index_;
  std::vector<Value> values_;
};

}  // namespace sensemble
