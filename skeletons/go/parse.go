
// Parse has the locals and the labels that actions written for goyacc know, and no others.
// The numbers in it are those that the comment on yyPact explains.
@set keep_shifted yyrcvr.yyS.shifted = append(append(yyrcvr.yyS.shifted[:yyj], yyg[yyj:yyp]...), ${state_type}(yyn))
func (yyrcvr *yyParserImpl) Parse(${lexer} ${lexer_type}${parse.formals}) int {
	var yyVAL yySymType
	var yyDollar []yySymType
	var yypt int
	// The stacks of values and of states.
	yyS, yyg := yyrcvr.stack[:], yyrcvr.yyS.firstStates[:]
	if len(yyrcvr.yyS.values) > 0 {
		yyS, yyg = yyrcvr.yyS.values, yyrcvr.yyS.states
	}
	// The top of both stacks, and a state, an action or a slot.
	yyp, yyn := 0, ${start_code}
	yytoken := -1
	Nerrs := 0
	Errflag := 0 // The shifts to go until errors are reported again.
@if exact && direct
	yyrcvr.yyS.top, yyrcvr.yyS.undo = 0, yyrcvr.yyS.undo[:0]
@elif exact

	yyrcvr.yyS.shifted = append(yyrcvr.yyS.shifted[:0], ${state_type}(yyn))
	yyj := 1 // So many states are unchanged since the last shift.
@end
	_, _, _${direct?, _} = yyVAL, yyDollar, Nerrs${direct?, yypt}
@if scanner
	yyin.rewind()
@end
@if repair
	yyrcvr.mender = yyMender{}
@end
@if locations
	yyS[0].Location, yyrcvr.lval.Location = yyLocation{}, yyLocation{}
@end
	yyrcvr.char = -1
	defer func() {
		yyrcvr.char = -1
	}()

yynewstate:
	yyg[yyp] = ${state_type}(yyn)
	if yyp+1 == len(yyS) {
@if direct
		yyS, yyg = yyrcvr.grown(yyS, yyg)
@else
		yyS = append(make([]yySymType, 0, 2*len(yyS)), yyS...)[:2*len(yyS)]
		yyg = append(yyg, yyg...)
		yyrcvr.yyS.values, yyrcvr.yyS.states = yyS, yyg
@end
	}
@if direct
${parser_states}

yyfail:
	{
  @if exact
		if Errflag == 0 {
			yyrcvr.restoreShifted(yyg)
		}
  @end
@else
	if yyDebug >= 4 {
		__yyfmt__.Printf("char %v in %v\n", yyTokname(yytoken), yyAct.stateName(yyn))
	}
	if yyn >= ${slot_count} {
		if yyrcvr.char < 0 {
@if repair
			if yyrcvr.char, yytoken = yyrcvr.next(${lexer}, yyg[:yyp+1], Errflag > 0, &Nerrs${parse.arguments}); yytoken == 0 {
				goto ret1
			}
@elif scanner
  @if scanner.asks
			yyin.stack = yyg[:yyp+1]
  @end
			yyrcvr.char, yytoken = yyin.scan(&yyrcvr.lval${parse.arguments})
@else
			yyrcvr.char = yylex.Lex(&yyrcvr.lval${lex.arguments})
			if uint(yyrcvr.char) < uint(len(yyTok1)) {
				yytoken = int(yyTok1[yyrcvr.char])
			} else if uint(yyrcvr.char-yyPrivate) < uint(len(yyTok2)) {
				yytoken = int(yyTok2[yyrcvr.char-yyPrivate])
			} else {
				yytoken = yyAct.kindOf(yyrcvr.char)
			}
@end
			if yyDebug >= 3 {
				__yyfmt__.Printf("lex %s(%d)\n", yyTokname(yytoken), uint(yyrcvr.char))
			}
			yyn = int(yyg[yyp])
		}
@# Go inlines next to nothing into a function of this size, so the look-ups are written out.
@if has_grid
		yyn = int(yyAct.grid[(yyn-${slot_count})*${grid_width}+yytoken-1])
@else
		row := ${row_size} * (yyn - ${slot_count})
		if at := 2 * (int(yyAct.rows[row]) + yytoken - 1); int(yyAct.entries[at]) == yytoken-1 {
			yyn = int(yyAct.entries[at+1])
  @if patterns
		} else if at := 2 * (int(yyAct.rows[row+2]) + yytoken - 1); int(yyAct.entries[at]) == yytoken-1 {
			yyn = int(yyAct.entries[at+1])
  @end
		} else {
			yyn = int(yyAct.rows[row+1])
		}
@end
		if yyn < ${code_count} {
			yyp++
			yyS[yyp] = yyrcvr.lval
			yyrcvr.char, yytoken = -1, -1
			if Errflag > 0 {
				Errflag--
			}
@if exact
			${keep_shifted}
			yyj = yyp + 1
@end
			goto yynewstate
		}
		yyn -= ${code_count}
	}
	if yyn < ${first_reducing_slot} {
		if yyn >= ${first_accepting_slot} {
			goto ret0
		}

		// A syntax error.
@end
		yyn = int(yyg[yyp])
@if recovers_as_goyacc
		if yyn < ${slot_count} && yyrcvr.char < 0 {
			// Every token is wrong here, but the message names one and recovery discards it.
  @if repair
			yyrcvr.char, yytoken = yyrcvr.next(${lexer}, yyg[:yyp+1], true, &Nerrs${parse.arguments})
  @elif scanner
    @if scanner.asks
			yyin.stack = yyg[:yyp+1]
    @end
			yyrcvr.char, yytoken = yyin.scan(&yyrcvr.lval${parse.arguments})
  @else
			yyrcvr.char = yylex.Lex(&yyrcvr.lval${lex.arguments})
			yytoken = yyAct.kindOf(yyrcvr.char)
  @end
		}
@end
		if Errflag == 0 {
@if exact
			${lexer}.Error(yyAct.exactMessage(yyrcvr, yyn, yytoken${openers?, func(at int) int { return ${scanner?yyin.Locate(yyS[at].Location.Begin).Line$:yylex.Line(yyS[at].Location)} }}))
@else
			${lexer}.Error(yyErrorMessage(yyn, yytoken))
@end
			Nerrs++
			if yyDebug >= 1 {
				__yyfmt__.Printf("%s saw %s\n", yyAct.stateName(yyn), yyTokname(yytoken))
			}
		} else if Errflag == 3 {
			if yyDebug >= 2 {
				__yyfmt__.Printf("error recovery discards %s\n", yyTokname(yytoken))
			}
			if yytoken == yyEofCode${!recovers_as_goyacc? || yyn < ${slot_count}} {
				goto ret1
			}
			yyrcvr.char, yytoken = -1, -1
@if recovers_as_goyacc
			goto yynewstate
@end
		}
		Errflag = 3
		yyVAL = ${recovers_as_goyacc?yyS[yyp]$:yyrcvr.lval} // The value of the token error.
@if locations
		yyVAL.Location = yyrcvr.lval.Location
@end
		for ; yyp >= 0; yyp-- {
			if yyn = yyAct.action(int(yyg[yyp]), yyErrCode); yyn < ${code_count} {
				yyp++
				yyS[yyp] = yyVAL
@if exact && direct
				yyrcvr.yyS.top, yyrcvr.yyS.undo = yyp, yyrcvr.yyS.undo[:0]
@elif exact
				if yyp < yyj {
					yyj = yyp
				}
				${keep_shifted}
				yyj = yyp + 1
@end
				goto yynewstate
			}
@if locations
			yyVAL.Location.Begin = yyS[yyp].Location.Begin
@end
			if yyDebug >= 2 {
				__yyfmt__.Printf("error recovery pops state %d\n", yyAct.stateNumbers[yyg[yyp]])
			}
		}
		goto ret1
	}
@if !direct

	if yyDebug >= 2 {
		__yyfmt__.Printf("reduce %v in:\n\t%v\n", yyAct.ruleNumbers[yyn], yyAct.stateName(int(yyg[yyp])))
	}
	yypt = yyp
	yyp += 1 - int(yyAct.lengths[yyn])
@if exact
	if yyp < yyj {
		yyj = yyp
	}
@end
	switch yyn {
	default:
		if yyp > yypt {
			yyVAL = yySymType{}
@if locations
			yyVAL.Location = yyLocation{yyS[yypt].Location.End, yyS[yypt].Location.End}
@end
			goto yystack
		}
@if locations
		yyS[yyp].Location.End = yyS[yypt].Location.End
@end
		// The first symbol's value is in place.
		if yyn = int(yyAct.columns[int(yyAct.symbols[yyn])-${terminal_count}]); yyn >= ${code_count} {
			yyn = int(yyAct.gotos[yyn+int(yyg[yyp-1])-2*${code_count}])
		}
		goto yynewstate
${cases}
	}
${own_lines}

yystack:
	yyS[yyp] = yyVAL
	if yyn = int(yyAct.columns[int(yyAct.symbols[yyn])-${terminal_count}]); yyn >= ${code_count} {
		yyn = int(yyAct.gotos[yyn+int(yyg[yyp-1])-2*${code_count}])
	}
	goto yynewstate
@end

ret1:
	return 1

ret0:
@if repair
	if yyrcvr.mender.failed {
		return 1
	}
@end
	return 0
}
@if direct

func (p *yyParserImpl) grown(values []yySymType, states []${state_type}) ([]yySymType, []${state_type}) {
	p.yyS.values = append(make([]yySymType, 0, 2*len(values)), values...)[:2*len(values)]
	p.yyS.states = append(states, states...)
	return p.yyS.values, p.yyS.states
}
@end
@if exact && direct

func (p *yyParserImpl) restoreShifted(states []${state_type}) {
	p.yyS.shifted = append(p.yyS.shifted[:0], states[:p.yyS.top+1]...)
	for at := len(p.yyS.undo) - 1; at >= 0; at-- {
		if lost := p.yyS.undo[at]; lost[0] <= p.yyS.top {
			p.yyS.shifted[lost[0]] = ${state_type}(lost[1])
		}
	}
}
@end
