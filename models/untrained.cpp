#include "models/untrained.hpp"

#include "core/simd.hpp"
#include "core/strings.hpp"
#include "ensemble/log_linear.hpp"
#include "models/model.hpp"

namespace sensemble {
namespace {

Lemma as_in_wordnet(const Lemma& lemma) {
  return {replaced(fold(lemma.word), ' ', '_'), lemma.pos};
}

}  // namespace

const Option<Names> kKnowledgeMembers{
    "knowledge.members",
    {"first-sense", "adapted-lesk", "gloss-vectors", "domains", "pagerank"},
    [] { return names_of(methods()); },
    "The methods that answer where nothing was trained."};

std::vector<uint32_t> wordnet_senses(const WordNet& wordnet, const Lemma& lemma) {
  return wordnet.senses_of(as_in_wordnet(lemma).word, lemma.pos);
}

Untrained::Untrained(std::shared_ptr<const Shelf> shelf) : shelf_(std::move(shelf)) {}

Untrained::Untrained(std::shared_ptr<const Shelf> shelf, std::span<const Gloss> dictionary,
                     const Pipeline& pipeline)
    : shelf_(std::move(shelf)), from_dictionary_(true) {
  Vocabulary vocabulary(pipeline.annotator.get(), pipeline.language);
  std::map<Lemma, std::pair<Names, Ragged<Hash>>> entries;
  for (const Gloss& gloss : dictionary) {
    if (gloss.lemma.word.empty())
      throw Error("the dictionary's sense '{}' names no lemma; add a first column with it",
                  gloss.label);
    auto& [labels, glosses] = entries[gloss.lemma];
    if (contains(labels, gloss.label))
      throw Error("the dictionary has the sense '{}' of '{}' twice; join the two glosses",
                  gloss.label, gloss.lemma.name());
    labels.push_back(gloss.label);
    const std::string text = fmt::format("{} {} {}", join(gloss.synonyms, " "), gloss.definition,
                                         join(gloss.examples, " "));
    for (const Token& token : read_tokens(text, tokenize(text), vocabulary, false)) {
      if (token.spelling->has_letter) glosses.push(token.lemma);
    }
    glosses.end_row();
  }
  for (auto& [lemma, entry] : entries) {
    lemmas_.push_back(lemma);
    counsels_.try_emplace(lemma, shelf_, std::move(entry.first), std::move(entry.second));
  }
}

const Counsel* Untrained::counsel_for(const Lemma& lemma) const {
  if (from_dictionary_) {
    const auto found = find_lemma(lemmas_, lemma);
    return found ? &counsels_.at(lemmas_[*found]) : nullptr;
  }
  const Lemma spelt = as_in_wordnet(lemma);
  const std::scoped_lock lock(mutex_);
  if (const auto known = counsels_.find(spelt); known != counsels_.end()) return &known->second;
  Names labels;
  for (const uint32_t sense : wordnet()->senses_of(spelt.word, spelt.pos))
    labels.emplace_back(wordnet()->key(sense));
  if (labels.empty()) return nullptr;
  return &counsels_.try_emplace(spelt, shelf_, std::move(labels), Ragged<Hash>()).first->second;
}

size_t Untrained::senses(const Lemma& lemma) const {
  const Counsel* counsel = counsel_for(lemma);
  return counsel != nullptr ? counsel->labels().size() : 0;
}

Prediction Untrained::predict(const Context& context, const Names& members) const {
  const Counsel& counsel = *counsel_for(context.target->lemma);
  const Names& labels = counsel.labels();
  std::vector<float> shares(labels.size());
  for (size_t i = 0; i < methods().size() && labels.size() > 1; ++i) {
    if (!contains(members, methods()[i].name)) continue;
    std::vector<float> own(labels.size());
    counsel.score(i, context, own);
    add_scaled(shares, static_cast<float>(shelf_->options[methods()[i].weight]), own);
  }
  const bool no_evidence =
      labels.size() > 1 && std::ranges::min(shares) == std::ranges::max(shares);
  softmax(shares);

  std::vector<WeightedSense> scores;
  scores.reserve(labels.size());
  for (size_t i = 0; i < labels.size(); ++i) scores.push_back({labels[i], shares[i]});
  return ranked(std::move(scores), no_evidence        ? "first-sense"
                                   : from_dictionary_ ? "dictionary"
                                                      : "wordnet");
}

}  // namespace sensemble
