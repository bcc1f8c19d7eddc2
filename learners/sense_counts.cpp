#include "learners/sense_counts.hpp"

#include <utility>

#include "learners/training_set.hpp"

namespace sensemble {

SenseCounts::SenseCounts(const TrainingSet& train, const std::function<float(size_t, float)>& weigh)
    : priors_(train.priors()) {
  const Dataset& data = train.data();
  cells_.reserve(data.features(), data.features());
  std::vector<double> totals(train.senses());
  std::vector<float> sums(train.senses());
  std::vector<Sense> touched;
  for (size_t feature = 0; feature < data.features(); ++feature) {
    for (const Dataset::Posting& posting : data.postings(feature)) {
      if (train.position(posting.row) == TrainingSet::kHeldOut) continue;
      const float weight = weigh(feature, posting.weight);
      if (weight <= 0) continue;
      const auto& gold = data[posting.row].gold;
      for (const Sense sense : gold) {
        if (sums[sense] == 0) touched.push_back(sense);
        sums[sense] += weight / static_cast<float>(gold.size());
      }
    }
    for (const Sense sense : touched) {
      cells_.push({sense, sums[sense]});
      totals[sense] += std::exchange(sums[sense], 0);
    }
    cells_.end_row();
    touched.clear();
  }
  sense_totals_.assign_range(totals);
  total_ = static_cast<float>(std::reduce(totals.begin(), totals.end()));
}

}  // namespace sensemble
