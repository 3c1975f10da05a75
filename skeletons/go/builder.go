@# The parser of `api.tree`. run/node_tree.cpp defines its nodes.

// yyRun is the nodes of a symbol on the stack, which are siblings, and the end of all the text up to them.
type yyRun struct {
	first, last int32
	end         uint32
}

// yyBuilder parses with no actions, and is given one token at a time.
type yyBuilder struct {
	*yyTree
	states              []${state_type}
	runs                []yyRun
	dropped             yyRun // They go before the next token.
	edge                int   // The end of the last token.
	recovering          int   // The shifts to go until errors are reported again.
	isStuck, isAccepted bool
	tell                func(offset int, message string, repair []yyEdit)
@if repair
	mender              yyMender
@end
}

func (t *yyTree) start(tell func(int, string, []yyEdit)) *yyBuilder {
	t.nodes = make([]yyNodeData, 1, 64+len(t.Text)/8)
	t.builder = &yyBuilder{yyTree: t, states: []${state_type}{${start_code}}, runs: []yyRun{{}}, tell: tell}
	t.builder.reduce(0)
	return t.builder
}

func (b *yyBuilder) add(node yyNodeData) yyRun {
	b.nodes = append(b.nodes, node)
	return yyRun{int32(len(b.nodes) - 1), int32(len(b.nodes) - 1), node.end}
}

// addToken sees that tokens never overlap or leave the text, whatever the lexer says.
func (b *yyBuilder) addToken(kind, begin, end int, isMissing, isError bool) yyRun {
	if end > len(b.Text) {
		end = len(b.Text)
	}
	if end < b.edge {
		end = b.edge
	}
	if begin < b.edge {
		begin = b.edge
	} else if begin > end {
		begin = end
	}
	b.edge = end
	return b.add(yyNodeData{begin: uint32(begin), end: uint32(end), kind: int32(kind - 1), isMissing: isMissing, isError: isError})
}

func (b *yyBuilder) join(left, right yyRun) yyRun {
	if right.first == 0 {
		return left
	}
	if left.first != 0 {
		b.nodes[left.last].next, right.first = right.first, left.first
	}
	return right
}

// adopt puts a run under a new node. Empty nodes at its front move up to the first with text, so that
// no node starts with skipped text.
func (b *yyBuilder) adopt(kind int, run yyRun) yyRun {
	made := b.add(yyNodeData{begin: run.end, end: run.end, first: run.first, kind: int32(kind), isError: kind == 1})
	solid := run.first
	for solid != 0 && b.nodes[solid].begin == b.nodes[solid].end {
		solid = b.nodes[solid].next
	}
	for at := run.first; solid != 0 && at != solid; at = b.nodes[at].next {
		yyNode{b.yyTree, at}.Walk(func(node yyNode, _ bool) {
			node.data().begin, node.data().end = b.nodes[solid].begin, b.nodes[solid].begin
		})
	}
	for at := run.first; at != 0; at = b.nodes[at].next {
		b.nodes[at].parent = made.first
	}
	if run.first != 0 {
		b.nodes[made.first].begin = b.nodes[run.first].begin
	}
	return made
}

// build gives the run that a slot's rule makes of the runs after the first.
func (b *yyBuilder) build(runs []yyRun, slot int) yyRun {
	all, parts := yyRun{end: runs[0].end}, yyAct.parts[yyAct.slotParts[slot]:]
	for ; parts[0] != 0; parts = parts[3:] {
		run := yyRun{end: all.end}
		if parts[0] == 1 {
			run, runs = runs[1], runs[1:]
		}
		if parts[1] != 0 {
			run = b.adopt(int(parts[1]), run)
		}
		for at := run.first; parts[2] != 0 && at != 0; at = b.nodes[at].next {
			if node := &b.nodes[at]; node.field == 0 && (parts[1] != 0 || !node.isError) {
				node.field = uint16(parts[2])
			}
		}
		all = b.join(all, run)
	}
	for _, run := range runs[1:] {
		all = b.join(all, run)
	}
	if kind := int(yyAct.slotKinds[slot]); kind != 0 {
		return b.adopt(kind, all)
	}
	return all
}

