
// yyPact is the packed table. It is one struct so that it adds no name to the package.
//
// Each state has a code below ${code_count}, which is also the action "enter that state".
// Codes below ${slot_count} are slots: states that reduce by one rule without looking at a token.
// The action ${code_count} + s reduces by the rule of slot s.
// Slots below ${first_accepting_slot} mean "error", and the others below ${first_reducing_slot} accept.
@set row_size ${patterns?3$:2}
type yyPact struct {
	// For each state that looks at a token: where its row lies, its default action, and in a large
	// table where the pattern lies that the row lists its differences from.
	rows [${rows.size}]${rows.type}

@if has_grid
	// The action for each such state and kind of token.
	grid [${grid.size}]${grid.type}
@else
	// Pairs of a kind of token, less 1, and an action. Rows overlap, so the kind tells whose a pair is.
	entries [${entries.size}]${entries.type}
@end

	// For each nonterminal: the one state that it leads to, or else where its gotos lie.
	columns [${columns.size}]${columns.type}
	gotos   [${gotos.size}]${gotos.type}

	// The left side and the length of each slot's rule.
	symbols [${slot_symbols.size}]${slot_symbols.type}
	lengths [${slot_lengths.size}]${slot_lengths.type}

	// The trace speaks of states and rules by their numbers in the report.
	stateNumbers [${state_numbers.size}]${state_numbers.type}
	ruleNumbers  [${slot_rules.size}]${slot_rules.type}
@if exact

	// The tokens that close or separate phrases. A message has them first, and never leaves one out.
	closers [${closers.size}]${closers.type}
@end
@if openers

	// For a state that a closing token leads to: how far down the stack its opener lies, and which it is.
	openerDistances [${opener_distances.size}]${opener_distances.type}
	openerTokens    [${opener_tokens.size}]${opener_tokens.type}
@end
@if mends || quotes_literals

	// What a message calls each token.
	words []string
@end
@if repair

	// The tokens that a repair may insert, less 1, in the order in which it tries them; then a 0.
	insertable${tree?, insertableInTrees} []int

	// The code of each token.
	codes [${token_codes.size}]${token_codes.type}
@end
@if tree

	// For each slot: the kind of its node, if it makes one, and where its parts start. A part is three
	// numbers: 1 for a symbol or 2 for an empty list, the kind of a node to hold it, and its field.
	slotKinds [${slot_kinds.size}]${slot_kinds.type}
	slotParts [${slot_parts.size}]${slot_parts.type}
	parts     [${rule_parts.size}]${rule_parts.type}

	nodeNames, fieldNames []string

	// 1 for a token whose name does not tell its text, and 2 for a list.
	nodeTraits [${node_traits.size}]${node_traits.type}
@end
@if exact && labels

	// What has a %label, with the widest first. For each: the tokens that it stands for, and a bit for
	// each state where it can begin.
	labels      []string
	labelStarts [${label_starts.size}]${label_starts.type}
	labelTokens [${label_tokens.size}]${label_tokens.type}
	labelStates [${label_states.size}]${label_states.type}
@end
}

var yyAct = yyPact{
	rows: [...]${rows.type}{
${rows}
	},
@if has_grid
	grid: [...]${grid.type}{
${grid}
	},
@else
	entries: [...]${entries.type}{
${entries}
	},
@end
	columns: [...]${columns.type}{
${columns}
	},
	gotos: [...]${gotos.type}{
${gotos}
	},
	symbols: [...]${slot_symbols.type}{
${slot_symbols}
	},
	lengths: [...]${slot_lengths.type}{
${slot_lengths}
	},
	stateNumbers: [...]${state_numbers.type}{
${state_numbers}
	},
	ruleNumbers: [...]${slot_rules.type}{
${slot_rules}
	},
@if exact
	closers: [...]${closers.type}{
${closers}
	},
@end
@if openers
	openerDistances: [...]${opener_distances.type}{
${opener_distances}
	},
	openerTokens: [...]${opener_tokens.type}{
${opener_tokens}
	},
@end
@if mends || quotes_literals
	words: []string{
${token_words}
	},
@end
@if repair
	insertable: []int{
${insertable}
	},
	codes: [...]${token_codes.type}{
${token_codes}
	},
@end
@if repair && tree
	insertableInTrees: []int{
${insertable_in_trees}
	},
@end
@if tree
	slotKinds: [...]${slot_kinds.type}{
${slot_kinds}
	},
	slotParts: [...]${slot_parts.type}{
${slot_parts}
	},
	parts: [...]${rule_parts.type}{
${rule_parts}
	},
	nodeNames: []string{
${node_names}
	},
	fieldNames: []string{
${field_names}
	},
	nodeTraits: [...]${node_traits.type}{
${node_traits}
	},
@end
@if exact && labels
	labels: []string{
${label_texts}
	},
	labelStarts: [...]${label_starts.type}{
${label_starts}
	},
	labelTokens: [...]${label_tokens.type}{
${label_tokens}
	},
	labelStates: [...]${label_states.type}{
${label_states}
	},
@end
}

func (t *yyPact) kindOf(char int) int {
	switch {
	case uint(char) < uint(len(yyTok1)):
		return int(yyTok1[char])
	case uint(char-yyPrivate) < uint(len(yyTok2)):
		return int(yyTok2[char-yyPrivate])
	case char < 0:
		return yyEofCode
	}
	for at := 0; at+1 < len(yyTok3); at += 2 {
		if int(yyTok3[at]) == char {
			return int(yyTok3[at+1])
		}
	}
	return ${unknown_kind} // An unknown token.
}

func (t *yyPact) action(state, kind int) int {
	if state < ${slot_count} {
		return ${code_count} + state
	}
@if has_grid
	return int(t.grid[(state-${slot_count})*${grid_width}+kind-1])
@else
	row, terminal := ${row_size}*(state-${slot_count}), kind-1
	if at := 2 * (int(t.rows[row]) + terminal); int(t.entries[at]) == terminal {
		return int(t.entries[at+1])
	}
  @if patterns
	if at := 2 * (int(t.rows[row+2]) + terminal); int(t.entries[at]) == terminal {
		return int(t.entries[at+1])
	}
  @end
	return int(t.rows[row+1])
@end
}
@if exact || scanner.asks || mends

// gotoFrom tells where a state leads on the left side of a slot's rule.
func (t *yyPact) gotoFrom(state, slot int) int {
	where := int(t.columns[int(t.symbols[slot])-${terminal_count}])
	if where < ${code_count} {
		return where
	}
	return int(t.gotos[where+state-2*${code_count}])
}
@end

func (t *yyPact) stateName(state int) string {
	return yyStatname(int(t.stateNumbers[state]))
}
