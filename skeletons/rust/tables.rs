    // Each state has a code, which is also the action "enter that state". The lowest codes are slots:
    // states that reduce by one rule without looking at a token. The action CODES + s reduces by the
    // rule of slot s. The lowest slots mean "error", and the next ones accept.
    const CODES: usize = ${code_count};
    const SLOTS: usize = ${slot_count};
    const FIRST_ACCEPTING: usize = ${first_accepting_slot};
    const FIRST_REDUCING: usize = ${first_reducing_slot};
    const START: State = ${start_code};
    const TERMINALS: usize = ${terminal_count};
    const END: usize = 0;
    const ERROR: usize = 1;
    const INVALID: usize = 2;
    type State = ${wide_states?u32$:u16};

    static NAMES: &[&str] = &[
${names}
    ];
@if mends || quotes_literals
    // What a message calls each token.
    static WORDS: &[&str] = &[
${token_words}
    ];
@end
    // In order. Each has its terminal, and whether that has no value.
    static SPELLINGS: &[(&str, usize, bool)] = &[
${spellings}
    ];
@if has_grid
    // The action for each state that looks at a token, and each terminal.
    static GRID: [${grid.type}; ${grid.size}] = [
${grid}
    ];
@else
    // For each state that looks at a token: where its row lies in ENTRIES, its default action, and in a
    // large table where the pattern lies that the row lists its differences from.
    static ROWS: [${rows.type}; ${rows.size}] = [
${rows}
    ];
    // Pairs of a terminal and an action. Rows overlap, so the terminal tells whose a pair is.
    static ENTRIES: [${entries.type}; ${entries.size}] = [
${entries}
    ];
@end
    // For each nonterminal: the one state that it leads to, or else where its gotos lie.
    static COLUMNS: [${columns.type}; ${columns.size}] = [
${columns}
    ];
    static GOTOS: &[${gotos.type}] = &[
${gotos}
    ];
    static SLOT_SYMBOLS: [${slot_symbols.type}; ${slot_symbols.size}] = [
${slot_symbols}
    ];
    static SLOT_LENGTHS: [${slot_lengths.type}; ${slot_lengths.size}] = [
${slot_lengths}
    ];

    pub(super) fn terminal_named(text: &str, must_be_plain: bool) -> usize {
        match SPELLINGS.binary_search_by_key(&text, |spelling| spelling.0) {
            Ok(at) if SPELLINGS[at].2 || !must_be_plain => SPELLINGS[at].1,
            _ => INVALID,
        }
    }

    #[inline(always)]
    fn action(state: usize, terminal: usize) -> usize {
        if state < SLOTS {
            return CODES + state;
        }
@if has_grid
        GRID[(state - SLOTS) * ${grid_width} + terminal] as usize
@else
        let row = ${patterns?3$:2} * (state - SLOTS);
        let entry = |start: usize| {
            let at = 2 * (ROWS[start] as usize + terminal);
            (ENTRIES[at] as usize == terminal).then(|| ENTRIES[at + 1] as usize)
        };
        entry(row)${patterns?.or_else(|| entry(row + 2))}.unwrap_or(ROWS[row + 1] as usize)
@end
    }

    /// Where a state leads on the left side of a slot's rule.
    #[inline(always)]
    fn goto(state: State, slot: usize) -> State {
        let column = COLUMNS[SLOT_SYMBOLS[slot] as usize - TERMINALS] as usize;
        if column < CODES { column as State } else { GOTOS[column + state as usize - 2 * CODES] as State }
    }

    fn top(states: &[State]) -> usize {
        states[states.len() - 1] as usize
    }

    /// How many states are left once those are popped that cannot shift the token error.
    fn height_to_recover(states: &[State]) -> Option<usize> {
        states.iter().rposition(|&state| action(state as usize, ERROR) < CODES).map(|at| at + 1)
    }