func (b *yyBuilder) push(state int, run yyRun) {
	b.states, b.runs = append(b.states, ${state_type}(state)), append(b.runs, run)
}

// reduce makes the reductions that a kind of token calls for, or with 0 those that need none. It gives
// the action that follows them.
func (b *yyBuilder) reduce(kind int) int {
	state := int(b.states[len(b.states)-1])
	for kind != 0 || state < ${slot_count} {
		slot := yyAct.action(state, kind) - ${code_count}
		if slot < ${first_reducing_slot} {
			b.isAccepted = slot >= ${first_accepting_slot}
			return ${code_count} + slot
		}
		height := len(b.states) - int(yyAct.lengths[slot])
		run := b.build(b.runs[height-1:], slot)
		state, b.states, b.runs = yyAct.gotoFrom(int(b.states[height-1]), slot), b.states[:height], b.runs[:height]
		b.push(state, run)
	}
	return state
}

// gather pops the runs above a height, and gives them and the dropped tokens as one.
func (b *yyBuilder) gather(height int) yyRun {
	all := yyRun{end: b.runs[height-1].end}
	for _, run := range append(b.runs[height:], b.dropped) {
		all = b.join(all, run)
	}
	b.states, b.runs, b.dropped = b.states[:height], b.runs[:height], yyRun{}
	return all
}

func (b *yyBuilder) drop(kind, begin, end int) {
	if kind != yyEofCode {
		b.dropped = b.join(b.dropped, b.addToken(kind, begin, end, false, true))
	}
}

// catch pops to a state that shifts the token error, and tells whether the token is to be tried again.
func (b *yyBuilder) catch(kind, begin, end int) bool {
	discards, height := b.recovering == 3, len(b.states)
	for b.recovering = 3; height > 0 && yyAct.action(int(b.states[height-1]), yyErrCode) >= ${code_count}; {
		height--
	}
	if b.isStuck = height == 0 || discards && kind == yyEofCode; discards || b.isStuck {
		b.drop(kind, begin, end)
	}
	if !b.isStuck {
		b.push(yyAct.action(int(b.states[height-1]), yyErrCode), b.gather(height))
		b.reduce(0)
	}
	return !discards && !b.isStuck
}

// check reports a token that does not fit, and then takes it.
func (b *yyBuilder) check(kind, begin, end int) {
	if b.recovering == 0 && !yyAct.fits(b.states, kind) {
@if exact
		var parser yyParserImpl
		parser.yyS.shifted = b.states
		b.tell(begin, yyAct.exactMessage(&parser, -1, kind${openers?, nil}), nil)
@else
		b.tell(begin, yyAct.repairMessage(kind, nil), nil)
@end
	}
	b.take(kind, begin, end, false)
}

func (b *yyBuilder) take(kind, begin, end int, isMissing bool) {
	action := b.reduce(kind)
	for ; action >= ${code_count}; action = b.reduce(kind) {
		if b.isAccepted || !b.catch(kind, begin, end) {
			return
		}
	}
	run := yyRun{end: b.runs[len(b.runs)-1].end}
	if kind != yyEofCode {
		run, b.dropped = b.join(b.dropped, b.addToken(kind, begin, end, isMissing, false)), yyRun{}
	}
	if b.recovering > 0 {
		b.recovering--
	}
	b.push(action, run)
	b.reduce(0)
}

