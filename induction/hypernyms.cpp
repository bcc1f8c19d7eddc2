#include "induction/hypernyms.hpp"

#include <set>

#include <boost/dynamic_bitset.hpp>

#include "corpus/language.hpp"
#include "models/resource_choice.hpp"
#include "text/vector_files.hpp"
#include "text/wordnet_vectors.hpp"

namespace sensemble {
namespace {

const Option<int> kProjections{
    "clusters", 1, {1, 200}, "Clusters of pairs, each with its own projection"};

// In a list of words, far fewer than half of all pairs hold.
const Option<double> kThreshold{
    "threshold", 0.9, {0, 1}, "The probability that an edge of a hierarchy needs"};

const Option<int> kParents{"parents", 1, {1, 1000}, "The most that a word has in a hierarchy"};

constexpr size_t kFewestPairs = 100;

TaxonomicSpace space_for(const HypernymJob& job, const Warn& warn) {
  if (!job.language.empty() && language_code(job.language) != "en") {
    if (job.vectors.empty() || !job.known)
      throw UsageError("WordNet is English; pass --vectors and --pairs");
    return {read_vectors(job.vectors, {}, warn)};
  }
  const WordNet& wordnet = WordNet::installed();
  const Pipeline english = Pipeline::open("en");
  if (job.excluded.empty() || !job.vectors.empty())
    return with_genera(*load_vectors("en", job.vectors, warn), wordnet, english);
  // Links are dropped for all words, or the training pairs would look unlike the excluded ones.
  return with_genera(vectors_from_wordnet(wordnet, *english.annotator, {}, false), wordnet,
                     english);
}

/// A vector mostly stands for its word's commonest sense, so only that one counts, on both sides.
std::vector<RowPair> wordnet_pairs(const WordNet& wordnet, const WordVectors& vectors) {
  const auto rows = Ragged<uint32_t>::gather(wordnet.synsets().size(), [&](auto put) {
    for (uint32_t sense = 0; sense < wordnet.senses().size(); ++sense) {
      const WordNet::Sense& own = wordnet.senses()[sense];
      const Hash lemma = hash_of(wordnet.lemma(sense));
      if (own.number == 1 && wordnet.synsets()[own.synset].pos == Pos::kNoun &&
          vectors.find(lemma, lemma) != kAbsent)
        put(own.synset, vectors.find(lemma, lemma));
    }
  });
  std::vector<RowPair> pairs;
  for (uint32_t synset = 0; synset < rows.rows(); ++synset) {
    if (rows[synset].empty()) continue;
    for (const auto& [above, steps] : wordnet.ancestors(synset)) {
      if (steps == 0) continue;
      for (const uint32_t hypernym : rows[above]) {
        for (const uint32_t word : rows[synset]) pairs.push_back({word, hypernym});
      }
    }
  }
  return pairs;
}

void report_unknown(Names words, const Warn& warn) {
  sort_and_unite(words);
  if (!words.empty())
    warn(fmt::format("{} without a vector: {}", counted(words.size(), "word"), first_few(words)));
}

}  // namespace

std::vector<ScoredPair> hierarchy_of(std::vector<ScoredPair> pairs, int parents) {
  std::ranges::stable_sort(pairs, std::greater(), &ScoredPair::probability);
  HashIndex<uint64_t> words;
  std::vector<RowPair> edges;
  edges.reserve(pairs.size());
  for (const ScoredPair& pair : pairs)
    edges.push_back({words.insert(hash64(pair.word)), words.insert(hash64(pair.hypernym))});

  // For each word, all that lie above it and below it.
  std::vector<boost::dynamic_bitset<>> above(words.size(), boost::dynamic_bitset<>(words.size()));
  std::vector<boost::dynamic_bitset<>> below = above;
  for (const auto [word, hypernym] : edges) {
    if (word == hypernym || above[hypernym][word] || above[word][hypernym]) continue;
    auto lower = below[word] - below[hypernym];
    auto higher = above[hypernym] - above[word];
    lower.set(word);
    higher.set(hypernym);
    for (size_t i = lower.find_first(); i < lower.size(); i = lower.find_next(i))
      above[i] |= higher;
    for (size_t i = higher.find_first(); i < higher.size(); i = higher.find_next(i))
      below[i] |= lower;
  }
  std::vector<ScoredPair> direct;
  std::vector<int> taken(words.size());
  for (size_t i = 0; i < edges.size(); ++i) {
    const auto [word, hypernym] = edges[i];
    if (above[word][hypernym] && !above[word].intersects(below[hypernym]) &&
        taken[word]++ < parents)
      direct.push_back(std::move(pairs[i]));
  }
  std::ranges::stable_sort(direct, {}, &ScoredPair::word);
  return direct;
}

const OptionList& HypernymFinder::settings() {
  static const OptionList all{&kProjections, &kThreshold, &kParents, &kSeed};
  return all;
}

HypernymFinder::HypernymFinder(const HypernymJob& job, const Options& settings, const Warn& warn)
    : settings_(settings),
      space_(space_for(job, warn)),
      known_(known_pairs(job, warn)),
      projections_(space_, known_, static_cast<size_t>(settings[kProjections]), settings[kSeed]) {}

uint32_t HypernymFinder::row_of(std::string_view word) const {
  const std::string folded = fold(word);
  return space_.vectors.find(hash_of(folded), hash_of(replaced(folded, ' ', '_')));
}

std::vector<uint32_t> HypernymFinder::rows_of(const Names& words, const Warn& warn) const {
  HashIndex<> rows;
  Names unknown;
  for (const std::string& word : words) {
    if (row_of(word) == kAbsent) {
      unknown.push_back(word);
    } else {
      rows.insert(row_of(word));
    }
  }
  if (rows.size() == 0)
    throw Error("there is no vector for {}; give dictionary forms, or pass --vectors",
                first_few(unknown));
  report_unknown(unknown, warn);
  return rows.keys();
}

std::vector<RowPair> HypernymFinder::known_pairs(const HypernymJob& job, const Warn& warn) const {
  std::vector<RowPair> pairs =
      job.known ? std::vector<RowPair>() : wordnet_pairs(WordNet::installed(), space_.vectors);
  if (job.known) {
    for (const WordPair& pair : *job.known) {
      if (pair.holds != false) pairs.push_back({row_of(pair.word), row_of(pair.hypernym)});
    }
    const size_t lost = std::erase_if(
        pairs, [](RowPair pair) { return pair.word == kAbsent || pair.hypernym == kAbsent; });
    if (lost > 0)
      warn(fmt::format("{} left out, for a word without a vector", counted(lost, "known pair")));
  }
  std::set<uint32_t> excluded;
  for (const std::string& word : job.excluded) excluded.insert(row_of(word));
  std::erase_if(pairs, [&](RowPair pair) {
    return pair.word == pair.hypernym || excluded.contains(pair.word) ||
           excluded.contains(pair.hypernym);
  });
  sort_and_unite(pairs);
  if (pairs.size() < kFewestPairs)
    throw Error("only {} can be used; give at least {} whose words have vectors",
                counted(pairs.size(), "known pair"), kFewestPairs);
  return pairs;
}

std::vector<ScoredPair> HypernymFinder::scored(std::span<const RowPair> pairs, double least) const {
  const std::vector<float> probabilities = projections_.probabilities(pairs);
  const auto spelt = [&](uint32_t row) { return std::string(space_.vectors.spelling(row)); };
  std::vector<ScoredPair> all;
  for (size_t i = 0; i < pairs.size(); ++i) {
    const auto [word, hypernym] = pairs[i];
    const float probability = word == hypernym ? 0 : probabilities[i];
    if (probability >= least) all.push_back({spelt(word), spelt(hypernym), probability});
  }
  return all;
}

std::vector<ScoredPair> HypernymFinder::score(std::span<const WordPair> pairs,
                                              const Warn& warn) const {
  std::vector<ScoredPair> all;
  std::vector<RowPair> rows;
  Names unknown;
  for (const WordPair& pair : pairs) {
    const RowPair own{row_of(pair.word), row_of(pair.hypernym)};
    all.push_back({pair.word, pair.hypernym});
    if (own.word == kAbsent) unknown.push_back(pair.word);
    if (own.hypernym == kAbsent) unknown.push_back(pair.hypernym);
    if (own.word == kAbsent || own.hypernym == kAbsent) continue;
    all.back().probability = 0;
    rows.push_back(own);
  }
  report_unknown(unknown, warn);
  const std::vector<ScoredPair> found = scored(rows);
  size_t next = 0;
  for (ScoredPair& pair : all) {
    if (pair.probability) pair.probability = found[next++].probability;
  }
  return all;
}

std::vector<ScoredPair> HypernymFinder::propose(const Names& words, size_t count,
                                                const Warn& warn) const {
  HashIndex<> candidates;
  for (const RowPair pair : known_) candidates.insert(pair.hypernym);
  std::vector<ScoredPair> all;
  for (const uint32_t word : rows_of(words, warn)) {
    std::vector<RowPair> pairs;
    for (const uint32_t hypernym : candidates.keys()) {
      if (hypernym != word) pairs.push_back({word, hypernym});
    }
    std::vector<ScoredPair> own = scored(pairs);
    std::ranges::stable_sort(own, std::greater(), &ScoredPair::probability);
    all.append_range(std::span(own).first(std::min(count, own.size())));
  }
  return all;
}

std::vector<ScoredPair> HypernymFinder::hierarchy(const Names& words, const Warn& warn) const {
  if (words.size() > kMaxHierarchyWords)
    throw Error("a hierarchy holds up to {} words, not {}; split the list by topic",
                kMaxHierarchyWords, words.size());
  const std::vector<uint32_t> rows = rows_of(words, warn);
  std::vector<RowPair> pairs;
  for (const uint32_t word : rows) {
    for (const uint32_t hypernym : rows) pairs.push_back({word, hypernym});
  }
  return hierarchy_of(scored(pairs, settings_[kThreshold]), settings_[kParents]);
}

}  // namespace sensemble
