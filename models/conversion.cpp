#include "models/conversion.hpp"

#include <filesystem>

#include "corpus/passages.hpp"
#include "corpus/writers.hpp"
#include "text/pipeline.hpp"

namespace sensemble {

const Names& corpus_formats() {
  static const Names names{"csv", "tsv", "jsonl", "xml", "conllu"};
  return names;
}

std::string corpus_format(const std::string& format, const std::string& path) {
  std::string chosen =
      format.empty() ? ascii_lower(std::filesystem::path(path).extension().string()).erase(0, 1)
                     : format;
  if (!contains(corpus_formats(), chosen))
    throw UsageError("name the format with --format: {}", join(corpus_formats(), ", "));
  return chosen;
}

std::string format_corpus(Corpus corpus, std::string_view format, const Warn& warn) {
  if (format != "conllu" && std::ranges::any_of(corpus.documents, has_given_tags))
    warn("the tags, lemmas and trees are left out; only CoNLL-U keeps them");
  const bool has_columns = std::ranges::any_of(
      corpus.targets(), [](const Target* target) { return !target->columns.empty(); });
  if ((format == "xml" || format == "conllu") && has_columns)
    warn("the extra columns are left out; only tables keep them");
  if (const size_t cut = format == "conllu" ? 0 : cut_into_passages(corpus); cut > 0)
    warn(fmt::format("the context is cut for {}; only CoNLL-U keeps whole documents of several",
                     counted(cut, "target")));
  if (format == "xml") return as_senseval_xml(corpus);
  if (format == "jsonl") return as_json_lines(corpus);
  if (format != "conllu") return as_table(corpus, format == "tsv" ? '\t' : ',');
  for (Document& document : corpus.documents) document.tokens = all_tokens(document);
  return as_conllu(corpus);
}

}  // namespace sensemble
