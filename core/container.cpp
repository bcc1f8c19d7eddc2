#include "core/container.hpp"

#include <array>
#include <cstring>

#include <zstd.h>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/hash.hpp"

namespace sensemble {
namespace {

constexpr std::string_view kMagic = "\x89SENSMBL";
constexpr size_t kMaxUnpackedBytes = size_t{1} << 30;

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
    : bytes_(std::make_shared<const std::string>(std::move(bytes))) {
  const auto refuse = [&](std::string_view fault) {
    return Error("{}: the {} file is {}; copy it again, or make a new one with `{}`", file,
                 kind.name, fault, kind.made_by);
  };
  std::string_view rest = *bytes_;
  const auto take = [&](uint64_t count, size_t bytes_each) {
    if (count > rest.size() / bytes_each) throw refuse("truncated");
    const std::string_view taken = rest.substr(0, count * bytes_each);
    rest.remove_prefix(taken.size());
    return taken;
  };

  const auto header = is_container(rest) ? value_at<Header>(take(1, sizeof(Header))) : Header{};
  if (header.kind != padded(kind.name)) {
    throw Error("{}: not a sensemble {} file; pass one made by `{}`", file, kind.name,
                kind.made_by);
  }
  if (header.version > kind.version) {
    throw Error("{}: {} format version {} is newer than this program's {}; upgrade sensemble", file,
                kind.name, header.version, kind.version);
  }
  const std::string_view index = take(header.sections, sizeof(IndexEntry));
  if (header.version == 0 || hash64(index) != header.index_checksum) throw refuse("damaged");
  for (size_t i = 0; i < header.sections; ++i) {
    const auto entry = value_at<IndexEntry>(index, i);
    sections_.push_back(take(entry.size, 1));
    if (hash64(sections_.back()) != entry.checksum) throw refuse("damaged");
  }
  if (!rest.empty()) throw refuse("damaged");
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
  std::string packed(ZSTD_compressBound(bytes.size()), '\0');
  const size_t size =
      ZSTD_compress(packed.data(), packed.size(), bytes.data(), bytes.size(), level);
  if (ZSTD_isError(size) != 0) throw Error("cannot compress: {}", ZSTD_getErrorName(size));
  packed.resize(size);
  return packed;
}

std::string decompress(std::string_view bytes) {
  const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  if (size > kMaxUnpackedBytes) throw Error("a compressed section is malformed");
  std::string unpacked(size, '\0');
  if (ZSTD_decompress(unpacked.data(), size, bytes.data(), bytes.size()) != size) {
    throw Error("a compressed section is malformed");
  }
  return unpacked;
}

}  // namespace sensemble
