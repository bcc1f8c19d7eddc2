#include "experiments/evaluation.hpp"

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "ensemble/folds.hpp"
#include "experiments/answering.hpp"

namespace sensemble {
namespace {

std::vector<const Target*> targets_of(std::span<const Context* const> contexts) {
  std::vector<const Target*> targets(contexts.size());
  std::ranges::transform(contexts, targets.begin(), &Context::target);
  return targets;
}

void check_sources(std::span<const Context* const> contexts, const Warn& warn) {
  const auto unnamed = std::ranges::count_if(
      contexts, [](const Context* context) { return context->document->source.empty(); });
  if (unnamed == std::ssize(contexts)) {
    contexts[0]->document->place.fail(
        R"(no instance names its source; add docsrc="…", or do not split by document or source)");
  }
  if (unnamed > 0)
    warn(fmt::format("{} without a source, each dealt into a fold on its own",
                     counted(static_cast<size_t>(unnamed), "instance")));
}

}  // namespace

struct Experiment::Fold {
  std::vector<uint32_t> asked;
  Selection training;
  Split split;
};

Experiment::Experiment(Design design, TrainingPlan plan, Warn warn, bool keep_work)
    : design_(std::move(design)),
      plan_(std::move(plan)),
      warn_(std::move(warn)),
      keep_work_(keep_work),
      layout_(targets_of(tested())),
      folds_(1) {
  if (!design_.test.empty()) return;
  if (design_.folds < 2 || design_.folds > kMostFolds)
    throw UsageError("folds cannot be {}; give 2 to {}", design_.folds, kMostFolds);
  if (plan_.options[kGroupBySource]) check_sources(design_.labelled, warn_);
  layout_.folds = assign_folds(design_.labelled, design_.folds, plan_.options);
  for (int32_t& fold : layout_.folds) ++fold;
  // Folds fill in order, so only the last ones can be empty.
  const int filled = std::ranges::max(layout_.folds);
  if (filled == 1) {
    design_.labelled[0]->document->place.fail(
        "all instances share one sentence, group or source, so there is nothing to hold out; add "
        "examples, or use --test");
  }
  if (filled < design_.folds)
    warn_(fmt::format("there are only enough distinct sentences or sources for {} folds", filled));
  folds_.resize(static_cast<size_t>(filled));
}

Experiment::~Experiment() = default;

OutsideMember Experiment::outside_member(const std::string& name, const std::string& path,
                                         const std::string& encoding) const {
  std::vector<const Target*> targets = targets_of(design_.labelled);
  std::ranges::copy(targets_of(design_.test), std::back_inserter(targets));
  return {name, read_answers(path, encoding), display_name(path), targets, layout_.folds, warn_};
}

std::unique_ptr<Experiment::Fold> Experiment::prepare(int fold) {
  std::vector<uint32_t> asked = indices(design_.test.size());
  std::vector<const Context*> kept;
  for (uint32_t i = 0; i < design_.labelled.size(); ++i) {
    if (design_.test.empty() && layout_.folds[i] == fold) {
      asked.push_back(i);
    } else {
      kept.push_back(design_.labelled[i]);
    }
  }
  Selection training = Selection::sample(kept, design_.sampling, plan_.options[kSeed]);
  Split split(
      training.contexts, tested(), asked, plan_,
      fold == 1 ? warn_ : [](const std::string& /*said before*/) {});
  return std::make_unique<Fold>(Fold{std::move(asked), std::move(training), std::move(split)});
}

Evaluation Experiment::run(const Options& options, const Request& request) {
  Evaluation evaluation{layout_, tested()};
  add_systems(evaluation, options, request);
  if (request.predictions) evaluation.predictions.assign(evaluation.size(), unknown_lemma());
  if (request.member_scores) evaluation.member_scores.resize(evaluation.size());

  std::vector<SharedText> shared(folds_.size());
  const auto run_fold = [&](size_t i) {
    std::unique_ptr<Fold>& fold = folds_[i];
    if (!fold) fold = prepare(static_cast<int>(i) + 1);
    const Progress progress = [&](size_t done, size_t total) {
      plan_.progress(i * total + done, folds_.size() * total);
    };
    answer(fold->split, options, request, progress, evaluation);
    if (request.predictions)
      shared[i] = shared_text(fold->training.contexts, tested(), fold->asked);
    if (!keep_work_) fold.reset();
  };
  // Side by side only if they all stay in memory anyway.
  parallel_blocks(folds_.size(), keep_work_ ? 1 : folds_.size(), [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) run_fold(i);
  });
  for (const SharedText& part : shared) evaluation.shared += part;

  if (!std::exchange(has_run_, true)) {
    std::vector<const Target*> unanswered;
    const std::vector<Hash>& answers = evaluation.ensemble().answers;
    for (size_t i = 0; i < answers.size(); ++i) {
      if (answers[i] == 0) unanswered.push_back(tested()[i]->target);
    }
    report_unknown_lemmas(unanswered, warn_);
  }
  return evaluation;
}

}  // namespace sensemble
