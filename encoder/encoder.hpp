#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "encoder/manifest.hpp"
#include "encoder/network.hpp"
#include "encoder/settings.hpp"
#include "encoder/subwords.hpp"
#include "encoder/vector_cache.hpp"
#include "encoder/window.hpp"
#include "text/pipeline.hpp"

namespace sensemble {

/// A window in subwords, the special ones included.
struct Sequence {
  std::vector<int32_t> pieces;
  size_t target = 0;  ///< The position of the target's first piece.
};

/// Gives each target the contextual vector of its first subword. That depends on the window alone,
/// not on its batch, the threads or the cache. Any number of threads may use one encoder.
class Encoder {
 public:
  /// Null if the settings name no folder.
  static std::shared_ptr<const Encoder> open(const EncoderSettings& settings);
  explicit Encoder(EncoderSettings settings);

  const EncoderIdentity& identity() const { return manifest_.identity; }

  Span span_of(const Context& context) const { return window_span(context, manifest_.context); }
  Window window_of(const Context& context) const {
    return cut_window(context, span_of(context)).tidied();
  }
  Sequence sequence_of(const Window& window) const;

  /// A row for each of `count` windows.
  Matrix encode(size_t count, const std::function<Window(size_t)>& window) const;

  /// Sets `encoded` in the contexts that need it.
  void encode(AnnotatedText& text, const std::function<bool(const Target&)>& needs) const;

 private:
  struct Request;
  using Requests = std::span<const Request>;

  static std::vector<Requests> batches_of(Requests requests);
  std::vector<VectorCache::Entry> run(Requests batch) const;
  const Network& network() const;

  EncoderSettings settings_;
  Manifest manifest_;
  uint64_t salt_;  ///< All that a vector depends on besides its sequence.
  std::unique_ptr<const Subwords> subwords_;
  VectorCache cache_;
  // Not loaded while the cache has every answer.
  mutable std::mutex loading_;
  mutable std::optional<Network> network_;
};

}  // namespace sensemble
