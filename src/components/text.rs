use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TextProps {
    pub value: AttrValue,
}

/// Text that changes. Page translators replace text nodes, and Yew would go on updating the old
/// one, so this sets the element's whole content instead.
#[component]
pub fn Text(props: &TextProps) -> Html {
    html! { <span ~textContent={props.value.as_str()} /> }
}

#[derive(Properties, PartialEq)]
pub struct AnnouncementProps {
    pub words: AttrValue,
    /// Changing this has the same words spoken again.
    #[prop_or_default]
    pub serial: usize,
}

/// Words for screen readers only.
#[component]
pub fn Announcement(props: &AnnouncementProps) -> Html {
    html! {
        <p class="visually-hidden" aria-live="polite">
            <Text key={props.serial} value={&props.words} />
        </p>
    }
}
