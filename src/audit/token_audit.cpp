#include <anoa/parsecheck.hpp>

#include "audit/auditor.hpp"
#include "base/text.hpp"

namespace anoa {

std::size_t Auditor::failing_token(const Answer& answer, const Phrase& phrase) const {
  const std::size_t offset = position_in(answer, join(phrase, " "));
  std::size_t count = 0;
  for (std::size_t end = 0; count < phrase.size() && (end += phrase[count].size()) <= offset; ++end)
    ++count;
  return count;
}

std::string Auditor::judge_labels(const Phrase& prefix, const Answer& rejection,
                                  const Vocabulary& vocabulary) {
  const auto with = [&](std::size_t word) {
    Phrase longer = prefix;
    if (word < vocabulary.words.size()) longer.push_back(vocabulary.words[word].text);
    return longer;
  };
  // The last question is whether the input can end here.
  const std::vector<Answer> answers =
      ask(vocabulary.words.size() + 1, [&](std::size_t word) { return join(with(word), " "); });
  std::vector<bool> is_possible;
  for (const Answer& answer : answers) {
    const bool is_accepted = answer.kind == Answer::Kind::accepted;
    is_possible.push_back(is_accepted ||
                          failing_token(answer, with(is_possible.size())) > prefix.size());
  }
  std::vector<std::string> labels = format_.labels(rejection.text);
  const bool is_cut =
      !labels.empty() && labels.back().ends_with(" more") && is_digit(labels.back()[0]);
  if (is_cut) labels.pop_back();
  const auto covers = [&](const std::string& label, std::size_t word) {
    return word < vocabulary.words.size() ? vocabulary.words[word].answers_to(label)
                                          : std::ranges::count(format_.end_labels, label) > 0;
  };
  std::vector<std::string> faults;
  for (std::size_t word = 0; word < vocabulary.words.size() && !is_cut; ++word) {
    if (!is_possible[word] ||
        std::ranges::any_of(labels, [&](const std::string& label) { return covers(label, word); }))
      continue;
    faults.push_back(sformat("missing: {}, since it takes {}",
                             show_input(vocabulary.words[word].text),
                             show_input(join(with(word), " "))));
  }
  for (const std::string& label : labels) {
    std::optional<std::size_t> refused;
    bool is_right = false;
    for (std::size_t word = 0; word < answers.size(); ++word) {
      if (!covers(label, word)) continue;
      is_right = is_right || is_possible[word];
      if (!is_possible[word]) refused = word;
    }
    if (is_right) continue;
    faults.push_back(refused ? sformat("phantom: {}, since it rejects {}", show_input(label),
                                       show_input(join(with(*refused), " ")))
                             : sformat("phantom: {}, which names no token", show_input(label)));
  }
  return join(faults, "; ");
}

std::string Auditor::judge(const Phrase& input, const Answer& rejection,
                           const Vocabulary& vocabulary) {
  const auto probe = [&](const Phrase& phrase) {
    const Answer answer = ask(1, [&](std::size_t) { return join(phrase, " "); }).front();
    return answer.kind == Answer::Kind::accepted
               ? parsecheck::accepted()
               : parsecheck::failed_at(failing_token(answer, phrase));
  };
  const auto first = [&](std::size_t count) {
    return Phrase(input.begin(),
                  input.begin() + static_cast<std::ptrdiff_t>(std::min(count, input.size())));
  };
  const std::size_t reported = failing_token(rejection, input);
  const std::size_t honest = parsecheck::frontier(probe, input);
  std::vector<std::string> faults;
  if (reported != honest) {
    faults.push_back(sformat(
        "{} position: reported at token {}, but it {} {}", reported < honest ? "early" : "late",
        reported + 1, reported < honest ? "takes" : "already rejects",
        show_input(join(first(reported < honest ? honest : honest + 1), " "))));
  }
  // Past the frontier, nothing can come next.
  if (format_.expected && reported <= honest)
    faults.push_back(judge_labels(first(reported), rejection, vocabulary));
  std::erase(faults, "");
  return join(faults, "; ");
}

}  // namespace anoa
