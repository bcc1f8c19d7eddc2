#include "corpus/conllu.hpp"

#include <algorithm>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"
#include "corpus/key.hpp"

namespace sensemble {
namespace {

enum Column : uint8_t {
  kId,
  kForm,
  kLemma,
  kUpos,
  kXpos,
  kFeats,
  kHead,
  kDeprel,
  kDeps,
  kMisc,
  kColumns
};

constexpr int kMaxWords = 10'000;

std::string value_of(std::string_view column) { return column == "_" ? "" : std::string(column); }

/// Splits "name = value"; the name comes back in lower case.
std::pair<std::string, std::string_view> name_and_value(std::string_view text) {
  const size_t equals = std::min(text.find('='), text.size());
  return {ascii_lower(trim(text.substr(0, equals))),
          trim(text.substr(std::min(equals + 1, text.size())))};
}

class ConlluReader {
 public:
  ConlluReader(const std::string& file, std::function<bool(const Lemma&)> is_target)
      : place_{file}, is_target_(std::move(is_target)) {}

  Corpus read(std::string_view text) {
    for_each_line(text, [&](std::string_view line, size_t number) {
      place_.line = number;
      line = trim(line);
      if (line.empty()) {
        end_sentence();
      } else if (line.starts_with('#')) {
        read_comment(line.substr(1));
      } else {
        read_word(line);
      }
    });
    end_sentence();
    for (const auto& [document, token, id, place] : satellites_) {
      std::vector<Target>& targets = documents_[document].targets;
      const auto target = std::ranges::find(targets, id, &Target::id);
      if (target == targets.end())
        place.fail("no target of this document has the id '{}'; correct it", id);
      target->satellites.push_back(documents_[document].tokens[token].span);
    }
    return {std::move(documents_), language_};
  }

  bool saw_marks() const { return saw_marks_; }

 private:
  void read_comment(std::string_view comment) {
    const auto [name, value] = name_and_value(comment);
    if (name == "sent_id") sentence_id_ = value;
    if (name == "group" && grouped_) documents_.back().group = unescape_field(value);
    if (name == "corpus_lang") language_ = value;
    if (name == "newdoc" || name == "newdoc id") {
      end_sentence();
      documents_.push_back({.source = unescape_field(value), .place = place_});
      grouped_ = true;
    }
  }

  void read_word(std::string_view line) {
    const auto columns = split(line, "\t");
    if (columns.size() != kColumns) {
      place_.fail("{} where CoNLL-U has 10; separate them by tabs, with _ for an empty one",
                  counted(columns.size(), "column"));
    }
    const std::string_view id = columns[kId];
    if (id.find_first_of("-.") != std::string_view::npos) {  // a range or an empty node
      if (!ascii_lower(columns[kMisc]).contains("sense=")) return;
      place_.fail("a sense on '{}', which is not a word; move it to a word's line", id);
    }
    if (parse_number<int>(id) != words_ + 1) {
      place_.fail("word id '{}' where {} is due; number each sentence from 1, after an empty line",
                  id, words_ + 1);
    }
    if (trim(columns[kForm]).empty()) place_.fail("this word has no form; fill the second column");
    if (words_ == kMaxWords) place_.fail("this sentence has over {} words; split it", kMaxWords);
    if (words_++ == 0) begin_sentence();

    Document& document = documents_.back();
    const auto begin = static_cast<uint32_t>(document.text.size());
    const Span span{begin, begin + static_cast<uint32_t>(columns[kForm].size())};
    document.text.append(columns[kForm]).append(" ");
    document.tokens.push_back({.span = span,
                               .lemma = value_of(columns[kLemma]),
                               .upos = value_of(columns[kUpos]),
                               .xpos = value_of(columns[kXpos]),
                               .relation = value_of(columns[kDeprel]),
                               .head = read_head(columns[kHead]),
                               .starts_sentence = words_ == 1});
    read_target(columns, document);
  }

  int32_t read_head(std::string_view column) {
    const int head = column == "_" ? 0 : parse_number<int>(column).value_or(-1);
    if (head < 0 || head > INT32_MAX - first_token_) {
      place_.fail("the head '{}' is not a word id; give a number or _", column);
    }
    if (head > highest_head_) highest_head_line_ = place_.line;
    highest_head_ = std::max(highest_head_, head);
    return head == 0 ? -1 : first_token_ + head - 1;
  }

