#include "text/speller.hpp"

#include "text/stemmer.hpp"

namespace sensemble {
namespace {

HashMap<std::string> spell_out(const Context& context, const Pipeline& pipeline) {
  HashMap<std::string> texts;
  const auto add = [&](std::string_view text) { texts[hash_of(text)] = text; };
  const Annotator* annotator = pipeline.annotator.get();
  Stemmer stemmer(pipeline.language);
  for (const Token& token : context.tokens) {
    add(token.spelling->folded);
    if (annotator == nullptr) {
      add(stemmer.stem(token.spelling->folded));
    } else if (const Tag tag = annotator->tags().nearest(token.upos, token.tag);
               tag < annotator->tags().size()) {
      add(fold(annotator->lemma(*token.spelling, tag)));
      add(annotator->tags().name(tag));
    }
  }
  for (const GivenToken& given : context.document->tokens) {
    for (const std::string& text : {fold(given.lemma), given.upos, given.xpos}) add(text);
  }
  return texts;
}

}  // namespace

Speller::Texts Speller::texts_of(const Context& context) const {
  const auto make = [&] {
    return std::make_shared<const HashMap<std::string>>(spell_out(context, pipeline_));
  };
  if (context.document->targets.size() == 1) return make();
  std::unique_lock lock(mutex_);
  Lazy<Texts>& texts = kept_[context.document];
  lock.unlock();
  return texts.get(make);
}

}  // namespace sensemble
