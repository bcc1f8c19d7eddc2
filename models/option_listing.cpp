#include "models/option_listing.hpp"

#include "core/strings.hpp"
#include "ensemble/combiner.hpp"
#include "features/group.hpp"
#include "learners/learner.hpp"
#include "models/configuration.hpp"

namespace sensemble {
namespace {

std::string table_cell(std::string_view text) {
  std::string cell;
  for (const char c : text) cell += c == '|' ? "\\|" : std::string(1, c);
  return cell;
}

std::string as_yaml(const OptionSpec& option, const Options& options) {
  const OptionValue& value = options.value(option);
  JsonWriter quoted;
  if (const auto* text = std::get_if<std::string>(&value)) quoted.write(*text);
  if (const auto* names = std::get_if<Names>(&value)) quoted.write(*names);
  const std::string free_text = quoted.take();
  return option.choices || free_text.empty() ? to_text(value) : free_text;
}

template <class Entry>
std::string summary_table(std::string_view title, const std::vector<Entry>& entries) {
  std::string text = fmt::format("\n## {}\n\n| Name | What it is |\n|---|---|\n", title);
  for (const Entry& entry : entries)
    text += fmt::format("| `{}` | {} |\n", entry.name, entry.summary);
  return text;
}

}  // namespace

std::string options_as_yaml(const Options& options) {
  std::string text;
  for (const OptionSpec* option : all_options()) {
    text += fmt::format("{}# {}\n# Takes {}.\n{}: {}\n", text.empty() ? "" : "\n", option->help,
                        option->allowed(), option->name, as_yaml(*option, options));
  }
  return text;
}

std::string options_as_markdown(const Options& options) {
  std::string text = R"(# Options

Later sources override earlier ones: the defaults, `--preset NAME`, `-c FILE.yaml`, `--set name=value`.
YAML keys may be nested or dotted. `sensemble options` prints a complete file to start from, and
`sensemble options --markdown` prints this page.

```yaml
features:
  groups: [bag, collocations]
  bag: {window: 20, weight: 0.5}
learners.svm.cost: 10
```
)";
  text += summary_table("Feature groups", feature_groups());
  text += summary_table("Learners", learners());
  text += summary_table("Combiners", combiners());
  for (const Preset& preset : presets())
    text += fmt::format("\n## Preset `{}`\n\n```yaml{}```\n", preset.name, preset.yaml);
  text += "\n## All options\n\n| Name | Default | Takes | Meaning |\n|---|---|---|---|\n";
  for (const OptionSpec* option : all_options()) {
    text +=
        fmt::format("| `{}` | `{}` | {} | {} |\n", option->name, to_text(options.value(*option)),
                    option->allowed(), table_cell(option->help));
  }
  return text;
}

}  // namespace sensemble
