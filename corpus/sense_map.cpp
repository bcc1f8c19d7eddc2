#include "corpus/sense_map.hpp"

#include "core/files.hpp"
#include "core/strings.hpp"
#include "corpus/key.hpp"

namespace sensemble {

SenseMap SenseMap::parse(std::string_view text, const std::string& file) {
  SenseMap map;
  for_each_line(text, [&](std::string_view line, size_t number) {
    const auto words = line_fields(line);
    if (words.empty()) return;
    std::vector<Ancestor> chain;
    for (size_t i = 1; i < words.size(); i += 2) {
      const int children = parse_number<int>(words[i]).value_or(0);
      if (children < 1 || i + 1 == words.size()) {
        Place{file, number}.fail(
            "this is not a line of a sense map; write `sense [n parent [n grandparent…]]`");
      }
      chain.push_back({unescape_field(words[i + 1]), children});
    }
    map.ancestors_.emplace(unescape_field(words[0]), std::move(chain));
  });
  if (map.ancestors_.empty()) Place{file}.fail("the sense map is empty; list one sense a line");
  return map;
}

SenseMap SenseMap::read(const std::string& path, const std::string& encoding) {
  return parse(read_line_file(path, encoding), display_name(path));
}

std::span<const SenseMap::Ancestor> SenseMap::ancestors(const std::string& sense) const {
  const auto found = ancestors_.find(sense);
  if (found == ancestors_.end()) return {};
  return found->second;
}

std::string SenseMap::root(const std::string& sense) const {
  const auto chain = ancestors(sense);
  return chain.empty() ? sense : chain.back().sense;
}

}  // namespace sensemble
