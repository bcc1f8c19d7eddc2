#include "corpus/senseval_xml.hpp"

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/senseval_context.hpp"

namespace sensemble {
namespace {

/// The senses that one attribute may stand for: "1/3" or "bide.A1 or bide.A2".
std::vector<std::string_view> alternatives(std::string_view label, const Lemma& lemma) {
  auto numbers = split(label, "/");
  if (std::ranges::all_of(numbers, [](auto part) { return parse_number<int>(part).has_value(); })) {
    return numbers;
  }
  auto names = split(label, " or ");
  if (std::ranges::all_of(names, [&](auto part) { return part.starts_with(lemma.word + "."); })) {
    return names;
  }
  return {label};
}

/// Labels are opaque, so one is split only if a part of it also stands alone for that item.
void split_joined_labels(std::vector<Document>& documents) {
  std::set<std::pair<std::string, std::string>> used;
  for (const Document& document : documents) {
    const Target& target = document.targets[0];
    for (const std::string& label : target.senses) used.emplace(target.item, label);
  }
  for (Document& document : documents) {
    Target& target = document.targets[0];
    std::vector<std::string> senses;
    for (const std::string& label : target.senses) {
      auto parts = alternatives(label, target.lemma);
      const auto stands_alone = [&](auto part) {
        return used.contains({target.item, std::string(part)});
      };
      if (parts.size() > 1 && std::ranges::none_of(parts, stands_alone)) parts = {label};
      for (const std::string_view part : parts) {
        if (!contains(senses, part)) senses.emplace_back(part);
      }
    }
    target.senses = std::move(senses);
  }
}

/// Without a `<lexelt>`, "art.n.12" belongs to "art.n" and "art.12" to "art".
std::string item_in_id(std::string_view id) {
  const size_t first_dot = id.find('.');
  if (first_dot == std::string_view::npos) return {};
  const std::string_view two_parts = id.substr(0, id.find('.', first_dot + 1));
  const bool has_pos = Lemma::from_item(two_parts).pos != Pos::kUnknown;
  return std::string(has_pos ? two_parts : id.substr(0, first_dot));
}

class SensevalReader : public pugi::xml_tree_walker {
 public:
  explicit SensevalReader(XmlFile& xml) : xml_(xml), place_{xml.name()} {}

  Corpus read() {
    xml_.root().traverse(*this);
    if (corpus_.documents.empty()) {
      Place{place_.file}.fail(
          "this XML has no <instance>; docs/formats.md shows the Senseval format");
    }
    split_joined_labels(corpus_.documents);
    return std::move(corpus_);
  }

  bool for_each(pugi::xml_node& node) override {
    if (node.type() == pugi::node_doctype) entities_.declare(node.value());
    if (is_element(node, "corpus")) corpus_.language = attribute(node, "lang", entities_);
    if (is_element(node, "instance")) corpus_.documents.push_back(read_instance(node));
    return true;
  }

 private:
  Document read_instance(pugi::xml_node instance) {
    place_ = xml_.place_of(instance);
    Document document{.source = attribute(instance, "docsrc", entities_),
                      .group = attribute(instance, "group", entities_),
                      .place = place_};
    Target target{.id = attribute(instance, "id", entities_)};
    if (target.id.empty()) place_.fail("this <instance> has no id; add id=\"…\"");
    target.item = attribute(instance.parent(), "item", entities_);
    if (target.item.empty()) target.item = item_in_id(target.id);
    if (target.item.empty()) {
      place_.fail("instance '{}' names no lemma; put it in <lexelt item=\"…\">", target.id);
    }
    const std::string lemma = attribute(instance.parent(), "lemma", entities_);
    target.lemma = lemma.empty() ? Lemma::from_item(target.item) : Lemma{lemma};
    if (target.lemma.pos == Pos::kUnknown)
      target.lemma.pos =
          parse_pos(attribute(instance.parent(), "pos", entities_)).value_or(Pos::kUnknown);

    int contexts = 0;
    for (const pugi::xml_node child : instance.children()) {
      if (is_element(child, "context") && ++contexts == 1) {
        read_context(child, entities_, document, target);
      } else if (is_element(child, "answer")) {
        std::string label = attribute(child, "senseid", entities_);
        if (!is_placeholder(label)) target.senses.push_back(std::move(label));
      }
    }
    if (contexts != 1) {
      place_.fail("instance '{}' has {} <context> elements; give it one", target.id, contexts);
    }
    document.targets.push_back(std::move(target));
    return document;
  }

  XmlFile& xml_;
  Place place_;
  Entities entities_;
  Corpus corpus_{.idiom = AnswerFormat::kSenseval};
};

}  // namespace

std::string declared_encoding(std::string_view bytes) {
  const std::string start = ascii_lower(trim(bytes.substr(0, 200)));
  if (!start.starts_with("<?xml")) return {};
  const auto words = fields(std::string_view(start).substr(0, start.find("?>")), " \t\r\n=\"'");
  const auto key = std::ranges::find(words, "encoding");
  if (words.end() - key < 2) return {};
  // As on the web, files labelled Latin-1 use the extra characters of Windows-1252.
  return key[1] == "iso-8859-1" ? "windows-1252" : std::string(key[1]);
}

Corpus read_senseval_xml(XmlFile& xml) { return SensevalReader(xml).read(); }

}  // namespace sensemble
