use leptos::prelude::window;
use parlour_game::{Id, Rng};

pub fn random_id() -> Id {
    Id(random_bytes())
}

/// A generator with a fresh seed.
pub fn rng() -> Rng {
    Rng::new(u64::from_le_bytes(random_bytes()))
}

// Unlike `randomUUID`, `getRandomValues` exists over plain http.
fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .expect("every browser with WebAssembly has getRandomValues");
    bytes
}
