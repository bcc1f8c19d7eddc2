#include "corpus/plain_text.hpp"

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"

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

void read_texts(std::span<const std::string> paths, const std::string& encoding, bool paragraphs,
                const TakePassages& take) {
  // Small files are gathered, so that a batch has work for every thread.
  constexpr size_t kBatchBytes = size_t{1} << 20;
  std::vector<Document> batch;
  size_t bytes = 0;
  const auto gather = [&](std::span<const Document> passages) {
    for (const Document& passage : passages) {
      bytes += batch.emplace_back(passage).text.size();
      if (bytes < kBatchBytes) continue;
      take(batch);
      batch.clear();
      bytes = 0;
    }
  };
  for (const std::string& path : files_below(paths)) {
    InputFile file(path);
    if (is_plain_text(file)) {
      read_passages(file, encoding, paragraphs, gather);
    } else {
      gather(parse_corpus(file.read_all(), file.name(), {.encoding = encoding}).documents);
    }
  }
  take(batch);
}

}  // namespace sensemble
