#include <atomic>
#include <mutex>
#include <thread>

#include "base/text.hpp"
#include "cli/program.hpp"
#include "cli/subcommand.hpp"
#include "os/environment.hpp"
#include "os/files.hpp"
#include "os/signals.hpp"
#include "os/terminal.hpp"
#include "selftest/pattern_trial.hpp"
#include "selftest/shorthand_trial.hpp"
#include "selftest/shrink.hpp"
#include "selftest/token_trial.hpp"

namespace anoa {
namespace {

using Seconds = std::chrono::duration<double>;

struct SelftestOptions {
  std::optional<Seconds> duration;
  std::optional<std::uint64_t> grammars;
  std::uint64_t seed = 1;
  std::uint64_t jobs = std::max(1U, std::thread::hardware_concurrency());
  std::uint64_t shard = 0;
  std::uint64_t shard_count = 1;
  std::string failure_folder = ".";
  bool tables_only = false;
};

Seconds parse_duration(std::string_view text) {
  const double unit = text.ends_with('h') ? 3600 : text.ends_with('m') ? 60 : 1;
  if (unit > 1 || text.ends_with('s')) text.remove_suffix(1);
  return Seconds(unit * static_cast<double>(parse_count(text, "--duration")));
}

void parse_shard(std::string_view text, SelftestOptions& options) {
  const std::vector<std::string_view> parts = split(text, '/');
  if (parts.size() == 2) {
    options.shard = parse_count(parts[0], "--shard") - 1;
    options.shard_count = parse_count(parts[1], "--shard");
  }
  if (parts.size() != 2 || options.shard >= options.shard_count) {
    throw UsageError("--shard needs I/N, with I from 1 to N");
  }
}

OptionGroup selftest_option_group(SelftestOptions& options) {
  constexpr std::uint64_t kMostJobs = 1024;
  return {"Options",
          {
              {0, "duration", "TIME", "stop after 30s, 10m, 2h or the like (10s)",
               [&](const char* text) { options.duration = parse_duration(text); }},
              {0, "grammars", "N", "stop after N grammars, in all shards together",
               [&](const char* text) { options.grammars = parse_count(text, "--grammars"); }},
              {0, "seed", "N", "the first grammar's seed; the others count up (1)",
               [&](const char* text) { options.seed = parse_count(text, "--seed"); }},
              {'j', "jobs", "N", "how many threads to use (one for each core)",
               [&](const char* text) { options.jobs = parse_positive(text, "--jobs", kMostJobs); }},
              {0, "shard", "I/N", "take every Nth grammar, starting with the Ith",
               [&](const char* text) { parse_shard(text, options); }},
              {0, "tables-only", "", "leave out the checks of scanners and shorthand",
               [&](const char*) { options.tables_only = true; }},
              {0, "failure-dir", "FOLDER", "where to save a grammar that fails (.)",
               [&](const char* name) { options.failure_folder = name; }},
          }};
}

/// A check that runs beside those of the tables, on every so many seeds.
struct SideTrial {
  std::optional<std::string> (*run)(std::uint64_t seed);
  std::uint64_t period;
  std::string_view unit;
  std::string_view comparison;
};

constexpr auto kSideTrials = std::to_array<SideTrial>(
    {{run_pattern_trial, 7, "set", "of patterns compared with the naive matcher"},
     {run_token_trial, 47, "set", "of tokens compared with the naive matcher"},
     {run_shorthand_trial, 43, "grammar", "with shorthand compared with a naive reading"}});

class Campaign {
 public:
  explicit Campaign(const SelftestOptions& options) : options_(options) {}

  /// Until the grammars or the time run out, one fails, or the user interrupts.
  void run() {
    constexpr std::chrono::milliseconds kTick(10);
    if (!kHasThreadsAndProcesses) return work();
    const HeldSignals signals;
    Progress progress;
    progress.begin_phase("selftest");
    std::vector<std::thread> workers;
    working_ = options_.jobs;
    workers.reserve(options_.jobs);
    while (workers.size() < options_.jobs) workers.emplace_back([this] { work(); });
    while (working_ > 0) {
      if (signals.take_request_to_stop(kTick) || signals.any_due()) stops_ = true;
      progress.advance(next_, "grammars");
    }
    for (std::thread& worker : workers) worker.join();
  }

  Seconds elapsed() const { return std::chrono::steady_clock::now() - start_; }
  const Tally& tally() const { return tally_; }
  std::optional<std::pair<Trial, Defect>>& failure() { return failure_; }
  std::uint64_t side_trials(std::size_t kind) const { return side_trials_.at(kind); }
  /// With its seed.
  const std::optional<std::pair<std::uint64_t, std::string>>& side_failure() const {
    return side_failure_;
  }

