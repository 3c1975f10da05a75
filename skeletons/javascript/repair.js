@# The search for a repair, and the mender. run/repair.cpp and run/mending.cpp define them.
@if typescript
interface yyEdit {
  action: Edit["action"];
  terminal: number;
}

/** A stack and a position, and the last edit on the way to them. */
interface yyReached extends yyEdit {
  top: number;
  above: number[];
  position: number;
  parent: yyReached | null;
}

interface yyQueued {
  terminal: number;
  keyword: number;
  value: unknown;
  place: Location | undefined;
  begin: number;
  end: number;
}

@end
// The tokens that a repair may insert, in the order in which it tries them.
const yyINSERTABLE = [
${insertable}
].slice(0, -1);
@if tree
const yyINSERTABLE_IN_TREES = [
${insertable_in_trees}
].slice(0, -1);
@end
${insert_actions}

// For a terminal: the text of a literal, or the function of its %insert.
const yyINSERTED = new Map/*::<number, string | yyTokenAction>*/([
${inserted_values}
]);

/** With no edits, it names only the token that was found. */
function yyrepairMessage(found/*: number*/, edits/*: yyEdit[]*/)/*: string*/ {
  if (edits.length === 0) return "syntax error, unexpected " + yywithoutArticle(yyWORDS[found]);
  let message = "syntax error", isIgnoring = false;
  edits.forEach(({ action, terminal }, at) => {
    const name = yyWORDS[terminal], before = edits[at - 1]?.action ?? "keep";
    if (before === "keep" && action !== "keep") {
      isIgnoring = action === "delete";
      message += (at === 0 ? ", " : ", then ") + (isIgnoring ? "unexpected " + yywithoutArticle(name) : "expected " + name);
    } else if (before === "insert" && action !== "insert") {
      message += (action === "keep" ? " before " : " instead of ") + name;
    } else if (action !== "keep") {
      message += " " + name;
    }
    if (isIgnoring && action === "delete" && edits[at + 1]?.action !== "delete") message += " ignored";
  });
  return message;
}

/**
 * Finds a cheapest repair by CPCT+ (Diekmann and Tratt, "Don't Panic! Better, Fewer, Syntax Errors
 * for LR Parsers", 2020).
 */
class yySearch extends yyTrial {
  window/*: yyQueued[]*/ = [];
  lastStep = 0;
  reached/*: yyReached[]*/ = []; // In the order of their cost.
  seen = new Set/*::<string>*/();
  best/*: yyReached | null*/ = null;
  farthest = 0;

  /** Also makes the reductions that need no further token. */
  shift(terminal/*: number*/)/*: boolean*/ {
    const action = this.step(terminal);
    this.above.push(action);
    return action < ${code_count} && (terminal === yyEND || this.step(yyNO_TOKEN) < ${code_count});
  }

  /** The terminal as which a token of the window is shifted, or yyNO_TOKEN. */
  shiftNext(position/*: number*/)/*: number*/ {
    let { terminal } = this.window[position];
    const { keyword } = this.window[position];
    if (keyword) {
      const other = new yyTrial(this.states, this.top, [...this.above]);
      if (other.step(keyword) < ${code_count}) terminal = keyword;
      this.steps += other.steps;
    }
    return this.shift(terminal) ? terminal : yyNO_TOKEN;
  }

  isOver()/*: boolean*/ {
    return this.steps >= this.lastStep || this.farthest === this.window.length;
  }

  /**
   * Makes one edit, and then shifts as long as that goes. Of the cheapest repairs, the best is the
   * first with which the parser gets farthest.
   */
  tryEdit(parent/*: yyReached*/, action/*: Edit["action"]*/, terminal/*: number*/)/*: void*/ {
    if (terminal === yyEND || this.isOver()) return;
    let { position } = parent;
    [this.top, this.above] = [parent.top, [...parent.above]];
    if (action === "delete") this.steps += 1;
    else if (!this.shift(terminal)) return;
    for (let shifts = 0; ; shifts += 1) {
      if (action !== "insert") position += 1;
      const key = [this.top, position, shifts, action === "delete", this.above].join();
      if (this.seen.has(key)) return;
      this.seen.add(key);
      this.reached.push(parent = { top: this.top, above: [...this.above], position, action, terminal, parent });
      if (shifts === ${repair.shifts} || position === this.window.length) break;
      [action, terminal] = ["keep", this.shiftNext(position)];
      if (terminal < 0) return;
    }
    while (position < this.window.length && this.shiftNext(position) >= 0) position += 1;
    if (position > this.farthest) [this.farthest, this.best] = [position, parent];
  }

  run(previous/*: number*/, insertable/*: number[]*/)/*: yyEdit[]*/ {
    this.reached.push({ top: this.top, above: [], position: 0, action: "keep", terminal: 0, parent: null });
    // A token that is there twice, or is no token at all, is most likely the mistake.
    const deletesFirst = [previous, yyINVALID].includes(this.window[0].terminal);
    for (let next = 0, cost = 1; cost <= ${repair.highest_cost} && !this.best; cost += 1) {
      for (const end = this.reached.length; next < end && !this.isOver(); next += 1) {
        const from = this.reached[next], own = this.window[from.position].terminal;
        if (deletesFirst) this.tryEdit(from, "delete", own);
        // An insertion after a deletion is the same as one before it.
        for (const terminal of from.action === "delete" ? [] : insertable) this.tryEdit(from, "insert", terminal);
        if (!deletesFirst) this.tryEdit(from, "delete", own);
      }
    }
    const edits/*: yyEdit[]*/ = [];
    for (let edit = this.best; edit?.parent; edit = edit.parent) {
      if (edits.length > 0 || edit.action !== "keep" || edit.parent.action === "insert") edits.unshift(edit);
    }
    return edits;
  }
}

