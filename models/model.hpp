#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/lazy.hpp"
#include "corpus/answers.hpp"
#include "corpus/corpus.hpp"
#include "encoder/settings.hpp"
#include "models/lemma_model.hpp"
#include "models/untrained.hpp"
#include "text/pipeline.hpp"
#include "text/terms.hpp"

namespace sensemble {

/// What a model's lemmas share.
struct ModelBasis {
  Options options;
  Pipeline pipeline;
  Resources resources;
  bool needs_given_tags = false;  ///< Training had tags from its files, and no annotator.

  std::shared_ptr<const Shelf> shelf() const {
    return std::make_shared<Shelf>(Shelf{options, resources.knowledge, resources.vectors});
  }

  /// Throws if the model needs annotations that the document lacks.
  void check_annotations(const Document& document) const;
};

/// A position in ordered lemmas. A part of speech that either side leaves out is no obstacle, if
/// the word alone decides.
std::optional<size_t> find_lemma(std::span<const Lemma> lemmas, const Lemma& lemma);

inline Prediction unknown_lemma() { return {.source = "none", .reason = "unknown lemma"}; }

/// Everything that prediction needs. Its const functions may run on many threads at once.
class Model {
 public:
  using LemmaSource = std::function<LemmaModel(size_t, const Extractor&)>;

  /// `terms` is in order of lemma; `source` is asked for a lemma once, when it is first needed.
  Model(ModelBasis basis, std::vector<Term> terms, LemmaSource source);

  /// One without training, which chooses among the senses of `dictionary`, or else of WordNet.
  static Model untrained(ModelBasis basis, std::span<const Gloss> dictionary);

  /// A model that was trained with an encoder needs the same one to answer, but not to be read.
  static Model load(const std::string& path, const EncoderSettings& encoder = {});
  /// `path` is for messages.
  static Model from_file_bytes(std::string bytes, const std::string& path,
                               const EncoderSettings& encoder = {});

  /// With only the lemmas at these positions, which ascend.
  void save(const std::string& path, std::span<const size_t> lemmas) const;
  void save(const std::string& path) const { save(path, indices<size_t>(lemmas_.size())); }
  std::string file_bytes() const;

  const ModelBasis& basis() const { return *basis_; }
  const Extractor& extractor() const { return extractor_; }
  const std::vector<Term>& terms() const { return terms_; }
  /// Finds the model's terms in text.
  const TermFinder& finder() const;
  const std::vector<Lemma>& lemmas() const { return lemmas_; }
  std::optional<size_t> find(const Lemma& lemma) const { return find_lemma(lemmas_, lemma); }
  /// What answers for the lemmas that training lacked; may be null.
  const Untrained* fallback() const { return fallback_.get(); }
  bool knows(const Lemma& lemma) const {
    return find(lemma) || (fallback_ && fallback_->senses(lemma) > 0);
  }
  /// The ascending positions of lemmas named as "bank" or "bank.n"; all if there are no names.
  std::vector<size_t> select(const Names& names) const;
  const LemmaModel& lemma_model(size_t lemma) const;

  /// The corpus as the model's features need it.
  AnnotatedText annotate(const Corpus& corpus,
                         std::shared_ptr<Vocabularies> vocabularies = {}) const;

  /// One prediction for each target of the corpus. Unknown lemmas are reported.
  std::vector<Prediction> predict(const Corpus& corpus, const Warn& warn) const;

  std::vector<Prediction> predict(const AnnotatedText& text) const;
  Prediction predict(const Context& context) const;

 private:
  std::vector<std::string> sections(std::span<const size_t> lemmas) const;

  std::unique_ptr<const ModelBasis> basis_;
  std::shared_ptr<const Shelf> shelf_;
  std::unique_ptr<const Untrained> fallback_;
  Extractor extractor_;
  std::vector<Term> terms_;  ///< Those of the lemmas, or of an untrained model's dictionary.
  std::unique_ptr<Lazy<TermFinder>> finder_ = std::make_unique<Lazy<TermFinder>>();
  std::vector<Lemma> lemmas_;
  LemmaSource source_;
  mutable std::vector<Lazy<LemmaModel>> lemma_models_;
};

/// Withdraws the answers that are less sure than this; their scores stay. Returns how many.
size_t abstain_below(double min_confidence, std::span<Prediction> predictions);

/// Warns of these targets, whose lemma the model lacked.
void report_unknown_lemmas(std::span<const Target* const> targets, const Warn& warn);

}  // namespace sensemble
