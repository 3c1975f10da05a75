@# The search for a repair, and the mender. run/repair.cpp and run/mending.cpp define them.
    #[derive(Clone, Copy, PartialEq, Eq)]
    enum Change {
        Keep,
        Insert,
        Delete,
    }

    /// With no edits, its message names only the token that was found.
    fn repair_error(found: usize, location: Location, edits: &[(Change, usize)]) -> SyntaxError {
        let mut error = SyntaxError { location, ..SyntaxError::default() };
        let (mut joint, mut before, mut is_ignoring) = ("syntax error, ", Change::Keep, false);
        if edits.is_empty() {
            error.message = format!("{}unexpected {}", joint, without_article(WORDS[found]));
        }
        for (at, &(change, terminal)) in edits.iter().enumerate() {
            let name = WORDS[terminal];
            error.message.extend(match (before, change) {
                (Change::Keep, Change::Insert) => [joint, "expected ", name],
                (Change::Keep, Change::Delete) => [joint, "unexpected ", without_article(name)],
                (Change::Insert, Change::Keep) => ["", " before ", name],
                (Change::Insert, Change::Delete) => ["", " instead of ", name],
                (_, Change::Keep) => [""; 3],
                _ => ["", " ", name],
            });
            is_ignoring = change == Change::Delete && (is_ignoring || before == Change::Keep);
            if is_ignoring && !matches!(edits.get(at + 1), Some((Change::Delete, _))) {
                error.message += " ignored";
            }
            error.repair.push([Edit::Keep, Edit::Insert, Edit::Delete][change as usize](NAMES[terminal]));
            (joint, before) = (", then ", change);
        }
        error
    }
