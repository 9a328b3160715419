//! Internal to bestplay: `bestplay-service` for a web worker. On other targets it is empty.
//!
//! A call runs to its end on the worker's one thread. The page cancels it by ending the worker.
#![cfg(target_arch = "wasm32")]

use std::ops::ControlFlow;
use std::sync::Mutex;

use bestplay_service::routes::{MAX_MEMORY, Working};
use bestplay_service::{Context, Control, Refusal, Service};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = bestplayWorker)]
    fn progressed(json: &str);
    #[wasm_bindgen(js_namespace = bestplayWorker)]
    fn panicked(message: &str);
}

/// The service, with the classic game's optimum at hand.
#[wasm_bindgen]
pub struct Engine(Service);

#[wasm_bindgen]
impl Engine {
    /// Takes the text that `bestplay codes optimal --save` wrote.
    #[wasm_bindgen(constructor)]
    pub fn new(classic_tree: String) -> Self {
        // A panic and a failed allocation both end in a trap, and only a panic comes here first.
        std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
        let mut service = Service::default();
        service.guessers.rehearse_classic(classic_tree);
        Self(service)
    }

    /// The JSON that the server would answer this request with.
    pub fn call(&self, route: &str, body: &[u8], lang: &str) -> String {
        let control = watched().with_memory(MAX_MEMORY);
        let context = Context::unobserved(lang.parse().unwrap_or_default(), &control);
        (self.0.call(route, body, &context)).unwrap_or_else(|error| {
            serde_json::to_string(&Refusal { error: &error }).unwrap_throw()
        })
    }
}

/// A control that reports each visible step of progress.
fn watched() -> Control {
    const STEPS: u64 = 200;
    let shown = Mutex::new(None);
    Control::new().with_watcher(move |progress| {
        let step = progress.done / (progress.total / STEPS).max(1);
        let now = Some((progress.total, step.min(STEPS * 2), progress.best));
        if std::mem::replace(&mut *shown.lock().unwrap_throw(), now) != now {
            progressed(&serde_json::to_string(&Working::from(progress)).unwrap_throw());
        }
        ControlFlow::Continue(())
    })
}
