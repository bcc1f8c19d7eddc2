#include "experiments/sweep_output.hpp"

#include "core/files.hpp"
#include "core/installation.hpp"
#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "corpus/csv.hpp"
#include "experiments/best_point.hpp"
#include "experiments/curves.hpp"
#include "experiments/diagnostics.hpp"
#include "experiments/report.hpp"
#include "models/configuration.hpp"
#include "models/option_listing.hpp"

namespace sensemble {
namespace {

class Results {
 public:
  explicit Results(Sweep& sweep)
      : sweep_(sweep), study_(sweep.study()), outcomes_(study_.points.size()) {
    parallel_each(outcomes_.size(), [&](size_t i) { outcomes_[i] = sweep.load(i); });
    best_ = choose_best(study_, outcomes_);
    for (const Grid& grid : study_.grids) {
      for (const Axis& axis : grid) {
        if (!contains(axes_, axis.name)) axes_.push_back(axis.name);
      }
    }
  }

  std::string results_csv() const {
    std::string text = header("fold");
    for (size_t i = 0; i < outcomes_.size(); ++i) add_rows(i, "", by_fold(outcomes_[i]), text);
    return text;
  }

  std::string breakdown_csv() const {
    std::string text = header("by,group");
    for (size_t i = 0; i < outcomes_.size(); ++i) {
      for (const auto& [name, slices] : breakdowns())
        add_rows(i, fmt::format("{},", name), slices(outcomes_[i]), text);
    }
    return text;
  }

  std::string study_json() const {
    const auto hex = [](uint64_t checksum) { return fmt::format("{:016x}", checksum); };
    Json json{{"title", study_.title},
              {"version", version()},
              {"program_checksum", hex(sweep_.program_checksum())}};
    for (const auto& [file, checksum] : sweep_.checksums())
      json["data_checksums"][file] = hex(checksum);
    json["folds"] = study_.folds;
    json["best"] = best_json();
    json["options"] = json_of(study_.options, nullptr);
    json["points"] = points_json();
    for (size_t i = 0; i < outcomes_.size(); ++i)
      json["points"][i]["options"] = json_of(study_.points[i].options, &study_.options);
    return dump(json);
  }

  std::string best_yaml() const {
    Options options = study_.points[best_.point].options;
    for (const OptionSpec* reported : {&kComparedLearners, &kComparedCombiners})
      options.set(*reported, to_text(reported->standard));
    return fmt::format("# Point {} of the sweep, for `sensemble train -c`.\n\n{}", best_.point + 1,
                       options_as_yaml(options));
  }

  /// Runs the best point again, for the detail that stored points lack.
  std::string report(bool with_text) const {
    Options options = study_.points[best_.point].options;
    if (study_.options[kComparedLearners].empty()) options.set(kComparedLearners, "all");
    options.set(kComparedCombiners, "all");
    const Json sweep{{"best", best_json()},
                     {"axes", axes_},
                     {"points", points_json()},
                     {"curves", curves(study_, outcomes_)},
                     {"ablations", ablations(study_, outcomes_)}};
    return report_html({study_.title, with_text, &sweep},
                       sweep_.evaluate(best_.point, options, {.without_each_member = true}),
                       options);
  }

  std::string summary() const {
    std::string text = "point accuracy  values\n";
    for (size_t i = 0; i < outcomes_.size(); ++i)
      text += fmt::format("{:>5} {:>8.2f}  {}\n", i + 1, 100 * accuracy(outcomes_[i].ensemble()),
                          study_.describe(study_.points[i]));
    return text + fmt::format(
                      "\nBest of {}: point {}, {}\nIts accuracy{}: {:.2f}\nCorrected for having "
                      "been chosen: {:.2f} (95% interval {:.1f} to {:.1f})\n",
                      counted(best_.rivals, "setting"), best_.point + 1,
                      study_.describe(study_.points[best_.point]),
                      best_.runs > 1
                          ? fmt::format(", as the mean over {} corpora or seeds", best_.runs)
                          : "",
                      100 * best_.accuracy, 100 * best_.estimate, 100 * best_.interval.low,
                      100 * best_.interval.high);
  }

 private:
  /// Empty where the point's grid lacks the axis.
  std::string value_on(const std::string& axis, const Point& point) const {
    const Grid& grid = study_.grids[point.grid];
    const auto found = std::ranges::find(grid, axis, &Axis::name);
    return found == grid.end() ? "" : point.values[static_cast<size_t>(found - grid.begin())];
  }

  std::string header(std::string_view slice_columns) const {
    std::string text = "point,";
    for (const std::string& axis : axes_) text += axis + ',';
    return text + fmt::format("{},system,role,instances,correct,accuracy\n", slice_columns);
  }

  void add_rows(size_t point, std::string_view before_name, const std::vector<Slice>& slices,
                std::string& text) const {
    std::string start = fmt::format("{},", point + 1);
    for (const std::string& axis : axes_)
      start += csv_cell(value_on(axis, study_.points[point])) + ',';
    const Outcome& outcome = outcomes_[point];
    for (const Slice& slice : slices) {
      for (const Outcome::System& system : outcome.systems) {
        text += fmt::format("{}{}{},{},{},{},{},{}\n", start, before_name, csv_cell(slice.name),
                            system.name,
                            system.name == outcome.default_system ? "default" : system.role,
                            slice.positions.size(), slice.correct(system), slice.accuracy(system));
      }
    }
  }

  Json best_json() const {
    return {{"point", best_.point + 1},
            {"values", study_.describe(study_.points[best_.point])},
            {"rivals", best_.rivals},
            {"runs", best_.runs},
            {"accuracy", best_.accuracy},
            {"estimate", best_.estimate},
            {"interval", json_of(best_.interval)}};
  }

  Json points_json() const {
    Json points = Json::array();
    for (size_t i = 0; i < outcomes_.size(); ++i) {
      const Point& point = study_.points[i];
      Json values = Json::object();
      for (size_t a = 0; a < point.values.size(); ++a)
        values[study_.grids[point.grid][a].name] = point.values[a];
      const Outcome::System& system = outcomes_[i].ensemble();
      points.push_back({{"point", i + 1},
                        {"corpus", study_.corpora[point.condition.corpus].name},
                        {"values", values},
                        {"accuracy", accuracy(system)},
                        {"interval", json_of(accuracy_interval(system))}});
    }
    return points;
  }

  Sweep& sweep_;
  const Study& study_;
  std::vector<Outcome> outcomes_;
  BestPoint best_;
  Names axes_;
};

}  // namespace

std::string list_points(const Study& study, std::span<const size_t> points) {
  std::vector<size_t> in_order(std::from_range, points);
  std::ranges::sort(in_order);
  std::string text;
  for (const size_t i : in_order)
    text += fmt::format("{:>5}  {}\n", i + 1, study.describe(study.points[i]));
  return text;
}

std::string write_results(Sweep& sweep, bool with_text) {
  const Results results(sweep);
  // All are made before any is written, so that a failure cannot mix two studies' files.
  const Names contents{results.results_csv(), results.breakdown_csv(), results.study_json(),
                       results.best_yaml(), results.report(with_text)};
  for (size_t i = 0; i < contents.size(); ++i)
    write_file(sweep.path(Sweep::outputs()[i]), contents[i]);
  return results.summary();
}

}  // namespace sensemble
