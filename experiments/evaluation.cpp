#include "experiments/evaluation.hpp"

#include "core/parallel.hpp"
#include "ensemble/folds.hpp"
#include "ensemble/held_out.hpp"
#include "models/configuration.hpp"

namespace sensemble {
namespace {

/// Adds to the plan every system that is to be compared, and lays out the results.
Evaluation prepare(std::span<const Context* const> tested, TrainingPlan& plan) {
  const Options& options = plan.options;
  Evaluation evaluation{.predictions = std::vector<Prediction>(tested.size()),
                        .default_system = options[kCombiner]};
  for (const Context* context : tested) evaluation.targets.push_back(context->target);
  const auto add_system = [&](const std::string& name, const char* role) {
    evaluation.systems.push_back({name, role, std::vector<uint8_t>(tested.size())});
  };
  for (const std::string& name : names_of(learners())) {
    if (contains(options[kMembers], name)) {
      add_system(name, "member");
    } else if (contains(options[kCompared], name) || contains(options[kCompared], "all")) {
      add_system(name, "learner");
      plan.other_learners.push_back(name);
    }
  }
  for (const std::string& name : names_of(combiners())) {
    add_system(name, "combiner");
    if (name != evaluation.default_system) plan.other_combiners.push_back(name);
  }
  return evaluation;
}

/// Answers the contexts at the given positions.
void test(const Model& model, const TrainingPlan& plan, std::span<const Context* const> tested,
          std::span<const uint32_t> positions, Evaluation& evaluation) {
  Names order = plan.options[kMembers];
  order.insert(order.end(), plan.other_learners.begin(), plan.other_learners.end());
  order.insert(order.end(), plan.other_combiners.begin(), plan.other_combiners.end());
  order.push_back(evaluation.default_system);
  std::vector<Evaluation::System*> systems;
  for (const std::string& name : order)
    systems.push_back(&*std::ranges::find(evaluation.systems, name, &Evaluation::System::name));

  parallel_blocks(positions.size(), 64, [&](size_t begin, size_t end) {
    for (const uint32_t i : positions.subspan(begin, end - begin)) {
      Names answers;
      const Prediction& prediction = evaluation.predictions[i] =
          model.predict(*tested[i], &answers);
      if (prediction.sense) answers.push_back(*prediction.sense);
      for (size_t s = 0; s < answers.size(); ++s)
        systems[s]->right[i] = contains(tested[i]->target->senses, answers[s]) ? 1 : 0;
    }
  });
}

}  // namespace

Evaluation cross_validate(const Corpus& corpus, int folds, TrainingPlan plan, const Warn& warn) {
  const AnnotatedText text = plan.pipeline.annotate(corpus.documents);
  const std::vector<const Context*> contexts = labelled(text, warn);
  Evaluation evaluation = prepare(contexts, plan);
  evaluation.folds = assign_folds(contexts, folds, plan.options);
  for (int& fold : evaluation.folds) ++fold;

  const Progress progress = plan.progress;
  for (int fold = 1; fold <= folds; ++fold) {
    std::vector<const Context*> training;
    std::vector<uint32_t> held_out;
    for (uint32_t i = 0; i < contexts.size(); ++i) {
      if (evaluation.folds[i] == fold) {
        held_out.push_back(i);
      } else {
        training.push_back(contexts[i]);
      }
    }
    if (training.empty()) {
      contexts[0]->document->place.fail(
          "all instances share one sentence or source, so there is nothing to hold out; add "
          "examples, or use --test");
    }
    if (held_out.empty()) continue;
    plan.progress = [&](size_t done, size_t total) {
      progress(static_cast<size_t>(fold - 1) * total + done, static_cast<size_t>(folds) * total);
    };
    test(train_model(
             training, plan, fold == 1 ? warn : [](const std::string& /*said before*/) {}),
         plan, contexts, held_out, evaluation);
  }
  report_unknown_lemmas(evaluation.targets, evaluation.predictions, warn);
  return evaluation;
}

Evaluation evaluate_on_test(const Corpus& training, const Corpus& test_corpus, TrainingPlan plan,
                            const Warn& warn) {
  const AnnotatedText training_text = plan.pipeline.annotate(training.documents);
  const AnnotatedText test_text = plan.pipeline.annotate(test_corpus.documents);
  const std::vector<const Context*> tested = labelled(test_text, warn);
  Evaluation evaluation = prepare(tested, plan);
  const Model model = train_model(labelled(training_text, warn), plan, warn);
  for (const Document& document : test_corpus.documents) model.check_annotations(document);
  test(model, plan, tested, indices(tested.size()), evaluation);
  report_unknown_lemmas(evaluation.targets, evaluation.predictions, warn);
  return evaluation;
}

}  // namespace sensemble
