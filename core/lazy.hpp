#pragma once

#include <memory>
#include <mutex>

namespace sensemble {

/// A value that the first thread to ask for it makes. The making must start no parallel work.
template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(Make make) {
    std::call_once(made_, [&] { value_ = std::make_unique<T>(make()); });
    return *value_;
  }

 private:
  std::once_flag made_;
  std::unique_ptr<T> value_;
};

}  // namespace sensemble
