#include "core/json_writer.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/parallel.hpp"
#include "core/strings.hpp"

namespace sensemble {

std::string Share::text() const {
  // Whole numbers print many times as fast. The added 1 keeps the leading zeros.
  std::string digits = std::to_string(100'000'000 + std::lround(value * 1e7));
  digits[0] = std::exchange(digits[1], '.');
  digits.resize(std::max<size_t>(3, digits.find_last_not_of('0') + 1));
  return digits;
}

void JsonWriter::write_text(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    text_.append(1, '"').append(text).append(1, '"');
  } else {
    // A file's name need not be UTF-8.
    text_ += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

std::string json_lines(size_t count, const std::function<void(size_t, JsonWriter&)>& add_fields) {
  constexpr size_t kBlock = 256;
  std::vector<std::string> parts(count / kBlock + 1);
  parallel_blocks(count, kBlock, [&](size_t begin, size_t end) {
    JsonWriter json;
    for (size_t i = begin; i < end; ++i) {
      json.write([&] { add_fields(i, json); });
      json.end_line();
    }
    parts[begin / kBlock] = json.take();
  });
  return join(parts, "");
}

}  // namespace sensemble
