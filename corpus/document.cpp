#include "corpus/document.hpp"

#include <array>

#include "core/strings.hpp"

namespace sensemble {

std::string_view pos_letter(Pos pos) {
  return std::array{"n", "v", "a", "r", ""}[static_cast<size_t>(pos)];
}

std::string_view pos_name(Pos pos) {
  return std::array{"noun", "verb", "adjective", "adverb", "unspecified"}[static_cast<size_t>(pos)];
}

Lemma Lemma::from_item(std::string_view item) {
  using enum Pos;
  // The last three are the Basque task's.
  constexpr std::array<std::pair<std::string_view, Pos>, 12> kSuffixes{{{"n", kNoun},
                                                                        {"noun", kNoun},
                                                                        {"v", kVerb},
                                                                        {"verb", kVerb},
                                                                        {"a", kAdjective},
                                                                        {"j", kAdjective},
                                                                        {"r", kAdverb},
                                                                        {"adv", kAdverb},
                                                                        {"adjective", kAdjective},
                                                                        {"adj", kAdjective},
                                                                        {"ize", kNoun},
                                                                        {"adi", kVerb}}};
  const size_t mark = item.find_last_of(".-");
  if (mark != std::string_view::npos && mark > 0) {
    const std::string suffix = ascii_lower(item.substr(mark + 1));
    for (const auto& [spelling, pos] : kSuffixes) {
      if (suffix == spelling) return {std::string(item.substr(0, mark)), pos};
    }
  }
  return {std::string(item), kUnknown};
}

std::string Lemma::name() const {
  return pos == Pos::kUnknown ? word : fmt::format("{}.{}", word, pos_letter(pos));
}

bool is_placeholder(std::string_view label) {
  return trim(label).find_first_not_of('?') == std::string_view::npos;
}

}  // namespace sensemble
