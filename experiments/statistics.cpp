#include "experiments/statistics.hpp"

#include <cmath>
#include <map>
#include <random>

#include <boost/math/distributions/binomial.hpp>
#include <boost/random/binomial_distribution.hpp>

#include "core/tables.hpp"

namespace sensemble {
namespace {

constexpr size_t kResamples = 10'000;

/// A resample is drawn as the count of each distinct value, so its cost does not grow with them.
Interval bootstrap_mean(const std::map<double, int64_t>& counts, int64_t total, int seed) {
  std::mt19937 random(static_cast<uint32_t>(seed));
  std::vector<double> means(kResamples);
  for (double& mean : means) {
    int64_t to_draw = total;
    int64_t to_draw_from = total;
    for (const auto& [value, count] : counts) {
      const double chance = static_cast<double>(count) / static_cast<double>(to_draw_from);
      const int64_t drawn = count == to_draw_from ? to_draw
                                                  : boost::random::binomial_distribution<int64_t>(
                                                        to_draw, chance)(random);
      mean += value * static_cast<double>(drawn);
      to_draw -= drawn;
      to_draw_from -= count;
    }
    mean /= static_cast<double>(total);
  }
  std::ranges::sort(means);
  constexpr size_t kTail = kResamples / 40;
  return {means[kTail], means[kResamples - 1 - kTail]};
}

double sign_test(size_t wins, size_t losses) {
  if (wins == losses) return 1;
  const boost::math::binomial fair_coin(static_cast<double>(wins + losses), 0.5);
  return std::min(1.0, 2 * cdf(fair_coin, static_cast<double>(std::min(wins, losses))));
}

}  // namespace

Interval share_interval(double share, double count) {
  constexpr double kZ = 1.959963984540054;
  const double pull = kZ * kZ / count;
  const double centre = (share + pull / 2) / (1 + pull);
  const double radius = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {std::max(0.0, centre - radius), std::min(1.0, centre + radius)};
}

PairedTest paired_test(std::span<const double> a, std::span<const double> b, int seed) {
  PairedTest test{.instances = a.size()};
  if (a.empty()) return test;
  std::map<double, int64_t> differences;
  for (size_t i = 0; i < a.size(); ++i) {
    // Rounding merges the many near-equal values of weighted answers.
    const double difference = std::round((b[i] - a[i]) * 1e3) / 1e3;
    ++differences[difference];
    if (difference != 0) ++(difference > 0 ? test.b_better : test.a_better);
  }
  test.a = std::accumulate(a.begin(), a.end(), 0.0) / static_cast<double>(a.size());
  test.b = std::accumulate(b.begin(), b.end(), 0.0) / static_cast<double>(b.size());
  test.interval = bootstrap_mean(differences, std::ssize(a), seed);
  test.p_value = sign_test(test.a_better, test.b_better);
  return test;
}

std::vector<double> holm(std::span<const double> p_values) {
  std::vector<uint32_t> order = indices(p_values.size());
  std::ranges::stable_sort(order, {}, [&](uint32_t i) { return p_values[i]; });
  std::vector<double> adjusted(p_values.size());
  double highest = 0;
  for (size_t rank = 0; rank < order.size(); ++rank) {
    highest = std::max(highest, static_cast<double>(order.size() - rank) * p_values[order[rank]]);
    adjusted[order[rank]] = std::min(1.0, highest);
  }
  return adjusted;
}

}  // namespace sensemble
