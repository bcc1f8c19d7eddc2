#include "induction/polarity.hpp"

#include <array>
#include <cmath>

#include "core/parallel.hpp"
#include "core/simd.hpp"
#include "corpus/language.hpp"
#include "corpus/plain_text.hpp"
#include "induction/polarity_evidence.hpp"
#include "learners/learner.hpp"
#include "models/configuration.hpp"
#include "models/resource_choice.hpp"

namespace sensemble {
namespace {

const Option<std::string> kPolarityMethod{
    "method", "propagation",
    [] { return Names{"propagation", "wordnet", "glosses", "conjunctions", "pmi"}; },
    "The evidence to use; propagation uses all that there is"};
const Option<int> kPolarityMinCount{
    "min_count", 3, {1, 1e9}, "How often a word of the text must occur"};
const Option<int> kPolarityWindow{
    "window", 10, {1, 10000}, "Tokens on each side of a seed, for PMI"};
const Option<Names> kSame{"same", {"and"}, "Conjunctions between words of one polarity"};
const Option<Names> kOpposite{"opposite", {"but", "yet"}, "Conjunctions between opposite words"};

constexpr float kReachOfSeeds = 0.9F;  ///< Propagation's α.
constexpr float kReachOfGuesses = 0.85F;
constexpr float kDefinitionWeight = 0.5F;
constexpr float kAssociationWeight = 0.2F;
constexpr float kSeedsWeight = 0.6F;
constexpr size_t kExamplesEachSide = 2000;

using Scores = std::vector<float>;  // by node

void append(SignedEdges& edges, const SignedEdges& more) { edges.append_range(more); }

/// Scales the scores so that one word in 50 lies beyond ±1.
Scores standardised(Scores scores, std::span<const uint32_t> words) {
  std::vector<float> sizes;
  for (const uint32_t word : words) {
    if (scores[word] != 0) sizes.push_back(std::abs(scores[word]));
  }
  if (sizes.empty()) return scores;
  const auto unit = sizes.begin() + std::ssize(sizes) / 50;
  std::ranges::nth_element(sizes, unit, std::greater());
  for (float& score : scores) score /= *unit;
  return scores;
}

class LexiconBuilder {
 public:
  LexiconBuilder(const PolarityJob& job, const Options& settings, const Warn& warn)
      : method_(settings[kPolarityMethod]),
        pipeline_(Pipeline::open(language_code(job.language), job.annotator)),
        knowledge_(pipeline_.language == "en" ? Knowledge::installed() : nullptr),
        nodes_(knowledge_ ? &knowledge_->wordnet : nullptr) {
    check_call(job, settings);
    vectors_ = load_vectors(pipeline_.language, job.vectors, warn);
    read_seeds(job.positive, 1);
    read_seeds(job.negative, -1);
    if (!job.texts.empty()) {
      text_.emplace(
          pipeline_, nodes_, seeds_,
          TextEvidence::Settings{settings[kSame], settings[kOpposite], settings[kPolarityWindow]});
      read_texts(job.texts, {.encoding = job.encoding}, job.paragraphs, [&](const Corpus& batch) {
        if (job.language.empty()) expect_language(batch, pipeline_.language);
        text_->add(batch.documents);
      });
    }
    for (uint32_t word = nodes_.first_word(); word < nodes_.size(); ++word) {
      if (!text_ || text_->count(word) >= static_cast<uint32_t>(settings[kPolarityMinCount]))
        words_.push_back(word);
    }
    place_seeds(warn);
  }

  std::vector<ScoredWord> lexicon() const {
    const Scores scores = standardised(this->scores(), words_);
    std::vector<ScoredWord> lexicon;
    for (const uint32_t word : words_) {
      const float score =
          seeds_.get(nodes_.lemma(word), scores[word] / (1 + std::abs(scores[word])));
      if (score != 0) lexicon.push_back({nodes_.spelling(word), score});
    }
    std::ranges::sort(lexicon, [](const ScoredWord& a, const ScoredWord& b) {
      return std::tie(b.score, a.word) < std::tie(a.score, b.word);
    });
    return lexicon;
  }

 private:
  bool uses_text_alone() const { return method_ == "conjunctions" || method_ == "pmi"; }

  void check_call(const PolarityJob& job, const Options& settings) const {
    if (job.texts.empty() && (uses_text_alone() || !knowledge_))
      throw UsageError("this needs a text to learn from; name its files");
    if (!knowledge_ && (method_ == "wordnet" || method_ == "glosses"))
      throw UsageError("WordNet is English; choose another --method");
    if (!knowledge_ && method_ != "pmi" && settings.value(kSame) == kSame.standard)
      throw UsageError("name the language's words for 'and' and 'but' with --same and --opposite");
  }

  void read_seeds(const Names& seeds, float sign) {
    Vocabulary vocabulary(pipeline_.annotator.get(), pipeline_.language);
    for (const std::string& seed : seeds) {
      const Hash written = hash_of(replaced(fold(trim(seed)), ' ', '_'));
      const Hash lemma =
          nodes_.find(written) != kAbsent ? written : vocabulary[trim(seed)].token.lemma;
      if (seeds_.get(lemma) == -sign)
        throw Error("'{}' is both a positive and a negative seed; remove one", seed);
      if (std::exchange(seeds_[lemma], sign) == 0) seed_names_.push_back(seed);
    }
  }

