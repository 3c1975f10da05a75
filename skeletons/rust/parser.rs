    /// A token on its way to the parser.
    struct Lexeme<'input> {
        terminal: usize,
        keyword: usize, // If not 0, the token is this soft keyword wherever the parser can take that.
        value: YyValue<'input>,
        place: Location,
    }

    impl<'input> Lexeme<'input> {
        fn new((terminal, value): (usize, YyValue<'input>), place: Location) -> Self {
            Self { terminal, keyword: 0, value, place }
        }
    }

    /// Parses one input. Unlike the function `parse`, it gives the value also if it has recovered from errors.
    pub struct Parser<'input> {
        states: Vec<State>,
        values: Vec<YyValue<'input>>,
        control: Control,
        // So many states are as the last shift left them. The others are here, from the top down.
        kept: usize,
        lost: Vec<State>,
        errors: Vec<SyntaxError>,
        rejection: Option<SyntaxError>, // Of the last action that started recovery.
        end: usize,                     // Of the last token that was pushed.
        is_accepted: bool,
        has_failed: bool,
@if scanner
        input: Input<'input>,
@end
@if repair
        mender: Mender<'input>,
@end
    }

    impl Default for Parser<'_> {
        fn default() -> Self {
            Self::new()
        }
    }

    impl<'input> Parser<'input> {
        pub fn new() -> Self {
            Self {
                states: vec![START],
                values: vec![YyValue::NONE],
                control: ${locations?Control { places: vec![Location::default()], ..Control::default() }$:Control::default()},
                kept: 1,
                lost: Vec::new(),
                errors: Vec::new(),
                rejection: None,
                end: 0,
                is_accepted: false,
                has_failed: false,
@if scanner
                input: Input::new(Default::default()),
@end
@if repair
                mender: Mender::new(INSERTABLE),
@end
            }
        }

        /// Those that were reported so far.
        pub fn errors(&self) -> &[SyntaxError] {
            &self.errors
        }

        /// The names of exactly the tokens that could come next.
        pub fn expected(&self) -> Vec<&'static str> {
            self.as_shifted().expected().iter().map(|&one| NAMES[one]).collect()
        }

