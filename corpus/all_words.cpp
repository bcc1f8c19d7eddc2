#include "corpus/all_words.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "corpus/senseval_context.hpp"

namespace sensemble {
namespace {

/// Writes tokens into a document: a sentence a line, and a multiword with spaces.
class RunningText {
 public:
  explicit RunningText(Document& document) : document_(document) {}

  void start_sentence() { starts_sentence_ = true; }

  Span add(std::string_view form, std::string lemma) {
    std::string& text = document_.text;
    if (!text.empty()) text += starts_sentence_ ? '\n' : ' ';
    const auto begin = static_cast<uint32_t>(text.size());
    text += form == "``" || form == "''" ? "\"" : form;
    if (form.find_first_not_of('_') != std::string_view::npos)
      std::replace(text.begin() + begin, text.end(), '_', ' ');
    std::replace(text.begin() + begin, text.end(), '\n', ' ');
    const Span span{begin, static_cast<uint32_t>(text.size())};
    document_.tokens.push_back({.span = span,
                                .lemma = std::move(lemma),
                                .starts_sentence = std::exchange(starts_sentence_, false)});
    return span;
  }

 private:
  Document& document_;
  bool starts_sentence_ = true;
};

/// Of an SGML tag, with or without quotes.
std::string_view value_of(std::span<const std::string_view> attributes, std::string_view name) {
  for (std::string_view one : attributes) {
    if (!one.starts_with(name) || !one.substr(name.size()).starts_with('=')) continue;
    one.remove_prefix(name.size() + 1);
    return one.size() > 1 && one.starts_with('"') ? one.substr(1, one.size() - 2) : one;
  }
  return {};
}

/// SemCor keeps the "(a)" and "(p)" of a head adjective, which sense keys leave out.
std::string sense_key(std::string_view lemma, std::string_view sense) {
  std::string key = fmt::format("{}%{}", lemma, sense);
  const size_t open = key.find('(', lemma.size());
  if (open != std::string::npos) key.erase(open, key.find(')', open) + 1 - open);
  return key;
}

class SemcorReader {
 public:
  explicit SemcorReader(const std::string& file) : place_{file} {}

  Corpus read(std::string_view text) && {
    bool closed = false;
    for (const std::string_view element : split(text, "<")) {
      const size_t end = std::min(element.find('>'), element.size());
      if (const auto tag = fields(element.substr(0, end)); !tag.empty()) {
        take(ascii_lower(tag[0]), tag, trim(element.substr(std::min(end + 1, element.size()))));
        closed = ascii_lower(tag[0]) == "/contextfile";
      }
      place_.line += static_cast<size_t>(std::ranges::count(element, '\n'));
    }
    if (!closed) place_.fail("the file ends before </contextfile>; copy it again");
    return std::move(corpus_);
  }

 private:
  using Tag = std::span<const std::string_view>;

  void take(const std::string& name, Tag tag, std::string_view content) {
    if (name == "context") {
      const std::string file(value_of(tag, "filename"));
      text_.emplace(corpus_.documents.emplace_back(
          Document{.source = file, .group = file, .place = place_, .kind = TextKind::kSemcor}));
    } else if (name == "s" || name == "wf" || name == "punc") {
      if (!text_) place_.fail("this <{}> stands outside a <context>; put it in one", name);
      if (name == "s") {
        text_->start_sentence();
        sentence_ = parse_number<int>(value_of(tag, "snum")).value_or(sentence_ + 1);
        targets_ = 0;
      } else {
        read_word(tag, Entities().resolve(content), *text_);
      }
    }
  }

