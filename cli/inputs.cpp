#include "cli/inputs.hpp"

#include "cli/console.hpp"
#include "corpus/key.hpp"
#include "corpus/language.hpp"
#include "models/configuration.hpp"
#include "models/resource_choice.hpp"

namespace sensemble::cli {

Arguments operator+(Arguments first, const Arguments& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Argument encoding_argument(std::string& encoding) {
  return {"--encoding", &encoding, "The files' encoding, if not the declared one or UTF-8"};
}

Argument json_argument(bool& json) { return {"--json", &json, "Print JSON"}; }

Arguments OptionInputs::arguments() {
  return {{"--preset", &preset, "A named set of options", false, names_of(presets())},
          {"-c,--config", &config, "A YAML file of options; `sensemble options` prints one"},
          {"--set", &assignments, "One option, as name=value; may be repeated"},
          {"--seed", &seed, "The same as --set seed=N"}};
}

Options OptionInputs::read() const {
  Names all = assignments;
  if (!seed.empty()) all.push_back("seed=" + seed);
  return configure(preset, config, all);
}

Arguments TrainingInputs::arguments() {
  return Arguments{{"CORPUS", &corpora, "Senseval XML or CoNLL-U: files, .gz files, folders, or -"},
                   {"--key", &key, "The senses, if the corpus lacks them; overrides its own"},
                   encoding_argument(encoding),
                   {"--lang", &language, "The language; by default the corpus's own, else English"},
                   {"--annotator", &annotator, "A tagger and lemmatiser from `annotator train`"},
                   {"--vectors", &vectors,
                    "Word vectors: from `vectors build`, word2vec, GloVe or fastText"},
                   {"--dictionary", &dictionary,
                    "Glosses of the senses: a Senseval dictionary, or a table"}} +
         options.arguments();
}

std::vector<std::string> TrainingInputs::files() const {
  Names all = corpus_files(corpora);
  all.insert(all.end(), {key, annotator, vectors, dictionary, options.config});
  return all;
}

Corpus TrainingInputs::read(const std::vector<std::string>& paths,
                            const std::string& key_path) const {
  const ReadSettings settings{.encoding = encoding, .warn = warn};
  Corpus corpus = read_corpus(paths, settings);
  if (!key_path.empty()) apply_key(read_key(key_path, settings), corpus, warn);
  return corpus;
}

std::pair<Corpus, TrainingPlan> TrainingInputs::read() const {
  TrainingPlan plan{.options = options.read(), .progress = progress};
  Corpus corpus = read(corpora, key);
  plan.pipeline =
      Pipeline::open(language.empty() ? corpus.language : language_code(language), annotator);
  plan.resources = load_resources(plan.pipeline.language, vectors, plan.options, warn);
  if (!dictionary.empty()) plan.dictionary = read_dictionary(dictionary, encoding);
  note("pipeline: " + plan.pipeline.describe(corpus.documents));
  return {std::move(corpus), std::move(plan)};
}

}  // namespace sensemble::cli
