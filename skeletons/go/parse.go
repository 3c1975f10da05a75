
// Parse has the locals and the labels that actions written for goyacc know.
func (yyrcvr *yyParserImpl) Parse(yylex yyLexer) int {
	var yyVAL yySymType
	var yyDollar []yySymType
	var yypt int
	yyS, yyLRStates := yyrcvr.stack[:], yyrcvr.lrFirstStates[:]
	if yyrcvr.lrValues != nil {
		yyS, yyLRStates = yyrcvr.lrValues, yyrcvr.lrStates
	}
	// The top of both stacks, and a state, an action or a slot.
	yyp, yyn := 0, yyLRStart
	yytoken := -1
	Nerrs := 0
	Errflag := 0 // The shifts to go until errors are reported again.
@if exact

	yyLRKept := 0 // So many states are unchanged since the last shift.
@end
	_, _, _ = yyVAL, yyDollar, Nerrs
	yyrcvr.char = -1
	defer func() {
		yyrcvr.char = -1
	}()

yyLRShifted:
@if exact
	yyrcvr.lrShifted = append(append(yyrcvr.lrShifted[:yyLRKept], yyLRStates[yyLRKept:yyp]...), int32(yyn))
	yyLRKept = yyp + 1

@end
yyLREnter:
	yyLRStates[yyp] = int32(yyn)
	if yyp+1 == len(yyS) {
		yyS = append(make([]yySymType, 0, 2*len(yyS)), yyS...)[:2*len(yyS)]
		yyLRStates = append(yyLRStates, yyLRStates...)
		yyrcvr.lrValues, yyrcvr.lrStates = yyS, yyLRStates
	}
	if yyDebug >= 4 {
		__FMT__.Printf("char %v in %v\n", yyTokname(yytoken), yyLRStateName(yyn))
	}
	if yyn >= yyLRSlots {
		if yyrcvr.char < 0 {
			yyrcvr.char = yylex.Lex(&yyrcvr.lval)
			if uint(yyrcvr.char) < uint(len(yyTok1)) {
				yytoken = int(yyTok1[yyrcvr.char])
			} else if uint(yyrcvr.char-yyPrivate) < uint(len(yyTok2)) {
				yytoken = int(yyTok2[yyrcvr.char-yyPrivate])
			} else {
				yytoken = yyLRKindOf(yyrcvr.char)
			}
			if yyDebug >= 3 {
				__FMT__.Printf("lex %s(%d)\n", yyTokname(yytoken), uint(yyrcvr.char))
			}
			yyn = int(yyLRStates[yyp])
		}
@# Go inlines next to nothing into a function of this size, so the look-ups are written out.
@if has_grid
		yyn = int(yyLRGrid[(yyn-yyLRSlots)*${grid_width}+yytoken-1])
@else
		row := yyLRRowSize * (yyn - yyLRSlots)
		if at := 2 * (int(yyLRRows[row]) + yytoken - 1); int(yyLREntries[at]) == yytoken-1 {
			yyn = int(yyLREntries[at+1])
@if patterns
		} else if at := 2 * (int(yyLRRows[row+2]) + yytoken - 1); int(yyLREntries[at]) == yytoken-1 {
			yyn = int(yyLREntries[at+1])
@end
		} else {
			yyn = int(yyLRRows[row+1])
		}
@end
		if yyn < yyLRCodes {
			yyp++
			yyS[yyp] = yyrcvr.lval
			yyrcvr.char, yytoken = -1, -1
			if Errflag > 0 {
				Errflag--
			}
			goto yyLRShifted
		}
		yyn -= yyLRCodes
	}
	if yyn < yyLRFirstReducing {
		if yyn >= yyLRFirstAccepting {
			goto ret0
		}
		goto yyLRError
	}

	if yyDebug >= 2 {
		__FMT__.Printf("reduce %v in:\n\t%v\n", yyLRRuleNumbers[yyn], yyLRStateName(int(yyLRStates[yyp])))
	}
	yypt = yyp
	yyp += 1 - int(yyLRLengths[yyn])
@if exact
	if yyp < yyLRKept {
		yyLRKept = yyp
	}
@end
	switch yyn {
	default:
		if yyp <= yypt {
			goto yyLRReduced // The first symbol's value is in place.
		}
		yyVAL = yySymType{}
${cases}
	}
${own_lines}
	yyS[yyp] = yyVAL

yyLRReduced:
	if yyn = int(yyLRColumns[int(yyLRSymbols[yyn])-${terminal_count}]); yyn >= yyLRCodes {
		yyn = int(yyLRGotos[yyn+int(yyLRStates[yyp-1])-2*yyLRCodes])
	}
	goto yyLREnter

yyLRError:
	yyn = int(yyLRStates[yyp])
	if Errflag == 0 {
@if exact
		yylex.Error(yyrcvr.lrMessage(yyn, yytoken))
@else
		yylex.Error(yyErrorMessage(yyn, yytoken))
@end
		Nerrs++
		if yyDebug >= 1 {
			__FMT__.Printf("%s saw %s\n", yyLRStateName(yyn), yyTokname(yytoken))
		}
	} else if Errflag == 3 {
		if yyDebug >= 2 {
			__FMT__.Printf("error recovery discards %s\n", yyTokname(yytoken))
		}
		if yytoken == yyEofCode || yyn < yyLRSlots {
			goto ret1
		}
		yyrcvr.char, yytoken = -1, -1
@if discards_in_place
		goto yyLREnter
@end
	}
	Errflag = 3
	for ; yyp >= 0; yyp-- {
		if yyn = yyLRAction(int(yyLRStates[yyp]), yyErrCode); yyn < yyLRCodes {
			yyp++
			yyS[yyp] = yyrcvr.lval
@if exact
			if yyp < yyLRKept {
				yyLRKept = yyp
			}
@end
			goto yyLRShifted
		}
		if yyDebug >= 2 {
			__FMT__.Printf("error recovery pops state %d\n", yyLRStateNumbers[yyLRStates[yyp]])
		}
	}

ret1:
	return 1

ret0:
	return 0
}
