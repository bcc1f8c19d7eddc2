#include "experiments/study.hpp"

#include <cmath>
#include <filesystem>

#include "core/files.hpp"
#include "core/strings.hpp"
#include "experiments/conditions.hpp"
#include "models/configuration.hpp"
#include "models/yaml_file.hpp"

namespace sensemble {
namespace {

namespace fs = std::filesystem;

constexpr int kMostPoints = 10'000;

const Option<int> kFolds{"folds", kUsualFolds, {2, kMostFolds}, ""};
const Option<int> kPoints{"points", 1, {1, kMostPoints}, ""};
const Option<int> kSteps{"steps", 2, {2, kMostPoints}, ""};
const Option<bool> kLog{"log", false, ""};
const Option<bool> kParagraphs{"paragraphs", false, ""};
const Option<bool> kCache{"cache", true, ""};
const Option<int> kDocumentParts{"document_parts", 0, {0, 100}, ""};
const Option<std::string> kPreset{"preset", "", [] { return names_of(presets()); }, ""};

template <class T>
T parse(const Option<T>& option, const YAML::Node& node) {
  return std::get<T>(option.parse(option_text(option, node)));
}

std::string scalar(const YAML::Node& node) {
  if (!node.IsScalar()) throw Error("one value is expected here; write `name: value`");
  return node.Scalar();
}

std::vector<YAML::Node> as_list(const YAML::Node& node) {
  if (!node.IsSequence()) return {node};
  if (node.size() == 0) throw Error("this list is empty; give it a value");
  std::vector<YAML::Node> items;
  for (const YAML::Node& item : node) items.push_back(item);
  return items;
}

const OptionSpec& find_axis(const std::string& name) {
  if (name.starts_with("columns."))
    throw Error("{} is read once for a corpus; set it under `options`", name);
  if (const ConditionAxis* condition = find_condition(name)) return *condition;
  try {
    return find_option(name);
  } catch (const Error& error) {
    throw Error("{}, and the other axes are: {}", error.what(),
                join(names_of(condition_axes()), ", "));
  }
}

/// The value at a share of the way through the axis's range, or among its values.
std::string value_at(const Axis& axis, double share) {
  if (!axis.values.empty())
    return axis.values[static_cast<size_t>(share * static_cast<double>(axis.values.size()))];
  const auto [low, high] = axis.range;
  const double value = axis.log ? low * std::pow(high / low, share) : std::lerp(low, high, share);
  if (axis.whole) return to_text(static_cast<int>(std::lround(value)));
  return to_text(
      std::clamp(parse_number<double>(fmt::format("{:.4g}", value)).value_or(value), low, high));
}

class StudyReader {
 public:
  using Readers = std::vector<std::pair<std::string, std::function<void(const YAML::Node&)>>>;

  StudyReader(const std::string& path, const std::string& data)
      : yaml_(YamlFile::read(path)),
        data_(data),
        folder_(data.empty() ? fs::path(path).parent_path() : fs::path(data)) {
    study_.file = path;
    study_.title = fs::path(path).stem();
    // Unlike `evaluate`, a point reports only the systems that it needs.
    study_.options.set(kComparedLearners, "");
    study_.options.set(kComparedCombiners, "");
  }

  Study read() && {
    const Place start{display_name(study_.file)};
    if (yaml_.documents().size() != 1)
      start.fail("a study is one YAML document; docs/sweeps.md shows one");
    read_map(yaml_.documents()[0],
             {{"title", [&](auto& node) { study_.title = scalar(node); }},
              {"folder",
               [&](auto& node) { folder_ = data_.empty() ? folder_ / scalar(node) : folder_; }},
              {"corpus", [&](auto& node) { read_corpus("", node); }},
              {"corpora",
               [&](auto& node) {
                 yaml_.each_entry(node, std::bind_front(&StudyReader::read_corpus, this));
               }},
              {"folds", [&](auto& node) { study_.folds = parse(kFolds, node); }},
              {"preset",
               [&](auto& node) {
                 apply_yaml(std::string(find_named(presets(), parse(kPreset, node)).yaml), "preset",
                            study_.options);
               }},
              {"options", [&](auto& node) { yaml_.set_options(node, study_.options); }},
              {"grid",
               [&](auto& node) {
                 std::ranges::for_each(as_list(node),
                                       std::bind_front(&StudyReader::read_grid, this));
               }},
              {"random", [&](auto& node) { read_random(node); }}});
    if (study_.corpora.empty()) start.fail("the study has no corpus; add `corpus: FILE`");
    if (study_.points.empty())
      start.fail("the study varies nothing; add a `grid` or a `random` search");
    return std::move(study_);
  }

