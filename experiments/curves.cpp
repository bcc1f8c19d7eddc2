#include "experiments/curves.hpp"

#include <map>

#include "core/strings.hpp"
#include "experiments/conditions.hpp"

namespace sensemble {
namespace {

constexpr size_t kMostLines = 10;
constexpr size_t kBins = 8;
/// Stands for the chosen combiner, which may differ from point to point.
constexpr const char* kEnsemble = "ensemble";

using Points = std::vector<size_t>;

class GridView {
 public:
  GridView(const Study& study, std::span<const Outcome> outcomes, size_t grid)
      : study_(study), outcomes_(outcomes), axes_(study.grids[grid]) {
    for (size_t i = 0; i < study.points.size(); ++i) {
      if (study.points[i].grid != grid) continue;
      points_.push_back(i);
      for (const Outcome::System& system : outcomes[i].systems) {
        if (system.name != outcomes[i].default_system && !contains(systems_, system.name))
          systems_.push_back(system.name);
      }
    }
  }

  void add_curves(Json& all) const {
    for (size_t axis = 0; axis < axes_.size(); ++axis) {
      if (varies(axis)) all.push_back(curve(axis));
    }
  }

  void add_ablations(Json& all) const {
    for (size_t axis = 0; axis < axes_.size(); ++axis) {
      const ConditionAxis* condition = find_condition(axes_[axis].name);
      if (condition == nullptr || !condition->is_ablation) continue;
      for (const std::string& value : axes_[axis].values) {
        const Pairs pairs = value == "none" ? Pairs() : pairs_for(axis, value);
        if (!pairs.empty())
          all.push_back({{"axis", axes_[axis].name},
                         {"value", value},
                         {"others", others(axis)},
                         {"changes", changes(pairs)},
                         {"test", json_of(test(pairs))}});
      }
    }
  }

 private:
  struct Step {
    std::string value;
    Points points;
  };
  /// A point with "none", and the one that differs from it in that alone.
  using Pairs = std::vector<std::pair<size_t, size_t>>;

  bool varies(size_t axis) const { return axes_[axis].values.size() != 1; }
  const std::string& value(size_t point, size_t axis) const {
    return study_.points[point].values[axis];
  }
  double number(size_t point, size_t axis) const {
    return parse_number<double>(value(point, axis)).value_or(0);
  }

  const Outcome::System* system(size_t point, const std::string& name) const {
    return name == kEnsemble ? &outcomes_[point].ensemble() : outcomes_[point].find(name);
  }

  Points having(Points points, size_t axis, const std::string& wanted) const {
    std::erase_if(points, [&](size_t point) { return value(point, axis) != wanted; });
    return points;
  }

  /// The other axes: a fixed one with its value, one that varies by its name alone.
  Json others(size_t axis) const {
    Json json{{"fixed", Json::array()}, {"averaged", Json::array()}};
    for (size_t i = 0; i < axes_.size(); ++i) {
      if (i != axis)
        json[varies(i) ? "averaged" : "fixed"].push_back(
            axes_[i].name + (varies(i) ? "" : '=' + axes_[i].values[0]));
    }
    return json;
  }

  /// Drawn values are gathered into bins of equal count.
  std::vector<Step> steps(size_t axis) const {
    std::vector<Step> all;
    for (const std::string& one : axes_[axis].values)
      all.push_back({one, having(points_, axis, one)});
    if (!all.empty()) return all;
    Points sorted = points_;
    std::ranges::stable_sort(sorted, {}, [&](size_t point) { return number(point, axis); });
    for (size_t i = 0, bin = 0; i < sorted.size(); ++i) {
      const size_t due = i * kBins / sorted.size();
      if (i == 0 || (due > bin && value(sorted[i], axis) != value(sorted[i - 1], axis))) {
        all.emplace_back();
        bin = due;
      }
      all.back().points.push_back(sorted[i]);
    }
    for (Step& step : all) step.value = value(step.points[step.points.size() / 2], axis);
    return all;
  }

