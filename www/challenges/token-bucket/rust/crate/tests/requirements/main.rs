//! One test for each requirement. The limiter is graded once, and each test tells its part of the report.

#[allow(dead_code)]
mod challenge;
mod interface;
mod language;
#[allow(dead_code)]
mod message;
mod native;
mod words;

use std::sync::LazyLock;

use challenge::report::Report;
use challenge::token_bucket::BucketContract;
use token_bucket::TokenBucketLimiter;

/// The seed of the random traffic, as in the lesson page.
const SEED: u32 = 1;

static REPORT: LazyLock<Report> = LazyLock::new(|| {
    interface::record_panics();
    challenge::grading::grade::<BucketContract>(&mut native::Native::default(), SEED)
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
            check(&stringify!($test).replace('_', "-"));
        }
    )*};
}

requirements!(burst, per_key, cap, fractions, retry_after, no_spend);
