//! How a language writes numbers. Its words come from its catalogue, so a new language needs no code.

/// What a word in an answer does to the number before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meaning {
    Time {
        ms: f64,
    },
    Scale(f64),
    /// What is counted: "requests".
    Noun,
    /// Makes a rate: "/".
    Per,
    /// Changes nothing: "about".
    Filler,
}

/// The name of each list of words, with the symbols that every language shares.
const LISTS: [(&str, &str, Meaning); 11] = [
    ("ms", "ms", Meaning::Time { ms: 1.0 }),
    ("s", "s", Meaning::Time { ms: 1e3 }),
    ("min", "min", Meaning::Time { ms: 6e4 }),
    ("h", "h", Meaning::Time { ms: 3.6e6 }),
    ("d", "d", Meaning::Time { ms: 8.64e7 }),
    ("thousand", "k", Meaning::Scale(1e3)),
    ("million", "m", Meaning::Scale(1e6)),
    ("billion", "b", Meaning::Scale(1e9)),
    ("noun", "x ×", Meaning::Noun),
    ("per", "/", Meaning::Per),
    ("filler", "~ ≈ =", Meaning::Filler),
];

/// The default has a decimal point, and knows only symbols such as `ms` and `k`.
#[derive(Clone, Debug, Default)]
pub struct Notation {
    pub(super) decimal_comma: bool,
    words: [String; LISTS.len()],
}

impl Notation {
    /// `words` gives the language's words, between spaces, for the name of a list such as `min` or `million`.
    pub fn new(decimal_comma: bool, words: impl Fn(&str) -> String) -> Self {
        Self { decimal_comma, words: LISTS.map(|(name, ..)| words(name)) }
    }

    pub(super) fn meaning(&self, word: &str) -> Option<Meaning> {
        let mut lists = LISTS.iter().zip(&self.words);
        lists
            .find(|((_, symbols, _), words)| lists_word(symbols, word) || lists_word(words, word))
            .map(|(list, _)| list.2)
    }
}

/// The length in ms of a key's unit, if it is one of time.
pub(super) fn time_unit(unit: &str) -> Option<f64> {
    LISTS.iter().find_map(|(name, _, meaning)| match meaning {
        Meaning::Time { ms } if *name == unit => Some(*ms),
        _ => None,
    })
}

pub(super) fn lists_word(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| same_but_for_case(listed, word))
}

/// Folds ASCII and Latin-1, which covers the course's languages without Unicode's tables.
pub(super) fn same_but_for_case(a: &str, b: &str) -> bool {
    let fold = |c: char| match c {
        'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' => c as u32 + 32,
        _ => c as u32,
    };
    a.chars().map(fold).eq(b.chars().map(fold))
}

/// Undoes what keyboards and pasting do to text: odd spaces, curly quotes, long dashes, wide forms.
pub(super) fn plain(typed: &str) -> String {
    let mut text = String::new();
    for c in typed.chars() {
        let c = match c {
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => continue,
            '\t'..='\r' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            '\u{2010}'..='\u{2015}' | '−' => '-',
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
            _ => c,
        };
        if c != ' ' || !(text.is_empty() || text.ends_with(' ')) {
            text.push(c);
        }
    }
    if text.ends_with(' ') {
        text.pop();
    }
    text
}
