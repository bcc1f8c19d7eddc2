#include "cli/console.hpp"

#include <cstdio>

#include <unistd.h>

#include "core/error.hpp"
#include "core/files.hpp"

namespace sensemble::cli {
namespace {

bool be_quiet = false;

}  // namespace

void set_quiet(bool quiet) { be_quiet = quiet; }

void note(const std::string& message) {
  if (!be_quiet) fmt::print(stderr, "{}\n", message);
}

void warn(const std::string& message) { fmt::print(stderr, "warning: {}\n", message); }

void progress(size_t done, size_t total) {
  if (be_quiet || ::isatty(STDERR_FILENO) == 0) return;
  fmt::print(stderr, "\r\033[K{}",
             done < total ? fmt::format("training: {}%", 100 * done / total) : "");
}

void emit(std::string_view text, const std::string& path) {
  if (!path.empty() && path != "-") {
    write_file(path, text);
  } else if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() ||
             std::fflush(stdout) != 0) {
    throw Error("cannot write to standard output; check the disk or the pipe");
  }
}

}  // namespace sensemble::cli
