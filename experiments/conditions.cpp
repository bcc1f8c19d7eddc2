#include "experiments/conditions.hpp"

#include "core/strings.hpp"
#include "ensemble/combiner.hpp"
#include "ensemble/folds.hpp"
#include "ensemble/held_out.hpp"
#include "features/group.hpp"
#include "features/scope.hpp"
#include "models/configuration.hpp"

namespace sensemble {
namespace {

const std::string& text_of(const OptionValue& value) { return std::get<std::string>(value); }

Names with_none(Names names) {
  names.insert(names.begin(), "none");
  return names;
}

Names groups_and_relations() {
  Names names = with_none(names_of(feature_groups()));
  std::ranges::copy(kRelations.choices(), std::back_inserter(names));
  return names;
}

void leave_out(const std::string& name, const Option<Names>& option, Options& options) {
  Names rest = options[option];
  if (std::erase(rest, name) == 0)
    throw Error("'{}' is not in {}, so it cannot be left out; add it there", name, option.name);
  options.set(option, to_text(rest));
}

void choose_corpus(const OptionValue& value, const Study& study, Point& point) {
  point.condition.corpus =
      static_cast<size_t>(&find_named(study.corpora, text_of(value)) - study.corpora.data());
}

void choose_pos(const OptionValue& value, const Study& /*study*/, Point& point) {
  for (size_t pos = 0; pos < kPosCount; ++pos) {
    if (pos_name(static_cast<Pos>(pos)) == text_of(value))
      point.condition.pos = static_cast<Pos>(pos);
  }
}

void choose_grain(const OptionValue& value, const Study& study, Point& point) {
  point.condition.coarse = text_of(value) == "coarse";
  const StudyCorpus& corpus = study.corpora[point.condition.corpus];
  if (point.condition.coarse && corpus.sense_map.empty())
    throw Error("coarse senses need a hierarchy; give the corpus '{}' a sensemap", corpus.name);
}

void choose_split(const OptionValue& value, const Study& study, Point& point) {
  const StudyCorpus& corpus = study.corpora[point.condition.corpus];
  if (!corpus.sources.test.empty())
    throw Error("the corpus '{}' has a fixed test set; remove its `test` to vary the split",
                corpus.name);
  point.options.set(kGroupBySource, to_text(text_of(value) != "instance"));
  if (text_of(value) != "instance")
    point.options.set(kSourceParts,
                      to_text(text_of(value) == "source" ? 1 : corpus.document_parts));
}

void choose_width(const OptionValue& value, const Study& /*study*/, Point& point) {
  for (const char* name :
       {"features.reach", "features.bag.window", "features.context-vector.window"})
    point.options.set(find_option(name), to_text(value));
}

void keep_only(const OptionValue& value, const Study& /*study*/, Point& point) {
  const std::string& name = text_of(value);
  if (name == "none") return;
  const bool is_relation = contains(kRelations.choices(), name);
  point.options.set(kGroups, is_relation ? "syntax" : name);
  if (!is_relation) return;
  point.options.set(kRelations, name);
  point.options.set(find_option("features.syntax.nearest"), "0");
}

void leave_out_features(const OptionValue& value, const Study& /*study*/, Point& point) {
  const std::string& name = text_of(value);
  if (name != "none")
    leave_out(name, contains(kRelations.choices(), name) ? kRelations : kGroups, point.options);
}

void leave_out_member(const OptionValue& value, const Study& /*study*/, Point& point) {
  if (text_of(value) != "none") leave_out(text_of(value), kMembers, point.options);
}

template <auto Member>
void choose_sampling(const OptionValue& value, const Study& /*study*/, Point& point) {
  auto& field = point.condition.sampling.*Member;
  field = std::get<std::remove_reference_t<decltype(field)>>(value);
}

OptionSpec one_of(std::string name, Choices choices) {
  return {.name = std::move(name), .standard = std::string(), .choices = std::move(choices)};
}

OptionSpec number(std::string name, OptionValue type, Range range) {
  return {.name = std::move(name), .standard = std::move(type), .range = range};
}

/// A swept option would otherwise show nothing if its learner or combiner is not the chosen one.
template <class Entry>
void report_swept(const std::vector<Entry>& entries, const Grid& grid,
                  const Option<Names>& reported, Options& options) {
  Names names = options[reported];
  for (const Entry& entry : entries) {
    const auto is_own = [&](const Axis& axis) {
      return std::ranges::count(entry.options, axis.name, &OptionSpec::name) > 0;
    };
    if (std::ranges::any_of(grid, is_own) && !contains(names, entry.name))
      names.emplace_back(entry.name);
  }
  options.set(reported, to_text(names));
}

}  // namespace

const std::vector<ConditionAxis>& condition_axes() {
  static const std::vector<ConditionAxis> all{
      {one_of("corpus", {}), choose_corpus},
      {one_of("pos", [] { return Names{"all", "noun", "verb", "adjective", "adverb"}; }),
       choose_pos},
      {one_of("grain", [] { return Names{"fine", "coarse"}; }), choose_grain},
      {one_of("split", [] { return Names{"instance", "document", "source"}; }), choose_split},
      {number("training_share", 0.0, {0.0001, 1}), choose_sampling<&Sampling::share>},
      {number("training_examples", 0, {1, 1e9}), choose_sampling<&Sampling::examples>},
      {number("label_noise", 0.0, {0, 1}), choose_sampling<&Sampling::noise>},
      {number("context_width", 0, {1, kReach.range.high}), choose_width},
      {one_of("only", groups_and_relations), keep_only, true},
      {one_of("without", groups_and_relations), leave_out_features, true},
      {one_of("without_member", [] { return with_none(names_of(learners())); }), leave_out_member,
       true},
  };
  return all;
}

const ConditionAxis* find_condition(std::string_view name) {
  const auto found = std::ranges::find(condition_axes(), name, &ConditionAxis::name);
  return found == condition_axes().end() ? nullptr : &*found;
}

Point make_point(const Study& study, Names values) {
  const Grid& grid = study.grids.back();
  Point point{
      .grid = study.grids.size() - 1, .values = std::move(values), .options = study.options};
  for (size_t i = 0; i < grid.size(); ++i) {
    if (find_condition(grid[i].name) == nullptr)
      point.options.set(find_option(grid[i].name), point.values[i]);
  }
  for (const ConditionAxis& condition : condition_axes()) {
    const auto axis = std::ranges::find(grid, condition.name, &Axis::name);
    if (axis == grid.end()) continue;
    try {
      condition.apply(condition.parse(point.values[static_cast<size_t>(axis - grid.begin())]),
                      study, point);
    } catch (const Error& error) {
      axis->place.fail("{}", error.what());
    }
  }
  const auto has_weight = [&](const std::string& group) {
    return point.options[find_named(feature_groups(), group).weight] > 0;
  };
  if (point.options[kMembers].empty() || std::ranges::none_of(point.options[kGroups], has_weight))
    (grid.empty() ? Place{study.file} : grid[0].place)
        .fail("the point '{}' has no member or no feature group left; keep one of each",
              study.describe(point));
  report_swept(learners(), grid, kComparedLearners, point.options);
  report_swept(combiners(), grid, kComparedCombiners, point.options);
  return point;
}

}  // namespace sensemble
