#include "corpus/mediawiki.hpp"

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/hash_index.hpp"
#include "core/parallel.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/language.hpp"
#include "corpus/senseval_context.hpp"
#include "corpus/wikitext.hpp"
#include "corpus/xml_file.hpp"

namespace sensemble {
namespace {

constexpr std::string_view kPageEnd = "</page>";
/// MediaWiki itself allows 2 MiB a revision.
constexpr size_t kMaxPageBytes = 64UZ << 20;
constexpr size_t kMaxKeptBytes = 2000UZ << 20;

struct Page {
  std::string title;
  std::string redirect;
  bool disambiguates = false;
  std::vector<Document> paragraphs;
};

bool is_disambiguation(std::string_view wikitext) {
  const std::string lower = ascii_lower(wikitext);
  return std::ranges::any_of(std::array{"{{disambig", "{{dab}}", "__disambig__"},
                             [&](const char* mark) { return lower.contains(mark); });
}

Page read_page(std::string_view text, const Place& place, const LemmaOf& lemma_of) {
  const XmlFile xml(text, place);
  const Entities entities;
  const pugi::xml_node node = xml.root().child("page");
  if (node.child("ns").text().as_int() != 0) return {};
  Page page{article_title(entities.resolve(node.child_value("title"))),
            article_title(attribute(node.child("redirect"), "title", entities))};
  if (!page.redirect.empty()) return page;
  std::string_view newest;
  for (const pugi::xml_node revision : node.children("revision"))
    newest = revision.child_value("text");
  const std::string wikitext = '\n' + entities.resolve(newest);
  page.disambiguates = is_disambiguation(wikitext);
  if (page.disambiguates) return page;

  size_t number = 0;
  for (WikiParagraph& paragraph : linked_paragraphs(wikitext)) {
    Document document{.text = std::move(paragraph.text),
                      .source = page.title,
                      .group = page.title,
                      .place = place};
    for (WikiLink& link : paragraph.links) {
      const std::string lemma = lemma_of(link.anchor.in(document.text));
      ++number;
      if (lemma.empty()) continue;
      Target& target = document.targets.emplace_back();
      target.id = fmt::format("{}#{}", page.title, number);
      target.item = target.lemma.word = lemma;
      target.span = link.anchor;
      target.senses = {std::move(link.article)};
    }
    if (!document.targets.empty()) page.paragraphs.push_back(std::move(document));
  }
  return page;
}

class DumpReader {
 public:
  DumpReader(InputFile& file, const ReadSettings& settings) : place_{file.name()} {
    constexpr std::string_view kLanguage = "xml:lang=\"";
    const auto parts = split(file.start(), kLanguage);
    if (parts.size() > 1) corpus_.language = language_code(split(parts[1], "\"")[0]);
    lemma_of_ = settings.lemma_of ? settings.lemma_of(corpus_.language) : ascii_lower;
  }

  void feed(std::string_view piece) {
    const size_t searched = pending_.size();
    pending_ += piece;
    if (pending_.find(kPageEnd, searched - std::min(searched, kPageEnd.size())) !=
        std::string::npos)
      take_pages();
    if (pending_.size() > kMaxPageBytes)
      place_.fail("this page is over {} MiB; pass a dump of current pages, without their history",
                  kMaxPageBytes >> 20);
  }

  Corpus finish(const Warn& warn) && {
    if (!pending_.contains("</mediawiki>"))
      place_.fail("the dump ends before </mediawiki>; fetch it again");
    size_t vague = 0;
    for (Document& document : corpus_.documents) {
      for (Target& target : document.targets) follow_redirect(target.senses[0]);
      vague += std::erase_if(document.targets, [&](const Target& target) {
        return target.senses[0].ends_with("(disambiguation)") ||
               disambiguations_.find(hash64(target.senses[0])) != kAbsent;
      });
    }
    std::erase_if(corpus_.documents,
                  [](const Document& document) { return document.targets.empty(); });
    if (vague > 0)
      warn(fmt::format("not targets: {} to a disambiguation page", counted(vague, "link")));
    return std::move(corpus_);
  }

 private:
  void take_pages() {
    std::vector<std::pair<std::string_view, Place>> texts;
    std::string_view rest = pending_;
    const auto advance = [&](size_t bytes) {
      place_.line += static_cast<size_t>(std::ranges::count(rest.substr(0, bytes), '\n'));
      rest.remove_prefix(bytes);
    };
    while (rest.contains(kPageEnd)) {
      advance(std::min(rest.find("<page"), rest.find(kPageEnd)));
      texts.emplace_back(rest.substr(0, rest.find(kPageEnd) + kPageEnd.size()), place_);
      advance(texts.back().first.size());
    }
    std::vector<Page> pages(texts.size());
    parallel_each(pages.size(), [&](size_t i) {
      pages[i] = read_page(texts[i].first, texts[i].second, lemma_of_);
    });
    for (Page& page : pages) keep(page);
    pending_ = std::string(rest);
  }

  void keep(Page& page) {
    if (page.disambiguates) disambiguations_.insert(hash64(page.title));
    if (!page.redirect.empty() && redirects_.insert(hash64(page.title)) == destinations_.rows())
      destinations_.add_row(page.redirect);
    for (Document& paragraph : page.paragraphs) {
      kept_bytes_ += paragraph.text.size();
      corpus_.documents.push_back(std::move(paragraph));
    }
    if (kept_bytes_ > kMaxKeptBytes)
      place_.fail("the examples so far are over {} MiB; choose fewer words with --word",
                  kMaxKeptBytes >> 20);
  }

  /// Only one, as MediaWiki does.
  void follow_redirect(std::string& title) const {
    const uint32_t redirect = redirects_.find(hash64(title));
    if (redirect != kAbsent)
      title.assign(destinations_[redirect].begin(), destinations_[redirect].end());
  }

  Place place_;  ///< Of `pending_`.
  std::string pending_;
  LemmaOf lemma_of_;
  Corpus corpus_{.has_free_labels = true};
  size_t kept_bytes_ = 0;
  HashIndex<uint64_t> disambiguations_;
  HashIndex<uint64_t> redirects_;
  Ragged<char> destinations_;
};

}  // namespace

bool looks_like_mediawiki(std::string_view start) {
  return start.substr(0, 200).contains("<mediawiki");
}

Corpus read_mediawiki(InputFile& file, const ReadSettings& settings) {
  DumpReader reader(file, settings);
  read_text_in_pieces(file, settings.encoding,
                      [&](std::string_view piece, size_t /*line*/) { reader.feed(piece); });
  return std::move(reader).finish(settings.warn);
}

}  // namespace sensemble
