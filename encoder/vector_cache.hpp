#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

struct sqlite3;

namespace sensemble {

/// Encoded vectors by key, in SQLite, whose transactions let runs share the file and be killed at
/// any time. The oldest entries make room for new ones.
class VectorCache {
 public:
  struct Entry {
    uint64_t key = 0;
    std::string bytes;
  };

  /// In the user's cache folder, else in memory.
  explicit VectorCache(bool on_disk);

  /// The bytes of each key; none where it is absent or damaged.
  std::vector<std::string> find(std::span<const uint64_t> keys) const;
  void store(std::span<const Entry> entries) const;

 private:
  class Statement;
  class Transaction;

  void check(bool succeeded) const;

  std::string path_;
  int64_t capacity_;
  std::shared_ptr<sqlite3> database_;
  mutable std::mutex mutex_;
};

}  // namespace sensemble
