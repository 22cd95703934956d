//! What a run under load gives the page.

use serde::Serialize;
use tsify::Tsify;

use super::server::ServerPicture;
use crate::lab::Timeline;
use crate::lab::labs::herd::HerdPicture;
use crate::message::Message;

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum LoadPicture {
    /// With one lane.
    Herd(HerdPicture),
    Server(Box<ServerPicture>),
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Load {
    pub picture: LoadPicture,
    /// The system, which is the same for every submission.
    pub setting: Message,
    /// What became of every request.
    pub summary: Message,
    #[tsify(type = "Float64Array")]
    pub timeline: Timeline,
    /// In seconds.
    pub end: f64,
}

impl Load {
    pub(super) fn new(picture: LoadPicture, setting: Message, summary: Message, timeline: Timeline) -> Self {
        Self { picture, setting, summary, end: timeline.end().as_secs_f64(), timeline }
    }
}
