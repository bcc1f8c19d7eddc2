#include "experiments/annotator_evaluation.hpp"

#include <chrono>

#include "text/vocabulary.hpp"

namespace sensemble {

AnnotatorScore evaluate_annotator(const Annotator& annotator,
                                  const std::vector<Document>& treebank) {
  AnnotatorScore score;
  size_t with_lemma = 0;
  const auto start = std::chrono::steady_clock::now();
  Vocabulary vocabulary(&annotator, annotator.language());
  std::vector<TaggerWord> words;
  for (const Document& document : treebank) {
    for (const auto gold : given_sentences(document)) {
      words.clear();
      for (const GivenToken& token : gold)
        words.push_back(vocabulary[token.span.in(document.text)].for_tagger);
      const std::vector<Tag> tags = annotator.tag(words);
      for (size_t i = 0; i < gold.size(); ++i) {
        ++score.tokens;
        if (annotator.tags().upos(tags[i]) == parse_upos(gold[i].upos)) ++score.upos;
        if (annotator.tags().fine(tags[i]) == fine_tag(gold[i])) ++score.xpos;
        if (annotator.lemma(*words[i].spelling, tags[i]) == gold[i].lemma) ++score.lemma;
        if (!gold[i].lemma.empty()) ++with_lemma;
      }
    }
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  const auto tokens = static_cast<double>(score.tokens);
  score.upos /= tokens;
  score.xpos /= tokens;
  score.lemma /= static_cast<double>(std::max<size_t>(with_lemma, 1));
  score.tokens_per_second = tokens / elapsed.count();
  return score;
}

}  // namespace sensemble
