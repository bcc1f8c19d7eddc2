#include "corpus/plain_text.hpp"

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "corpus/language.hpp"

namespace sensemble {

bool is_plain_text(InputFile& file, const Columns& columns) {
  const std::string name = ascii_lower(file.name());
  return name.ends_with(".txt") || name.ends_with(".md") ||
         !looks_like_corpus(file.start(), columns);
}

void read_passages(InputFile& file, const std::string& encoding, bool paragraphs,
                   const TakePassages& take) {
  std::vector<Document> passages;
  bool last_is_open = false;
  read_text_in_pieces(file, encoding, [&](std::string_view text, size_t first_line) {
    const auto closed = std::ssize(passages) - (last_is_open ? 1 : 0);
    if (closed > 0) take({passages.begin(), passages.begin() + closed});
    passages.erase(passages.begin(), passages.begin() + closed);
    for_each_line(text, [&](std::string_view line, size_t number) {
      line = trim(line);
      if (!line.empty() && last_is_open) {
        passages.back().text.append(" ").append(line);
      } else if (!line.empty()) {
        passages.push_back(
            {.text = std::string(line), .place = {file.name(), first_line + number - 1}});
      }
      last_is_open =
          paragraphs && !line.empty() && passages.back().text.size() < kMaxParagraphBytes;
    });
  });
  take(passages);
}

void read_texts(std::span<const std::string> paths, const ReadSettings& settings, bool paragraphs,
                const std::function<void(Corpus&)>& take) {
  // Small files are gathered, so that a batch has work for every thread.
  constexpr size_t kBatchBytes = 1UZ << 20;
  Corpus batch;
  size_t bytes = 0;
  const auto pass_on = [&] {
    if (!batch.documents.empty()) take(batch);
    batch.documents.clear();
    bytes = 0;
  };
  const auto gather = [&](std::span<const Document> passages, const std::string& language) {
    if (passages.empty()) return;
    if (language != batch.language) pass_on();
    batch.language = language;
    for (const Document& passage : passages) {
      bytes += batch.documents.emplace_back(passage).text.size();
      if (bytes >= kBatchBytes) pass_on();
    }
  };
  ReadSettings with_plain_text = settings;
  with_plain_text.read_plain_text = [&](InputFile& file) {
    read_passages(file, settings.encoding, paragraphs,
                  [&](auto passages) { gather(passages, ""); });
    return Corpus();
  };
  for (const std::string& path : files_below(paths)) {
    const Corpus corpus = read_corpus_file(path, with_plain_text);
    gather(corpus.documents, language_code(corpus.language));
  }
  pass_on();
}

void expect_language(const Corpus& batch, const std::string& language) {
  if (batch.language.empty() || batch.language == language) return;
  Place{batch.documents[0].place.file}.fail(
      "its language is '{}' but this run's is '{}'; use one at a time, and name it with --lang",
      batch.language, language);
}

}  // namespace sensemble
