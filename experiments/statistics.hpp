#pragma once

#include <span>
#include <vector>

namespace sensemble {

/// A 95% confidence interval.
struct Interval {
  double low = 0;
  double high = 0;
};

/// Wilson's (1927) interval for a share of `count` trials.
Interval share_interval(double share, double count);

/// Two systems on the same instances.
struct PairedTest {
  size_t instances = 0;
  double a = 0;  ///< Mean credit.
  double b = 0;
  size_t a_better = 0;
  size_t b_better = 0;
  Interval interval;   ///< Of b − a, from 10,000 resamples of the instances.
  double p_value = 1;  ///< McNemar's exact test, two-sided; with partial credit, the sign test.

  double difference() const { return b - a; }
};

/// Takes each instance's credit, from 0 to 1.
PairedTest paired_test(std::span<const double> a, std::span<const double> b, int seed);

/// The p-values adjusted for their number (Holm 1979).
std::vector<double> holm(std::span<const double> p_values);

}  // namespace sensemble
