#include "text/pipeline.hpp"

#include "core/installation.hpp"
#include "core/parallel.hpp"
#include "text/relations.hpp"
#include "text/tokenizer.hpp"
#include "text/vocabularies.hpp"

namespace sensemble {
namespace {

bool has_given_sentences(const Document& document) {
  return !document.tokens.empty() && document.tokens[0].starts_sentence;
}

bool has_given_tree(const Document& document) {
  return std::ranges::any_of(document.tokens,
                             [](const GivenToken& token) { return token.head >= 0; });
}

/// The spans that must each be one token. Where two overlap, the earlier and longer one stays.
std::vector<Span> fixed_spans(const Document& document) {
  std::vector<Span> spans(document.tokens.size());
  std::ranges::transform(document.tokens, spans.begin(), &GivenToken::span);
  for (const Target& target : document.targets) {
    spans.push_back(target.span);
    spans.append_range(target.satellites);
  }
  std::ranges::sort(spans, {}, [](Span span) { return std::pair(span.begin, ~span.end); });
  std::vector<Span> apart;
  for (const Span span : spans) {
    if (apart.empty() || span.begin >= apart.back().end) apart.push_back(span);
  }
  return apart;
}

class DocumentAnnotator {
 public:
  DocumentAnnotator(const Annotator* annotator, Vocabulary& vocabulary, const Document& document,
                    std::vector<Token>& tokens)
      : annotator_(annotator), vocabulary_(vocabulary), document_(document), tokens_(tokens) {}

  void annotate(std::span<Context> contexts) {
    read_tokens();
    std::vector<bool> tagged(tokens_.size());
    for (size_t i = 0; i < contexts.size(); ++i) {
      const Context& context = contexts[i] = locate(document_.targets[i]);
      const auto begin = static_cast<size_t>(context.sentence_begin);
      if (annotator_ != nullptr && !tagged[begin])
        tag(begin, static_cast<size_t>(context.sentence_end));
      tagged[begin] = true;
    }
    for (const GivenToken& given : document_.tokens) override_with(given);

    const bool parsed = has_given_tree(document_);
    for (Context& context : contexts) {
      context.relations =
          parsed ? relations_from_tree(context, document_.tokens) : relations_from_tags(context);
    }
  }

 private:
  const Vocabulary::Word& word_at(size_t i) { return vocabulary_[raw_[i].span.in(document_.text)]; }

  void read_tokens() {
    if (has_given_sentences(document_)) {
      for (const GivenToken& given : document_.tokens)
        raw_.push_back({given.span, given.starts_sentence});
    } else {
      raw_ = tokenize(document_.text, fixed_spans(document_));
    }
    tokens_.reserve(raw_.size());
    for (size_t i = 0; i < raw_.size(); ++i) {
      tokens_.push_back(word_at(i).token);
      tokens_.back().starts_sentence = raw_[i].starts_sentence;
    }
  }

  int position_of(Span span) const {
    const auto ends_before = [&](const RawToken& token) { return token.span.end <= span.begin; };
    return static_cast<int>(std::ranges::partition_point(raw_, ends_before) - raw_.begin());
  }

  Context locate(const Target& target) {
    Context context{.target = &target,
                    .document = &document_,
                    .tokens = tokens_,
                    .at = position_of(target.span)};
    auto& [begin, end] = last_sentence_;
    if (context.at < begin || context.at >= end) {
      for (begin = context.at; !context[begin].starts_sentence;) --begin;
      for (end = context.at + 1; end < context.size() && !context[end].starts_sentence;) ++end;
    }
    context.sentence_begin = begin;
    context.sentence_end = end;
    context.sentence_span = {raw_[static_cast<size_t>(begin)].span.begin,
                             raw_[static_cast<size_t>(end - 1)].span.end};
    for (const Span satellite : target.satellites)
      context.satellites.push_back(position_of(satellite));
    return context;
  }

  void retag(size_t i, Tag tag) {
    tokens_[i] = vocabulary_.read_as(word_at(i), tag);
    tokens_[i].starts_sentence = raw_[i].starts_sentence;
  }

  void tag(size_t begin, size_t end) {
    std::vector<std::string_view> forms;
    forms.reserve(end - begin);
    for (size_t i = begin; i < end; ++i) forms.push_back(raw_[i].span.in(document_.text));
    std::ranges::copy(vocabulary_.read_sentence(forms), &tokens_[begin]);
    tokens_[begin].starts_sentence = true;
  }

