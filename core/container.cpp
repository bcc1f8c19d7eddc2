#include "core/container.hpp"

#include <array>
#include <cstring>
#include <filesystem>
#include <utility>

#include <zstd.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/hash.hpp"

namespace sensemble {
namespace {

constexpr std::string_view kMagic = "\x89SENSMBL";
constexpr size_t kMaxUnpackedBytes = 1UZ << 30;

struct Header {
  std::array<char, 8> magic{};
  std::array<char, 12> kind{};
  uint32_t version = 0;
  uint64_t sections = 0;
  uint64_t index_checksum = 0;
};

struct IndexEntry {
  uint64_t size = 0;
  uint64_t checksum = 0;
};

std::array<char, 12> padded(std::string_view name) {
  std::array<char, 12> field{};
  name.copy(field.data(), field.size());
  return field;
}

template <class T>
std::string_view bytes_of(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

template <class T>
T value_at(std::string_view bytes, size_t index = 0) {
  T value;
  std::memcpy(&value, &bytes[index * sizeof(T)], sizeof(T));
  return value;
}

}  // namespace

bool Container::is_container(std::string_view bytes) { return bytes.starts_with(kMagic); }

Container::Container(const FileKind& kind, const std::string& path)
    : Container(kind, read_file(path), display_name(path)) {}

Container::Container(const FileKind& kind, std::string bytes, const std::string& file)
    : kind_(kind), file_(file), bytes_(std::make_shared<const std::string>(std::move(bytes))) {
  read_index(bytes_->size());
  std::string unused;
  for (size_t i = 0; i < size(); ++i) checked(i, unused);
}

Container Container::open_lazily(const FileKind& kind, const std::string& path) {
  constexpr uint64_t kLargeBytes = uint64_t{64} << 20;
  std::error_code not_a_file;
  const uint64_t size = std::filesystem::file_size(path, not_a_file);
  if (not_a_file || size < kLargeBytes) return {kind, path};
  Container container(kind, path, std::make_shared<const RandomAccessFile>(path));
  // It may be gzipped.
  if (!is_container(container.disk_->read(0, sizeof(Header)))) return {kind, path};
  container.read_index(size);
  return container;
}

void Container::refuse(std::string_view fault) const {
  throw Error("{}: the {} file is {}; copy it again, or make a new one with `{}`", file_,
              kind_.name, fault, kind_.made_by);
}

std::string_view Container::bytes_at(uint64_t offset, uint64_t size, std::string& buffer) const {
  if (!disk_) return std::string_view(*bytes_).substr(offset, size);
  buffer = disk_->read(offset, size);
  return buffer;
}

void Container::read_index(uint64_t file_size) {
  uint64_t used = 0;
  const auto take = [&](uint64_t count, size_t bytes_each) {
    if (count > (file_size - used) / bytes_each) refuse("truncated");
    return std::exchange(used, used + count * bytes_each);
  };
  std::string buffer;
  Header header;
  if (const std::string_view start = bytes_at(0, sizeof header, buffer); is_container(start)) {
    take(1, sizeof header);
    header = value_at<Header>(start);
  }
  if (header.kind != padded(kind_.name)) {
    throw Error("{}: not a sensemble {} file; pass one made by `{}`", file_, kind_.name,
                kind_.made_by);
  }
  if (header.version > kind_.version) {
    throw Error("{}: {} format version {} is newer than this program's {}; upgrade sensemble",
                file_, kind_.name, header.version, kind_.version);
  }
  const std::string_view index = bytes_at(take(header.sections, sizeof(IndexEntry)),
                                          header.sections * sizeof(IndexEntry), buffer);
  if (header.version == 0 || hash64(index) != header.index_checksum) refuse("damaged");
  for (size_t i = 0; i < header.sections; ++i) {
    const auto entry = value_at<IndexEntry>(index, i);
    sections_.push_back({take(entry.size, 1), entry.size, entry.checksum});
  }
  if (used != file_size) refuse("damaged");
}

std::string_view Container::checked(size_t section, std::string& buffer) const {
  const auto [offset, size, checksum] = sections_.at(section);
  const std::string_view bytes = bytes_at(offset, size, buffer);
  if (hash64(bytes) != checksum) refuse("damaged");
  return bytes;
}

std::string_view Container::operator[](size_t section) const {
  return std::string_view(*bytes_).substr(sections_.at(section).offset, sections_[section].size);
}

std::string_view Container::read(size_t section, std::string& buffer) const {
  return disk_ ? checked(section, buffer) : (*this)[section];
}

std::string Container::header(const FileKind& kind, const std::vector<std::string_view>& sections) {
  std::string index;
  for (const std::string_view section : sections) {
    index += bytes_of(IndexEntry{section.size(), hash64(section)});
  }
  Header header{.kind = padded(kind.name),
                .version = kind.version,
                .sections = sections.size(),
                .index_checksum = hash64(index)};
  kMagic.copy(header.magic.data(), header.magic.size());

  return std::string(bytes_of(header)) + index;
}

void Container::write(const FileKind& kind, std::vector<std::string_view> sections,
                      const std::string& path) {
  const std::string start = header(kind, sections);
  sections.insert(sections.begin(), start);
  write_file(path, sections);
}

std::string compress(std::string_view bytes, int level) {
  if (bytes.size() > kMaxUnpackedBytes)
    throw Error(
        "a part of the file would be over {} MiB; use fewer examples, senses or members for one "
        "lemma",
        kMaxUnpackedBytes >> 20);
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const size_t size =
      ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), level);
  if (ZSTD_isError(size) != 0) throw Error("cannot compress: {}", ZSTD_getErrorName(size));
  packed.resize(size);
  return packed;
}

std::string decompress(std::string_view bytes) {
  const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  // At best, four bytes stand for a block of 128 KiB.
  expect_sound(size <= std::min(kMaxUnpackedBytes, bytes.size() << 15));
  std::string unpacked(size, '\0');
  expect_sound(ZSTD_decompress(unpacked.data(), size, bytes.data(), bytes.size()) == size);
  return unpacked;
}

}  // namespace sensemble
