#include "models/exports.hpp"

#include "core/installation.hpp"
#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "models/configuration.hpp"
#include "models/explanation.hpp"

namespace sensemble {
namespace {

double held_out_accuracy(const Model& model, std::span<const size_t> lemmas) {
  double right = 0;
  double all = 0;
  for (const size_t i : lemmas) {
    right += model.lemma_model(i).held_out_right;
    all += model.lemma_model(i).held_out;
  }
  return right / std::max(all, 1.0);
}

struct LemmaExport {
  const Model& model;
  size_t lemma;
  bool parameters;

  void to_json(JsonWriter& json) const {
    const LemmaModel& own = model.lemma_model(lemma);
    const Term& term = model.terms()[lemma];
    json.field("item", term.lemma.name())
        .field("lemma", term.lemma.word)
        .field("forms", term.forms);
    json.field("senses", own.inventory.labels()).field("examples", own.inventory.counts());
    json.field("held_out_accuracy", held_out_accuracy(model, {&lemma, 1}));
    if (!parameters) return;
    json.field("feature_hashes", own.space.hashes());
    if (!own.readable.features.empty()) json.field("feature_names", own.readable.features);
    json.field("members", own.members).field("sharpness", own.calibration.sharpness());
    own.jury.to_json(json);
  }
};

struct Encoded {
  const Target* target = nullptr;
  size_t lemma = 0;
  Candidates candidates;
  Example example;
};

/// The lines for the targets of the chosen lemmas, each with its lemma.
template <class Line>
std::vector<std::pair<size_t, std::string>> each_encoded(const Model& model,
                                                         std::span<const size_t> lemmas,
                                                         const Corpus& corpus, const Warn& warn,
                                                         Line line) {
  const AnnotatedText text = model.annotate(corpus);
  std::vector<const Context*> chosen;
  std::vector<std::pair<size_t, std::string>> lines;
  std::vector<const Target*> unknown;
  for (const Context& context : text.contexts) {
    const auto lemma = model.find(context.target->lemma);
    if (!lemma) unknown.push_back(context.target);
    if (!lemma || !std::ranges::binary_search(lemmas, *lemma)) continue;
    chosen.push_back(&context);
    lines.emplace_back(*lemma, "");
  }
  report_unknown_lemmas(unknown, warn);
  parallel_each(chosen.size(), [&](size_t i) {
    const LemmaModel& own = model.lemma_model(lines[i].first);
    const Candidates candidates = own.inventory.candidates(*chosen[i]);
    Example example = own.encode(*chosen[i], model.extractor(), candidates);
    std::ranges::sort(example.entries, {}, &Entry::feature);
    lines[i].second =
        line(Encoded{chosen[i]->target, lines[i].first, candidates, std::move(example)}) + '\n';
  });
  return lines;
}

template <class T>
std::vector<T> column_of(const Example& example, T Entry::* field) {
  std::vector<T> values(example.entries.size());
  std::ranges::transform(example.entries, values.begin(), field);
  return values;
}

}  // namespace

std::string model_as_json(const Model& model, std::span<const size_t> lemmas, bool parameters) {
  std::vector<LemmaExport> all;
  for (const size_t i : lemmas) all.push_back({model, i, parameters});
  JsonWriter json;
  const auto options = [&] {
    for (const OptionSpec* option : all_options())
      std::visit([&](const auto& value) { json.field(option->name, value); },
                 model.basis().options.value(*option));
  };
  json.write([&] {
    json.field("exported_by", version()).field("language", model.basis().pipeline.language);
    if (const EncoderIdentity& encoder = model.basis().resources.encoder_identity;
        encoder.width > 0)
      json.field("encoder", encoder);
    json.field("held_out_accuracy", held_out_accuracy(model, lemmas));
    json.field("options", options).field("lemmas", all);
  });
  return json.take() + '\n';
}

std::string model_as_text(const Model& model, std::span<const size_t> lemmas) {
  const Options& options = model.basis().options;
  std::string text =
      fmt::format("{}; {}; held-out accuracy {:.1f}%\n\nMain and changed options\n",
                  counted(lemmas.size(), "lemma"), model.basis().pipeline.describe({}),
                  100 * held_out_accuracy(model, lemmas));
  if (const EncoderIdentity& encoder = model.basis().resources.encoder_identity; encoder.width > 0)
    text += fmt::format("  --encoder: {}\n", encoder.describe());
  for (const char* name : {"features.groups", "ensemble.members", "ensemble.combiner"})
    text += fmt::format("  {}: {}\n", name, to_text(options.value(find_option(name))));
  for (const OptionSpec* option : all_options()) {
    const std::string line =
        fmt::format("  {}: {}\n", option->name, to_text(options.value(*option)));
    if (options.value(*option) != option->standard && !text.contains(line)) text += line;
  }
  for (const size_t i : lemmas) {
    const LemmaModel& own = model.lemma_model(i);
    text += fmt::format("\n{}: {}, held-out accuracy {:.1f}%, written as {}\n",
                        model.lemmas()[i].name(), counted(own.held_out, "example"),
                        100 * held_out_accuracy(model, {&i, 1}), first_few(model.terms()[i].forms));
    for (size_t sense = 0; sense < own.inventory.size(); ++sense)
      text +=
          fmt::format("{:>7}  {}\n", own.inventory.counts()[sense], own.inventory.labels()[sense]);
  }
  return text;
}

std::string rule_lists(const Model& model, std::span<const size_t> lemmas) {
  const Options& options = model.basis().options;
  if (!options[kReadable])
    throw Error("this model keeps its features only as hashes; train it again with --readable");
  std::string text;
  for (const size_t i : lemmas) {
    const LemmaModel& own = model.lemma_model(i);
    const auto name_of = [&](uint32_t feature) {
      return options[kGroups][own.readable.groups[feature]] + ": " + own.readable.features[feature];
    };
    for (const Stored<Classifier>& member : own.members) {
      const std::vector<Rule> rules = member->rules(own.readable.groups);
      if (!rules.empty())
        text += fmt::format("{}# {}, {}\n", text.empty() ? "" : "\n", model.lemmas()[i].name(),
                            member->name());
      for (const Rule& rule : rules) text += rule_text(rule, own.inventory, name_of) + '\n';
    }
  }
  if (text.empty())
    throw Error("no member of this model has rules; add decision-list or tbl to ensemble.members");
  return text;
}

std::string features_as_json_lines(const Model& model, std::span<const size_t> lemmas,
                                   const Corpus& corpus, const Warn& warn) {
  const auto line = [&](const Encoded& one) {
    JsonWriter json;
    json.write([&] {
      json.field("id", one.target->id)
          .field("item", model.lemmas()[one.lemma].name())
          .field("gold", one.target->senses);
      json.field("candidates", one.candidates.senses)
          .field("unseen", one.candidates.unseen)
          .field("coverage", one.candidates.coverage);
      json.field("features", column_of(one.example, &Entry::feature))
          .field("groups", column_of(one.example, &Entry::group));
      json.field("weights", column_of(one.example, &Entry::weight))
          .field("values", column_of(one.example, &Entry::value))
          .field("dense", one.example.dense);
    });
    return json.take();
  };
  std::string text;
  for (const auto& [lemma, own] : each_encoded(model, lemmas, corpus, warn, line)) text += own;
  return text;
}

std::map<std::string, std::string> features_as_libsvm(const Model& model,
                                                      std::span<const size_t> lemmas,
                                                      const Corpus& corpus, const Warn& warn) {
  const auto line = [&](const Encoded& one) {
    const LemmaModel& own = model.lemma_model(one.lemma);
    const Names& labels = own.inventory.labels();
    const auto label = std::ranges::find_first_of(labels, one.target->senses);
    std::string text = std::to_string(label == labels.end() ? 0 : label - labels.begin() + 1);
    for (const Entry& entry : one.example.entries)
      text += fmt::format(" {}:{}", entry.feature + 1, entry.value);
    for (size_t i = 0; i < one.example.dense.size(); ++i) {
      if (one.example.dense[i] != 0)
        text += fmt::format(" {}:{}", own.space.size() + i + 1, one.example.dense[i]);
    }
    return text;
  };
  std::map<std::string, std::string> files;
  for (const auto& [lemma, own] : each_encoded(model, lemmas, corpus, warn, line))
    files[model.lemmas()[lemma].name()] += own;
  return files;
}

}  // namespace sensemble
