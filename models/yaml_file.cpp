#include "models/yaml_file.hpp"

#include <set>
#include <sstream>
#include <utility>

#include <yaml-cpp/eventhandler.h>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "models/configuration.hpp"

namespace sensemble {
namespace {

size_t line_of(const YAML::Mark& mark) { return static_cast<size_t>(std::max(mark.line, 0)) + 1; }

/// At a stray comma, yaml-cpp reads empty documents for ever without moving on.
class LoopDetector : public YAML::EventHandler {
 public:
  static void check(const std::string& text) {
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    for (LoopDetector detector; parser.HandleNextDocument(detector);) {
    }
  }

 private:
  using Mark = const YAML::Mark&;
  using Text = const std::string&;

  void OnDocumentStart(Mark mark) override {
    if (std::exchange(last_start_, mark.pos) == mark.pos)
      throw YAML::ParserException(mark, "a stray sign");
  }
  void OnDocumentEnd() override {}
  void OnNull(Mark, YAML::anchor_t) override {}
  void OnAlias(Mark, YAML::anchor_t) override {}
  void OnScalar(Mark, Text, YAML::anchor_t, Text) override {}
  void OnSequenceStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnSequenceEnd() override {}
  void OnMapStart(Mark, Text, YAML::anchor_t, YAML::EmitterStyle::value) override {}
  void OnMapEnd() override {}

  int last_start_ = -1;
};

}  // namespace

YamlFile::YamlFile(const std::string& text, std::string file) : file_(std::move(file)) {
  try {
    LoopDetector::check(text);
    documents_ = YAML::LoadAll(text);
  } catch (const YAML::Exception& error) {
    Place{file_, line_of(error.mark)}.fail(
        "this is not valid YAML ({}); check brackets, and indent with spaces", error.msg);
  }
}

YamlFile YamlFile::read(const std::string& path) {
  return {read_text(path, {}), display_name(path)};
}

Place YamlFile::place(const YAML::Node& node) const { return {file_, line_of(node.Mark())}; }

void YamlFile::each_entry(const YAML::Node& map, const Visit& visit) const {
  if (map.IsNull()) return;
  if (!map.IsMap()) place(map).fail("settings are expected here; write `name: value` lines");
  std::set<std::string> seen;
  for (const auto& entry : map) {
    const std::string name = entry.first.Scalar();
    try {
      if (!seen.insert(name).second) throw Error("{} is set twice; remove one", name);
      visit(name, entry.second);
    } catch (const Error& error) {
      if (std::string_view(error.what()).starts_with(file_ + ':')) throw;
      place(entry.first).fail("{}", error.what());
    }
  }
}

void YamlFile::each_option(const YAML::Node& map, const Visit& visit) const {
  std::set<std::string> seen;
  each_option(map, "", [&](const std::string& name, const YAML::Node& value) {
    if (!seen.insert(name).second) throw Error("{} is set twice; remove one", name);
    visit(name, value);
  });
}

void YamlFile::each_option(const YAML::Node& map, const std::string& prefix,
                           const Visit& visit) const {
  each_entry(map, [&](const std::string& name, const YAML::Node& value) {
    const std::string section = prefix + name + '.';
    const auto lies_in_it = [&](const OptionSpec* option) {
      return option->name.starts_with(section);
    };
    if (std::ranges::any_of(all_options(), lies_in_it)) {
      each_option(value, section, visit);
    } else {
      visit(prefix + name, value);
    }
  });
}

void YamlFile::set_options(const YAML::Node& map, Options& options) const {
  each_option(map, [&](const std::string& name, const YAML::Node& value) {
    const OptionSpec& option = find_option(name);
    options.set(option, option_text(option, value));
  });
}

std::string option_text(const OptionSpec& option, const YAML::Node& value) {
  if (value.IsScalar()) return value.Scalar();
  Names items;
  for (size_t i = 0; value.IsSequence() && i < value.size() && value[i].IsScalar(); ++i)
    items.push_back(value[i].Scalar());
  if (!value.IsSequence() || items.size() < value.size())
    throw Error("{} needs a value; give {}", option.name, option.allowed());
  return to_text(items);
}

}  // namespace sensemble
