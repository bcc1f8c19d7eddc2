#include "corpus/senseval_context.hpp"

#include <algorithm>
#include <array>

#include <strings.h>

#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {
namespace {

constexpr std::string_view kSentenceBreak = "\n\n";

// Senseval-2 keeps the British National Corpus's markup in the text, in square brackets.
constexpr auto kBlockMarks = std::to_array<std::string_view>(
    {"p", "head", "div", "div1", "div2", "div3", "div4", "item", "list", "label", "caption", "u",
     "quote", "note", "poem", "sp", "spkr", "bibl", "salute"});
constexpr auto kInlineMarks =
    std::to_array<std::string_view>({"hi", "pb", "ptr", "gap", "l", "corr", "sic", "loc", "unclear",
                                     "pause", "shift", "vocal", "trunc", "event", "align"});
constexpr std::array kSentenceElements{"s", "p", "previous", "target", "following"};

class ContextReader {
 public:
  ContextReader(const Entities& entities, Document& document, Target& target)
      : entities_(entities), document_(document), text_(document.text), target_(target) {}

  void read_children(pugi::xml_node parent, int depth) {
    if (depth > kMaxNesting) {
      document_.place.fail("elements nest over {} deep; flatten the markup", kMaxNesting);
    }
    for (const pugi::xml_node node : parent.children()) {
      if (node.type() == pugi::node_pcdata) append_text(node.value());
      if (node.type() == pugi::node_cdata) text_ += node.value();
      if (node.type() == pugi::node_element) read_element(node, depth);
    }
  }

 private:
  void append_text(std::string_view raw) {
    for (size_t open = 0; (open = raw.find('[', open)) != std::string_view::npos;) {
      const size_t length = raw.substr(open, 12).find(']');
      std::string_view name =
          length == std::string_view::npos ? "" : raw.substr(open + 1, length - 1);
      if (name.starts_with('/')) name.remove_prefix(1);
      const bool block = contains(kBlockMarks, name);
      if (!block && !contains(kInlineMarks, name)) {
        ++open;
        continue;
      }
      entities_.append(raw.substr(0, open), text_);
      text_ += block ? kSentenceBreak : " ";
      raw.remove_prefix(open + length + 1);
      open = 0;
    }
    entities_.append(raw, text_);
  }

  void read_element(pugi::xml_node node, int depth) {
    const bool sentence =
        std::ranges::any_of(kSentenceElements, [&](auto name) { return is_element(node, name); });
    if (sentence) text_ += kSentenceBreak;
    const size_t begin = text_.size();
    read_children(node, depth + 1);
    const std::string_view content = trim(std::string_view(text_).substr(begin));
    const auto first = static_cast<uint32_t>(content.data() - text_.data());
    const Span span{first, first + static_cast<uint32_t>(content.size())};
    if (sentence) text_ += kSentenceBreak;
    if (span.begin == span.end) return;

    // Of several heads, the first is the target.
    if (is_element(node, "head") && target_.span.end == 0) target_.span = span;
    if (is_element(node, "sat")) target_.satellites.push_back(span);
    const bool innermost = document_.tokens.empty() || document_.tokens.back().span.end <= first;
    if (is_element(node, "wf") && innermost) {
      document_.tokens.push_back({.span = span,
                                  .lemma = attribute(node, "lemma", entities_),
                                  .xpos = attribute(node, "pos", entities_)});
    }
  }

  const Entities& entities_;
  Document& document_;
  std::string& text_;
  Target& target_;
};

}  // namespace

bool is_element(pugi::xml_node node, const char* name) {
  return node.type() == pugi::node_element && strcasecmp(node.name(), name) == 0;
}

std::string attribute(pugi::xml_node node, const char* name, const Entities& entities) {
  for (const pugi::xml_attribute given : node.attributes()) {
    if (strcasecmp(given.name(), name) == 0) return entities.resolve(trim(given.value()));
  }
  return {};
}

void read_context(pugi::xml_node context, const Entities& entities, Document& document,
                  Target& target) {
  ContextReader(entities, document, target).read_children(context, 0);
  if (target.span.end == 0) {
    document.place.fail("instance '{}' marks no word; put <head>…</head> around the target",
                        target.id);
  }
}

}  // namespace sensemble
