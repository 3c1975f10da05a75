
// The messages of %error.
var yyErrorMessages = [...]struct {
	state int
	token int
	msg   string
@if has_examples
}{
${examples}
}
@else
}{}
@end

// fixedMessage is empty unless %error gives a message, or the parser has read no token to speak of.
func (t *yyPact) fixedMessage(state, lookAhead int) string {
	for _, known := range yyErrorMessages {
		if known.state == state && (known.token == lookAhead || lookAhead < 0) {
			return "syntax error: " + known.msg
		}
	}
	if lookAhead < 0 {
		return "syntax error"
	}
	return ""
}

func yyErrorMessage(state, lookAhead int) string {
	if !yyErrorVerbose {
		return "syntax error"
	}
	if message := yyAct.fixedMessage(state, lookAhead); message != "" {
		return message
	}
	message := "syntax error: unexpected " + yyTokname(lookAhead)
	if state < ${slot_count} || int(yyAct.rows[${row_size}*(state-${slot_count})+1]) >= ${code_count}+${first_accepting_slot} {
		return message
	}
	var shifted, reduced []int
	for kind := ${unknown_kind} + 1; kind <= len(yyToknames); kind++ {
		if action := yyAct.action(state, kind); action < ${code_count} {
			shifted = append(shifted, kind)
		} else if action >= ${code_count}+${first_accepting_slot} {
			reduced = append(reduced, kind)
		}
	}
	if len(shifted)+len(reduced) > 4 {
		return message
	}
	joint := ", expecting "
	for _, kind := range append(shifted, reduced...) {
		message += joint + yyTokname(kind)
		joint = " or "
	}
	return message
}
@if exact || mends

func (t *yyPact) withoutArticle(name string) string {
	for _, article := range []string{"a ", "an "} {
		if len(name) >= len(article) && name[:len(article)] == article {
			return name[len(article):]
		}
	}
	return name
}
@end
@if exact || scanner.asks || mends

// step makes the reductions that a kind of token calls for, on a stack with more states above it.
// It returns what is left of both, the action that follows, and the steps taken. With the kind 0 it
// stops at a state that needs a token, and returns that. With begins, a bit for each state, it fails
// unless it passes through one of those states. No action runs, and the stack does not change.
func (t *yyPact) step(stack, above []${state_type}, kind int, begins []${label_byte}) (_, _ []${state_type}, action, steps int) {
	state, full := int(stack[len(stack)-1]), len(above)+${trial_depth}
	if len(above) > 0 {
		state = int(above[len(above)-1])
	}
	// Only a parser that reduces without end needs more room or more steps.
	for left := ${trial_steps} + ${slot_count}; left > 0 && len(above) <= full; left-- {
		if action = state; kind > 0 || state < ${slot_count} {
			action = t.action(state, kind)
		}
		steps++
		if begins != nil && begins[state/8]>>uint(state%8)&1 != 0 {
			begins = nil
		}
		slot := action - ${code_count}
		if slot < ${first_reducing_slot} {
			if begins != nil {
				break
			}
			return stack, above, action, steps
		}
		height := len(above) - int(t.lengths[slot])
		if height < 0 {
			stack, height, left = stack[:len(stack)+height], 0, ${trial_steps}+${slot_count}+1
		}
		if state = int(stack[len(stack)-1]); height > 0 {
			state = int(above[height-1])
		}
		state = t.gotoFrom(state, slot)
		above = append(above[:height], ${state_type}(state))
	}
	return stack, above, ${code_count}, steps
}

func (t *yyPact) wouldShift(stack []${state_type}, kind int, begins []${label_byte}) bool {
	var room [8]${state_type}
	_, _, action, _ := t.step(stack, room[:0], kind, begins)
	return action < ${code_count}
}
@end
@if exact

// Expected names exactly the tokens that could come next, with a %label for those that start its
// nonterminal. Call it from the lexer's Lex or Error.
func (p *yyParserImpl) Expected() []string {
	stack := p.yyS.shifted
	if len(stack) == 0 {
		stack = []${state_type}{${start_code}} // Parse has not begun.
	}
	var names []string
	var named [len(yyToknames)]bool
  @if labels
	for label, text := range yyAct.labels {
		starters := yyAct.labelTokens[yyAct.labelStarts[label]:yyAct.labelStarts[label+1]]
		fits, adds := true, false
		for _, terminal := range starters {
			fits = fits && yyAct.wouldShift(stack, int(terminal)+1, yyAct.labelStates[label*${label_stride}:])
			adds = adds || !named[terminal]
		}
		if fits && adds {
			names = append(names, text)
			for _, terminal := range starters {
				named[terminal] = true
			}
		}
	}
  @end
	for terminal, name := range yyToknames {
		kind := terminal + 1
		if kind != yyErrCode && kind != ${unknown_kind} && !named[terminal] && yyAct.wouldShift(stack, kind, nil) {
			names = append(names, name)
		}
	}
	return names
}

// yyMaxExpected is the length of the longest list that a message gives in full.
var yyMaxExpected = ${most_expected}

// word is what a message calls the token with that name.
func (t *yyPact) word(name string) string {
  @if quotes_literals
	for terminal, other := range yyToknames {
		if other == name {
			return t.words[terminal]
		}
	}
  @end
	return name
}

func (t *yyPact) exactMessage(p *yyParserImpl, state, lookAhead int${openers?, lineOf func(int) int}) string {
	if message := t.fixedMessage(state, lookAhead); message != "" {
		return message
	}
	message := "syntax error, unexpected " + t.withoutArticle(t.word(yyTokname(lookAhead)))
	closes := map[string]bool{}
	for terminal, name := range yyToknames {
		closes[name] = t.closers[terminal] != 0
	}
	var names, others []string
	for _, name := range p.Expected() {
		if closes[name] {
			names = append(names, name)
		} else {
			others = append(others, name)
		}
	}
	shown := yyMaxExpected - 1
	if shown < len(names) {
		shown = len(names)
	}
	if names = append(names, others...); len(names) > shown+1 && yyMaxExpected > 1 {
		names = append(names[:shown], __yyfmt__.Sprint(len(names)-shown, " more"))
	}
	for at, name := range names {
		switch at {
		case 0:
			message += ", expected " + t.word(name)
		case len(names) - 1:
			message += " or " + t.word(name)
		default:
			message += ", " + t.word(name)
		}
	}
  @if openers
	innermost, closer, opener := 0, "", ""
	for terminal, name := range yyToknames {
		stack, above, action, _ := t.step(p.yyS.shifted, nil, terminal+1, nil)
		if action >= ${code_count} || t.openerDistances[action] == 0 {
			continue
		}
		if at := len(stack) + len(above) - int(t.openerDistances[action]); at > innermost {
			innermost, closer, opener = at, name, yyToknames[t.openerTokens[action]]
		}
	}
	if innermost > 0 && lineOf != nil {
		message += __yyfmt__.Sprintf("; %s is needed to close %s at line %d", t.word(closer), t.word(opener), lineOf(innermost))
	}
  @end
	return message
}
@end
