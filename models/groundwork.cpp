#include "models/groundwork.hpp"

#include <atomic>
#include <map>

#include "core/parallel.hpp"
#include "encoder/encoder.hpp"
#include "ensemble/folds.hpp"
#include "ensemble/held_out.hpp"
#include "models/gloss_examples.hpp"
#include "models/resource_choice.hpp"

namespace sensemble {
namespace {

ModelBasis basis_for(std::span<const Context* const> contexts, const TrainingPlan& plan) {
  ModelBasis basis{.options = plan.options, .pipeline = plan.pipeline, .resources = plan.resources};

  learn_missing_vectors(basis.resources, contexts, plan.options);
  if (plan.options[kEveryWord] && !basis.resources.knowledge)
    basis.resources.knowledge = Knowledge::installed();
  basis.needs_given_tags =
      !plan.pipeline.annotator && std::ranges::all_of(contexts, [](const Context* context) {
        return has_given_tags(*context->document);
      });
  return basis;
}

/// Then WordNet gives the same answer as any model.
bool has_one_sense(const LemmaContexts& contexts, const WordNet& wordnet) {
  const auto senses = wordnet_senses(wordnet, contexts[0]->target->lemma);
  return senses.size() == 1 && std::ranges::all_of(contexts, [&](const Context* context) {
           return contains(context->target->senses, wordnet.key(senses[0]));
         });
}

}  // namespace

Groundwork::Groundwork(std::span<const Context* const> contexts, const TrainingPlan& plan,
                       const Warn& warn)
    : basis_(basis_for(contexts, plan)),
      shelf_(basis_.shelf()),
      extractor_(basis_.options, basis_.resources) {
  std::map<Lemma, LemmaContexts> grouped;
  for (const Context* context : contexts) grouped[context->target->lemma].push_back(context);
  for (auto& [lemma, own] : grouped) {
    if (basis_.options[kEveryWord] && has_one_sense(own, basis_.resources.knowledge->wordnet))
      continue;
    lemmas_.push_back(lemma);
    by_lemma_.push_back(std::move(own));
  }

  glosses_ = gloss_documents(by_lemma_, plan.dictionary, plan.pipeline, plan.options, warn);
  gloss_text_ = plan.pipeline.annotate(glosses_);
  if (const auto& encoder = basis_.resources.encoder)
    encoder->encode(gloss_text_, [](const Target& /*each*/) { return true; });
  for (const Context& context : gloss_text_.contexts) {
    const auto lemma = std::ranges::lower_bound(lemmas_, context.target->lemma) - lemmas_.begin();
    by_lemma_[static_cast<size_t>(lemma)].push_back(&context);
  }
  inventories_ = Inventory::build(by_lemma_, plan.pipeline.language == "en", plan.options);
}

bool Groundwork::depends_on(const OptionSpec& option) {
  const std::string& name = option.name;
  return !name.starts_with("learners.") && !name.starts_with("ensemble.") &&
         !name.starts_with("evaluate.") && name != kRareBoost.name;
}

Ragged<Hash> Groundwork::glosses(size_t lemma) const {
  return Ragged<Hash>::gather(inventories_[lemma].size(), [&](auto put) {
    for (const Context* context : by_lemma_[lemma]) {
      if (context->target->origin != Origin::kDefinition) continue;
      const Sense sense = inventories_[lemma].gold(*context->target, basis_.options)[0];
      for (const Token& token : context->tokens.subspan(1)) {
        if (token.spelling->has_letter) put(sense, token.lemma);
      }
    }
  });
}

std::unique_ptr<Dataset> Groundwork::dataset(size_t lemma, FeatureSpace& space) const {
  const LemmaContexts& own = by_lemma_[lemma];
  const Inventory& senses = inventories_[lemma];
  const auto counsel = std::make_shared<Counsel>(shelf_, senses.labels(), glosses(lemma));
  std::vector<Example> examples(own.size());
  parallel_blocks(own.size(), 256, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      Example& example = examples[i] = extractor_.extract(*own[i]);
      example.counsel = counsel.get();
      example.gold = senses.gold(*own[i]->target, basis_.options);
      example.candidates = senses.candidates(*own[i]).senses;
      if (example.candidates.empty()) example.candidates = example.gold;
    }
  });
  space = FeatureSpace(examples, extractor_);
  return std::make_unique<Dataset>(std::move(examples), space.size(), senses.size(), counsel);
}

LemmaBallots Groundwork::held_out(size_t lemma, const Dataset& data, const Names& members,
                                  const Options& options) const {
  // Glosses, which come last, are in no fold and so always trained on.
  const LemmaContexts& own = by_lemma_[lemma];
  const auto glosses = std::ranges::partition_point(
      own, [](const Context* context) { return context->target->origin == Origin::kCorpus; });
  std::vector<int> folds = assign_folds({own.begin(), glosses}, options[kInnerFolds], options);
  folds.resize(own.size(), -1);
  LemmaBallots ballots = hold_out(data, folds, members, options);
  ballots.pos = lemmas_[lemma].pos;
  return ballots;
}

void Groundwork::each_lemma(const Progress& progress,
                            const std::function<void(size_t)>& task) const {
  std::vector<uint32_t> largest_first = indices(lemmas_.size());
  std::ranges::sort(largest_first, std::greater(),
                    [&](uint32_t i) { return by_lemma_[i].size() * inventories_[i].size(); });
  std::atomic<size_t> done = 0;
  parallel_each(lemmas_.size(), [&](size_t turn) {
    task(largest_first[turn]);
    progress(++done, lemmas_.size());
  });
}

}  // namespace sensemble
