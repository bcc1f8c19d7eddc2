#include "corpus/parallel_text.hpp"

#include <algorithm>
#include <atomic>

#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {
namespace {

using Tokens = std::vector<std::string_view>;
using Link = std::pair<size_t, size_t>;

/// Without the empty ones at the end.
std::vector<std::string_view> lines_of(std::string_view text) {
  return split(text.substr(0, text.find_last_not_of(kBlanks) + 1), "\n");
}

/// Sure and possible ("1?2", "1p2") links alike, in order.
std::vector<Link> links_of(std::string_view line, const Tokens& source, const Tokens& translation,
                           const Place& place) {
  std::vector<Link> links;
  for (const std::string_view link : fields(line)) {
    const auto ends = fields(link, "-?p");
    const auto from = ends.size() == 2 ? parse_number<size_t>(ends[0]) : std::nullopt;
    const auto to = ends.size() == 2 ? parse_number<size_t>(ends[1]) : std::nullopt;
    if (!from || !to)
      place.fail("'{}' is not a link; write pairs of positions, as in 0-0 1-2", prefix(link, 40));
    if (*from >= source.size() || *to >= translation.size()) {
      place.fail(
          "the link {} does not fit sentences of {} and {} tokens; count from 0, source first, and "
          "pass the tokenised text that was aligned",
          link, source.size(), translation.size());
    }
    links.emplace_back(*from, *to);
  }
  sort_and_unite(links);
  return links;
}

/// Returns how many targets have no link.
size_t add_targets(Document& document, const Tokens& translation, std::string_view alignment,
                   const std::string& alignment_file, const LemmaOf& lemma_of) {
  const Tokens source = fields(document.text);
  const auto links =
      links_of(alignment, source, translation, {alignment_file, document.place.line});
  size_t unaligned = 0;
  for (size_t i = 0; i < source.size(); ++i) {
    const std::string lemma = lemma_of(source[i]);
    if (lemma.empty()) continue;
    Names words;
    for (const Link& link : std::ranges::equal_range(links, i, {}, &Link::first))
      words.emplace_back(translation[link.second]);
    if (words.empty()) {
      ++unaligned;
      continue;
    }
    const auto begin = static_cast<uint32_t>(source[i].data() - document.text.data());
    document.targets.push_back({.id = fmt::format("{}.{}.{}", lemma, document.place.line, i),
                                .item = lemma,
                                .lemma = {lemma},
                                .span = {begin, begin + static_cast<uint32_t>(source[i].size())},
                                .senses = {join(words, " ")}});
  }
  return unaligned;
}

}  // namespace

Corpus parse_parallel_text(const ParallelText& text, const LemmaOf& lemma_of, const Warn& warn) {
  auto sources = lines_of(text.source.text);
  auto translations = lines_of(text.translation.text);
  auto alignments = lines_of(text.alignment.text);
  if (text.translation.file.empty()) {
    translations.clear();
    for (std::string_view& line : sources) {
      const auto sides = split(line, "|||");
      if (sides.size() != 2 && !trim(line).empty())
        Place{text.source.file, translations.size() + 1}.fail(
            "this is not `source ||| translation`; write it so, or pass --translation FILE");
      translations.push_back(sides.back());
      line = sides[0];
    }
  }
  const auto check_length = [&](const ParallelText::Part& part, size_t lines) {
    if (lines == sources.size()) return;
    Place{part.file, std::min(lines, sources.size())}.fail(
        "it has {} but {} has {}; pass files that match line by line", counted(lines, "line"),
        text.source.file, sources.size());
  };
  check_length(text.translation, translations.size());
  // The last sentences may have no links.
  const auto line_ends = static_cast<size_t>(std::ranges::count(text.alignment.text, '\n'));
  alignments.resize(std::max(alignments.size(), std::min(line_ends, sources.size())));
  check_length(text.alignment, alignments.size());

  constexpr size_t kBlock = 1024;
  std::vector<std::vector<Document>> blocks((sources.size() + kBlock - 1) / kBlock);
  std::atomic<size_t> unaligned = 0;
  parallel_blocks(sources.size(), kBlock, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      Document document{.text = std::string(trim(sources[i])), .place = {text.source.file, i + 1}};
      unaligned += add_targets(document, fields(translations[i]), alignments[i],
                               text.alignment.file, lemma_of);
      if (!document.targets.empty()) blocks[begin / kBlock].push_back(std::move(document));
    }
  });
  if (unaligned > 0)
    warn(fmt::format("not targets: {} aligned with nothing", counted(unaligned, "word")));
  Corpus corpus{.has_free_labels = true};
  for (auto& block : blocks) std::ranges::move(block, std::back_inserter(corpus.documents));
  return corpus;
}

}  // namespace sensemble
