//! Four servers share one bucket in Redis.

use std::sync::Barrier;
use std::thread;

use redis::{Commands, Connection};

use crate::server::Server;
use crate::take_token::take_token;

const CLIENTS: usize = 4;
/// Tokens a second: the first refill is 11 days away.
const TRICKLE: f64 = 0.000_001;

/// Runs `client` on four threads, each with its own connection, and adds up what they admit.
fn admitted_by_all(server: &Server, client: impl Fn(&mut Connection, &Barrier) -> usize + Sync) -> usize {
    let (client, together) = (&client, &Barrier::new(CLIENTS));
    let connections = [(); CLIENTS].map(|()| server.redis_client());
    thread::scope(|scope| {
        let threads = connections.map(|mut redis| scope.spawn(move || client(&mut redis, together)));
        threads.into_iter().map(|thread| thread.join().unwrap()).sum()
    })
}

fn read_then_write(redis: &mut Connection, in_between: impl FnOnce()) -> bool {
    let tokens: u32 = redis.get("tokens").unwrap();
    in_between();
    if tokens >= 1 {
        let () = redis.set("tokens", tokens - 1).unwrap();
    }
    tokens >= 1
}

#[test]
fn four_clients_that_read_before_any_writes_all_spend_the_last_token() {
    let server = Server::redis();
    let mut redis = server.redis_client();

    let () = redis.set("tokens", 1).unwrap();
    let in_turn = (0..CLIENTS).filter(|_| read_then_write(&mut redis, || ())).count();
    assert_eq!(in_turn, 1);

    let () = redis.set("tokens", 1).unwrap();
    let racing = admitted_by_all(&server, |redis, together| {
        usize::from(read_then_write(redis, || _ = together.wait()))
    });
    assert_eq!(racing, 4);
    assert_eq!(redis.get("tokens"), Ok(0), "the stored count shows nothing wrong");
}

#[test]
fn the_script_gives_the_last_token_to_one_of_four() {
    let admitted = admitted_by_all(&Server::redis(), |redis, together| {
        let wins = (0..200).filter(|round| {
            together.wait();
            take_token(redis, &format!("round {round}"), 1, TRICKLE).0
        });
        wins.count()
    });
    assert_eq!(admitted, 200);
}

#[test]
fn the_script_admits_exactly_the_capacity_of_a_flood() {
    let admitted = admitted_by_all(&Server::redis(), |redis, together| {
        together.wait();
        (0..500).filter(|_| take_token(redis, "bucket", 1_000, TRICKLE).0).count()
    });
    assert_eq!(admitted, 1_000);
}
