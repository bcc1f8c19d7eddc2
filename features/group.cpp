#include "features/group.hpp"

#include <array>

#include "core/tables.hpp"

namespace sensemble {
namespace {

Option<double> group_option(std::string_view group, std::string_view name, double standard,
                            Range range, const char* help) {
  return {fmt::format("features.{}.{}", group, name), standard, range, help};
}

}  // namespace

// clang-format off
constexpr std::array kAllGroups{
    &describe_group<class Bag>,
    &describe_group<class Collocations>,
    &describe_group<class Syntax>,
    &describe_group<class Affixes>,
    &describe_group<class Hypernyms>,
    &describe_group<class ContextVector>,
    &describe_group<class NeighbourVectors>,
    &describe_group<class RelationVectors>,
    &describe_group<class TableColumns>,
    &describe_group<class ContextualVector>,
};
// clang-format on

const Option<Names> kGroups{
    "features.groups",
    {"bag", "collocations", "syntax", "affixes", "hypernyms", "context-vector", "neighbour-vectors",
     "relation-vectors", "columns", "encoder"},
    [] { return names_of(feature_groups()); },
    "The feature groups to extract."};

const std::vector<FeatureGroup>& feature_groups() {
  static const auto groups = describe_all(kAllGroups);
  return groups;
}

FeatureGroup::FeatureGroup(std::string_view group_name, std::string_view text,
                           GroupDefaults defaults)
    : name(group_name),
      summary(text),
      topical(defaults.topical),
      weight(group_option(name, "weight", defaults.weight, {0, 100},
                          "The group's share of the kernel.")),
      count_weight(group_option(name, "count_weight", defaults.count_weight, {0.001, 100},
                                "What one feature counts for in the counting learners.")),
      smoothing(group_option(name, "smoothing", defaults.smoothing, {0.001, 100},
                             "The decision list's pseudo-count.")),
      idf(group_option(name, "idf", defaults.idf, {0, 4},
                       "The power of inverse document frequency in the kernel.")) {}

OptionList FeatureGroup::options() const {
  OptionList all =
      dense ? OptionList{&weight} : OptionList{&weight, &count_weight, &smoothing, &idf};
  all.append_range(own_options);
  return all;
}

Option<Names> Layers::option(std::string name, Names standard) {
  return {std::move(name), std::move(standard), [] { return Names{"word", "lemma", "tag"}; },
          "What the features are built over."};
}

Layers::Layers(const Names& names)
    : word_(contains(names, "word")),
      lemma_(contains(names, "lemma")),
      tag_(contains(names, "tag")) {}

}  // namespace sensemble