@if scanner
        pub fn parse(&mut self, source: &'input ${Text}${parse.formals}) -> Result<YyStart<'input>, ParseError> {
            *self = Self { input: Input::new(source), ..Self::new() };
  @if locations
            self.control.places[0] = Location { begin: self.input.first, end: self.input.first };
  @end
            self.run(None${parse.arguments})?;
            while !self.is_accepted {
                let yystates = ${repair?(!self.mender.is_busy).then(|| &self.states[..])$:Some(&self.states[..])};
                let yylexeme = self.input.scan(yystates${parse.arguments}).map_err(ParseError::Action)?;
                self.take(yylexeme${parse.arguments})?;
            }
            self.finish(${parse.argument_list})
        }
@else
        pub fn parse(&mut self, source: impl IntoIterator<Item = (Token<'input>, Location)>${parse.formals}) -> Result<YyStart<'input>, ParseError> {
            *self = Self::new();
            self.run(None${parse.arguments})?;
            for (yytoken, yyplace) in source {
                self.push(yytoken, yyplace${parse.arguments})?;
            }
            self.finish(${parse.argument_list})
        }
@end

        /// Takes a token, and runs the actions that it decides. It panics once the parse has ended or failed.
        pub fn push(&mut self, yytoken: Token<'input>, yyplace: Location${parse.formals}) -> Result<(), ParseError> {
            assert!(!self.is_accepted && !self.has_failed, "the parse has ended");
            (self.has_failed, self.end) = (true, yyplace.end);
            self.run(None${parse.arguments})?;
            self.take(Lexeme::new(yytoken.yy_parts(), yyplace)${parse.arguments})?;
            self.has_failed = false;
            Ok(())
        }

        /// Ends the input, and gives the value of the start symbol.
        pub fn finish(&mut self${parse.formals}) -> Result<YyStart<'input>, ParseError> {
            while !self.is_accepted {
                self.push(Token::YyOther(END, std::marker::PhantomData), Location { begin: self.end, end: self.end }${parse.arguments})?;
            }
            self.values.truncate(2);
            match self.values.pop() {
                Some(${start_pattern}) => Ok(${start_value}),
                _ => panic!("the parse has ended"),
            }
        }

        #[inline(always)]
        fn take(&mut self, yylexeme: Lexeme<'input>${parse.formals}) -> Result<(), ParseError> {
@if repair
            if self.mender.passes(&self.states, yylexeme.terminal) {
                return self.run(Some(yylexeme)${parse.arguments});
            }
            self.mender.enqueue(yylexeme);
            loop {
                let yynext = match self.mender.advise(&self.states, self.control.quiet > 0) {
                    Advice::Read => return Ok(()),
                    Advice::GiveUp => return Err(self.failure()),
                    Advice::Drop(_) => continue,
                    Advice::Report(yyerror) => {
                        self.report(yyerror);
                        continue;
                    }
                    Advice::Take(yyterminal, yyown) if yyterminal == yyown.terminal => yyown,
                    Advice::Take(yyterminal, Lexeme { place: yyplace, .. }) | Advice::Insert(yyterminal, yyplace) => {
                        let yyvalue = yy_insert(yyterminal, yyplace${parse.arguments}).map_err(ParseError::Action)?;
                        Lexeme::new((yyterminal, yyvalue), yyplace)
                    }
                };
                self.run(Some(yynext)${parse.arguments})?;
            }
@else
            self.run(Some(yylexeme)${parse.arguments})
@end
        }

        /// Goes on until it needs another token.
        #[inline(${repair?never$:always})]
        fn run(&mut self, mut yynext: Option<Lexeme<'input>>${parse.formals}) -> Result<(), ParseError> {
            let mut yystate = top(&self.states);
            loop {
                if yystate >= SLOTS {
                    yystate = match &yynext {
                        Some(yylexeme) => action(yystate, yylexeme.terminal),
                        None => return Ok(()),
                    };
                    if yystate < CODES {
                        if let Some(yylexeme) = yynext.take() {
                            self.shift(yystate, yylexeme.value, yylexeme.place);
                        }
                        self.control.quiet = self.control.quiet.saturating_sub(1);
                        continue;
                    }
                    yystate -= CODES;
                }
                if yystate < FIRST_REDUCING {
                    self.is_accepted = yystate >= FIRST_ACCEPTING;
                    if self.is_accepted {
                        return Ok(());
                    }
                    yystate = self.fail(yynext.as_ref().map(|yylexeme| (yylexeme.terminal, yylexeme.place)))?;
                } else {
                    let yyheight = self.states.len() - SLOT_LENGTHS[yystate] as usize;
                    yy_reduce(yystate, &mut self.values, &mut self.control${parse.arguments}).map_err(ParseError::Action)?;
                    yystate = if self.control.recovers { self.reject(yystate, yyheight)? } else { self.reduce(yystate, yyheight) };
                }
                if self.control.clears {
                    (yynext, self.control.clears) = (None, false);
                }
            }
        }

        #[inline(always)]
        fn shift(&mut self, state: usize, value: YyValue<'input>, ${!locations?_}place: Location) {
            self.states.push(state as State);
            self.values.push(value);
@if locations
            self.control.places.push(place);
@end
            self.kept = self.states.len();
            self.lost.clear();
        }

        /// The action has seen to the values. Gives the new state.
        #[inline(always)]
        fn reduce(&mut self, slot: usize, height: usize) -> usize {
@if locations
            let place = self.control.span(SLOT_LENGTHS[slot] as isize - 1, 0);
            self.control.places.truncate(height);
            self.control.places.push(place);
@end
            while self.kept > height {
                self.kept -= 1;
                self.lost.push(self.states[self.kept]);
            }
            let state = goto(self.states[height - 1], slot);
            match self.states.get_mut(height) {
                Some(first) => *first = state,
                None => self.states.push(state),
            }
            self.states.truncate(height + 1);
            state as usize
        }

        /// The states as they were before any reduction on the next token.
        fn as_shifted(&self) -> Trial<'_> {
            Trial { real: &self.states[..self.kept], above: self.lost.iter().rev().copied().collect() }
        }

        fn report(&mut self, ${scanner?mut }error: SyntaxError) {
@if scanner
            error.position = self.input.locate(error.location.begin);
@end
            self.errors.push(error);
        }

        fn failure(&mut self) -> ParseError {
            if let Some(error) = self.rejection.take().filter(|_| self.errors.is_empty()) {
                self.report(error);
            }
            ParseError::Syntax(self.errors.clone())
        }

        /// Reports the error unless recovery is under way, and recovers.
        #[cold]
        fn fail(&mut self, next: Option<(usize, Location)>) -> Result<usize, ParseError> {
            let (found, place) = (next.map(|next| next.0), next.map(|next| next.1).unwrap_or_default());
            if self.control.quiet == 0 {
                let mut error = self.as_shifted().error(found, place);
@if openers
                if let Some((at, closer, opener)) = self.as_shifted().opening() {
                    let line = self.input.locate(self.control.places[at.min(self.control.places.len() - 1)].begin).line;
                    error.message = format!("{}; {} is needed to close {} at line {}", error.message, closer, opener, line);
                }
@end
                if let Some(example) = EXAMPLES.iter().find(|known| known.0 == top(&self.states) && found.unwrap_or(known.1) == known.1) {
                    error.message = String::from(example.2);
                }
                self.report(error);
            } else if self.control.quiet == 3 {
                if found.unwrap_or(END) == END {
                    return Err(self.failure());
                }
                self.control.clears = true;
            }
            self.recover(self.states.len(), place)
        }

        /// The action of a slot's rule has started recovery.
        #[cold]
        fn reject(&mut self, slot: usize, height: usize) -> Result<usize, ParseError> {
            let location = ${locations?self.control.span(SLOT_LENGTHS[slot] as isize - 1, 0)$:${scanner?Location { begin: self.input.begin, end: self.input.end }$:Location { begin: self.end, end: self.end }}};
            let message = format!("syntax error, invalid {}", NAMES[SLOT_SYMBOLS[slot] as usize]);
            self.rejection = Some(SyntaxError { message, location, ..SyntaxError::default() });
            self.control.recovers = false;
            self.recover(height, location)
        }

        /// Pops to a height, and then until a state can shift the token error. Gives the state after that.
        fn recover(&mut self, from: usize, ${locations?mut }place: Location) -> Result<usize, ParseError> {
            let height = height_to_recover(&self.states[..from]).ok_or_else(|| self.failure())?;
@if locations
            place.begin = self.control.places.get(height).unwrap_or(&place).begin;
            self.control.places.truncate(height);
@end
            self.states.truncate(height);
            self.values.truncate(height);
            self.control.quiet = 3;
            self.shift(action(top(&self.states), ERROR), YyValue::NONE, place);
            Ok(top(&self.states))
        }
    }
