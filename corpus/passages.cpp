#include "corpus/passages.hpp"

#include <algorithm>
#include <utility>

#include "core/strings.hpp"

namespace sensemble {
namespace {

/// The target's line, with the one before and the one after.
Span lines_around(Span target, std::string_view text, std::span<const std::string_view> lines) {
  const auto after =
      std::ranges::upper_bound(lines, &text[target.begin], {}, &std::string_view::data);
  const std::string_view first = after[-std::min<ptrdiff_t>(2, after - lines.begin())];
  const std::string_view last = after != lines.end() ? *after : lines.back();
  return {static_cast<uint32_t>(first.begin() - text.begin()),
          static_cast<uint32_t>(last.end() - text.begin())};
}

}  // namespace

Document passage_of(const Document& whole, Target target, Span part) {
  const auto shift = [&](Span& span) { span = {span.begin - part.begin, span.end - part.begin}; };
  std::erase_if(target.satellites,
                [&](Span span) { return span.begin < part.begin || span.end > part.end; });
  shift(target.span);
  std::ranges::for_each(target.satellites, shift);
  Document passage{.text = std::string(part.in(whole.text)),
                   .source = whole.source,
                   .group = whole.group,
                   .place = whole.place};
  passage.targets.push_back(std::move(target));
  return passage;
}

Document passage_around(const Document& whole, const Target& target) {
  constexpr size_t kEachSide = 1000;
  if (whole.targets.size() == 1) return whole;
  return passage_of(whole, target, widened(target.span, whole.text, kEachSide));
}

size_t cut_into_passages(Corpus& corpus) {
  size_t shortened = 0;
  for (Document& whole : std::exchange(corpus.documents, {})) {
    const auto add = [&](Document passage) {
      shortened += trim(passage.text).size() < trim(whole.text).size() ? 1 : 0;
      corpus.documents.push_back(std::move(passage));
    };
    if (whole.kind != TextKind::kSample) {
      const auto lines = split(whole.text, "\n");
      for (const Target& target : whole.targets)
        add(passage_of(whole, target, lines_around(target.span, whole.text, lines)));
    } else if (whole.targets.size() > 1) {
      for (const Target& target : whole.targets) add(passage_around(whole, target));
    } else {
      corpus.documents.push_back(std::move(whole));
    }
  }
  return shortened;
}

}  // namespace sensemble
