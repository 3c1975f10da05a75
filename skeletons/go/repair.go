@# The search for a repair, and the mender. run/repair.cpp and run/mending.cpp define them.

// yyEdit is one step of a repair.
type yyEdit struct {
	Action yyEditAction
	Token  string

	kind int
}

type yyEditAction int

const (
	yyKeep yyEditAction = iota
	yyInsert
	yyDelete
)

// repairMessage names only the token that was found if there are no edits.
func (t *yyPact) repairMessage(found int, edits []yyEdit) string {
	if len(edits) == 0 {
		return "syntax error, unexpected " + t.withoutArticle(t.words[found-1])
	}
	message, joint, before, ignoring := "syntax error", ", ", yyKeep, false
	for at, edit := range edits {
		switch name := t.words[edit.kind-1]; {
		case before == yyKeep && edit.Action == yyInsert:
			message, ignoring = message+joint+"expected "+name, false
		case before == yyKeep && edit.Action == yyDelete:
			message, ignoring = message+joint+"unexpected "+t.withoutArticle(name), true
		case before == yyInsert && edit.Action == yyKeep:
			message += " before " + name
		case before == yyInsert && edit.Action == yyDelete:
			message += " instead of " + name
		case edit.Action != yyKeep:
			message += " " + name
		}
		if ignoring && edit.Action == yyDelete && (at+1 == len(edits) || edits[at+1].Action == yyKeep) {
			message += " ignored"
		}
		joint, before = ", then ", edit.Action
	}
	return message
}

// fits tells whether the parser, which needs a token, would shift one of that kind.
func (t *yyPact) fits(stack []${state_type}, kind int) bool {
	return t.action(int(stack[len(stack)-1]), kind) < ${code_count} || t.wouldShift(stack, kind, nil)
}

// yyQueued is a token that may have to wait for the parser.
type yyQueued struct {
	kind, char int
	keyword    int // If not 0, the token is this soft keyword wherever the parser can take that.
	begin, end int
@if repair
	value      yySymType
@end
}
@if repair

// yyReached is a stack and a position, and the last edit on the way to them.
type yyReached struct {
	stack, above     []${state_type}
	position, shifts int
	edit             yyEdit
	parent           int
}

// yySearch finds a cheapest repair by CPCT+ (Diekmann and Tratt, "Don't Panic! Better, Fewer, Syntax
// Errors for LR Parsers", 2020).
type yySearch struct {
	window          []yyQueued
	steps, lastStep int
	best, farthest  int
	reached         []yyReached // In the order of their cost.
	seen            map[string]bool
	scratch         []${state_type}
}

// shift also makes the reductions that need no further token.
func (s *yySearch) shift(at *yyReached, kind int) bool {
	var action, steps int
	at.stack, at.above, action, steps = yyAct.step(at.stack, at.above, kind, nil)
	if s.steps += steps; action >= ${code_count} || kind == yyEofCode {
		at.above = append(at.above, ${state_type}(action))
		return action < ${code_count}
	}
	at.stack, at.above, action, steps = yyAct.step(at.stack, append(at.above, ${state_type}(action)), 0, nil)
	s.steps += steps
	return action < ${code_count}
}

// shiftNext gives the kind as which the next token is shifted, or 0.
func (s *yySearch) shiftNext(at *yyReached) int {
	kind := s.window[at.position].kind
	if keyword := s.window[at.position].keyword; keyword != 0 {
		_, _, action, steps := yyAct.step(at.stack, append([]${state_type}{}, at.above...), keyword, nil)
		if s.steps += steps; action < ${code_count} {
			kind = keyword
		}
	}
	if kind == yyErrCode || !s.shift(at, kind) {
		return 0
	}
	at.position++
	return kind
}

// reach records a configuration, unless it was reached before.
func (s *yySearch) reach(at yyReached) bool {
	depth := len(s.reached[0].stack) - len(at.stack)
	key := []byte{byte(depth), byte(depth >> 8), byte(depth >> 16), byte(depth >> 24), byte(at.position), byte(at.shifts), byte(at.edit.Action / yyDelete)}
	for _, state := range at.above {
		key = append(key, byte(state), byte(state>>8), byte(state>>16))
	}
	if s.seen[string(key)] {
		return false
	}
	s.seen[string(key)] = true
	at.above = append([]${state_type}{}, at.above...)
	s.reached = append(s.reached, at)
	return true
}

func (s *yySearch) isOver() bool {
	return s.steps >= s.lastStep || s.farthest == len(s.window)
}

