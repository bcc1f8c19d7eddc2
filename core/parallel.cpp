#include "core/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>

#include <tbb/parallel_for.h>

namespace sensemble {

void parallel_each(size_t count, const std::function<void(size_t)>& task) {
  std::vector<std::exception_ptr> failures(count);
  std::atomic<size_t> next = 0;
  tbb::parallel_for(
      size_t{0}, count,
      [&](size_t /*ticket*/) {
        const size_t i = next++;
        if (i >= count) return;
        try {
          task(i);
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
