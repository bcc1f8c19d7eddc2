#pragma once

#include <chrono>
#include <mutex>

#include <nanobind/nanobind.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "core/error.hpp"
#include "core/options.hpp"
#include "core/parallel.hpp"

namespace sensemble {

namespace nb = nanobind;

/// Thrown through the library once a signal handler has raised its Python exception.
struct Interrupted {};

/// Runs `work(warn)` without the GIL. It stops on Ctrl-C, and its warnings become Python's.
template <class Work>
auto released(int threads, Work work) {
  using Clock = std::chrono::steady_clock;
  auto last_check = Clock::now();
  const auto check = [&] {
    if (Clock::now() - last_check < std::chrono::milliseconds(50)) return;
    const nb::gil_scoped_acquire lock;
    if (PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0) throw Interrupted();
    last_check = Clock::now();
  };
  std::mutex mutex;
  Names warnings;
  const Warn warn = [&](const std::string& message) {
    const std::scoped_lock lock(mutex);
    warnings.push_back(message);
  };
  using Result = decltype(work(warn));
  std::unique_ptr<Result> result;
  try {
    const nb::gil_scoped_release unlocked;
    supervise(threads, check, [&] { result = std::make_unique<Result>(work(warn)); });
  } catch (...) {
    if (PyErr_Occurred() != nullptr) throw nb::python_error();
    throw;
  }
  for (const std::string& message : warnings) {
    if (PyErr_WarnEx(PyExc_UserWarning, message.c_str(), 2) != 0) throw nb::python_error();
  }
  return std::move(*result);
}

void bind_induction(nb::module_& module);

}  // namespace sensemble
