#include "models/training.hpp"

#include <atomic>
#include <map>

#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "ensemble/folds.hpp"
#include "ensemble/held_out.hpp"
#include "models/gloss_examples.hpp"
#include "models/resource_choice.hpp"

namespace sensemble {
namespace {

Dataset build_dataset(const LemmaContexts& contexts, const Extractor& extractor,
                      const Options& options, LemmaModel& model) {
  std::vector<Example> examples(contexts.size());
  parallel_blocks(contexts.size(), 256, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      Example& example = examples[i] = extractor.extract(*contexts[i]);
      example.gold = model.inventory.gold(*contexts[i]->target, options);
      example.candidates = model.inventory.candidates(*contexts[i]).senses;
      if (example.candidates.empty()) example.candidates = example.gold;
    }
  });
  model.space = FeatureSpace(examples, extractor);
  return {std::move(examples), model.space.size(), model.inventory.size()};
}

/// Glosses, which come last, are in no fold and so always trained on.
std::vector<int> inner_folds(const LemmaContexts& contexts, const Options& options) {
  const auto glosses = std::ranges::partition_point(
      contexts, [](const Context* context) { return context->target->origin == Origin::kCorpus; });
  std::vector<int> folds = assign_folds({contexts.begin(), glosses}, options[kInnerFolds], options);
  folds.resize(contexts.size(), -1);
  return folds;
}

/// Trains the classifiers, and returns the members' held-out ballots.
LemmaBallots train_lemma(const LemmaContexts& contexts, const Extractor& extractor,
                         const TrainingPlan& plan, LemmaModel& model) {
  const Options& options = plan.options;
  const Dataset data = build_dataset(contexts, extractor, options, model);
  LemmaBallots held_out{.pos = contexts[0]->target->lemma.pos};
  in_parallel(
      {[&] {
         const TrainingSet all(data, indices(data.size()));
         const auto train = [&](const std::string& name) {
           return find_named(learners(), name).train(all, options);
         };
         std::ranges::transform(options[kMembers], std::back_inserter(model.members), train);
         std::ranges::transform(plan.other_learners, std::back_inserter(model.other_classifiers),
                                train);
       },
       [&] { held_out.ballots = hold_out(data, inner_folds(contexts, options), options); }});
  return held_out;
}

void fit_ensemble(HeldOut& held_out, const TrainingPlan& plan, std::vector<LemmaModel>& models) {
  const MemberCalibration calibration = MemberCalibration::fit(held_out);
  const Combiner& combiner = find_named(combiners(), plan.options[kCombiner]);
  const ConfidenceScale confidence = ConfidenceScale::fit(combiner.try_out(held_out, plan.options));
  auto votes = combiner.fit(held_out, plan.options);
  for (size_t i = 0; i < models.size(); ++i) {
    models[i].calibration = calibration;
    models[i].confidence = confidence;
    models[i].rare_boost = static_cast<float>(plan.options[kRareBoost]);
    models[i].vote = std::move(votes[i]);
  }
  for (const std::string& name : plan.other_combiners) {
    votes = find_named(combiners(), name).fit(held_out, plan.options);
    for (size_t i = 0; i < models.size(); ++i) models[i].other_votes.push_back(std::move(votes[i]));
  }
}

}  // namespace

std::vector<const Context*> labelled(const AnnotatedText& text, const Warn& warn) {
  std::vector<const Context*> contexts;
  Names unlabelled;
  for (const Context& context : text.contexts) {
    if (context.target->senses.empty()) {
      unlabelled.push_back(context.target->id);
    } else {
      contexts.push_back(&context);
    }
  }
  if (contexts.empty()) {
    text.contexts.at(0).document->place.fail(
        "no instance has a sense; add <answer senseid=\"…\"/>, or pass the key with --key "
        "(--test-key for --test)");
  }
  if (!unlabelled.empty()) {
    warn(fmt::format("{} without a sense left out: {}", counted(unlabelled.size(), "instance"),
                     first_few(unlabelled)));
  }
  return contexts;
}

Model train_model(std::span<const Context* const> contexts, const TrainingPlan& plan,
                  const Warn& warn) {
  if (plan.options[kMembers].empty())
    throw UsageError("ensemble.members is empty; name at least one learner");
  std::map<Lemma, LemmaContexts> grouped;
  for (const Context* context : contexts) grouped[context->target->lemma].push_back(context);
  std::vector<Lemma> lemmas;
  std::vector<LemmaContexts> by_lemma;
  for (auto& [lemma, own] : grouped) {
    lemmas.push_back(lemma);
    by_lemma.push_back(std::move(own));
  }

  const std::vector<Document> glosses =
      gloss_documents(by_lemma, plan.dictionary, plan.pipeline, plan.options, warn);
  const AnnotatedText gloss_text = plan.pipeline.annotate(glosses);
  for (const Context& context : gloss_text.contexts) {
    by_lemma[static_cast<size_t>(std::ranges::lower_bound(lemmas, context.target->lemma) -
                                 lemmas.begin())]
        .push_back(&context);
  }

  ModelBasis basis{.options = plan.options, .pipeline = plan.pipeline, .resources = plan.resources};
  if (basis.resources.vectors) check_coverage(*basis.resources.vectors, contexts, warn);
  learn_missing_vectors(basis.resources, contexts, plan.options);
  basis.needs_given_tags =
      !plan.pipeline.annotator && std::ranges::all_of(contexts, [](const Context* context) {
        return has_given_tags(*context->document);
      });
  const Extractor extractor(plan.options, basis.resources);
  std::vector<Inventory> inventories =
      Inventory::build(by_lemma, plan.pipeline.language == "en", plan.options);

  const auto models = std::make_shared<std::vector<LemmaModel>>(lemmas.size());
  HeldOut held_out{plan.options[kMembers].size(), std::vector<LemmaBallots>(lemmas.size())};
  std::vector<uint32_t> largest_first = indices(lemmas.size());
  std::ranges::sort(largest_first, std::greater(),
                    [&](uint32_t i) { return by_lemma[i].size() * inventories[i].size(); });
  std::atomic<size_t> done = 0;
  parallel_each(lemmas.size(), [&](size_t turn) {
    const uint32_t i = largest_first[turn];
    LemmaModel& model = (*models)[i];
    model.inventory = std::move(inventories[i]);
    held_out.lemmas[i] = train_lemma(by_lemma[i], extractor, plan, model);
    plan.progress(++done, lemmas.size());
  });
  fit_ensemble(held_out, plan, *models);
  return {std::move(basis), std::move(lemmas),
          [models](size_t i) { return std::move((*models)[i]); }};
}

}  // namespace sensemble