// tryEdit makes one edit, and then shifts as long as that goes. Of the cheapest repairs, the best is
// the first with which the parser gets farthest.
func (s *yySearch) tryEdit(from int, action yyEditAction, kind int) {
	if kind == yyEofCode || s.isOver() {
		return
	}
	at := s.reached[from]
	s.scratch = append(append(s.scratch[:0], at.above...), 0, 0, 0, 0)
	at.above, at.shifts, at.edit, at.parent = s.scratch[:len(at.above)], 0, yyEdit{Action: action, kind: kind}, from
	if action == yyDelete {
		at.position++
		s.steps++
	} else if !s.shift(&at, kind) {
		return
	}
	for ; ; at.shifts++ {
		if !s.reach(at) {
			return
		}
		if at.parent = len(s.reached) - 1; at.shifts == ${repair.shifts} || at.position == len(s.window) {
			break
		}
		if at.edit = (yyEdit{kind: s.shiftNext(&at)}); at.edit.kind == 0 {
			return
		}
	}
	for at.position < len(s.window) && s.shiftNext(&at) != 0 {
	}
	if at.position > s.farthest {
		s.farthest, s.best = at.position, at.parent
	}
}

func (s *yySearch) run(stack []${state_type}, previous int, insertable []int) []yyEdit {
	s.reached, s.seen = []yyReached{{stack: stack}}, map[string]bool{}
	// A token that is there twice, or is no token at all, is most likely the mistake.
	deletesFirst := s.window[0].kind == previous || s.window[0].kind == ${unknown_kind}
	for next, cost := 0, 1; cost <= ${repair.highest_cost} && s.best == 0; cost++ {
		for end := len(s.reached); next < end && !s.isOver(); next++ {
			own := s.window[s.reached[next].position].kind
			if deletesFirst {
				s.tryEdit(next, yyDelete, own)
			}
			// An insertion after a deletion is the same as one before it.
			for at := 0; insertable[at] != 0 && s.reached[next].edit.Action != yyDelete; at++ {
				s.tryEdit(next, yyInsert, insertable[at]+1)
			}
			if !deletesFirst {
				s.tryEdit(next, yyDelete, own)
			}
		}
	}
	var edits []yyEdit
	for end := s.best; end != 0; end = s.reached[end].parent {
		edit := s.reached[end].edit
		if edits != nil || edit.Action != yyKeep || s.reached[s.reached[end].parent].edit.Action == yyInsert {
			edit.Token = yyTokname(edit.kind)
			edits = append([]yyEdit{edit}, edits...)
		}
	}
	return edits
}

// yyMender stands between the scanner and the parser, and hands on only tokens that the parser can shift.
type yyMender struct {
	busy                     bool // Whether the next token must go through advise.
	failed, ended, gathering bool
	previous                 int
	taken, dropped           int
	spent, lastFailure       int // Of the reserve of steps.
	quietUntil, skippingFrom int
	queue                    []yyQueued
	plan                     []yyEdit
}

const (
	yyAdviseRead = iota
	yyAdviseTake
	yyAdviseInsert
	yyAdviseDrop
	yyAdviseReport
	yyAdviseGiveUp
)

// passes tells whether a token that was just read can go straight to the parser.
func (m *yyMender) passes(stack []${state_type}, kind int) bool {
	if m.busy || kind <= yyErrCode || !yyAct.fits(stack, kind) {
		return false
	}
	m.taken, m.previous = m.taken+1, kind
	return true
}

func (m *yyMender) dequeue(advice, kind int) (int, int, *yyQueued) {
	token := &m.queue[0]
	m.queue = m.queue[1:]
	m.busy = len(m.queue) > 0 || m.spent > 2*${repair.reserve}
	if advice == yyAdviseDrop {
		m.dropped++
		return advice, token.kind, token
	}
	m.taken, m.previous, m.ended = m.taken+1, kind, kind == yyEofCode
	return advice, kind, token
}

// fitsOrPays charges the reserve for a token that does not fit, since even finding that out can take long.
func (m *yyMender) fitsOrPays(stack []${state_type}, kind int) bool {
	_, _, action, steps := yyAct.step(stack, nil, kind, nil)
	if action < ${code_count} {
		return true
	}
	if m.spent -= ${repair.steps_per_token} * (m.taken + m.dropped - m.lastFailure); m.spent < 0 {
		m.spent = 0
	}
	m.spent, m.lastFailure, m.failed = m.spent+steps, m.taken+m.dropped, true
	return false
}

func (m *yyMender) hasErrorRule(stack []${state_type}) bool {
	for depth := 1; depth <= ${repair.reach} && depth <= len(stack); depth++ {
		if yyAct.action(int(stack[len(stack)-depth]), yyErrCode) < ${code_count} {
			return true
		}
	}
	return false
}

