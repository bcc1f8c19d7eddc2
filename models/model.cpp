#include "models/model.hpp"

#include <set>

#include "core/parallel.hpp"
#include "core/strings.hpp"

namespace sensemble {

Model::Model(ModelBasis basis, std::vector<Lemma> lemmas, LemmaSource source)
    : basis_(std::make_unique<const ModelBasis>(std::move(basis))),
      extractor_(basis_->options, basis_->resources),
      lemmas_(std::move(lemmas)),
      source_(std::move(source)),
      slots_(lemmas_.size()) {}

std::optional<size_t> Model::find(const Lemma& lemma) const {
  const auto spelt = std::ranges::equal_range(lemmas_, lemma.word, {}, &Lemma::word);
  auto found = std::ranges::find(spelt, lemma.pos, &Lemma::pos);
  if (found == spelt.end()) found = std::ranges::find(spelt, Pos::kUnknown, &Lemma::pos);
  if (lemma.pos == Pos::kUnknown && spelt.size() == 1) found = spelt.begin();
  if (found == spelt.end()) return std::nullopt;
  return found - lemmas_.begin();
}

const LemmaModel& Model::lemma_model(size_t lemma) const {
  Slot& slot = slots_[lemma];
  std::call_once(slot.filled, [&] { slot.model = source_(lemma); });
  return slot.model;
}

Prediction Model::predict(const Context& context, std::vector<std::string>* each_system) const {
  const auto lemma = find(context.target->lemma);
  if (!lemma) return {.source = "none", .reason = "unknown lemma"};
  return lemma_model(*lemma).predict(context, extractor_, each_system);
}

void Model::check_annotations(const Document& document) const {
  if (!basis_->needs_given_tags || document.targets.empty() || has_given_tags(document)) return;
  document.place.fail(
      "the model was trained on tagged text and has no annotator, but this text has no tags; "
      "annotate it like the training data, or train with --annotator");
}

std::vector<Prediction> Model::predict(const Corpus& corpus, const Warn& warn) const {
  const std::string& language = basis_->pipeline.language;
  if (!corpus.language.empty() && corpus.language != language) {
    warn(fmt::format("the corpus declares language '{}'; it is read as the model's, '{}'",
                     corpus.language, language));
  }
  for (const Document& document : corpus.documents) check_annotations(document);

  const AnnotatedText text = basis_->pipeline.annotate(corpus.documents);
  std::vector<Prediction> predictions(text.contexts.size());
  parallel_blocks(predictions.size(), 128, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) predictions[i] = predict(text.contexts[i]);
  });
  report_unknown_lemmas(corpus.targets(), predictions, warn);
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

void report_unknown_lemmas(std::span<const Target* const> targets,
                           std::span<const Prediction> predictions, const Warn& warn) {
  size_t instances = 0;
  std::set<std::string> lemmas;
  for (size_t i = 0; i < targets.size(); ++i) {
    if (predictions[i].source != "none") continue;
    ++instances;
    lemmas.insert(targets[i]->lemma.name());
  }
  if (instances == 0) return;
  warn(fmt::format("{} left unanswered, of {}: {}", counted(instances, "instance"),
                   counted(lemmas.size(), "unknown lemma"),
                   first_few(Names(lemmas.begin(), lemmas.end()))));
}

}  // namespace sensemble
