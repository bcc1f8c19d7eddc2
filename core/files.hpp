#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

struct gzFile_s;

namespace sensemble {

/// A file that is read once from its start, unpacked if it is gzipped. "-" is standard input.
class InputFile {
 public:
  explicit InputFile(const std::string& path);

  const std::string& name() const { return name_; }
  /// Its first few kilobytes, which the other functions still pass on. Ask before them.
  std::string_view start();
  /// Appends the next piece, of about a megabyte, and says whether there may be more.
  bool append_piece(std::string& bytes);
  std::string read_all();

 private:
  bool append(std::string& bytes, size_t count);

  std::string name_;
  std::shared_ptr<gzFile_s> file_;
  size_t size_on_disk_ = 0;
  std::string start_;
};

inline std::string read_file(const std::string& path) { return InputFile(path).read_all(); }

/// Passes the bytes of a file of any size to `take`, about a megabyte at a time. A piece ends at a
/// line's end if it holds one, else at a space.
void read_in_pieces(InputFile& file, const std::function<void(std::string_view)>& take);

/// Passes bytes to `take` as soon as a pipe has any, and a file's in pieces that end anywhere.
void read_as_it_comes(const std::string& path, const std::function<void(std::string_view)>& take);

/// An open file that any number of threads may read parts of.
class RandomAccessFile {
 public:
  explicit RandomAccessFile(const std::string& path);
  RandomAccessFile(const RandomAccessFile&) = delete;
  RandomAccessFile& operator=(const RandomAccessFile&) = delete;
  ~RandomAccessFile();

  /// Fewer bytes if the file ends first.
  std::string read(uint64_t offset, size_t count) const;

 private:
  std::string path_;
  int descriptor_;
};

/// Whether the path is "-", a pipe or a device, which can be neither read twice nor replaced.
bool is_stream(const std::string& path);

/// The paths, with each folder replaced by all the files below it, in order of name.
std::vector<std::string> files_below(std::span<const std::string> paths);

/// How messages name the file at `path`.
std::string display_name(const std::string& path);

/// Replaces the file in one step: after any failure it is as it was.
void write_file(const std::string& path, std::span<const std::string_view> parts);
void write_file(const std::string& path, std::string_view content);

/// Throws unless `output` can be written and is none of the inputs, so that no work is wasted.
void check_output(const std::string& output, std::span<const std::string> inputs);

/// Makes the folder and those above it, unless they exist.
void make_folder(const std::string& path);

/// Of the bytes that read_file() would give, in little memory.
uint64_t file_checksum(const std::string& path);

}  // namespace sensemble
