@# The interface of the built-in scanner.

// yyInput is a text to parse. Set Text, and Name for messages.
type yyInput struct {
	Name string
	Text string

	// Errors holds those of the last parse.
	Errors []yyError

	// Begin and End are the offsets of the token that was read last.
	Begin, End int

	first, located int
	position       yyPosition
@if scanner.modes

	mode   int
	frames []yyFrame
@end
@if scanner.asks

	stack []${state_type}${mends? // It is nil while tokens are read ahead.}
@end
@if scanner.defers

	// The soft keyword that the last token was not taken for, or 0.
	keyword int
@end
}

// yyPosition counts from 1. A column is one ${scanner.utf8?code point$:byte}.
type yyPosition struct {
	Line, Column int
}

type yyError struct {
	Name   string
	Offset int
	yyPosition
	Message string
@if repair

	// Repair holds the edits that the parser assumes, from the token at Offset on.
	Repair []yyEdit
@end
}

func (e yyError) Error() string {
	return __yyfmt__.Sprintf("%s:%d:%d: %s", e.Name, e.Line, e.Column, e.Message)
}

// yyReadInput takes all that is left in a stream.
func yyReadInput(name string, stream __yyio__.Reader) (*yyInput, error) {
	text, err := __yyio__.ReadAll(stream)
	return &yyInput{Name: name, Text: string(text)}, err
}

func (in *yyInput) rewind() {
	*in = yyInput{Name: in.Name, Text: in.Text, position: yyPosition{1, 1}}
@if scanner.utf8
	if len(in.Text) >= 3 && in.Text[:3] == "\xEF\xBB\xBF" {
		in.first, in.located, in.Begin, in.End = 3, 3, 3, 3
	}
@end
}

// Locate counts on from the offset that was asked for last.
func (in *yyInput) Locate(offset int) yyPosition {
	if in.position.Line == 0 {
		in.rewind()
	}
	if offset > len(in.Text) {
		offset = len(in.Text)
	} else if offset < in.first {
		offset = in.first
	}
	at := in.located
	if offset < at {
		for ; at > in.first && (offset < at || in.Text[at-1] != '\n'); at-- {
			if in.Text[at-1] == '\n' {
				in.position.Line--
			}
		}
		in.position.Column = 1
	}
	for ; at < offset; at++ {
		if in.Text[at] == '\n' {
			in.position = yyPosition{in.position.Line + 1, 1}
		} else ${scanner.utf8?if in.Text[at]&0xC0 != 0x80 }{
			in.position.Column++
		}
	}
	in.located = offset
	return in.position
}

// Report adds an error, as the parser does.
func (in *yyInput) Report(offset int, message string) {
	position := in.Locate(offset)
	in.Errors = append(in.Errors, yyError{in.Name, offset, position, message${repair?, nil}})
}

// Error adds an error at the token that was read last.
func (in *yyInput) Error(message string) {
	in.Report(in.Begin, message)
}
@if scanner.external

// CanTake tells yyExternal whether the parser can take a token now.
func (in *yyInput) CanTake(code int) bool {
	return ${mends?in.stack == nil || }yyAct.wouldShift(in.stack, yyAct.kindOf(code), nil)
}
@end
@if main

func yyParseFile(path${tree?, option} string) int {
	var in *yyInput
	var err error
	if path == "-" {
		in, err = yyReadInput("<stdin>", __yyos__.Stdin)
	} else {
		var text []byte
		text, err = __yyos__.ReadFile(path)
		in = &yyInput{Name: path, Text: string(text)}
	}
	if err != nil {
		__yyfmt__.Fprintln(__yyos__.Stderr, err)
		return 2
	}
  @if tree
	status := 0
	if option == "" {
		status = yyParse(in)
	} else if tree := yyParseTree(in); tree != nil && option == "--json" {
		__yyfmt__.Printf("%s\n", tree.Root().JSON())
	} else if tree != nil {
		__yyfmt__.Println(tree.Root())
	}
  @else
	status := yyParse(in)
  @end
	for _, failure := range in.Errors {
		__yyfmt__.Fprintln(__yyos__.Stderr, failure)
		status = 1
	}
	return status
}

func main() {
	paths, worst := __yyos__.Args[1:], 0
  @if tree
	option := ""
	if len(paths) > 0 && (paths[0] == "--tree" || paths[0] == "--json") {
		option, paths = paths[0], paths[1:]
	}
  @end
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	for _, path := range paths {
		if status := yyParseFile(path${tree?, option}); status > worst {
			worst = status
		}
	}
	__yyos__.Exit(worst)
}
@end
