//! What a schema cannot say: how fields must agree with one another, and how large a run may be.

use super::path::{Path, unknown};
use crate::message::Message;
use crate::sim::scenario::{Arrivals, Backoff, Client, Event, Policy, Server, Service};
use crate::sim::{Limits, Scenario};

const STEPS_A_REQUEST: u64 = 3;

pub(super) fn check(scenario: &Scenario) -> Result<(), Message> {
    match (scenario.arrivals.is_some(), scenario.clients.is_empty()) {
        (false, true) => return Err(Message::new("scenario-no-traffic")),
        (true, false) => return Err(Message::new("scenario-traffic-twice")),
        _ => {}
    }
    let root = Path::Root;
    check_clients(&scenario.clients, &root.field("clients"))?;
    check_policy(&scenario.policy, &root)?;
    check_server(&scenario.server, &root)?;
    let downstream = root.field("downstream");
    let events = root.field("events");
    let clients = scenario.all_clients();
    for (index, below) in scenario.downstream.iter().enumerate() {
        check_server(&below.server, &downstream.item(index))?;
        check_policy(&below.policy, &downstream.item(index))?;
    }
    for (index, event) in scenario.events.iter().enumerate() {
        check_event(event, scenario, &clients, &events.item(index))?;
    }
    check_size(&clients, scenario.seconds)
}

fn check_clients(clients: &[Client], path: &Path) -> Result<(), Message> {
    check_names(clients.iter().map(|client| &client.name).collect(), path)?;
    for (index, client) in clients.iter().enumerate() {
        let path = path.item(index);
        check_names(client.operations.iter().map(|one| &one.name).collect(), &path.field("operations"))?;
        check_policy(&client.policy.unwrap_or_default(), &path)?;
    }
    Ok(())
}

fn check_names(names: Vec<&String>, list: &Path) -> Result<(), Message> {
    match (0..names.len()).find(|&index| names[..index].contains(&names[index])) {
        Some(index) => {
            Err(list.item(index).field("name").fault("scenario-repeated-name").with("name", &**names[index]))
        }
        None => Ok(()),
    }
}

fn check_policy(policy: &Policy, owner: &Path) -> Result<(), Message> {
    match policy.retry.and_then(|retry| retry.backoff) {
        None | Some(Backoff::Constant { .. }) => Ok(()),
        Some(
            Backoff::Exponential(growth)
            | Backoff::FullJitter(growth)
            | Backoff::EqualJitter(growth)
            | Backoff::DecorrelatedJitter(growth),
        ) => check_order(
            ("base_ms", growth.base_ms),
            ("cap_ms", growth.cap_ms),
            &owner.field("policy.retry.backoff"),
        ),
    }
}

fn check_server(server: &Server, owner: &Path) -> Result<(), Message> {
    let Service::Uniform { min_ms, max_ms } = server.service else { return Ok(()) };
    check_order(("min_ms", min_ms), ("max_ms", max_ms), &owner.field("server.service"))
}

fn check_order(low: (&str, f64), high: (&str, f64), path: &Path) -> Result<(), Message> {
    if low.1 <= high.1 {
        return Ok(());
    }
    let fault = path.field(low.0).fault("scenario-out-of-order");
    Err(fault.with("found", low.1.to_string()).with("other", high.0).with("max", high.1.to_string()))
}

fn check_event(event: &Event, scenario: &Scenario, clients: &[Client], path: &Path) -> Result<(), Message> {
    let window = event.window();
    let Some(layer) = scenario.layer(window.layer.into()) else {
        let fault = path.field("layer").fault("scenario-no-such-layer");
        return Err(fault.with("found", u32::from(window.layer)).with("last", scenario.downstream.len()));
    };
    if let Some(replica) = window.replica.map(u32::from).filter(|&replica| replica >= layer.replicas) {
        let fault = path.field("replica").fault("scenario-no-such-replica");
        return Err(fault.with("found", replica).with("last", layer.replicas - 1));
    }
    match event {
        Event::SetServer { server, .. } if server.replicas != layer.replicas => {
            Err(path.field("server.replicas").fault("scenario-replicas-change").with("count", layer.replicas))
        }
        Event::SetServer { server, .. } => check_server(server, path),
        Event::SetPolicy { client: Some(_), layer: 1.., .. } => {
            Err(path.field("client").fault("scenario-client-below"))
        }
        Event::SetPolicy { client: Some(name), .. } if clients.iter().all(|client| client.name != *name) => {
            let known: Vec<_> = clients.iter().map(|client| client.name.as_str()).collect();
            Err(unknown(path.field("client").fault("scenario-unknown-choice"), name, &known))
        }
        Event::SetPolicy { policy, .. } => check_policy(policy, path),
        Event::Outage(_) | Event::Pause(_) | Event::Slowdown { .. } => Ok(()),
    }
}

fn check_size(clients: &[Client], seconds: f64) -> Result<(), Message> {
    let limits = Limits::default();
    let users_of = |client: &Client| match client.arrivals {
        Arrivals::Closed { users, .. } => users as usize,
        _ => 0,
    };
    let users: usize = clients.iter().map(users_of).sum();
    if users > limits.in_flight {
        return Err(Message::new("scenario-too-many-users")
            .with("users", users)
            .with("limit", limits.in_flight));
    }
    let requests: f64 = clients.iter().map(|client| expected_requests(&client.arrivals, seconds)).sum();
    let limit = limits.steps / STEPS_A_REQUEST;
    if requests > limit as f64 {
        return Err(Message::new("scenario-too-many-requests")
            .with("requests", requests.ceil())
            .with("limit", limit));
    }
    Ok(())
}

fn expected_requests(arrivals: &Arrivals, seconds: f64) -> f64 {
    let within_run = |start: f64, length: f64| length.min(seconds - start).max(0.0);
    match *arrivals {
        Arrivals::Constant { per_second } | Arrivals::Poisson { per_second } => per_second * seconds,
        Arrivals::Bursts { size, every_ms, at_seconds } => {
            let left = within_run(at_seconds, seconds);
            f64::from(size) * every_ms.map_or(left.min(1.0), |every_ms| left * 1e3 / every_ms).ceil()
        }
        Arrivals::Ramp { from_per_second, to_per_second } => {
            (from_per_second + to_per_second) / 2.0 * seconds
        }
        Arrivals::Spike { per_second, peak_per_second, at_seconds, for_seconds } => {
            per_second * seconds + (peak_per_second - per_second) * within_run(at_seconds, for_seconds)
        }
        Arrivals::Series { step_seconds, ref per_second } => {
            let steps = per_second.iter().enumerate();
            steps.map(|(step, rate)| rate * within_run(step as f64 * step_seconds, step_seconds)).sum()
        }
        // It depends on how fast they are answered, which only the run can tell.
        Arrivals::Closed { .. } => 0.0,
    }
}
