#include "text/concordance.hpp"

#include "core/parallel.hpp"
#include "corpus/passages.hpp"

namespace sensemble {
namespace {

constexpr size_t kContextCharacters = 300;

/// Also says which pseudo-word each is a part of.
std::vector<Term> terms_of(const Names& words, const Names& pseudo_words, Names& wholes) {
  std::vector<Term> terms;
  const auto add = [&](std::string_view word, const std::string& whole) {
    const Lemma lemma = Lemma::from_word(trim(word));
    if (lemma.word.empty() || std::ranges::count(terms, lemma, &Term::lemma) > 0)
      throw UsageError("the word '{}' is empty or named twice; name each once", word);
    terms.push_back({lemma, {}, is_lower_case(lemma.word)});
    wholes.push_back(whole);
  };
  for (const std::string& word : words) add(word, "");
  for (const std::string& list : pseudo_words) {
    const auto parts = split(list, ",");
    if (parts.size() < 2)
      throw UsageError("the pseudo-word '{}' has one part; write it as banana,door", list);
    const std::string whole = join(fields(list, ", "), "_");
    for (const std::string_view part : parts) add(part, whole);
  }
  return terms;
}

}  // namespace

Concordance::Concordance(const Names& words, const Names& pseudo_words, Pipeline pipeline)
    : pipeline_(std::move(pipeline)),
      vocabularies_(pipeline_),
      terms_(terms_of(words, pseudo_words, pseudo_words_)),
      finder_(terms_, vocabularies_.local()) {}

std::vector<Occurrence> Concordance::find(std::string_view text) const {
  // Tagging is slow, and only tells parts of speech apart.
  std::vector<Occurrence> found =
      finder_.find(text, vocabularies_.local(), {.tag_sentences = false});
  const auto has_pos = [&](const Occurrence& one) {
    return terms_[one.term].lemma.pos != Pos::kUnknown;
  };
  if (std::ranges::any_of(found, has_pos))
    found = finder_.find(text, vocabularies_.local(), {.same_pos = true});
  return found;
}

std::string Concordance::disguised(std::string_view text, std::span<Occurrence> found) const {
  std::string result;
  uint32_t copied = 0;
  for (auto& [span, term] : found) {
    result += Span{copied, span.begin}.in(text);
    const auto begin = static_cast<uint32_t>(result.size());
    result += pseudo_words_[term].empty() ? span.in(text) : pseudo_words_[term];
    copied = std::exchange(span, {begin, static_cast<uint32_t>(result.size())}).end;
  }
  return result.append(text.substr(copied));
}

void Concordance::disguise(std::span<Document> passages) const {
  parallel_blocks(passages.size(), 64, [&](size_t begin, size_t end) {
    for (Document& passage : passages.subspan(begin, end - begin)) {
      std::vector<Occurrence> found = find(passage.text);
      if (!found.empty())
        passage = {.text = disguised(passage.text, found), .place = passage.place};
    }
  });
}

std::vector<Document> Concordance::search(const Document& passage) const {
  std::vector<Occurrence> found = find(passage.text);
  if (found.empty()) return {};
  // Contexts of one passage overlap, so they must share a fold.
  const std::string name = fmt::format("{}:{}", passage.place.file, passage.place.line);
  const Document whole{.text = disguised(passage.text, found),
                       .source = passage.place.file,
                       .group = passage.group.empty() ? name : passage.group,
                       .place = passage.place};
  std::vector<Document> documents;
  for (const auto [span, term] : found) {
    Target target{
        .id = fmt::format("{}:{}", name, span.begin), .lemma = terms_[term].lemma, .span = span};
    if (!pseudo_words_[term].empty())
      target.senses = {std::exchange(target.lemma, {pseudo_words_[term]}).word};
    target.item = target.lemma.name();
    documents.push_back(
        passage_of(whole, std::move(target), widened(span, whole.text, kContextCharacters)));
  }
  return documents;
}

std::vector<Document> Concordance::search(std::span<const Document> passages) const {
  std::vector<std::vector<Document>> found(passages.size());
  parallel_blocks(passages.size(), 64, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) found[i] = search(passages[i]);
  });
  std::vector<Document> all;
  for (auto& documents : found) std::ranges::move(documents, std::back_inserter(all));
  return all;
}

std::string Concordance::lemma_of(std::string_view form) const {
  Vocabulary& vocabulary = vocabularies_.local();
  if (terms_.empty()) {
    const Vocabulary::Word& word = vocabulary[form];
    return word.token.content ? vocabulary.lemma_text(word) : "";
  }
  const auto found = finder_.find(form, vocabulary, {.tag_sentences = false});
  return found.size() == 1 && found[0].span.in(form) == form ? terms_[found[0].term].lemma.word
                                                             : "";
}

}  // namespace sensemble
