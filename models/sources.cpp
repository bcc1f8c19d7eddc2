#include "models/sources.hpp"

#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "corpus/key.hpp"
#include "corpus/language.hpp"
#include "models/resource_choice.hpp"

namespace sensemble {
namespace {

Corpus read_with_key(const Names& paths, const std::string& key, const ReadSettings& settings) {
  Corpus corpus = read_corpus(paths, settings);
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
        R"(no instance has a sense; add <answer senseid="…"/>, or pass the key with {})", key_flag);
  }
  if (!unlabelled.empty()) {
    warn(fmt::format("{} without a sense left out: {}", counted(unlabelled.size(), "instance"),
                     first_few(unlabelled)));
  }
  return contexts;
}

}  // namespace

Names Sources::files() const {
  Names all = corpus_files(corpora);
  std::ranges::copy(corpus_files(test), std::back_inserter(all));
  all.insert(all.end(), {key, test_key, annotator, vectors, dictionary});
  std::erase(all, "");
  return all;
}

Material::Material(const Sources& sources, const Options& options, const Warn& warn)
    : plan{.options = options} {
  const ReadSettings settings{.encoding = sources.encoding, .warn = warn};
  corpus = read_with_key(sources.corpora, sources.key, settings);
  if (!sources.test.empty()) test_corpus = read_with_key(sources.test, sources.test_key, settings);
  plan.pipeline =
      Pipeline::open(sources.language.empty() ? corpus.language : language_code(sources.language),
                     sources.annotator);
  if (!sources.dictionary.empty())
    plan.dictionary = read_dictionary(sources.dictionary, sources.encoding);
  in_parallel({[&] {
                 plan.resources =
                     load_resources(plan.pipeline.language, sources.vectors, options, warn);
               },
               [&] {
                 text = plan.pipeline.annotate(corpus.documents);
                 test_text = plan.pipeline.annotate(test_corpus.documents);
               }});
  labelled = labelled_in(text, "--key", warn);
  if (!sources.test.empty()) test = labelled_in(test_text, "--test-key", warn);
}

}  // namespace sensemble
