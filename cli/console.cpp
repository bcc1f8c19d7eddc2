#include "cli/console.hpp"

#include <chrono>
#include <cstdio>
#include <memory>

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

Progress progress_meter(std::string job) {
  using Clock = std::chrono::steady_clock;
  if (::isatty(STDERR_FILENO) == 0) return [](size_t, size_t) {};
  const auto start = std::make_shared<Clock::time_point>(Clock::now());
  return [name = std::move(job), start](size_t done, size_t total) {
    if (done == 0) *start = Clock::now();
    if (done == 0 || be_quiet) return;
    const auto spent = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - *start);
    const size_t left = (static_cast<size_t>(spent.count()) * (total - done) / done + 999) / 1000;
    const std::string line =
        fmt::format("{}: {}%, {}:{:02} left\r", name, 100 * done / total, left / 60, left % 60);
    fmt::print(stderr, "\033[K{}", done < total ? line : "");
  };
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
