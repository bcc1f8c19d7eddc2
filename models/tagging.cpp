#include "models/tagging.hpp"

#include <nlohmann/json.hpp>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "corpus/plain_text.hpp"
#include "knowledge/word_finder.hpp"
#include "text/vocabularies.hpp"

namespace sensemble {
namespace {

constexpr size_t kBatchBytes = 1UZ << 20;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// In order. Where two overlap, that of `own` stays.
std::vector<FoundWord> merged(std::span<const FoundWord> own, std::vector<FoundWord> others) {
  std::vector<FoundWord> all;
  for (FoundWord& word : others) {
    for (; !own.empty() && own[0].span.begin < word.span.end; own = own.subspan(1))
      all.push_back(own[0]);
    if (all.empty() || all.back().span.end <= word.span.begin) all.push_back(std::move(word));
  }
  all.append_range(own);
  return all;
}

void describe_sense(const Model& model, Tagged& word) {
  const Knowledge* knowledge = model.basis().resources.knowledge.get();
  const auto& label = word.prediction.sense;
  const auto sense = knowledge != nullptr && label ? knowledge->wordnet.find(*label) : std::nullopt;
  if (!sense) return;
  word.synset = knowledge->wordnet.name(knowledge->synset_of(*sense));
  word.gloss = knowledge->wordnet.definition(knowledge->synset_of(*sense));
}

}  // namespace

std::string as_json_lines(std::span<const Tagged> words, const std::string& file) {
  return json_lines(words.size(), [&](size_t i, JsonWriter& json) {
    const Tagged& word = words[i];
    add_answer(json, word.target, word.prediction);
    if (!word.synset.empty()) json.field("synset", word.synset).field("gloss", word.gloss);
    json.field("form", word.form);
    if (!file.empty()) json.field("file", file);
    json.field("line", word.line).field("start", word.start).field("end", word.end);
  });
}

TextTagger::TextTagger(const Model& model, TaggingSettings settings, Take take)
    : model_(model), settings_(std::move(settings)), take_(std::move(take)) {}

void TextTagger::feed(std::string_view bytes) {
  if (line_ == 0 && unfinished_line_.empty()) refuse_utf16_stream(bytes, settings_.file);
  while (!bytes.empty()) {
    const size_t end = bytes.find('\n');
    const std::string_view part = bytes.substr(0, end == std::string_view::npos ? end : end + 1);
    bytes.remove_prefix(part.size());
    if (unfinished_line_.size() <= kMaxTextBytes) unfinished_line_ += part;
    const bool refused = unfinished_line_.size() > kMaxTextBytes && !settings_.skip_bad_lines;
    if (end == std::string_view::npos && !refused) break;
    add_line(unfinished_line_);
    unfinished_line_.clear();
  }
  answer(false);
}

void TextTagger::finish(const Warn& warn) {
  if (!unfinished_line_.empty()) add_line(unfinished_line_);
  answer(true);
  if (skipped_ > 0)
    warn(fmt::format("{} skipped; the first: {}", counted(skipped_, "bad line"), first_fault_));
}

std::string TextTagger::decode_line(std::string_view bytes) const {
  if (bytes.size() > kMaxTextBytes)
    Place{settings_.file, line_}.fail("this line is over {} MiB long; split it",
                                      kMaxTextBytes >> 20);
  if (settings_.encoding.empty() && is_utf8(bytes) && !contains(bytes, '\0'))
    return std::string(bytes);
  return decode_verbatim(bytes, settings_.encoding, settings_.file, line_);
}

void TextTagger::add_line(std::string_view bytes) {
  ++line_;
  std::string text;
  try {
    text = decode_line(bytes);
  } catch (const Error& error) {
    if (!settings_.skip_bad_lines) {
      answer(true);
      throw Error("{}, or pass --skip-bad-lines", error.what());
    }
    if (skipped_++ == 0) first_fault_ = error.what();
  }
  if (line_ == 1 && text.starts_with(kByteOrderMark)) {
    text.erase(0, kByteOrderMark.size());
    ++offset_;
  }
  const bool blank = trim(text).empty();
  if (!blank) {
    if (!last_is_open_) passages_.push_back({{.place = {settings_.file, line_}}, offset_});
    passages_.back().document.text += text;
  }
  last_is_open_ =
      settings_.paragraphs && !blank && passages_.back().document.text.size() < kMaxParagraphBytes;
  offset_ += count_characters(text);
}

void TextTagger::answer(bool all) {
  const size_t count = passages_.size() - (last_is_open_ && !all ? 1 : 0);
  std::vector<Document> documents;
  documents.reserve(count);
  for (size_t i = 0; i < count; ++i) documents.push_back(std::move(passages_[i].document));
  if (!vocabularies_ || vocabularies_->is_crowded())
    vocabularies_ = std::make_shared<Vocabularies>(model_.basis().pipeline);
  find_targets(model_, documents, *vocabularies_);

  Corpus corpus;
  std::vector<size_t> offsets;
  for (size_t i = 0; i < count; ++i) {
    if (documents[i].targets.empty()) continue;
    corpus.documents.push_back(std::move(documents[i]));
    offsets.push_back(passages_[i].offset);
  }
  passages_.erase(passages_.begin(), passages_.begin() + static_cast<ptrdiff_t>(count));
  if (offsets.empty()) return;

  std::vector<Prediction> predictions = model_.predict(model_.annotate(corpus, vocabularies_));
  std::vector<size_t> firsts{0};
  for (const Document& document : corpus.documents)
    firsts.push_back(firsts.back() + document.targets.size());
  std::vector<Tagged> words(predictions.size());
  parallel_blocks(offsets.size(), 64, [&](size_t begin, size_t end) {
    for (size_t i = firsts[begin]; i < firsts[end]; ++i)
      words[i].prediction = std::move(predictions[i]);
    for (size_t i = begin; i < end; ++i)
      place({std::move(corpus.documents[i]), offsets[i]},
            std::span(words).subspan(firsts[i], firsts[i + 1] - firsts[i]));
  });
  take_(words);
}

void TextTagger::place(Passage passage, std::span<Tagged> words) const {
  Document& document = passage.document;
  size_t line = document.place.line;
  size_t offset = settings_.offsets_in_text ? passage.offset : 0;
  size_t byte = 0;
  for (size_t i = 0; i < words.size(); ++i) {
    Tagged& word = words[i];
    word.target = std::move(document.targets[i]);
    for (; byte < word.target.span.begin; ++byte) {
      if (!continues_character(document.text[byte])) ++offset;
      if (document.text[byte] != '\n') continue;
      ++line;
      if (!settings_.offsets_in_text) offset = 0;
    }
    word.form = word.target.span.in(document.text);
    describe_sense(model_, word);
    word.line = line;
    word.start = offset;
    word.end = offset + count_characters(word.form);
    word.target.id = fmt::format("{}:{}", line, offset);
  }
}

void find_targets(const Model& model, std::span<Document> documents, Vocabularies& vocabularies) {
  const Pipeline& pipeline = model.basis().pipeline;
  parallel_blocks(documents.size(), 32, [&](size_t begin, size_t end) {
    for (Document& document : documents.subspan(begin, end - begin)) {
      std::vector<FoundWord> words;
      for (const auto [span, term] : model.finder().find(document.text, vocabularies.local(), {}))
        words.push_back({span, model.terms()[term].lemma});
      if (const WordNet* wordnet =
              model.fallback() != nullptr ? model.fallback()->wordnet() : nullptr)
        words = merged(
            words, find_words(document.text, *wordnet, *pipeline.annotator, vocabularies.local()));
      for (const auto& [span, lemma] : words) {
        document.targets.push_back({.id = std::to_string(document.targets.size() + 1),
                                    .item = lemma.name(),
                                    .lemma = lemma,
                                    .span = span});
        // As in the all-words corpora.
        if (model.basis().options[kEveryWord]) document.tokens.push_back({span, lemma.word});
      }
    }
  });
}

std::vector<Tagged> tag_text(const Model& model, std::string_view text, bool paragraphs) {
  std::vector<Tagged> all;
  TextTagger tagger(
      model, {.file = "text", .paragraphs = paragraphs, .offsets_in_text = true},
      [&](std::span<Tagged> words) { std::ranges::move(words, std::back_inserter(all)); });
  for (size_t at = 0; at < text.size(); at += kBatchBytes)
    tagger.feed(text.substr(at, kBatchBytes));
  tagger.finish({});
  return all;
}

void tag_file(const Model& model, const std::string& path, TaggingSettings settings,
              const TextTagger::Take& take, const Warn& warn) {
  settings.file = display_name(path);
  TextTagger tagger(model, std::move(settings), take);
  read_as_it_comes(path, [&](std::string_view bytes) { tagger.feed(bytes); });
  tagger.finish(warn);
}

}  // namespace sensemble
