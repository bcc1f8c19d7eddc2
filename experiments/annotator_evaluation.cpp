#include "experiments/annotator_evaluation.hpp"

#include <chrono>

#include "text/vocabulary.hpp"

namespace sensemble {

AnnotatorScore evaluate_annotator(const Annotator& annotator,
                                  const std::vector<Document>& treebank) {
  const auto start = std::chrono::steady_clock::now();
  Vocabulary vocabulary(&annotator, annotator.language());
  std::vector<std::vector<Token>> answers;
  std::vector<std::string_view> forms;
  for (const Document& document : treebank) {
    for (const auto sentence : given_sentences(document)) {
      forms.clear();
      for (const GivenToken& token : sentence) forms.push_back(token.span.in(document.text));
      answers.push_back(vocabulary.read_sentence(forms));
    }
  }
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

  AnnotatorScore score;
  size_t with_lemma = 0;
  auto answer = answers.begin();
  for (const Document& document : treebank) {
    for (const auto gold : given_sentences(document)) {
      for (size_t i = 0; i < gold.size(); ++i) {
        const Token& token = (*answer)[i];
        // Tokens keep only a hash of the folded lemma, so the exact one is spelt out here.
        const std::string lemma =
            annotator.lemma(*token.spelling, annotator.tags().nearest(token.upos, token.tag));
        ++score.tokens;
        if (token.upos == parse_upos(gold[i].upos)) ++score.upos;
        if (token.tag == fine_tag(gold[i])) ++score.xpos;
        if (lemma == gold[i].lemma) ++score.lemma;
        if (!gold[i].lemma.empty()) ++with_lemma;
      }
      ++answer;
    }
  }
  const auto tokens = static_cast<double>(score.tokens);
  score.upos /= tokens;
  score.xpos /= tokens;
  score.lemma /= static_cast<double>(std::max<size_t>(with_lemma, 1));
  score.tokens_per_second = tokens / elapsed.count();
  return score;
}

}  // namespace sensemble
