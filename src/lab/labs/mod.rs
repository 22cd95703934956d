//! Every lab. Each module has a `LAB`, and a `play` whose picture a view in `www/src/lab/views/` draws.

pub mod balancer;
pub mod boundary_burst;
pub mod bucket;
pub mod dashboard;
pub mod incident;
pub mod queue;
pub mod tail;

/// Hands the list of labs to another macro, each with the name of its export from the Wasm.
macro_rules! with_labs {
    ($apply:ident) => {
        $apply! {
            balancer => play_balancer,
            boundary_burst => play_boundary_burst,
            bucket => play_bucket,
            dashboard => play_dashboard,
            incident => play_incident,
            queue => play_queue,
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
