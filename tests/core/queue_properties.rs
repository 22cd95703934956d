//! The queue under random operations, with a clock that sometimes steps back.

use goodput::clock::{Instant, Span};
use goodput::queue::{Admission, Exit, Order, Queue, Settings, Ticket, Turn};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::queue_model::{Answer, Job, Left, Model, NEVER, Rules};
use crate::traffic::{UNIX_TIME, for_all};

#[derive(Clone, Debug)]
enum Operation {
    /// Its limits count from the offer.
    Offer(Job),
    Take,
    Expire,
    Reconfigure(Rules),
}

fn limit() -> impl Strategy<Value = u64> {
    prop_oneof![Just(NEVER), 0..30u64]
}

fn rules() -> impl Strategy<Value = Rules> {
    let order = (0..4usize, (0..12u64).prop_map(Span::from_micros)).prop_map(|(kind, after)| {
        [Order::Fifo, Order::Lifo, Order::AdaptiveLifo { after }, Order::Sideline { after }][kind]
    });
    let codel = prop_oneof![Just(None), (0..5u64, 0..25u64).prop_map(Some)];
    (select(&[0, 1, 2, 5, 8, usize::MAX]), limit(), order, codel, any::<[bool; 2]>()).prop_map(
        |(capacity, max_age, order, codel, [fair, blocks])| Rules {
            capacity,
            max_age,
            order,
            codel,
            fair,
            blocks,
        },
    )
}

fn steps() -> impl Strategy<Value = Vec<(i64, Operation)>> {
    let offer = (0..3u64, select(&[0, 0, 0, 0, 1, u8::MAX]), limit(), limit()).prop_map(
        |(tenant, priority, deadline, blocks_until)| {
            Operation::Offer(Job { id: 0, tenant, priority, deadline, blocks_until })
        },
    );
    let operation = prop_oneof![
        14 => offer,
        9 => Just(Operation::Take),
        4 => Just(Operation::Expire),
        1 => rules().prop_map(Operation::Reconfigure),
    ];
    vec((prop_oneof![30 => 0..3i64, 1 => -15..25i64], operation), 1..300)
}

fn settings(rules: Rules) -> Settings {
    let span = Span::from_micros;
    let settings = Settings::default().capacity(rules.capacity).max_age(span(rules.max_age));
    let settings = settings.order(rules.order).fair_share(rules.fair).block_when_full(rules.blocks);
    rules.codel.map_or(settings, |(target, interval)| settings.codel(span(target), span(interval)))
}

fn left(exit: Exit<usize>) -> Left {
    (exit.item, exit.waited.as_micros(), exit.dropped)
}

struct Pair {
    queue: Queue<usize>,
    model: Model,
    turns: Vec<(usize, Turn)>,
    offered: usize,
    gone: Vec<usize>,
}

impl Pair {
    fn offer(&mut self, job: Job, now: Instant) {
        let [deadline, blocks_until] =
            [job.deadline, job.blocks_until].map(|ticks| now + Span::from_micros(ticks));
        let ticket = Ticket::default().tenant(job.tenant).priority(job.priority);
        let (id, before) = (self.offered, self.queue.len());
        self.offered += 1;
        let (answer, gone) =
            match self.queue.offer(id, ticket.deadline(deadline).blocks_until(blocks_until), now) {
                Admission::Queued => (Answer::Queued, None),
                Admission::Replaced(exit) => (Answer::Replaced(left(exit.clone())), Some(exit.item)),
                Admission::Rejected(item, why) => (Answer::Rejected(item, why), Some(item)),
                Admission::Blocked(turn) => {
                    self.turns.push((id, turn));
                    (Answer::Blocked, None)
                }
            };
        let job = Job { id, deadline: deadline.as_micros(), blocks_until: blocks_until.as_micros(), ..job };
        assert_eq!(answer, self.model.offer(job, gone));
        assert!(self.queue.len() <= before.max(self.model.rules.capacity));
        self.gone.extend(gone);
    }

    fn apply(&mut self, operation: Operation, now: Instant) {
        self.model.now = self.model.now.max(now.as_micros());
        let (actual, expected) = match operation {
            Operation::Offer(job) => return self.offer(job, now),
            Operation::Take => (self.queue.take(now).map(left), self.model.take()),
            Operation::Expire => {
                let exit = self.queue.expire(now).map(left);
                (exit, self.model.expire(exit.map(|(id, ..)| id)))
            }
            Operation::Reconfigure(rules) => {
                self.queue.reconfigure(settings(rules), now);
                self.model.rules = rules;
                (None, None)
            }
        };
        self.model.admit_senders();
        assert_eq!(actual, expected);
        self.gone.extend(actual.map(|(id, ..)| id));
    }

    fn assert_alike(&self, now: Instant) {
        let Self { queue, model, .. } = self;
        let mut inside: Vec<_> = queue.iter().map(|(&id, entered)| (id, entered.as_micros())).collect();
        inside.sort_unstable();
        let mut expected: Vec<_> = model.waiting.iter().map(|item| (item.job.id, item.entered)).collect();
        expected.sort_unstable();
        assert_eq!(inside, expected);
        assert_eq!((queue.len(), queue.blocked_senders()), (expected.len(), model.blocked.len()));
        assert_eq!(queue.next_expiry().map_or(NEVER, Instant::as_micros), model.next_expiry());
        assert_eq!(
            queue.age(now).as_micros(),
            model.waiting.first().map_or(0, |item| model.now - item.entered)
        );
        let blocked = self.turns.iter().filter(|(_, turn)| queue.is_blocked(*turn));
        assert!(blocked.map(|(id, _)| *id).eq(model.blocked.iter().map(|job| job.id)));
    }
}

#[test]
fn it_agrees_with_the_plain_model_and_every_item_leaves_exactly_once() {
    for_all((rules(), select(&[0, UNIX_TIME]), steps()), |(rules, mut ticks, steps)| {
        let (queue, model) = (Queue::new(settings(rules)), Model::new(rules));
        let mut pair = Pair { queue, model, turns: Vec::new(), offered: 0, gone: Vec::new() };
        let emptying = vec![(0, Operation::Take); steps.len()];
        for (gap, operation) in steps.into_iter().chain(emptying) {
            ticks = ticks.saturating_add_signed(gap);
            pair.apply(operation, Instant::from_micros(ticks));
            pair.assert_alike(Instant::from_micros(ticks));
        }
        assert!(pair.queue.is_empty());
        pair.gone.sort_unstable();
        assert_eq!(pair.gone, Vec::from_iter(0..pair.offered));
    });
}