// advise says what the parser, which needs a token, is to do next, with which kind, and about which
// token. While the parser recovers by an error rule, it gets every token.
func (m *yyMender) advise(stack []${state_type}, recovering bool, insertable []int) (int, int, *yyQueued) {
	if len(m.queue) == 0 {
		return yyAdviseRead, 0, nil
	}
	next := &m.queue[0]
	kind := next.kind
	if next.keyword != 0 && yyAct.fits(stack, next.keyword) {
		kind = next.keyword
	}
	if recovering || m.ended {
		m.plan, m.gathering = nil, false
		return m.dequeue(yyAdviseTake, kind)
	}
	for {
		if !m.gathering {
			var edit yyEdit
			if len(m.plan) > 0 {
				edit, m.plan = m.plan[0], m.plan[1:]
			} else if kind == yyErrCode {
				// The lexer has reported an error itself.
				m.quietUntil, m.failed = m.taken+3, true
			}
			switch {
			case edit.Action == yyInsert:
				return yyAdviseInsert, edit.kind, next
			case edit.Action == yyDelete, kind == yyErrCode, m.spent > 2*${repair.reserve} && kind != yyEofCode:
				return m.dequeue(yyAdviseDrop, kind)
			case m.fitsOrPays(stack, kind):
				return m.dequeue(yyAdviseTake, kind)
			case m.skippingFrom == m.taken+1 && kind == yyEofCode:
				return yyAdviseGiveUp, kind, next
			case m.skippingFrom == m.taken+1:
				return m.dequeue(yyAdviseDrop, kind)
			}
		}
		if m.gathering = len(m.queue) < ${repair.distance} && m.queue[len(m.queue)-1].kind != yyEofCode; m.gathering {
			return yyAdviseRead, 0, &m.queue[len(m.queue)-1]
		}
		search := yySearch{window: m.queue, lastStep: ${repair.reserve} - m.spent}
		if search.lastStep > ${repair.budget} {
			search.lastStep = ${repair.budget}
		}
		m.plan = search.run(stack, m.previous, insertable)
		if m.spent += search.steps; m.plan == nil && m.hasErrorRule(stack) {
			return m.dequeue(yyAdviseTake, kind)
		}
		isQuiet := m.taken < m.quietUntil
		if m.plan == nil {
			m.skippingFrom, m.quietUntil = m.taken+1, m.taken+3
		}
		if !isQuiet {
			return yyAdviseReport, kind, next
		}
	}
}

// Repair gives the edits that the parser assumes, or nil. Call it from the lexer's Error.
func (p *yyParserImpl) Repair() []yyEdit {
	return p.mender.plan
}

// next gives the code and the kind of the token for the parser. The kind is 0 if it must give up.
func (yyrcvr *yyParserImpl) next(${lexer} ${lexer_type}, yystates []${state_type}, yyrecovering bool, yyerrors *int${parse.formals}) (yychar, yykind int) {
	for yym := &yyrcvr.mender; ; {
		yyadvice, yytoken := yyAdviseRead, (*yyQueued)(nil)
		if yym.busy {
			yyadvice, yykind, yytoken = yym.advise(yystates, yyrecovering, yyAct.insertable)
		}
		if yytoken != nil {
			// Also before it reads ahead, since a lexer may count on from its last token.
			yychar, yyrcvr.lval = yytoken.char, yytoken.value
  @if scanner
			yyin.Begin, yyin.End = yytoken.begin, yytoken.end
  @end
		}
		switch yyadvice {
		case yyAdviseRead:
  @if scanner
    @if scanner.asks
			if yyin.stack = yystates; yym.busy {
				yyin.stack = nil
			}
    @end
			yychar, yykind = yyin.scan(&yyrcvr.lval${parse.arguments})
  @else
			yychar = yylex.Lex(&yyrcvr.lval${lex.arguments})
			yykind = yyAct.kindOf(yychar)
  @end
			if yym.passes(yystates, yykind) {
				return yychar, yykind
			}
			yym.queue = append(yym.queue, yyQueued{yykind, yychar, ${scanner.defers?yyin.keyword$:0}, ${scanner?yyin.Begin, yyin.End$:0, 0}, yyrcvr.lval})
			yym.busy = true
		case yyAdviseGiveUp:
			return 0, 0
		case yyAdviseReport:
			*yyerrors++
			yyrcvr.char = yychar
			${lexer}.Error(yyAct.repairMessage(yykind, yym.plan))
  @if scanner
			yyin.Errors[len(yyin.Errors)-1].Repair = yym.plan
  @end
		case yyAdviseTake, yyAdviseInsert:
			if yyadvice == yyAdviseTake && yykind == yytoken.kind {
				return yychar, yykind
			}
			yyrcvr.lval = yySymType{${locations?Location: yyrcvr.lval.Location}}
  @if locations && scanner
			if yyadvice == yyAdviseInsert {
				yyrcvr.lval.Location.End = yytoken.begin
			}
  @end
  @if inserters
			switch yylval := &yyrcvr.lval; yykind {
			default:
				_ = yylval
${inserters}
			}
${own_lines}
  @end
			return int(yyAct.codes[yykind-1]), yykind
		}
	}
}
@end
