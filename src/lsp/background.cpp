#include "lsp/background.hpp"

namespace anoa {

Background::~Background() {
  {
    const std::lock_guard lock(mutex_);
    is_outdated_ = is_ending_ = true;
  }
  wakes_.notify_one();
  thread_.join();
}

void Background::post(const std::string& key, Task task) {
  const std::lock_guard lock(mutex_);
  if (key == running_) is_outdated_ = true;
  waiting_.erase(key);
  if (task) waiting_.emplace(key, std::move(task));
  wakes_.notify_one();
}

void Background::advance(std::size_t /*count*/, std::string_view /*unit*/) {
  if (is_outdated_)
    throw Outdated();  // NOLINT(hicpp-exception-baseclass): no handler of faults may take it.
}

void Background::work() {
  while (true) {
    std::unique_lock lock(mutex_);
    wakes_.wait(lock, [&] { return is_ending_ || !waiting_.empty(); });
    if (is_ending_) return;
    const auto job = waiting_.extract(waiting_.begin());
    running_ = job.key();
    is_outdated_ = false;
    lock.unlock();
    try {
      job.mapped()(*this);
    } catch (const Outdated&) {
      continue;
    }
  }
}

}  // namespace anoa
