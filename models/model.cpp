#include "models/model.hpp"

#include <set>

#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "encoder/encoder.hpp"

namespace sensemble {

void ModelBasis::check_annotations(const Document& document) const {
  if (!needs_given_tags || document.targets.empty() || has_given_tags(document)) return;
  document.place.fail(
      "the model was trained on tagged text and has no annotator, but this text has no tags; "
      "annotate it like the training data, or train with --annotator");
}

std::optional<size_t> find_lemma(std::span<const Lemma> lemmas, const Lemma& lemma) {
  const auto spelt = std::ranges::equal_range(lemmas, lemma.word, {}, &Lemma::word);
  auto found = std::ranges::find(spelt, lemma.pos, &Lemma::pos);
  if (found == spelt.end()) found = std::ranges::find(spelt, Pos::kUnknown, &Lemma::pos);
  if (lemma.pos == Pos::kUnknown && spelt.size() == 1) found = spelt.begin();
  if (found == spelt.end()) return std::nullopt;
  return found - lemmas.begin();
}

Model::Model(ModelBasis basis, std::vector<Term> terms, LemmaSource source)
    : basis_(std::make_unique<const ModelBasis>(std::move(basis))),
      shelf_(basis_->shelf()),
      fallback_(basis_->options[kEveryWord] ? std::make_unique<Untrained>(shelf_) : nullptr),
      extractor_(basis_->options, basis_->resources),
      terms_(std::move(terms)),
      lemmas_(terms_.size()),
      source_(std::move(source)),
      lemma_models_(terms_.size()) {
  std::ranges::transform(terms_, lemmas_.begin(), &Term::lemma);
}

Model Model::untrained(ModelBasis basis, std::span<const Gloss> dictionary) {
  basis.options.set(kEveryWord, to_text(dictionary.empty()));
  Model model(std::move(basis), {}, {});
  if (dictionary.empty()) return model;
  model.fallback_ = std::make_unique<Untrained>(model.shelf_, dictionary, model.basis_->pipeline);
  for (const Lemma& lemma : model.fallback_->lemmas())
    model.terms_.push_back({lemma, {}, is_lower_case(lemma.word)});
  return model;
}

const TermFinder& Model::finder() const {
  return finder_->get([&] {
    Vocabulary vocabulary(basis_->pipeline.annotator.get(), basis_->pipeline.language);
    return TermFinder(terms_, vocabulary);
  });
}

std::vector<size_t> Model::select(const Names& names) const {
  std::set<size_t> chosen;
  for (const std::string& name : names) {
    bool known = false;
    for (size_t i = 0; i < lemmas_.size(); ++i) {
      if (lemmas_[i].word != name && lemmas_[i].name() != name) continue;
      chosen.insert(i);
      known = true;
    }
    if (!known)
      throw Error("the model has no lemma '{}'; `sensemble inspect` lists those that it has", name);
  }
  return names.empty() ? indices<size_t>(lemmas_.size()) : std::vector(std::from_range, chosen);
}

const LemmaModel& Model::lemma_model(size_t lemma) const {
  return lemma_models_[lemma].get([&] {
    LemmaModel model = source_(lemma, extractor_);
    model.counsel = std::make_shared<Counsel>(shelf_, model.inventory.labels(), model.glosses);
    return model;
  });
}

AnnotatedText Model::annotate(const Corpus& corpus,
                              std::shared_ptr<Vocabularies> vocabularies) const {
  const Resources& resources = basis_->resources;
  if (resources.encoder_identity.width > 0 && !resources.encoder) {
    throw Error("the model needs its encoder, {}; name that folder with --encoder",
                resources.encoder_identity.describe());
  }
  for (const Document& document : corpus.documents) basis_->check_annotations(document);
  AnnotatedText text = basis_->pipeline.annotate(corpus.documents, std::move(vocabularies));
  if (resources.encoder)
    resources.encoder->encode(text,
                              [&](const Target& target) { return find(target.lemma).has_value(); });
  return text;
}

Prediction Model::predict(const Context& context) const {
  const Lemma& lemma = context.target->lemma;
  if (const auto trained = find(lemma)) return lemma_model(*trained).predict(context, extractor_);
  return knows(lemma) ? fallback_->predict(context) : unknown_lemma();
}

std::vector<Prediction> Model::predict(const AnnotatedText& text) const {
  std::vector<Prediction> predictions(text.contexts.size());
  parallel_blocks(predictions.size(), 128, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) predictions[i] = predict(text.contexts[i]);
  });
  return predictions;
}

std::vector<Prediction> Model::predict(const Corpus& corpus, const Warn& warn) const {
  const std::string& language = basis_->pipeline.language;
  if (!corpus.language.empty() && corpus.language != language) {
    warn(fmt::format("the corpus declares language '{}'; it is read as the model's, '{}'",
                     corpus.language, language));
  }
  std::vector<Prediction> predictions = predict(annotate(corpus));
  std::vector<const Target*> unknown = corpus.targets();
  std::erase_if(unknown, [&](const Target* target) { return knows(target->lemma); });
  report_unknown_lemmas(unknown, warn);
  return predictions;
}

size_t abstain_below(double min_confidence, std::span<Prediction> predictions) {
  size_t withdrawn = 0;
  for (Prediction& prediction : predictions) {
    if (!prediction.sense || prediction.confidence >= min_confidence) continue;
    prediction.sense.reset();
    prediction.reason = fmt::format("confidence below {}", min_confidence);
    ++withdrawn;
  }
  return withdrawn;
}

void report_unknown_lemmas(std::span<const Target* const> targets, const Warn& warn) {
  if (targets.empty()) return;
  std::set<std::string> lemmas;
  for (const Target* target : targets) lemmas.insert(target->lemma.name());
  warn(fmt::format("{} left unanswered, of {}: {}", counted(targets.size(), "instance"),
                   counted(lemmas.size(), "unknown lemma"),
                   first_few(Names(std::from_range, lemmas))));
}

}  // namespace sensemble
