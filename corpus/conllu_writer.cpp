#include "core/strings.hpp"
#include "corpus/key.hpp"
#include "corpus/writers.hpp"

namespace sensemble {
namespace {

std::string column(std::string_view text) {
  const auto words = fields(text);
  return words.empty() ? "_" : join(words, " ");
}

/// By the token that they go with.
std::map<Span, Names> misc_entries(const Document& document) {
  std::map<Span, Names> entries;
  for (const Target& target : document.targets) {
    for (const Span span : target.satellites)
      entries[span].push_back("Satellite=" + escape_field(target.id));
    const auto add = [&](std::string_view name, std::string_view value) {
      entries[target.span].push_back(fmt::format("{}={}", name, escape_field(value)));
    };
    add("Instance", target.id);
    add("Item", target.item);
    if (Lemma::from_item(target.item) != target.lemma) {
      add("Lemma", target.lemma.word);
      add("Pos", pos_name(target.lemma.pos));
    }
    for (const std::string& sense : target.senses) add("Sense", sense);
    if (target.senses.empty()) add("Sense", "?");
  }
  return entries;
}

}  // namespace

std::string as_conllu(const Corpus& corpus) {
  std::string text =
      corpus.language.empty() ? "" : fmt::format("# corpus_lang = {}\n", corpus.language);
  for (const Document& document : corpus.documents) {
    text += document.source.empty()
                ? "# newdoc\n"
                : fmt::format("# newdoc id = {}\n", escape_field(document.source));
    if (!document.group.empty())
      text += fmt::format("# group = {}\n", escape_field(document.group));
    std::map<Span, Names> misc = misc_entries(document);
    int32_t position = 0;
    int32_t first = 0;
    for (const GivenToken& token : document.tokens) {
      if (token.starts_sentence && position > 0) text += '\n';
      if (token.starts_sentence) first = position;
      const std::string head = token.head >= 0          ? std::to_string(token.head - first + 1)
                               : token.relation.empty() ? "_"
                                                        : "0";
      text += fmt::format("{}\t{}\t{}\t{}\t{}\t_\t{}\t{}\t_\t{}\n", ++position - first,
                          column(token.span.in(document.text)), column(token.lemma),
                          column(token.upos), column(token.xpos), head, column(token.relation),
                          column(join(misc[token.span], "|")));
    }
    text += '\n';
  }
  return text;
}

}  // namespace sensemble
