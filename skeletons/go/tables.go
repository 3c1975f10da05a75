
// Each state has a code, which is also the action "enter that state". Codes below yyLRSlots are
// slots: states that reduce by one rule without looking at a token. The action yyLRCodes + s
// reduces by the rule of slot s. Slots below yyLRFirstAccepting have no rule and mean "error".
const (
	yyLRFirstAccepting = ${first_accepting_slot}
	yyLRFirstReducing  = ${first_reducing_slot}
	yyLRSlots          = ${slot_count}
	yyLRCodes          = ${code_count}
	yyLRStart          = ${start_code}
	yyLRRowSize        = ${patterns?3}${!patterns?2}
)

// For each state that looks at a token: where its row lies, its default action, and in a large
// table where the pattern lies that the row lists its differences from.
var yyLRRows = [...]${rows.type}{
${rows}
}

@if has_grid
// The action for each such state and kind of token.
var yyLRGrid = [...]${grid.type}{
${grid}
}
@else
// Pairs of a kind of token, less 1, and an action. Rows overlap, so the kind tells whose a pair is.
var yyLREntries = [...]${entries.type}{
${entries}
}
@end

// For each nonterminal: the one state that it leads to, or else where its gotos lie.
var yyLRColumns = [...]${columns.type}{
${columns}
}

var yyLRGotos = [...]${gotos.type}{
${gotos}
}

// The left side and the length of each slot's rule.
var yyLRSymbols = [...]${slot_symbols.type}{
${slot_symbols}
}

var yyLRLengths = [...]${slot_lengths.type}{
${slot_lengths}
}

// The trace speaks of states and rules by their numbers in the report.
var yyLRStateNumbers = [...]${state_numbers.type}{
${state_numbers}
}

var yyLRRuleNumbers = [...]${slot_rules.type}{
${slot_rules}
}

func yyLRAction(state, kind int) int {
	if state < yyLRSlots {
		return yyLRCodes + state
	}
@if has_grid
	return int(yyLRGrid[(state-yyLRSlots)*${grid_width}+kind-1])
@else
	row, terminal := yyLRRowSize*(state-yyLRSlots), kind-1
	if at := 2 * (int(yyLRRows[row]) + terminal); int(yyLREntries[at]) == terminal {
		return int(yyLREntries[at+1])
	}
@if patterns
	if at := 2 * (int(yyLRRows[row+2]) + terminal); int(yyLREntries[at]) == terminal {
		return int(yyLREntries[at+1])
	}
@end
	return int(yyLRRows[row+1])
@end
}

// Where a state leads on the left side of a slot's rule.
func yyLRGoto(state, slot int) int {
	where := int(yyLRColumns[int(yyLRSymbols[slot])-${terminal_count}])
	if where < yyLRCodes {
		return where
	}
	return int(yyLRGotos[where+state-2*yyLRCodes])
}

func yyLRStateName(state int) string {
	return yyStatname(int(yyLRStateNumbers[state]))
}
