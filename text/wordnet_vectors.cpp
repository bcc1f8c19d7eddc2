#include "text/wordnet_vectors.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "core/strings.hpp"
#include "text/svd.hpp"
#include "text/tokenizer.hpp"
#include "text/vocabulary.hpp"

namespace sensemble {
namespace {

using Item = Cooccurrence::Item;

/// WordNet's pointers but those that lead down, to hyponyms and parts, which blur a synset.
constexpr std::string_view kFollowedPointers = "@+;&\\#!=^$*><";
constexpr size_t kWordsPerNeighbour = 2;
constexpr float kOwnWordWeight = 2;
constexpr size_t kSidedContexts = 10'000;

/// WordNet as text, in two views: each synset as a bag of terms, and each gloss in word order.
class WordNetText {
 public:
  struct Term {
    std::string spelling;
    float passages = 0;
    float commonness = 0;  ///< From the glosses and WordNet's own counts of tagged uses.
  };

  WordNetText(const WordNet& wordnet, const Annotator& annotator, bool follow_links)
      : wordnet_(wordnet), follow_links_(follow_links), vocabulary_(&annotator, "en") {
    for (uint32_t synset = 0; synset < wordnet.synsets().size(); ++synset) read(synset);
    by_rank_ = indices(terms_.size());
    std::ranges::stable_sort(by_rank_, std::greater(),
                             [&](uint32_t i) { return terms_[i].commonness; });
    rank_.resize(terms_.size());
    for (uint32_t i = 0; i < by_rank_.size(); ++i) rank_[by_rank_[i]] = i;
  }

  size_t size() const { return terms_.size(); }
  const Term& at_rank(size_t rank) const { return terms_[by_rank_[rank]]; }

  /// Which terms share a synset's passage, each passage weighted by TF-IDF and normalised.
  Cooccurrence topics(size_t words) const {
    Cooccurrence counts({.words = words, .contexts = size()});
    std::vector<Item> passage;
    for (size_t i = 0; i < passages_.rows(); ++i) {
      passage.clear();
      float squares = 0;
      for (const auto [id, count] : passages_[i]) {
        const float weight =
            count * std::log(static_cast<float>(passages_.rows()) / terms_[id].passages);
        passage.push_back({rank_[id], weight});
        squares += weight * weight;
      }
      for (Item& item : passage) item.weight /= std::sqrt(squares);
      counts.add(passage);
    }
    return counts;
  }

  /// Which terms stand just left and just right of which.
  Cooccurrence neighbours(size_t words) const {
    Cooccurrence counts(
        {.words = words, .contexts = kSidedContexts, .window = 2, .sided_window = 2});
    std::vector<Item> sentence;
    for (size_t i = 0; i < sentences_.rows(); ++i) {
      sentence.clear();
      for (const uint32_t id : sentences_[i]) sentence.push_back({rank_[id]});
      counts.add(sentence);
    }
    return counts;
  }

 private:
  uint32_t term(Hash hash, std::string_view spelling) {
    const uint32_t id = index_.insert(hash);
    if (id == terms_.size()) terms_.push_back({std::string(spelling)});
    return id;
  }

  void add_members(std::span<const uint32_t> senses, float weight) {
    for (const uint32_t sense : senses) {
      const auto parts = fields(wordnet_.lemma(sense), "_-");
      for (const std::string_view part : parts) {
        passage_[term(hash_of(part), part)] += parts.size() > 1 ? weight / 2 : weight;
      }
    }
  }

  void add_text(std::string_view text) {
    for (const RawToken& raw : tokenize(text)) {
      const Vocabulary::Word& word = vocabulary_[raw.span.in(text)];
      uint32_t id = index_.find(word.token.lemma);
      if (id == kAbsent) id = term(word.token.lemma, vocabulary_.lemma_text(word));
      if (word.token.spelling->has_letter) passage_[id] += 1;
      sentences_.push(id);
    }
    sentences_.end_row();
  }

  void read(uint32_t synset) {
    passage_.clear();
    add_members(wordnet_.members(synset), kOwnWordWeight);
    const std::string_view gloss = wordnet_.gloss(synset);
    const size_t examples = std::min(gloss.find('"'), gloss.size());
    add_text(gloss.substr(0, examples));
    add_text(gloss.substr(examples));

    for (const auto& [id, weight] : passage_) terms_[id].commonness += 1;
    for (const uint32_t sense : wordnet_.members(synset)) {
      const uint32_t id = index_.find(hash_of(wordnet_.lemma(sense)));
      if (id != kAbsent)
        terms_[id].commonness += 2 * static_cast<float>(wordnet_.senses()[sense].tag_count);
    }

    for (const auto [other, symbol] : wordnet_.pointers(synset)) {
      if (!follow_links_ || !contains(kFollowedPointers, symbol)) continue;
      const auto members = wordnet_.members(other);
      add_members(members.first(std::min(kWordsPerNeighbour, members.size())), 1);
    }
    for (const auto& [id, weight] : passage_) {
      passages_.push({id, weight});
      terms_[id].passages += 1;
    }
    passages_.end_row();
  }

  const WordNet& wordnet_;
  bool follow_links_;

  Vocabulary vocabulary_;
  HashIndex<> index_;
  std::vector<Term> terms_;
  std::vector<uint32_t> by_rank_;
  std::vector<uint32_t> rank_;
  std::map<uint32_t, float> passage_;
  Ragged<Item> passages_;
  Ragged<uint32_t> sentences_;
};

}  // namespace

WordVectors vectors_from_wordnet(const WordNet& wordnet, const Annotator& annotator,
                                 const SpaceSettings& settings, bool follow_links) {
  const WordNetText text(wordnet, annotator, follow_links);
  const size_t words = std::min(text.size(), static_cast<size_t>(settings.words));

  SparseRows rows(words);
  uint32_t columns = 0;
  const auto append = [&](Cooccurrence counts) {
    const auto first = std::exchange(columns, columns + counts.columns());
    const SparseRows pmi = std::move(counts).positive_pmi();
    for (size_t rank = 0; rank < words; ++rank) {
      // Common words, which contexts mostly consist of, get more say in the choice of dimensions.
      const float say = std::pow(text.at_rank(rank).commonness, 0.25F);
      for (const SparseCell cell : pmi[rank])
        rows[rank].push_back({first + cell.column, say * cell.value});
    }
  };
  append(text.topics(words));
  append(text.neighbours(words));

  const Matrix reduced = reduce_dimensions(rows, columns, static_cast<size_t>(settings.dimensions),
                                           0.5, settings.seed);
  WordVectors vectors(reduced.columns(), true);
  for (size_t rank = 0; rank < words; ++rank)
    vectors.add(text.at_rank(rank).spelling, reduced[rank]);
  return vectors;
}

}  // namespace sensemble
