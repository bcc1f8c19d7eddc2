#include "models/configuration.hpp"

#include "core/strings.hpp"
#include "corpus/columns.hpp"
#include "ensemble/combiner.hpp"
#include "ensemble/folds.hpp"
#include "ensemble/held_out.hpp"
#include "features/group.hpp"
#include "features/inventory.hpp"
#include "features/scope.hpp"
#include "models/gloss_examples.hpp"
#include "models/lemma_model.hpp"
#include "models/resource_choice.hpp"
#include "models/untrained.hpp"
#include "models/yaml_file.hpp"

namespace sensemble {

namespace {

template <auto Entries>
Names names_or_all() {
  Names names = names_of(Entries());
  names.emplace_back("all");
  return names;
}

/// The number of letter pairs of `wanted` that `name` has too, less a little for extra length.
double likeness(std::string_view name, std::string_view wanted) {
  double shared = 0;
  for (size_t i = 0; i + 1 < wanted.size(); ++i)
    shared += name.contains(wanted.substr(i, 2)) ? 1 : 0;
  return shared - 0.01 * static_cast<double>(name.size());
}

void apply(const YamlFile& yaml, Options& options) {
  for (const YAML::Node& document : yaml.documents()) yaml.set_options(document, options);
}

}  // namespace

const Option<Names> kComparedLearners{
    "evaluate.learners",
    {"all"},
    [] {
      Names names = names_or_all<learners>();
      names.emplace_back("knowledge");
      return names;
    },
    "The learners that `evaluate` reports besides the members: `all` those that learn from "
    "examples, `knowledge` the others."};
const Option<Names> kComparedCombiners{"evaluate.combiners",
                                       {"all"},
                                       names_or_all<combiners>,
                                       "The combiners that it reports besides the chosen one."};

const OptionList& all_options() {
  static const OptionList all = [] {
    OptionList list{&kSeed,      &kEveryWord,         &kMultiwords, &kSecondaryLabels, &kGlosses,
                    &kRareBoost, &kLearnedDimensions, &kGroups,     &kReach,           &kRelations};
    const auto append = [&](const OptionList& more) {
      for (const OptionSpec* option : more) {
        if (!contains(list, option)) list.push_back(option);
      }
    };
    for (const FeatureGroup& group : feature_groups()) append(group.options());
    for (const Learner& learner : learners()) append(learner.options);
    append({&kKnowledgeMembers});
    for (const Method& method : methods()) append({&method.weight});
    append({&kMembers, &kCombiner, &kInnerFolds});
    for (const Combiner& combiner : combiners()) append(combiner.options);
    append(column_options());
    append({&kReadable, &kGroupBySource, &kSourceParts, &kComparedLearners, &kComparedCombiners});
    return list;
  }();
  return all;
}

const OptionSpec& find_option(std::string_view name) {
  const auto found = std::ranges::find(all_options(), name, &OptionSpec::name);
  if (found != all_options().end()) return **found;
  const OptionSpec* nearest = std::ranges::max(
      all_options(), {}, [&](const OptionSpec* option) { return likeness(option->name, name); });
  throw Error("unknown option '{}'; did you mean {}? `sensemble options` lists them all", name,
              nearest->name);
}

const std::vector<Preset>& presets() {
  static const std::vector<Preset> all{{"jhu2002", R"(
features:
  groups: [bag, collocations, syntax]
  bag.layers: [word, lemma]
  syntax.nearest: 0
ensemble:
  members: [naive-bayes, feature-enhanced-bayes, bayes-ratio, cosine, decision-list, tbl, mmvc]
  combiner: rank-vote
  folds: 5
senses.glosses: none
evaluate.learners: [most-frequent]
)"},
                                       {"all-words", R"(
senses: {all_words: true, glosses: all, multiwords: false}
features:
  groups: [bag, collocations, syntax, context-vector, neighbour-vectors, encoder]
  bag.window: 10
ensemble:
  members: [most-frequent, bayes-ratio, svm, first-sense, gloss-vectors, domains, pagerank]
  stacking.half_examples: 20
evaluate: {learners: [knowledge], combiners: []}
)"},
                                       {"context-groups", R"(
senses: {glosses: none, multiwords: false}
features:
  groups: [bag, collocations, context-vector, neighbour-vectors, encoder]
  context-vector.half_distance: 3
ensemble: {members: [cosine], combiner: probability-mixture}
)"},
                                       {"schuetze1998", R"(
senses: {glosses: none, multiwords: false}
features:
  groups: [context-vector]
  context-vector: {window: 25, half_distance: 10000, half_rank: 0}
ensemble: {members: [cosine], combiner: probability-mixture}
)"}};
  return all;
}

void apply_yaml(const std::string& yaml, const std::string& file, Options& options) {
  apply(YamlFile(yaml, file), options);
}

Options configure(const std::string& preset, const std::string& file,
                  std::span<const std::string> assignments) {
  Options options;
  if (!preset.empty()) apply_yaml(std::string(find_named(presets(), preset).yaml), preset, options);
  if (!file.empty()) apply(YamlFile::read(file), options);
  for (const std::string_view assignment : assignments) {
    try {
      const size_t equals = assignment.find('=');
      if (equals == std::string_view::npos) throw Error("write it as name=value");
      options.set(find_option(trim(assignment.substr(0, equals))), assignment.substr(equals + 1));
    } catch (const Error& error) {
      throw UsageError("--set {}: {}", assignment, error.what());
    }
  }
  return options;
}

}  // namespace sensemble
