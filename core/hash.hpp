#pragma once

#include <cstdint>
#include <string_view>

namespace sensemble {

/// Words, tags and features travel as hashes. Saved models hold them, so changing any function
/// here changes the model format.
using Hash = uint32_t;

uint64_t hash64(std::string_view bytes);

inline Hash hash_of(std::string_view text) { return static_cast<Hash>(hash64(text)); }

/// The hash of a sequence of integers; order matters.
template <class... Parts>
constexpr uint64_t mix64(Parts... parts) {
  uint64_t state = 0x9E3779B97F4A7C15;
  const auto absorb = [&state](uint64_t part) {
    state = (state ^ part) * 0xBF58476D1CE4E5B9;
    state ^= state >> 29;
  };
  (absorb(static_cast<uint64_t>(parts)), ...);
  return state * 0x94D049BB133111EB;
}

template <class... Parts>
constexpr Hash mix(Parts... parts) {
  return static_cast<Hash>(mix64(parts...) >> 32);
}

/// A hash as a number from 0 up to 1, for seeded draws that are the same on every machine.
constexpr double unit_interval(uint64_t hash) { return static_cast<double>(hash >> 11) * 0x1p-53; }

}  // namespace sensemble
