#include "corpus/xml_file.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace sensemble {

XmlFile::XmlFile(std::string_view text, Place start) : text_(text), place_(std::move(start)) {
  constexpr unsigned kFlags = pugi::parse_cdata | pugi::parse_doctype | pugi::parse_fragment |
                              pugi::parse_ws_pcdata | pugi::parse_wconv_attribute;
  const auto parsed = document_.load_buffer(text.data(), text.size(), kFlags, pugi::encoding_utf8);
  if (parsed) return;
  const size_t fault = std::min(static_cast<size_t>(parsed.offset), text.size());
  const bool at_end = trim(text.substr(fault)).size() <= 1;
  place_at(parsed.offset)
      .fail("malformed XML ({}); {}", ascii_lower(parsed.description()),
            at_end ? "the file is truncated: copy it again, or close its open elements"
                   : "close each element, quote attributes, and write < in text as &lt;");
}

const Place& XmlFile::place_at(ptrdiff_t offset) {
  const size_t end = std::clamp(static_cast<size_t>(offset), counted_, text_.size());
  while ((counted_ = std::min(text_.find('\n', counted_), end)) < end) {
    ++counted_;
    ++place_.line;
  }
  return place_;
}

}  // namespace sensemble
