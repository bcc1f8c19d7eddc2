#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "core/tables.hpp"

namespace sensemble {

/// Names one more place to look for ONNX Runtime's library. Call it before any other use.
void suggest_runtime(std::string path);

/// Loads ONNX Runtime, or throws an Error that says how to install it.
std::string_view runtime_version();

/// A prepared transformer in ONNX Runtime. Each run takes one thread, and many may go on at once.
class Network {
 public:
  /// `file` is for messages.
  Network(std::string_view graph, std::string file, size_t width);

  /// The vectors of the `wanted` positions in `pieces`, which are sequences of one `length`.
  Matrix run(std::span<const int32_t> pieces, size_t length, std::span<const int32_t> wanted) const;

 private:
  std::string file_;
  size_t width_;
  std::shared_ptr<void> session_;
};

}  // namespace sensemble
