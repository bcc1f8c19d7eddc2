#include "models/resource_choice.hpp"

#include "core/installation.hpp"
#include "core/parallel.hpp"
#include "encoder/encoder.hpp"
#include "ensemble/held_out.hpp"
#include "features/group.hpp"
#include "features/inventory.hpp"
#include "knowledge/knowledge.hpp"
#include "text/vector_files.hpp"
#include "text/word_space.hpp"

namespace sensemble {

const Option<int> kLearnedDimensions{"vectors.learned_dimensions",
                                     50,
                                     {0, 1000},
                                     "Dimensions of the vectors learned from the training text "
                                     "when there are no others; 0 learns none."};

namespace {

/// Less text than this gives vectors that are mostly noise.
constexpr size_t kFewestTokens = 20'000;

bool needs_vectors(const Options& options) {
  return options[kEveryWord] || has_knowledge_learner(options[kMembers]) ||
         std::ranges::any_of(options[kGroups], [](const std::string& name) {
           return find_named(feature_groups(), name).dense && name != kEncoderGroup;
         });
}

}  // namespace

std::shared_ptr<WordVectors> load_vectors(const std::string& language, const std::string& file,
                                          const Warn& warn) {
  if (file.empty() && language != "en") return nullptr;
  return std::make_shared<WordVectors>(
      read_vectors(file.empty() ? resource_path("english.vectors") : file, {}, warn));
}

Resources load_resources(const std::string& language, const std::string& vectors_file,
                         const Options& options, const Warn& warn) {
  if (!vectors_file.empty() && !needs_vectors(options)) {
    throw UsageError("the vectors would go unused; add context-vector to features.groups");
  }

  Resources resources;
  in_parallel({[&] {
                 if (needs_vectors(options))
                   resources.vectors = load_vectors(language, vectors_file, warn);
               },
               [&] {
                 if (language == "en" && contains(options[kGroups], "hypernyms"))
                   resources.classes = std::make_shared<WordClasses>(WordNet::installed());
               }});
  return resources;
}

std::shared_ptr<Knowledge> load_knowledge(const std::string& domains_file, const Warn& warn) {
  if (domains_file.empty()) return Knowledge::installed();
  auto knowledge = std::make_shared<Knowledge>(*Knowledge::installed());
  knowledge->domains = Domains::read(domains_file, knowledge->wordnet, warn);
  return knowledge;
}

std::shared_ptr<const Encoder> open_encoder(const EncoderSettings& settings,
                                            const Options& options) {
  if (!settings.folder.empty() && !contains(options[kGroups], kEncoderGroup))
    throw UsageError("the encoder would go unused; add encoder to features.groups");
  return Encoder::open(settings);
}

void learn_missing_vectors(Resources& resources, std::span<const Context* const> contexts,
                           const Options& options) {
  if (resources.vectors || !needs_vectors(options) || options[kLearnedDimensions] == 0) return;
  std::vector<std::span<const Token>> documents;
  HashIndex<uint64_t> seen;
  size_t tokens = 0;
  const Document* last = nullptr;
  for (const Context* context : contexts) {
    if (std::exchange(last, context->document) == context->document) continue;
    if (seen.insert(hash64(context->document->text)) < documents.size()) continue;
    tokens += documents.emplace_back(context->tokens).size();
  }
  if (tokens < kFewestTokens) return;
  const SpaceSettings settings{
      .dimensions = options[kLearnedDimensions], .window = 30, .seed = options[kSeed]};
  resources.vectors = std::make_shared<WordVectors>(vectors_from_tokens(documents, settings));
}

void check_coverage(const WordVectors& vectors, std::span<const Context> contexts,
                    const Warn& warn) {
  size_t words = 0;
  size_t known = 0;
  for (size_t i = 0; i < contexts.size(); i += 1 + contexts.size() / 200) {
    for (int offset = -20; offset <= 20; ++offset) {
      const Token& token = contexts[i].near(offset);
      if (!token.content) continue;
      ++words;
      if (vectors.find(token.word, token.lemma) != kAbsent) ++known;
    }
  }
  if (2 * known < words) {
    warn(fmt::format(
        "the word vectors know only {}% of the text's words; check --lang and --vectors",
        100 * known / words));
  }
}

}  // namespace sensemble
