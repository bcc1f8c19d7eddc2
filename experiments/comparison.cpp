#include "experiments/comparison.hpp"

#include <map>

#include "core/parallel.hpp"

namespace sensemble {

Comparison compare(const Score& a, const Score& b, const Key& key, int seed) {
  using Credits = std::pair<std::vector<double>, std::vector<double>>;
  Credits all;
  std::map<std::string, Credits> by_item;
  for (size_t i = 0; i < key.entries.size(); ++i) {
    if (!a.credits[i]) continue;
    for (Credits* credits : {&all, &by_item[key.entries[i].item]}) {
      credits->first.push_back(a.credits[i].value_or(0));
      credits->second.push_back(b.credits[i].value_or(0));
    }
  }

  Comparison comparison{paired_test(all.first, all.second, seed), {}};
  for (const auto& [item, credits] : by_item) comparison.words.push_back({item, {}});
  std::vector<double> p_values(by_item.size());
  parallel_each(by_item.size(), [&](size_t i) {
    Comparison::Word& word = comparison.words[i];
    const Credits& credits = by_item.at(word.item);
    word.test = paired_test(credits.first, credits.second, seed);
    p_values[i] = word.test.p_value;
  });
  const std::vector<double> adjusted = holm(p_values);
  for (size_t i = 0; i < adjusted.size(); ++i) comparison.words[i].adjusted_p_value = adjusted[i];
  return comparison;
}

}  // namespace sensemble
