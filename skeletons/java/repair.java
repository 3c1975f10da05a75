@# The search for a repair, and the mender. run/repair.cpp and run/mending.cpp define them.
  // The tokens that a repair may insert, in the order in which it tries them, and then yyEND.
  private static final int[] yyINSERTABLE = yyunpack(
${insertable}
  );
@if tree
  private static final int[] yyINSERTABLE_IN_TREES = yyunpack(
${insertable_in_trees}
  );
@end

  /** With no edits, it names only the token that was found. */
  private static String yyrepairMessage(int found, java.util.List<Edit> edits) {
    if (edits.isEmpty()) return "syntax error, unexpected " + yywithoutArticle(yyWORDS[found]);
    StringBuilder message = new StringBuilder("syntax error");
    Edit.Action before = Edit.Action.KEEP;
    boolean isIgnoring = false;
    for (int at = 0; at < edits.size(); before = edits.get(at++).action) {
      Edit.Action action = edits.get(at).action;
      String name = yyWORDS[edits.get(at).token.getCode()];
      isIgnoring = action == Edit.Action.DELETE && (isIgnoring || before == Edit.Action.KEEP);
      if (before == Edit.Action.KEEP && action != Edit.Action.KEEP) {
        message.append(at == 0 ? ", " : ", then ").append(isIgnoring ? "unexpected " + yywithoutArticle(name) : "expected " + name);
      } else if (before == Edit.Action.INSERT && action != Edit.Action.INSERT) {
        message.append(action == Edit.Action.KEEP ? " before " : " instead of ").append(name);
      } else if (action != Edit.Action.KEEP) {
        message.append(' ').append(name);
      }
      if (isIgnoring && (at + 1 == edits.size() || edits.get(at + 1).action != Edit.Action.DELETE)) message.append(" ignored");
    }
    return message.toString();
  }

  /** A token that waits for the parser. It is made from the one that was read last. */
  private final class yyQueued {
    final int terminal, keyword = yykeyword, begin = yybegin, end = yyend;
    final ${Value} value = yylval;
@if locations
    final ${Location} place = yylloc;
@end

    yyQueued(int terminal) {
      this.terminal = terminal;
    }

    void restore() {
      yybegin = begin;
      yyend = end;
      yylval = value;
@if locations
      yylloc = place;
@end
    }
  }

  /** A stack and a position, and the last edit on the way to them. */
  private static final class yyReached {
    yyTrial stack;
    int position;
    Edit edit;
    yyReached parent;
  }

  /**
   * Finds a cheapest repair by CPCT+ (Diekmann and Tratt, "Don't Panic! Better, Fewer, Syntax Errors
   * for LR Parsers", 2020).
   */
  private static final class yySearch {
    final java.util.List<yyReached> reached = new java.util.ArrayList<>(); // In the order of their cost.
    final java.util.Set<java.nio.IntBuffer> seen = new java.util.HashSet<>();
    java.util.List<yyQueued> window;
    int steps, lastStep, farthest;
    yyReached best;

    int step(yyTrial stack, int terminal) {
      int before = stack.steps, action = stack.step(terminal, -1);
      steps += stack.steps - before;
      return action;
    }

    /** Also makes the reductions that need no further token. */
    boolean shift(yyTrial stack, int terminal) {
      int action = step(stack, terminal);
      stack.push(action);
      return action < yyCODES && (terminal == yyEND || step(stack, yyNO_TOKEN) < yyCODES);
    }

    /** The terminal as which a token of the window is shifted, or yyNO_TOKEN. */
    int shiftNext(yyTrial stack, int position) {
      yyQueued token = window.get(position);
      int terminal = token.keyword != 0 && step(stack.copy(), token.keyword) < yyCODES ? token.keyword : token.terminal;
      return terminal != yyERROR && shift(stack, terminal) ? terminal : yyNO_TOKEN;
    }

    /** Records a configuration, or returns null if it was reached before. */
    yyReached reach(yyTrial stack, int position, int shifts, Edit edit, yyReached parent) {
      java.nio.IntBuffer key = java.nio.IntBuffer.allocate(stack.height + 4).put(stack.above, 0, stack.height);
      key.put(stack.top).put(position).put(shifts).put(edit.action == Edit.Action.DELETE ? 1 : 0);
      if (!seen.add(java.nio.IntBuffer.wrap(key.array()))) return null;
      yyReached at = new yyReached();
      at.stack = stack.copy();
      at.position = position;
      at.edit = edit;
      at.parent = parent;
      reached.add(at);
      return at;
    }

    boolean isOver() {
      return steps >= lastStep || farthest == window.size();
    }

    /**
     * Makes one edit, and then shifts as long as that goes. Of the cheapest repairs, the best is the
     * first with which the parser gets farthest.
     */
    void tryEdit(yyReached at, Edit.Action action, int terminal) {
      if (terminal == yyEND || isOver()) return;
      yyTrial stack = at.stack.copy();
      int position = at.position;
      if (action == Edit.Action.DELETE) {
        ++steps;
      } else if (!shift(stack, terminal)) {
        return;
      }
      for (int shifts = 0; ; ++shifts, action = Edit.Action.KEEP) {
        if (action != Edit.Action.INSERT) ++position;
        if ((at = reach(stack, position, shifts, new Edit(action, terminal), at)) == null) return;
        if (shifts == ${repair.shifts} || position == window.size()) break;
        if ((terminal = shiftNext(stack, position)) < 0) return;
      }
      while (position < window.size() && shiftNext(stack, position) >= 0) ++position;
      if (position <= farthest) return;
      farthest = position;
      best = at;
    }

    java.util.List<Edit> run(yyTrial stack, int previous, int[] insertable) {
      reach(stack, 0, -1, new Edit(Edit.Action.KEEP, yyEND), null);
      // A token that is there twice, or is no token at all, is most likely the mistake.
      boolean deletesFirst = window.get(0).terminal == previous || window.get(0).terminal == yyINVALID;
      for (int next = 0, cost = 1; cost <= ${repair.highest_cost} && best == null; ++cost) {
        for (int end = reached.size(); next < end && !isOver(); ++next) {
          yyReached from = reached.get(next);
          int own = window.get(from.position).terminal;
          if (deletesFirst) tryEdit(from, Edit.Action.DELETE, own);
          // An insertion after a deletion is the same as one before it.
          for (int at = 0; at < insertable.length && from.edit.action != Edit.Action.DELETE; ++at) {
            tryEdit(from, Edit.Action.INSERT, insertable[at]);
          }
          if (!deletesFirst) tryEdit(from, Edit.Action.DELETE, own);
        }
      }
      java.util.List<Edit> edits = new java.util.ArrayList<>();
      for (yyReached at = best; at != null && at.parent != null; at = at.parent) {
        if (!edits.isEmpty() || at.edit.action != Edit.Action.KEEP || at.parent.edit.action == Edit.Action.INSERT) edits.add(0, at.edit);
      }
      return edits;
    }
  }

  /** Stands between the scanner and the parser, and hands on only tokens that the parser can shift. */
  private final class yyMender {
    final int[] insertable;
    final java.util.List<yyQueued> queue = new java.util.ArrayList<>();
    final java.util.ArrayDeque<Edit> plan = new java.util.ArrayDeque<>();
    boolean isBusy, isGathering, hasEnded, hasFailed, hasGivenUp;
    int previous = -1, skippingAt = -1, taken, dropped, quietUntil, lastFailure;
    long spent; // Of the reserve of steps.

    yyMender(int[] insertable) {
      this.insertable = insertable;
    }

    /** The next terminal for the parser, or yyNO_TOKEN if it must wait or give up. */
    int next()${all_throws} {
      while (!hasGivenUp) {
        if (!queue.isEmpty() && !(isGathering && queue.size() < ${repair.distance} && queue.get(queue.size() - 1).terminal != yyEND)) {
          int advised = advise();
          if (advised >= 0) return advised;
          continue;
        }
        int terminal = yyread();
        if (terminal < 0) break;
        if (!isBusy && terminal > yyERROR && yyfits(terminal)) {
          ++taken;
          return previous = terminal;
        }
        queue.add(new yyQueued(terminal));
        isBusy = true;
      }
      return yyNO_TOKEN;
    }

    int dequeue() {
      isBusy = queue.size() > 1 || spent > 2L * ${repair.reserve};
      return queue.remove(0).terminal;
    }

    int drop() {
      ++dropped;
      ${tree?int own = }dequeue();
@if tree
      if (yybuilder != null) yybuilder.drop(own);
@end
      return yyNO_TOKEN;
    }

    int take(int terminal) {
      if (dequeue() != terminal) yylval = ${no_value};
      ++taken;
      hasEnded = terminal == yyEND;
      return previous = terminal;
    }

    int insert(int terminal)${throws} {
@if tree
      if (yybuilder != null) {
        yybuilder.isMissing = true;
        return terminal;
      }
@end
@if locations
      yylloc = new ${Location}(yylloc.begin, yylloc.begin);
@end
      yylval = ${no_value};
      yyinsert(terminal);
      return terminal;
    }

    /** A terminal for the parser, or yyNO_TOKEN if there is none yet. */
    int advise()${throws} {
      yyQueued next = queue.get(0);
      next.restore();
      int terminal = next.keyword != 0${tree? && (yybuilder == null || !yybuilder.isStuck)} && yyfits(next.keyword) ? next.keyword : next.terminal;
      if (yyerrstatus_ > 0 || hasEnded) {
        plan.clear();
        isGathering = false;
        return take(terminal);
      }
      if (isGathering) return search(terminal);
      Edit edit = plan.poll();
      if (edit != null && edit.action != Edit.Action.KEEP) return edit.action == Edit.Action.INSERT ? insert(edit.token.getCode()) : drop();
      // With the token error, the scanner has reported an error itself.
      if (terminal == yyERROR) quietUntil = taken + 3;
      hasFailed |= terminal == yyERROR;
      if (terminal == yyERROR || terminal != yyEND && spent > 2L * ${repair.reserve}) return drop();
      yyTrial trial = new yyTrial(yystates, yytop);
      if (trial.step(terminal, -1) < yyCODES) return take(terminal);
      // Even finding that a token does not fit can take long, on a deep stack.
      spent = Math.max(0, spent - ${repair.steps_per_token}L * (taken + dropped - lastFailure)) + trial.steps;
      lastFailure = taken + dropped;
      hasFailed = true;
      isGathering = skippingAt != taken;
      hasGivenUp = !isGathering && terminal == yyEND;
      return isGathering || hasGivenUp ? yyNO_TOKEN : drop();
    }

    int search(int terminal) {
      yySearch search = new yySearch();
      search.window = queue;
      search.lastStep = (int) Math.min(${repair.budget}, ${repair.reserve} - spent);
      Context context = new Context(new yyTrial(yystates, yytop), terminal);
      context.yyrepair = search.run(context.yystack, previous, insertable);
      plan.clear();
      plan.addAll(context.yyrepair);
      spent += search.steps;
      isGathering = false;
      for (int at = yytop; plan.isEmpty() && at >= 0 && at > yytop - ${repair.reach}; --at) {
        if (yyactionOf(yystates[at], yyERROR) < yyCODES) return take(terminal);
      }
      if (taken >= quietUntil) yyreport(context, yyrepairMessage(terminal, context.yyrepair));
      if (plan.isEmpty()) quietUntil = (skippingAt = taken) + 3;
      return yyNO_TOKEN;
    }
  }
