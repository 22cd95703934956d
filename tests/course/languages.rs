use crate::sample::{QUESTIONS, Sample, TEXT, assert_holds};

const TRANSLATED_TEXT: &str = "course/01-edges/pt-BR.md";

pub fn bilingual() -> Sample {
    let mut sample = Sample::new();
    sample.0.retain(|path, _| !path.contains("pt-BR"));
    sample.copy("/en.", "/pt-BR.").copy("/en/", "/pt-BR/")
}

#[test]
fn a_language_has_its_own_folder_and_number_format() {
    let sample = bilingual().edit(TRANSLATED_TEXT, "{{ daily }}", "{{ daily + 0.5 }}");
    let page = sample.output("pt-BR/edges.html");
    assert_holds(
        &page,
        &["lang=\"pt-BR\"", "144.000,5", "\"../assets/lesson.css\"", "href=\"edges.html#edge\""],
    );
    assert_holds(&sample.output("data/pt-BR/questions/pick.json"), &["\"pt-BR/edges.html#lab="]);
}

#[test]
fn a_missing_file_fails() {
    for file in [TRANSLATED_TEXT, "course/01-edges/pt-BR.toml", "course/pt-BR.toml"] {
        let mut sample = bilingual();
        sample.0.remove(file);
        let error = sample.build().unwrap_err();
        assert!(error.place.file.ends_with(file), "{error}");
    }
}

#[test]
fn a_missing_string_fails_at_the_original() {
    let sample = bilingual().edit("strings/pt-BR/common.ftl", "unit-h =", "other =");
    sample.fails_at("strings/en/common.ftl", "unit-h", "`unit-h` is missing from");
}

#[test]
fn a_missing_explanation_fails_at_its_key() {
    let sample = bilingual().edit("course/01-edges/pt-BR.toml", "wrong.larger", "#");
    sample.fails_at(QUESTIONS, "larger", "pt-BR.toml");
}

#[test]
fn a_translation_has_the_outline_of_the_original() {
    let edited = |old, new| bilingual().edit(TRANSLATED_TEXT, old, new);
    edited("### More sums {#more}", "").fails_at(TEXT, "#more", "`more` is missing from pt-BR.md");
    edited(" .complex", "").fails_at(TEXT, "#production", "`production` is missing");
    edited("repair", "repair\n\n## Extra {#extra}").fails_at(TRANSLATED_TEXT, "#extra", "only in pt-BR.md");
}

#[test]
fn a_translated_string_has_the_variables_of_the_original() {
    const STRINGS: &str = "strings/pt-BR/site.ftl";
    let edited = |old, new| bilingual().edit(STRINGS, old, new);
    edited("{ $done }", "{ $feito }").fails_at(
        STRINGS,
        "$feito",
        "[$feito, $total], but [$done, $total] in en",
    );
    edited("{ $done }", "some").fails_at(STRINGS, "lesson-progress", "[$total], but [$done, $total]");
    edited("{ $count } lessons", "{ NUMBER($n) }").fails_at(
        STRINGS,
        "path-lessons",
        "[$count, $n], but [$count]",
    );
    assert!(edited("{ $done } of { $total }", "{ $total }: { $done }").build().is_ok());
}

#[test]
fn every_page_names_its_translations() {
    let site = bilingual().edit("strings/pt-BR/site.ftl", "= English", "= Português").build().unwrap();
    for (path, page) in site.0.iter().filter(|(path, _)| path.ends_with(".html")) {
        let (root, name, other) = path
            .strip_prefix("pt-BR/")
            .map_or(("", path.as_str(), "Português"), |name| ("../", name, "English"));
        let english = format!("hreflang=\"en\" href=\"{root}{name}\"");
        let portuguese = format!("hreflang=\"pt-BR\" href=\"{root}pt-BR/{name}\"");
        assert_holds(page, &[&english, &portuguese, &format!(">{other}</a>")]);
    }
}
