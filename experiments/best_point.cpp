#include "experiments/best_point.hpp"

#include <array>
#include <cmath>
#include <map>

#include "ensemble/folds.hpp"
#include "models/configuration.hpp"

namespace sensemble {
namespace {

constexpr size_t kParts = 10;
constexpr size_t kRepeats = 20;

/// The data of a point, and the point that each set of options has on it.
struct Run {
  std::string changes;
  size_t corpus = 0;
  int seed = 0;
  std::map<std::string, size_t> points;
};

std::string setting_of(const Options& options) {
  std::string text;
  for (const OptionSpec* option : all_options()) {
    const std::string& name = option->name;
    if (name != kSeed.name && !name.starts_with("folds.") && !name.starts_with("evaluate."))
      text += to_text(options.value(*option)) + '\n';
  }
  return text;
}

/// The run that the choice rests on, then its repeats.
std::vector<Run> comparable_runs(const Study& study) {
  std::vector<Run> runs;
  for (size_t i = 0; i < study.points.size(); ++i) {
    const Point& point = study.points[i];
    Run own{point.condition.changes(), point.condition.corpus, point.options[kSeed], {}};
    if (point.options[kGroupBySource])
      own.changes += fmt::format(" split={}", point.options[kSourceParts]);
    auto run = std::ranges::find(runs, std::tie(own.changes, own.corpus, own.seed), [](Run& one) {
      return std::tie(one.changes, one.corpus, one.seed);
    });
    if (run == runs.end()) run = runs.insert(run, own);
    run->points.emplace(setting_of(point.options), i);
  }
  std::ranges::stable_sort(runs, std::greater(), [](const Run& run) {
    return std::tuple(run.changes.empty() && run.points.size() > 1, run.points.size(),
                      run.changes.empty());
  });
  const Run first = runs[0];
  std::erase_if(runs, [&](const Run& run) {
    return run.changes != first.changes ||
           !std::ranges::all_of(
               first.points, [&](const auto& entry) { return run.points.contains(entry.first); });
  });
  return runs;
}

}  // namespace

// The estimate chooses on nine tenths of the instances and scores on the other tenth, in turn.
BestPoint choose_best(const Study& study, std::span<const Outcome> outcomes) {
  const std::vector<Run> runs = comparable_runs(study);
  std::vector<std::pair<size_t, std::string>> rivals;
  for (const auto& [setting, point] : runs[0].points) rivals.emplace_back(point, setting);
  std::ranges::sort(rivals);

  BestPoint best{.rivals = rivals.size(), .runs = runs.size()};
  std::map<size_t, size_t> instances_by_corpus;
  std::vector<double> totals(rivals.size());
  for (size_t repeat = 0; repeat < kRepeats; ++repeat) {
    // Part × rival, and then in all: the contribution to mean accuracy.
    Table<double> scores(kParts, rivals.size());
    std::ranges::fill(totals, 0);
    for (const Run& run : runs) {
      const size_t size = instances_by_corpus[run.corpus] =
          outcomes[run.points.at(rivals[0].second)].size();
      std::vector<uint8_t> parts(size);
      for (size_t i = 0; i < size; ++i)
        parts[i] = static_cast<uint8_t>(mix(repeat, run.corpus, i) % kParts);
      for (size_t r = 0; r < rivals.size(); ++r) {
        const Outcome::System& system = outcomes[run.points.at(rivals[r].second)].ensemble();
        std::array<size_t, kParts> hits{};
        for (size_t i = 0; i < size; ++i) hits[parts[i]] += system.right[i];
        for (size_t part = 0; part < kParts; ++part)
          scores[part][r] +=
              static_cast<double>(hits[part]) / static_cast<double>(size * runs.size());
        totals[r] += accuracy(system) / static_cast<double>(runs.size());
      }
    }
    std::vector<double> elsewhere(rivals.size());
    for (size_t part = 0; part < kParts; ++part) {
      // Rounded, so that the error of a subtraction cannot break a tie by the part left out.
      for (size_t r = 0; r < rivals.size(); ++r)
        elsewhere[r] = std::round(1e10 * (totals[r] - scores[part][r]));
      best.estimate += scores[part][arg_max(elsewhere)] / kRepeats;
    }
  }
  best.point = rivals[arg_max(totals)].first;
  best.accuracy = totals[arg_max(totals)];
  best.estimate = std::min(best.estimate, best.accuracy);
  // A mean over corpora is as sure as one sample of their harmonic mean size times their number.
  double inverse_sizes = 0;
  for (const auto& [corpus, size] : instances_by_corpus)
    inverse_sizes += 1 / static_cast<double>(size);
  best.interval =
      share_interval(best.estimate, std::pow(instances_by_corpus.size(), 2) / inverse_sizes);
  return best;
}

}  // namespace sensemble