/** Stands between the scanner and the parser, and hands on only tokens that the parser can shift. */
class yyMender {
  parser/*: Parser*/;
  insertable/*: number[]*/;
  queue/*: yyQueued[]*/ = [];
  plan/*: yyEdit[]*/ = [];
  isBusy = false;
  isGathering = false;
  hasEnded = false;
  previous = -1;
  skippingAt = -1;
  taken = 0;
  dropped = 0;
  quietUntil = 0;
  spent = 0; // Of the reserve of steps.
  lastFailure = 0;

  constructor(parser/*: Parser*/, insertable/*: number[]*/) {
    this.parser = parser;
    this.insertable = insertable;
  }

  /** The next terminal for the parser, or yyNO_TOKEN if it must wait. */
  next()/*: number*/ {
    const { parser } = this;
    for (;;) {
      if (this.queue.length > 0 && !this.needsMore()) {
        const advised = this.advise();
        if (advised >= 0) return advised;
        continue;
      }
      const terminal = parser.yyread();
      if (terminal < 0) return terminal;
      if (!this.isBusy && terminal !== yyEND && yyfits(parser.yystates, parser.yytop, terminal)) {
        this.taken += 1;
        return (this.previous = terminal);
      }
      const { yykeyword: keyword, yyvalue: value, yyplace: place, yybegin: begin, yyend: end } = parser;
      this.queue.push({ terminal, keyword, value, place, begin, end });
      this.isBusy = true;
    }
  }

  needsMore()/*: boolean*/ {
    return this.isGathering && this.queue.length < ${repair.distance} && this.queue[this.queue.length - 1].terminal !== yyEND;
  }

  dequeue(terminal/*: number*/, isTaken/*: boolean*/)/*: number*/ {
    const [{ terminal: own }] = this.queue.splice(0, 1);
    this.isBusy = this.queue.length > 0 || this.spent > 2 * ${repair.reserve};
    if (!isTaken) {
      this.dropped += 1;
      this.parser.yydrop(own);
      return yyNO_TOKEN;
    }
    if (terminal !== own) this.parser.yyinvent(terminal, false);
    [this.taken, this.previous, this.hasEnded] = [this.taken + 1, terminal, terminal === yyEND];
    return terminal;
  }

  /** A terminal for the parser, or yyNO_TOKEN if there is none yet. */
  advise()/*: number*/ {
    const { parser } = this, { yystates: states, yytop: top } = parser, [next] = this.queue;
    ({ value: parser.yyvalue, place: parser.yyplace, begin: parser.yybegin, end: parser.yyend } = next);
    const terminal = next.keyword && !parser.yyisStuck && yyfits(states, top, next.keyword) ? next.keyword : next.terminal;
    if (parser.yyquiet > 0 || this.hasEnded) {
      [this.plan, this.isGathering] = [[], false];
      return this.dequeue(terminal, true);
    }
    if (this.isGathering) return this.search(terminal);
    const edit = this.plan.shift();
    if (edit?.action === "insert") {
      parser.yyinvent(edit.terminal, true);
      return edit.terminal;
    }
    if (edit?.action === "delete" || (terminal !== yyEND && this.spent > 2 * ${repair.reserve})) return this.dequeue(terminal, false);
    const trial = new yyTrial(states, top);
    if (trial.step(terminal) < ${code_count}) return this.dequeue(terminal, true);
    // Even finding that a token does not fit can take long, on a deep stack.
    this.spent = Math.max(0, this.spent - ${repair.steps_per_token} * (this.taken + this.dropped - this.lastFailure)) + trial.steps;
    this.lastFailure = this.taken + this.dropped;
    this.isGathering = this.skippingAt !== this.taken;
    if (this.isGathering) return yyNO_TOKEN;
    if (terminal === yyEND) parser.yygiveUp();
    return this.dequeue(terminal, terminal === yyEND);
  }

  search(terminal/*: number*/)/*: number*/ {
    const { parser } = this, { yystates: states, yytop: top } = parser, search = new yySearch(states, top);
    [search.window, search.lastStep] = [this.queue, Math.min(${repair.budget}, ${repair.reserve} - this.spent)];
    [this.plan, this.isGathering] = [search.run(this.previous, this.insertable), false];
    this.spent += search.steps;
    const isQuiet = this.taken < this.quietUntil;
    if (this.plan.length === 0) {
      const near = states.slice(Math.max(0, top + 1 - ${repair.reach}), top + 1);
      if (near.some(state => yyaction(state, yyERROR) < ${code_count})) return this.dequeue(terminal, true);
      [this.skippingAt, this.quietUntil] = [this.taken, this.taken + 3];
    }
    if (!isQuiet) {
      const error = parser.yyerror(yyrepairMessage(terminal, this.plan), terminal);
      error.repair = this.plan.map(edit => ({ action: edit.action, token: yyNAMES[edit.terminal] }));
      parser.yyreport(error);
    }
    return yyNO_TOKEN;
  }
}