  void read_word(Tag tag, const std::string& form, RunningText& text) {
    if (form.empty()) place_.fail("this word is empty; write it, or remove the element");
    const std::string lemma = ascii_lower(value_of(tag, "lemma"));
    const bool is_name = !value_of(tag, "pn").empty();
    const Span span = text.add(form, is_name ? "" : lemma);
    const auto senses = fields(value_of(tag, "lexsn"), ";");
    if (senses.empty()) return;

    Target target{.lemma = {lemma, pos_of_sense_type(senses[0][0])}, .span = span};
    if (lemma.empty() || target.lemma.pos == Pos::kUnknown)
      place_.fail("this word's sense is incomplete; write lemma=bank lexsn=1:17:01::");
    const auto numbers = fields(value_of(tag, "wnsn"), ";");
    for (size_t i = 0; i < senses.size() && !is_name; ++i) {
      if (i >= numbers.size() || numbers[i] != "0")
        target.senses.push_back(sense_key(lemma, senses[i]));
    }
    if (target.senses.empty()) {
      ++(is_name ? corpus_.names_left_out : corpus_.unmapped_left_out);
      return;
    }
    Document& document = corpus_.documents.back();
    target.id = fmt::format("{}.s{:03}.t{:03}", document.source, sentence_, targets_++);
    target.item = target.lemma.name();
    document.targets.push_back(std::move(target));
  }

  Place place_;
  Corpus corpus_{.idiom = AnswerFormat::kAllWords};
  std::optional<RunningText> text_;
  int sentence_ = 0;
  int targets_ = 0;
};

void read_unified_sentence(XmlFile& xml, pugi::xml_node sentence, Document& document) {
  const Entities entities;
  RunningText text(document);
  for (const pugi::xml_node word : sentence.children()) {
    if (word.type() != pugi::node_element) continue;
    const auto value = [&](const char* name) { return attribute(word, name, entities); };
    const std::string form = entities.resolve(trim(word.text().get()));
    if (form.empty())
      xml.place_of(word).fail("this word is empty; write it, or remove the element");
    const Span span = text.add(form, value("lemma"));
    if (!is_element(word, "instance")) continue;
    const Lemma lemma{value("lemma"), parse_pos(value("pos")).value_or(Pos::kUnknown)};
    if (value("id").empty() || lemma.word.empty())
      xml.place_of(word).fail(R"(this <instance> is incomplete; give it id="…" and lemma="…")");
    document.targets.push_back(
        {.id = value("id"), .item = lemma.name(), .lemma = lemma, .span = span});
  }
}

pugi::xml_node first_element(pugi::xml_node parent) {
  return parent.find_child([](pugi::xml_node node) { return node.type() == pugi::node_element; });
}

}  // namespace

bool looks_like_semcor(std::string_view text) {
  return trim(text).starts_with('<') && ascii_lower(text.substr(0, 300)).contains("<contextfile");
}

Corpus parse_semcor(std::string_view text, const std::string& file) {
  return SemcorReader(file).read(text);
}

bool is_unified_xml(const XmlFile& xml) {
  return is_element(first_element(first_element(first_element(xml.root()))), "sentence");
}

Corpus read_unified_xml(XmlFile& xml) {
  const Entities entities;
  Corpus corpus{.idiom = AnswerFormat::kAllWords};
  for (const pugi::xml_node root : xml.root().children()) {
    if (root.type() != pugi::node_element) continue;
    corpus.language = attribute(root, "lang", entities);
    const bool semcor = ascii_lower(attribute(root, "source", entities)) == "semcor";
    for (const pugi::xml_node text : root.children()) {
      if (text.type() != pugi::node_element) continue;
      const std::string id = attribute(text, "id", entities);
      Document document{.source = id,
                        .group = id,
                        .place = xml.place_of(text),
                        .kind = semcor ? TextKind::kSemcor : TextKind::kAllWords};
      for (const pugi::xml_node sentence : text.children()) {
        if (sentence.type() == pugi::node_element && !is_element(sentence, "sentence"))
          xml.place_of(sentence).fail("<{}> stands outside a <sentence>; put it in one",
                                      sentence.name());
        read_unified_sentence(xml, sentence, document);
      }
      corpus.documents.push_back(std::move(document));
    }
  }
  return corpus;
}

}  // namespace sensemble
