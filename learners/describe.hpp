#pragma once

// A learner is a class with kName, kSummary, optionally kFamily, kSharpness and options(), and
// either
//   a constructor from (TrainingSet, Options), score(), fits() and serialize(), or
//   static Dual solve(TrainingSet, Options), if it is linear in the kernel.
// It may add to_json() for `export`, and Classifier's score_all(), rules(), deciding_rule() and
// neighbours().

#include "core/archive.hpp"
#include "learners/learner.hpp"
#include "learners/linear.hpp"

namespace sensemble {

template <class Method>
class ClassifierOf final : public Holding<Classifier, Method> {
 public:
  using Holding<Classifier, Method>::Holding;

  void score(const Example& example, std::span<float> scores) const override {
    this->state().score(example, scores);
  }

  Matrix score_all(std::span<const Example* const> examples, size_t senses) const override {
    if constexpr (requires { &Method::score_all; })
      return this->state().score_all(examples, senses);
    return Classifier::score_all(examples, senses);
  }
  bool fits(const Shape& shape) const override { return this->state().fits(shape); }
  std::vector<Rule> rules(std::span<const uint32_t> groups) const override {
    if constexpr (requires { &Method::rules; }) return this->state().rules(groups);
    return {};
  }

  std::optional<Rule> deciding_rule(const Example& example) const override {
    if constexpr (requires { &Method::deciding_rule; }) return this->state().deciding_rule(example);
    return std::nullopt;
  }

  std::vector<Neighbour> neighbours(const Example& example) const override {
    if constexpr (requires { &Method::neighbours; }) return this->state().neighbours(example);
    return {};
  }
};

/// A kernel learner's solution, folded into weights.
template <class Method>
struct Folded : LinearWeights {
  static constexpr std::string_view kName = Method::kName;

  Folded() = default;
  Folded(const TrainingSet& train, const Options& options)
      : LinearWeights(train, Method::solve(train, options)) {}
};

template <class Method>
constexpr std::string_view family_of() {
  if constexpr (requires { Method::kFamily; }) return Method::kFamily;
  return "other";
}

template <class Method>
constexpr float sharpness_of() {
  if constexpr (requires { Method::kSharpness; }) return Method::kSharpness;
  return 1;
}

template <class Method>
Learner describe_learner() {
  constexpr bool kLinear = requires { &Method::solve; };
  using State = std::conditional_t<kLinear, Folded<Method>, Method>;
  return {
      .name = Method::kName,
      .summary = Method::kSummary,
      .family = family_of<Method>(),
      .sharpness = sharpness_of<Method>(),
      .options = options_of<Method>(),
      .blank = []() -> std::unique_ptr<Classifier> {
        return std::make_unique<ClassifierOf<State>>();
      },
      .train =
          [](const TrainingSet& train, const Options& options) {
            return Stored<Classifier>(std::make_unique<ClassifierOf<State>>(State(train, options)));
          },
      .score_held_out =
          [](const TrainingSet& train, std::span<const uint32_t> rows, const Options& options) {
            if constexpr (kLinear) {
              return Method::solve(train, options).score(train, rows);
            } else {
              return ClassifierOf<State>(State(train, options))
                  .score_all(train.data().at(rows), train.senses());
            }
          },
  };
}

}  // namespace sensemble
