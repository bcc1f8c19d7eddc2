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

class RandomAccessFile;

/// A binary file: magic, kind, format version, an index, then checksummed sections.
class Container {
 public:
  /// Checks the whole file. Wrong kind, newer version, truncation and damage each get a message.
  Container(const FileKind& kind, std::string bytes, const std::string& file);
  Container(const FileKind& kind, const std::string& path);

  /// As the constructor, but a large file stays on disk, and each section is checked when it is
  /// read.
  static Container open_lazily(const FileKind& kind, const std::string& path);

  static bool is_container(std::string_view bytes);

  /// The header and index that go before these sections.
  static std::string header(const FileKind& kind, const std::vector<std::string_view>& sections);
  static void write(const FileKind& kind, std::vector<std::string_view> sections,
                    const std::string& path);

  size_t size() const { return sections_.size(); }
  /// Not for a file that was opened lazily.
  std::string_view operator[](size_t section) const;
  /// The result may point into `buffer`.
  std::string_view read(size_t section, std::string& buffer) const;

  /// Runs `read`, and puts the file's name and a remedy on any failure.
  template <class Read>
  auto interpret(Read read) const {
    try {
      return read();
    } catch (const std::bad_alloc&) {
      throw;
    } catch (const std::exception& error) {
      refuse(std::string("unusable (") + error.what() + ')');
    }
  }

 private:
  struct Section {
    uint64_t offset = 0;
    uint64_t size = 0;
    uint64_t checksum = 0;
  };

  Container(const FileKind& kind, std::string file, std::shared_ptr<const RandomAccessFile> disk)
      : kind_(kind), file_(std::move(file)), disk_(std::move(disk)) {}

  std::string_view bytes_at(uint64_t offset, uint64_t size, std::string& buffer) const;
  void read_index(uint64_t file_size);
  std::string_view checked(size_t section, std::string& buffer) const;
  [[noreturn]] void refuse(std::string_view fault) const;

  FileKind kind_;
  std::string file_;
  // One of the two is set.
  std::shared_ptr<const std::string> bytes_;
  std::shared_ptr<const RandomAccessFile> disk_;
  std::vector<Section> sections_;
};

/// `level` is zstd's: 1 is quick, 15 is small.
std::string compress(std::string_view bytes, int level);
std::string decompress(std::string_view bytes);

}  // namespace sensemble
