//! How a language writes numbers. Its words come from its catalogue, so a new language needs no code.

/// What a word in an answer does to the number before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Meaning {
    Time {
        ms: f64,
    },
    /// A whole period in one word: "rps", "daily".
    Rate {
        ms: f64,
    },
    Scale(f64),
    Percent,
    /// What is counted: "requests".
    Noun,
    /// Divides by what follows: "/".
    Per,
    /// Divides by a unit of time that follows, and otherwise changes nothing: the "a" of "a second".
    Article,
    /// Comes before the whole of which a number is part: "6 of 10".
    Of,
    /// Changes nothing: "about".
    Filler,
}

const SECOND: f64 = 1e3;
const MINUTE: f64 = 6e4;
const HOUR: f64 = 3.6e6;
const DAY: f64 = 8.64e7;

/// The name of each list of words, with the symbols that every language shares.
const LISTS: [(&str, &str, Meaning); 20] = [
    ("microsecond", "us µs μs", Meaning::Time { ms: 1e-3 }),
    ("ms", "ms", Meaning::Time { ms: 1.0 }),
    ("s", "s", Meaning::Time { ms: SECOND }),
    ("min", "min", Meaning::Time { ms: MINUTE }),
    ("h", "h", Meaning::Time { ms: HOUR }),
    ("d", "d", Meaning::Time { ms: DAY }),
    ("week", "wk", Meaning::Time { ms: 7.0 * DAY }),
    ("per-s", "hz", Meaning::Rate { ms: SECOND }),
    ("per-min", "rpm", Meaning::Rate { ms: MINUTE }),
    ("per-h", "rph", Meaning::Rate { ms: HOUR }),
    ("per-d", "rpd", Meaning::Rate { ms: DAY }),
    ("thousand", "k", Meaning::Scale(1e3)),
    ("million", "m", Meaning::Scale(1e6)),
    ("billion", "b", Meaning::Scale(1e9)),
    ("percent", "%", Meaning::Percent),
    ("noun", "x ×", Meaning::Noun),
    ("per", "/", Meaning::Per),
    ("article", "", Meaning::Article),
    ("of", "", Meaning::Of),
    ("filler", "~ ≈ ≅ =", Meaning::Filler),
];

/// The units of time that a key may be in.
const KEY_UNITS: [&str; 5] = ["ms", "s", "min", "h", "d"];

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

    pub(crate) fn meaning(&self, word: &str) -> Option<Meaning> {
        let mut lists = LISTS.iter().zip(&self.words);
        lists
            .find(|((_, symbols, _), words)| lists_word(symbols, word) || lists_word(words, word))
            .map(|(list, _)| list.2)
    }
}

/// The symbol and the length in ms of each unit of time that a key may be in.
pub fn key_units() -> impl Iterator<Item = (&'static str, f64)> {
    LISTS.iter().filter_map(|(name, _, meaning)| match meaning {
        Meaning::Time { ms } if KEY_UNITS.contains(name) => Some((*name, *ms)),
        _ => None,
    })
}

/// Whatever its case or accents, and with or without a plural's `s`.
pub(crate) fn lists_word(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| !listed.is_empty() && bare_letters(listed).eq(bare_letters(word)))
}

fn bare_letters(word: &str) -> impl Iterator<Item = char> {
    /// Latin-1's letters, in its order.
    const UNACCENTED: &[u8; 32] = b"aaaaaaaceeeeiiiidnooooo_ouuuuyty";
    // The `s` of a word as short as "ms" or "rps" is no plural.
    let singular = word.strip_suffix(['s', 'S']).filter(|stem| stem.len() > 2).unwrap_or(word);
    singular.chars().filter_map(|c| match c {
        '\u{300}'..='\u{36f}' => None,
        'À'..='ÿ' if c != '×' && c != '÷' => Some(char::from(UNACCENTED[c as usize % 32])),
        _ => Some(c.to_ascii_lowercase()),
    })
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
