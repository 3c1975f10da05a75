// Audits a program's message for one input at a time, with parsecheck.
#pragma once

#include <deque>
#include <functional>
#include <span>

#include "audit/message_format.hpp"
#include "audit/subject.hpp"
#include "audit/vocabulary.hpp"
#include "base/monitor.hpp"
#include "base/random.hpp"

namespace anoa {

struct Audit {
  bool is_accepted = false;
  std::string fault;  // One line, or nothing if the message is right.
};

class Auditor {
 public:
  Auditor(const SubjectCommand& command, const MessageFormat& format, std::size_t jobs,
          Monitor& monitor);

  Audit audit(const std::string& input);
  /// Over tokens, which the subject gets with a blank between them.
  Audit audit(const Phrase& input, const Vocabulary& vocabulary);

 private:
  class Probe;
  /// The answers on `input(0)` to `input(count - 1)`, asked in parallel. None is asked after a
  /// crash or a hang, so there may be fewer.
  std::vector<Answer> ask(std::size_t count, const std::function<std::string(std::size_t)>& input);
  Audit audit_by(const std::string& input, const std::function<std::string(const Answer&)>& judge);
  /// Ends the audit of this input if the answer has no position.
  std::size_t position_in(const Answer& answer, std::string_view input) const;
  std::string judge(const std::string& input, const Answer& rejection);

  // In token_audit.cpp.
  std::size_t failing_token(const Answer& answer, const Phrase& phrase) const;
  std::string judge(const Phrase& input, const Answer& rejection, const Vocabulary& vocabulary);
  std::string judge_labels(const Phrase& prefix, const Answer& rejection,
                           const Vocabulary& vocabulary);

  const MessageFormat& format_;
  Monitor& monitor_;
  std::deque<Subject> subjects_;
  std::size_t probe_count_ = 0;
};

/// `sample` with one byte inserted, replaced or deleted, two swapped, or its end cut off.
std::string damaged(std::string sample, Random& random);

/// In quotes and on one line; only its end, if it is long.
std::string show_input(std::string_view input);

}  // namespace anoa
