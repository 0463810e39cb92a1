use leptos::prelude::*;
use parlour_text::Rich;
use parlour_web_shell::widgets::Icon;
use parlour_web_shell::{Services, format};

use crate::text;

/// Tells the admin where to send people, or that this address is of no use to them.
pub fn view(services: Services, sentence: fn(String) -> Rich) -> AnyView {
    match services.host.is_loopback_only() {
        true => view! {
            <p class="caution flags"><Icon name="triangle-alert" /><span>{format::rich(text::admin_loopback())}</span></p>
        }
        .into_any(),
        false => view! { <p class="note address">{format::rich(sentence(services.host.link_to("account")))}</p> }.into_any(),
    }
}
