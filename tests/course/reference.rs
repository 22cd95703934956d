//! Paths, the glossary and the summary.

use crate::languages::bilingual;
use crate::sample::{GLOSSARY, LESSON, Sample, TEXT, WORDS, assert_holds};

fn with_paths(paths: &str) -> Sample {
    Sample::new().edit(LESSON, "[numbers]", &format!("[paths]\n{paths}\n\n[numbers]"))
}

fn with_recap(sample: Sample, recap: &str) -> Sample {
    sample.edit(WORDS, "[decision]", &format!("[recap]\n{recap}\n\n[decision]"))
}

#[test]
fn a_path_s_time_counts_only_what_it_names() {
    // Core: 600 words and a lab are 3 + 4 minutes, and the few other words start an eighth.
    // Interview: a question and a challenge are 1 + 15, and the opening starts a seventeenth.
    let paths = "core = ['edge', 'lab-boundary-burst']\ninterview = ['question-pick', 'challenge-repair']\nincident = []";
    let site = with_paths(paths).edit(TEXT, "A day", &"word ".repeat(600)).build().unwrap();
    assert_holds(&site.0["index.html"], &["<b>8 min</b> 1 lesson", "<b>17 min</b>"]);
    assert!(!site.0["index.html"].contains("value=\"incident\""));
    assert_holds(&site.0["edges.html"], &["data-path-core=\"edge lab-boundary-burst\"", "about 8 min"]);
}

#[test]
fn a_path_leads_past_the_lessons_that_it_skips() {
    let mut sample = with_paths("core = ['edge']");
    let words = sample.0[WORDS].split("[questions.").next().unwrap().to_owned();
    for folder in ["2-skipped", "3-last"] {
        sample = sample
            .copy("01-edges", folder)
            .with(&format!("course/{folder}/questions.toml"), "")
            .with(&format!("course/{folder}/en.toml"), &words)
            .with(&format!("course/{folder}/en.md"), "## Edge {#edge}");
    }
    let site = sample.edit("course/2-skipped/lesson.toml", "['edge']", "[]").build().unwrap();
    assert_holds(
        &site.0["edges.html"],
        &["\"next\" href=\"skipped.html\"", "\"next\" href=\"last.html?path=core\""],
    );
    assert_holds(&site.0["last.html"], &["\"prev\" href=\"edges.html?path=core\""]);
    assert_holds(&site.0["index.html"], &["<b>2 min</b> 2 lessons"]);
}

#[test]
fn a_faulty_path_fails() {
    with_paths("quick = []").fails_at(LESSON, "quick", "unknown path `quick`");
    with_paths("core = ['egde']").fails_at(LESSON, "egde", "unknown anchor `egde`");
    with_paths("core = ['edge', 'edge']").fails_at(LESSON, "core", "already on this path");
}

#[test]
fn a_term_links_to_its_entry_and_the_entry_to_its_lesson() {
    let using = |id| Sample::new().edit(TEXT, "A day", &format!("[bursts](term:{id})"));
    let site = using("burst").build().unwrap();
    assert_holds(&site.0["edges.html"], &["<a href=\"glossary.html#burst\">bursts</a>"]);
    assert_holds(&site.0["glossary.html"], &["id=\"burst\"", "Many at once.", "href=\"edges.html#edge\""]);
    using("brust").fails_at(TEXT, "brust", "dead link");
    Sample::new().edit(GLOSSARY, "#edge", "#gone").fails_at(GLOSSARY, "#gone", "dead link");
}

#[test]
fn terms_are_sorted_without_regard_to_case_or_accents() {
    let entries = [("a", "Zero"), ("b", "Índice"), ("c", "jitter")]
        .map(|(id, term)| format!("[{id}]\nterm = '{term}'\ndefinition = 'Words.'\n"));
    let page = Sample::new().with(GLOSSARY, &entries.concat()).output("glossary.html");
    let terms = page.split("<dt>").skip(1).map(|rest| rest.split('<').next().unwrap());
    assert_eq!(terms.collect::<Vec<_>>(), ["Índice", "jitter", "Zero"]);
}

#[test]
fn a_translation_has_every_term_and_the_recap() {
    bilingual().with("glossary/pt-BR.toml", "").fails_at(GLOSSARY, "[burst]", "has no words in");
    with_recap(bilingual(), "rule = 'Count.'").fails_at(
        "course/01-edges/pt-BR.toml",
        "",
        "`[recap]` must match",
    );
}

#[test]
fn the_summary_has_each_recap_within_its_limits() {
    let recap = |text: &str| with_recap(Sample::new(), text);
    let page = recap("formulas = ['a < {{ daily }}']\nrule = 'Mind *the edge*.'").output("summary.html");
    assert_holds(&page, &["<li>a &lt; 144,000</li>", "Mind <em>the edge</em>."]);
    recap("formulas = ['a', 'b', 'c', 'd']\nrule = 'x'").fails_at(WORDS, "formulas", "at most 3");
    recap(&format!("rule = '{}'", "word ".repeat(36))).fails_at(WORDS, "rule =", "has 36 words");
}
