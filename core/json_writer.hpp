#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <type_traits>

#include <fmt/format.h>

namespace sensemble {

/// A number from 0 to 1 that was worked out in single precision, and so gets seven decimals at
/// most.
struct Share {
  double value = 0;

  std::string text() const;
};

/// Writes JSON straight to text, for millions of answers or of a model's numbers. A class is
/// written through its `to_json(JsonWriter&)`, which adds its fields.
class JsonWriter {
 public:
  template <class T>
  JsonWriter& field(std::string_view name, const T& value) {
    if (!text_.ends_with('{')) text_ += ',';
    write(name);
    text_ += ':';
    write(value);
    return *this;
  }

  /// Takes a number, text, range, table, pointer, optional, class, or a function that adds fields.
  template <class T>
  void write(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      fmt::format_to(std::back_inserter(text_), "{}", value);
    } else if constexpr (std::is_same_v<T, Share>) {
      text_ += value.text();
    } else if constexpr (requires { value.has_value(); }) {
      value ? write(*value) : void(text_ += "null");
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      write_text(value);
    } else if constexpr (std::is_invocable_v<T>) {
      text_ += '{';
      value();
      text_ += '}';
    } else if constexpr (requires { value.to_json(*this); }) {
      write([&] { value.to_json(*this); });
    } else if constexpr (requires { value.get(); }) {
      write(*value);
    } else if constexpr (requires { value.rows(); }) {
      write_list(value.rows(), value);
    } else {
      write_list(value.size(), value);
    }
  }

  void end_line() { text_ += '\n'; }

  std::string take() { return std::move(text_); }

 private:
  template <class Items>
  void write_list(size_t size, const Items& items) {
    text_ += '[';
    for (size_t i = 0; i < size; ++i) {
      if (i > 0) text_ += ',';
      write(items[i]);
    }
    text_ += ']';
  }

  void write_text(std::string_view text);

  std::string text_;
};

template <class T>
std::string json_text(const T& value) {
  JsonWriter json;
  json.write(value);
  return json.take();
}

/// A line for each i under `count`, with the object that `add_fields` fills. It works in parallel.
std::string json_lines(size_t count, const std::function<void(size_t, JsonWriter&)>& add_fields);

}  // namespace sensemble
