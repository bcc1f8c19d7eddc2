#include <iostream>

#include <sensemble/sensemble.hpp>

#include "core/encoding.hpp"
#include "core/strings.hpp"
#include "models/configuration.hpp"
#include "models/sources.hpp"
#include "models/tagging.hpp"
#include "models/training.hpp"

namespace sensemble {
namespace {

std::string as_rows(const std::vector<Instance>& instances) {
  std::string rows;
  for (size_t i = 0; i < instances.size(); ++i) {
    const Instance& instance = instances[i];
    JsonWriter json;
    const auto add = [&](const std::string& name, const std::string& value) {
      if (!is_utf8(name) || !is_utf8(value))
        throw Error("instance {} is not valid UTF-8; convert it", i + 1);
      json.field(name, value);
    };
    json.write([&] {
      add("text", instance.text);
      add("lemma", instance.lemma);
      add("sense", instance.sense);
      if (instance.span)
        json.field("start", instance.span->first).field("end", instance.span->second);
      for (const auto& [name, value] : instance.columns) add(name, value);
    });
    rows += json.take() + '\n';
  }
  return rows;
}

Model train_on(Sources sources, const TrainingSettings& settings) {
  sources.language = settings.language;
  sources.encoder.folder = settings.encoder.folder;
  sources.encoder.no_cache = !settings.encoder.cache;
  const Warn warn = settings.warn ? settings.warn : [](const std::string& message) {
    std::clog << "sensemble: " + message + '\n';
  };
  const Material material(sources, configure("", "", settings.options), warn);
  return train_model(material.labelled, material.plan, warn);
}

Result result_of(const Target& target, const Prediction& prediction, size_t start, size_t end) {
  Result result{target.lemma.word, prediction.sense, prediction.confidence, {}, start, end};
  for (const auto& [sense, weight] : prediction.scores) result.scores.emplace_back(sense, weight);
  return result;
}

}  // namespace

struct SenseModel::State {
  Model model;
};

SenseModel SenseModel::train(const std::vector<Instance>& examples,
                             const TrainingSettings& settings) {
  return SenseModel(
      std::make_shared<State>(State{train_on({.rows = as_rows(examples)}, settings)}));
}

SenseModel SenseModel::train_on_files(const std::vector<std::string>& paths,
                                      const TrainingSettings& settings) {
  return SenseModel(std::make_shared<State>(State{train_on({.corpora = paths}, settings)}));
}

SenseModel SenseModel::load(const std::string& path, const EncoderChoice& encoder) {
  return SenseModel(
      std::make_shared<State>(State{Model::load(path, {encoder.folder, !encoder.cache})}));
}

SenseModel SenseModel::untrained() {
  return SenseModel(std::make_shared<State>(State{untrained_model({}, {}, {})}));
}

void SenseModel::save(const std::string& path) const { state_->model.save(path); }

std::vector<Result> SenseModel::predict(const std::vector<Instance>& instances) const {
  if (instances.empty()) return {};
  const Warn ignore = [](const std::string& /*the results show unknown lemmas*/) {};
  const Corpus corpus = read_questions(state_->model, {.rows = as_rows(instances)}, {}, ignore);
  std::vector<Result> results;
  for (const Prediction& prediction : state_->model.predict(corpus, ignore)) {
    const Document& document = corpus.documents[results.size()];
    const Target& target = document.targets[0];
    const auto offset = [&](size_t byte) {
      return count_characters(std::string_view(document.text).substr(0, byte));
    };
    results.push_back(
        result_of(target, prediction, offset(target.span.begin), offset(target.span.end)));
  }
  return results;
}

std::vector<Result> SenseModel::tag(const std::string& text) const {
  std::vector<Result> results;
  for (const Tagged& word : tag_text(state_->model, text, false)) {
    Result& result =
        results.emplace_back(result_of(word.target, word.prediction, word.start, word.end));
    result.synset = word.synset;
    result.gloss = word.gloss;
  }
  return results;
}

}  // namespace sensemble
