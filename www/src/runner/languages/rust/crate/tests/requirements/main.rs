//! One test for each requirement. The code is graded once, and each test tells its part of the report.

mod adapter;
#[allow(dead_code)]
mod challenge;
#[allow(dead_code)]
mod harness;
#[allow(dead_code)]
mod host;
mod language;
#[allow(dead_code)]
mod message;
mod words;

use std::sync::LazyLock;

use challenge::report::Report;

/// The seed of the random traffic, as in the lesson page.
const SEED: u32 = 1;

static REPORT: LazyLock<Report> = LazyLock::new(|| {
    harness::record_panics();
    challenge::grading::grade::<Contract>(&mut host::Native::default(), SEED)
});

fn check(id: &str) {
    let result = REPORT.requirements.iter().find(|result| result.id == id).expect("a known requirement");
    if !result.passed {
        println!("{}", words::Words::load().tell(result, REPORT.error.as_ref()));
        // Fails the test without a backtrace, which would only point here.
        std::panic::resume_unwind(Box::new(()));
    }
}

macro_rules! requirements {
    ($($test:ident),*) => {$(
        #[test]
        fn $test() {
            check(&stringify!($test).trim_start_matches("r#").replace('_', "-"));
        }
    )*};
}

include!("suite.rs");
