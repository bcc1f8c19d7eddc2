#include "learners/training_set.hpp"

namespace sensemble {

TrainingSet::TrainingSet(const Dataset& data, std::vector<uint32_t> rows)
    : data_(data),
      rows_(std::move(rows)),
      positions_(data.size(), kHeldOut),
      frequencies_(data.senses()) {
  for (uint32_t i = 0; i < rows_.size(); ++i) {
    positions_[rows_[i]] = i;
    const auto& gold = (*this)[i].gold;
    for (const Sense sense : gold) frequencies_[sense] += 1 / static_cast<float>(gold.size());
  }
}

std::vector<float> TrainingSet::priors() const {
  constexpr float kPseudoCount = 0.1F;
  const float total = std::reduce(frequencies_.begin(), frequencies_.end()) +
                      kPseudoCount * static_cast<float>(senses());
  std::vector<float> priors = frequencies_;
  for (float& prior : priors) prior = (prior + kPseudoCount) / total;
  return priors;
}

std::shared_ptr<SenseCounts> TrainingSet::counts() const {
  if (!counts_) {
    counts_ = std::make_shared<SenseCounts>(
        *this, [](size_t /*feature*/, float weight) { return weight; });
  }
  return counts_;
}

}  // namespace sensemble
