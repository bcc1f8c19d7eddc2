#include "core/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "core/error.hpp"
#include "core/hash.hpp"

namespace sensemble {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMaxFileBytes = 2000UZ << 20;

constexpr size_t kPieceBytes = 1UZ << 20;
constexpr size_t kUncheckedBytes = 128UZ << 20;
constexpr size_t kStartBytes = 1UZ << 14;

std::string last_error() { return std::generic_category().message(errno); }

[[noreturn]] void fail_to_write(const std::string& path, const std::string& cause) {
  throw Error("{}: cannot write: {}; choose a file in a writable folder with free space", path,
              cause);
}

[[noreturn]] void refuse_size(const std::string& path) {
  throw Error("{}: larger than the limit of {} MiB a file; split it", display_name(path),
              kMaxFileBytes >> 20);
}

/// Refuses a gzipped file that is too large, without keeping it in memory.
void measure_unpacked(const std::string& path) {
  size_t size = 0;
  read_as_it_comes(path, [&](std::string_view piece) {
    size += piece.size();
    if (size > kMaxFileBytes) refuse_size(path);
  });
}

bool write_all(int descriptor, std::span<const std::string_view> parts) {
  for (std::string_view part : parts) {
    while (!part.empty()) {
      const ssize_t written = ::write(descriptor, part.data(), part.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) part.remove_prefix(static_cast<size_t>(written));
    }
  }
  return true;
}

}  // namespace

InputFile::InputFile(const std::string& path)
    : name_(display_name(path)),
      file_(path == "-" ? gzdopen(::dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"),
            gzclose) {
  if (!file_) throw Error("{}: cannot read: {}; check the path", name_, last_error());
  std::error_code no_size;
  if (const size_t size = fs::file_size(path, no_size); !no_size) size_on_disk_ = size;
}

bool InputFile::append(std::string& bytes, size_t count) {
  const size_t before = bytes.size();
  bytes.resize(before + count);
  bytes.resize(before + gzfread(&bytes[before], 1, count, file_.get()));
  if (bytes.size() == before + count) return true;
  int status = Z_OK;
  gzerror(file_.get(), &status);
  if (status == Z_ERRNO) throw Error("{}: cannot read: {}; name a file", name_, last_error());
  if (status != Z_OK)
    throw Error("{}: the gzip data is truncated or damaged; fetch it again", name_);
  return false;
}

std::string_view InputFile::start() {
  if (start_.empty()) append(start_, kStartBytes);
  return start_;
}

bool InputFile::append_piece(std::string& bytes) {
  bytes += std::exchange(start_, {});
  const bool is_small =
      gzdirect(file_.get()) != 0 && size_on_disk_ > 0 && size_on_disk_ < kPieceBytes;
  return append(bytes, is_small ? size_on_disk_ + 1 : kPieceBytes);
}

std::string InputFile::read_all() {
  std::string bytes = std::exchange(start_, {});
  bool measured = size_on_disk_ == 0 || gzdirect(file_.get()) != 0;
  for (size_t next = size_on_disk_ + 1; true;
       next = std::clamp(bytes.size(), kPieceBytes, 64 * kPieceBytes)) {
    if (bytes.size() + next > kMaxFileBytes) refuse_size(name_);
    if (bytes.size() > kUncheckedBytes && !std::exchange(measured, true)) measure_unpacked(name_);
    if (!append(bytes, next)) return bytes;
  }
}

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

bool is_stream(const std::string& path) {
  std::error_code unknown;
  return path == "-" || fs::is_other(path, unknown);
}

std::vector<std::string> files_below(std::span<const std::string> paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (!fs::is_directory(path)) {
      files.push_back(path);
      continue;
    }
    const auto first = std::ssize(files);
    for (const auto& entry : fs::recursive_directory_iterator(path)) {
      if (entry.is_regular_file()) files.push_back(entry.path());
    }
    if (first == std::ssize(files))
      throw Error("{}: this folder has no files; check the path", path);
    std::sort(files.begin() + first, files.end());
  }
  return files;
}

RandomAccessFile::RandomAccessFile(const std::string& path)
    : path_(path), descriptor_(::open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) throw Error("{}: cannot read: {}; check the path", path, last_error());
}

