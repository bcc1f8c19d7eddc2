#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "text/lemmatizer.hpp"
#include "text/tagger.hpp"

namespace sensemble {

/// A tagger and lemmatiser for one language, learned from a CoNLL-U treebank.
class Annotator {
 public:
  /// WordNet, if given, helps with English words that the treebank lacks.
  static Annotator train(const std::vector<Document>& treebank, std::string language,
                         const WordNet* wordnet, int seed);

  static Annotator load(const std::string& path);
  void save(const std::string& path) const;
  /// The compressed form, which is what files and models hold.
  const std::string& packed() const { return packed_; }
  static Annotator unpack(std::string_view packed);

  const std::string& language() const { return language_; }
  const TagSet& tags() const { return tags_; }

  /// The result points to `word`.
  TaggerWord look_up(const Spelling& word) const;
  ShortSums own_scores(const TaggerWord& word) const { return tagger_.own_scores(word); }
  std::vector<Tag> tag(std::span<const TaggerWord> words) const { return tagger_.tag(words); }
  /// The tag for a word whose sentence is not worth tagging.
  Tag usual_tag(const TaggerWord& word) const;
  std::string lemma(const Spelling& word, Tag tag) const {
    return lemmatizer_.lemma(word, tag, tags_.upos(tag));
  }

  bool is_sound() const {
    return tagger_.fits(tags_) && all_below(usual_tags_.values(), tags_.size(), &UsualTag::tag);
  }

  template <class Archive>
  void serialize(Archive& archive, unsigned /*version*/) {
    archive & language_ & tags_ & seen_classes_ & usual_tags_ & lemmatizer_ & tagger_;
  }

 private:
  struct UsualTag {
    using Flat = void;
    Tag tag;
    uint8_t is_sure;
  };

  std::string language_;
  TagSet tags_;
  HashMap<uint32_t> seen_classes_;
  HashMap<UsualTag> usual_tags_;
  Lemmatizer lemmatizer_;
  Tagger tagger_;
  std::string packed_;
};

/// The sentences of a document whose tokens are all given.
std::vector<std::span<const GivenToken>> given_sentences(const Document& document);

}  // namespace sensemble
