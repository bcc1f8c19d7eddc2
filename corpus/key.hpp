#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "corpus/corpus.hpp"

namespace sensemble {

struct KeyEntry {
  std::string item;
  std::string id;
  std::vector<std::string> senses;
};

/// The right senses of a set of instances.
struct Key {
  std::string file;
  std::string encoding;
  std::vector<KeyEntry> entries;
};

/// Reads a key (`item id sense…` or `id sense…`), or takes the labels of a corpus.
Key read_key(const std::string& path, const ReadSettings& settings = {});

/// Pairs instances with the entries of a key, which must outlive it.
class KeyMatcher {
 public:
  struct Match {
    const KeyEntry* entry = nullptr;
    bool repeat = false;  ///< Whether an earlier instance has taken this entry.
  };

  explicit KeyMatcher(const Key& key);

  /// Matches by id. The item decides too if the key knows it: some keys number each item from 1,
  /// others spell items unlike their corpus. Repeats of an id take its entries in turn.
  Match take(std::string_view item, std::string_view id);

  /// The ids of the entries that nothing took.
  std::vector<std::string> untaken() const;

 private:
  const Key& key_;
  std::vector<size_t> order_;  ///< Of the entries: by id, then item, then position.
  std::set<std::string_view> items_;
  std::vector<bool> taken_;
};

/// Gives the corpus the key's senses and its spelling of items, and reports the ids that the two
/// do not share.
void apply_key(const Key& key, Corpus& corpus, const Warn& warn);

/// The text of a key, answer file, sense map or dictionary. These declare no encoding, and the
/// published ones are Latin-1 where they are not UTF-8; `encoding`, if given, replaces Latin-1.
std::string read_line_file(const std::string& path, const std::string& encoding);

/// The fields of a line of such a file, without its `!!` comment.
std::vector<std::string_view> line_fields(std::string_view line);

/// Those of a key or of answers: item, id, senses. The all-words form has no item, and gets an
/// empty one. It is known by a sense key in second place, or a first field that ends as in
/// ".s001.t002".
std::vector<std::string_view> answer_fields(std::string_view line);

/// Writes blanks, "/", "!" and "|" as %20 and so on, so that any id or label is one field.
/// WordNet's sense keys stay as they are.
std::string escape_field(std::string_view text);
std::string unescape_field(std::string_view field);

}  // namespace sensemble
