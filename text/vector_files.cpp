#include "text/vector_files.hpp"

#include <cmath>
#include <cstring>
#include <optional>

#include "core/container.hpp"
#include "core/encoding.hpp"
#include "core/files.hpp"
#include "core/strings.hpp"
#include "text/spelling.hpp"

namespace sensemble {
namespace {

/// The first line of word2vec's and fastText's files.
struct Header {
  size_t words = 0;
  size_t dimensions = 0;

  static std::optional<Header> parse(std::string_view line) {
    const auto parts = fields(line);
    if (parts.size() != 2) return std::nullopt;
    const auto words = parse_number<size_t>(parts[0]);
    const auto dimensions = parse_number<size_t>(parts[1]);
    return words && dimensions ? std::optional(Header{*words, *dimensions}) : std::nullopt;
  }
};

class VectorReader {
 public:
  VectorReader(InputFile& file, std::string encoding)
      : file_(file), encoding_(std::move(encoding)), place_{file.name()} {}

  WordVectors read(const Warn& warn) {
    try {
      is_binary(file_.start()) ? read_binary() : read_text();
    } catch (const Full&) {
      warn(fmt::format("{}: only its first {} words are used", file_.name(),
                       WordVectors::kMaxWords));
      return std::move(vectors_);
    }
    if (vectors_.size() == 0)
      place_.fail("no vectors here; pass a word2vec, GloVe or fastText .vec file");
    if (rows_ < promised_) {
      place_.fail(
          "the file ends after {} of its {} words; copy it again, or correct its first line", rows_,
          promised_);
    }
    return std::move(vectors_);
  }

 private:
  struct Full : std::exception {};

  /// After a header, the first word of a text file is followed by digits and signs only.
  static bool is_binary(std::string_view start) {
    const size_t line_end = start.find('\n');
    const auto header = Header::parse(start.substr(0, line_end));
    const size_t space = start.find_first_of(" \t", line_end);
    if (!header || space == std::string_view::npos) return false;
    const std::string_view values = start.substr(space, 2 * header->dimensions);
    return values.find_first_not_of(" \t0123456789.eE+-") != std::string_view::npos &&
           (!is_utf8(start.substr(0, start.rfind(' '))) || contains(start, '\0'));
  }

  void begin(Header header) {
    if (header.dimensions < 1 || header.dimensions > WordVectors::kMaxDimensions) {
      place_.fail("{} dimensions; pass word vectors with 1 to {}", header.dimensions,
                  WordVectors::kMaxDimensions);
    }
    promised_ = header.words;
    vectors_ = WordVectors(header.dimensions, false);
    values_.resize(header.dimensions);
  }

  void add(std::string_view word) {
    if (vectors_.size() == WordVectors::kMaxWords) throw Full();
    if (!std::ranges::all_of(values_, [](float value) { return std::isfinite(value); })) {
      place_.fail("the vector of '{}' has a value that is not a number; correct or remove it",
                  word);
    }
    vectors_.add(fold(word), values_);
    ++rows_;
  }

  void read_line(std::string_view line) {
    const auto parts = fields(line);
    if (parts.empty()) return;
    if (values_.empty()) {
      const auto header = Header::parse(line);
      begin(header.value_or(Header{0, parts.size() - 1}));
      if (header) return;
    }
    // GloVe has a few words with spaces in them, so the values are counted from the end.
    const size_t first = parts.size() - std::min(parts.size(), values_.size());
    if (first == 0 ||
        (first > 1 && parts[first - 1].contains('.') && parse_number<float>(parts[first - 1]))) {
      place_.fail("{} where earlier words have {}; correct or remove this line",
                  counted(parts.size() - 1, "value"), values_.size());
    }
    for (size_t i = 0; i < values_.size(); ++i)
      values_[i] = static_cast<float>(parse_number<double>(parts[first + i]).value_or(NAN));
    add(trim(line.substr(0, static_cast<size_t>(parts[first].data() - line.data()))));
  }

  void read_text() {
    read_text_in_pieces(file_, encoding_, [&](std::string_view text, size_t first_line) {
      for_each_line(text, [&](std::string_view line, size_t number) {
        place_.line = first_line + number - 1;
        read_line(line);
      });
    });
  }

  /// After the header, each word is followed by a space and its little-endian floats.
  void read_binary() {
    std::string pending;
    read_in_pieces(file_, [&](std::string_view piece) {
      std::string_view rest = pending.append(piece);
      if (values_.empty()) {
        begin(Header::parse(rest.substr(0, rest.find('\n'))).value_or(Header{}));
        rest.remove_prefix(rest.find('\n'));
      }
      const size_t bytes = values_.size() * sizeof(float);
      for (size_t space = 0;
           (space = rest.find(' ')) < rest.size() && space + bytes < rest.size();) {
        ++place_.line;
        std::memcpy(values_.data(), &rest[space + 1], bytes);
        add(trim(rest.substr(0, space)));
        rest.remove_prefix(space + 1 + bytes);
      }
      pending = std::string(rest);
    });
  }

  InputFile& file_;
  std::string encoding_;
  Place place_;
  WordVectors vectors_;
  std::vector<float> values_;
  size_t promised_ = 0;
  size_t rows_ = 0;
};

}  // namespace

WordVectors read_vectors(const std::string& path, const std::string& encoding, const Warn& warn) {
  if (is_stream(path)) throw UsageError("vectors cannot come from a pipe; name their file");
  InputFile file(path);
  if (Container::is_container(file.start())) return WordVectors::load(path);
  return VectorReader(file, encoding).read(warn);
}

}  // namespace sensemble
