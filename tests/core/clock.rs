use std::time::Duration;

use goodput::clock::{FakeClock, Instant, Span};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[test]
fn units_convert_exactly() {
    assert_eq!(Span::from_secs(2).as_micros(), 2_000_000);
    assert_eq!(Span::from_millis(2).as_micros(), 2_000);
    assert_eq!(Instant::from_secs(2), Instant::from_millis(2_000));
    assert_eq!(Instant::from_millis(2).since_epoch(), Span::from_micros(2_000));
    assert_eq!(Span::from_micros(1_500).as_millis_f64(), 1.5);
    assert_eq!(Span::from_millis(1_500).as_secs_f64(), 1.5);
}

#[test]
fn floats_round_to_the_nearest_tick() {
    assert_eq!([0.0004, 0.0006, 16.667].map(|ms| Span::from_millis_f64(ms).as_micros()), [0, 1, 16_667]);
    assert_eq!([59.9, 0.1 + 0.2].map(|s| Span::from_secs_f64(s).as_micros()), [59_900_000, 300_000]);
}

#[test]
fn floats_out_of_range_give_the_nearest_span() {
    for convert in [Span::from_millis_f64, Span::from_secs_f64] {
        assert_eq!([-1.0, f64::NAN, f64::NEG_INFINITY].map(convert), [Span::ZERO; 3]);
        assert_eq!([1e30, f64::INFINITY].map(convert), [Span::MAX; 2]);
    }
}

#[test]
fn retry_after_seconds_round_up() {
    let seconds = [0, 1, 1_000_000, 1_000_001].map(|micros| Span::from_micros(micros).as_secs_ceil());
    assert_eq!(seconds, [0, 1, 1, 2]);
    assert_eq!(Span::MAX.as_secs_ceil(), 18_446_744_073_710);
}

#[test]
fn arithmetic_is_exact_within_range() {
    let (two, three) = (Span::from_secs(2), Span::from_secs(3));
    assert_eq!([two + three, three - two, two * 3], [5, 1, 6].map(Span::from_secs));
    let ten = Instant::from_secs(10);
    assert_eq!([ten + two, ten - two], [12, 8].map(Instant::from_secs));
    assert_eq!(ten - Instant::from_secs(7), three);
}

#[test]
fn arithmetic_saturates_at_both_ends() {
    let mut grown = Span::MAX;
    grown += Span::TICK;
    assert_eq!(
        [grown, Span::MAX * 2, Span::from_secs(u64::MAX), Span::from_millis(u64::MAX)],
        [Span::MAX; 4]
    );
    assert_eq!([Span::ZERO - Span::TICK, Instant::EPOCH - Instant::NEVER], [Span::ZERO; 2]);
    assert_eq!(Instant::NEVER + Span::TICK, Instant::NEVER);
    assert_eq!(Instant::EPOCH - Span::TICK, Instant::EPOCH);
}

#[test]
fn durations_convert_to_whole_microseconds() {
    assert_eq!(Span::from(Duration::from_nanos(1_999)), Span::TICK);
    assert_eq!(Span::from(Duration::MAX), Span::MAX);
    assert_eq!(Duration::from(Span::from_millis(1_500)), Duration::from_millis(1_500));
}

#[test]
fn the_fake_clock_moves_only_when_told_and_can_step_back() {
    let mut clock = FakeClock::default();
    assert_eq!(clock.now(), Instant::EPOCH);
    clock.advance(Span::from_secs(5));
    clock.advance(Span::from_secs(2));
    assert_eq!(clock.now(), Instant::from_secs(7));
    clock.set(Instant::from_secs(1));
    assert_eq!(clock.now(), Instant::from_secs(1));
}