func (b *yyBuilder) finish() {
@if has_root_node
	if b.isAccepted {
		// The start symbol's node gets the tokens that were dropped at the end.
		b.root = b.runs[1].first
		last := &b.nodes[b.root].first
		for *last != 0 {
			last = &b.nodes[*last].next
		}
		for *last = b.dropped.first; *last != 0; last = &b.nodes[*last].next {
			b.nodes[*last].parent = b.root
		}
	}
@end
	if b.root == 0 {
		b.root = b.adopt(${root_kind}, b.gather(1)).first
	}
	root := &b.nodes[b.root]
	root.begin, root.end, root.isError, b.builder = 0, uint32(len(b.Text)), !b.isAccepted, nil
}

func (b *yyBuilder) feed(kind, keyword, begin, end int) {
	if !b.isStuck && ${repair?b.mender.passes(b.states, kind)$:kind > yyErrCode && yyAct.fits(b.states, kind)} {
		b.take(kind, begin, end, false)
		return
	}
	if kind == yyErrCode {
		kind = ${unknown_kind}
	}
@if repair
	b.mender.queue, b.mender.busy = append(b.mender.queue, yyQueued{kind: kind, keyword: keyword, begin: begin, end: end}), true
	for m := &b.mender; len(m.queue) > 0; {
		if b.isStuck {
			_, kind, token := m.dequeue(yyAdviseDrop, 0)
			b.drop(kind, token.begin, token.end)
			continue
		}
		switch advice, kind, token := m.advise(b.states, b.recovering > 0, yyAct.insertableInTrees); advice {
		case yyAdviseRead:
			return
		case yyAdviseGiveUp:
			b.isStuck = true
		case yyAdviseDrop:
			b.drop(kind, token.begin, token.end)
		case yyAdviseReport:
			b.tell(token.begin, yyAct.repairMessage(kind, m.plan), m.plan)
		case yyAdviseInsert:
			b.take(kind, b.edge, b.edge, true)
		default:
			b.check(kind, token.begin, token.end)
		}
	}
@else
	if b.isStuck {
		b.drop(kind, begin, end)
	} else {
		b.check(kind, begin, end)
	}
@end
	if kind == yyEofCode {
		// Rules may name the end of the input too.
		for !b.isStuck && !b.isAccepted {
			b.check(kind, begin, end)
		}
		b.finish()
	}
}
@if scanner

// yyParseTree parses with no actions. Errors go to the input. It gives nil for a text of 4 GB or more.
func yyParseTree(yyin *yyInput${parse.formals}) *yyTree {
	if yyin.rewind(); len(yyin.Text)>>16>>16 != 0 {
		yyin.Report(0, "the text is too long for a tree")
		return nil
	}
	yyb := (&yyTree{Text: yyin.Text}).start(func(offset int, message string, repair []yyEdit) {
		yyin.Report(offset, message)
  @if repair
		yyin.Errors[len(yyin.Errors)-1].Repair = repair
  @end
	})
	for yylval := (yySymType{}); yyb.builder != nil; {
  @if scanner.asks
		if yyin.stack = yyb.states; yyb.isStuck${repair? || yyb.mender.busy} {
			yyin.stack = nil
		}
  @end
		_, yykind := yyin.scan(&yylval${parse.arguments})
		yyb.feed(yykind, ${scanner.defers?yyin.keyword$:0}, yyin.Begin, yyin.End)
	}
	return yyb.yyTree
}
@else

// yyNewTree makes a tree to push the tokens of a text into. It gives nil for a text of 4 GB or more.
func yyNewTree(text string) *yyTree {
	if len(text)>>16>>16 != 0 {
		return nil
	}
	tree := &yyTree{Text: text}
	tree.start(func(offset int, message string, repair []yyEdit) {
		tree.Errors = append(tree.Errors, yyTreeError{offset, message, repair})
	})
	return tree
}

// Push takes a token's code and its offsets, which must not go back. The code 0 ends the input. It
// tells whether it needs more.
func (t *yyTree) Push(code, begin, end int) bool {
	if t.builder != nil {
		t.builder.feed(yyAct.kindOf(code), 0, begin, end)
	}
	return t.builder != nil
}
@end
