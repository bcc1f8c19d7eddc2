#include "encoder/vector_cache.hpp"

#include <cstdlib>
#include <filesystem>

#include <sqlite3.h>

#include "core/error.hpp"
#include "core/hash.hpp"

namespace sensemble {
namespace {

namespace fs = std::filesystem;

constexpr int64_t kEntriesOnDisk = 1'000'000;
constexpr int64_t kEntriesInMemory = 50'000;
constexpr int kPatienceMilliseconds = 120'000;

/// Made for this user alone, as vectors give away much of their text.
fs::path private_folder() {
  const char* cache = std::getenv("XDG_CACHE_HOME");
  const char* home = std::getenv("HOME");
  const bool chosen = cache != nullptr && fs::path(cache).is_absolute();
  if (!chosen && (home == nullptr || *home == '\0'))
    throw Error("the encoder's cache has no place; set XDG_CACHE_HOME, or pass --no-cache");
  const fs::path folder = (chosen ? fs::path(cache) : fs::path(home) / ".cache") / "sensemble";
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (!failure) fs::permissions(folder, fs::perms::owner_all, failure);
  if (failure) {
    throw Error("{}: cannot make the encoder's cache: {}; set XDG_CACHE_HOME, or pass --no-cache",
                folder.string(), failure.message());
  }
  return folder;
}

uint64_t checksum(uint64_t key, std::string_view bytes) { return mix64(key, hash64(bytes)); }

}  // namespace

class VectorCache::Statement {
 public:
  Statement(const VectorCache& cache, const char* sql) : cache_(cache) {
    cache.check(sqlite3_prepare_v2(cache.database_.get(), sql, -1, &statement_, nullptr) ==
                SQLITE_OK);
  }
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;
  ~Statement() { sqlite3_finalize(statement_); }

  /// Whether it gave a row.
  template <class... Values>
  bool run(const Values&... values) {
    sqlite3_reset(statement_);
    [[maybe_unused]] int position = 0;
    (bind(++position, values), ...);
    const int result = sqlite3_step(statement_);
    cache_.check(result == SQLITE_ROW || result == SQLITE_DONE);
    return result == SQLITE_ROW;
  }

  uint64_t number(int column) {
    return static_cast<uint64_t>(sqlite3_column_int64(statement_, column));
  }
  std::string_view bytes(int column) {
    return {static_cast<const char*>(sqlite3_column_blob(statement_, column)),
            static_cast<size_t>(sqlite3_column_bytes(statement_, column))};
  }

 private:
  void bind(int position, uint64_t number) {
    sqlite3_bind_int64(statement_, position, static_cast<int64_t>(number));
  }
  void bind(int position, const std::string& bytes) {
    sqlite3_bind_blob64(statement_, position, bytes.data(), bytes.size(), SQLITE_STATIC);
  }

  const VectorCache& cache_;
  sqlite3_stmt* statement_ = nullptr;
};

/// Holds the cache for one thread, and undoes what was not committed.
class VectorCache::Transaction {
 public:
  Transaction(const VectorCache& cache, const char* begin) : cache_(cache), lock_(cache.mutex_) {
    Statement(cache, begin).run();
  }
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction() { sqlite3_exec(cache_.database_.get(), "ROLLBACK", nullptr, nullptr, nullptr); }

  void commit() const { Statement(cache_, "COMMIT").run(); }

 private:
  const VectorCache& cache_;
  std::scoped_lock<std::mutex> lock_;
};

VectorCache::VectorCache(bool on_disk)
    : path_(on_disk ? (private_folder() / "vectors.sqlite").string() : ":memory:"),
      capacity_(on_disk ? kEntriesOnDisk : kEntriesInMemory) {
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(path_.c_str(), &opened);
  database_.reset(opened, sqlite3_close);
  check(result == SQLITE_OK);
  if (on_disk) fs::permissions(path_, fs::perms::owner_read | fs::perms::owner_write);
  sqlite3_busy_timeout(opened, kPatienceMilliseconds);
  Statement(*this, "PRAGMA page_size = 16384").run();
  Statement(*this, "CREATE TABLE IF NOT EXISTS vectors (key INTEGER UNIQUE, checksum, bytes)")
      .run();
}

void VectorCache::check(bool succeeded) const {
  if (succeeded) return;
  throw Error("{}: cannot use the encoder's cache: {}; delete the file, or pass --no-cache", path_,
              sqlite3_errmsg(database_.get()));
}

std::vector<std::string> VectorCache::find(std::span<const uint64_t> keys) const {
  const Transaction reading(*this, "BEGIN");
  Statement select(*this, "SELECT checksum, bytes FROM vectors WHERE key = ?");
  std::vector<std::string> found(keys.size());
  for (size_t i = 0; i < keys.size(); ++i) {
    if (select.run(keys[i]) && select.number(0) == checksum(keys[i], select.bytes(1)))
      found[i] = select.bytes(1);
  }
  return found;
}

void VectorCache::store(std::span<const Entry> entries) const {
  const Transaction writing(*this, "BEGIN IMMEDIATE");
  Statement insert(*this, "INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)");
  for (const auto& [key, bytes] : entries) insert.run(key, checksum(key, bytes), bytes);
  Statement(*this, "DELETE FROM vectors WHERE rowid <= last_insert_rowid() - ?").run(capacity_);
  writing.commit();
}

}  // namespace sensemble
