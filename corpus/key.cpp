#include "corpus/key.hpp"

#include <algorithm>
#include <filesystem>

#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {
namespace {

constexpr std::string_view kEscaped = " \t\r\n\f\v/!|";

/// The character that the text's first three bytes stand for, or 0.
char escaped_at_start(std::string_view text) {
  if (text.size() < 3 || text[0] != '%') return 0;
  const auto code = static_cast<char>(parse_number<uint8_t>(text.substr(1, 2), 16).value_or(0));
  return code == '%' || contains(kEscaped, code) ? code : '\0';
}

std::string line_file_encoding(std::string_view bytes, const std::string& chosen) {
  if (is_utf8(bytes)) return "UTF-8";
  return chosen.empty() ? "windows-1252" : chosen;
}

bool is_all_words_id(std::string_view id) {
  const auto parts = split(id, ".");
  const auto counts = [&](size_t from_end, char letter) {
    const std::string_view part = parts[parts.size() - from_end];
    return part.starts_with(letter) && parse_number<uint32_t>(part.substr(1));
  };
  return parts.size() > 2 && counts(2, 's') && counts(1, 't');
}

std::vector<KeyEntry> entries_of(const Corpus& corpus) {
  std::vector<KeyEntry> entries;
  for (const Target* target : corpus.targets()) {
    if (!target->senses.empty()) entries.push_back({target->item, target->id, target->senses});
  }
  return entries;
}

std::vector<KeyEntry> parse_entries(std::string_view text, const std::string& file) {
  std::vector<KeyEntry> entries;
  std::set<std::vector<std::string_view>> seen;
  for_each_line(text, [&](std::string_view line, size_t number) {
    const auto words = answer_fields(line);
    if (words.empty() || !seen.insert(words).second) return;
    if (words.size() < 3 || words[0].starts_with('{')) {
      Place{file, number}.fail("this is not a line of a key; write `item id sense…`");
    }
    KeyEntry entry{unescape_field(words[0]), unescape_field(words[1]), {}};
    for (const std::string_view word : std::span(words).subspan(2)) {
      const std::string label = unescape_field(word);
      if (!is_placeholder(label) && !contains(entry.senses, label)) entry.senses.push_back(label);
    }
    if (!entry.senses.empty()) entries.push_back(std::move(entry));
  });
  return entries;
}

}  // namespace

Key read_key(const std::string& path, const ReadSettings& settings) {
  Key key{.file = display_name(path), .encoding = "UTF-8"};
  if (std::filesystem::is_directory(path)) {
    key.entries = entries_of(read_corpus({&path, 1}, settings));
  } else if (const std::string bytes = read_file(path);
             looks_like_corpus(bytes, settings.columns)) {
    key.entries = entries_of(parse_corpus(bytes, key.file, settings));
  } else {
    const std::string encoding = line_file_encoding(bytes, settings.encoding);
    key.entries = parse_entries(decode(bytes, encoding, key.file), key.file);
    key.encoding = encoding;
  }
  if (key.entries.empty()) {
    Place{key.file}.fail("no labelled instance here; pass a key or a corpus with answers");
  }
  return key;
}

KeyMatcher::KeyMatcher(const Key& key)
    : key_(key), order_(indices<size_t>(key.entries.size())), taken_(key.entries.size()) {
  std::ranges::stable_sort(
      order_, {}, [&](size_t i) { return std::tie(key.entries[i].id, key.entries[i].item); });
  for (const KeyEntry& entry : key.entries) items_.insert(entry.item);
}

KeyMatcher::Match KeyMatcher::take(std::string_view item, std::string_view id) {
  const auto id_of = [&](size_t i) -> std::string_view { return key_.entries[i].id; };
  const auto item_of = [&](size_t i) -> std::string_view { return key_.entries[i].item; };
  std::span<const size_t> found = std::ranges::equal_range(order_, id, {}, id_of);
  if (items_.contains(item)) found = std::ranges::equal_range(found, item, {}, item_of);
  const bool by_word =
      !found.empty() && !item.empty() && item_of(found.front()) != item_of(found.back());
  std::optional<std::pair<bool, size_t>> best;  // taken, position
  for (std::span<const size_t> run; !found.empty(); found = found.subspan(run.size())) {
    run = std::ranges::equal_range(found, item_of(found[0]), {}, item_of);
    if (by_word && Lemma::from_item(item_of(run[0])).word != Lemma::from_item(item).word) continue;
    const auto free =
        std::ranges::partition_point(run, [&](size_t i) -> bool { return taken_[i]; });
    const std::pair own(free == run.end(), free == run.end() ? run[0] : *free);
    best = std::min(own, best.value_or(own));
  }
  if (!best) return {};
  taken_[best->second] = true;
  return {&key_.entries[best->second], best->first};
}

std::vector<std::string> KeyMatcher::untaken() const {
  std::vector<std::string> ids;
  for (size_t i = 0; i < taken_.size(); ++i) {
    if (!taken_[i]) ids.push_back(key_.entries[i].id);
  }
  return ids;
}

void apply_key(const Key& key, Corpus& corpus, const Warn& warn) {
  KeyMatcher matcher(key);
  std::vector<std::string> not_in_key;
  corpus.each_target([&](Target& target) {
    if (const KeyEntry* entry = matcher.take(target.item, target.id).entry) {
      if (!entry->item.empty()) target.item = entry->item;
      target.senses = entry->senses;
    } else {
      not_in_key.push_back(target.id);
    }
  });
  const std::vector<std::string> not_in_corpus = matcher.untaken();
  if (not_in_corpus.size() == key.entries.size()) {
    Place{key.file}.fail("the key's ids ({}) are not the corpus's ({}); pass this corpus's key",
                         first_few(not_in_corpus), first_few(not_in_key));
  }
  if (!not_in_key.empty()) {
    warn(fmt::format("{} of the corpus not in {}: {}", counted(not_in_key.size(), "id"), key.file,
                     first_few(not_in_key)));
  }
  if (!not_in_corpus.empty()) {
    warn(fmt::format("{} of {} not in the corpus: {}", counted(not_in_corpus.size(), "id"),
                     key.file, first_few(not_in_corpus)));
  }
}

std::string read_line_file(const std::string& path, const std::string& encoding) {
  const std::string bytes = read_file(path);
  return decode(bytes, line_file_encoding(bytes, encoding), display_name(path));
}

std::vector<std::string_view> line_fields(std::string_view line) {
  return fields(line.substr(0, line.find("!!")));
}

std::vector<std::string_view> answer_fields(std::string_view line) {
  std::vector<std::string_view> words = line_fields(line);
  if (words.size() > 1 && (SenseKey::parse(words[1]) || is_all_words_id(words[0])))
    words.insert(words.begin(), "");
  return words;
}

std::string escape_field(std::string_view text) {
  std::string field;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (contains(kEscaped, text[0]) || escaped_at_start(text) != 0) {
      field += fmt::format("%{:02X}", static_cast<int>(text[0]));
    } else {
      field += text[0];
    }
  }
  return field;
}

std::string unescape_field(std::string_view field) {
  std::string text;
  while (!field.empty()) {
    const char escaped = escaped_at_start(field);
    text += escaped != 0 ? escaped : field[0];
    field.remove_prefix(escaped != 0 ? 3 : 1);
  }
  return text;
}

}  // namespace sensemble
