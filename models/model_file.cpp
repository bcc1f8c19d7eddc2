// The layout is described in docs/model-file.md.

#include "core/archive.hpp"
#include "core/container.hpp"
#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "encoder/encoder.hpp"
#include "models/configuration.hpp"
#include "models/model.hpp"

namespace sensemble {
namespace {

constexpr FileKind kModelFile{"model", 1, "sensemble train"};

enum Section : uint8_t { kSummary, kAnnotator, kResources, kKnowledge, kFirstLemma };

struct Summary {
  /// All options, not only the chosen ones, so that a later change of defaults changes nothing.
  Names option_names;
  Names option_values;
  std::string language;
  bool needs_given_tags = false;
  std::vector<Term> terms;

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & option_names & option_values & language & needs_given_tags & terms;
  }
};

void check_encoder(const EncoderIdentity& own, const std::string& folder, const std::string& path) {
  if (own.width == 0)
    throw Error("{}: the model was trained without an encoder; drop --encoder, or train with it",
                path);
  const EncoderIdentity given = Manifest::read(folder).identity;
  if (given.checksum == own.checksum && given.width == own.width) return;
  throw Error(
      "{}: the model was trained with the encoder {}, but {} holds {}; pass that one, prepared "
      "with the same settings, or train again",
      path, own.describe(), folder, given.describe());
}

/// Passes a section to `take`, unless it is empty.
template <class Take>
void read_section(const Container& file, size_t section, Take take) {
  std::string buffer;
  const std::string_view bytes = file.read(section, buffer);
  if (!bytes.empty()) file.interpret([&] { take(bytes); });
}

Model read_model(const Container& file, const std::string& path, const EncoderSettings& encoder) {
  if (file.size() < kFirstLemma) throw Error("{}: the model lacks a section; train it again", path);
  Summary summary;
  ModelBasis basis;
  const auto section = [&](Section number, auto take) -> std::function<void()> {
    return [&, number, take] { read_section(file, number, take); };
  };
  in_parallel(
      {section(kKnowledge,
               [&](std::string_view bytes) {
                 basis.resources.knowledge = std::make_shared<Knowledge>();
                 from_bytes(bytes, *basis.resources.knowledge);
               }),
       section(kAnnotator,
               [&](std::string_view bytes) {
                 basis.pipeline.annotator = std::make_shared<Annotator>(Annotator::unpack(bytes));
               }),
       section(kResources, [&](std::string_view bytes) { from_bytes(bytes, basis.resources); }),
       section(kSummary, [&](std::string_view bytes) {
         from_bytes(bytes, summary);
         for (size_t i = 0; i < summary.option_names.size(); ++i)
           basis.options.set(find_option(summary.option_names[i]), summary.option_values.at(i));
       })});
  basis.pipeline.language = summary.language;
  basis.needs_given_tags = summary.needs_given_tags;
  if (!encoder.folder.empty()) {
    check_encoder(basis.resources.encoder_identity, encoder.folder, path);
    basis.resources.encoder = Encoder::open(encoder);
  }
  return file.interpret([&] {
    const bool has_wordnet = basis.resources.knowledge && basis.pipeline.annotator;
    expect_sound(file.size() == kFirstLemma + summary.terms.size() &&
                 std::ranges::is_sorted(summary.terms, {}, &Term::lemma) &&
                 (has_wordnet || !basis.options[kEveryWord]));
    const auto read_lemma = [file, readable = basis.options[kReadable]](
                                size_t lemma, const Extractor& extractor) {
      std::string buffer;
      const std::string_view bytes = file.read(kFirstLemma + lemma, buffer);
      return file.interpret([&] {
        LemmaModel model;
        from_bytes(decompress(bytes), model);
        expect_sound(model.fits(extractor, readable));
        return model;
      });
    };
    return Model(std::move(basis), std::move(summary.terms), read_lemma);
  });
}

}  // namespace

std::vector<std::string> Model::sections(std::span<const size_t> lemmas) const {
  if (fallback_ && fallback_->wordnet() == nullptr)
    throw Error("an untrained model of a dictionary cannot be saved; keep the dictionary instead");
  Summary summary{.language = basis_->pipeline.language,
                  .needs_given_tags = basis_->needs_given_tags};
  for (const size_t i : lemmas) summary.terms.push_back(terms_[i]);
  for (const OptionSpec* option : all_options()) {
    summary.option_names.push_back(option->name);
    summary.option_values.push_back(to_text(basis_->options.value(*option)));
  }
  std::vector<std::string> parts(kFirstLemma + lemmas.size());
  parallel_each(parts.size(), [&](size_t i) {
    if (i == kSummary) parts[i] = to_bytes(summary);
    if (i == kAnnotator && basis_->pipeline.annotator)
      parts[i] = basis_->pipeline.annotator->packed();
    if (i == kResources) parts[i] = to_bytes(basis_->resources);
    if (i == kKnowledge && basis_->resources.knowledge)
      parts[i] = to_bytes(*basis_->resources.knowledge);
    if (i >= kFirstLemma) parts[i] = compress(to_bytes(lemma_model(lemmas[i - kFirstLemma])), 1);
  });
  return parts;
}

void Model::save(const std::string& path, std::span<const size_t> lemmas) const {
  const std::vector<std::string> parts = sections(lemmas);
  Container::write(kModelFile, {std::from_range, parts}, path);
}

std::string Model::file_bytes() const {
  const std::vector<std::string> parts = sections(indices<size_t>(lemmas_.size()));
  return Container::header(kModelFile, {std::from_range, parts}) + join(parts, "");
}

Model Model::load(const std::string& path, const EncoderSettings& encoder) {
  return read_model(Container::open_lazily(kModelFile, path), display_name(path), encoder);
}

Model Model::from_file_bytes(std::string bytes, const std::string& path,
                             const EncoderSettings& encoder) {
  return read_model(Container(kModelFile, std::move(bytes), path), path, encoder);
}

}  // namespace sensemble
