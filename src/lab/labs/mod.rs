//! Every lab. Each module has a `LAB`, and a `play` whose picture a view in `www/src/lab/views/` draws.

pub mod backlog;
pub mod balancer;
pub mod boundary_burst;
pub mod bucket;
pub mod dashboard;
pub mod deadline;
pub mod feed;
pub mod goodput;
pub mod herd;
pub mod incident;
pub mod queue;
pub mod race;
pub mod retry_tree;
pub mod tail;

use serde::Serialize;

use super::Lab;

pub const ALL: &[&Lab] = &[
    &backlog::LAB,
    &balancer::LAB,
    &boundary_burst::LAB,
    &bucket::LAB,
    &deadline::LAB,
    &dashboard::LAB,
    &feed::LAB,
    &incident::LAB,
    &goodput::LAB,
    &herd::LAB,
    &queue::LAB,
    &retry_tree::LAB,
    &race::LAB,
    &tail::LAB,
];

/// Any lab's picture. Its view knows which to expect, so it crosses into the page with no tag.
#[derive(Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Picture {
    Backlog(Box<backlog::BacklogPicture>),
    Balancer(Box<balancer::BalancerPicture>),
    BoundaryBurst(Box<boundary_burst::BoundaryBurstPicture>),
    Bucket(Box<bucket::BucketPicture>),
    Dashboard(Box<dashboard::DashboardPicture>),
    Deadline(Box<deadline::DeadlinePicture>),
    Feed(Box<feed::FeedPicture>),
    Goodput(Box<goodput::GoodputPicture>),
    Herd(Box<herd::HerdPicture>),
    Incident(Box<incident::IncidentPicture>),
    Queue(Box<queue::QueuePicture>),
    Race(Box<race::RacePicture>),
    RetryTree(Box<retry_tree::RetryTreePicture>),
    Tail(Box<tail::TailPicture>),
}
