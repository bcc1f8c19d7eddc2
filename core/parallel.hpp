#pragma once

#include <functional>
#include <initializer_list>
#include <vector>

namespace sensemble {

/// Calls `task(i)` for each i under `count`, on TBB. Tasks start in order of i, so put long ones
/// first. If several throw, the lowest i's exception is the one rethrown, on any thread count.
/// The caller may run other tasks while it waits, so it must hold no lock and no thread-local
/// state.
void parallel_each(size_t count, const std::function<void(size_t)>& task);

/// Calls `task(begin, end)` on consecutive blocks of at most `block` items.
void parallel_blocks(size_t count, size_t block, const std::function<void(size_t, size_t)>& task);

void in_parallel(const std::vector<std::function<void()>>& tasks);

/// Runs `work` on at most that many threads; 0 is all cores. This thread calls `check` between its
/// tasks, and whatever that throws ends the work.
void supervise(int threads, const std::function<void()>& check, const std::function<void()>& work);

}  // namespace sensemble
