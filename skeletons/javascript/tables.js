// Each state has a code, which is also the action "enter that state". Codes below ${slot_count} are slots:
// states that reduce by one rule without looking at a token. The action ${code_count} + s reduces by the
// rule of slot s.

const yyNAMES = [
${names}
];
const yyEND = 0, yyERROR = 1, yyINVALID = 2, yyNO_TOKEN = -1;
const yyTERMINALS = new Map/*::<number | string, number>*/([
${terminals}
]);
const yyCODES = [
${token_codes}
];
@if has_grid
// The action for each state that looks at a token, and each terminal.
const yyGRID = new ${grid.type}([
${grid}
]);
@else
// For each state that looks at a token: where its row lies in yyENTRIES, its default action, and in
// a large table where the pattern lies that the row lists its differences from.
const yyROWS = new ${rows.type}([
${rows}
]);
// Pairs of a terminal and an action. Rows overlap, so the terminal tells whose a pair is.
const yyENTRIES = new ${entries.type}([
${entries}
]);
@end
// For each nonterminal: the one state that it leads to, or else where its gotos lie.
const yyCOLUMNS = new ${columns.type}([
${columns}
]);
const yyGOTOS = new ${gotos.type}([
${gotos}
]);
const yySLOT_SYMBOLS = new ${slot_symbols.type}([
${slot_symbols}
]);
const yySLOT_LENGTHS = new ${slot_lengths.type}([
${slot_lengths}
]);

function yyaction(state/*: number*/, terminal/*: number*/)/*: number*/ {
  if (state < ${slot_count}) return ${code_count} + state;
@if has_grid
  return yyGRID[(state - ${slot_count}) * ${grid_width} + terminal];
@else
  const row = ${patterns?3$:2} * (state - ${slot_count});
  let at = 2 * (yyROWS[row] + terminal);
  if (yyENTRIES[at] === terminal) return yyENTRIES[at + 1];
  @if patterns
  at = 2 * (yyROWS[row + 2] + terminal);
  if (yyENTRIES[at] === terminal) return yyENTRIES[at + 1];
  @end
  return yyROWS[row + 1];
@end
}

/** Where a state leads on the left side of a slot's rule. */
function yygoto(state/*: number*/, slot/*: number*/)/*: number*/ {
  const where = yyCOLUMNS[yySLOT_SYMBOLS[slot] - ${terminal_count}];
  return where < ${code_count} ? where : yyGOTOS[where + state - 2 * ${code_count}];
}
