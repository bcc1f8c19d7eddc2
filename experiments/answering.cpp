#include "experiments/answering.hpp"

#include "core/parallel.hpp"
#include "ensemble/held_out.hpp"
#include "models/configuration.hpp"

namespace sensemble {
namespace {

using System = Outcome::System;

/// One split's share of the work of an evaluation.
class Answering {
 public:
  Answering(const Split& split, const Options& options, Evaluation& evaluation)
      : split_(split), options_(options), evaluation_(evaluation) {}

  void answer_alone(const Names& names) {
    const Split::Ballots raw = split_.ballots(names, false, options_);
    for (size_t v = 0; v < names.size(); ++v) {
      record(named(names[v]), raw,
             [&](size_t /*lemma*/, const Ballot& ballot) { return ballot.choice(v); });
    }
  }

  Split::Ballots calibrated(const Names& members) const {
    Split::Ballots ballots = split_.ballots(members, true, options_);
    const MemberCalibration calibration = MemberCalibration::fit(ballots.held_out, members);
    for (std::vector<Ballot>& own : ballots.asked) {
      for (Ballot& ballot : own) {
        if (!ballot.candidates.empty()) calibration.apply(ballot);
      }
    }
    return ballots;
  }

  std::vector<Jury> combine(const Split::Ballots& ballots, const std::string& combiner,
                            bool with_confidence, System& system) {
    std::vector<Jury> juries = Jury::fit(ballots.held_out, combiner, options_, with_confidence);
    record(system, ballots, [&](size_t lemma, const Ballot& ballot) {
      return juries[lemma].choice(ballot, split_.inventory(lemma));
    });
    return juries;
  }

  void predict(const Split::Ballots& ballots, const std::vector<Jury>& juries) {
    each_question(
        ballots, [&](size_t lemma, const Split::Question& question, const Ballot& ballot) {
          evaluation_.predictions[question.position] =
              ballot.candidates.empty() ? by_sense_order(question.candidates)
                                        : juries[lemma].predict(ballot, split_.inventory(lemma),
                                                                question.candidates.coverage);
        });
  }

  void keep_scores(const Split::Ballots& ballots) {
    each_question(
        ballots, [&](size_t lemma, const Split::Question& question, const Ballot& ballot) {
          for (size_t m = 0; m < ballot.members(); ++m) {
            auto& scores = evaluation_.member_scores[question.position].emplace_back();
            for (size_t c = 0; c < ballot.candidates.size(); ++c)
              scores.push_back(
                  {split_.inventory(lemma).label(ballot.candidates[c]), ballot.votes[m][c]});
          }
        });
  }

  /// A knowledge-based learner answers these itself, and other systems as a model would.
  void answer_untrained(bool with_predictions) {
    const auto& questions = split_.untrained_questions();
    parallel_each(questions.size(), [&](size_t i) {
      const uint32_t position = questions[i];
      const Context& context = *evaluation_.contexts[position];
      const Prediction usual = split_.fallback().predict(context);
      for (auto* systems : {&evaluation_.systems, &evaluation_.without_member}) {
        for (System& system : *systems) {
          const bool alone = system.role != "combiner" && has_knowledge_learner({system.name});
          const Prediction own = alone ? split_.fallback().predict(context, {system.name}) : usual;
          note(system, position, own.scores[0].sense);
        }
      }
      if (with_predictions) evaluation_.predictions[position] = usual;
    });
  }

  System& named(const std::string& name) {
    return *std::ranges::find(evaluation_.systems, name, &System::name);
  }

 private:
  template <class Visit>
  void each_question(const Split::Ballots& ballots, Visit visit) const {
    for (size_t lemma = 0; lemma < split_.lemmas(); ++lemma) {
      for (size_t q = 0; q < ballots.asked[lemma].size(); ++q)
        visit(lemma, split_.questions(lemma)[q], ballots.asked[lemma][q]);
    }
  }

  template <class Choose>
  void record(System& system, const Split::Ballots& ballots, Choose choose) const {
    each_question(
        ballots, [&](size_t lemma, const Split::Question& question, const Ballot& ballot) {
          const std::string& label =
              ballot.candidates.empty()
                  ? question.candidates.unseen[0]
                  : split_.inventory(lemma).label(ballot.candidates[choose(lemma, ballot)]);
          note(system, question.position, label);
        });
  }

  void note(System& system, uint32_t position, const std::string& label) const {
    system.answers[position] = hash_of(label);
    system.right[position] =
        contains(evaluation_.contexts[position]->target->senses, label) ? 1 : 0;
  }

  const Split& split_;
  const Options& options_;
  Evaluation& evaluation_;
};

Names with_role(const Evaluation& evaluation, std::string_view role) {
  Names names;
  for (const System& system : evaluation.systems) {
    if (system.role == role) names.push_back(system.name);
  }
  return names;
}

}  // namespace

void add_systems(Evaluation& evaluation, const Options& options, const Request& request) {
  const auto blank = [&](const std::string& name, const char* role) {
    return System{name, role, std::vector<uint8_t>(evaluation.size()),
                  std::vector<Hash>(evaluation.size())};
  };
  evaluation.members = members_of(options);
  evaluation.default_system = options[kCombiner];
  for (const std::string& name : names_of(learners())) {
    const bool member = contains(evaluation.members, name);
    const Names& listed = options[kComparedLearners];
    if (member || contains(listed, name) ||
        contains(listed, has_knowledge_learner({name}) ? "knowledge" : "all"))
      evaluation.systems.push_back(blank(name, member ? "member" : "learner"));
  }
  for (const OutsideMember& member : request.outside) {
    const std::string& name = member.name();
    if (contains(names_of(learners()), name) || contains(names_of(combiners()), name) ||
        contains(evaluation.members, name))
      throw UsageError("another system is called '{}'; choose another name for the member", name);
    evaluation.members.push_back(name);
    evaluation.systems.push_back(blank(name, "member"));
  }
  for (const std::string& name : names_of(combiners())) {
    const Names& listed = options[kComparedCombiners];
    if (name == evaluation.default_system || contains(listed, name) || contains(listed, "all"))
      evaluation.systems.push_back(blank(name, "combiner"));
  }
  if (!request.without_each_member || evaluation.members.size() == 1) return;
  for (const std::string& name : evaluation.members)
    evaluation.without_member.push_back(blank(name, "combiner"));
}

void answer(Split& split, const Options& options, const Request& request, const Progress& progress,
            Evaluation& evaluation) {
  const Names others = with_role(evaluation, "learner");
  split.train(options[kMembers], others, options, progress);
  for (const OutsideMember& member : request.outside) split.admit(member, options);

  Answering answering(split, options, evaluation);
  answering.answer_untrained(request.predictions);
  answering.answer_alone(others);
  answering.answer_alone(evaluation.members);
  const Split::Ballots ballots = answering.calibrated(evaluation.members);
  if (request.member_scores) answering.keep_scores(ballots);
  const Names names = with_role(evaluation, "combiner");
  parallel_each(names.size(), [&](size_t i) {
    const bool predicts = request.predictions && names[i] == evaluation.default_system;
    const auto juries = answering.combine(ballots, names[i], predicts, answering.named(names[i]));
    if (predicts) answering.predict(ballots, juries);
  });
  for (System& system : evaluation.without_member) {
    Names rest = evaluation.members;
    std::erase(rest, system.name);
    answering.combine(answering.calibrated(rest), evaluation.default_system, false, system);
  }
}

}  // namespace sensemble
