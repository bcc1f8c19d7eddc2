#pragma once

#include <atomic>
#include <memory>
#include <mutex>

namespace sensemble {

/// A value that the first thread to ask for it makes. The making must start no parallel work. It
/// may throw, which libstdc++'s std::call_once does not survive on every platform (GCC bug 66146).
template <class T>
class Lazy {
 public:
  template <class Make>
  const T& get(Make make) {
    if (!made_.load(std::memory_order_acquire)) {
      const std::scoped_lock lock(making_);
      if (!value_) value_ = std::make_unique<T>(make());
      made_.store(true, std::memory_order_release);
    }
    return *value_;
  }

 private:
  std::atomic<bool> made_ = false;
  std::mutex making_;
  std::unique_ptr<T> value_;
};

}  // namespace sensemble
