#include "experiments/split.hpp"

#include "core/parallel.hpp"
#include "ensemble/held_out.hpp"

namespace sensemble {
namespace {

/// Bounds the memory of a long random search.
constexpr size_t kMostRemembered = 256;

std::string key_of(const std::string& voter, const Options& options) {
  const auto learner = std::ranges::find(learners(), voter, &Learner::name);
  std::string key = voter;
  if (learner == learners().end()) return key;
  for (const OptionSpec* option : learner->options) key += ' ' + to_text(options.value(*option));
  return key;
}

/// Deals each voter's scores out to the ballots.
template <class AnyBallot>
void fill(std::vector<AnyBallot>& ballots, const std::vector<const float*>& voters) {
  size_t at = 0;
  for (Ballot& ballot : ballots) {
    const size_t size = ballot.candidates.size();
    ballot.votes = Matrix(voters.size(), size);
    for (size_t v = 0; v < voters.size(); ++v)
      std::copy_n(voters[v] + at, size, ballot.votes[v].begin());
    at += size;
  }
}

}  // namespace

Split::Split(std::span<const Context* const> training, std::span<const Context* const> tested,
             std::span<const uint32_t> asked, const TrainingPlan& plan, const Warn& warn)
    : groundwork_(training, plan, warn), lemmas_(groundwork_.lemmas().size()) {
  if (plan.options[kEveryWord])
    fallback_ = std::make_unique<Untrained>(groundwork_.basis().shelf());
  for (const uint32_t i : asked) {
    groundwork_.basis().check_annotations(*tested[i]->document);
    if (const auto lemma = find_lemma(groundwork_.lemmas(), tested[i]->target->lemma)) {
      lemmas_[*lemma].questions.push_back({.position = i, .target = tested[i]->target});
    } else if (fallback_ && fallback_->senses(tested[i]->target->lemma) > 0) {
      untrained_questions_.push_back(i);
    }
  }
  groundwork_.each_lemma([](size_t, size_t) {},
                         [&](size_t lemma) {
                           FeatureSpace space;
                           lemmas_[lemma].data = groundwork_.dataset(lemma, space);
                           std::vector<Question>& own = lemmas_[lemma].questions;
                           parallel_blocks(own.size(), 256, [&](size_t begin, size_t end) {
                             for (Question& question : std::span(own).subspan(begin, end - begin)) {
                               const Context& context = *tested[question.position];
                               question.candidates = inventory(lemma).candidates(context);
                               question.example = groundwork_.extractor().extract(context);
                               space.encode(question.example, groundwork_.extractor());
                               question.example.candidates = question.candidates.senses;
                               question.example.counsel = (*lemmas_[lemma].data)[0].counsel;
                             }
                           });
                         });
}

void Split::train(const Names& members, const Names& others, const Options& options,
                  const Progress& progress) {
  if (asked_.size() + held_out_.size() > kMostRemembered) {
    asked_.clear();
    held_out_.clear();
  }
  const int folds = options[kInnerFolds];
  std::vector<std::pair<const Learner*, Scores*>> to_answer;
  for (const Names* names : {&members, &others}) {
    for (const std::string& name : *names) {
      const auto [entry, is_new] = asked_.try_emplace(key_of(name, options), lemmas());
      if (is_new) to_answer.emplace_back(&find_named(learners(), name), &entry->second);
    }
  }
  Names to_hold_out;
  std::vector<Scores*> held_out_scores;
  for (const std::string& name : members) {
    const auto [entry, is_new] = held_out_.try_emplace({key_of(name, options), folds}, lemmas());
    if (!is_new) continue;
    to_hold_out.push_back(name);
    held_out_scores.push_back(&entry->second);
  }
  if (to_answer.empty() && to_hold_out.empty()) return;

  auto& blanks = blank_ballots_.try_emplace(folds, lemmas()).first->second;
  groundwork_.each_lemma(progress, [&](size_t lemma) {
    const Dataset& data = *lemmas_[lemma].data;
    const auto answer_all = [&] {
      if (questions(lemma).empty()) return;
      const TrainingSet all(data, indices(data.size()));
      for (const auto& [learner, scores] : to_answer)
        (*scores)[lemma] = answer(lemma, learner->train(all, options));
    };
    const auto hold_out_all = [&] {
      if (to_hold_out.empty()) return;
      blanks[lemma] = groundwork_.held_out(lemma, data, to_hold_out, options);
      for (Ballot& ballot : blanks[lemma].ballots) {
        for (size_t m = 0; m < to_hold_out.size(); ++m)
          std::ranges::copy(ballot.votes[m], std::back_inserter((*held_out_scores[m])[lemma]));
        ballot.votes = {};
      }
    };
    in_parallel({answer_all, hold_out_all});
  });
}

std::vector<float> Split::answer(size_t lemma, const Stored<Classifier>& classifier) const {
  std::vector<const Example*> examples;
  for (const Question& question : questions(lemma)) {
    if (!question.example.candidates.empty()) examples.push_back(&question.example);
  }
  const Matrix scores = classifier->score_all(examples, inventory(lemma).size());
  std::vector<float> votes;
  for (size_t i = 0; i < examples.size(); ++i) {
    for (const Sense sense : examples[i]->candidates) votes.push_back(scores[i][sense]);
  }
  return votes;
}

void Split::admit(const OutsideMember& member, const Options& options) {
  const int folds = options[kInnerFolds];
  Scores& asked = asked_[member.name()] = Scores(lemmas());
  Scores& held_out = held_out_[{member.name(), folds}] = Scores(lemmas());
  for (size_t lemma = 0; lemma < lemmas(); ++lemma) {
    const auto add = [&](const Target& target, std::span<const Sense> senses, Scores& scores) {
      for (const Sense sense : senses)
        scores[lemma].push_back(member.score(target, inventory(lemma).label(sense)));
    };
    for (const Question& question : questions(lemma))
      add(*question.target, question.candidates.senses, asked);
    for (const HeldOutBallot& ballot : blank_ballots_.at(folds)[lemma].ballots)
      add(*groundwork_.contexts(lemma)[ballot.row]->target, ballot.candidates, held_out);
  }
}

Split::Ballots Split::ballots(const Names& voters, bool with_held_out,
                              const Options& options) const {
  const int folds = options[kInnerFolds];
  Names keys;
  for (const std::string& voter : voters) keys.push_back(key_of(voter, options));
  Ballots all{{voters.size(), std::vector<LemmaBallots>(lemmas())},
              std::vector<std::vector<Ballot>>(lemmas())};
  parallel_each(lemmas(), [&](size_t lemma) {
    std::vector<const float*> scores(keys.size());
    for (const Question& question : questions(lemma))
      all.asked[lemma].push_back({question.candidates.senses, {}});
    for (size_t v = 0; v < keys.size(); ++v) scores[v] = asked_.at(keys[v])[lemma].data();
    fill(all.asked[lemma], scores);
    if (!with_held_out) return;

    all.held_out.lemmas[lemma] = blank_ballots_.at(folds)[lemma];
    for (size_t v = 0; v < keys.size(); ++v)
      scores[v] = held_out_.at({keys[v], folds})[lemma].data();
    fill(all.held_out.lemmas[lemma].ballots, scores);
  });
  return all;
}

}  // namespace sensemble
