    // The tokens that close or separate phrases. A message has them first, and never leaves one out.
    static CLOSERS: &[u8] = &[
${closers}
    ];
    // What has a %label, with the widest first. For each: the tokens that it stands for, and a bit for
    // each state where it can begin.
    static LABELS: &[&str] = &[
${label_texts}
    ];
    static LABEL_STARTS: &[usize] = &[
${label_starts}
    ];
    static LABEL_TOKENS: &[usize] = &[
${label_tokens}
    ];
    static LABEL_STATES: &[u8] = &[
${label_states}
    ];
    const LABEL_STRIDE: usize = ${label_stride};
@if openers
    // For a state that a closing token leads to: how far down the stack its opener lies, and which it is.
    static OPENER_DISTANCES: &[usize] = &[
${opener_distances}
    ];
    static OPENER_TOKENS: &[usize] = &[
${opener_tokens}
    ];
@end
    // The messages of %error, each with its state and its terminal.
    static EXAMPLES: &[(usize, usize, &str)] = &[
@for examples
        (${example.state}, ${example.terminal}, ${example.message}),
@end
    ];

    /// A stack on which tokens are tried. No action runs, and the parser's own states do not change.
    #[derive(Clone)]
    struct Trial<'a> {
        real: &'a [State],
        above: Vec<State>,
    }

    impl<'a> Trial<'a> {
        fn on(real: &'a [State]) -> Self {
            Self { real, above: Vec::new() }
        }

        fn top(&self) -> usize {
            top(if self.above.is_empty() { self.real } else { &self.above })
        }

        /// Makes the reductions that a token calls for, and gives the action that follows them. With no
        /// token it stops at a state that needs one, and gives that. With a label, it fails unless it
        /// passes through a state where the label can begin.
        fn step(&mut self, terminal: Option<usize>, mut label: Option<usize>, steps: &mut usize) -> usize {
            // Only a parser that reduces without end needs more room or more steps.
            let (full, mut last) = (self.above.len() + ${trial_depth}, *steps + ${trial_steps} + SLOTS);
            while *steps < last && self.above.len() <= full {
                let state = self.top();
                let next = if terminal.is_none() && state >= SLOTS { state } else { action(state, terminal.unwrap_or(END)) };
                *steps += 1;
                label = label.filter(|label| (LABEL_STATES[label * LABEL_STRIDE + state / 8] >> (state % 8)) & 1 == 0);
                if next < CODES + FIRST_REDUCING {
                    return if label.is_none() { next } else { CODES };
                }
                let length = SLOT_LENGTHS[next - CODES] as usize;
                if length > self.above.len() {
                    self.real = &self.real[..self.real.len() + self.above.len() - length];
                    last = *steps + ${trial_steps} + SLOTS;
                }
                self.above.truncate(self.above.len().saturating_sub(length));
                self.above.push(goto(self.top() as State, next - CODES));
            }
            CODES
        }

        fn shifts(&self, terminal: usize, label: Option<usize>) -> bool {
            self.clone().step(Some(terminal), label, &mut 0) < CODES
        }

        fn expected(&self) -> Vec<usize> {
            (0..TERMINALS).filter(|&one| one != ERROR && one != INVALID && self.shifts(one, None)).collect()
        }

        fn error(&self, found: Option<usize>, location: Location) -> SyntaxError {
            let mut error = SyntaxError { message: String::from("syntax error"), location, ..SyntaxError::default() };
            let mut rest = self.expected();
            error.expected = rest.iter().map(|&one| NAMES[one]).collect();
            for (label, text) in LABELS.iter().enumerate() {
                let starters = &LABEL_TOKENS[LABEL_STARTS[label]..LABEL_STARTS[label + 1]];
                if starters.iter().any(|one| rest.contains(one)) && starters.iter().all(|&one| self.shifts(one, Some(label))) {
                    error.phrases.push(text);
                    rest.retain(|one| !starters.contains(one));
                }
            }
@if terse
            let _ = found;
@else
            let named = |closes| rest.iter().filter(move |&&one| CLOSERS[one] == closes).map(|&one| ${spoken}[one]);
            let mut names: Vec<String> = named(1).chain(error.phrases.iter().copied()).chain(named(0)).map(String::from).collect();
            let shown = named(1).count().max(${most_expected} - 1);
            if names.len() > shown + 1 {
                let more = format!("{} more", names.len() - shown);
                names.splice(shown.., [more]);
            }
            if let Some(found) = found {
                error.message = format!("syntax error, unexpected {}", without_article(${spoken}[found]));
            }
            for (at, name) in names.iter().enumerate() {
                error.message += if at == 0 { ", expected " } else if at + 1 == names.len() { " or " } else { ", " };
                error.message += name;
            }
@end
            error.phrases.extend(rest.iter().map(|&one| NAMES[one]));
            error
        }
@if openers

        /// The innermost token that an expected one would close: its index on the stack, and both names.
        fn opening(&self) -> Option<(usize, &'static str, &'static str)> {
            let opening = |terminal| {
                let mut trial = self.clone();
                let state = trial.step(Some(terminal), None, &mut 0);
                let distance = OPENER_DISTANCES.get(state).filter(|&&distance| distance > 0)?;
                Some((trial.real.len() + trial.above.len() - distance, ${spoken}[terminal], ${spoken}[OPENER_TOKENS[state]]))
            };
            (0..TERMINALS).rev().filter_map(opening).max_by_key(|found| found.0)
        }
@end
    }

    /// Whether the parser, which needs a token, would shift that one in the end.
    #[inline(always)]
    fn fits(states: &[State], terminal: usize) -> bool {
        action(top(states), terminal) < CODES || Trial::on(states).step(Some(terminal), None, &mut 0) < CODES
    }

    fn without_article(name: &str) -> &str {
        name.strip_prefix("a ").or_else(|| name.strip_prefix("an ")).unwrap_or(name)
    }
