#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

namespace sensemble {

/// Rows of equal length in one flat array.
template <class T>
class Table {
 public:
  Table() = default;
  Table(size_t rows, size_t columns, T fill = {})
      : rows_(rows), columns_(columns), cells_(rows * columns, fill) {}

  size_t rows() const { return rows_; }
  size_t columns() const { return columns_; }
  std::span<T> cells() { return cells_; }
  std::span<const T> cells() const { return cells_; }
  std::span<T> operator[](size_t row) { return {cells_.data() + row * columns_, columns_}; }
  std::span<const T> operator[](size_t row) const {
    return {cells_.data() + row * columns_, columns_};
  }

  bool has_shape(size_t rows, size_t columns) const { return rows_ == rows && columns_ == columns; }
  bool is_sound() const {
    return columns_ == 0 ? cells_.empty()
                         : cells_.size() % columns_ == 0 && cells_.size() / columns_ == rows_;
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & rows_ & columns_ & cells_;
  }

 private:
  uint64_t rows_ = 0;
  uint64_t columns_ = 0;
  std::vector<T> cells_;
};

using Matrix = Table<float>;

/// Rows of different lengths in one flat array.
template <class T>
class Ragged {
 public:
  /// Sorts items into rows. `visit(put)` calls `put(row, item)` for each item, and runs twice.
  template <class Visit>
  static Ragged gather(size_t rows, Visit visit) {
    Ragged result;
    result.starts_.assign(rows + 2, 0);
    visit([&](size_t row, const T&) { ++result.starts_[row + 2]; });
    std::partial_sum(result.starts_.begin(), result.starts_.end(), result.starts_.begin());
    result.items_.resize(result.starts_.back());
    visit([&](size_t row, const T& item) { result.items_[result.starts_[row + 1]++] = item; });
    result.starts_.pop_back();
    return result;
  }

  size_t rows() const { return starts_.size() - 1; }
  std::span<const T> operator[](size_t row) const {
    return {items_.data() + starts_[row], items_.data() + starts_[row + 1]};
  }

  std::span<const T> items() const { return items_; }

  void push(const T& item) { items_.push_back(item); }
  void end_row() { starts_.push_back(static_cast<uint32_t>(items_.size())); }
  void add_row(std::span<const T> items) {
    items_.append_range(items);
    end_row();
  }
  void reserve(size_t rows, size_t items) {
    starts_.reserve(rows + 1);
    items_.reserve(items);
  }

  bool is_sound() const {
    return !starts_.empty() && std::ranges::is_sorted(starts_) && starts_.back() == items_.size();
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & starts_ & items_;
  }

 private:
  std::vector<uint32_t> starts_ = {0};
  std::vector<T> items_;
};

/// The position of the largest value; the first one on a tie.
template <class Range>
size_t arg_max(const Range& values) {
  return static_cast<size_t>(std::ranges::max_element(values) - std::ranges::begin(values));
}

using std::ranges::contains;

/// Whether every value, or the given field of each, is a position among `count` things.
template <class Range, class Field = std::identity>
bool all_below(const Range& values, size_t count, Field field = {}) {
  return std::ranges::all_of(values, [&](const auto& value) {
    return static_cast<size_t>(std::invoke(field, value)) < count;
  });
}

template <class T>
void sort_and_unite(std::vector<T>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

/// 0, 1, …, count − 1.
template <class T = uint32_t>
std::vector<T> indices(size_t count) {
  std::vector<T> all(count);
  std::ranges::iota(all, T{0});
  return all;
}

}  // namespace sensemble
