#include "induction/senses.hpp"

#include <cmath>
#include <map>

#include "core/files.hpp"
#include "core/parallel.hpp"
#include "corpus/passages.hpp"
#include "corpus/plain_text.hpp"
#include "induction/hyperlex.hpp"
#include "induction/schuetze_vectors.hpp"
#include "models/configuration.hpp"
#include "models/resource_choice.hpp"
#include "models/sampling.hpp"
#include "models/training.hpp"
#include "text/concordance.hpp"

namespace sensemble {
namespace {

const Option<std::string> kMethod{"method", "context-groups",
                                  [] { return Names{"context-groups", "hyperlex"}; },
                                  "Schütze's clusters of context vectors, or Véronis's graph"};
const Option<int> kClusters{
    "clusters", 10, {1, Inventory::kMaxSenses}, "The most clusters for each word"};

constexpr int kWindow = 25;
constexpr size_t kTellingWords = 8;

void refuse_unused(const OptionList& options, const Options& settings, std::string_view remedy) {
  for (const OptionSpec* option : options) {
    if (settings.value(*option) != option->standard)
      throw UsageError("--{} would go unused; {}", replaced(option->name, '_', '-'), remedy);
  }
}

void check_call(const Sources& sources, const Names& background, const Options& settings) {
  const bool has_vectors = !(sources.vectors + sources.encoder.folder).empty();
  if (settings[kMethod] == "hyperlex") {
    refuse_unused(schuetze_options(), settings, "drop it or --method hyperlex");
    if (has_vectors) throw UsageError("HyperLex uses no vectors; drop --vectors and --encoder");
  } else {
    refuse_unused(hyperlex_options(), settings, "add --method hyperlex");
  }
  if (settings[kWordVectors] == "given") {
    refuse_unused(schuetze_options(), settings, "add --word-vectors local or global");
    if (!background.empty())
      throw UsageError("--background would go unused; add --word-vectors local or global");
  } else if (has_vectors) {
    throw UsageError("--word-vectors learns its own; drop it, or --vectors and --encoder");
  }
}

/// The files in `extra`, with all of the plain text that the contexts came from, or else with
/// their own documents.
Background read_background(const Sources& sources, Names extra, const Material& material) {
  Background background;
  const auto add = [&](const AnnotatedText& text) {
    for (const auto& tokens : text.tokens) {
      for (const Token& token : tokens) background.push(token.content ? token.lemma : 0);
      background.end_row();
    }
  };
  if (sources.harvest.takes_plain_text() && std::ranges::none_of(sources.corpora, is_stream)) {
    extra.append_range(sources.corpora);
  } else {
    add(material.text);
  }
  // The parts of a pseudo-word are its senses, and must not be learned from.
  const Pipeline& pipeline = material.plan.pipeline;
  const Concordance hidden({}, sources.harvest.pseudo_words, pipeline);
  read_texts(extra, {.encoding = sources.encoding}, sources.harvest.paragraphs, [&](Corpus& batch) {
    if (sources.language.empty()) expect_language(batch, pipeline.language);
    hidden.disguise(batch.documents);
    add(pipeline.annotate(batch.documents));
  });
  return background;
}

std::vector<Membership> context_groups(const LemmaContexts& contexts, const Extractor& extractor,
                                       size_t clusters, int seed) {
  std::vector<Example> examples(contexts.size());
  parallel_blocks(contexts.size(), 256, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) examples[i] = extractor.extract(*contexts[i]);
  });
  const FeatureSpace space(examples, extractor);
  return buckshot(examples, space.size(), clusters, seed);
}

/// Those that the cluster's contexts have more than the others do, by χ².
Names telling_words(std::span<const uint32_t> members, const NearbyWords& words) {
  std::vector<double> counts(words.counts.size());
  for (const uint32_t context : members) {
    for (const uint32_t word : words.by_context[context]) ++counts[word];
  }
  std::vector<std::pair<double, uint32_t>> ranked;
  for (uint32_t word = 0; word < counts.size(); ++word) {
    const double strength =
        signed_chi_square(counts[word], words.counts[word], static_cast<double>(members.size()),
                          static_cast<double>(words.by_context.rows()));
    if (strength > 0) ranked.emplace_back(-strength * std::log1p(counts[word]), word);
  }
  std::ranges::sort(ranked);
  Names names;
  for (size_t i = 0; i < std::min(kTellingWords, ranked.size()); ++i)
    names.push_back(words.tokens[ranked[i].second]->spelling->folded);
  return names;
}