  /// Each side gets the same mass.
  void place_seeds(const Warn& warn) {
    labels_.resize(nodes_.size());
    const char* source = !text_                             ? "WordNet"
                         : uses_text_alone() || !knowledge_ ? "the text"
                                                            : "WordNet or the text";
    Names unknown;
    for (const float sign : {1.0F, -1.0F}) {
      std::vector<uint32_t> found;
      for (size_t i = 0; i < seed_names_.size(); ++i) {
        if (seeds_.values()[i] != sign) continue;
        const uint32_t word = nodes_.find(seeds_.keys()[i]);
        if (word == kAbsent || (text_ && uses_text_alone() && text_->count(word) == 0)) {
          unknown.push_back(seed_names_[i]);
        } else {
          found.push_back(word);
        }
      }
      if (found.empty())
        throw Error("no {} seed is in {}; give common words, one a line",
                    sign > 0 ? "positive" : "negative", source);
      for (const uint32_t word : found) labels_[word] = sign / static_cast<float>(found.size());
    }
    if (!unknown.empty())
      warn(fmt::format("{} not in {}: {}", counted(unknown.size(), "seed"), source,
                       first_few(unknown)));
  }

  Scores propagated(const SignedEdges& edges) const {
    return SignedGraph(nodes_.size(), edges).propagate(labels_, kReachOfSeeds);
  }

  Scores associations() const {
    Scores scores(nodes_.size());
    for (uint32_t word = 0; text_ && word < scores.size(); ++word)
      scores[word] = text_->association(word);
    return scores;
  }

  /// A word as the definitions of its senses, with its vector.
  Example example_of(uint32_t word, const SparseRows& defined) const {
    Example example{.dense = std::vector<float>(vectors_->dimensions())};
    const Hash lemma = nodes_.lemma(word);

    if (const uint32_t row = vectors_->find(lemma, lemma); row != kAbsent)
      vectors_->add_to(example.dense, 1, row);
    for (const uint32_t sense : knowledge_->senses_of(lemma)) {
      const float share = std::sqrt(knowledge_->shares[sense]);
      for (const auto [column, value] : defined[knowledge_->synset_of(sense)])
        example.entries.push_back({.feature = column, .value = share * value});
    }
    return example;
  }

  /// Trains on the words that `known` is surest of, and scores all (Esuli and Sebastiani 2005).
  Scores by_glosses(const Scores& known, const SparseRows& defined) const {
    std::vector<uint32_t> order = indices(knowledge_->words.size());
    for (uint32_t& word : order) word += nodes_.first_word();
    std::ranges::stable_sort(order, std::greater(), [&](uint32_t word) { return known[word]; });
    std::vector<Example> examples;
    for (size_t i = 0; i < kExamplesEachSide; ++i) {
      examples.emplace_back(example_of(order[i], defined)).gold = {0};
      examples.emplace_back(example_of(order[order.size() - 1 - i], defined)).gold = {1};
    }
    const Dataset data(std::move(examples), nodes_.size(), 2);
    Options options;
    options.set(find_option("learners.svm.cost"), "0.1");
    const auto classifier =
        find_named(learners(), "svm").train({data, indices(data.size())}, options);
    Scores scores(nodes_.size());
    parallel_blocks(order.size(), 4096, [&](size_t begin, size_t end) {
      for (const uint32_t word : std::span(order).subspan(begin, end - begin)) {
        std::array<float, 2> sides{};
        classifier->score(example_of(word, defined), sides);
        scores[word] = sides[0] - sides[1];
      }
    });
    return scores;
  }

  Scores scores() const {
    if (method_ == "pmi") return associations();
    SignedEdges edges = text_ && method_ != "wordnet" && method_ != "glosses"
                            ? text_->conjunction_edges()
                            : SignedEdges();
    if (method_ == "conjunctions") return propagated(edges);
    if (knowledge_) append(edges, wordnet_edges(*knowledge_, nodes_));
    if (method_ == "wordnet") return propagated(edges);
    const SparseRows defined =
        knowledge_ ? definitions(knowledge_->wordnet, pipeline_, nodes_) : SparseRows();
    if (method_ == "glosses") return by_glosses(propagated(edges), defined);

    for (uint32_t synset = 0; synset < defined.size(); ++synset) {
      for (const auto [word, value] : defined[synset])
        edges.push_back({synset, word, kDefinitionWeight * value});
    }
    if (vectors_) append(edges, neighbour_edges(*vectors_, nodes_, words_));
    // The seeds reach the classifier's examples; its guesses and the PMI then spread in turn.
    const SignedGraph graph(nodes_.size(), edges);
    const Scores from_seeds = standardised(graph.propagate(labels_, kReachOfSeeds), words_);
    Scores labels(nodes_.size());
    if (knowledge_) add_scaled(labels, 1, standardised(by_glosses(from_seeds, defined), words_));
    add_scaled(labels, kAssociationWeight, standardised(associations(), words_));
    Scores scores = standardised(graph.propagate(labels, kReachOfGuesses), words_);
    add_scaled(scores, kSeedsWeight, from_seeds);
    return scores;
  }

  std::string method_;
  Pipeline pipeline_;
  std::shared_ptr<const Knowledge> knowledge_;  ///< Only for English.
  std::shared_ptr<const WordVectors> vectors_;
  PolarityNodes nodes_;
  HashMap<float> seeds_;
  Names seed_names_;
  std::optional<TextEvidence> text_;
  std::vector<uint32_t> words_;  ///< Those of the lexicon.
  Scores labels_;
};

}  // namespace

const OptionList& polarity_settings() {
  static const OptionList all{&kPolarityMethod, &kPolarityMinCount, &kPolarityWindow, &kSame,
                              &kOpposite};
  return all;
}

std::vector<ScoredWord> polarity_lexicon(const PolarityJob& job, const Options& settings,
                                         const Warn& warn) {
  return LexiconBuilder(job, settings, warn).lexicon();
}

}  // namespace sensemble