RandomAccessFile::~RandomAccessFile() { ::close(descriptor_); }

std::string RandomAccessFile::read(uint64_t offset, size_t count) const {
  if (count > kMaxFileBytes) refuse_size(path_);
  std::string bytes(count, '\0');
  const ssize_t got = ::pread(descriptor_, bytes.data(), count, static_cast<off_t>(offset));
  if (got < 0) throw Error("{}: cannot read: {}; check the disk", path_, last_error());
  bytes.resize(static_cast<size_t>(got));
  return bytes;
}

void read_in_pieces(InputFile& file, const std::function<void(std::string_view)>& take) {
  std::string bytes;
  while (file.append_piece(bytes)) {
    size_t last = bytes.rfind('\n');
    if (last == std::string::npos) last = bytes.rfind(' ');
    if (last == std::string::npos) {
      throw Error("{}: over a megabyte without a line end or space; pass plain text", file.name());
    }
    take(std::string_view(bytes).substr(0, last + 1));
    bytes.erase(0, last + 1);
  }
  take(bytes);
}

void read_as_it_comes(const std::string& path, const std::function<void(std::string_view)>& take) {
  std::string bytes;
  if (!is_stream(path)) {
    InputFile file(path);
    for (bool more = true; more; bytes.clear()) {
      more = file.append_piece(bytes);
      take(bytes);
    }
    return;
  }
  // zlib would wait until its buffer is full.
  const std::unique_ptr<FILE, int (*)(FILE*)> stream(
      path == "-" ? ::fdopen(::dup(STDIN_FILENO), "rb") : std::fopen(path.c_str(), "rb"),
      std::fclose);
  bytes.resize(kPieceBytes);
  while (true) {
    const ssize_t size = stream ? ::read(::fileno(stream.get()), bytes.data(), bytes.size()) : -1;
    if (size == 0) return;
    if (size > 0) {
      take({bytes.data(), static_cast<size_t>(size)});
    } else if (errno != EINTR) {
      throw Error("{}: cannot read: {}; check the path", display_name(path), last_error());
    }
  }
}

void write_file(const std::string& path, std::span<const std::string_view> parts) {
  const bool in_place = is_stream(path);
  const std::string target = in_place ? path : fs::weakly_canonical(path).string();
  const std::string draft =
      in_place ? path : fmt::format("{}.{:08x}.tmp", target, std::random_device{}());
  const int descriptor =
      ::open(draft.c_str(), O_WRONLY | O_CLOEXEC | (in_place ? 0 : O_CREAT | O_EXCL), 0666);
  if (descriptor < 0) fail_to_write(path, last_error());

  struct stat replaced{};
  if (!in_place && ::stat(target.c_str(), &replaced) == 0) ::fchmod(descriptor, replaced.st_mode);
  const bool done =
      write_all(descriptor, parts) &&
      (in_place || (::fsync(descriptor) == 0 && ::rename(draft.c_str(), target.c_str()) == 0));
  const std::string cause = last_error();
  ::close(descriptor);
  if (done) return;
  if (!in_place) ::unlink(draft.c_str());
  fail_to_write(path, cause);
}

void write_file(const std::string& path, std::string_view content) {
  write_file(path, std::span(&content, 1));
}

void check_output(const std::string& output, std::span<const std::string> inputs) {
  if (is_stream(output)) return;
  for (const std::string& input : inputs) {
    std::error_code missing;
    if (fs::equivalent(output, input, missing)) {
      throw UsageError("{} is both an input and the output; choose another output path", output);
    }
  }
  if (fs::is_directory(output)) fail_to_write(output, "it is a folder");
  if (::access(fs::absolute(output).parent_path().c_str(), W_OK) != 0) {
    fail_to_write(output, last_error());
  }
}

void make_folder(const std::string& path) {
  std::error_code failure;
  fs::create_directories(path, failure);
  if (failure)
    throw Error("{}: cannot make this folder: {}; choose another", path, failure.message());
}

uint64_t file_checksum(const std::string& path) {
  InputFile file(path);
  uint64_t checksum = 0;
  std::string bytes;
  for (bool more = true; more; bytes.clear()) {
    more = file.append_piece(bytes);
    checksum = mix64(checksum, hash64(bytes));
  }
  return checksum;
}

}  // namespace sensemble
