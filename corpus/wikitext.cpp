#include "corpus/wikitext.hpp"

#include "core/encoding.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/entities.hpp"

namespace sensemble {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
/// MediaWiki's own limit on a title; a tag is seldom longer either.
constexpr size_t kLongestName = 255;

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// The position after `close`, or the end.
size_t past(std::string_view text, size_t from, std::string_view close) {
  const size_t at = text.find(close, from);
  return at == kNowhere ? text.size() : at + close.size();
}

/// The length of the nested brackets that the text starts with. Unclosed ones run to its end.
size_t nested_length(std::string_view text, std::string_view open, std::string_view close) {
  for (size_t at = 0, depth = 0; at < text.size();) {
    const std::string_view pair = text.substr(at, 2);
    at += pair == open || pair == close ? 2 : 1;
    if (pair == open) ++depth;
    if (pair == close && --depth == 0) return at;
  }
  return text.size();
}

/// The length of the tag that the text starts with, with its content if that is not prose; else 0.
size_t tag_length(std::string_view text) {
  if (text.starts_with("<!--")) return past(text, 0, "-->");
  const size_t end = text.substr(0, kLongestName).find('>');
  if (end == kNowhere || (!is_letter(text[1]) && text[1] != '/')) return 0;
  const std::string_view name = text.substr(1, text.find_first_of(" />", 2) - 1);
  static const auto not_prose =
      fields("ref math gallery source syntaxhighlight pre nowiki timeline score");
  if (text[end - 1] == '/' || !contains(not_prose, name)) return end + 1;
  return past(text, end, fmt::format("</{}>", name));
}

/// "File:x", "Category:x" and "de:x", but not "Alien: Resurrection".
bool has_namespace(std::string_view target) {
  const size_t colon = target.find(':');
  return colon != kNowhere && !target.substr(colon).starts_with(": ");
}

class Stripper {
 public:
  std::vector<WikiParagraph> strip(std::string_view text) && {
    while (!text.empty()) {
      const size_t plain = std::min(text.find_first_of("{<['\n"), text.size());
      entities_.append(text.substr(0, plain), open_.text);
      text.remove_prefix(plain);
      if (!text.empty()) text.remove_prefix(take_markup(text));
    }
    end_paragraph();
    return std::move(done_);
  }

 private:
  /// Returns its length.
  size_t take_markup(std::string_view text) {
    if (text.starts_with("{{")) return nested_length(text, "{{", "}}");
    if (text.starts_with("{|")) return past(text, 0, "\n|}");
    if (text.starts_with("[[")) return take_link(text);
    if (text.starts_with("[http")) return take_address(text);
    if (text.starts_with("''")) return std::min(text.find_first_not_of('\''), text.size());
    if (text.starts_with('\n')) return take_line_start(text);
    if (const size_t length = text.starts_with('<') ? tag_length(text) : 0; length > 0) {
      if (text.starts_with("<br")) open_.text += ' ';
      return length;
    }
    open_.text += text[0];
    return 1;
  }

  size_t take_line_start(std::string_view text) {
    if (text.size() > 1 && !std::string_view("\n=*#:;").contains(text[1])) {
      if (!open_.text.empty()) open_.text += ' ';
      return 1;
    }
    end_paragraph();
    return std::min(text.size(), text.starts_with("\n=") ? text.find('\n', 1)
                                                         : text.find_first_not_of("*#:; ", 1));
  }

  /// Of "[address label]", the label stays.
  size_t take_address(std::string_view text) {
    const size_t end = std::min(text.find_first_of("]\n"), text.size());
    entities_.append(text.substr(0, end).substr(past(text.substr(0, end), 0, " ")), open_.text);
    return end + (text.substr(end).starts_with(']') ? 1 : 0);
  }

  size_t take_link(std::string_view text) {
    const std::string_view target =
        text.substr(2, text.substr(2, kLongestName).find_first_of("|[]\n"));
    if (target.size() > kLongestName) return 2;
    if (has_namespace(target)) return nested_length(text, "[[", "]]");
    const size_t close = text.find_first_of("[]\n", 2);
    if (close == kNowhere || !text.substr(close).starts_with("]]")) return 2;

    // In "[[bank]]s" the letters after the brackets belong to the link.
    size_t end = close + 2;
    while (end < text.size() && is_letter(text[end])) ++end;
    const size_t first = close > 2 + target.size() ? 3 + target.size() : 2;
    const auto begin = static_cast<uint32_t>(open_.text.size());
    for (const std::string_view part : split(trim(text.substr(first, close - first)), "''"))
      entities_.append(part.substr(part.starts_with('\'') ? 1 : 0), open_.text);
    open_.text += text.substr(close + 2, end - close - 2);
    const Span anchor{begin, static_cast<uint32_t>(open_.text.size())};
    std::string article = article_title(entities_.resolve(target));
    if (!article.empty() && !trim(anchor.in(open_.text)).empty())
      open_.links.push_back({anchor, std::move(article)});
    return end;
  }

  void end_paragraph() {
    if (!open_.links.empty()) done_.push_back(std::move(open_));
    open_ = {};
  }

  Entities entities_;
  WikiParagraph open_;
  std::vector<WikiParagraph> done_;
};

}  // namespace

std::vector<WikiParagraph> linked_paragraphs(std::string_view wikitext) {
  return Stripper().strip(wikitext);
}

std::string article_title(std::string_view target) {
  return first_upper(join(fields(target.substr(0, target.find('#')), " _"), " "));
}

}  // namespace sensemble
