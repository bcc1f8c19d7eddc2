#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "experiments/outside_member.hpp"
#include "models/groundwork.hpp"

namespace sensemble {

/// A training set and the targets to answer. It keeps features, kernels and each learner's scores,
/// so that a further set of learner and combiner options costs only what is new in it. The scores
/// are those of a model trained on the same contexts.
class Split {
 public:
  /// A target whose lemma training had.
  struct Question {
    uint32_t position = 0;  ///< Among the tested contexts.
    const Target* target = nullptr;
    Candidates candidates;
    Example example;
  };

  struct Ballots {
    HeldOut held_out;                        ///< Empty unless asked for.
    std::vector<std::vector<Ballot>> asked;  ///< By lemma, one for each question.
  };

  /// `asked` holds positions in `tested`.
  Split(std::span<const Context* const> training, std::span<const Context* const> tested,
        std::span<const uint32_t> asked, const TrainingPlan& plan, const Warn& warn);

  size_t lemmas() const { return lemmas_.size(); }
  const Inventory& inventory(size_t lemma) const { return groundwork_.inventory(lemma); }
  const std::vector<Question>& questions(size_t lemma) const { return lemmas_[lemma].questions; }

  /// The positions of the targets that are left to the fallback of an all-words model.
  const std::vector<uint32_t>& untrained_questions() const { return untrained_questions_; }
  const Untrained& fallback() const { return *fallback_; }

  /// Works out the scores that are not known yet: the members' also on the inner folds.
  void train(const Names& members, const Names& others, const Options& options,
             const Progress& progress);
  /// Needs train() first.
  void admit(const OutsideMember& member, const Options& options);

  /// The raw scores of trained learners and admitted members.
  Ballots ballots(const Names& voters, bool with_held_out, const Options& options) const;

 private:
  /// By lemma, one voter's row of each ballot, end to end.
  using Scores = std::vector<std::vector<float>>;

  struct LemmaWork {
    std::unique_ptr<Dataset> data;
    std::vector<Question> questions;
  };

  std::vector<float> answer(size_t lemma, const Stored<Classifier>& classifier) const;

  Groundwork groundwork_;
  std::vector<LemmaWork> lemmas_;
  std::unique_ptr<const Untrained> fallback_;
  std::vector<uint32_t> untrained_questions_;
  // By the voter's name and options.
  std::map<std::string, Scores> asked_;
  std::map<std::pair<std::string, int>, Scores> held_out_;  ///< And by the number of inner folds.
  std::map<int, std::vector<LemmaBallots>> blank_ballots_;
};

}  // namespace sensemble
