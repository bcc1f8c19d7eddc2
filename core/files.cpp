#include "core/files.hpp"

#include <cerrno>
#include <cstdlib>
#include <memory>
#include <random>
#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "core/error.hpp"

namespace sensemble {
namespace {

namespace fs = std::filesystem;

constexpr size_t kMaxFileBytes = size_t{2000} << 20;

std::string last_error() { return std::generic_category().message(errno); }

[[noreturn]] void fail_to_write(const std::string& path, const std::string& cause) {
  throw Error("{}: cannot write: {}; choose a file in a writable folder with free space", path,
              cause);
}

[[noreturn]] void refuse_size(const std::string& path) {
  throw Error("{}: larger than the limit of {} MiB a file; split it", display_name(path),
              kMaxFileBytes >> 20);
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

/// Devices and pipes are written to, not replaced.
bool is_stream(const std::string& path) {
  std::error_code unknown;
  return fs::is_other(path, unknown);
}

}  // namespace

std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string read_file(const std::string& path) {
  const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(
      path == "-" ? gzdopen(::dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"), gzclose);
  if (!file) throw Error("{}: cannot read: {}; check the path", path, last_error());

  std::error_code no_size;
  const size_t size_on_disk = fs::file_size(path, no_size);
  if (!no_size && size_on_disk > kMaxFileBytes) refuse_size(path);
  std::string bytes(no_size ? size_t{1} << 16 : size_on_disk + 1, '\0');
  size_t filled = 0;
  while (true) {
    filled += gzfread(bytes.data() + filled, 1, bytes.size() - filled, file.get());
    if (filled < bytes.size()) break;
    if (filled > kMaxFileBytes) refuse_size(path);
    bytes.resize(std::min(2 * filled, kMaxFileBytes + 1));
  }
  int status = Z_OK;
  gzerror(file.get(), &status);
  if (status == Z_ERRNO) throw Error("{}: cannot read: {}; name a file", path, last_error());
  if (status != Z_OK) {
    throw Error("{}: the gzip data is truncated or damaged; fetch it again", display_name(path));
  }
  bytes.resize(filled);
  return bytes;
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

std::string resource_path(std::string_view name) {
  const char* chosen = std::getenv("SENSEMBLE_RESOURCES");
  std::error_code unknown;
  const fs::path folder =
      chosen != nullptr ? fs::path(chosen)
                        : fs::read_symlink("/proc/self/exe", unknown).parent_path().parent_path() /
                              "share" / "sensemble";
  if (!fs::exists(folder / name)) {
    throw Error("{} is missing; run scripts/quickstart, or set SENSEMBLE_RESOURCES to its folder",
                (folder / name).string());
  }
  return folder / name;
}

}  // namespace sensemble
