#include "models/sources.hpp"

#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "corpus/key.hpp"
#include "corpus/language.hpp"
#include "encoder/encoder.hpp"
#include "ensemble/held_out.hpp"
#include "models/configuration.hpp"
#include "models/label_checks.hpp"
#include "models/resource_choice.hpp"
#include "text/locating.hpp"

namespace sensemble {
namespace {

Corpus read_with_key(const Sources& sources, const Names& paths, const std::string& rows,
                     const std::string& key, const ReadSettings& settings) {
  if (paths.empty() && rows.empty()) throw UsageError("there are no rows; pass at least one");
  if (paths.empty() && sources.harvest.takes_plain_text())
    throw UsageError("rows name their own lemmas; pass files of text to find words in");
  const auto pipeline_for = [&](const std::string& language) {
    return sources.pipeline_for({.language = language});
  };
  Corpus corpus = paths.empty() ? parse_corpus(rows, "rows", {.columns = settings.columns})
                                : harvest_corpus(paths, sources.harvest, settings, pipeline_for);
  if (!key.empty()) apply_key(read_key(key, settings), corpus, settings.warn);
  return corpus;
}

std::vector<const Context*> labelled_in(const AnnotatedText& text, std::string_view key_flag,
                                        const Warn& warn) {
  std::vector<const Context*> contexts;
  Names unlabelled;
  for (const Context& context : text.contexts) {
    if (context.target->senses.empty()) {
      unlabelled.push_back(context.target->id);
    } else {
      contexts.push_back(&context);
    }
  }
  if (contexts.empty()) {
    text.contexts.at(0).document->place.fail(
        R"(no instance has a sense; add a sense column or <answer senseid="…"/>, or pass the key with {})",
        key_flag);
  }
  if (!unlabelled.empty()) {
    warn(fmt::format("{} without a sense left out: {}", counted(unlabelled.size(), "instance"),
                     first_few(unlabelled)));
  }
  return contexts;
}

void check_english(const std::string& language) {
  if (!language.empty() && language != "en")
    throw UsageError(
        "WordNet is English, but the text is '{}'; pass --dictionary, or train with --set "
        "senses.all_words=false",
        language);
}

void check_untrained(const Sources& sources, const Options& options) {
  if (!sources.encoder.folder.empty())
    throw UsageError("an encoder needs training; train a model with it, or drop --encoder");
  if (sources.dictionary.empty()) check_english(language_code(sources.language));
  if (!sources.dictionary.empty() && !sources.domains.empty())
    throw UsageError("domains are for WordNet's senses; drop --domains or --dictionary");
  if (options[kKnowledgeMembers].empty())
    throw UsageError("knowledge.members is empty; name at least one method");
  for (const OptionSpec* option : all_options()) {
    if (!option->name.starts_with("knowledge.") && options.value(*option) != option->standard)
      throw UsageError("{} does nothing without training; drop it, or give it to `train`",
                       option->name);
  }
}

/// Says which lemmas the knowledge-based learners will have nothing to say about.
void check_known_senses(const Material& material, const Warn& warn) {
  const Options& options = material.plan.options;
  const Names& compared = options[kComparedLearners];
  const bool asked = has_knowledge_learner(options[kMembers]) || has_knowledge_learner(compared) ||
                     contains(compared, "knowledge");
  if (!asked || !material.plan.dictionary.empty()) return;
  std::map<Lemma, bool> known;
  for (const Context* context : material.labelled)
    known[context->target->lemma] |= SenseKey::parse(context->target->senses[0]).has_value();
  Names unknown;
  for (const auto& [lemma, has_key] : known) {
    if (!has_key) unknown.push_back(lemma.name());
  }
  if (unknown.empty()) return;
  warn(
      fmt::format("the knowledge-based learners need WordNet's sense keys or --dictionary, and "
                  "know nothing of {}: {}",
                  counted(unknown.size(), "lemma"), first_few(unknown)));
}

}  // namespace

Names Sources::files() const {
  Names all = harvest.files(corpora);
  std::ranges::copy(harvest.files(test), std::back_inserter(all));
  all.insert(all.end(), {key, test_key, annotator, vectors, dictionary, domains,
                         harvest.translation, harvest.alignment});
  if (!encoder.folder.empty()) {
    const Manifest manifest = Manifest::read(encoder.folder);
    all.insert(all.end(), {manifest.path, manifest.subwords.path, manifest.network.path});
  }
  std::erase(all, "");
  return all;
}

Pipeline Sources::pipeline_for(const Corpus& corpus) const {
  return Pipeline::open(language.empty() ? corpus.language : language_code(language), annotator);
}

Model untrained_model(const Sources& sources, const Options& options, const Warn& warn) {
  check_untrained(sources, options);
  ModelBasis basis{.options = options};
  basis.options.set(kGroups, "context-vector");
  const bool from_wordnet = sources.dictionary.empty();
  in_parallel({[&] {
                 if (from_wordnet)
                   basis.resources.knowledge = load_knowledge(sources.domains, warn);
               },
               [&] {
                 basis.pipeline = sources.pipeline_for({});
                 basis.resources.vectors =
                     load_vectors(basis.pipeline.language, sources.vectors, warn);
               }});
  if (from_wordnet) return Model::untrained(std::move(basis), {});
  return Model::untrained(std::move(basis), read_dictionary(sources.dictionary, sources.encoding));
}

Corpus read_questions(const Model& model, const Sources& sources, const Names& columns,
                      const Warn& warn) {
  Options options = model.basis().options;
  rename_columns(columns, options);
  ReadSettings settings{.encoding = sources.encoding,
                        .columns = Columns(options),
                        .is_target = [&](const Lemma& lemma) { return model.knows(lemma); },
                        .warn = warn};
  settings.columns.all_required = false;
  Corpus corpus = read_with_key(sources, sources.corpora, sources.rows, {}, settings);
  locate_targets(corpus, model.basis().pipeline);
  return corpus;
}

Corpus read_located(const Sources& sources, const Options& options, const Warn& warn) {
  Corpus corpus =
      read_with_key(sources, sources.corpora, sources.rows, sources.key,
                    {.encoding = sources.encoding, .columns = Columns(options), .warn = warn});
  if (std::ranges::any_of(corpus.documents, &Document::row))
    locate_targets(corpus, sources.pipeline_for(corpus));
  if (!sources.language.empty()) corpus.language = language_code(sources.language);

  return corpus;
}

Material::Material(const Sources& sources, const Options& options, const Warn& warn, Labels labels)
    : plan{.options = options} {
  const auto encoder = open_encoder(sources.encoder, options);
  ReadSettings settings{.encoding = sources.encoding, .columns = Columns(options), .warn = warn};
  corpus = read_with_key(sources, sources.corpora, sources.rows, sources.key, settings);
  const bool has_test = !sources.test.empty() || !sources.test_rows.empty();
  settings.columns.all_required = false;
  if (has_test && !sources.harvest.alignment.empty())
    throw UsageError("an alignment belongs to one text; `convert` each text to a corpus first");
  if (has_test)
    test_corpus =
        read_with_key(sources, sources.test, sources.test_rows, sources.test_key, settings);
  plan.pipeline = sources.pipeline_for(corpus);
  const auto is_all_words = [](const Document& document) {
    return document.kind != TextKind::kSample;
  };
  if (labels == kRequired && plan.pipeline.language == "en" &&
      std::ranges::any_of(corpus.documents, is_all_words))
    plan.options.fill_from(configure("all-words", {}, {}));
  if (plan.options[kEveryWord]) check_english(plan.pipeline.language);
  locate_targets(corpus, plan.pipeline);
  locate_targets(test_corpus, plan.pipeline);
  if (!sources.dictionary.empty())
    plan.dictionary = read_dictionary(sources.dictionary, sources.encoding);
  in_parallel({[&] {
                 plan.resources =
                     load_resources(plan.pipeline.language, sources.vectors, plan.options, warn);
                 if (!sources.domains.empty())
                   plan.resources.knowledge = load_knowledge(sources.domains, warn);
               },
               [&] {
                 text = plan.pipeline.annotate(corpus.documents);
                 test_text = plan.pipeline.annotate(test_corpus.documents);
               }});
  if (plan.resources.vectors) check_coverage(*plan.resources.vectors, text.contexts, warn);
  if (labels == kRequired) {
    labelled = labelled_in(text, "--key", warn);
    if (has_test) test = labelled_in(test_text, "--test-key", warn);
    if (!plan.options[kEveryWord]) check_labels(labelled, warn);
    check_known_senses(*this, warn);
  }
  if (!encoder) return;
  plan.resources.encoder = encoder;
  plan.resources.encoder_identity = encoder->identity();
  for (AnnotatedText* part : {&text, &test_text})
    encoder->encode(
        *part, [&](const Target& target) { return labels == kOptional || !target.senses.empty(); });
}

}  // namespace sensemble
