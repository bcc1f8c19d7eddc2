#include "encoder/word_splitter.hpp"

#include <nlohmann/json.hpp>

#include "core/encoding.hpp"
#include "core/strings.hpp"

namespace sensemble {
namespace {

icu::UnicodeSet set_of(const nlohmann::json& ranges) {
  icu::UnicodeSet set;
  for (const auto& range : ranges) set.add(range.at(0).get<UChar32>(), range.at(1).get<UChar32>());
  set.freeze();
  return set;
}

}  // namespace

WordSplitter::WordSplitter(const nlohmann::json& tables)
    : dropped_(set_of(tables.at("dropped"))),
      spaces_(set_of(tables.at("spaces"))),
      loners_(set_of(tables.at("loners"))) {
  for (const auto& [from, to] : tables.at("rewrites").items()) {
    rewritten_.insert(hash64(from));
    rewrites_.push_back(to.get<std::string>());
    longest_ = std::max(longest_, count_characters(from));
  }
}

std::pair<size_t, std::string_view> WordSplitter::rewrite(std::string_view text) const {
  for (size_t characters = longest_; characters > 0; --characters) {
    const std::string_view start = prefix(text, characters);
    if (const uint32_t found = rewritten_.find(hash64(start)); found != kAbsent)
      return {start.size(), rewrites_[found]};
  }
  const std::string_view first = prefix(text, 1);
  return {first.size(), dropped_.contains(first_code_point(first)) != 0 ? "" : first};
}

void WordSplitter::each_word(std::string_view text,
                             const std::function<void(const NormalWord&)>& take) const {
  NormalWord word;
  const auto end_word = [&] {
    if (!word.text.empty()) take(word);
    word.text.clear();
    word.origins.clear();
  };
  for (Span origin; origin.end < text.size();) {
    auto [consumed, normal] = rewrite(text.substr(origin.end));
    origin = {origin.end, origin.end + static_cast<uint32_t>(consumed)};
    while (!normal.empty()) {
      const std::string_view character = prefix(normal, 1);
      normal.remove_prefix(character.size());
      const UChar32 code = first_code_point(character);
      const bool space = spaces_.contains(code) != 0;
      const bool loner = loners_.contains(code) != 0;
      if (space || loner) end_word();
      if (space) continue;
      word.text += character;
      word.origins.resize(word.text.size(), origin);
      if (loner) end_word();
    }
  }
  end_word();
}

}  // namespace sensemble