 private:
  /// Calls the readers in their own order, whatever the file's.
  void read_map(const YAML::Node& map, const Readers& readers) const {
    Names known(readers.size());
    std::ranges::transform(readers, known.begin(), &Readers::value_type::first);
    yaml_.each_entry(map, [&](const std::string& name, const YAML::Node& /*value*/) {
      if (!contains(known, name)) fail_unknown(name, known);
    });
    for (const auto& reader : readers) {
      yaml_.each_entry(map, [&](const std::string& name, const YAML::Node& value) {
        if (name == reader.first) reader.second(value);
      });
    }
  }

  std::string path_in(const YAML::Node& node) const {
    const fs::path path = (folder_ / scalar(node)).lexically_normal();
    if (!fs::exists(path))
      throw Error("{} does not exist; correct the path, or name its folder with --data",
                  path.string());
    if (is_stream(path)) throw Error("{} cannot be read twice; name a file", path.string());
    return path;
  }

  void read_corpus(const std::string& name, const YAML::Node& node) {
    StudyCorpus corpus{name};
    Sources& sources = corpus.sources;
    const auto file = [&](std::string& path) {
      return [&](auto& value) { path = path_in(value); };
    };
    const auto text = [](std::string& field) {
      return [&](auto& value) { field = scalar(value); };
    };
    const auto texts = [](Names& list) {
      return [&](auto& value) {
        std::ranges::transform(as_list(value), std::back_inserter(list), scalar);
      };
    };
    const auto files = [&](Names& paths) {
      return [&](auto& value) {
        for (const YAML::Node& item : as_list(value)) paths.push_back(path_in(item));
      };
    };
    if (node.IsMap()) {
      read_map(node,
               {{"train", files(sources.corpora)},
                {"key", file(sources.key)},
                {"test", files(sources.test)},
                {"test_key", file(sources.test_key)},
                {"sensemap", file(corpus.sense_map)},
                {"encoding", text(sources.encoding)},
                {"lang", text(sources.language)},
                {"annotator", file(sources.annotator)},
                {"vectors", file(sources.vectors)},
                {"dictionary", file(sources.dictionary)},
                {"domains", file(sources.domains)},
                {"words", texts(sources.harvest.words)},
                {"pseudo_words", texts(sources.harvest.pseudo_words)},
                {"paragraphs",
                 [&](auto& value) { sources.harvest.paragraphs = parse(kParagraphs, value); }},
                {"encoder", file(sources.encoder.folder)},
                {"cache", [&](auto& value) { sources.encoder.no_cache = !parse(kCache, value); }},
                {"document_parts",
                 [&](auto& value) { corpus.document_parts = parse(kDocumentParts, value); }}});
    } else {
      files(sources.corpora)(node);
    }
    if (sources.corpora.empty()) throw Error("this corpus has no training file; add `train: FILE`");
    if (sources.test.empty() && !sources.test_key.empty())
      throw Error("test_key needs its corpus; add `test: FILE`");
    if (name.empty()) corpus.name = fs::path(sources.corpora[0]).filename();
    study_.corpora.push_back(std::move(corpus));
  }

  void read_range(const YAML::Node& node, const OptionSpec& spec, Axis& axis) const {
    axis.whole = std::holds_alternative<int>(spec.standard);
    if (!axis.whole && !std::holds_alternative<double>(spec.standard))
      throw Error("{} is not a number; list its values", spec.name);
    const auto bound = [&](const YAML::Node& value) {
      return parse_number<double>(to_text(spec.parse(scalar(value)))).value_or(0);
    };
    int steps = 0;
    read_map(node, {{"from", [&](auto& value) { axis.range.low = bound(value); }},
                    {"to", [&](auto& value) { axis.range.high = bound(value); }},
                    {"log", [&](auto& value) { axis.log = parse(kLog, value); }},
                    {"steps", [&](auto& value) { steps = parse(kSteps, value); }}});
    if (!node["from"] || axis.range.low >= axis.range.high || (axis.log && axis.range.low <= 0))
      throw Error("this range is empty; give `from` below `to`, and above 0 with `log`");
    Names values;
    for (int step = 0; step < steps; ++step) {
      const std::string value = value_at(axis, step / (steps - 1.0));
      if (values.empty() || value != values.back()) values.push_back(value);
    }
    axis.values = std::move(values);
  }

