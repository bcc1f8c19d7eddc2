#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "corpus/document.hpp"

namespace sensemble {

struct WikiLink {
  Span anchor;
  std::string article;
};

struct WikiParagraph {
  std::string text;
  std::vector<WikiLink> links;
};

/// The paragraphs that have links to articles, as plain text. Templates, tables, references,
/// headings, files and categories are left out.
std::vector<WikiParagraph> linked_paragraphs(std::string_view wikitext);

/// As MediaWiki compares titles: spaces for underscores, a capital first, and no section.
std::string article_title(std::string_view target);

}  // namespace sensemble
