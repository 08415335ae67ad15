//! Sending messages to a page's store from the components inside the page.

use yew::prelude::*;

/// The callback that the page has put in context.
#[hook]
pub fn use_send<Msg: 'static>() -> Callback<Msg> {
    use_context().unwrap_or_default()
}

pub trait SendExt<Msg> {
    /// A callback for a button, which always sends the same message.
    fn on(&self, msg: impl Into<Msg>) -> Callback<()>;
}

impl<Msg: Clone + 'static> SendExt<Msg> for Callback<Msg> {
    fn on(&self, msg: impl Into<Msg>) -> Callback<()> {
        always(self, msg.into())
    }
}

/// Apart from `on`, so that it is compiled once for each page and not once for each kind of
/// message.
fn always<Msg: Clone + 'static>(send: &Callback<Msg>, msg: Msg) -> Callback<()> {
    send.reform(move |()| msg.clone())
}
