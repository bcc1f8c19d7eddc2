#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "corpus/answers.hpp"

namespace sensemble {

/// Another system's held-out scores, which vote like a learner's.
class OutsideMember {
 public:
  /// Pairs the answers with the targets, and throws unless each has one. `folds` is empty, or says
  /// where each target is held out; an answer that names another fold is refused.
  OutsideMember(std::string name, std::vector<Answer> answers, const std::string& file,
                std::span<const Target* const> targets, std::span<const int> folds,
                const Warn& warn);

  const std::string& name() const { return name_; }

  /// On the scale of log odds.
  float score(const Target& target, const std::string& sense) const;

 private:
  std::string name_;
  std::unordered_map<const Target*, std::vector<WeightedSense>> scores_;
  bool probabilities_ = true;  ///< If any score is negative, they are log odds or margins.
};

}  // namespace sensemble