 private:
  void work() {
    Tally tally;
    while (!stops_ && (!options_.duration || elapsed() < *options_.duration)) {
      const std::uint64_t number = options_.shard + (options_.shard_count * next_++);
      if (options_.grammars && number >= *options_.grammars) break;
      Trial trial = make_trial(options_.seed + number);
      if (std::optional<Defect> defect = run_trial(trial, tally)) {
        const std::lock_guard lock(mutex_);
        if (!failure_ || trial.seed < failure_->first.seed) {
          failure_.emplace(std::move(trial), std::move(*defect));
        }
        stops_ = true;
      }
      if (!options_.tables_only) run_side_trials(options_.seed + number);
    }
    const std::lock_guard lock(mutex_);
    tally_ += tally;
    --working_;
  }

  void run_side_trials(std::uint64_t seed) {
    for (std::size_t kind = 0; kind < kSideTrials.size(); ++kind) {
      if (seed % kSideTrials.at(kind).period != 0) continue;
      ++side_trials_.at(kind);
      const std::optional<std::string> fault = kSideTrials.at(kind).run(seed);
      if (!fault) continue;
      const std::lock_guard lock(mutex_);
      if (!side_failure_ || seed < side_failure_->first) side_failure_ = {seed, *fault};
      stops_ = true;
    }
  }

  const SelftestOptions& options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> next_ = 0;
  std::atomic<std::uint64_t> working_ = 0;
  std::atomic<bool> stops_ = false;
  std::mutex mutex_;
  Tally tally_;
  std::optional<std::pair<Trial, Defect>> failure_;
  std::array<std::atomic<std::uint64_t>, kSideTrials.size()> side_trials_{};
  std::optional<std::pair<std::uint64_t, std::string>> side_failure_;
};

std::string summary_of(const Tally& tally, Seconds time) {
  const std::uint64_t total = tally.compared + tally.skipped;
  const auto line = [&](std::string_view what, std::uint64_t count) {
    return sformat("  {:<44}{:>10} {:5.1f}%\n", what, count,
                   100.0 * static_cast<double>(count) /
                       static_cast<double>(std::max<std::uint64_t>(total, 1)));
  };
  return sformat("{} in {:.1f} s, {:.0f} a second\n", counted(total, "grammar"), time.count(),
                 static_cast<double>(total) / time.count()) +
         line("compared with canonical LR(1)", tally.compared) +
         line("skipped: no sentence, or too many states", tally.skipped) +
         line("with useless rules", tally.with_useless_rules) + line("split by IELR", tally.split) +
         line("LALR differs from canonical LR(1)", tally.lalr_differs) +
         line("LALR has conflicts, canonical LR(1) none", tally.lalr_conflict_only) +
         line("split states were merged again", tally.over_split) +
         line("reductions can loop", tally.can_loop);
}

void save_failure(Trial& trial, Defect& defect, const SelftestOptions& options) {
  print(sformat("FAILED at seed {}: {}\n", trial.seed, defect.check));
  shrink(trial, defect);
  make_folders(options.failure_folder);
  const OutputFile file{sformat("{}/selftest-{}.y", options.failure_folder, trial.seed),
                        describe(trial, defect)};
  write_files({&file, 1});
  print(sformat("The grammar is shrunk and saved as {}\n", file.path));
}

}  // namespace

int selftest(Arguments arguments) {
  SelftestOptions options;
  const auto operands = parse_subcommand(
      arguments,
      {"selftest [OPTION]...",
       "Compare anoa's tables for random grammars with a naive canonical LR(1) builder's,\n"
       "its scanners with a naive matcher, and its shorthand with a naive reading.\n"
       "The exit status is 0 if all agree, 1 if not, and 2 for bad usage."},
      {selftest_option_group(options)});
  if (!operands) return 0;
  if (!operands->empty()) {
    throw UsageError(sformat("selftest takes no operand, but got '{}'", operands->front()));
  }
  if (!options.grammars && !options.duration) options.duration = Seconds(10);

  Campaign campaign(options);
  campaign.run();
  print(summary_of(campaign.tally(), campaign.elapsed()));
  for (std::size_t kind = 0; kind < kSideTrials.size() && !options.tables_only; ++kind) {
    print(sformat("{} {}\n", counted(campaign.side_trials(kind), kSideTrials.at(kind).unit),
                  kSideTrials.at(kind).comparison));
  }
  if (const auto& failure = campaign.side_failure()) {
    print(sformat("FAILED at seed {}: {}\n", failure->first, failure->second));
    return 1;
  }
  if (auto& failure = campaign.failure()) {
    save_failure(failure->first, failure->second, options);
    return 1;
  }
  const std::string weakness = weakness_of(campaign.tally());
  print(weakness.empty() ? "No failure.\n" : sformat("FAILED: {}\n", weakness));
  return weakness.empty() ? 0 : 1;
}

}  // namespace anoa
