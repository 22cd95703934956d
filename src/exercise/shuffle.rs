//! The order in which options are shown.

/// Orders options by a hash of their id and the question's. The order is the same on every visit and in every
/// language, and owes nothing to where the author put the right one.
pub fn shuffle(question: &str, options: &[impl AsRef<str>]) -> Vec<usize> {
    let rank = |index: usize| hash(question, options[index].as_ref());
    let mut order = Vec::new();
    for index in 0..options.len() {
        order.insert(order.partition_point(|&placed| rank(placed) <= rank(index)), index);
    }
    order
}

/// Spelled out because the hashers of `std` and `foldhash` may differ between versions and platforms.
pub(crate) fn hash(question: &str, option: &str) -> u64 {
    question.bytes().chain([0]).chain(option.bytes()).chain([0]).fold(0, |state, byte| {
        let mixed = (state ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 32)
    })
}
