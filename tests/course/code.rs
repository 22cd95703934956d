//! `::code` prints a file of `www/code`.

use crate::sample::{Sample, TEXT, assert_holds};

fn showing(name: &str, code: &str) -> Sample {
    Sample::new().with(&format!("code/{name}"), code).edit(TEXT, "Opening words.", &format!("::code {name}"))
}

#[test]
fn a_file_is_printed_word_for_word_in_its_own_syntax() {
    let code = "\u{feff}local t = {{x}} -- if <b>\r\n\r\nreturn a // b\r\n";
    let page = showing("take.lua", code).edit(TEXT, "A day", "[x](#code-take-lua)").output("edges.html");
    let listing = "id=\"code-take-lua\"><code><span class=\"code-keyword\">local</span> t = {{x}} \
                   <span class=\"code-comment\">-- if &lt;b&gt;</span>\n\n\
                   <span class=\"code-keyword\">return</span> a &#x2f;&#x2f; b</code>";
    assert_holds(&page, &[listing]);
}

#[test]
fn only_a_file_of_the_folder_can_be_printed() {
    for name in ["give.lua", "../course/course.toml"] {
        let sample = showing("take.lua", "").edit(TEXT, "take.lua", name);
        sample.fails_at(TEXT, "::code", &format!("unknown code file `{name}` (known: take.lua)"));
    }
    showing("take.rb", "").fails_at(TEXT, "::code", "unknown syntax `rb`");
}
