//! Runs a state's [`Task`](crate::store::Task)s in web workers.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use workers::{Job, Request};
use yew::prelude::*;

use crate::platform::worker::{Message, Worker};
use crate::store::{Reply, Status};

/// A worker, which is downloaded and started only for its first job.
#[hook]
pub fn use_worker() -> Rc<Worker> {
    use_memo((), |()| Worker::default())
}

/// Keeps `worker` busy with `job`, and cancels that when it changes. Tasks that are never pending
/// at the same time can share a worker.
#[hook]
pub fn use_task<J: Job>(worker: &Rc<Worker>, job: Option<Rc<J>>, on_reply: Callback<Reply<J>>) {
    let worker = worker.clone();
    use_effect_with(job, move |job| {
        let listener = job.clone().map(|job| {
            let bytes =
                postcard::to_allocvec(&J::Request::from(J::clone(&job))).unwrap_or_default();
            let listener = on_reply.reform(move |message| Reply {
                job: job.clone(),
                status: decode(message),
            });
            worker.ask(J::Request::WORKER, bytes, listener.clone());
            listener
        });
        move || {
            if let Some(listener) = listener {
                worker.cancel(&listener);
            }
        }
    });
}

fn decode<T: DeserializeOwned>(message: Message) -> Status<T> {
    match message {
        Message::Progress(percent) => Status::Working(Some(percent)),
        Message::Done(bytes) => postcard::from_bytes(&bytes)
            .map(Rc::new)
            .map_or(Status::Failed, Status::Done),
        Message::Failed => Status::Failed,
    }
}
