// The two editors, on CodeMirror.
import {defaultKeymap, history, historyKeymap} from '@codemirror/commands';
import {StreamLanguage, syntaxHighlighting} from '@codemirror/language';
import {setDiagnostics} from '@codemirror/lint';
import {StateEffect, StateField} from '@codemirror/state';
import {Decoration, EditorView, keymap, lineNumbers} from '@codemirror/view';
import {classHighlighter} from '@lezer/highlight';

const grammarColours = StreamLanguage.define({
  startState: () => ({isInComment: false}),
  token(stream, state) {
    if (state.isInComment || stream.match('/*')) {
      state.isInComment = !stream.match(/.*?\*\//);
      if (state.isInComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(/\/\/.*/)) return 'comment';
    if (stream.match(/%[%\w-]+/)) return 'keyword';
    if (stream.match(/(["'])(\\.|.)*?\1|\/(?! )(\\.|\[(\\.|[^\]])*\]|[^/])+\//)) return 'string';
    if (stream.match(/<\w[^<>]*>/)) return 'typeName';
    stream.match(/\w+|./);
    return null;
  },
});

const choice = StateEffect.define();
const chosenText = StateField.define({
  create: () => Decoration.none,
  update: (marks, {effects, docChanged}) =>
    effects
      .filter(effect => effect.is(choice))
      .reduce((_, effect) => effect.value, docChanged ? Decoration.none : marks),
  provide: field => EditorView.decorations.from(field),
});

export class Editor {
  constructor(parent, label, onChange) {
    this.view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        chosenText,
        parent.id === 'grammar' ? [grammarColours, syntaxHighlighting(classHighlighter)] : [],
        EditorView.contentAttributes.of({'aria-label': label}),
        EditorView.updateListener.of(update => update.docChanged && onChange()),
      ],
    });
  }

  get text() {
    return this.view.state.doc.toString();
  }
  set text(insert) {
    this.edit({from: 0, to: this.view.state.doc.length, insert});
  }
  edit(changes) {
    this.view.dispatch({changes});
  }
  lineOf(offset) {
    return this.view.state.doc.lineAt(offset).number;
  }

  mark(from, to) {
    if (to > this.view.state.doc.length) return;
    const marks = to > from ? [Decoration.mark({class: 'chosen-text'}).range(from, to)] : [];
    this.view.dispatch({
      selection: {anchor: from},
      scrollIntoView: true,
      effects: choice.of(Decoration.set(marks)),
    });
  }

  underline(findings) {
    this.view.dispatch(
      setDiagnostics(
        this.view.state,
        findings.map(({from, to, severity, message}) => ({
          from,
          to,
          severity,
          message: message.split('\n')[0],
        }))
      )
    );
  }
}
