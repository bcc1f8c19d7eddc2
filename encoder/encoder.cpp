#include "encoder/encoder.hpp"

#include <atomic>

#include <Eigen/Core>

#include "core/hash_index.hpp"
#include "core/parallel.hpp"

namespace sensemble {
namespace {

/// Enough rows for full speed, and few enough to stay in the processor's cache.
constexpr size_t kPiecesInBatch = 384;

// Every vector passes through half precision, so that a cached one equals a fresh one.
std::string pack(std::span<const float> vector) {
  const std::vector<Eigen::half> halves(vector.begin(), vector.end());
  return {reinterpret_cast<const char*>(halves.data()), std::span(halves).size_bytes()};
}

void unpack(std::string_view bytes, std::span<float> vector) {
  std::vector<Eigen::half> halves(vector.size());
  bytes.copy(reinterpret_cast<char*>(halves.data()), std::span(halves).size_bytes());
  std::ranges::copy(halves, vector.begin());
}

uint64_t hash_of_pieces(std::span<const int32_t> pieces) {
  return hash64({reinterpret_cast<const char*>(pieces.data()), pieces.size_bytes()});
}

}  // namespace

struct Encoder::Request {
  Sequence sequence;
  uint64_t key = 0;
};

std::shared_ptr<const Encoder> Encoder::open(const EncoderSettings& settings) {
  return settings.folder.empty() ? nullptr : std::make_shared<const Encoder>(settings);
}

Encoder::Encoder(EncoderSettings settings)
    : settings_(std::move(settings)),
      manifest_(Manifest::read(settings_.folder)),
      salt_(mix64(manifest_.network.checksum, hash64(runtime_version()))),
      subwords_(Subwords::parse(manifest_.subwords.read())),
      cache_(!settings_.no_cache) {}

const Network& Encoder::network() const {
  const std::scoped_lock lock(loading_);
  if (!network_)
    network_.emplace(manifest_.network.read(), manifest_.network.path, identity().width);
  return *network_;
}

Sequence Encoder::sequence_of(const Window& window) const {
  const std::vector<Piece> all = subwords_->split(window.text);
  const auto before_target = [&](const Piece& piece) {
    return piece.span.end <= window.target.begin;
  };
  // If the tokeniser drops the whole target, the piece in its place stands for it.
  const auto first =
      static_cast<size_t>(std::ranges::find_if_not(all, before_target) - all.begin());
  const size_t length = std::min(all.size(), manifest_.most_pieces);
  const size_t begin = std::min(first - std::min(first, length / 2), all.size() - length);
  Sequence sequence{{manifest_.first_piece}, first - begin + 1};
  for (const Piece& piece : std::span(all).subspan(begin, length))
    sequence.pieces.push_back(piece.id);
  sequence.pieces.push_back(manifest_.last_piece);
  return sequence;
}

/// A batch has sequences of one length, so that nothing is padded. `requests` are in order.
std::vector<Encoder::Requests> Encoder::batches_of(Requests requests) {
  std::vector<Requests> batches;
  while (!requests.empty()) {
    const size_t length = requests[0].sequence.pieces.size();
    size_t size = 1;
    for (size_t pieces = length; size < requests.size(); ++size) {
      const std::vector<int32_t>& next = requests[size].sequence.pieces;
      if (next == requests[size - 1].sequence.pieces) continue;
      pieces += length;
      if (next.size() != length || pieces > kPiecesInBatch) break;
    }
    batches.push_back(requests.first(size));
    requests = requests.subspan(size);
  }
  return batches;
}

std::vector<VectorCache::Entry> Encoder::run(Requests batch) const {
  const size_t length = batch[0].sequence.pieces.size();
  std::vector<int32_t> pieces;
  std::vector<int32_t> wanted;
  for (size_t i = 0; i < batch.size(); ++i) {
    const auto& [own, target] = batch[i].sequence;
    if (i == 0 || own != batch[i - 1].sequence.pieces) pieces.append_range(own);
    wanted.push_back(static_cast<int32_t>(pieces.size() - length + target));
  }
  const Matrix vectors = network().run(pieces, length, wanted);
  std::vector<VectorCache::Entry> entries(batch.size());
  for (size_t i = 0; i < batch.size(); ++i) entries[i] = {batch[i].key, pack(vectors[i])};
  return entries;
}

Matrix Encoder::encode(size_t count, const std::function<Window(size_t)>& window) const {
  std::vector<Request> requests(count);
  std::vector<uint64_t> keys(count);
  parallel_blocks(count, 64, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) {
      const auto& [pieces, target] = requests[i].sequence = sequence_of(window(i));
      keys[i] = requests[i].key = mix64(salt_, hash_of_pieces(pieces), target);
    }
  });
  HashIndex<uint64_t> distinct;
  std::erase_if(requests, [&](const Request& request) {
    const uint32_t known = distinct.size();
    return distinct.insert(request.key) < known;
  });
  std::vector<std::string> packed = cache_.find(distinct.keys());
  std::erase_if(requests, [&](const Request& request) {
    return !packed[distinct.find(request.key)].empty();
  });

  // The longest go first, so that no thread is left with one at the end.
  std::ranges::sort(requests, std::greater(), [](const Request& request) {
    return std::pair(request.sequence.pieces.size(), hash_of_pieces(request.sequence.pieces));
  });
  const std::vector<Requests> batches = batches_of(requests);
  std::atomic<size_t> done = 0;
  if (!batches.empty()) settings_.progress(0, batches.size());
  parallel_each(batches.size(), [&](size_t i) {
    std::vector<VectorCache::Entry> entries = run(batches[i]);
    cache_.store(entries);
    for (auto& [key, bytes] : entries) packed[distinct.find(key)] = std::move(bytes);
    settings_.progress(++done, batches.size());
  });

  Matrix vectors(count, identity().width);
  parallel_blocks(count, 256, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) unpack(packed[distinct.find(keys[i])], vectors[i]);
  });
  return vectors;
}

void Encoder::encode(AnnotatedText& text, const std::function<bool(const Target&)>& needs) const {
  std::vector<Context*> chosen;
  for (Context& context : text.contexts) {
    if (needs(*context.target)) chosen.push_back(&context);
  }
  text.encoded = encode(chosen.size(), [&](size_t i) { return window_of(*chosen[i]); });
  for (size_t i = 0; i < chosen.size(); ++i) chosen[i]->encoded = text.encoded[i];
}

}  // namespace sensemble
