#include "cli/inputs.hpp"

#include <filesystem>

#include "cli/console.hpp"
#include "core/files.hpp"
#include "models/configuration.hpp"
#include "models/conversion.hpp"

namespace sensemble::cli {

Arguments operator+(Arguments first, const Arguments& second) {
  first.append_range(second);
  return first;
}

Argument encoding_argument(std::string& encoding) {
  return {"--encoding", &encoding, "The files' encoding, if not the declared one or UTF-8"};
}

Argument column_argument(Names& assignments) {
  return {"--column", &assignments, "Which column of a table has a role, as in text=Sentence"};
}

Argument lemma_argument(Names& lemmas) {
  return {"--lemma", &lemmas, "Only this lemma; may be repeated"};
}

Argument json_argument(bool& json) { return {"--json", &json, "Print JSON"}; }

Argument with_text_argument(bool& with_text) {
  return {"--with-text", &with_text, "Show the sentences of errors in the report"};
}

Arguments encoder_arguments(EncoderSettings& settings) {
  settings.progress = progress_meter("encoding");
  return {{"--encoder", &settings.folder, "A transformer's folder, from `sensemble-encoder`"},
          {"--no-cache", &settings.no_cache, "Keep the encoder's vectors off the disk"}};
}

Argument output_argument(std::string& path) {
  return {"-o,--output", &path, "The file to write, instead of standard output"};
}

Argument format_argument(std::string& format) {
  return {"--format", &format, "By default the output's ending", false, corpus_formats()};
}

Arguments harvest_arguments(Harvest& harvest) {
  return {{"--word", &harvest.words, "A target to find, also in plain text; may be repeated"},
          {"--pseudo-word", &harvest.pseudo_words,
           "Words of plain text to join into one, as in banana,door; may be repeated"},
          {"--paragraphs", &harvest.paragraphs,
           "Let plain text's context span lines, up to an empty one"},
          {"--alignment", &harvest.alignment,
           "Pharaoh word alignments, which make translations the senses"},
          {"--translation", &harvest.translation, "The translated text, line by line"},
          {"--translation-lang", &harvest.translation_language,
           "Its language, so that forms of one word are one sense"},
          {.names = "--min-examples",
           .value = &harvest.min_examples,
           .help = "Leave out rarer translations and link targets",
           .low = 1,
           .high = 1e9}};
}

OptionFlags::OptionFlags(OptionList options) : options_(std::move(options)) {
  for (const OptionSpec* option : options_) values_.push_back(to_text(option->standard));
}

Arguments OptionFlags::arguments() {
  Arguments all;
  for (size_t i = 0; i < options_.size(); ++i) {
    const OptionSpec& option = *options_[i];
    all.push_back({"--" + replaced(option.name, '_', '-'), &values_[i],
                   fmt::format("{} ({})", option.help, option.allowed())});
  }
  return all;
}

Options OptionFlags::read() const {
  Options chosen;
  try {
    for (size_t i = 0; i < options_.size(); ++i) chosen.set(*options_[i], values_[i]);
  } catch (const Error& error) {
    throw UsageError("{}", error.what());
  }
  return chosen;
}

Arguments OptionInputs::arguments() {
  return {{"--preset", &preset, "A named set of options", false, names_of(presets())},
          {"-c,--config", &config, "A YAML file of options; `sensemble options` prints one"},
          {"--set", &assignments, "One option, as name=value; may be repeated"},
          column_argument(columns),
          {"--seed", &seed, "The same as --set seed=N"}};
}

Options OptionInputs::read() const {
  Names all = assignments;
  if (!seed.empty()) all.push_back("seed=" + seed);
  Options options = configure(preset, config, all);
  rename_columns(columns, options);
  return options;
}

Arguments ModelInputs::arguments() {
  return encoder_arguments(sources.encoder) +
         Arguments{
             {"--dictionary", &sources.dictionary,
              "Untrained: choose among its senses instead of WordNet's"},
             {"--domains", &sources.domains, "Untrained: a WordNet Domains file"},
             {"--lang", &sources.language, "Untrained: the dictionary's language"},
             {"--vectors", &sources.vectors, "Untrained: word vectors for the glosses"},
             {"--set", &assignments, "Untrained: one option under `knowledge`, as name=value"}};
}

Model ModelInputs::load() const {
  if (model == kUntrained && !std::filesystem::exists(model))
    return untrained_model(sources, configure({}, {}, assignments), warn);
  if (!assignments.empty() ||
      !(sources.dictionary + sources.domains + sources.language + sources.vectors).empty())
    throw UsageError(
        "a model brings its own options and resources; give --set, --dictionary, --domains, --lang "
        "and --vectors to `train`");
  return Model::load(model, sources.encoder);
}

Arguments QuestionInputs::arguments(bool corpus_is_optional) {
  return Arguments{{"MODEL", &model,
                    "A model from `train`, or `untrained` for WordNet or a dictionary alone"},
                   {.names = "CORPUS",
                    .value = &sources.corpora,
                    .help = kCorpusHelp,
                    .optional = corpus_is_optional},
                   encoding_argument(sources.encoding),
                   column_argument(columns)} +
         ModelInputs::arguments();
}

void QuestionInputs::check(const std::string& output) const {
  Names files = sources.files();
  files.push_back(model);
  if (!output.empty()) check_output(output, files);
}

Corpus QuestionInputs::read(const Model& loaded) const {
  return read_questions(loaded, sources, columns, warn);
}

Arguments TrainingInputs::arguments() {
  return Arguments{
             {"CORPUS", &sources.corpora, kCorpusHelp},
             {"--key", &sources.key, "The senses, if the corpus lacks them; overrides its own"},
             encoding_argument(sources.encoding),
             {"--lang", &sources.language,
              "The language; by default the corpus's own, else English"},
             {"--annotator", &sources.annotator, "A tagger and lemmatiser from `annotator train`"},
             {"--vectors", &sources.vectors,
              "Word vectors: from `vectors build`, word2vec, GloVe or fastText"},
             {"--dictionary", &sources.dictionary,
              "Glosses of the senses: a Senseval dictionary, or a table"},
             {"--domains", &sources.domains, "A WordNet Domains file, for the learner `domains`"}} +
         harvest_arguments(sources.harvest) + encoder_arguments(sources.encoder) +
         options.arguments();
}

Names TrainingInputs::files() const {
  Names all = sources.files();
  all.push_back(options.config);
  return all;
}

std::unique_ptr<Material> TrainingInputs::read() const {
  auto material = std::make_unique<Material>(sources, options.read(), warn);
  material->plan.progress = progress_meter("training");
  note("pipeline: " + material->plan.pipeline.describe(material->corpus.documents));
  if (material->plan.resources.encoder)
    note("encoder: " + material->plan.resources.encoder_identity.describe());
  return material;
}

}  // namespace sensemble::cli
