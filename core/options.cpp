#include "core/options.hpp"

#include "core/error.hpp"
#include "core/strings.hpp"
#include "core/tables.hpp"

namespace sensemble {
namespace {

template <class Number>
std::optional<OptionValue> parse_in_range(std::string_view text, Range range) {
  const auto number = parse_number<Number>(text);
  if (number && *number >= range.low && *number <= range.high) return *number;
  return std::nullopt;
}

std::optional<OptionValue> parse_flag(std::string_view text) {
  const std::string word = ascii_lower(text);
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

std::optional<OptionValue> parse_names(std::string_view text, const Choices& choices) {
  Names names;
  for (const std::string_view name : fields(text, "[], ")) {
    if (contains(names, name) || (choices && !contains(choices(), name))) return std::nullopt;
    names.emplace_back(name);
  }
  return names;
}

std::optional<OptionValue> try_parse(const OptionSpec& option, std::string_view text) {
  const OptionValue& type = option.standard;
  if (std::holds_alternative<bool>(type)) return parse_flag(text);
  if (std::holds_alternative<int>(type)) return parse_in_range<int>(text, option.range);
  if (std::holds_alternative<double>(type)) return parse_in_range<double>(text, option.range);
  if (std::holds_alternative<Names>(type)) return parse_names(text, option.choices);
  if (option.choices && !contains(option.choices(), text)) return std::nullopt;
  return std::string(text);
}

}  // namespace

OptionValue OptionSpec::parse(std::string_view text) const {
  if (auto value = try_parse(*this, trim(text))) return *value;
  throw Error("{} cannot be '{}'; give {}", name, text, allowed());
}

std::string OptionSpec::allowed() const {
  if (std::holds_alternative<bool>(standard)) return "true or false";
  if (std::holds_alternative<int>(standard)) {
    return fmt::format("a whole number from {} to {}", range.low, range.high);
  }
  if (std::holds_alternative<double>(standard)) {
    return fmt::format("a number from {} to {}", range.low, range.high);
  }
  const bool list = std::holds_alternative<Names>(standard);
  if (!choices) return list ? "a list of names" : "any text";
  return (list ? "a list without repeats from: " : "one of: ") + join(choices(), ", ");
}

std::string to_text(const OptionValue& value) {
  return std::visit(
      []<class T>(const T& held) {
        if constexpr (std::is_same_v<T, Names>) {
          return "[" + join(held, ", ") + "]";
        } else {
          return fmt::format("{}", held);
        }
      },
      value);
}

void fail_unknown(std::string_view name, const Names& known) {
  throw Error("unknown name '{}'; use one of: {}", name, join(known, ", "));
}

}  // namespace sensemble
