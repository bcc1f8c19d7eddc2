#include "induction/schuetze_vectors.hpp"

#include <cmath>
#include <utility>

#include "induction/nearby_words.hpp"
#include "text/svd.hpp"

namespace sensemble {

const Option<std::string> kWordVectors{"word_vectors", "given",
                                       [] { return Names{"given", "local", "global"}; },
                                       "The installed vectors or --vectors; or Schütze's, over the "
                                       "words near the target or over the commonest"};

namespace {

const Option<std::string> kSelection{"selection", "frequency",
                                     [] { return Names{"frequency", "chi-square"}; },
                                     "How the local words are chosen"};
const Option<int> kDimensions{
    "dimensions", 100, {0, 1000}, "Of the SVD of local or global vectors; 0 keeps the terms"};

// The paper's sizes.
constexpr int kSchuetzeWindow = 25;
constexpr size_t kLocalWords = 1000;
constexpr size_t kGlobalWords = 20'000;
constexpr size_t kGlobalDimensions = 2000;
/// χ² would otherwise favour every word that occurs once.
constexpr uint32_t kFewestForChiSquare = 3;

/// How many stretches of the background, each as long as a context, have each word.
struct Frequencies {
  explicit Frequencies(const Background& background) {
    constexpr size_t kStretch = 2UZ * kSchuetzeWindow;
    std::vector<size_t> last_seen;
    for (size_t row = 0; row < background.rows(); ++row) {
      for (size_t at = 0; at < background[row].size(); ++at) {
        if (at % kStretch == 0) ++stretches;
        if (background[row][at] == 0) continue;
        const uint32_t word = words.insert(background[row][at]);
        counts.resize(words.size());
        last_seen.resize(words.size());
        if (std::exchange(last_seen[word], stretches) != stretches) ++counts[word];
      }
    }
  }

  double of(Hash lemma) const {
    return words.find(lemma) == kAbsent ? 0 : counts[words.find(lemma)];
  }

  HashIndex<> words;
  std::vector<double> counts;
  size_t stretches = 0;
};

/// Those with a merit above 0, best first.
template <class Merit>
HashIndex<> best_words(const HashIndex<>& words, size_t most, Merit merit) {
  std::vector<uint32_t> order = indices(words.size());
  std::erase_if(order, [&](uint32_t word) { return merit(word) <= 0; });
  std::ranges::stable_sort(order, std::greater(), merit);
  HashIndex<> best;
  for (const uint32_t word : std::span(order).first(std::min(most, order.size())))
    best.insert(words.keys()[word]);
  return best;
}

HashIndex<> local_words(std::span<const Context* const> contexts, const Frequencies& usual,
                        bool by_chi_square) {
  const NearbyWords near(contexts, kSchuetzeWindow);
  if (!by_chi_square)
    return best_words(near.lemmas, kLocalWords, [&](uint32_t word) { return near.counts[word]; });
  // The contexts against the background, as two samples.
  const auto own = static_cast<double>(contexts.size());
  return best_words(near.lemmas, kLocalWords, [&](uint32_t word) {
    const double both = near.counts[word];
    return both < kFewestForChiSquare
               ? 0
               : signed_chi_square(both, own, both + usual.of(near.lemmas.keys()[word]),
                                   own + static_cast<double>(usual.stretches));
  });
}

SparseRows associations(const Background& background, const HashIndex<>& words, size_t columns) {
  Cooccurrence counts({.words = words.size(), .contexts = columns, .window = kSchuetzeWindow});
  std::vector<Cooccurrence::Item> passage;
  for (size_t row = 0; row < background.rows(); ++row) {
    passage.clear();
    for (const Hash lemma : background[row]) passage.push_back({words.find(lemma)});
    counts.add(passage);
  }
  return std::move(counts).positive_pmi();
}

}  // namespace

OptionList schuetze_options() { return {&kWordVectors, &kSelection, &kDimensions}; }

WordVectors schuetze_vectors(std::span<const Context* const> contexts, const Background& background,
                             const Options& settings, int seed) {
  const bool local = settings[kWordVectors] == "local";
  const bool by_chi_square = settings[kSelection] == "chi-square";
  if (by_chi_square && !local)
    throw UsageError("χ² chooses the words near the target; add --word-vectors local");
  const Frequencies usual(background);
  const HashIndex<> words = local ? local_words(contexts, usual, by_chi_square)
                                  : best_words(usual.words, kGlobalWords,
                                               [&](uint32_t word) { return usual.counts[word]; });
  if (words.size() < 2)
    throw Error("the text has too few words to learn vectors from; pass more with --background");

  const size_t columns = std::min<size_t>(words.size(), kGlobalDimensions);
  const SparseRows rows = associations(background, words, columns);
  const auto dimensions = static_cast<size_t>(settings[kDimensions]);
  const Matrix reduced =
      dimensions > 0 ? reduce_dimensions(rows, columns, dimensions, 1, seed) : Matrix();
  WordVectors vectors(dimensions > 0 ? dimensions : columns, true);
  for (size_t row = 0; row < rows.size(); ++row) {
    std::vector<float> terms(dimensions > 0 ? 0 : columns);
    for (size_t i = 0; dimensions == 0 && i < rows[row].size(); ++i)
      terms[rows[row][i].column] = rows[row][i].value;
    const Hash word = words.keys()[row];
    const double idf = std::log1p(static_cast<double>(usual.stretches) / (1 + usual.of(word)));
    vectors.add(word, dimensions > 0 ? reduced[row] : terms, static_cast<float>(idf));
  }
  return vectors;
}

}  // namespace sensemble
