#pragma once

#include <functional>
#include <stdexcept>
#include <string>
#include <utility>

#include <fmt/core.h>

namespace sensemble {

/// Bad input or a failed operation. The message gives the cause, then the remedy.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// A wrong call, as opposed to wrong data.
class UsageError : public Error {
 public:
  using Error::Error;
};

// For binary files whose checksums are right but whose content cannot be.
[[noreturn]] inline void refuse_content() { throw Error("its content is malformed"); }
inline void expect_sound(bool sound) {
  if (!sound) refuse_content();
}

/// A line of an input file, counted from 1.
struct Place {
  std::string file;
  size_t line = 1;

  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) const {
    throw Error("{}:{}: {}", file, line, fmt::format(format, std::forward<Args>(args)...));
  }
};

/// Receives what the user should know but that does not stop the work.
using Warn = std::function<void(const std::string&)>;

/// Told how many steps of a job are done; calls may come from any thread.
using Progress = std::function<void(size_t done, size_t total)>;

}  // namespace sensemble
