//! Each of the queue's rules on a case small enough to work by hand. Times are in ms.

use goodput::clock::{Instant, Span};
use goodput::queue::{Admission, Dropped, Order, Queue, Settings, Ticket, Turn};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

fn at(millis: u64) -> Instant {
    Instant::from_millis(millis)
}

fn ms(millis: u64) -> Span {
    Span::from_millis(millis)
}

fn plain() -> Ticket {
    Ticket::default()
}

fn places(capacity: usize) -> Settings {
    Settings::default().capacity(capacity)
}

fn join(queue: &mut Queue<char>, items: &str, ticket: Ticket, now: u64) {
    items.chars().for_each(|item| assert_eq!(queue.offer(item, ticket, at(now)), Admission::Queued));
}

/// The items 'a', 'b' and so on, one at each of these times.
fn filled(settings: Settings, times: &[u64]) -> Queue<char> {
    let mut queue = Queue::new(settings);
    ('a'..).zip(times).for_each(|(item, &now)| join(&mut queue, &item.to_string(), plain(), now));
    queue
}

fn block(queue: &mut Queue<char>, item: char, ticket: Ticket, now: u64) -> Turn {
    let Admission::Blocked(turn) = queue.offer(item, ticket, at(now)) else {
        panic!("{item} is not blocked")
    };
    turn
}

fn replace(queue: &mut Queue<char>, item: char, ticket: Ticket, now: u64) -> (char, Dropped) {
    let Admission::Replaced(exit) = queue.offer(item, ticket, at(now)) else {
        panic!("{item} replaces none")
    };
    (exit.item, exit.dropped.unwrap())
}

/// Takes everything, and gives what is served.
fn served(queue: &mut Queue<char>, now: u64) -> String {
    let exits = std::iter::from_fn(|| queue.take(at(now)));
    exits.filter(|exit| exit.dropped.is_none()).map(|exit| exit.item).collect()
}

fn expired(queue: &mut Queue<char>, now: Instant) -> Vec<(char, Dropped)> {
    std::iter::from_fn(|| queue.expire(now)).map(|exit| (exit.item, exit.dropped.unwrap())).collect()
}

#[test]
fn each_order_serves_as_it_says() {
    // At 30, the four have waited 30, 20, 10 and 0.
    for (order, expected) in [
        (Order::Fifo, "abcd"),
        (Order::Lifo, "dcba"),
        (Order::AdaptiveLifo { after: ms(31) }, "abcd"),
        (Order::AdaptiveLifo { after: ms(30) }, "dcba"),
        (Order::Sideline { after: ms(20) }, "cdab"),
    ] {
        assert_eq!(served(&mut filled(places(4).order(order), &[0, 10, 20, 30]), 30), expected, "{order:?}");
    }
}

#[test]
fn a_full_queue_rejects_until_an_item_is_too_old() {
    let mut queue = filled(places(2).max_age(ms(50)), &[0, 10]);
    assert_eq!(queue.offer('c', plain(), at(49)), Admission::Rejected('c', Dropped::Full));
    assert_eq!(replace(&mut queue, 'd', plain(), 50), ('a', Dropped::TooOld));
    assert_eq!((queue.len(), queue.age(at(55)), queue.next_expiry()), (2, ms(45), Some(at(60))));
    assert_eq!(served(&mut queue, 60), "d");
}

#[test]
fn codel_gives_a_burst_the_interval_and_a_standing_queue_the_target() {
    let mut queue = filled(places(9).codel(ms(5), ms(100)), &[0, 99, 100]);
    assert_eq!(served(&mut queue.clone(), 104), "bc");
    assert_eq!(served(&mut queue.clone(), 105), "b");
    assert_eq!(expired(&mut queue, at(199)), ['a', 'b', 'c'].map(|item| (item, Dropped::StandingQueue)));
    join(&mut queue, "d", plain(), 199);
    assert_eq!(queue.next_expiry(), Some(at(299)));
}

#[test]
fn codel_counts_from_the_first_blocked_sender_when_there_were_no_places() {
    let settings = places(0).codel(ms(5), ms(100)).block_when_full(true);
    let mut queue = Queue::new(settings);
    block(&mut queue, 'a', plain(), 1_000);
    queue.reconfigure(settings.capacity(1), at(1_001));
    assert_eq!(queue.next_expiry(), Some(at(1_101)));
}

#[test]
fn a_higher_priority_goes_first_and_displaces_the_lowest() {
    for (order, displaced, rest) in [(Order::Fifo, 'b', "yxa"), (Order::Lifo, 'a', "yxb")] {
        let mut queue = filled(places(3).order(order), &[0, 0]);
        join(&mut queue, "x", plain().priority(1), 0);
        assert_eq!(replace(&mut queue, 'y', plain().priority(2), 0), (displaced, Dropped::Displaced));
        assert_eq!(queue.offer('c', plain(), at(0)), Admission::Rejected('c', Dropped::Full));
        assert_eq!(served(&mut queue, 0), rest);
    }
}

