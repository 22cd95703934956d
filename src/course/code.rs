//! Code listings and formulas as HTML.

use std::path::Path;
use std::sync::LazyLock;

use minijinja::HtmlEscape;
use synoptic::{Highlighter, TokOpt};

use super::source::{Place, Result, Source, names_in, unknown};

pub const FORMULA: &str = "formula";
pub const PYTHON: &str = "py";
const HIGHLIGHTED: [&str; 6] = ["ts", "js", "rs", "json", "lua", PYTHON];
const PLAIN: [&str; 3] = ["text", "http", "sh"];

/// One set of rules serves all but Lua and Python; synoptic's own for TypeScript take a division for a string.
static RULES: LazyLock<Highlighter> = LazyLock::new(|| {
    let keywords = "as async await break class const constructor continue else enum export false fn for function \
                    if impl import in interface let loop match mut new null of private pub readonly return self \
                    struct this throw true type undefined use while";
    rules([r"/\*", r"\*/"], "//", keywords)
});

static LUA_RULES: LazyLock<Highlighter> = LazyLock::new(|| {
    let keywords = "and break do else elseif end false for function if in local nil not or repeat return then \
                    true until while";
    rules([r"--\[\[", r"\]\]"], "--", keywords)
});

static PYTHON_RULES: LazyLock<Highlighter> = LazyLock::new(|| {
    let keywords = "and as async await break class continue def del elif else except False for from global if \
                    import in is lambda None nonlocal not or pass raise return True try while with";
    rules(["'''", "'''"], "#", keywords)
});

fn rules([comment_start, comment_end]: [&str; 2], line_comment: &str, keywords: &str) -> Highlighter {
    let mut rules = Highlighter::new(2);
    rules.bounded("comment", comment_start, comment_end, false);
    rules.keyword("comment", &format!("{line_comment}.*$"));
    rules.keyword("string", r#""(?:[^"\\]|\\.)*"|`[^`]*`"#);
    rules.keyword("keyword", &format!(r"\b(?:{})\b", keywords.replace(' ', "|")));
    rules.keyword("number", r"\b\d[\d_]*(?:\.\d+)?");
    rules
}

/// A file of `folder`, word for word, in the syntax that its extension names.
pub fn file_listing(folder: &Path, name: &str, place: &Place) -> Result<String> {
    let known = names_in(folder, Path::is_file)?;
    if !known.iter().any(|known| known == name) {
        return Err(place.error(unknown("code file", name, known)));
    }
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    listing(&Source::read(&folder.join(name))?.text, extension, place)
}

pub fn listing(code: &str, syntax: &str, place: &Place) -> Result<String> {
    let lines: Vec<_> = code.trim_end().lines().map(str::to_owned).collect();
    let html = match syntax {
        FORMULA => {
            let lines: Vec<_> =
                lines.iter().map(|line| format!("<span>{}</span>", HtmlEscape(line))).collect();
            return Ok(format!("<p class=\"formula\">{}</p>\n", lines.join("\n")));
        }
        "lua" => highlight(&lines, &LUA_RULES),
        PYTHON => highlight(&lines, &PYTHON_RULES),
        _ if HIGHLIGHTED.contains(&syntax) => highlight(&lines, &RULES),
        _ if syntax.is_empty() || PLAIN.contains(&syntax) => HtmlEscape(&lines.join("\n")).to_string(),
        _ => {
            return Err(place.error(unknown(
                "syntax",
                syntax,
                [&HIGHLIGHTED[..], &PLAIN, &[FORMULA]].concat(),
            )));
        }
    };
    // Focusable, so that a keyboard can scroll a long line. The class lets Python stand in for the listing before it.
    let class = if syntax == PYTHON { " class=\"python\"" } else { "" };
    Ok(format!("<pre tabindex=\"0\"{class}><code>{html}</code></pre>\n"))
}

fn highlight(lines: &[String], rules: &Highlighter) -> String {
    let mut highlighter = rules.clone();
    highlighter.run(lines);
    let token = |token| match token {
        TokOpt::Some(text, kind) => {
            format!("<span class=\"code-{kind}\">{}</span>", HtmlEscape(&text))
        }
        TokOpt::None(text) => HtmlEscape(&text).to_string(),
    };
    let line =
        |(index, line): (usize, &String)| highlighter.line(index, line).into_iter().map(token).collect();
    lines.iter().enumerate().map(line).collect::<Vec<String>>().join("\n")
}
