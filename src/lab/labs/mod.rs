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

/// Hands the list of labs to another macro, each with the name of its export from the Wasm.
macro_rules! with_labs {
    ($apply:ident) => {
        $apply! {
            backlog => play_backlog,
            balancer => play_balancer,
            boundary_burst => play_boundary_burst,
            bucket => play_bucket,
            deadline => play_deadline,
            dashboard => play_dashboard,
            feed => play_feed,
            incident => play_incident,
            goodput => play_goodput,
            herd => play_herd,
            queue => play_queue,
            retry_tree => play_retry_tree,
            race => play_race,
            tail => play_tail,
        }
    };
}
#[cfg(all(feature = "lesson", target_arch = "wasm32"))]
pub(crate) use with_labs;

macro_rules! registry {
    ($($module:ident => $export:ident,)*) => {
        pub const ALL: &[&super::Lab] = &[$(&$module::LAB),*];

        /// Any lab's outcome, without its picture.
        pub(super) fn play(run: &super::Run, bench: &mut super::Bench) -> Result<super::Outcome<()>, super::Halt> {
            $(if run.lab.name == $module::LAB.name {
                let super::Outcome { report, timeline, .. } = $module::play(run, bench)?;
                return Ok(super::Outcome { picture: (), report, timeline });
            })*
            unreachable!("a run belongs to a listed lab")
        }
    };
}
with_labs!(registry);
