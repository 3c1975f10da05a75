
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

func yyErrorMessage(state, lookAhead int) string {
	if !yyErrorVerbose {
		return "syntax error"
	}
	for _, known := range yyErrorMessages {
		if known.state == state && known.token == lookAhead {
			return "syntax error: " + known.msg
		}
	}
	message := "syntax error: unexpected " + yyTokname(lookAhead)
	if state < yyLRSlots || int(yyLRRows[yyLRRowSize*(state-yyLRSlots)+1]) >= yyLRCodes+yyLRFirstAccepting {
		return message
	}
	var shifted, reduced []int
	for kind := yyLRUndefined + 1; kind <= len(yyToknames); kind++ {
		if action := yyLRAction(state, kind); action < yyLRCodes {
			shifted = append(shifted, kind)
		} else if action >= yyLRCodes+yyLRFirstAccepting {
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
@if exact

// yyLRWouldShift tells whether a stack would shift a token in the end. With begins, a bit for each
// state, it must also pass through one of those states. No action runs.
func yyLRWouldShift(stack []int32, kind int, begins []uint8) bool {
	var above []int
	state, passed := int(stack[len(stack)-1]), begins == nil
	// Only a parser that reduces without end needs more room or more steps.
	for steps := 0; len(above) <= ${trial_depth} && steps < 30000+yyLRSlots; steps++ {
		passed = passed || begins[state/8]>>uint(state%8)&1 != 0
		slot := yyLRAction(state, kind) - yyLRCodes
		if slot < yyLRFirstReducing {
			return slot < 0 && passed
		}
		height := len(above) - int(yyLRLengths[slot])
		if height < 0 {
			stack, height, steps = stack[:len(stack)+height], 0, 0
		}
		if state = int(stack[len(stack)-1]); height > 0 {
			state = above[height-1]
		}
		state = yyLRGoto(state, slot)
		above = append(above[:height], state)
	}
	return false
}
@if labels

// The nonterminals that have a %label, with the widest first. For each: the tokens that can start
// it, and a bit for each state where it can begin.
var yyLRLabels = [...]string{
${label_texts}
}

var yyLRLabelStarts = [...]${label_starts.type}{
${label_starts}
}

var yyLRLabelTokens = [...]${label_tokens.type}{
${label_tokens}
}

var yyLRLabelStates = [...]uint8{
${label_states}
}
@end

// Expected names exactly the tokens that could come next, with a %label for those that start its
// nonterminal. Call it from the lexer's Lex or Error.
func (p *yyParserImpl) Expected() []string {
	var names []string
	var named [len(yyToknames)]bool
@if labels
	for label, text := range yyLRLabels {
		starters := yyLRLabelTokens[yyLRLabelStarts[label]:yyLRLabelStarts[label+1]]
		fits, adds := true, false
		for _, terminal := range starters {
			fits = fits && yyLRWouldShift(p.lrShifted, int(terminal)+1, yyLRLabelStates[label*${label_stride}:])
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
		if kind != yyErrCode && kind != yyLRUndefined && !named[terminal] && yyLRWouldShift(p.lrShifted, kind, nil) {
			names = append(names, name)
		}
	}
	return names
}

// yyMaxExpected is the length of the longest list that a message gives in full.
var yyMaxExpected = ${most_expected}

func (p *yyParserImpl) lrMessage(state, lookAhead int) string {
	for _, known := range yyErrorMessages {
		if known.state == state && known.token == lookAhead {
			return "syntax error: " + known.msg
		}
	}
	message, names := "syntax error, unexpected "+yyTokname(lookAhead), p.Expected()
	if shown := yyMaxExpected - 1; len(names) > yyMaxExpected && shown > 0 {
		names = append(names[:shown], __FMT__.Sprint(len(names)-shown, " more"))
	}
	for at, name := range names {
		switch at {
		case 0:
			message += ", expected " + name
		case len(names) - 1:
			message += " or " + name
		default:
			message += ", " + name
		}
	}
	return message
}
@end