  const Grid& read_axes(const YAML::Node& map) {
    Grid& grid = study_.grids.emplace_back();
    yaml_.each_option(map, [&](const std::string& name, const YAML::Node& node) {
      const OptionSpec& spec = find_axis(name);
      Axis& axis = grid.emplace_back(Axis{.name = name, .place = yaml_.place(node)});
      if (node.IsMap()) {
        read_range(node, spec, axis);
        return;
      }
      for (const YAML::Node& item : as_list(node)) {
        const std::string value = to_text(spec.parse(option_text(spec, item)));
        if (contains(axis.values, value)) throw Error("{} lists {} twice; remove one", name, value);
        if (axis.values.size() == kMostPoints) refuse_size();
        axis.values.push_back(value);
      }
      const ConditionAxis* condition = find_condition(name);
      if (condition != nullptr && condition->is_ablation && !contains(axis.values, "none"))
        axis.values.insert(axis.values.begin(), "none");
    });
    return grid;
  }

  [[noreturn]] static void refuse_size() {
    throw Error("the study has over {} points; list fewer values, or use a random search",
                kMostPoints);
  }

  void add_point(Names values) {
    if (study_.corpora.empty()) throw Error("the study has no corpus; add `corpus: FILE`");
    if (study_.points.size() == kMostPoints) refuse_size();
    study_.points.push_back(make_point(study_, std::move(values)));
  }

  /// The last axis changes fastest.
  void read_grid(const YAML::Node& map) {
    const Grid& grid = read_axes(map);
    size_t count = 1;
    for (const Axis& axis : grid) {
      if (axis.values.empty()) axis.place.fail("a range in a grid needs `steps`; add it");
      count *= axis.values.size();
      if (count > kMostPoints) refuse_size();
    }
    for (size_t number = 0; number < count; ++number) {
      Names values(grid.size());
      for (size_t i = grid.size(), rest = number; i-- > 0; rest /= grid[i].values.size())
        values[i] = grid[i].values[rest % grid[i].values.size()];
      add_point(std::move(values));
    }
  }

  /// Each draw depends on its axis's name and its point's number alone, so more points keep the
  /// earlier ones.
  void read_random(const YAML::Node& map) {
    int points = 0;
    int seed = study_.options[kSeed];
    const Grid* grid = nullptr;
    read_map(map, {{"points", [&](auto& node) { points = parse(kPoints, node); }},
                   {"seed", [&](auto& node) { seed = parse(kSeed, node); }},
                   {"axes", [&](auto& node) { grid = &read_axes(node); }}});
    if (points == 0 || grid == nullptr || grid->empty())
      throw Error("a random search needs `points` and `axes`; add them");
    for (int number = 0; number < points; ++number) {
      Names values;
      for (const Axis& axis : *grid)
        values.push_back(value_at(axis, unit_interval(mix64(seed, number, hash64(axis.name)))));
      add_point(std::move(values));
    }
  }

  YamlFile yaml_;
  std::string data_;
  fs::path folder_;
  Study study_;
};

}  // namespace

std::string Condition::changes() const {
  std::string text;
  if (pos) text += fmt::format(" pos={}", pos_name(*pos));
  if (coarse) text += " grain=coarse";
  if (sampling.share < 1) text += fmt::format(" training_share={}", sampling.share);
  if (sampling.examples > 0) text += fmt::format(" training_examples={}", sampling.examples);
  if (sampling.noise > 0) text += fmt::format(" label_noise={}", sampling.noise);
  return text;
}

void Study::use_encoder(const EncoderSettings& settings) {
  for (StudyCorpus& corpus : corpora) {
    EncoderSettings& own = corpus.sources.encoder;
    own = {own.folder.empty() ? settings.folder : own.folder, own.no_cache || settings.no_cache,
           settings.progress};
  }
}

std::string Study::describe(const Point& point) const {
  Names parts;
  for (size_t i = 0; i < point.values.size(); ++i)
    parts.push_back(grids[point.grid][i].name + '=' + point.values[i]);
  return parts.empty() ? "the study's options" : join(parts, " ");
}

Study read_study(const std::string& path, const std::string& data) {
  return StudyReader(path, data).read();
}

}  // namespace sensemble
