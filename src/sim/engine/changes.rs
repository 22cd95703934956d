//! The scenario's events: outages, slowdowns, and settings that change in mid-run.

use std::rc::Rc;

use super::layer::Condition;
use super::state::{Event, ReplicaId, World};
use crate::clock::{Instant, Span};
use crate::sim::scenario::{self, Window};

/// Looking through the events for each replica counts as work, or many of both could hold up a slice.
const EVENTS_SCANNED_IN_A_STEP: u64 = 4;

fn bounds(window: Window) -> (Instant, Instant) {
    let start = Instant::EPOCH + Span::from_secs_f64(window.at_seconds);
    (start, start + Span::from_secs_f64(window.for_seconds))
}

impl World {
    pub(super) fn schedule_changes(&mut self) {
        for (index, event) in self.scenario.events.iter().enumerate() {
            let (start, end) = bounds(event.window());
            self.events.schedule(start, Event::Change(index as u16));
            if end > start {
                self.events.schedule(end, Event::Change(index as u16));
            }
        }
    }

    pub(super) fn change(&mut self, index: usize) {
        let scenario = Rc::clone(&self.scenario);
        let event = &scenario.events[index];
        let layer = event.window().layer;
        match event {
            scenario::Event::SetServer { server, .. } => {
                self.layers[usize::from(layer)].reconfigure(**server, self.clients.len(), self.now);
                self.start_health_checks(layer);
            }
            scenario::Event::SetPolicy { policy, .. } if layer > 0 => {
                self.callers[self.clients.len() + usize::from(layer) - 1].reconfigure(**policy);
            }
            scenario::Event::SetPolicy { policy, client: name, .. } => {
                for (client, caller) in self.clients.iter().zip(&mut self.callers) {
                    if name.as_ref().is_none_or(|name| *name == client.name) {
                        caller.reconfigure(**policy);
                    }
                }
            }
            _ => {}
        }
        let replicas = 0..self.layers[usize::from(layer)].replicas.len() as u16;
        let places = replicas.map(|replica| ReplicaId { layer, replica });
        self.steps += (places.len() * scenario.events.len()) as u64 / EVENTS_SCANNED_IN_A_STEP;
        // All change before any acts, or one would hand work to another that is about to go down.
        for place in places.clone() {
            self.replica(place).condition = self.condition_of(place);
        }
        for place in places {
            if self.replica(place).condition.is_down {
                self.refuse_all_waiting(place);
            }
            self.drop_expired(place);
            self.dispatch(place);
        }
        self.drain_surge(layer);
    }

    /// Worked out afresh, so that events may overlap.
    fn condition_of(&self, place: ReplicaId) -> Condition {
        let mut condition = Condition::NORMAL;
        for event in &self.scenario.events {
            let window = event.window();
            let (start, end) = bounds(event.window());
            let is_here =
                window.layer == place.layer && window.replica.is_none_or(|only| only == place.replica);
            match event {
                _ if !is_here || !(start..end).contains(&self.now) => {}
                scenario::Event::Outage(_) => condition.is_down = true,
                scenario::Event::Pause(_) => condition.is_paused = true,
                scenario::Event::Slowdown { factor, .. } => condition.slowdown *= factor,
                scenario::Event::SetServer { .. } | scenario::Event::SetPolicy { .. } => {}
            }
        }
        condition
    }
}