  void read_target(const std::vector<std::string_view>& columns, Document& document) {
    const GivenToken& token = document.tokens.back();
    Target target{.lemma = {token.lemma.empty() ? std::string(columns[kForm]) : token.lemma,
                            parse_pos(token.upos).value_or(Pos::kUnknown)},
                  .span = token.span};
    bool marked = false;
    for (const std::string_view entry : fields(columns[kMisc], "|")) {
      const auto [name, value] = name_and_value(entry);
      if (name == "instance") target.id = unescape_field(value);
      if (name == "item") target.lemma = Lemma::from_item(target.item = unescape_field(value));
      if (name == "lemma") target.lemma.word = unescape_field(value);
      if (name == "pos") target.lemma.pos = parse_pos(value).value_or(Pos::kUnknown);
      if (name == "satellite")
        satellites_.push_back(
            {documents_.size() - 1, document.tokens.size() - 1, unescape_field(value), place_});
      if (name != "sense") continue;
      marked = saw_marks_ = true;
      const std::string label = unescape_field(value);
      if (label != "_" && !is_placeholder(label) && !contains(target.senses, label)) {
        target.senses.push_back(label);
      }
    }
    if (!marked && !(is_target_ && is_target_(target.lemma))) return;
    if (target.item.empty()) target.item = target.lemma.name();
    if (target.id.empty()) target.id = fmt::format("{}:{}", sentence_id_, words_);
    document.targets.push_back(std::move(target));
  }

  void begin_sentence() {
    if (!grouped_) documents_.push_back({.place = place_});
    first_token_ = static_cast<int32_t>(documents_.back().tokens.size());
    ++sentences_;
    if (sentence_id_.empty()) sentence_id_ = fmt::format("s{}", sentences_);
  }

  void end_sentence() {
    if (words_ == 0) return;
    if (highest_head_ > words_) {
      Place{place_.file, highest_head_line_}.fail(
          "head {} in a sentence of {}; correct it, or copy the file again if it is truncated",
          highest_head_, counted(static_cast<size_t>(words_), "word"));
    }
    documents_.back().text += "\n\n";
    words_ = highest_head_ = 0;
    sentence_id_.clear();
  }

  struct Satellite {
    size_t document;
    size_t token;
    std::string target_id;
    Place place;
  };

  Place place_;
  std::string language_;
  std::vector<Satellite> satellites_;
  std::function<bool(const Lemma&)> is_target_;
  std::vector<Document> documents_;
  bool grouped_ = false;
  bool saw_marks_ = false;
  size_t sentences_ = 0;
  std::string sentence_id_;
  int32_t first_token_ = 0;
  int words_ = 0;
  int highest_head_ = 0;
  size_t highest_head_line_ = 0;
};

}  // namespace

bool looks_like_conllu(std::string_view text) {
  for (text = trim(text); text.starts_with('#');) {
    text = trim(text.substr(std::min(text.find_first_of("\r\n"), text.size())));
  }
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  return (line.starts_with('1') || line.starts_with("0.")) && std::ranges::count(line, '\t') >= 5;
}

Corpus parse_conllu(std::string_view text, const std::string& file,
                    const std::function<bool(const Lemma&)>& is_target) {
  ConlluReader reader(file, {});
  Corpus corpus = reader.read(text);
  if (reader.saw_marks() || !is_target) return corpus;
  return ConlluReader(file, is_target).read(text);
}

std::vector<Document> read_treebank(std::span<const std::string> paths,
                                    const std::string& encoding) {
  std::vector<Document> treebank;
  for (const std::string& path : paths) {
    const std::string file = display_name(path);
    const std::string text = read_text(path, encoding);
    if (!looks_like_conllu(text))
      Place{file}.fail("no CoNLL-U sentence starts here; pass a treebank");
    std::ranges::move(parse_conllu(text, file).documents, std::back_inserter(treebank));
  }
  return treebank;
}

}  // namespace sensemble
