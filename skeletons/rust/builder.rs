@# The parser of `api.tree`. run/node_tree.cpp defines its nodes.
    // For each slot: the kind of its node, if it makes one, and where its parts start. A part is three
    // numbers: 1 for a symbol or 2 for an empty list, the kind of a node to hold it, and its field.
    static SLOT_KINDS: &[u32] = &[
${slot_kinds}
    ];
    static SLOT_PARTS: &[usize] = &[
${slot_parts}
    ];
    static PARTS: &[u32] = &[
${rule_parts}
    ];

    /// The nodes of a symbol on the stack, which are siblings, and the end of all the text up to them.
    #[derive(Clone, Copy, Default)]
    struct Run {
        first: u32,
        last: u32,
        end: u32,
    }

    impl Tree<'_> {
        fn add(&mut self, node: NodeData) -> Run {
            let at = u32::try_from(self.nodes.len()).expect("too many nodes");
            self.nodes.push(node);
            Run { first: at, last: at, end: node.end }
        }

        fn join(&mut self, left: Run, right: Run) -> Run {
            if left.first == 0 || right.first == 0 {
                return if right.first == 0 { left } else { right };
            }
            self.nodes[left.last as usize].next = right.first;
            Run { first: left.first, ..right }
        }

        /// Changes a node and its later siblings.
        fn change(&mut self, mut at: u32, change: impl Fn(&mut NodeData)) {
            while at != 0 {
                change(&mut self.nodes[at as usize]);
                at = self.nodes[at as usize].next;
            }
        }

        /// Empty nodes at the front of a run move up to the first with text, so that no node starts with skipped text.
        #[cold]
        fn close_up(&mut self, first: u32) {
            let run = std::iter::successors(Some(Node { tree: self, at: first }), |node| node.next_sibling());
            if let Some(begin) = run.clone().find(|node| !node.range().is_empty()).map(|solid| solid.data().begin) {
                let empty: Vec<u32> = run.take_while(|node| node.range().is_empty()).flat_map(Node::walk).map(|node| node.at).collect();
                for at in empty {
                    (self.nodes[at as usize].begin, self.nodes[at as usize].end) = (begin, begin);
                }
            }
        }

        /// Puts a run under a new node.
        fn adopt(&mut self, kind: u32, run: Run) -> Run {
            if run.first != 0 && self.nodes[run.first as usize].begin == self.nodes[run.first as usize].end {
                self.close_up(run.first);
            }
            let begin = if run.first == 0 { run.end } else { self.nodes[run.first as usize].begin };
            let node = NodeData { begin, end: run.end, first: run.first, kind: NodeKind(kind), is_error: kind == 1, ..NodeData::default() };
            let made = self.add(node);
            self.change(run.first, |child| child.parent = made.first);
            made
        }

        /// The run that a slot's rule makes of the runs after the first.
        fn build(&mut self, runs: &[Run], slot: usize) -> Run {
            let (mut all, mut rest) = (Run { end: runs[0].end, ..Run::default() }, runs[1..].iter().copied());
            for part in PARTS[SLOT_PARTS[slot]..].chunks(3).take_while(|part| part[0] != 0) {
                let own = if part[0] == 1 { rest.next() } else { None }.unwrap_or(Run { end: all.end, ..Run::default() });
                let run = if part[1] == 0 { own } else { self.adopt(part[1], own) };
                self.change(if part[2] == 0 { 0 } else { run.first }, |node| {
                    if node.field == 0 && (part[1] != 0 || !node.is_error) {
                        node.field = part[2] as u16;
                    }
                });
                all = self.join(all, run);
            }
            all = rest.fold(all, |left, right| self.join(left, right));
            if SLOT_KINDS[slot] == 0 { all } else { self.adopt(SLOT_KINDS[slot], all) }
        }
    }

    /// Parses a text with no actions, from its tokens' names and their offsets.
    pub struct TreeBuilder<'input> {
        tree: Tree<'input>,
        states: Vec<State>,
        runs: Vec<Run>,
        dropped: Run, // They go before the next token.
        edge: usize,  // The end of the last token.
        quiet: u8,    // The shifts to go until errors are reported again.
        is_stuck: bool,
        is_accepted: bool,
