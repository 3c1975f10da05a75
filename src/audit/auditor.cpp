#include "audit/auditor.hpp"

#include <atomic>
#include <future>

#include <anoa/parsecheck.hpp>

#include "base/text.hpp"

namespace anoa {
namespace {

/// The subject gave no usable answer, which ends the audit of that input.
struct Misbehaviour : std::runtime_error {
  using std::runtime_error::runtime_error;
};

std::string show_quoted(unsigned char byte) {
  const std::string shown = parsecheck::show_byte(byte);
  return shown.size() == 1 ? sformat("'{}'", shown) : shown;
}

/// Four bytes in a row and more become one range.
std::vector<std::string> as_ranges(const parsecheck::Bytes& bytes) {
  std::vector<std::string> ranges;
  for (std::size_t first = 0, end = 0; first < bytes.size(); first = end) {
    while (end < bytes.size() && bytes[end] == bytes[first] + (end - first)) ++end;
    if (end - first < 4) end = first + 1;
    ranges.push_back(show_quoted(bytes[first]) +
                     (end > first + 1 ? " to " + show_quoted(bytes[end - 1]) : ""));
  }
  return ranges;
}

}  // namespace

std::size_t Auditor::position_in(const Answer& answer, std::string_view input) const {
  if (answer.kind == Answer::Kind::hung) throw Misbehaviour("hangs on " + show_input(input));
  if (answer.kind == Answer::Kind::crashed) {
    throw Misbehaviour(sformat("crashes on {}: {}", show_input(input), answer.text));
  }
  if (const std::optional<std::size_t> at = format_.position(answer.text, input)) return *at;
  throw Misbehaviour(sformat("prints no position for {}; it prints {}", show_input(input),
                             show_input(trim(answer.text))));
}

/// parsecheck asks only for a prefix of the input plus one byte, and in an order that is known. So
/// each question that is new is asked together with those that will follow it.
class Auditor::Probe {
 public:
  Probe(Auditor& auditor, const std::string& input) : auditor_(auditor), input_(input) {}

  parsecheck::Outcome operator()(const std::string& candidate) {
    if (!answers_.contains(key_of(candidate))) ask_from(candidate);
    const Answer& answer = answers_.at(key_of(candidate));
    if (answer.kind == Answer::Kind::accepted) return parsecheck::accepted();
    return parsecheck::failed_at(auditor_.position_in(answer, candidate));
  }

 private:
  using Key = std::pair<std::size_t, char>;
  static Key key_of(std::string_view text) { return {text.size(), text.empty() ? 0 : text.back()}; }

  void ask_from(const std::string& first) {
    constexpr std::size_t kBytes = 256;
    const bool is_prefix = input_.starts_with(first);
    const std::size_t count =
        is_prefix ? std::min(4 * auditor_.subjects_.size(), input_.size() + 1 - first.size())
                  : kBytes - static_cast<unsigned char>(first.back());
    const auto candidate = [&](std::size_t step) {
      if (is_prefix) return input_.substr(0, first.size() + step);
      std::string varied = first;
      varied.back() = static_cast<char>(static_cast<unsigned char>(first.back()) + step);
      return varied;
    };
    std::size_t step = 0;
    for (Answer& answer : auditor_.ask(count, candidate)) {
      answers_.try_emplace(key_of(candidate(step++)), std::move(answer));
    }
  }

  Auditor& auditor_;
  const std::string& input_;
  std::map<Key, Answer> answers_;
};

Auditor::Auditor(const SubjectCommand& command, const MessageFormat& format, std::size_t jobs,
                 Monitor& monitor)
    : format_(format), monitor_(monitor) {
  while (subjects_.size() < jobs) subjects_.emplace_back(command);
}

std::vector<Answer> Auditor::ask(std::size_t count,
                                 const std::function<std::string(std::size_t)>& input) {
  std::vector<Answer> answers(count);
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> stops = false;
  const auto work = [&](Subject& subject) {
    for (std::size_t mine = 0; !stops && (mine = next++) < count;) {
      answers[mine] = subject.ask(input(mine));
      if (answers[mine].kind > Answer::Kind::rejected) stops = true;
    }
  };
  std::vector<std::future<void>> workers;
  for (std::size_t job = 0; job < std::min(count, subjects_.size()); ++job) {
    workers.push_back(std::async(std::launch::async, work, std::ref(subjects_[job])));
  }
  for (std::future<void>& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(100)) == std::future_status::timeout) {
      monitor_.advance(probe_count_ + std::min(count, next.load()), "probes");
    }
    worker.get();
  }
  answers.resize(std::min(count, next.load()));
  monitor_.advance(probe_count_ += answers.size(), "probes");
  return answers;
}

std::string Auditor::judge(const std::string& input, const Answer& rejection) {
  Probe probe(*this, input);
  parsecheck::BasicReport<std::string, std::string> shown{
      .reported_at = std::min(position_in(rejection, input), input.size()),
      .honest_at = parsecheck::frontier(probe, input)};
  if (format_.expected) {
    parsecheck::Labels labels;
    for (std::string& label : format_.labels(rejection.text)) {
      if (std::ranges::count(format_.end_labels, label) == 0) {
        labels.push_back(std::move(label));
      } else if (!probe(input.substr(0, shown.honest_at)).is_accepted) {
        shown.phantom.push_back(std::move(label));
      }
    }
    parsecheck::Report report = parsecheck::check(
        probe, input, shown.reported_at, labels,
        [&](const std::string& label, unsigned char byte) { return format_.covers(label, byte); });
    std::erase_if(report.missing, [&](unsigned char byte) { return format_.ignored[byte]; });
    shown.missing = as_ranges(report.missing);
    shown.phantom.insert(shown.phantom.begin(), report.phantom.begin(), report.phantom.end());
  }
  return parsecheck::explain(shown, std::identity());
}

Audit Auditor::audit(const std::string& input) {
  return audit_by(input, [&](const Answer& rejection) { return judge(input, rejection); });
}

Audit Auditor::audit(const Phrase& input, const Vocabulary& vocabulary) {
  return audit_by(join(input, " "),
                  [&](const Answer& rejection) { return judge(input, rejection, vocabulary); });
}

Audit Auditor::audit_by(const std::string& input,
                        const std::function<std::string(const Answer&)>& judge) {
  const Answer answer = ask(1, [&](std::size_t) { return input; }).front();
  if (answer.kind == Answer::Kind::accepted) return {.is_accepted = true};
  try {
    return {.fault = judge(answer)};
  } catch (const Misbehaviour& misbehaviour) {
    return {.fault = sformat("the subject {}", misbehaviour.what())};
  }
}

std::string damaged(std::string sample, Random& random) {
  const std::size_t at = random.below(sample.size() + 1);
  const char stray = !sample.empty() && random.percent(75)
                         ? random.pick(sample)
                         : static_cast<char>(random.between(' ', '~'));
  switch (random.below(5)) {
    case 0: return sample.insert(at, 1, stray);
    case 1: return sample.replace(at, 1, 1, stray);
    case 2: return sample.erase(at, 1);
    case 3: return sample.erase(at);
    default:
      if (at + 1 < sample.size()) std::swap(sample[at], sample[at + 1]);
      return sample;
  }
}

std::string show_input(std::string_view input) {
  constexpr std::size_t kLongest = 120;
  if (input.size() <= kLongest) return c_string_literal(input);
  return sformat("...{} ({} bytes)", c_string_literal(input.substr(input.size() - kLongest)),
                 input.size());
}

}  // namespace anoa
