// The layout is described in docs/model-file.md.

#include <boost/serialization/shared_ptr.hpp>

#include "core/archive.hpp"
#include "core/container.hpp"
#include "core/parallel.hpp"
#include "models/configuration.hpp"
#include "models/model.hpp"

namespace sensemble {
namespace {

constexpr FileKind kModelFile{"model", 1, "sensemble train"};

enum Section : uint8_t { kSummary, kAnnotator, kResources, kFirstLemma };

struct Summary {
  /// All options, not only the chosen ones, so that a later change of defaults changes nothing.
  Names option_names;
  Names option_values;
  std::string language;
  bool needs_given_tags = false;
  std::vector<Lemma> lemmas;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & option_names & option_values & language & needs_given_tags & lemmas;
  }
};

/// Runs `read`, and puts the file's name on any failure.
template <class Read>
auto reading(const std::string& path, Read read) {
  try {
    return read();
  } catch (const std::exception& error) {
    throw Error("{}: cannot use this model: {}; upgrade sensemble, or train it again", path,
                error.what());
  }
}

}  // namespace

void Model::save(const std::string& path) const {
  Summary summary{.language = basis_->pipeline.language,
                  .needs_given_tags = basis_->needs_given_tags,
                  .lemmas = lemmas_};
  for (const OptionSpec* option : all_options()) {
    summary.option_names.push_back(option->name);
    summary.option_values.push_back(to_text(basis_->options.value(*option)));
  }
  std::vector<std::string> sections(kFirstLemma + lemmas_.size());
  parallel_each(sections.size(), [&](size_t i) {
    if (i == kSummary) sections[i] = to_bytes(summary);
    if (i == kAnnotator && basis_->pipeline.annotator)
      sections[i] = basis_->pipeline.annotator->packed();
    if (i == kResources) sections[i] = to_bytes(basis_->resources);
    if (i >= kFirstLemma) sections[i] = compress(to_bytes(lemma_model(i - kFirstLemma)), 1);
  });
  Container::write(kModelFile, {sections.begin(), sections.end()}, path);
}

Model Model::load(const std::string& path) {
  const Container file(kModelFile, path);
  const auto read_lemma = [file, path](size_t lemma) {
    LemmaModel model;
    reading(path, [&] { from_bytes(decompress(file[kFirstLemma + lemma]), model); });
    return model;
  };
  return reading(path, [&] {
    Summary summary;
    from_bytes(file[kSummary], summary);
    ModelBasis basis{.pipeline = {summary.language, nullptr},
                     .needs_given_tags = summary.needs_given_tags};
    for (size_t i = 0; i < summary.option_names.size(); ++i) {
      basis.options.set(find_option(summary.option_names[i]), summary.option_values.at(i));
    }
    in_parallel({[&] {
                   if (file[kAnnotator].empty()) return;
                   basis.pipeline.annotator =
                       std::make_shared<Annotator>(Annotator::unpack(file[kAnnotator]));
                 },
                 [&] { from_bytes(file[kResources], basis.resources); }});
    return Model(std::move(basis), std::move(summary.lemmas), read_lemma);
  });
}

}  // namespace sensemble
