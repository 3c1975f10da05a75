#include "os/process.hpp"

#include <algorithm>
#include <mutex>

#include "base/text.hpp"
#include "os/windows/handle.hpp"

namespace anoa {
namespace {

/// As `CommandLineToArgvW` reads it: backslashes are doubled only before a quote.
std::wstring command_line_of(std::span<const std::string> words) {
  std::string line;
  for (const std::string& word : words) {
    const bool is_plain = !word.empty() && word.find_first_of(" \t\n\v\"") == std::string::npos;
    line += is_plain ? " " : " \"";
    std::size_t backslashes = 0;
    for (const char c : word) {
      line.append(c == '"' ? backslashes + 1 : 0, '\\').push_back(c);
      backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    if (!is_plain) line.append(backslashes, '\\').push_back('"');
  }
  return wide(line.substr(1));
}

/// All that the process starts belongs to `job`, and ends when that is closed.
Handle start_process(std::span<const std::string> words, const Handle& job, HANDLE input,
                     HANDLE output, HANDLE errors) {
  for (HANDLE stream : {input, output, errors})
    SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  STARTUPINFOW startup{.cb = sizeof(startup),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = input,
                       .hStdOutput = output,
                       .hStdError = errors};
  PROCESS_INFORMATION started{};
  std::wstring line = command_line_of(words);
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                     nullptr, &startup, &started) == 0)
    return {};
  if (job) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(*job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    AssignProcessToJobObject(*job, started.hProcess);
  }
  ResumeThread(*Handle(started.hThread));
  return Handle(started.hProcess);
}

struct Pipe {
  Pipe() {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    if (CreatePipe(&read_end, &write_end, nullptr, 1 << 16) == 0) fail_to("make", "a pipe");
    reader = Handle(read_end);
    writer = Handle(write_end);
  }
  Handle reader;
  Handle writer;
};

}  // namespace

struct ChildProcess::Handles {
  Pipe in;
  Pipe out;
  Handle job{CreateJobObjectW(nullptr, nullptr)};
  Handle process;
};

ChildProcess::ChildProcess(const std::vector<std::string>& words, Errors errors)
    : handles_(std::make_unique<Handles>()) {
  static std::mutex starting;  // Otherwise a child could inherit the pipes of another.
  const std::lock_guard lock(starting);
  auto& [in, out, job, process] = *handles_;
  process =
      start_process(words, job, *in.reader, *out.writer,
                    errors == Errors::with_output ? *out.writer : GetStdHandle(STD_ERROR_HANDLE));
  if (!process) fail_to("run", words[0]);
  in.reader.close();
  out.writer.close();
  DWORD mode = PIPE_NOWAIT;
  SetNamedPipeHandleState(*in.writer, &mode, nullptr, nullptr);
}

ChildProcess::~ChildProcess() { TerminateJobObject(*handles_->job, 1); }

void ChildProcess::close_input() { handles_->in.writer.close(); }

std::optional<ChildProcess::End> ChildProcess::end() const {
  constexpr DWORD kFirstException = 0xC0000000;
  DWORD status = 0;
  if (WaitForSingleObject(*handles_->process, 0) != WAIT_OBJECT_0) return std::nullopt;
  GetExitCodeProcess(*handles_->process, &status);
  return status < kFirstException ? End{static_cast<int>(status)}
                                  : End{0, sformat("exception 0x{:X}", status)};
}

bool ChildProcess::exchange(std::string_view& unsent, std::string& received, bool may_wait) {
  constexpr std::size_t kMostAtOnce = 4096;
  auto& [in, out, job, process] = *handles_;
  DWORD sent = 0;
  if (!unsent.empty() &&
      WriteFile(*in.writer, unsent.data(), static_cast<DWORD>(std::min(unsent.size(), kMostAtOnce)),
                &sent, nullptr) == 0)
    unsent = {};  // It has seen enough.
  unsent.remove_prefix(sent);
  DWORD waiting = 0;
  PeekNamedPipe(*out.reader, nullptr, 0, nullptr, &waiting, nullptr);
  if (waiting > 0) received += read_some(*out.reader, "a pipe");
  if (waiting == 0 && sent == 0 && may_wait) WaitForSingleObject(*process, 1);
  return waiting > 0;
}

/// Windows cannot replace a process, so this waits for the command, and ends with its status.
CannotRun replace_process(std::span<char* const> words) {
  const Handle process = start_process(
      std::vector<std::string>(words.begin(), words.end()), {}, GetStdHandle(STD_INPUT_HANDLE),
      GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE));
  if (!process)
    return {GetLastError() == ERROR_FILE_NOT_FOUND || GetLastError() == ERROR_PATH_NOT_FOUND,
            last_error()};
  SetConsoleCtrlHandler(nullptr, TRUE);  // Ctrl+C is the command's to handle.
  DWORD status = 1;
  WaitForSingleObject(*process, INFINITE);
  GetExitCodeProcess(*process, &status);
  ExitProcess(status);
}

void end_process(int status) { ExitProcess(static_cast<UINT>(status)); }

}  // namespace anoa
