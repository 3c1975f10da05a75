@# The interface of `api.tree`, and printing. report/node_tree_text.cpp defines the formats.

type yyNodeKind int
@for node_kinds

const yyNode_${constant} yyNodeKind = ${constant.number}
@end

// String gives the name of the token or the nonterminal.
func (k yyNodeKind) String() string {
	return yyAct.nodeNames[k]
}

// yyField is what a rule calls a child in brackets, or else 0.
type yyField int
@for node_fields

const yyField_${constant} yyField = ${constant.number}
@end

func (f yyField) String() string {
	return yyAct.fieldNames[f]
}

// yyTree holds a text and all of its nodes.
type yyTree struct {
	Text string
@if !scanner

	Errors []yyTreeError
@end

	nodes   []yyNodeData // 0 is none.
	root    int32
	builder *yyBuilder
}
@if !scanner

type yyTreeError struct {
	Offset  int
	Message string
	Repair  []yyEdit
}
@end

type yyNodeData struct {
	begin, end          uint32
	parent, first, next int32
	kind                int32
	field               uint16
	isMissing, isError  bool
}

// yyNode stands for a node of a tree. The zero value is no node.
type yyNode struct {
	tree *yyTree
	at   int32
}

// Root is no node until the input has ended.
func (t *yyTree) Root() yyNode {
	return yyNode{t, t.root}
}

// Size is the number of nodes.
func (t *yyTree) Size() int {
	return len(t.nodes) - 1
}

func (n yyNode) data() *yyNodeData {
	return &n.tree.nodes[n.at]
}

// Exists is false for what Parent, First, Next and Child give if there is no such node.
func (n yyNode) Exists() bool {
	return n.at != 0
}

func (n yyNode) Kind() yyNodeKind {
	return yyNodeKind(n.data().kind)
}

func (n yyNode) Field() yyField {
	return yyField(n.data().field)
}

// Range gives offsets of bytes: that of the first, and that past the last.
func (n yyNode) Range() (begin, end int) {
	return int(n.data().begin), int(n.data().end)
}

func (n yyNode) Text() string {
	return n.tree.Text[n.data().begin:n.data().end]
}

func (n yyNode) IsToken() bool {
	return 1 < n.Kind() && n.Kind() < ${terminal_count}
}

func (n yyNode) IsList() bool {
	return yyAct.nodeTraits[n.Kind()] == 2
}

// IsMissing holds for a token that a repair has inserted.
func (n yyNode) IsMissing() bool {
	return n.data().isMissing
}

// IsError holds for a token that was deleted, for what an error rule has caught, and for a root that
// is no sentence.
func (n yyNode) IsError() bool {
	return n.data().isError
}

func (n yyNode) Parent() yyNode {
	return yyNode{n.tree, n.data().parent}
}

// First gives the first child.
func (n yyNode) First() yyNode {
	return yyNode{n.tree, n.data().first}
}

// Next gives the next sibling.
func (n yyNode) Next() yyNode {
	return yyNode{n.tree, n.data().next}
}

// Child gives the first child in that field.
func (n yyNode) Child(field yyField) yyNode {
	child := n.First()
	for child.Exists() && child.Field() != field {
		child = child.Next()
	}
	return child
}

func (n yyNode) Children() []yyNode {
	var children []yyNode
	for child := n.First(); child.Exists(); child = child.Next() {
		children = append(children, child)
	}
	return children
}

// Walk calls visit before and after the children of this node and of each below it. It does not recurse.
func (n yyNode) Walk(visit func(node yyNode, isEntering bool)) {
	for at := n; ; at = at.Next() {
		for visit(at, true); at.First().Exists(); visit(at, true) {
			at = at.First()
		}
		for visit(at, false); at != n && !at.Next().Exists(); visit(at, false) {
			at = at.Parent()
		}
		if at == n {
			return
		}
	}
}

func (t *yyPact) appendQuoted(out []byte, text string, isJSON bool) []byte {
	out = append(out, '"')
	for at, char := range text {
		isInvalid := char == 0xFFFD && (len(text) < at+3 || text[at:at+3] != "\uFFFD")
		switch {
		case char == '"' || char == '\\':
			out = append(out, '\\', text[at])
		case char == '\n' || char == '\r' || char == '\t':
			out = append(out, '\\', "tn..r"[char-'\t'])
		case isJSON && (isInvalid || char < ' ' || char == 0x7F):
			out = append(out, __yyfmt__.Sprintf("\\u%04x", char)...)
		case isInvalid || char < ' ' || char == 0x7F:
			out = append(out, __yyfmt__.Sprintf("\\x%02x", text[at])...)
		default:
			out = append(out, string(char)...)
		}
	}
	return append(out, '"')
}

// String gives the node and all below it on one line.
func (n yyNode) String() string {
	var out []byte
	n.Walk(func(node yyNode, isEntering bool) {
		if !isEntering {
			if !node.IsToken() {
				out = append(out, ')')
			}
			return
		}
		if out = append(out, ' '); !node.IsToken() {
			out = append(out, '(')
		}
		if node.IsMissing() {
			out = append(out, "MISSING:"...)
		} else if node.IsError() && node.Kind() != 1 {
			out = append(out, "ERROR:"...)
		}
		if out = append(out, node.Kind().String()...); yyAct.nodeTraits[node.Kind()] == 1 && !node.IsMissing() {
			out = yyAct.appendQuoted(append(out, ':'), node.Text(), false)
		}
	})
	return string(out[1:])
}

// JSON gives the node and all below it. The package encoding/json refuses deep nesting, but this does not.
func (n yyNode) JSON() []byte {
	var out []byte
	n.Walk(func(node yyNode, isEntering bool) {
		if !isEntering {
			if !node.IsToken() {
				out = append(out, ']')
			}
			out = append(out, '}')
			return
		}
		if len(out) > 0 && out[len(out)-1] == '}' {
			out = append(out, ',')
		}
		out = yyAct.appendQuoted(append(out, `{"kind":`...), node.Kind().String(), true)
		if node.Field() != 0 {
			out = yyAct.appendQuoted(append(out, `,"field":`...), node.Field().String(), true)
		}
		out = append(out, __yyfmt__.Sprintf(`,"begin":%d,"end":%d`, node.data().begin, node.data().end)...)
		if node.IsMissing() {
			out = append(out, `,"missing":true`...)
		} else if node.IsError() {
			out = append(out, `,"error":true`...)
		}
		if node.IsToken() {
			out = yyAct.appendQuoted(append(out, `,"text":`...), node.Text(), true)
		} else {
			out = append(out, `,"children":[`...)
		}
	})
	return out
}
