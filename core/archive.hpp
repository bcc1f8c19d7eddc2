#pragma once

// Boost's binary archives follow the machine's type sizes and its text archives are slow, so
// these two write fixed-width little-endian values. Saved structs use fixed-width types only.

#include <bit>
#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <boost/archive/detail/common_iarchive.hpp>
#include <boost/archive/detail/common_oarchive.hpp>
#include <boost/serialization/collection_size_type.hpp>
#include <boost/serialization/item_version_type.hpp>
#include <boost/serialization/string.hpp>

#include "core/error.hpp"

namespace sensemble {

static_assert(std::endian::native == std::endian::little);

/// Types whose vectors are copied as one block. A struct without padding opts in by declaring
/// `using Flat = void`.
template <class T>
concept FlatType = std::is_arithmetic_v<T> || std::is_enum_v<T> || requires { typename T::Flat; };

class OutputArchive : public boost::archive::detail::common_oarchive<OutputArchive> {
 public:
  OutputArchive() : common_oarchive(boost::archive::no_header) {}

  std::string take() { return std::move(bytes_); }

  template <class T>
  void save_override(const T& value) {
    common_oarchive::save_override(value);
  }

  template <class T>
  void save_override(const std::vector<T>& items) {
    save(uint64_t{items.size()});
    if constexpr (FlatType<T>) {
      save_binary(items.data(), items.size() * sizeof(T));
    } else {
      for (const T& item : items) *this << item;
    }
  }

  /// Numbers, and Boost's own counters, which all fit 32 bits.
  template <class T>
  void save(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      save_binary(&value, sizeof value);
    } else {
      save(static_cast<int32_t>(value));
    }
  }

  void save(const std::string& text) {
    save(uint64_t{text.size()});
    bytes_ += text;
  }

  void save(const boost::archive::class_id_optional_type& /*unused*/) {}
  void save(const boost::archive::class_name_type& /*only for exported classes*/) {}

  void save_binary(const void* data, size_t size) {
    if (size > 0) bytes_.append(static_cast<const char*>(data), size);
  }

 private:
  std::string bytes_;
};

class InputArchive : public boost::archive::detail::common_iarchive<InputArchive> {
 public:
  explicit InputArchive(std::string_view bytes)
      : common_iarchive(boost::archive::no_header), bytes_(bytes) {}

  template <class T>
  void load_override(T& value) {
    common_iarchive::load_override(value);
  }

  template <class T>
  void load_override(std::vector<T>& items) {
    items.resize(load_count(FlatType<T> ? sizeof(T) : 1));
    if constexpr (FlatType<T>) {
      load_binary(items.data(), items.size() * sizeof(T));
    } else {
      for (T& item : items) *this >> item;
    }
  }

  template <class T>
  void load(T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      load_binary(&value, sizeof value);
    } else if constexpr (std::is_base_of_v<boost::archive::class_id_type, T>) {
      value = T(boost::archive::class_id_type(load_number<int32_t>()));
    } else if constexpr (std::is_base_of_v<boost::archive::object_id_type, T>) {
      value = T(boost::archive::object_id_type(load_number<uint32_t>()));
    } else {
      value = T(load_number<uint32_t>());
    }
  }

  void load(std::string& text) {
    text.resize(load_count(1));
    load_binary(text.data(), text.size());
  }

  void load(boost::archive::class_id_optional_type& /*unused*/) {}
  void load(boost::archive::class_name_type& /*only for exported classes*/) { fail(); }

  void load_binary(void* data, size_t size) {
    if (size > bytes_.size()) fail();
    if (size > 0) std::memcpy(data, &bytes_.front(), size);
    bytes_.remove_prefix(size);
  }

 private:
  [[noreturn]] static void fail() { throw Error("its content is malformed"); }

  template <class Number>
  Number load_number() {
    Number number{};
    load(number);
    return number;
  }

  size_t load_count(size_t bytes_each) {
    const auto count = load_number<uint64_t>();
    if (count > bytes_.size() / bytes_each) fail();
    return count;
  }

  std::string_view bytes_;
};

template <class... Values>
std::string to_bytes(const Values&... values) {
  OutputArchive archive;
  ((archive << values), ...);
  return archive.take();
}

template <class... Values>
void from_bytes(std::string_view bytes, Values&... values) {
  InputArchive archive(bytes);
  ((archive >> values), ...);
}

}  // namespace sensemble
