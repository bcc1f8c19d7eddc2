#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/hash_index.hpp"
#include "core/tables.hpp"

namespace sensemble {

/// Vectors of folded words, commonest word first, at one byte a dimension. Those that are read
/// from files have length 1.
class WordVectors {
 public:
  /// Keeps a model's size, and the time to load it, within bounds.
  static constexpr size_t kMaxWords = 200'000;
  static constexpr size_t kMaxDimensions = 2048;

  struct Neighbour {
    std::string word;
    float cosine;
  };

  WordVectors() = default;
  /// `of_lemmas` says whether the words are lemmas rather than inflected forms.
  WordVectors(size_t dimensions, bool of_lemmas)
      : dimensions_(static_cast<uint32_t>(dimensions)), of_lemmas_(of_lemmas) {}

  static WordVectors load(const std::string& path);
  void save(const std::string& path) const;

  /// A repeated word keeps its first vector; a zero vector is no vector.
  void add(Hash word, std::span<const float> values, float length = 1);
  /// Also keeps the spelling, which neighbours() needs and models leave out.
  void add(std::string_view folded, std::span<const float> values);

  size_t size() const { return index_.size(); }
  size_t dimensions() const { return dimensions_; }

  /// The row of a token, or kAbsent.
  uint32_t find(Hash word, Hash lemma) const {
    const uint32_t row = index_.find(of_lemmas_ ? lemma : word);
    return row != kAbsent || word == lemma ? row : index_.find(of_lemmas_ ? word : lemma);
  }

  /// Only if the spellings were kept.
  std::string_view spelling(uint32_t row) const {
    return {spellings_[row].data(), spellings_[row].size()};
  }
  void prefetch(uint32_t row) const;
  /// sum += factor × the row's first sum.size() dimensions.
  void add_to(std::span<float> sum, float factor, uint32_t row) const;

  /// The closest other words, closest first.
  std::vector<Neighbour> neighbours(uint32_t row, size_t count) const;

  bool is_sound() const {
    return dimensions_ <= kMaxDimensions && scales_.size() == size() &&
           units_.size() == size() * dimensions_;
  }

  /// Without the spellings.
  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & dimensions_ & of_lemmas_ & index_ & scales_ & units_;
  }

 private:
  uint32_t dimensions_ = 0;
  bool of_lemmas_ = false;
  HashIndex<> index_;
  std::vector<float> scales_;
  std::vector<int8_t> units_;
  Ragged<char> spellings_;
};

}  // namespace sensemble
