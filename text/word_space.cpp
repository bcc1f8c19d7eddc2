#include "text/word_space.hpp"

#include <optional>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "text/svd.hpp"
#include "text/tokenizer.hpp"
#include "text/vocabulary.hpp"

namespace sensemble {
namespace {

constexpr size_t kMaxCountedWords = 2'000'000;

/// Takes the text twice: count() for every word, then choose_words(), then add() for every passage.
class SpaceBuilder {
 public:
  explicit SpaceBuilder(const SpaceSettings& settings) : settings_(settings) {}

  void count(Hash word) {
    ++counts_[word];
    if (counts_.keys().size() >= kMaxCountedWords) keep_commonest(kMaxCountedWords / 2, 0);
  }

  /// Returns how many get a vector.
  size_t choose_words() {
    keep_commonest(static_cast<size_t>(settings_.words),
                   static_cast<uint64_t>(settings_.min_count));
    for (const Hash word : counts_.keys()) ranks_.insert(word);
    pairs_ = Cooccurrence({.words = ranks_.size(),
                           .contexts = ranks_.size(),
                           .window = settings_.window,
                           .sided_window = 1});
    return ranks_.size();
  }

  const HashIndex<>& ranks() const { return ranks_; }

  /// Words that were not chosen, whose rank is kAbsent, still take up their place.
  void add(uint32_t rank) { passage_.push_back({rank}); }
  void end_passage() {
    pairs_.add(passage_);
    passage_.clear();
  }

  /// A row for each rank.
  Matrix reduce() {
    const size_t columns = pairs_.columns();
    return reduce_dimensions(std::move(pairs_).positive_pmi(), columns,
                             static_cast<size_t>(settings_.dimensions), 1, settings_.seed);
  }

 private:
  void keep_commonest(size_t most, uint64_t min_count) {
    std::vector<uint32_t> order = indices(counts_.keys().size());
    std::erase_if(order, [&](uint32_t i) { return counts_.values()[i] < min_count; });
    std::ranges::stable_sort(order, std::greater(),
                             [&](uint32_t i) { return counts_.values()[i]; });
    order.resize(std::min(most, order.size()));
    HashMap<uint64_t> kept;
    for (const uint32_t i : order) kept[counts_.keys()[i]] = counts_.values()[i];
    counts_ = std::move(kept);
  }

  SpaceSettings settings_;
  HashMap<uint64_t> counts_;
  HashIndex<> ranks_;
  Cooccurrence pairs_{{}};
  std::vector<Cooccurrence::Item> passage_;
};

/// Calls `visit(word, vocabulary)` for each token that has a letter, and `end_passage()` after each
/// paragraph.
template <class Visit, class End>
void scan(std::span<const std::string> paths, const std::string& encoding, const Pipeline& pipeline,
          Visit visit, End end_passage) {
  std::optional<Vocabulary> vocabulary;
  for (const std::string& path : paths) {
    InputFile file(path);
    read_text_in_pieces(file, encoding, [&](std::string_view text, size_t /*line*/) {
      if (!vocabulary || vocabulary->is_crowded())
        vocabulary.emplace(pipeline.annotator.get(), pipeline.language);
      uint32_t previous_end = 0;
      for (const RawToken& token : tokenize(text)) {
        if (token.starts_sentence &&
            std::ranges::count(Span{previous_end, token.span.begin}.in(text), '\n') > 1)
          end_passage();
        previous_end = token.span.end;
        const Vocabulary::Word& word = (*vocabulary)[token.span.in(text)];
        if (word.token.spelling->has_letter) visit(word, *vocabulary);
      }
      end_passage();
    });
  }
}

}  // namespace

WordVectors vectors_from_files(std::span<const std::string> paths, const std::string& encoding,
                               const Pipeline& pipeline, const SpaceSettings& settings) {
  if (std::ranges::any_of(paths, is_stream))
    throw UsageError("the text is read twice, so it cannot be a pipe; name its files");
  const Annotator* annotator = pipeline.annotator.get();
  const auto key = [&](const Vocabulary::Word& word) {
    return annotator != nullptr ? word.token.lemma : word.token.word;
  };

  SpaceBuilder builder(settings);
  scan(
      paths, encoding, pipeline,
      [&](const auto& word, const auto& /*vocabulary*/) { builder.count(key(word)); }, [] {});
  std::vector<std::string> spellings(builder.choose_words());
  if (spellings.size() < 2) {
    Place{paths[0]}.fail("too few words occur {} times; pass more text, or lower --min-count",
                         settings.min_count);
  }
  const auto add = [&](const Vocabulary::Word& word, const Vocabulary& vocabulary) {
    const uint32_t rank = builder.ranks().find(key(word));
    builder.add(rank);
    if (rank != kAbsent && spellings[rank].empty()) spellings[rank] = vocabulary.lemma_text(word);
  };
  scan(paths, encoding, pipeline, add, [&] { builder.end_passage(); });

  const Matrix reduced = builder.reduce();
  WordVectors vectors(reduced.columns(), annotator != nullptr);
  for (size_t rank = 0; rank < spellings.size(); ++rank)
    vectors.add(spellings[rank], reduced[rank]);
  return vectors;
}

WordVectors vectors_from_tokens(std::span<const std::span<const Token>> documents,
                                const SpaceSettings& settings) {
  SpaceBuilder builder(settings);
  for (const auto tokens : documents) {
    for (const Token& token : tokens) {
      if (token.spelling->has_letter) builder.count(token.lemma);
    }
  }
  if (builder.choose_words() < 2) return {};
  for (const auto tokens : documents) {
    for (const Token& token : tokens) {
      if (token.spelling->has_letter) builder.add(builder.ranks().find(token.lemma));
    }
    builder.end_passage();
  }
  const Matrix reduced = builder.reduce();
  WordVectors vectors(reduced.columns(), true);
  for (size_t rank = 0; rank < reduced.rows(); ++rank)
    vectors.add(builder.ranks().keys()[rank], reduced[rank]);
  return vectors;
}

}  // namespace sensemble