  void override_with(const GivenToken& given) {
    const auto i = static_cast<size_t>(position_of(given.span));
    Token& token = tokens_[i];
    if (!given.upos.empty() || !given.xpos.empty()) {
      if (annotator_ != nullptr) {
        // A bare fine tag that the tagger agrees with keeps the tagger's universal one.
        const Tag tag = annotator_->tags().nearest(given);
        const bool agrees = token.tag == fine_tag(given) && given.upos.empty();
        const bool finer = given.xpos.empty() && token.upos == parse_upos(given.upos);
        if (tag < annotator_->tags().size() && !agrees && !finer) retag(i, tag);
      }
      if (annotator_ == nullptr || !given.xpos.empty()) token.tag = fine_tag(given);
      const Upos upos = parse_upos(given.upos.empty() ? given.xpos : given.upos);
      if (upos != Upos::kNone) token.upos = upos;
      token.content = token.spelling->has_letter && is_content(token.upos);
    }
    if (!given.lemma.empty()) token.lemma = hash_of(fold(given.lemma));
  }

  const Annotator* annotator_;
  Vocabulary& vocabulary_;
  const Document& document_;
  std::vector<Token>& tokens_;
  std::vector<RawToken> raw_;
  std::pair<int, int> last_sentence_;  ///< Spares each target of a very long one the search.
};

}  // namespace

bool has_given_tags(const Document& document) {
  return std::ranges::any_of(document.tokens, [](const GivenToken& token) {
    return !token.upos.empty() || !token.xpos.empty() || !token.lemma.empty();
  });
}

std::vector<GivenToken> all_tokens(const Document& document) {
  if (has_given_sentences(document)) return document.tokens;
  std::vector<GivenToken> tokens;
  for (const RawToken& raw : tokenize(document.text, fixed_spans(document))) {
    const auto given = std::ranges::lower_bound(document.tokens, raw.span, {}, &GivenToken::span);
    tokens.push_back(
        given != document.tokens.end() && given->span == raw.span ? *given : GivenToken{raw.span});
    tokens.back().starts_sentence = raw.starts_sentence;
  }
  return tokens;
}

Pipeline Pipeline::open(const std::string& language, const std::string& annotator_file) {
  if (annotator_file.empty() && !language.empty() && language != "en") return {language, nullptr};
  const std::string path =
      annotator_file.empty() ? resource_path("english.annotator") : annotator_file;
  const auto annotator = std::make_shared<const Annotator>(Annotator::load(path));
  const std::string& own = annotator->language();
  if (language.empty()) return {own.empty() ? "en" : own, annotator};
  if (!own.empty() && own != language) {
    throw Error("{}: the annotator is for '{}' but the text is '{}'; pass another, or set --lang",
                path, own, language);
  }
  return {language, annotator};
}

AnnotatedText Pipeline::annotate(std::span<const Document> documents,
                                 std::shared_ptr<Vocabularies> vocabularies) const {
  std::vector<size_t> first_context{0};
  for (const Document& document : documents) {
    first_context.push_back(first_context.back() + document.targets.size());
  }
  if (!vocabularies) vocabularies = std::make_shared<Vocabularies>(*this);
  AnnotatedText text{.tokens = std::vector<std::vector<Token>>(documents.size()),
                     .contexts = std::vector<Context>(first_context.back()),
                     .vocabularies = std::move(vocabularies)};
  parallel_blocks(documents.size(), 64, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      DocumentAnnotator(annotator.get(), text.vocabularies->local(), documents[i], text.tokens[i])
          .annotate(
              std::span(text.contexts).subspan(first_context[i], documents[i].targets.size()));
    }
  });
  return text;
}

std::string Pipeline::describe(std::span<const Document> documents) const {
  std::string steps;
  if (std::ranges::any_of(documents, has_given_tags)) {
    steps =
        annotator ? "the files' annotations, completed by the annotator" : "the files' annotations";
  } else if (annotator) {
    steps = "tags and lemmas from the annotator";
  } else {
    steps = Stemmer(language).is_snowball() ? "no annotator: Snowball stems and affixes"
                                            : "no annotator: five-letter stems and affixes";
  }
  if (std::ranges::any_of(documents, has_given_tree))
    steps += ", relations from the dependency trees";
  return fmt::format("language {}, {}", language, steps);
}

}  // namespace sensemble
