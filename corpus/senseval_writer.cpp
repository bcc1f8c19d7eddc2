#include <algorithm>

#include "core/tables.hpp"
#include "corpus/writers.hpp"

namespace sensemble {
namespace {

/// "[" could start the corpus markup that the reader removes. XML has no control characters.
std::string escaped(std::string_view text, bool in_attribute = false) {
  std::string xml;
  for (const char c : text) {
    if (c == '&' || c == '<' || c == '>') {
      xml += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
    } else if (std::string_view(in_attribute ? "\"\t\n\r" : "[\r").contains(c)) {
      xml += fmt::format("&#{};", static_cast<int>(c));
    } else {
      xml += static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t' ? ' ' : c;
    }
  }
  return xml;
}

std::string attribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : fmt::format(R"( {}="{}")", name, escaped(value, true));
}

std::string context_of(const Document& document, const Target& target) {
  std::vector<Span> marked = target.satellites;
  marked.push_back(target.span);
  std::ranges::sort(marked);
  std::string xml;
  uint32_t at = 0;
  for (const Span span : marked) {
    if (span.begin < at)
      document.place.fail("the spans of '{}' overlap, which XML cannot show; convert to a table",
                          target.id);
    xml += fmt::format("{0}<{1}>{2}</{1}>", escaped(Span{at, span.begin}.in(document.text)),
                       span == target.span ? "head" : "sat", escaped(span.in(document.text)));
    at = span.end;
  }
  return xml + escaped(std::string_view(document.text).substr(at));
}

std::string lexelt_of(const Target& target) {
  std::string xml = "<lexelt" + attribute("item", target.item);
  if (Lemma::from_item(target.item) != target.lemma)
    xml += attribute("lemma", target.lemma.word) + attribute("pos", pos_letter(target.lemma.pos));
  return xml + ">\n";
}

}  // namespace

std::string as_senseval_xml(const Corpus& corpus) {
  std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<corpus{}>\n",
                                attribute("lang", corpus.language));
  std::string open;
  for (const Document& document : corpus.documents) {
    for (const Target& target : document.targets) {
      if (std::string lexelt = lexelt_of(target); lexelt != open) {
        xml += (open.empty() ? "" : "</lexelt>\n") + lexelt;
        open = std::move(lexelt);
      }
      xml += fmt::format("<instance{}{}{}>\n", attribute("id", target.id),
                         attribute("docsrc", document.source), attribute("group", document.group));
      for (const std::string& sense : target.senses)
        xml += fmt::format("<answer{}{}/>\n", attribute("instance", target.id),
                           attribute("senseid", sense));
      xml += fmt::format("<context>{}</context>\n</instance>\n", context_of(document, target));
    }
  }
  return xml + "</lexelt>\n</corpus>\n";
}

}  // namespace sensemble
