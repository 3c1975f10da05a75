@# The built-in scanner. Its likeliest states are code; see emit/go/go_matcher.hpp.
@set entry_now ${scanner.line_starts?yyin.entry(yybegin)$:${scanner.modes?yyin.mode$:0}}

// yyAutomaton is the scanner as tables. A state's row is that of its model, but for the cells that
// the state owns. State 0 is dead, and rule 0 is none.
var yyAutomaton = struct {
	starts  [${starts.size}]${starts.type}
	winners [${winners.size}]${winners.type}
	classes [${classes.size}]${classes.type}
	modelOf [${model_of.size}]${model_of.type}
	models  [${models.size}]${models.type}
	bases   [${bases.size}]${bases.type}
	owners  [${owners.size}]${owners.type}
	targets [${targets.size}]${targets.type}

	// Sets of bytes that the code tests, eight to a row.
	sets [${sets.size}]${sets.type}
}{
	starts: [...]${starts.type}{
${starts}
	},
	winners: [...]${winners.type}{
${winners}
	},
	classes: [...]${classes.type}{
${classes}
	},
	modelOf: [...]${model_of.type}{
${model_of}
	},
	models: [...]${models.type}{
${models}
	},
	bases: [...]${bases.type}{
${bases}
	},
	owners: [...]${owners.type}{
${owners}
	},
	targets: [...]${targets.type}{
${targets}
	},
	sets: [...]${sets.type}{
${sets}
	},
}

// match gives the rule and the end of the longest match, or 0 and begin.
func (in *yyInput) match(begin, entry int) (rule, end int) {
	t := &yyAutomaton
	state, end := int(t.starts[entry]), begin
	for at := begin; at < len(in.Text) && state != 0; at++ {
		class := int(t.classes[in.Text[at]])
		if cell := int(t.bases[state]) + class; int(t.owners[cell]) == state {
			state = int(t.targets[cell])
		} else {
			state = int(t.models[int(t.modelOf[state])+class])
		}
		if t.winners[state] != 0 {
			rule, end = int(t.winners[state]), at+1
		}
	}
	return rule, end
}
@if scanner.line_starts

func (in *yyInput) entry(at int) int {
	if at == in.first || in.Text[at-1] == '\n' {
		return ${scanner.modes?2*in.mode + }1
	}
	return ${scanner.modes?2 * in.mode$:0}
}
@end
@if scanner.modes

// yyFrame holds a mode to go back to, and where the skipped text starts that left it, or else -1.
type yyFrame struct {
	mode, opening int
}

func (in *yyInput) pop() {
	if top := len(in.frames) - 1; top >= 0 {
		in.mode, in.frames = in.frames[top].mode, in.frames[:top]
	}
}
@end

// scan gives the code and the kind of the next token.
@set place yyLocation{yybegin, yyoffset}
@set note_token yyin.Begin, yyin.End${locations?, yylval.Location} = yybegin, yyoffset${locations?, ${place}}
func (yyin *yyInput) scan(yylval *yySymType${parse.formals}) (int, int) {
	yysource, yyoffset := yyin.Text, yyin.End
	var yybegin, yymark, yymatch int
	var yybyte byte
	_, _ = yybyte, yymark
@if scanner.defers
	yyin.keyword = 0
@end
@if skips

yynext:
@end
@if scanner.external
	yyin.Begin, yyin.End = yyoffset, yyoffset
	yymatch = yyExternal(yyin, yylval${parse.arguments})
	yybegin, yyoffset = yyin.Begin, yyin.End
	if yymatch != 0 {
		${note_token}
		return yymatch, yyAct.kindOf(yymatch)
	}
@end
	yybegin, yymark, yymatch = yyoffset, yyoffset, 0
@if other_entries
	switch ${entry_now} {
  @for other_entries
	case ${entry}:
		${entry.start}
  @end
	}
@end
	${first_entry}

${states}
@if backs_up
yyback:
	yyoffset = yymark
	goto yymatched
@end
@if is_ever_slow
yyslow:
	yymatch, yyoffset = yyin.match(yybegin, ${entry_now})
@end
@if backs_up
yymatched:
@end
	switch yymatch {
@for token_rules
	case ${token.rule}:
		goto yyrule${token.rule}
@end
	}
	if yyoffset < len(yysource) {
		yyoffset++
@if scanner.utf8
		for yysource[yybegin] >= 0x80 && yyoffset < len(yysource) && yysource[yyoffset]&0xC0 == 0x80 {
			yyoffset++
		}
@end
@if scanner.modes
	} else if yymark = len(yyin.frames) - 1; yymark >= 0 && yyin.frames[yymark].opening >= 0 {
		// Skipped text, such as a comment, is never closed.
		yybegin, yyin.mode, yyin.frames = yyin.frames[yymark].opening, 0, yyin.frames[:0]
@end
	} else {
		${note_token}
		return 0, yyEofCode
	}
	${note_token}
	return ${undefined_code}, ${unknown_kind}
@for token_rules

yyrule${token.rule}:
  @if token.ends_line
	yyoffset--
  @end
  @if token.fallback
	if ${scanner.defers?yyin.stack == nil || }!yyAct.wouldShift(yyin.stack, ${token.kind}, nil) {
    @if scanner.defers
		yyin.keyword = ${token.kind}
    @end
		goto yytake${token.fallback}
	}
  @end
  @if token.is_fallback
yytake${token.rule}:
  @end
  @if token.pops
	yyin.pop()
  @end
  @if token.push
	yyin.mode, yyin.frames = ${token.push}, append(yyin.frames, yyFrame{yyin.mode, ${token.code?-1$:yybegin}})
  @end
  @if token.code || token.action
	${note_token}
  @end
  @if token.action
	switch yytext := yysource[yybegin:yyoffset]; {
	default:
		_ = yytext
${token.action}
	}
${own_lines}
  @end
  @if token.code
	return ${token.code}, ${token.kind}
  @else
	goto yynext
  @end
@end
}
