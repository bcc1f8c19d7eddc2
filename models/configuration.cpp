#include "models/configuration.hpp"

#include <set>

#include <yaml-cpp/yaml.h>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "ensemble/combiner.hpp"
#include "ensemble/folds.hpp"
#include "ensemble/held_out.hpp"
#include "features/group.hpp"
#include "features/inventory.hpp"
#include "features/scope.hpp"
#include "models/gloss_examples.hpp"
#include "models/jury.hpp"
#include "models/resource_choice.hpp"

namespace sensemble {

namespace {

template <auto Entries>
Names names_or_all() {
  Names names = names_of(Entries());
  names.emplace_back("all");
  return names;
}

}  // namespace

const Option<Names> kComparedLearners{"evaluate.learners",
                                      {"all"},
                                      names_or_all<learners>,
                                      "The learners that `evaluate` reports besides the members."};
const Option<Names> kComparedCombiners{"evaluate.combiners",
                                       {"all"},
                                       names_or_all<combiners>,
                                       "The combiners that it reports besides the chosen one."};

namespace {

/// The number of letter pairs of `wanted` that `name` has too, less a little for extra length.
double likeness(std::string_view name, std::string_view wanted) {
  double shared = 0;
  for (size_t i = 0; i + 1 < wanted.size(); ++i)
    shared += name.find(wanted.substr(i, 2)) != std::string_view::npos ? 1 : 0;
  return shared - 0.01 * static_cast<double>(name.size());
}

class YamlReader {
 public:
  YamlReader(const std::string& file, Options& options) : file_(file), options_(options) {}

  void read(const YAML::Node& node, const std::string& prefix) {
    if (node.IsNull()) return;
    if (!node.IsMap())
      place(node.Mark()).fail("options are expected here; write `name: value` lines");
    for (const auto& entry : node) {
      const std::string name = prefix + entry.first.Scalar();
      const bool is_section = std::ranges::any_of(all_options(), [&](const OptionSpec* option) {
        return option->name.starts_with(name + ".");
      });
      if (is_section) {
        read(entry.second, name + ".");
      } else {
        set(name, entry.second, place(entry.first.Mark()));
      }
    }
  }

  Place place(const YAML::Mark& mark) const {
    return {file_, static_cast<size_t>(std::max(mark.line, 0)) + 1};
  }

 private:
  void set(const std::string& name, const YAML::Node& value, const Place& where) {
    try {
      const OptionSpec& option = find_option(name);
      if (!seen_.insert(name).second) throw Error("{} is set twice; remove one", name);
      Names items;
      bool plain = value.IsScalar() || value.IsSequence();
      for (size_t i = 0; plain && i < value.size(); ++i) {
        plain = value[i].IsScalar();
        items.push_back(value[i].Scalar());
      }
      if (!plain) throw Error("{} needs a value; give {}", name, option.allowed());
      options_.set(option, value.IsScalar() ? value.Scalar() : to_text(items));
    } catch (const Error& error) {
      where.fail("{}", error.what());
    }
  }

  const std::string& file_;
  Options& options_;
  std::set<std::string> seen_;
};

}  // namespace

const OptionList& all_options() {
  static const OptionList all = [] {
    OptionList list{&kSeed,    &kMultiwords, &kSecondaryLabels,
                    &kGlosses, &kRareBoost,  &kLearnedDimensions,
                    &kGroups,  &kReach,      &kRelations};
    const auto append = [&](const OptionList& more) {
      for (const OptionSpec* option : more) {
        if (!contains(list, option)) list.push_back(option);
      }
    };
    for (const FeatureGroup& group : feature_groups()) append(group.options());
    for (const Learner& learner : learners()) append(learner.options);
    append({&kMembers, &kCombiner, &kInnerFolds});
    for (const Combiner& combiner : combiners()) append(combiner.options);
    append({&kGroupBySource, &kSourceParts, &kComparedLearners, &kComparedCombiners});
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
)"}};
  return all;
}

void apply_yaml(const std::string& yaml, const std::string& file, Options& options) {
  YamlReader reader(file, options);
  try {
    for (const YAML::Node& document : YAML::LoadAll(yaml)) reader.read(document, "");
  } catch (const YAML::Exception& error) {
    reader.place(error.mark)
        .fail("this is not valid YAML ({}); check brackets, and indent with spaces", error.msg);
  }
}

Options configure(const std::string& preset, const std::string& file,
                  std::span<const std::string> assignments) {
  Options options;
  if (!preset.empty()) apply_yaml(std::string(find_named(presets(), preset).yaml), preset, options);
  if (!file.empty())
    apply_yaml(decode(read_file(file), {}, display_name(file)), display_name(file), options);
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
