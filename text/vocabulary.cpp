#include "text/vocabulary.hpp"

namespace sensemble {

Token Vocabulary::analyse(const Spelling& spelling, Tag tag) const {
  const Upos upos = annotator_->tags().upos(tag);
  return {.spelling = &spelling,
          .word = spelling.hash,
          .lemma = hash_of(fold(annotator_->lemma(spelling, tag))),
          .tag = annotator_->tags().fine(tag),
          .upos = upos,
          .content = spelling.has_letter && is_content(upos)};
}

Token Vocabulary::read_as(const Word& word, Tag tag) {
  if (tag == word.usual_tag) return word.token;
  const uint32_t id = other_tags_.insert(mix64(std::bit_cast<uintptr_t>(word.token.spelling), tag));
  if (id == other_readings_.size()) other_readings_.push_back(analyse(*word.token.spelling, tag));
  return other_readings_[id];
}

std::vector<Token> Vocabulary::read_sentence(std::span<const std::string_view> forms) {
  std::vector<uint32_t> ids(forms.size());
  std::vector<TaggerWord> words(forms.size());
  for (size_t i = 0; i < forms.size(); ++i) {
    ids[i] = id_of(forms[i]);
    TaggerWord& word = words_[ids[i]].for_tagger;
    if (!word.is_sure && word.own_scores == nullptr)
      word.own_scores = &own_scores_.emplace_back(annotator_->own_scores(word));
    words[i] = word;
  }
  const std::vector<Tag> tags = annotator_->tag(words);
  std::vector<Token> tokens(forms.size());
  for (size_t i = 0; i < forms.size(); ++i) tokens[i] = read_as(words_[ids[i]], tags[i]);
  return tokens;
}

void Vocabulary::add(std::string_view form) {
  const Spelling& spelling = spellings_.emplace_back(form);
  Word& word = words_.emplace_back();
  if (annotator_ != nullptr) {
    word.for_tagger = annotator_->look_up(spelling);
    word.usual_tag = annotator_->usual_tag(word.for_tagger);
    word.token = analyse(spelling, word.usual_tag);
  } else {
    word.token = {.spelling = &spelling,
                  .word = spelling.hash,
                  .lemma = hash_of(stemmer_.stem(spelling.folded)),
                  .content = spelling.has_letter};
  }
}

}  // namespace sensemble
