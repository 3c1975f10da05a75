#include "lr/budget.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"

namespace anoa {

TooManyStates::TooManyStates(std::string_view automaton, std::size_t limit)
    : Failure(sformat("the {} automaton has more than {} states; --limit=states=N raises the limit",
                      automaton, limit)) {}

}  // namespace anoa
