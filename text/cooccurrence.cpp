#include "text/cooccurrence.hpp"

#include <cmath>
#include <utility>

#include "core/parallel.hpp"

namespace sensemble {
namespace {

constexpr size_t kBatchItems = 4'000'000;

/// Falls with a word's rank as its number of contexts does; under 100 million cells in all.
size_t most_cells(size_t rank) { return std::max<size_t>(400, 3'000'000 / (rank + 100)); }

}  // namespace

void Cooccurrence::add(std::span<const Item> passage) {
  batch_.add_row(passage);
  batch_items_ += passage.size();
  if (batch_items_ >= kBatchItems) count_batch();
}

void Cooccurrence::count_word(size_t word, std::span<const Occurrence> occurrences,
                              std::vector<float>& sums) {
  std::vector<SparseCell>& row = rows_[word];
  for (const SparseCell& cell : row) sums[cell.column] = cell.value;
  for (const auto [number, at] : occurrences) {
    const auto passage = batch_[number];
    const int size = static_cast<int>(passage.size());
    const int reach = shape_.window > 0 ? shape_.window : size;
    for (int i = std::max(0, at - reach); i < std::min(size, at + reach + 1); ++i) {
      const Item& other = passage[static_cast<size_t>(i)];
      if (other.word >= shape_.contexts || (i == at && shape_.window > 0)) continue;
      const int distance = std::abs(i - at);
      const size_t side = distance > shape_.sided_window || distance == 0 ? 0 : i < at ? 1 : 2;
      const auto column = static_cast<uint32_t>(other.word + side * shape_.contexts);
      const float nearness = shape_.window > 0 ? 1 / std::sqrt(static_cast<float>(distance)) : 1;
      const float count = passage[static_cast<size_t>(at)].weight * other.weight * nearness;
      if (count > 0 && sums[column] == 0) row.push_back({column});
      sums[column] += count;
    }
  }
  for (SparseCell& cell : row) cell.value = std::exchange(sums[cell.column], 0);
  if (row.size() > most_cells(word)) {
    const auto kept = row.begin() + static_cast<ptrdiff_t>(most_cells(word));
    std::ranges::nth_element(row, kept, std::greater(), &SparseCell::value);
    row.erase(kept, row.end());
  }
  row.shrink_to_fit();
}

void Cooccurrence::count_batch() {
  const auto occurrences = Ragged<Occurrence>::gather(shape_.words, [&](auto put) {
    for (uint32_t passage = 0; passage < batch_.rows(); ++passage) {
      int at = 0;
      for (const Item& item : batch_[passage]) {
        if (item.word < shape_.words) put(item.word, {passage, at});
        ++at;
      }
    }
  });
  parallel_blocks(shape_.words, 256, [&](size_t begin, size_t end) {
    std::vector<float> sums(columns());
    for (size_t word = begin; word < end; ++word) {
      if (!occurrences[word].empty()) count_word(word, occurrences[word], sums);
    }
  });
  batch_ = {};
  batch_items_ = 0;
}

SparseRows Cooccurrence::positive_pmi() && {
  count_batch();
  std::vector<double> context_mass(columns());
  for (const auto& row : rows_) {
    for (const SparseCell& cell : row) context_mass[cell.column] += cell.value;
  }
  for (double& mass : context_mass) mass = std::pow(mass, 0.75);
  const double total = std::reduce(context_mass.begin(), context_mass.end());
  parallel_blocks(rows_.size(), 256, [&](size_t begin, size_t end) {
    for (auto& row : std::span(rows_).subspan(begin, end - begin)) {
      double word_mass = 0;
      for (const SparseCell& cell : row) word_mass += cell.value;
      for (SparseCell& cell : row) {
        cell.value = std::log(
            static_cast<float>(cell.value * total / (word_mass * context_mass[cell.column])));
      }
      std::erase_if(row, [](const SparseCell& cell) { return cell.value <= 0; });
    }
  });
  return std::move(rows_);
}

}  // namespace sensemble