#[test]
fn tenants_take_turns_and_a_flood_gives_way_to_an_even_share() {
    let mut queue = filled(places(5).fair_share(true), &[0; 5]);
    assert_eq!(replace(&mut queue, 'x', plain().tenant(1), 0), ('e', Dropped::Displaced));
    assert_eq!(replace(&mut queue, 'y', plain().tenant(1), 0), ('d', Dropped::Displaced));
    assert_eq!(queue.offer('z', plain().tenant(1), at(0)), Admission::Rejected('z', Dropped::Full));
    assert_eq!(served(&mut queue, 0), "axbyc");
}

#[test]
fn a_crowd_of_tenants_is_served_in_turn_each_time_that_it_comes() {
    let (mut queue, crowd) = (Queue::new(places(99).fair_share(true)), String::from_iter('A'..='z'));
    for now in 0..2 {
        (0..)
            .zip(crowd.chars())
            .for_each(|(id, item)| join(&mut queue, &item.to_string(), plain().tenant(id), now));
        assert_eq!(served(&mut queue, now), crowd);
    }
}

#[test]
fn an_item_past_its_deadline_is_never_served_but_waits_behind_an_older_one() {
    let (mut queue, ticket) = (filled(places(9), &[0]), plain().deadline(at(10)));
    join(&mut queue, "b", ticket, 9);
    assert_eq!(served(&mut queue.clone(), 9), "ab");
    assert_eq!(queue.offer('c', ticket, at(10)), Admission::Rejected('c', Dropped::PastDeadline));
    assert_eq!(expired(&mut queue, at(10)), []);
    assert_eq!(served(&mut queue.clone(), 10), "a");
    assert_eq!(queue.take(at(10)).unwrap().item, 'a');
    assert_eq!(expired(&mut queue, at(10)), [('b', Dropped::PastDeadline)]);
}

#[test]
fn blocked_senders_join_in_order_of_arrival_unless_they_give_up() {
    let mut queue = filled(places(1).block_when_full(true), &[0]);
    let tickets = [('b', plain().blocks_until(at(5))), ('c', plain()), ('d', plain().priority(9))];
    let turns = tickets.map(|(item, ticket)| block(&mut queue, item, ticket, 0));
    assert_eq!(expired(&mut queue, at(5)), [('b', Dropped::SenderLeft)]);
    assert_eq!(turns.map(|turn| queue.is_blocked(turn)), [false, true, true]);
    assert_eq!(queue.take(at(7)).unwrap().waited, ms(7));
    assert_eq!(turns.map(|turn| queue.is_blocked(turn)), [false, false, true]);
    assert_eq!(queue.age(at(9)), ms(2));
    assert_eq!(served(&mut queue, 9), "cd");
}

#[test]
fn with_no_places_a_blocked_sender_hands_over_directly() {
    let mut queue = Queue::new(places(0).block_when_full(true));
    let turn = block(&mut queue, 'a', plain(), 0);
    assert_eq!(served(&mut queue, 1), "a");
    assert!(!queue.is_blocked(turn));
}

#[test]
fn new_settings_reach_the_items_that_wait_but_a_smaller_capacity_drops_none() {
    let mut queue = filled(places(3), &[0, 10, 20]);
    queue.reconfigure(places(1).order(Order::Lifo).max_age(ms(20)), at(20));
    assert_eq!(queue.len(), 3);
    assert_eq!(served(&mut queue, 20), "cb");
}

#[test]
fn a_sender_that_has_left_does_not_make_a_free_place_look_full() {
    let mut queue = filled(places(1).block_when_full(true), &[0]);
    block(&mut queue, 'b', plain().blocks_until(at(5)), 0);
    queue.reconfigure(places(2), at(5));
    join(&mut queue, "c", plain(), 5);
    assert_eq!(served(&mut queue, 5), "ac");
}

#[test]
fn time_stands_still_while_the_clock_is_behind() {
    let mut queue = filled(places(9).max_age(ms(50)), &[100, 150, 0]);
    assert_eq!(expired(&mut queue, at(0)), [('a', Dropped::TooOld)]);
    assert_eq!(served(&mut queue, 199), "bc");
}

#[test]
fn at_the_end_of_time_only_what_has_a_limit_expires() {
    let mut queue = Queue::new(places(1).block_when_full(true));
    join(&mut queue, "a", plain().deadline(at(1)), 0);
    block(&mut queue, 'b', plain(), 0);
    assert_eq!(expired(&mut queue, Instant::NEVER), [('a', Dropped::PastDeadline)]);
    assert_eq!(served(&mut queue, u64::MAX), "b");
    join(&mut queue, "c", plain(), u64::MAX);
}
