@set entry_now ${scanner.line_starts?${scanner.modes?2 * self.mode + }usize::from(yybegin == self.first || yybytes[yybegin - 1] == b'\n')$:${scanner.modes?self.mode$:0}}
    /// Both count from 1. A column is one ${scanner.utf8?code point$:byte}.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Position {
        pub line: usize,
        pub column: usize,
    }

    /// A text to parse.
    pub struct Input<'input> {
        pub text: &'input ${Text},
        /// The offsets of the token that was read last, or that the hook for %external makes.
        pub begin: usize,
        pub end: usize,
        first: usize,
        located: usize,
        position: Position,
        mode: usize,
        // Each has a mode to go back to, and where the skipped text starts that left it, if any did.
        frames: Vec<(usize, Option<usize>)>,
    }

    /// What the hook for %external can ask the parser.
    pub struct Asker<'a>(Option<&'a [State]>);

    impl Asker<'_> {
        /// Whether the parser would shift the token of that name now.
        pub fn can_take(&self, name: &str) -> bool {
            match self.0 {
                Some(states) => fits(states, terminal_named(name, false)),
                None => true,
            }
        }
    }

    // The automaton. A state is where its row starts: the rule that it accepts, and then a target for
    // each class of bytes. State 0 is dead, and rule 0 is none.
    static STARTS: &[usize] = &[
${row_starts}
    ];
    static CLASSES: [${row_classes.type}; 256] = [
${row_classes}
    ];
    static MOVES: [${moves.type}; ${moves.size}] = [
${moves}
    ];

    #[inline(always)]
    fn next_state(bytes: &[u8], at: usize, state: usize) -> usize {
        bytes.get(at).map_or(0, |&byte| MOVES[state + CLASSES[byte as usize] as usize] as usize)
    }

    /// Most of a long token is a loop on one state, where no step waits for the one before.
    #[inline(always)]
    fn past_loop(bytes: &[u8], mut at: usize, state: usize) -> usize {
        while next_state(bytes, at, state) == state {
            at += 1;
        }
        at
    }

    /// Goes on with a match. `found` is the best so far.
    fn by_table(bytes: &[u8], mut at: usize, mut state: usize, mut found: (usize, usize)) -> (usize, usize) {
        while state != 0 {
            at = past_loop(bytes, at, state);
            if MOVES[state] != 0 {
                found = (MOVES[state] as usize, at);
            }
            state = next_state(bytes, at, state);
            at += 1;
        }
        found
    }

    /// The rule and the end of the longest match, or 0 and `begin`.
    #[inline(always)]
    #[allow(unused_variables, unused_assignments, unused_mut, unused_braces, unreachable_patterns, clippy::all)]
    fn longest_match(bytes: &[u8], begin: usize, start: usize) -> (usize, usize) {
        let mut at = begin;
        match start {
${first_steps}
            _ => by_table(bytes, at, start, (0, begin)),
        }
    }

    impl<'input> Input<'input> {
        pub fn new(text: &'input ${Text}) -> Self {
            let first = ${scanner.utf8?if text.starts_with('\u{feff}') { 3 } else { 0 }$:0};
            let position = Position { line: 1, column: 1 };
            Self { text, begin: first, end: first, first, located: first, position, mode: 0, frames: Vec::new() }
        }

        /// It counts on from the offset that was asked for last.
        pub fn locate(&mut self, offset: usize) -> Position {
            let (bytes, goal) = (self.text${scanner.utf8?.as_bytes()}, offset.clamp(self.first, self.text.len()));
            if goal < self.located {
                self.position.line -= bytes[goal..self.located].split(|&byte| byte == b'\n').count() - 1;
                self.located = bytes[..goal].iter().rposition(|&byte| byte == b'\n').map_or(self.first, |at| at + 1);
                self.position.column = 1;
            }
            for &byte in &bytes[self.located..goal] {
                if byte == b'\n' {
                    self.position = Position { line: self.position.line + 1, column: 1 };
                } else ${scanner.utf8?if byte & 0xC0 != 0x80 }{
                    self.position.column += 1;
                }
            }
            self.located = goal;
            self.position
        }

        /// With no states, the token is read ahead of the parser.
        #[inline(always)]
        #[allow(unused_mut, unused_variables, unused_assignments, clippy::never_loop, clippy::needless_continue)]
        fn scan(&mut self, yystates: Option<&[State]>${parse.formals}) -> Result<Lexeme<'input>, YyFailure> {
            let (yytext, yybytes) = (self.text, self.text${scanner.utf8?.as_bytes()});
            let (mut yyend, mut yykeyword) = (self.end, 0);
            loop {
@if scanner.external
                (self.begin, self.end) = (yyend, yyend);
                if let Some(yytoken) = yyexternal(self, &Asker(yystates)${parse.arguments}) {
                    return Ok(Lexeme::new(yytoken.yy_parts(), Location { begin: self.begin, end: self.end }));
                }
                yyend = self.end;
@end
                let (mut yybegin, mut yyrule) = (yyend, 0);
                (yyrule, yyend) = longest_match(yybytes, yybegin, STARTS[${entry_now}]);
@for token_rules
  @if token.ends_line
                yyend -= usize::from(yyrule == ${token.rule});
  @end
@end
@for token_rules
  @if token.fallback
                if yyrule == ${token.rule} && !matches!(yystates, Some(yyknown) if fits(yyknown, ${token.terminal})) {
                    (yyrule, yykeyword) = (${token.fallback}, ${token.terminal});
                }
  @end
@end
                let yyplace = Location { begin: yybegin, end: yyend };
                let yyparts = match yyrule {
@for token_rules
                    ${token.rule} => {
  @if token.pops
                        self.mode = self.frames.pop().map_or(self.mode, |yyframe| yyframe.0);
  @end
  @if token.push
                        self.frames.push((self.mode, ${token.code?None$:Some(yybegin)}));
                        self.mode = ${token.push};
  @end
  @if token.code
                        (${token.terminal}, ${token.action?yy_token_${token.rule}(&yytext[yybegin..yyend], yyplace${parse.arguments})?$:YyValue::NONE})
  @else
    @if token.action
                        yy_token_${token.rule}(&yytext[yybegin..yyend], yyplace${parse.arguments})?;
    @end
                        continue;
  @end
                    }
@end
                    _ if yybegin < yybytes.len() => {
                        yyend += ${scanner.utf8?yytext[yybegin..].chars().next().map_or(1, char::len_utf8)$:1};
                        (INVALID, YyValue::NONE)
                    }
                    _ => match self.frames.last() {
                        // Skipped text, such as a comment, is never closed.
                        Some(&(_, Some(yyopening))) => {
                            (yybegin, self.mode, self.frames) = (yyopening, 0, Vec::new());
                            (INVALID, YyValue::NONE)
                        }
                        _ => (END, YyValue::NONE),
                    },
                };
                (self.begin, self.end) = (yybegin, yyend);
                return Ok(Lexeme { keyword: yykeyword, ..Lexeme::new(yyparts, Location { begin: yybegin, end: yyend }) });
            }
        }
    }
