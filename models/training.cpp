#include "models/training.hpp"

#include "core/parallel.hpp"
#include "ensemble/held_out.hpp"
#include "text/speller.hpp"

namespace sensemble {

namespace {

ReadableText readable_text(const Groundwork& groundwork, size_t lemma, const Dataset& data,
                           const LemmaModel& model, const Speller& speller) {
  ReadableText text{Names(model.space.size()), std::vector<uint32_t>(model.space.size())};
  const bool keeps_examples = std::ranges::any_of(
      model.members, [&](const auto& member) { return !member->neighbours(data[0]).empty(); });
  for (const Context* context : groundwork.contexts(lemma)) {
    FeatureNames names{speller.texts_of(*context), {}};
    for (const Entry& entry : groundwork.extractor().extract(*context, &names).entries) {
      const uint32_t feature = model.space.find(entry.feature);
      text.features[feature] = names.names.get(entry.feature);
      text.groups[feature] = entry.group;
    }
    if (keeps_examples) text.examples.push_back(excerpt(*context->document, *context->target));
  }
  return text;
}

void count_held_out(const LemmaBallots& lemma, LemmaModel& model) {
  model.held_out_right = lemma.only_right_choice;
  model.held_out = lemma.only_right_choice + lemma.no_right_choice;
  for (const HeldOutBallot& ballot : lemma.ballots) {
    model.held_out_right += ballot.right[model.jury.choice(ballot, model.inventory)];
    ++model.held_out;
  }
}

}  // namespace

Model train_model(std::span<const Context* const> contexts, const TrainingPlan& plan,
                  const Warn& warn) {
  const Options& options = plan.options;
  const Names& members = members_of(options);
  const Groundwork groundwork(contexts, plan, warn);
  ModelBasis basis = groundwork.basis();
  const bool advised = has_knowledge_learner(members);
  const auto has_key = [](const Context* context) {
    return SenseKey::parse(context->target->senses[0]).has_value();
  };
  if (advised && !basis.resources.knowledge && std::ranges::any_of(contexts, has_key))
    basis.resources.knowledge = Knowledge::installed();
  const size_t lemmas = groundwork.lemmas().size();
  const auto models = std::make_shared<std::vector<LemmaModel>>(lemmas);
  std::vector<Term> terms(lemmas);
  HeldOut held_out{members.size(), std::vector<LemmaBallots>(lemmas)};
  const Speller speller(plan.pipeline);
  groundwork.each_lemma(plan.progress, [&](size_t i) {
    LemmaModel& model = (*models)[i];
    model.inventory = groundwork.inventory(i);
    const auto data = groundwork.dataset(i, model.space);
    const auto train_members = [&] {
      const TrainingSet all(*data, indices(data->size()));
      for (const std::string& name : members)
        model.members.push_back(find_named(learners(), name).train(all, options));
    };
    in_parallel({train_members,
                 [&] { held_out.lemmas[i] = groundwork.held_out(i, *data, members, options); }});
    if (options[kReadable]) model.readable = readable_text(groundwork, i, *data, model, speller);
    if (advised) model.glosses = groundwork.glosses(i);
    const Lemma& lemma = groundwork.lemmas()[i];
    // `tag` finds WordNet's lemmas without their forms.
    const bool in_wordnet =
        options[kEveryWord] && !wordnet_senses(basis.resources.knowledge->wordnet, lemma).empty();
    terms[i] = in_wordnet ? Term{lemma} : Term::of(groundwork.contexts(i));
  });

  const MemberCalibration calibration = MemberCalibration::fit(held_out, members);
  std::vector<Jury> juries = Jury::fit(held_out, options[kCombiner], options, true);
  for (size_t i = 0; i < lemmas; ++i) {
    (*models)[i].calibration = calibration;
    (*models)[i].jury = std::move(juries[i]);
    count_held_out(held_out.lemmas[i], (*models)[i]);
  }
  return {std::move(basis), std::move(terms),
          [models](size_t i, const Extractor& /*unused*/) { return std::move((*models)[i]); }};
}

}  // namespace sensemble
