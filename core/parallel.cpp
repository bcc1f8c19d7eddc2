#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <utility>

#include <pthread.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace sensemble {

namespace {

thread_local const std::function<void()>* own_check = nullptr;

/// TBB's threads and locks do not survive a fork, so a child forked after their first use works
/// alone.
bool may_use_threads() {
  static bool forked = false;
  [[maybe_unused]] static const int watching =
      ::pthread_atfork(nullptr, nullptr, [] { forked = true; });
  return !forked;
}

}  // namespace

void supervise(int threads, const std::function<void()>& check, const std::function<void()>& work) {
  struct Checking {
    const std::function<void()>* before;
    ~Checking() { own_check = before; }
  } const checking{std::exchange(own_check, &check)};
  if (threads > 0 && may_use_threads()) {
    tbb::task_arena(threads).execute(work);
  } else {
    work();
  }
}

void parallel_each(size_t count, const std::function<void(size_t)>& task) {
  const auto run = [&](size_t i) {
    if (own_check != nullptr) (*own_check)();
    task(i);
  };
  if (count <= 1 || !may_use_threads()) {
    for (size_t i = 0; i < count; ++i) run(i);
    return;
  }
  std::vector<std::exception_ptr> failures(count);
  std::atomic<size_t> next = 0;
  tbb::parallel_for(
      0UZ, count,
      [&](size_t /*ticket*/) {
        const size_t i = next++;
        if (i >= count) return;
        try {
          run(i);
        } catch (...) {
          failures[i] = std::current_exception();
          next = count;
        }
      },
      tbb::simple_partitioner());
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

void parallel_blocks(size_t count, size_t block, const std::function<void(size_t, size_t)>& task) {
  parallel_each((count + block - 1) / block,
                [&](size_t i) { task(i * block, std::min(count, (i + 1) * block)); });
}

void in_parallel(const std::vector<std::function<void()>>& tasks) {
  parallel_each(tasks.size(), [&](size_t i) { tasks[i](); });
}

}  // namespace sensemble
