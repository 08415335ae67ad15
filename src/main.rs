//! Game World: the Yew app around the game crates. See docs/architecture.md.

mod components;
mod guard;
mod hooks;
mod library;
mod minefield;
mod pages;
mod platform;
mod route;
mod runtime;
mod site;
mod store;
mod words;

use yew::prelude::*;
use yew_router::prelude::*;

use crate::platform::page;

#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[component]
fn App() -> Html {
    html! {
        <HashRouter>
            <site::Site />
        </HashRouter>
    }
}

fn main() {
    guard::install();
    let query = page::query();
    if query.is_embedded() {
        page::replace_query(&query.with_frame_name());
    }
    yew::platform::spawn_local(async {
        platform::library::start().await;
        if let Some(root) = gloo::utils::document().get_element_by_id("app") {
            yew::Renderer::<App>::with_root(root).render();
        }
    });
}
