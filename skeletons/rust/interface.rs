    /// The offset of a phrase's first byte, and that past its last${!scanner?, counted as the scanner likes}.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Location {
        pub begin: usize,
        pub end: usize,
    }

    /// One step of a repair, with the name of its token.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Edit {
        Insert(&'static str),
        Delete(&'static str),
        Keep(&'static str),
    }

    /// A token that no sentence can continue with.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    #[non_exhaustive]
    pub struct SyntaxError {
        pub message: String,
        pub location: Location,
@if scanner
        /// Where the token starts.
        pub position: Position,
@end
        /// Exactly the tokens that could have stood there.
        pub expected: Vec<&'static str>,
        /// That list, shortened by labels.
        pub phrases: Vec<&'static str>,
        /// What a repair assumes, from the token on.
        pub repair: Vec<Edit>,
    }

    impl std::fmt::Display for SyntaxError {
        fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            write!(out, ${scanner?"{}:{}: {}", self.position.line, self.position.column$:"{}"}, self.message)
        }
    }

    impl std::error::Error for SyntaxError {}

    #[derive(Debug)]
    pub enum ParseError<E = YyFailure> {
        /// All the errors that were reported, of which there is at least one.
        Syntax(Vec<SyntaxError>),
        /// An action has failed.
        Action(E),
    }

    impl<E: std::fmt::Display> std::fmt::Display for ParseError<E> {
        fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            match self {
                Self::Syntax(errors) => write!(out, "{}", errors.iter().map(SyntaxError::to_string).collect::<Vec<_>>().join("\n")),
                Self::Action(failure) => write!(out, "{}", failure),
            }
        }
    }

    impl<E: std::fmt::Debug + std::fmt::Display> std::error::Error for ParseError<E> {}

    /// What an action knows as `yyparser`.
    #[derive(Default)]
    pub struct Control {
        quiet: u8, // The shifts to go until errors are reported again.
        clears: bool,
        recovers: bool,
@if locations
        pub(super) places: Vec<Location>,
@end
    }

    impl Control {
        /// Ends recovery, so that the next error is reported.
        pub fn errok(&mut self) {
            self.quiet = 0;
        }

        /// Discards the token that is read and not yet shifted, once the action ends.
        pub fn clearin(&mut self) {
            self.clears = true;
        }

        /// `return yyparser.recover();` starts error recovery. No error is reported.
        pub fn recover(&mut self) -> Result<(), YyFailure> {
            self.recovers = true;
            Result::Ok(())
        }
@if locations

        /// The location of the symbols from one depth under the top to another. If there are none, it
        /// is empty, after the last.
        pub(super) fn span(&self, first: isize, last: isize) -> Location {
            let at = |depth: isize| self.places[(self.places.len() as isize - 1 - depth) as usize];
            let end = at(last).end;
            Location { begin: if first < last { end } else { at(first).begin }, end }
        }
@end
    }

    /// Gives the value of the start symbol, if the input has no error.
@if scanner
    #[allow(clippy::needless_lifetimes)]
    pub fn parse<'input>(source: &'input ${Text}${parse.formals}) -> Result<YyStart<'input>, ParseError> {
@else
    pub fn parse<'input>(source: impl IntoIterator<Item = (Token<'input>, Location)>${parse.formals}) -> Result<YyStart<'input>, ParseError> {
@end
        let mut yyparser = Parser::new();
        let yyresult = yyparser.parse(source${parse.arguments});
        if yyresult.is_err() || yyparser.errors.is_empty() { yyresult } else { Err(yyparser.failure()) }
    }
