#include "text/annotator.hpp"

#include <map>

#include "core/archive.hpp"
#include "core/container.hpp"

namespace sensemble {
namespace {

constexpr FileKind kAnnotatorFile{"annotator", 1, "sensemble annotator train"};
constexpr size_t kParts = 10;
constexpr int kSureCount = 30;
constexpr int kSureOdds = 100;

Hash usual_tag_key(const Spelling& word) { return mix(word.hash, word.capitalised); }

/// How often each word has each universal tag, in each consecutive tenth of the treebank.
class ClassCounts {
 public:
  void add(Hash word, size_t part, Upos upos) { ++counts_[word][upos][part]; }

  /// One bit for each class that makes up over 2% of the word's tokens outside `left_out`.
  uint32_t classes(Hash word, size_t left_out = kParts) const {
    const auto outside = [&](const Counts& counts) {
      return std::accumulate(counts.begin(), counts.end(), 0) - counts[left_out];
    };
    int total = 0;
    for (const auto& [upos, counts] : counts_.at(word)) total += outside(counts);
    uint32_t bits = 0;
    for (const auto& [upos, counts] : counts_.at(word)) {
      if (50 * outside(counts) > total) bits |= 1U << std::to_underlying(upos);
    }
    return bits;
  }

 private:
  using Counts = std::array<int, kParts + 1>;
  std::map<Hash, std::map<Upos, Counts>> counts_;
};

}  // namespace

std::vector<std::span<const GivenToken>> given_sentences(const Document& document) {
  std::vector<std::span<const GivenToken>> sentences;
  for (auto begin = document.tokens.begin(); begin != document.tokens.end();) {
    const auto end =
        std::ranges::find_if(begin + 1, document.tokens.end(), &GivenToken::starts_sentence);
    sentences.emplace_back(begin, end);
    begin = end;
  }
  return sentences;
}

Annotator Annotator::train(const std::vector<Document>& treebank, std::string language,
                           const WordNet* wordnet, int seed) {
  Annotator result;
  result.language_ = std::move(language);
  result.tags_ = TagSet::from_treebank(treebank);

  std::map<std::string_view, Spelling> spellings;
  std::vector<Tagger::Sentence> sentences;
  std::vector<Lemmatizer::Example> lemmas;
  std::map<Hash, std::array<int, TagSet::kMaxTags>> tag_counts;
  for (const Document& document : treebank) {
    for (const auto tokens : given_sentences(document)) {
      Tagger::Sentence& sentence = sentences.emplace_back();
      for (const GivenToken& token : tokens) {
        const std::string_view form = token.span.in(document.text);
        const Spelling& word = spellings.try_emplace(form, form).first->second;
        const Tag tag = result.tags_.nearest(token);
        sentence.words.push_back({&word});
        sentence.tags.push_back(tag);
        ++tag_counts[usual_tag_key(word)][tag];
        if (!token.lemma.empty()) lemmas.push_back({&word, tag, token.lemma});
      }
    }
  }
  result.lemmatizer_ = Lemmatizer::train(lemmas, result.tags_, wordnet);
  for (const auto& [key, counts] : tag_counts) {
    const size_t usual = arg_max(counts);
    const int others = std::reduce(counts.begin(), counts.end()) - counts[usual];
    const bool is_sure = counts[usual] >= kSureCount + kSureOdds * others;
    result.usual_tags_[key] = {static_cast<Tag>(usual), static_cast<uint8_t>(is_sure)};
  }

  // A word's classes come from the other parts of the treebank, so that rare words look as
  // unknown in training as they will in use.
  const auto part_of = [&](size_t sentence) { return sentence * kParts / sentences.size(); };
  ClassCounts counts;
  for (size_t i = 0; i < sentences.size(); ++i) {
    for (size_t at = 0; at < sentences[i].words.size(); ++at) {
      counts.add(sentences[i].words[at].spelling->hash, part_of(i),
                 result.tags_.upos(sentences[i].tags[at]));
    }
  }
  for (const auto& [form, word] : spellings)
    result.seen_classes_[word.hash] = counts.classes(word.hash);
  for (size_t i = 0; i < sentences.size(); ++i) {
    for (TaggerWord& word : sentences[i].words) {
      word = result.look_up(*word.spelling);
      word.seen_classes = counts.classes(word.spelling->hash, part_of(i));
    }
  }
  result.tagger_ = Tagger::train(sentences, result.tags_.size(), seed);
  result.packed_ = compress(to_bytes(result), 15);
  return result;
}

Annotator Annotator::load(const std::string& path) {
  const Container file(kAnnotatorFile, path);
  return file.interpret([&] { return unpack(file[0]); });
}

void Annotator::save(const std::string& path) const {
  Container::write(kAnnotatorFile, {packed_}, path);
}

Annotator Annotator::unpack(std::string_view packed) {
  Annotator annotator;
  from_bytes(decompress(packed), annotator);
  annotator.packed_ = packed;
  return annotator;
}

TaggerWord Annotator::look_up(const Spelling& word) const {
  TaggerWord result{&word, seen_classes_.get(word.hash), lemmatizer_.listed_classes(word)};
  if (const UsualTag* known = usual_tags_.find(usual_tag_key(word))) {
    result.usual_tag = known->tag;
    result.is_sure = known->is_sure != 0;
  }
  return result;
}

Tag Annotator::usual_tag(const TaggerWord& word) const {
  return word.usual_tag < tags_.size() ? word.usual_tag : tagger_.best_tag(own_scores(word));
}

}  // namespace sensemble
