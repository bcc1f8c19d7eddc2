#include "learners/learner.hpp"

#include <array>

namespace sensemble {

// clang-format off
constexpr std::array kAllLearners{
    &describe_learner<class MostFrequent>,
    &describe_learner<class NaiveBayes>,
    &describe_learner<class FeatureEnhancedBayes>,
    &describe_learner<class BayesRatio>,
    &describe_learner<class Cosine>,
    &describe_learner<class DecisionList>,
    &describe_learner<class Tbl>,
    &describe_learner<class Mmvc>,
    &describe_learner<class Svm>,
    &describe_learner<class KernelRidge>,
    &describe_learner<class NearestNeighbour>,
};
// clang-format on

const std::vector<Learner>& learners() {
  static const auto all = [] {
    std::vector<Learner> list = describe_all(kAllLearners);
    std::ranges::move(knowledge_learners(), std::back_inserter(list));
    return list;
  }();
  return all;
}

bool has_knowledge_learner(const Names& names) {
  return std::ranges::any_of(learners(), [&](const Learner& learner) {
    return !learner.needs_examples() && contains(names, learner.name);
  });
}

Matrix Classifier::score_all(std::span<const Example* const> examples, size_t senses) const {
  Matrix scores(examples.size(), senses);
  for (size_t i = 0; i < examples.size(); ++i) score(*examples[i], scores[i]);
  return scores;
}

std::unique_ptr<Classifier> Classifier::blank(std::string_view name) {
  return find_named(learners(), name).blank();
}

}  // namespace sensemble
