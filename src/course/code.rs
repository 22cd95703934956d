//! Code listings and formulas as HTML.

use std::sync::LazyLock;

use minijinja::HtmlEscape;
use synoptic::{Highlighter, TokOpt};

use super::source::{Place, Result, unknown};

pub const FORMULA: &str = "formula";
const HIGHLIGHTED: [&str; 4] = ["ts", "js", "rs", "json"];
const PLAIN: [&str; 3] = ["text", "http", "sh"];

/// One set of rules serves all four languages; synoptic's own for TypeScript take a division for a string.
/// A token is named for its colour in the theme, which reaches into an element where a page's classes do not.
static RULES: LazyLock<Highlighter> = LazyLock::new(|| {
    let keywords = "as async await break class const constructor continue else enum export false fn for function \
                    if impl import in interface let loop match mut new null of private pub readonly return self \
                    struct this throw true type undefined use while";
    let mut rules = Highlighter::new(2);
    rules.bounded("ink-soft", r"/\*", r"\*/", false);
    rules.keyword("ink-soft", "//.*$");
    rules.keyword("right", r#""(?:[^"\\]|\\.)*"|`[^`]*`"#);
    rules.keyword("accent", &format!(r"\b(?:{})\b", keywords.replace(' ', "|")));
    rules.keyword("wrong", r"\b\d[\d_]*(?:\.\d+)?");
    rules
});

pub fn listing(code: &str, syntax: &str, place: &Place) -> Result<String> {
    let lines: Vec<_> = code.trim_end().lines().map(str::to_owned).collect();
    let html = match syntax {
        FORMULA => {
            let lines: Vec<_> =
                lines.iter().map(|line| format!("<span>{}</span>", HtmlEscape(line))).collect();
            return Ok(format!("<p class=\"formula\">{}</p>\n", lines.join("\n")));
        }
        _ if HIGHLIGHTED.contains(&syntax) => highlight(&lines),
        _ if syntax.is_empty() || PLAIN.contains(&syntax) => HtmlEscape(&lines.join("\n")).to_string(),
        _ => {
            return Err(place.error(unknown(
                "syntax",
                syntax,
                [&HIGHLIGHTED[..], &PLAIN, &[FORMULA]].concat(),
            )));
        }
    };
    // Focusable, so that a keyboard can scroll a long line.
    Ok(format!("<pre tabindex=\"0\"><code>{html}</code></pre>\n"))
}

fn highlight(lines: &[String]) -> String {
    let mut highlighter = RULES.clone();
    highlighter.run(lines);
    let token = |token| match token {
        TokOpt::Some(text, colour) => {
            format!("<span style=\"color:var(--{colour})\">{}</span>", HtmlEscape(&text))
        }
        TokOpt::None(text) => HtmlEscape(&text).to_string(),
    };
    let line =
        |(index, line): (usize, &String)| highlighter.line(index, line).into_iter().map(token).collect();
    lines.iter().enumerate().map(line).collect::<Vec<String>>().join("\n")
}
