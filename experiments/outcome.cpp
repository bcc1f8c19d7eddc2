#include "experiments/outcome.hpp"

#include <bit>
#include <cmath>
#include <map>

#include "core/tables.hpp"

namespace sensemble {
namespace {

/// `band_of(instance)` gives a number, and `name_of(number)` its name. Empty bands are left out.
template <class Band, class Name>
std::vector<Slice> slice(const Outcome& outcome, Band band_of, Name name_of) {
  std::vector<Slice> slices;
  for (uint32_t i = 0; i < outcome.size(); ++i) {
    const auto band = static_cast<size_t>(band_of(i));
    if (band >= slices.size()) slices.resize(band + 1);
    if (slices[band].positions.empty()) slices[band].name = name_of(band);
    slices[band].positions.push_back(i);
  }
  std::erase_if(slices, [](const Slice& one) { return one.positions.empty(); });
  return slices;
}

const Outcome::Word& word_at(const Outcome& outcome, uint32_t i) {
  return outcome.words[outcome.word_of[i]];
}

}  // namespace

Outcome::Outcome(std::span<const Target* const> targets) : word_of(targets.size()) {
  std::map<Lemma, std::vector<uint32_t>> grouped;
  for (uint32_t i = 0; i < targets.size(); ++i) grouped[targets[i]->lemma].push_back(i);
  for (const auto& [lemma, own] : grouped) {
    std::map<std::string_view, double> shares;
    for (const uint32_t i : own) {
      word_of[i] = static_cast<uint32_t>(words.size());
      for (const std::string& sense : targets[i]->senses)
        shares[sense] += 1 / static_cast<double>(targets[i]->senses.size() * own.size());
    }
    double entropy = 0;
    for (const auto& [sense, share] : shares) entropy -= share * std::log2(share);
    // Rounded, so that two equally common senses have one bit exactly.
    words.push_back(
        {lemma, static_cast<uint32_t>(shares.size()), std::abs(std::round(entropy * 1e6)) / 1e6});
  }
}

const Outcome::System* Outcome::find(std::string_view name) const {
  const auto found = std::ranges::find(systems, name, &System::name);
  return found == systems.end() ? nullptr : &*found;
}

bool Outcome::is_sound() const {
  const auto is_whole = [&](const System& system) { return system.right.size() == size(); };
  const auto is_possible = [&](const Word& word) {
    return word.entropy >= 0 && word.entropy <= 64;
  };
  return all_below(word_of, words.size()) && std::ranges::all_of(words, is_possible) &&
         (folds.empty() || folds.size() == size()) && all_below(folds, size() + 1) &&
         std::ranges::all_of(systems, is_whole) && find(default_system) != nullptr;
}

double accuracy(const Outcome::System& system) {
  return static_cast<double>(std::ranges::count(system.right, 1)) /
         static_cast<double>(system.right.size());
}

size_t Slice::correct(const Outcome::System& system) const {
  size_t count = 0;
  for (const uint32_t i : positions) count += system.right[i];
  return count;
}

double Slice::accuracy(const Outcome::System& system) const {
  return static_cast<double>(correct(system)) / static_cast<double>(positions.size());
}

std::vector<Slice> by_word(const Outcome& outcome) {
  return slice(
      outcome, [&](uint32_t i) { return outcome.word_of[i]; },
      [&](size_t word) { return outcome.words[word].lemma.name(); });
}

std::vector<Slice> by_pos(const Outcome& outcome) {
  return slice(
      outcome, [&](uint32_t i) { return word_at(outcome, i).lemma.pos; },
      [](size_t pos) { return pos_name(static_cast<Pos>(pos)); });
}

std::vector<Slice> by_senses(const Outcome& outcome) {
  return slice(
      outcome, [&](uint32_t i) { return std::bit_width(word_at(outcome, i).senses - 1); },
      [](size_t bits) {
        const size_t most = 1UZ << bits;
        return most <= 2 ? std::to_string(most) : fmt::format("{} to {}", most / 2 + 1, most);
      });
}

std::vector<Slice> by_entropy(const Outcome& outcome) {
  constexpr double kBand = 0.5;
  return slice(
      outcome, [&](uint32_t i) { return word_at(outcome, i).entropy / kBand; },
      [](size_t band) {
        const double low = kBand * static_cast<double>(band);
        return fmt::format("{:.1f} to {:.1f}", low, low + kBand);
      });
}

std::vector<Slice> by_fold(const Outcome& outcome) {
  if (outcome.folds.empty()) return {{"test", indices(outcome.size())}};
  return slice(
      outcome, [&](uint32_t i) { return outcome.folds[i]; },
      [](size_t fold) { return std::to_string(fold); });
}

const std::vector<Breakdown>& breakdowns() {
  static const std::vector<Breakdown> all{
      {"pos", by_pos}, {"word", by_word}, {"senses", by_senses}, {"entropy", by_entropy}};
  return all;
}

}  // namespace sensemble
