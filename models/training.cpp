#include "models/training.hpp"

#include "core/parallel.hpp"
#include "ensemble/held_out.hpp"

namespace sensemble {

Model train_model(std::span<const Context* const> contexts, const TrainingPlan& plan,
                  const Warn& warn) {
  const Options& options = plan.options;
  const Names& members = members_of(options);
  const Groundwork groundwork(contexts, plan, warn);
  const size_t lemmas = groundwork.lemmas().size();
  const auto models = std::make_shared<std::vector<LemmaModel>>(lemmas);
  HeldOut held_out{members.size(), std::vector<LemmaBallots>(lemmas)};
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
  });

  const MemberCalibration calibration = MemberCalibration::fit(held_out, members);
  std::vector<Jury> juries = Jury::fit(held_out, options[kCombiner], options, true);
  for (size_t i = 0; i < lemmas; ++i) {
    (*models)[i].calibration = calibration;
    (*models)[i].jury = std::move(juries[i]);
  }
  return {groundwork.basis(), groundwork.lemmas(),
          [models](size_t i) { return std::move((*models)[i]); }};
}

}  // namespace sensemble