  /// Points share their instances, so their mean is no surer than one of them.
  Json mean(const Points& points, const std::string& name) const {
    double sum = 0;
    double instances = 0;
    double count = 0;
    for (const size_t point : points) {
      const Outcome::System* own = system(point, name);
      if (own == nullptr) continue;
      sum += accuracy(*own);
      instances += static_cast<double>(own->right.size());
      count += 1;
    }
    if (count == 0) return nullptr;
    return {{"accuracy", sum / count},
            {"interval", json_of(share_interval(sum / count, instances / count))}};
  }

  Json curve(size_t axis) const {
    const std::vector<Step> along = steps(axis);
    Json json{{"axis", axes_[axis].name}, {"others", others(axis)}, {"log", axes_[axis].log}};
    for (const Step& step : along) json["values"].push_back(step.value);
    for (size_t i = 0; axes_[axis].values.empty() && i < points_.size(); ++i)
      json["draws"].push_back(
          {number(points_[i], axis), accuracy(outcomes_[points_[i]].ensemble())});

    const auto add_line = [&](const std::string& view, const std::string& name, auto cell) {
      Json line{{"name", name}};
      for (const Step& step : along) line["cells"].push_back(cell(step.points));
      json["views"][view].push_back(line);
    };
    for (const std::string& name : systems_)
      add_line("system", name, [&](const Points& points) { return mean(points, name); });
    for (size_t other = 0; other < axes_.size(); ++other) {
      if (other == axis || !varies(other) || axes_[other].values.size() > kMostLines) continue;
      for (const std::string& one : axes_[other].values)
        add_line(axes_[other].name, one,
                 [&](const Points& points) { return mean(having(points, other, one), kEnsemble); });
    }
    return json;
  }

  Pairs pairs_for(size_t axis, const std::string& wanted) const {
    std::map<Names, size_t> bases;
    for (const size_t point : having(points_, axis, "none"))
      bases[study_.points[point].values] = point;
    Pairs pairs;
    for (const size_t point : having(points_, axis, wanted)) {
      Names values = study_.points[point].values;
      values[axis] = "none";
      if (bases.contains(values)) pairs.emplace_back(bases[values], point);
    }
    return pairs;
  }

  Json changes(const Pairs& pairs) const {
    Json json = Json::object();
    for (const std::string& name : systems_) {
      std::vector<double> all;
      for (const auto& [base, point] : pairs) {
        const Outcome::System* before = system(base, name);
        const Outcome::System* after = system(point, name);
        if (before != nullptr && after != nullptr)
          all.push_back(accuracy(*after) - accuracy(*before));
      }
      if (!all.empty())
        json[name] = std::reduce(all.begin(), all.end()) / static_cast<double>(all.size());
    }
    return json;
  }

  /// Each instance counts once, with its mean over the pairs that have it.
  PairedTest test(const Pairs& pairs) const {
    std::map<std::pair<size_t, std::optional<Pos>>, Pairs> by_data;
    for (const auto& pair : pairs) {
      const Condition& condition = study_.points[pair.first].condition;
      by_data[{condition.corpus, condition.pos}].push_back(pair);
    }
    std::vector<double> before;
    std::vector<double> after;
    for (const auto& [data, own] : by_data) {
      const size_t start = before.size();
      before.resize(start + outcomes_[own[0].first].size());
      after.resize(before.size());
      for (const auto& [base, point] : own) {
        const auto& old_right = outcomes_[base].ensemble().right;
        const auto& new_right = outcomes_[point].ensemble().right;
        for (size_t i = 0; i < old_right.size(); ++i) {
          before[start + i] += old_right[i] / static_cast<double>(own.size());
          after[start + i] += new_right[i] / static_cast<double>(own.size());
        }
      }
    }
    return paired_test(before, after, 1);
  }

  const Study& study_;
  std::span<const Outcome> outcomes_;
  const Grid& axes_;
  Points points_;
  Names systems_{kEnsemble};
};

}  // namespace

Json curves(const Study& study, std::span<const Outcome> outcomes) {
  Json all = Json::array();
  for (size_t grid = 0; grid < study.grids.size(); ++grid)
    GridView(study, outcomes, grid).add_curves(all);
  return all;
}

Json ablations(const Study& study, std::span<const Outcome> outcomes) {
  Json all = Json::array();
  for (size_t grid = 0; grid < study.grids.size(); ++grid)
    GridView(study, outcomes, grid).add_ablations(all);
  return all;
}

}  // namespace sensemble
