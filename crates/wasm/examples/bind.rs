//! Writes the JavaScript bindings of a built module: `bind MODULE.wasm FOLDER`. As a dependency,
//! the generator is locked to the version of `wasm-bindgen` that it must match.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [module, folder] = [1, 2].map(|index| env::args_os().nth(index).ok_or("too few arguments"));
    Bindgen::new()
        .input_path(module?)
        .out_name("engine")
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(folder?)?;
    Ok(())
}
