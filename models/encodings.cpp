#include "models/encodings.hpp"

#include "core/json_writer.hpp"
#include "core/strings.hpp"
#include "encoder/encoder.hpp"
#include "text/locating.hpp"

namespace sensemble {

std::string encodings_as_json_lines(const Sources& sources, const Names& columns, bool with_vectors,
                                    const Warn& warn) {
  const Encoder encoder(sources.encoder);
  Options options;
  rename_columns(columns, options);
  ReadSettings settings{.encoding = sources.encoding, .columns = Columns(options), .warn = warn};
  settings.columns.all_required = false;
  Corpus corpus = read_corpus(sources.corpora, settings);
  const Pipeline pipeline = sources.pipeline_for(corpus);
  locate_targets(corpus, pipeline);
  AnnotatedText text = pipeline.annotate(corpus.documents);
  encoder.encode(text, [&](const Target& /*all or none*/) { return with_vectors; });

  return json_lines(text.contexts.size(), [&](size_t i, JsonWriter& json) {
    const Context& context = text.contexts[i];
    const Window window = encoder.window_of(context);
    const Sequence sequence = encoder.sequence_of(window);
    const auto offset = [&](uint32_t byte) {
      return count_characters(Span{0, byte}.in(window.text));
    };

    json.field("id", context.target->id).field("item", context.target->lemma.name());
    json.field("text", window.text);
    json.field("start", offset(window.target.begin)).field("end", offset(window.target.end));
    json.field("pieces", sequence.pieces).field("target_piece", sequence.target);
    if (with_vectors) json.field("vector", context.encoded);
  });
}

}  // namespace sensemble
