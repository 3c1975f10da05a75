@# The interface of `api.tree`. report/node_tree_text.cpp defines the formats.
    static NODE_NAMES: &[&str] = &[
${node_names}
    ];
    static FIELD_NAMES: &[&str] = &[
${field_names}
    ];
    // 1 for a token whose name does not tell its text, and 2 for a list.
    static NODE_TRAITS: &[u8] = &[
${node_traits}
    ];

    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct NodeKind(u32);

    #[allow(non_upper_case_globals)]
    impl NodeKind {
@for node_kinds
        pub const N_${constant}: Self = Self(${constant.number});
@end

        pub fn name(self) -> &'static str {
            NODE_NAMES[self.0 as usize]
        }
    }

    /// What a rule calls a child in brackets.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Field(u16);

    #[allow(non_upper_case_globals)]
    impl Field {
@for node_fields
        pub const F_${constant}: Self = Self(${constant.number});
@end

        pub fn name(self) -> &'static str {
            FIELD_NAMES[self.0 as usize]
        }
    }

    /// Its links are indices, and 0 is none.
    #[derive(Clone, Copy, Default)]
    struct NodeData {
        begin: u32,
        end: u32,
        parent: u32,
        first: u32,
        next: u32,
        kind: NodeKind,
        field: u16,
        is_missing: bool,
        is_error: bool,
    }

    /// A text and all of its nodes.
    pub struct Tree<'input> {
        text: &'input ${Text},
        nodes: Vec<NodeData>,
        root: u32,
        errors: Vec<SyntaxError>,
    }

    impl Tree<'_> {
        pub fn root(&self) -> Node<'_> {
            Node { tree: self, at: self.root }
        }

        pub fn errors(&self) -> &[SyntaxError] {
            &self.errors
        }
    }

    /// A token or a phrase. No method recurses.
    #[derive(Clone, Copy)]
    pub struct Node<'tree> {
        tree: &'tree Tree<'tree>,
        at: u32,
    }

    impl<'tree> Node<'tree> {
        fn data(self) -> &'tree NodeData {
            &self.tree.nodes[self.at as usize]
        }

        fn link(self, at: u32) -> Option<Self> {
            Some(Self { at, ..self }).filter(|_| at != 0)
        }

        pub fn kind(self) -> NodeKind {
            self.data().kind
        }

        pub fn field(self) -> Option<Field> {
            Some(Field(self.data().field)).filter(|field| field.0 != 0)
        }

        pub fn range(self) -> std::ops::Range<usize> {
            self.data().begin as usize..self.data().end as usize
        }

        pub fn text(self) -> &'tree ${Text} {
            &self.tree.text[self.range()]
        }

        pub fn is_token(self) -> bool {
            (INVALID..TERMINALS).contains(&(self.kind().0 as usize))
        }

        pub fn is_list(self) -> bool {
            NODE_TRAITS[self.kind().0 as usize] == 2
        }

        /// Holds for a token that a repair has inserted.
        pub fn is_missing(self) -> bool {
            self.data().is_missing
        }

        /// Holds for a token that was deleted, for what an error rule has caught, and for a root that is no sentence.
        pub fn is_error(self) -> bool {
            self.data().is_error
        }

        pub fn parent(self) -> Option<Self> {
            self.link(self.data().parent)
        }

        pub fn next_sibling(self) -> Option<Self> {
            self.link(self.data().next)
        }

        pub fn children(self) -> impl Iterator<Item = Node<'tree>> {
            std::iter::successors(self.link(self.data().first), |child| child.next_sibling())
        }

        /// The first child in that field.
        pub fn child(self, field: Field) -> Option<Self> {
            self.children().find(|child| child.field() == Some(field))
        }

        /// This node and all below it, in preorder.
        pub fn walk(self) -> impl Iterator<Item = Node<'tree>> {
            self.visits().filter(|visit| visit.1).map(|visit| visit.0)
        }

        /// Each of those nodes twice: with `true` before its children, and with `false` after them.
        pub fn visits(self) -> impl Iterator<Item = (Node<'tree>, bool)> {
            std::iter::successors(Some((self, true)), move |&(node, is_entering)| match is_entering {
                true => Some(node.children().next().map_or((node, false), |child| (child, true))),
                false if node.at == self.at => None,
                false => node.next_sibling().map(|next| (next, true)).or_else(|| Some((node.parent()?, false))),
            })
        }

        pub fn json(self) -> String {
            let mut out = String::new();
            for (node, is_entering) in self.visits() {
                if !is_entering {
                    out += if node.is_token() { "}" } else { "]}" };
                    continue;
                }
                out += if out.ends_with('}') { ",{\"kind\":" } else { "{\"kind\":" };
                out += &quoted(node.kind().name().as_bytes(), true);
                if let Some(field) = node.field() {
                    out.extend([",\"field\":\"", field.name(), "\""]);
                }
                out.extend([",\"begin\":", &node.data().begin.to_string(), ",\"end\":", &node.data().end.to_string()]);
                out += if node.is_missing() { ",\"missing\":true" } else if node.is_error() { ",\"error\":true" } else { "" };
                if node.is_token() {
                    out.extend([",\"text\":", &quoted(node.text()${scanner && !scanner.utf8?$:.as_bytes()}, true)]);
                } else {
                    out += ",\"children\":[";
                }
            }
            out
        }
    }

    /// On one line.
    impl std::fmt::Display for Node<'_> {
        fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            for (node, is_entering) in self.visits() {
                if !is_entering {
                    out.write_str(if node.is_token() { "" } else { ")" })?;
                    continue;
                }
                let is_marked = node.is_error() && node.kind().0 as usize != ERROR;
                let mark = if node.is_missing() { "MISSING:" } else if is_marked { "ERROR:" } else { "" };
                out.write_str(if node.at == self.at { "" } else { " " })?;
                write!(out, "{}{}{}", if node.is_token() { "" } else { "(" }, mark, node.kind().name())?;
                if NODE_TRAITS[node.kind().0 as usize] == 1 && !node.is_missing() {
                    write!(out, ":{}", quoted(node.text()${scanner && !scanner.utf8?$:.as_bytes()}, false))?;
                }
            }
            Ok(())
        }
    }

    fn quoted(mut bytes: &[u8], is_json: bool) -> String {
        let mut out = String::from('"');
        while let Some(&byte) = bytes.first() {
            let character = (1..=bytes.len().min(4)).find_map(|length| std::str::from_utf8(&bytes[..length]).ok());
            out += &match (character, byte) {
                (_, b'"' | b'\\' | b'\n' | b'\r' | b'\t') => char::from(byte).escape_default().to_string(),
                (None, _) if is_json => String::from("\\ufffd"),
                (None, _) | (_, 0..=0x1F | 0x7F) => format!("{}{:02x}", if is_json { "\\u00" } else { "\\x" }, byte),
                (Some(text), _) => String::from(text),
            };
            bytes = &bytes[character.map_or(1, str::len)..];
        }
        out + "\""
    }
