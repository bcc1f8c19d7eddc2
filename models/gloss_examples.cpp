#include "models/gloss_examples.hpp"

#include <map>
#include <set>

#include "core/strings.hpp"
#include "text/tokenizer.hpp"
#include "text/vocabulary.hpp"

namespace sensemble {

const Option<std::string> kGlosses{
    "senses.glosses", "dictionary", [] { return Names{"none", "seen", "dictionary", "all"}; },
    "Which senses also learn from their glosses: those seen in training, also the others that "
    "--dictionary lists, or also the others that WordNet lists."};

namespace {

/// Whether a label such as "bank_river" or "bank%1:17:01::" names its lemma.
bool starts_with_word(std::string_view label, std::string_view word) {
  return label.size() > word.size() && label.starts_with(word) &&
         std::string_view("%._-#:/ ").contains(label[word.size()]);
}

class GlossWriter {
 public:
  GlossWriter(std::span<const Gloss> dictionary, const Pipeline& pipeline, std::string_view scope,
              bool one_lemma)
      : dictionary_(dictionary),
        english_(pipeline.language == "en"),
        scope_(scope),
        one_lemma_(one_lemma),
        vocabulary_(pipeline.annotator.get(), pipeline.language),
        used_(dictionary.size()) {
    for (size_t i = 0; i < dictionary.size(); ++i) {
      if (dictionary[i].lemma.word.empty()) {
        by_label_.emplace(dictionary[i].label, i);
      } else {
        by_word_[without_accents(dictionary[i].lemma.word)].push_back(i);
      }
    }
  }

  void add_lemma(const LemmaContexts& contexts) {
    lemma_ = contexts[0]->target->lemma;
    seen_.clear();
    glossed_.clear();
    for (const Context* context : contexts) {
      for (const std::string& label : context->target->senses) ++seen_[label];
    }
    add_from_dictionary();
    if (english_) add_from_wordnet();
  }

  std::vector<Document> take() { return std::move(documents_); }

  Names unused() const {
    Names labels;
    for (size_t i = 0; i < used_.size(); ++i) {
      if (!used_[i])
        labels.emplace_back(trim(dictionary_[i].lemma.name() + " " + dictionary_[i].label));
    }
    return labels;
  }

 private:
  void add_from_dictionary() {
    for (const size_t i : by_word_[without_accents(lemma_.word)]) {
      const Pos pos = dictionary_[i].lemma.pos;
      if (pos == lemma_.pos || pos == Pos::kUnknown || lemma_.pos == Pos::kUnknown) use(i);
    }
    std::set<size_t> labelled;
    const std::string_view start = one_lemma_ ? std::string_view() : lemma_.word;
    for (auto at = by_label_.lower_bound(start);
         at != by_label_.end() && at->first.starts_with(start); ++at) {
      if (one_lemma_ || starts_with_word(at->first, lemma_.word)) labelled.insert(at->second);
    }
    for (const auto& [label, count] : seen_) {
      for (auto [at, end] = by_label_.equal_range(label); at != end; ++at)
        labelled.insert(at->second);
    }
    for (const size_t i : labelled) use(i);
  }

  void use(size_t entry) {
    used_[entry] = true;
    add(dictionary_[entry], scope_ != "seen");
  }

  void add_from_wordnet() {
    // The labels show which of WordNet's lemmas this is, and that WordNet is the inventory.
    std::set<uint32_t> senses;
    for (const auto& [label, count] : seen_) {
      const auto key = SenseKey::parse(label);
      if (!key) continue;
      const WordNet& wordnet = WordNet::installed();
      if (const auto sense = wordnet.find(label)) senses.insert(*sense);
      if (key->lemma != fold(lemma_.word) ||
          (lemma_.pos != Pos::kUnknown && key->pos != lemma_.pos))
        continue;
      for (const uint32_t sense : wordnet.senses_of(key->lemma, key->pos)) senses.insert(sense);
    }
    for (const uint32_t sense : senses) {
      const Gloss gloss = wordnet_gloss(WordNet::installed(), sense);
      if (!glossed_.contains(gloss.label)) add(gloss, scope_ == "all");
    }
  }

  void add(const Gloss& gloss, bool even_if_unseen) {
    glossed_.insert(gloss.label);
    if (!even_if_unseen && !seen_.contains(gloss.label)) return;
    std::string topic =
        fmt::format("{} {} {}", lemma_.word, join(gloss.synonyms, ", "), gloss.definition);

    for (const std::string& example : gloss.examples) {
      const Span span = find_target(example, gloss);
      if (span.end != 0) add_document(example, span, gloss, Origin::kExample);
      topic += " " + example;
    }
    add_document(topic, {0, static_cast<uint32_t>(lemma_.word.size())}, gloss, Origin::kDefinition);
  }

  /// The lemma in any inflection, else a synonym.
  Span find_target(const std::string& example, const Gloss& gloss) {
    Names words{lemma_.word, gloss.lemma.word};
    words.append_range(gloss.synonyms);
    const std::vector<RawToken> tokens = tokenize(example);
    for (const std::string& word : words) {
      if (word.empty()) continue;
      const Token wanted = vocabulary_[word].token;
      for (const RawToken& raw : tokens) {
        const Token& token = vocabulary_[raw.span.in(example)].token;
        if (token.word == wanted.word || token.lemma == wanted.word || token.lemma == wanted.lemma)
          return raw.span;
      }
    }
    return {};
  }

  void add_document(const std::string& text, Span span, const Gloss& gloss, Origin origin) {
    documents_.push_back({.text = text,
                          .targets = {{.id = gloss.label,
                                       .lemma = lemma_,
                                       .span = span,
                                       .senses = {gloss.label},
                                       .origin = origin}},
                          .place = {"the dictionary"}});
  }

  std::span<const Gloss> dictionary_;
  bool english_;
  std::string_view scope_;
  bool one_lemma_;
  Vocabulary vocabulary_;
  std::vector<bool> used_;
  std::map<std::string, std::vector<size_t>> by_word_;
  std::multimap<std::string_view, size_t> by_label_;  ///< The entries that name no lemma.
  std::vector<Document> documents_;
  // Of the lemma at hand.
  Lemma lemma_;
  std::map<std::string, int> seen_;
  std::set<std::string> glossed_;
};

}  // namespace

std::vector<Document> gloss_documents(std::span<const LemmaContexts> lemmas,
                                      std::span<const Gloss> dictionary, const Pipeline& pipeline,
                                      const Options& options, const Warn& warn) {
  if (options[kGlosses] == "none") {
    if (!dictionary.empty())
      throw UsageError("the dictionary would go unused; set senses.glosses=dictionary");
    return {};
  }
  GlossWriter writer(dictionary, pipeline, options[kGlosses], lemmas.size() == 1);
  for (const LemmaContexts& contexts : lemmas) writer.add_lemma(contexts);
  if (const Names unused = writer.unused(); !unused.empty()) {
    warn(fmt::format("{} of the dictionary not used, for want of a matching lemma: {}",
                     counted(unused.size(), "sense"), first_few(unused)));
  }
  return writer.take();
}

}  // namespace sensemble
