//! Keeps a worker busy with what a state asks.

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use crate::platform::worker::{Reply, Worker};
use crate::store::{Inquiry, Progress};

/// A new question cancels the one before. The worker starts with the first.
#[hook]
pub fn use_worker<Q, A>(name: &'static str, question: Option<Rc<Q>>, on_news: Callback<Inquiry<Q, A>>)
where
    Q: Serialize + PartialEq + 'static,
    A: DeserializeOwned + 'static,
{
    let worker = use_memo((), |()| Worker::new(name));
    use_effect_with(question, move |question| {
        if let Some(question) = question.clone() {
            let bytes = postcard::to_allocvec(&*question).unwrap_or_default();
            let news = move |reply| Inquiry { question: question.clone(), progress: decode(reply) };
            worker.ask(bytes, on_news.reform(news));
        }
        move || worker.cancel()
    });
}

fn decode<A: DeserializeOwned>(reply: Reply) -> Progress<A> {
    match reply {
        Reply::Progress(percent) => Progress::Working(Some(percent)),
        Reply::Done(bytes) => postcard::from_bytes(&bytes).map(Rc::new).map_or(Progress::Failed, Progress::Done),
        Reply::Failed => Progress::Failed,
    }
}