@if repair
        mender: Mender<'input>,
@end
    }

    impl<'input> TreeBuilder<'input> {
        /// It panics on a text of 4 GB or more.
        pub fn new(text: &'input ${Text}) -> Self {
            assert!(u32::try_from(text.len()).is_ok(), "the text is too long for a tree");
            let mut builder = Self {
                tree: Tree { text, nodes: vec![NodeData::default()], root: 0, errors: Vec::new() },
                states: vec![START],
                runs: vec![Run::default()],
                dropped: Run::default(),
                edge: 0,
                quiet: 0,
                is_stuck: false,
                is_accepted: false,
@if repair
                mender: Mender::new(INSERTABLE_IN_TREES),
@end
            };
            builder.reduce(None);
            builder
        }

        /// A token is given by its name, alias or character. The offsets must not go back.
        pub fn push(&mut self, name: &str, place: Location) {
            self.feed(Lexeme::new((terminal_named(name, false), YyValue::NONE), place));
        }

        /// Ends the input. A text with errors gets a tree too.
        pub fn finish(mut self) -> Tree<'input> {
            let length = self.tree.text.len();
            // Rules may name the end of the input too.
            while !self.is_stuck && !self.is_accepted {
                self.feed(Lexeme::new((END, YyValue::NONE), Location { begin: length, end: length }));
            }
            let root = if self.is_accepted${!has_root_node? && self.runs.is_empty()} {
                let root = self.runs[1].first;
                match (Node { tree: &self.tree, at: root }).children().last().map(|child| child.at) {
                    Some(last) => self.tree.nodes[last as usize].next = self.dropped.first,
                    None => self.tree.nodes[root as usize].first = self.dropped.first,
                }
                self.tree.change(self.dropped.first, |token| token.parent = root);
                root
            } else {
                let all = self.gather(1);
                self.tree.adopt(${root_kind}, all).first
            };
            let node = &mut self.tree.nodes[root as usize];
            (node.begin, node.end, node.is_error, self.tree.root) = (0, length as u32, !self.is_accepted, root);
            self.tree
        }

        fn feed(&mut self, lexeme: Lexeme<'input>) {
@if repair
            if !self.is_stuck && self.mender.passes(&self.states, lexeme.terminal) {
                return self.take(lexeme.terminal, Some(lexeme.place));
            }
            self.mender.enqueue(lexeme);
            loop {
                match if self.is_stuck { self.mender.dequeue(None) } else { self.mender.advise(&self.states, self.quiet > 0) } {
                    Advice::Read => return,
                    Advice::GiveUp => self.is_stuck = true,
                    Advice::Drop(own) => self.set_aside(own.terminal, own.place),
                    Advice::Report(error) => self.tree.errors.push(error),
                    Advice::Insert(terminal, _) => self.take(terminal, None),
                    Advice::Take(terminal, own) => self.check(terminal, own.place),
                }
            }
@else
            if self.is_stuck { self.set_aside(lexeme.terminal, lexeme.place) } else { self.check(lexeme.terminal, lexeme.place) }
@end
        }

        /// Tokens never overlap or leave the text, whatever the scanner says. With no place, it is missing.
        fn token(&mut self, terminal: usize, place: Option<Location>, is_error: bool) -> Run {
            let (edge, given) = (self.edge, place.unwrap_or_default());
            self.edge = given.end.clamp(edge, self.tree.text.len());
            let (begin, end) = (given.begin.clamp(edge, self.edge) as u32, self.edge as u32);
            let node = NodeData { begin, end, kind: NodeKind(terminal as u32), is_missing: place.is_none(), is_error, ..NodeData::default() };
            let token = self.tree.add(node);
            self.tree.join(std::mem::take(&mut self.dropped), token)
        }

        fn set_aside(&mut self, terminal: usize, place: Location) {
            if terminal != END {
                self.dropped = self.token(terminal, Some(place), true);
            }
        }

        /// Reports a token that does not fit, and then takes it.
        fn check(&mut self, terminal: usize, place: Location) {
            if self.quiet == 0 && !fits(&self.states, terminal) {
                self.tree.errors.push(${errors.exact?Trial::on(&self.states).error(Some(terminal), place)$:repair_error(terminal, place, &[])});
            }
            self.take(terminal, Some(place));
        }

        fn take(&mut self, terminal: usize, place: Option<Location>) {
            let mut state = self.reduce(Some(terminal));
            while state >= CODES {
                if self.is_accepted || !self.catch(terminal, place.unwrap_or_default()) {
                    return;
                }
                state = self.reduce(Some(terminal));
            }
            let run = match terminal {
                END => Run { end: self.runs[self.runs.len() - 1].end, ..Run::default() },
                _ => self.token(terminal, place, false),
            };
            self.quiet = self.quiet.saturating_sub(1);
            self.shift(state, run);
        }

        fn shift(&mut self, state: usize, run: Run) {
            self.states.push(state as State);
            self.runs.push(run);
            self.reduce(None);
        }

        /// Makes the reductions that a token calls for, or else those that need none. Gives the next action.
        fn reduce(&mut self, terminal: Option<usize>) -> usize {
            while terminal.is_some() || top(&self.states) < SLOTS {
                let next = action(top(&self.states), terminal.unwrap_or(END));
                if next < CODES + FIRST_REDUCING {
                    self.is_accepted = next >= CODES + FIRST_ACCEPTING;
                    return next;
                }
                let height = self.states.len() - SLOT_LENGTHS[next - CODES] as usize;
                let run = self.tree.build(&self.runs[height - 1..], next - CODES);
                self.states.truncate(height);
                self.runs.truncate(height);
                self.states.push(goto(self.states[height - 1], next - CODES));
                self.runs.push(run);
            }
            top(&self.states)
        }

        /// Pops the runs above a height, and gives them and the dropped tokens as one.
        fn gather(&mut self, height: usize) -> Run {
            let empty = Run { end: self.runs[height - 1].end, ..Run::default() };
            self.states.truncate(height);
            self.runs.push(std::mem::take(&mut self.dropped));
            let tree = &mut self.tree;
            self.runs.drain(height..).fold(empty, |left, right| tree.join(left, right))
        }

        /// Pops to a state that shifts the token error. Tells whether to try the token again.
        fn catch(&mut self, terminal: usize, place: Location) -> bool {
            let discards = std::mem::replace(&mut self.quiet, 3) == 3;
            let height = height_to_recover(&self.states).filter(|_| !discards || terminal != END);
            self.is_stuck = height.is_none();
            if discards || self.is_stuck {
                self.set_aside(terminal, place);
            }
            if let Some(height) = height {
                let run = self.gather(height);
                self.shift(action(top(&self.states), ERROR), run);
            }
            !discards && !self.is_stuck
        }
    }
@if scanner

    /// Parses with no actions of rules. A text with errors gets a tree too, so only a token's action can fail.
    #[allow(clippy::needless_lifetimes)]
    pub fn parse_tree<'input>(source: &'input ${Text}${parse.formals}) -> Result<Tree<'input>, YyFailure> {
        let (mut yyinput, mut yybuilder) = (Input::new(source), TreeBuilder::new(source));
        loop {
            let yystates = Some(&yybuilder.states[..]).filter(|_| !yybuilder.is_stuck${repair? && !yybuilder.mender.is_busy});
            let yylexeme = yyinput.scan(yystates${parse.arguments})?;
            if yylexeme.terminal == END {
                break;
            }
            yybuilder.feed(yylexeme);
        }
        let mut yytree = yybuilder.finish();
        for yyerror in &mut yytree.errors {
            yyerror.position = yyinput.locate(yyerror.location.begin);
        }
        Ok(yytree)
    }
@end
