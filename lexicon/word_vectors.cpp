#include "lexicon/word_vectors.hpp"

#include <cmath>

#include "core/archive.hpp"
#include "core/container.hpp"
#include "core/simd.hpp"

namespace sensemble {
namespace {

constexpr FileKind kVectorsFile{"vectors", 1, "sensemble vectors build"};

}  // namespace

WordVectors WordVectors::load(const std::string& path) {
  WordVectors vectors;
  const Container file(kVectorsFile, path);
  file.interpret([&] {
    from_bytes(file[0], vectors, vectors.spellings_);
    expect_sound(vectors.spellings_.rows() == vectors.size());
  });
  return vectors;
}

void WordVectors::save(const std::string& path) const {
  Container::write(kVectorsFile, {to_bytes(*this, spellings_)}, path);
}

void WordVectors::add(Hash word, std::span<const float> values, float length) {
  float largest = 0;
  for (const float value : values) largest = std::max(largest, std::abs(value));
  if (largest == 0 || index_.insert(word) < scales_.size()) return;
  float squares = 0;
  for (const float value : values) {
    const float unit = std::round(127 * (value / largest));
    units_.push_back(static_cast<int8_t>(unit));
    squares += unit * unit;
  }
  scales_.push_back(length / std::sqrt(squares));
}

void WordVectors::add(std::string_view folded, std::span<const float> values) {
  add(hash_of(folded), values);
  if (spellings_.rows() < size()) spellings_.add_row(folded);
}

void WordVectors::prefetch(uint32_t row) const {
  for (size_t at = 0; at < dimensions_; at += 64)
    __builtin_prefetch(&units_[size_t{row} * dimensions_ + at]);
}

void WordVectors::add_to(std::span<float> sum, float factor, uint32_t row) const {
  add_scaled(sum, factor * scales_[row],
             std::span(units_).subspan(size_t{row} * dimensions_, sum.size()));
}

std::vector<WordVectors::Neighbour> WordVectors::neighbours(uint32_t row, size_t count) const {
  std::vector<float> own(dimensions_);
  add_to(own, 1, row);
  std::vector<Neighbour> all;
  std::vector<float> other;
  for (uint32_t i = 0; i < spellings_.rows(); ++i) {
    other.assign(dimensions_, 0);
    add_to(other, 1, i);
    if (i != row) all.push_back({std::string(spelling(i)), dot(own, other)});
  }
  std::ranges::stable_sort(all, std::greater(), &Neighbour::cosine);
  all.resize(std::min(count, all.size()));
  return all;
}

}  // namespace sensemble
