#pragma once

// Boost's binary archives follow the machine's type sizes and its text archives are slow, so
// these two write fixed-width little-endian values. Saved structs use fixed-width types only, and
// their strings are UTF-8.
//
// A file may be hostile. Boost trusts the object and class numbers that it reads, so its tracking
// is refused and shared pointers are handled here. A class that has `bool is_sound() const` is
// asked as soon as it is loaded.

#include <algorithm>
#include <any>
#include <bit>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include <boost/archive/detail/common_iarchive.hpp>
#include <boost/archive/detail/common_oarchive.hpp>
#include <boost/serialization/collection_size_type.hpp>
#include <boost/serialization/item_version_type.hpp>
#include <boost/serialization/string.hpp>

#include "core/encoding.hpp"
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

  /// 0 for null, else its number; the first time, the object follows.
  template <class T>
  void save_override(const std::shared_ptr<T>& pointer) {
    const auto known = std::ranges::find(shared_, pointer.get());
    save(static_cast<uint32_t>(known - shared_.begin()));
    if (known != shared_.end()) return;
    shared_.push_back(pointer.get());
    *this << *pointer;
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
  std::vector<const void*> shared_{nullptr};
};

class InputArchive : public boost::archive::detail::common_iarchive<InputArchive> {
 public:
  explicit InputArchive(std::string_view bytes)
      : common_iarchive(boost::archive::no_header), bytes_(bytes) {}

  template <class T>
  void load_override(T& value) {
    expect_sound(++depth_ < kMaxDepth);
    common_iarchive::load_override(value);
    if constexpr (requires { value.is_sound(); }) expect_sound(value.is_sound());
    --depth_;
  }
  template <class T>
  void load_override(std::vector<T>& items) {
    if constexpr (FlatType<T>) {
      items.resize(load_count(sizeof(T)));
      load_binary(items.data(), items.size() * sizeof(T));
    } else {
      items.clear();
      for (size_t left = load_count(1); left > 0; --left) *this >> items.emplace_back();
    }
  }
  template <class T>
  void load_override(std::shared_ptr<T>& pointer) {
    const auto number = load_number<uint32_t>();
    if (number == shared_.size() + 1) {
      shared_.emplace_back(pointer = std::make_shared<T>());
      *this >> *pointer;
    } else if (number > 0) {
      const auto* known = number <= shared_.size()
                              ? std::any_cast<std::shared_ptr<T>>(&shared_[number - 1])
                              : nullptr;
      if (known == nullptr) refuse_content();
      pointer = *known;
    }
  }

  template <class T>
  void load(T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      load_binary(&value, sizeof value);
    } else {
      refuse_content();  // only tracked objects and pointers have other counters
    }
  }
  void load(bool& value) { value = load_number<uint8_t>() != 0; }
  void load(boost::archive::version_type& version) {
    version = boost::archive::version_type(load_number<uint32_t>());
  }
  void load(boost::archive::tracking_type& tracking) {
    expect_sound(load_number<uint32_t>() == 0);
    tracking = false;
  }
  void load(std::string& text) {
    text.resize(load_count(1));
    load_binary(text.data(), text.size());
    expect_sound(is_utf8(text));
  }

  void load(boost::archive::class_id_optional_type& /*unused*/) {}

  void load_binary(void* data, size_t size) {
    expect_sound(size <= bytes_.size());
    if (size > 0) std::memcpy(data, &bytes_.front(), size);
    bytes_.remove_prefix(size);
  }

 private:
  static constexpr int kMaxDepth = 32;

  template <class Number>
  Number load_number() {
    Number number{};
    load(number);
    return number;
  }

  size_t load_count(size_t bytes_each) {
    const auto count = load_number<uint64_t>();
    expect_sound(count <= bytes_.size() / bytes_each);
    return count;
  }

  std::string_view bytes_;
  int depth_ = 0;
  std::vector<std::any> shared_;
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
