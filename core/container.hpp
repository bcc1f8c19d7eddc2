#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sensemble {

/// One of the binary formats: model, annotator and so on.
struct FileKind {
  std::string_view name;  ///< At most 12 bytes.
  uint32_t version;
  std::string_view made_by;  ///< The command that writes such files.
};

/// A binary file: magic, kind, format version, an index, then checksummed sections.
class Container {
 public:
  /// Checks the whole file. Wrong kind, newer version, truncation and damage each get a message.
  Container(const FileKind& kind, std::string bytes, const std::string& file);
  Container(const FileKind& kind, const std::string& path);

  static bool is_container(std::string_view bytes);

  /// The header and index that go before these sections.
  static std::string header(const FileKind& kind, const std::vector<std::string_view>& sections);
  static void write(const FileKind& kind, std::vector<std::string_view> sections,
                    const std::string& path);

  size_t size() const { return sections_.size(); }
  std::string_view operator[](size_t section) const { return sections_.at(section); }

 private:
  std::shared_ptr<const std::string> bytes_;
  std::vector<std::string_view> sections_;
};

/// `level` is zstd's: 1 is quick, 15 is small.
std::string compress(std::string_view bytes, int level);
std::string decompress(std::string_view bytes);

}  // namespace sensemble
