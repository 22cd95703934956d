use goodput::clock::Span;
use goodput::limiter::{
    FixedWindow, Gcra, LeakyBucket, Rate, SettingsError, SlidingCounter, SlidingLog, TokenBucket,
};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn a_bad_rate_names_its_fault() {
    assert_eq!(Rate::per_second(0).err(), Some(SettingsError::ZeroRate));
    assert_eq!(Rate::per_minute(0).err(), Some(SettingsError::ZeroRate));
    assert_eq!(Rate::new(1, Span::ZERO).err(), Some(SettingsError::ZeroPeriod));
    assert_eq!(Rate::new(1 << 63, Span::TICK).err(), None);
    assert_eq!(Rate::new((1 << 63) + 1, Span::TICK).err(), Some(SettingsError::RateTooHigh));
}

#[test]
fn a_bucket_needs_room() {
    let rate = Rate::per_second(1).unwrap();
    let errors = [TokenBucket::new(0, rate).err(), Gcra::new(0, rate).err(), LeakyBucket::new(0, rate).err()];
    assert_eq!(errors, [Some(SettingsError::ZeroCapacity); 3]);
}

#[test]
fn a_window_needs_a_limit_and_a_length() {
    for (limit, window, error) in
        [(0, Span::TICK, SettingsError::ZeroLimit), (1, Span::ZERO, SettingsError::ZeroPeriod)]
    {
        assert_eq!(FixedWindow::new(limit, window).err(), Some(error));
        assert_eq!(SlidingLog::new(limit, window).err(), Some(error));
        assert_eq!(SlidingCounter::new(limit, window).err(), Some(error));
    }
}