@if repair

    // The tokens that a repair may insert, in the order in which it tries them, and then END.
    static INSERTABLE: &[usize] = &[
${insertable}
    ];
  @if tree
    static INSERTABLE_IN_TREES: &[usize] = &[
${insertable_in_trees}
    ];
  @end
    const DISTANCE: usize = ${repair.distance};
    const BUDGET: usize = ${repair.budget};
    const RESERVE: usize = ${repair.reserve};

    /// A stack and a position, and the last edit on the way to them.
    #[derive(Clone)]
    struct Reached<'a> {
        stack: Trial<'a>,
        position: usize,
        edit: (Change, usize),
        parent: usize,
    }

    /// Finds a cheapest repair by CPCT+ (Diekmann and Tratt, "Don't Panic! Better, Fewer, Syntax Errors
    /// for LR Parsers", 2020).
    #[derive(Default)]
    struct Search<'a> {
        window: Vec<(usize, usize)>, // Terminals, each with its soft keyword.
        steps: usize,
        last_step: usize,
        reached: Vec<Reached<'a>>, // In the order of their cost.
        seen: std::collections::HashSet<(usize, Vec<State>, usize, usize, bool)>,
        best: usize,
        farthest: usize,
    }

    impl<'a> Search<'a> {
        /// Also makes the reductions that need no further token.
        fn shift(&mut self, stack: &mut Trial<'a>, terminal: usize) -> bool {
            let next = stack.step(Some(terminal), None, &mut self.steps);
            stack.above.push(next as State);
            next < CODES && (terminal == END || stack.step(None, None, &mut self.steps) < CODES)
        }

        fn shift_next(&mut self, at: &mut Reached<'a>) -> bool {
            let (own, keyword) = self.window[at.position];
            let is_keyword = keyword != 0 && at.stack.clone().step(Some(keyword), None, &mut self.steps) < CODES;
            at.edit = (Change::Keep, if is_keyword { keyword } else { own });
            let shifts = self.shift(&mut at.stack, at.edit.1);
            at.position += usize::from(shifts);
            shifts
        }

        fn is_over(&self) -> bool {
            self.steps >= self.last_step || self.farthest == self.window.len()
        }

        /// Makes one edit, and then shifts as long as that goes. Of the cheapest repairs, the best is the
        /// first with which the parser gets farthest.
        fn try_edit(&mut self, parent: usize, edit: (Change, usize)) {
            if edit.1 == END || self.is_over() {
                return;
            }
            let mut at = Reached { edit, parent, ..self.reached[parent].clone() };
            if edit.0 == Change::Delete {
                at.position += 1;
                self.steps += 1;
            } else if !self.shift(&mut at.stack, edit.1) {
                return;
            }
            for shifts in 0.. {
                if !self.seen.insert((at.stack.real.len(), at.stack.above.clone(), at.position, shifts, at.edit.0 == Change::Delete)) {
                    return;
                }
                self.reached.push(at.clone());
                at.parent = self.reached.len() - 1;
                if shifts == ${repair.shifts} || at.position == self.window.len() {
                    break;
                }
                if !self.shift_next(&mut at) {
                    return;
                }
            }
            while at.position < self.window.len() && self.shift_next(&mut at) {}
            if at.position > self.farthest {
                (self.farthest, self.best) = (at.position, at.parent);
            }
        }

        fn run(&mut self, states: &'a [State], previous: usize, insertable: &[usize]) -> Vec<(Change, usize)> {
            self.reached.push(Reached { stack: Trial::on(states), position: 0, edit: (Change::Keep, END), parent: 0 });
            // A token that is there twice, or is no token at all, is most likely the mistake.
            let deletes_first = [previous, INVALID].contains(&self.window[0].0);
            let mut level = 0..1;
            for _ in 0..${repair.highest_cost} {
                for from in level.clone() {
                    let deletion = (Change::Delete, self.window[self.reached[from].position].0);
                    if deletes_first {
                        self.try_edit(from, deletion);
                    }
                    // An insertion after a deletion is the same as one before it.
                    if self.reached[from].edit.0 != Change::Delete && !self.is_over() {
                        insertable.iter().for_each(|&terminal| self.try_edit(from, (Change::Insert, terminal)));
                    }
                    if !deletes_first {
                        self.try_edit(from, deletion);
                    }
                }
                level = level.end..if self.best == 0 { self.reached.len() } else { level.end };
            }
            let (mut edits, mut end) = (Vec::new(), self.best);
            while end != 0 {
                let Reached { edit, parent, .. } = self.reached[end];
                if !edits.is_empty() || edit.0 != Change::Keep || self.reached[parent].edit.0 == Change::Insert {
                    edits.insert(0, edit);
                }
                end = parent;
            }
            edits
        }
    }

    #[allow(clippy::large_enum_variant)]
    enum Advice<'input> {
        Read,
        Take(usize, Lexeme<'input>),
        Insert(usize, Location),
        Drop(Lexeme<'input>),
        Report(SyntaxError),
        GiveUp,
    }

    /// Stands between the scanner and the parser, and hands on only tokens that the parser can shift.
    #[derive(Default)]
    struct Mender<'input> {
        insertable: &'static [usize],
        queue: std::collections::VecDeque<Lexeme<'input>>,
        plan: std::collections::VecDeque<(Change, usize)>,
        is_busy: bool, // Whether the next token must go through `advise`.
        is_gathering: bool,
        has_ended: bool,
        previous: usize,
        skipping_at: Option<usize>,
        taken: usize,
        dropped: usize,
        quiet_until: usize,
        spent: usize, // Of the reserve of steps.
        last_failure: usize,
    }

    impl<'input> Mender<'input> {
        fn new(insertable: &'static [usize]) -> Self {
            Self { insertable, previous: usize::MAX, ..Self::default() }
        }

        /// Whether a token that was just read can go straight to the parser.
        #[inline(always)]
        fn passes(&mut self, states: &[State], terminal: usize) -> bool {
            let passes = !self.is_busy && terminal != END && fits(states, terminal);
            if passes {
                (self.taken, self.previous) = (self.taken + 1, terminal);
            }
            passes
        }

        fn enqueue(&mut self, lexeme: Lexeme<'input>) {
            self.queue.push_back(lexeme);
            self.is_busy = true;
        }

        /// Takes the first token as that terminal, or else drops it.
        fn dequeue(&mut self, taken_as: Option<usize>) -> Advice<'input> {
            let first = self.queue.pop_front();
            self.is_busy = !self.queue.is_empty() || self.spent > 2 * RESERVE;
            match (first, taken_as) {
                (None, _) => Advice::Read,
                (Some(lexeme), None) => {
                    self.dropped += 1;
                    Advice::Drop(lexeme)
                }
                (Some(lexeme), Some(terminal)) => {
                    (self.taken, self.previous, self.has_ended) = (self.taken + 1, terminal, terminal == END);
                    Advice::Take(terminal, lexeme)
                }
            }
        }

        /// Says what the parser, which needs a token, is to do next. While it recovers by an error rule,
        /// it gets every token.
        fn advise(&mut self, states: &[State], is_recovering: bool) -> Advice<'input> {
            let (terminal, place) = match self.queue.front() {
                None => return Advice::Read,
                Some(next) if next.keyword != 0 && fits(states, next.keyword) => (next.keyword, next.place),
                Some(next) => (next.terminal, next.place),
            };
            if is_recovering || self.has_ended {
                self.plan.clear();
                self.is_gathering = false;
                return self.dequeue(Some(terminal));
            }
            loop {
                if let Some(advice) = if self.is_gathering { None } else { self.follow_plan(states, terminal, place) } {
                    return advice;
                }
                self.is_gathering = self.queue.len() < DISTANCE && self.queue[self.queue.len() - 1].terminal != END;
                if self.is_gathering {
                    return Advice::Read;
                }
                let window = self.queue.iter().map(|lexeme| (lexeme.terminal, lexeme.keyword)).collect();
                let mut search = Search { window, last_step: BUDGET.min(RESERVE.saturating_sub(self.spent)), ..Search::default() };
                let edits = search.run(states, self.previous, self.insertable);
                let is_quiet = self.taken < self.quiet_until;
                self.spent += search.steps;
                self.plan = edits.iter().copied().collect();
                if edits.is_empty() {
                    if height_to_recover(&states[states.len().saturating_sub(${repair.reach})..]).is_some() {
                        return self.dequeue(Some(terminal));
                    }
                    (self.skipping_at, self.quiet_until) = (Some(self.taken), self.taken + 3);
                }
                if !is_quiet {
                    return Advice::Report(repair_error(terminal, place, &edits));
                }
            }
        }

        /// Nothing if the next token calls for a search.
        fn follow_plan(&mut self, states: &[State], terminal: usize, place: Location) -> Option<Advice<'input>> {
            match self.plan.pop_front() {
                Some((Change::Insert, missing)) => return Some(Advice::Insert(missing, Location { end: place.begin, ..place })),
                Some((Change::Delete, _)) => return Some(self.dequeue(None)),
                _ if terminal != END && self.spent > 2 * RESERVE => return Some(self.dequeue(None)),
                _ => {}
            }
            let mut steps = 0;
            if Trial::on(states).step(Some(terminal), None, &mut steps) < CODES {
                return Some(self.dequeue(Some(terminal)));
            }
            // Even finding that a token does not fit can take long, on a deep stack.
            let passed = self.taken + self.dropped - self.last_failure;
            self.spent = self.spent.saturating_sub(${repair.steps_per_token} * passed) + steps;
            self.last_failure += passed;
            (self.skipping_at == Some(self.taken)).then(|| if terminal == END { Advice::GiveUp } else { self.dequeue(None) })
        }
    }
@end