/// Also numbers the memberships by size.
void describe_senses(InducedLemma& lemma, size_t clusters, const NearbyWords& words) {
  std::vector<InducedSense>& senses = lemma.senses;
  senses.resize(clusters);
  for (uint32_t i = 0; i < lemma.memberships.size(); ++i) {
    if (lemma.memberships[i].cluster != kAbsent)
      senses[lemma.memberships[i].cluster].members.push_back(i);
  }
  std::erase_if(senses, [](const InducedSense& sense) { return sense.members.empty(); });
  std::ranges::stable_sort(senses, std::greater(),
                           [](const InducedSense& sense) { return sense.members.size(); });
  parallel_each(senses.size(), [&](size_t k) {
    InducedSense& sense = senses[k];
    // With equal widths, no label is the start of another, so each can be searched and replaced.
    sense.label =
        fmt::format("{}-{:0{}}", lemma.lemma.word, k + 1, std::to_string(senses.size()).size());
    sense.telling_words = telling_words(sense.members, words);
    std::ranges::stable_sort(sense.members, std::greater(),
                             [&](uint32_t i) { return lemma.memberships[i].typicality; });
    for (const uint32_t i : sense.members) lemma.memberships[i].cluster = static_cast<uint32_t>(k);
  });
}

void report_unclustered(std::span<const InducedLemma> lemmas, const Warn& warn) {
  Names ids;
  for (const InducedLemma& lemma : lemmas) {
    for (size_t i = 0; i < lemma.contexts.size(); ++i) {
      if (lemma.memberships[i].cluster == kAbsent) ids.push_back(lemma.contexts[i]->target->id);
    }
  }
  if (std::ranges::all_of(lemmas, [](const InducedLemma& lemma) { return lemma.senses.empty(); }))
    lemmas[0].contexts[0]->document->place.fail(
        "the contexts share too little to be clustered; pass more text");
  if (!ids.empty())
    warn(fmt::format("{} in no cluster, for lack of any word that tells: {}",
                     counted(ids.size(), "context"), first_few(ids)));
}

}  // namespace

const OptionList& Induction::settings() {
  static const OptionList all = [] {
    OptionList list{&kMethod, &kClusters};
    for (const OptionList& more : {schuetze_options(), hyperlex_options()}) list.append_range(more);
    return list;
  }();
  return all;
}

Induction::Induction(const Sources& sources, const Names& background, Options options,
                     const Options& settings, const Warn& warn) {
  check_call(sources, background, settings);
  const bool by_graph = settings[kMethod] == "hyperlex";
  const bool own_vectors = settings[kWordVectors] != "given";
  if (!by_graph)
    options.fill_from(configure(own_vectors ? "schuetze1998" : "context-groups", {}, {}));
  material_ = std::make_unique<Material>(sources, options, warn, Material::kOptional);

  LemmaContexts all;
  std::map<Lemma, LemmaContexts> grouped;
  for (const Context& context : material_->text.contexts)
    grouped[context.target->lemma].push_back(all.emplace_back(&context));
  for (auto& [lemma, contexts] : grouped) lemmas_.push_back({lemma, std::move(contexts)});

  Resources& resources = material_->plan.resources;
  if (own_vectors) {
    resources.vectors = std::make_shared<WordVectors>(schuetze_vectors(
        all, read_background(sources, background, *material_), settings, options[kSeed]));
  } else if (!by_graph) {
    learn_missing_vectors(resources, all, options);
  }
  const Extractor extractor(options, resources);
  const auto clusters = static_cast<size_t>(settings[kClusters]);
  parallel_each(lemmas_.size(), [&](size_t i) {
    InducedLemma& lemma = lemmas_[i];
    std::optional<NearbyWords> words;
    const auto find_words = [&] { words.emplace(lemma.contexts, kWindow); };
    if (by_graph) {
      find_words();
      lemma.memberships = hyperlex(*words, clusters, settings);
    } else {
      in_parallel({find_words, [&] {
                     lemma.memberships =
                         context_groups(lemma.contexts, extractor, clusters, options[kSeed]);
                   }});
    }
    describe_senses(lemma, clusters, *words);
  });
  report_unclustered(lemmas_, warn);
}

Corpus Induction::corpus() const {
  Corpus corpus{.language = material_->plan.pipeline.language};
  const auto add = [&](const Context* context, Names senses) {
    corpus.documents.emplace_back(passage_around(*context->document, *context->target))
        .targets[0]
        .senses = std::move(senses);
  };
  for (const InducedLemma& lemma : lemmas_) {
    for (const InducedSense& sense : lemma.senses) {
      for (const uint32_t i : sense.members) add(lemma.contexts[i], {sense.label});
    }
    for (size_t i = 0; i < lemma.contexts.size(); ++i) {
      if (lemma.memberships[i].cluster == kAbsent) add(lemma.contexts[i], {});
    }
  }
  return corpus;
}

Model Induction::model(const Warn& warn) const {
  Selection clustered;
  for (const InducedLemma& lemma : lemmas_) {
    for (size_t i = 0; i < lemma.contexts.size(); ++i) {
      const uint32_t cluster = lemma.memberships[i].cluster;
      if (cluster != kAbsent)
        clustered.contexts.push_back(
            clustered.relabel(*lemma.contexts[i], {lemma.senses[cluster].label}));
    }
  }
  return train_model(clustered.contexts, material_->plan, warn);
}

}  // namespace sensemble
