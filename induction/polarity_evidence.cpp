#include "induction/polarity_evidence.hpp"

#include <cmath>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "text/terms.hpp"

namespace sensemble {
namespace {

HashIndex<> hashes_of(std::string_view words) {
  HashIndex<> hashes;
  for (const std::string_view word : fields(words)) hashes.insert(hash_of(word));
  return hashes;
}

bool is_negation(const Token& token) {
  static const HashIndex<> words = hashes_of(
      "not n't no never without nor neither hardly lack lacking absence devoid fail failure "
      "inability unable free");
  return words.find(token.word) != kAbsent || words.find(token.lemma) != kAbsent;
}

float pointer_weight(uint32_t symbol) {
  switch (symbol) {
    case '!':  // antonym
      return -1;
    case '&':   // similar
    case '+':   // derived
    case '\\':  // pertains to
    case '<':   // participle
      return 1;
    case '^':  // see also
      return 0.5F;
    case '@':  // hypernym
    case '$':  // verb group
    case '>':  // cause
    case '*':  // entailment
      return 0.2F;
    default:
      return 0;
  }
}

}  // namespace

PolarityNodes::PolarityNodes(const WordNet* wordnet)
    : first_word_(wordnet != nullptr ? static_cast<uint32_t>(wordnet->synsets().size()) : 0),
      spellings_(first_word_) {
  for (uint32_t sense = 0; wordnet != nullptr && sense < wordnet->senses().size(); ++sense)
    add(hash_of(wordnet->lemma(sense)), wordnet->lemma(sense));
}

uint32_t PolarityNodes::add(Hash lemma, std::string_view spelling) {
  if (find(lemma) != kAbsent) return find(lemma);
  spellings_.push_back(replaced(spelling, '_', ' '));
  return nodes_[lemma] = static_cast<uint32_t>(size() - 1);
}

SignedEdges wordnet_edges(const Knowledge& knowledge, const PolarityNodes& nodes) {
  SignedEdges edges;

  for (uint32_t synset = 0; synset < nodes.first_word(); ++synset) {
    for (const auto [word, share] : knowledge.members[synset])
      edges.push_back({synset, nodes.find(word), 2 * std::sqrt(share)});
    for (const auto [other, symbol] : knowledge.wordnet.pointers(synset)) {
      if (pointer_weight(symbol) != 0) edges.push_back({synset, other, pointer_weight(symbol)});
    }
  }
  return edges;
}

SparseRows definitions(const WordNet& wordnet, const Pipeline& pipeline,
                       const PolarityNodes& nodes) {
  SparseRows rows(wordnet.synsets().size());
  parallel_blocks(rows.size(), rows.size() / 8 + 1, [&](size_t begin, size_t end) {
    Vocabulary vocabulary(pipeline.annotator.get(), pipeline.language);
    for (auto synset = static_cast<uint32_t>(begin); synset < end; ++synset) {
      const std::string_view text = wordnet.definition(synset);
      float sign = 1;
      for (const Token& token : read_tokens(text, tokenize(text), vocabulary, false)) {
        const uint32_t word = nodes.find(token.lemma);
        if (is_negation(token)) {
          sign = -1;
        } else if (token.spelling->folded == ";" || token.spelling->folded == "but") {
          sign = 1;
        } else if (token.content && word != kAbsent) {
          rows[synset].push_back({word, sign});
        }
      }
    }
  });
  std::vector<float> having(nodes.size());
  for (const auto& row : rows) {
    for (const SparseCell& cell : row) ++having[cell.column];
  }
  for (auto& row : rows) {
    float squares = 0;
    for (SparseCell& cell : row) {
      cell.value *= std::log(static_cast<float>(rows.size()) / having[cell.column]);
      squares += cell.value * cell.value;
    }
    for (SparseCell& cell : row) cell.value /= std::sqrt(squares);
  }
  return rows;
}

SignedEdges neighbour_edges(const WordVectors& vectors, const PolarityNodes& nodes,
                            std::span<const uint32_t> words) {
  constexpr size_t kMostWords = 5000;
  constexpr size_t kNeighbours = 5;
  // Opposites are neighbours too.
  constexpr float kWeight = 0.2F;
  std::vector<std::pair<uint32_t, uint32_t>> known;  // row, word
  for (const uint32_t word : words) {
    const uint32_t row = vectors.find(hash_of(nodes.spelling(word)), nodes.lemma(word));
    if (row != kAbsent) known.emplace_back(row, word);
  }
  std::ranges::sort(known);
  known.resize(std::min(known.size(), kMostWords));
  if (known.size() <= kNeighbours) return {};
  Matrix units(known.size(), vectors.dimensions());
  for (size_t i = 0; i < known.size(); ++i) vectors.add_to(units[i], 1, known[i].first);

  SignedEdges edges(known.size() * kNeighbours);
  const auto all = row_pointers(units, 0, units.rows());

  parallel_blocks(known.size(), 64, [&](size_t begin, size_t end) {
    // A block as the second factor stays in the cache.
    Matrix cosines(units.rows(), end - begin);
    add_products(all, row_pointers(units, begin, end), units.columns(), cosines);
    std::vector<std::pair<float, uint32_t>> others(known.size());
    for (size_t i = begin; i < end; ++i) {
      for (size_t j = 0; j < known.size(); ++j)
        others[j] = {i == j ? 0 : cosines[j][i - begin], known[j].second};
      std::ranges::partial_sort(others, others.begin() + kNeighbours, std::greater());
      for (size_t k = 0; k < kNeighbours; ++k)
        edges[i * kNeighbours + k] = {known[i].second, others[k].second,
                                      kWeight * std::max(0.0F, others[k].first)};
    }
  });
  return edges;
}

TextEvidence::TextEvidence(const Pipeline& pipeline, PolarityNodes& nodes, HashMap<float> seeds,
                           const Settings& settings)
    : vocabulary_(pipeline.annotator.get(), pipeline.language),
      nodes_(nodes),
      seeds_(std::move(seeds)),
      window_(static_cast<size_t>(settings.window)) {
  for (const std::string& word : settings.same) conjunctions_[hash_of(fold(word))] = 1;
  for (const std::string& word : settings.opposite) conjunctions_[hash_of(fold(word))] = -1;
}

void TextEvidence::add(std::span<const Document> passages) {
  constexpr int kNegatedTokens = 3;
  std::vector<Word> words;
  for (const Document& passage : passages) {
    words.clear();
    int negated = 0;
    for (const RawToken& raw : tokenize(passage.text)) {
      const Vocabulary::Word& found = vocabulary_[raw.span.in(passage.text)];
      const Token& token = found.token;
      Word& word = words.emplace_back(Word{token, kAbsent, negated > 0 ? -1.0F : 1.0F});
      negated = is_negation(token) ? kNegatedTokens
                : token.spelling->has_letter && conjunctions_.get(token.word) >= 0
                    ? std::max(0, negated - 1)
                    : 0;
      if (!token.content) continue;
      word.node = nodes_.find(token.lemma);
      if (word.node == kAbsent) word.node = nodes_.add(token.lemma, vocabulary_.lemma_text(found));
      counts_.resize(nodes_.size());
      ++counts_[word.node].all;
    }
    for (size_t at = 0; at < words.size(); ++at) {
      if (const float* sign = conjunctions_.find(words[at].token.word))
        count_conjunction(words, at, *sign);
      if (const float* sign = seeds_.find(words[at].token.lemma))
        count_seed(words, at, *sign * words[at].sign);
    }
  }
}

void TextEvidence::count_conjunction(std::span<const Word> words, size_t at, float sign) {
  // Without an annotator, any word may be an adjective.
  const auto is_adjective = [](const Word& word) {
    return word.node != kAbsent &&
           (word.token.upos == Upos::kAdj || word.token.upos == Upos::kNone);
  };
  const size_t left = at - (at > 0 && words[at - 1].token.spelling->folded == "," ? 2 : 1);
  size_t right = at + 1;
  while (right < words.size() &&
         (words[right].token.upos == Upos::kAdv || is_negation(words[right].token)))
    ++right;
  if (left >= words.size() || right == words.size() || !is_adjective(words[left]) ||
      !is_adjective(words[right]))
    return;
  if (words[left].node != words[right].node)
    joined_[std::minmax(words[left].node, words[right].node)] +=
        sign * words[left].sign * words[right].sign;
}

void TextEvidence::count_seed(std::span<const Word> words, size_t at, float sign) {
  for (size_t i = at - std::min(at, window_); i < std::min(words.size(), at + window_ + 1); ++i) {
    if (i == at || words[i].node == kAbsent) continue;
    const size_t side = sign * words[i].sign > 0 ? 0 : 1;
    ++counts_[words[i].node].near_seeds[side];
    ++totals_.near_seeds[side];
  }
}

float TextEvidence::association(uint32_t word) const {
  // Each word starts with this many meetings, shared as in the whole text.
  constexpr float kPriorMeetings = 4;
  const auto [positive, negative] = totals_.near_seeds;
  if (count(word) == 0 || positive == 0 || negative == 0) return 0;
  const float prior = kPriorMeetings / (positive + negative);
  return std::log2((counts_[word].near_seeds[0] / positive + prior) /
                   (counts_[word].near_seeds[1] / negative + prior));
}

SignedEdges TextEvidence::conjunction_edges() const {
  SignedEdges edges;
  for (const auto& [pair, balance] : joined_)
    edges.push_back(
        {pair.first, pair.second, std::copysign(std::log1p(std::abs(balance)), balance)});
  return edges;
}

}  // namespace sensemble
