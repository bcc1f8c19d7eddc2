#include "induction/genera.hpp"

#include <cmath>
#include <utility>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "knowledge/knowledge.hpp"
#include "text/svd.hpp"
#include "text/terms.hpp"

namespace sensemble {
namespace {

constexpr int kSteps = 6;
constexpr float kStepWeight = 0.8F;
/// Of a noun phrase, against the one before it.
constexpr float kLaterPhraseWeight = 0.1F;

bool is_noun(const Token& token) { return pos_of(token.upos) == Pos::kNoun; }

/// The heads of the definition's noun phrases, but for the empty ones of "a kind of".
std::vector<SparseCell> genera_in(std::span<const Token> tokens, const WordVectors& vectors) {
  static const auto empty_heads =
      fields("kind type member variety any sort form piece species genus group one");
  std::vector<SparseCell> genera;
  float weight = 1;
  int brackets = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const std::string& word = tokens[i].spelling->folded;
    brackets += word == "(" ? 1 : word == ")" ? -1 : 0;
    const Token next = i + 1 < tokens.size() ? tokens[i + 1] : Token();
    const std::string_view after =
        next.spelling != nullptr ? next.spelling->folded : std::string_view();
    if (brackets > 0 || !is_noun(tokens[i]) || is_noun(next) || next.upos == Upos::kAdj ||
        after == "-")
      continue;
    if (after == "of" && contains(empty_heads, word)) continue;
    if (const uint32_t row = vectors.find(tokens[i].word, tokens[i].lemma); row != kAbsent)
      genera.push_back({row, weight});
    if (after != "or" && after != "and" && after != ",") weight *= kLaterPhraseWeight;
  }
  return genera;
}

/// For each row, the shares of its genera, which are mostly those of its commonest senses.
SparseRows genus_shares(const WordVectors& vectors, const WordNet& wordnet,
                        const Pipeline& english) {
  SparseRows rows(vectors.size());
  parallel_blocks(rows.size(), rows.size() / 8 + 1, [&](size_t begin, size_t end) {
    Vocabulary vocabulary(english.annotator.get(), english.language);
    for (auto row = static_cast<uint32_t>(begin); row < end; ++row) {
      float total = 0;
      for (const uint32_t number :
           wordnet.senses_of(replaced(vectors.spelling(row), ' ', '_'), Pos::kNoun)) {
        const WordNet::Sense& sense = wordnet.senses()[number];
        const float weight = std::sqrt(smoothed_count(sense.tag_count, sense.number) /
                                       static_cast<float>(sense.number));
        const std::string_view text = wordnet.definition(sense.synset);
        for (const auto [genus, share] :
             genera_in(read_tokens(text, tokenize(text), vocabulary, true), vectors))
          total += rows[row].emplace_back(SparseCell{genus, weight * share}).value;
      }
      for (SparseCell& cell : rows[row]) cell.value /= total;
    }
  });
  return rows;
}

}  // namespace

HashMap<float> TaxonomicSpace::above(uint32_t word) const {
  constexpr float kFaintest = 1e-3F;
  HashMap<float> reached;
  HashMap<float> level;
  level[word] = 1;
  for (int step = 0; step < kSteps && !genera.empty(); ++step) {
    const HashMap<float> below = std::exchange(level, {});
    for (size_t i = 0; i < below.keys().size(); ++i) {
      for (const auto [genus, share] : genera[below.keys()[i]]) {
        const float mass = share * below.values()[i];
        if (mass < kFaintest) continue;
        reached[genus] += mass;
        level[genus] += kStepWeight * mass;
      }
    }
  }
  return reached;
}

TaxonomicSpace with_genera(const WordVectors& vectors, const WordNet& wordnet,
                           const Pipeline& english) {
  TaxonomicSpace space{WordVectors(vectors.dimensions(), true),
                       std::vector<float>(vectors.size(), 0.3F),
                       genus_shares(vectors, wordnet, english)};
  const SparseRows& genera = space.genera;
  Matrix level(vectors.size(), vectors.dimensions());
  for (uint32_t row = 0; row < level.rows(); ++row) vectors.add_to(level[row], 1, row);
  Matrix chains(level.rows(), level.columns());
  std::vector<float> arriving(level.rows(), 1);

  for (int step = 0; step < kSteps; ++step) {
    const float weight = std::pow(kStepWeight, static_cast<float>(step));
    level = times(genera, level);
    add_scaled(chains.cells(), weight, level.cells());
    const std::vector<float> leaving = std::exchange(arriving, std::vector<float>(level.rows()));
    for (size_t row = 0; row < genera.size(); ++row) {
      for (const auto [genus, share] : genera[row]) arriving[genus] += share * leaving[row];
    }
    add_scaled(space.generality, weight, arriving);
  }
  for (uint32_t row = 0; row < chains.rows(); ++row) {
    normalise(chains[row]);
    vectors.add_to(chains[row], 1, row);
    space.vectors.add(vectors.spelling(row), chains[row]);
    space.generality[row] = std::log(space.generality[row]);
  }
  return space;
}

}  // namespace sensemble
