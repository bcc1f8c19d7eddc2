#pragma once

#include <deque>
#include <string>
#include <string_view>

#include "core/hash_index.hpp"
#include "text/annotator.hpp"
#include "text/context.hpp"
#include "text/stemmer.hpp"

namespace sensemble {

/// Analyses each distinct word once. One thread fills it; tokens point into it.
class Vocabulary {
 public:
  struct Word {
    Token token;  ///< Its reading out of context.
    TaggerWord for_tagger;
    Tag usual_tag = 0;
  };

  /// Without an annotator, lemmas are stems and there are no tags.
  Vocabulary(const Annotator* annotator, const std::string& language)
      : annotator_(annotator), stemmer_(language) {}

  bool has_annotator() const { return annotator_ != nullptr; }
  /// Then a stream of text goes on with a new one, so that its memory does not grow.
  bool is_crowded() const { return words_.size() > 100'000; }

  /// Valid until the next call.
  const Word& operator[](std::string_view form) { return words_[id_of(form)]; }

  /// Folded; the word itself where there is no annotator.
  std::string lemma_text(const Word& word) const {
    const Spelling& form = *word.token.spelling;
    return has_annotator() ? fold(annotator_->lemma(form, word.usual_tag)) : form.folded;
  }
  /// Tags and lemmatises the words of one sentence. Needs an annotator.
  std::vector<Token> read_sentence(std::span<const std::string_view> forms);

  /// The word's token when it has this tag.
  Token read_as(const Word& word, Tag tag);

 private:
  uint32_t id_of(std::string_view form) {
    const uint32_t id = index_.insert(hash64(form));
    if (id == words_.size()) add(form);
    return id;
  }
  void add(std::string_view form);
  Token analyse(const Spelling& spelling, Tag tag) const;

  const Annotator* annotator_;
  Stemmer stemmer_;
  HashIndex<uint64_t> index_;
  std::vector<Word> words_;
  std::deque<Spelling> spellings_;
  std::deque<ShortSums> own_scores_;
  HashIndex<uint64_t> other_tags_;
  std::vector<Token> other_readings_;
};

}  // namespace sensemble
