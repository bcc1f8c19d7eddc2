#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace sensemble {

using Names = std::vector<std::string>;
using OptionValue = std::variant<bool, int, double, std::string, Names>;

struct Range {
  double low = 0;
  double high = 0;
};

/// Lists an option's allowed names. A function, because such lists are built after start-up.
using Choices = std::function<Names()>;

/// The one declaration of an option, which YAML, --set, help and the docs all read.
struct OptionSpec {
  std::string name;
  OptionValue standard;
  std::string help;
  Range range;
  Choices choices;

  /// Throws an Error that says what is allowed.
  OptionValue parse(std::string_view text) const;
  std::string allowed() const;
};

template <class T>
struct Option : OptionSpec {
  Option(std::string path, T value, Range limits, std::string text)
      : OptionSpec{std::move(path), std::move(value), std::move(text), limits, {}} {}
  Option(std::string path, T value, Choices names, std::string text)
      : OptionSpec{std::move(path), std::move(value), std::move(text), {}, std::move(names)} {}
  Option(std::string path, T value, std::string text)
      : OptionSpec{std::move(path), std::move(value), std::move(text), {}, {}} {}
};

using OptionList = std::vector<const OptionSpec*>;

/// The text that OptionSpec::parse() reads back.
std::string to_text(const OptionValue& value);

/// Chosen values; any other option has its default.
class Options {
 public:
  template <class T>
  const T& operator[](const Option<T>& option) const {
    return std::get<T>(value(option));
  }

  const OptionValue& value(const OptionSpec& option) const {
    const auto found = chosen_.find(option.name);
    return found == chosen_.end() ? option.standard : found->second;
  }

  void set(const OptionSpec& option, std::string_view text) {
    chosen_[option.name] = option.parse(text);
  }

  /// Takes those of the other's choices that this has left open.
  void fill_from(const Options& other) {
    chosen_.insert(other.chosen_.begin(), other.chosen_.end());
  }

 private:
  std::map<std::string, OptionValue> chosen_;
};

inline const Option<int> kSeed{"seed", 1, {0, 2147483647}, "Seed of the folds and the solvers."};

/// The options of a learner, combiner or feature group; it need not declare any.
template <class Part>
OptionList options_of() {
  if constexpr (requires { Part::options(); }) return Part::options();
  return {};
}

/// Calls each function of a list of learners, combiners or feature groups.
template <class Functions>
auto describe_all(const Functions& functions) {
  std::vector<decltype(functions[0]())> entries;
  entries.reserve(functions.size());
  for (const auto describe : functions) entries.push_back(describe());
  return entries;
}

template <class Entry>
Names names_of(const std::vector<Entry>& entries) {
  Names names;
  names.reserve(entries.size());
  for (const Entry& entry : entries) names.emplace_back(entry.name);
  return names;
}

[[noreturn]] void fail_unknown(std::string_view name, const Names& known);

template <class Entry>
const Entry& find_named(const std::vector<Entry>& entries, std::string_view name) {
  for (const Entry& entry : entries) {
    if (entry.name == name) return entry;
  }
  fail_unknown(name, names_of(entries));
}

}  // namespace sensemble
