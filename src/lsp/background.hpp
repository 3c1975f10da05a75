// A thread that runs the latest job for each document.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <thread>

#include "base/monitor.hpp"

namespace anoa {

class Background : private Monitor {
 public:
  /// Once the job is out of date, its monitor throws `Outdated`. Nothing else may leave it.
  using Task = std::function<void(Monitor&)>;
  struct Outdated {};

  Background() : thread_([this] { work(); }) {}
  ~Background() override;
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;

  /// Takes the place of the key's last job. An empty task only ends that.
  void post(const std::string& key, Task task);

 private:
  void begin_phase(std::string_view /*name*/) override { advance(0, ""); }
  void advance(std::size_t count, std::string_view unit) override;
  void work();

  std::mutex mutex_;
  std::condition_variable wakes_;
  std::map<std::string, Task> waiting_;
  std::string running_;
  std::atomic<bool> is_outdated_ = false;
  bool is_ending_ = false;
  std::thread thread_;
};

}  // namespace anoa
