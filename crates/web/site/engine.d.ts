// What worker.js uses of the bindings that wasm-bindgen writes for crates/wasm.

declare module "engine" {
  export default function start(options: {
    module_or_path: WebAssembly.Module;
  }): Promise<{ memory: WebAssembly.Memory }>;

  export class Engine {
    constructor(classicTree: string);
    call(route: string, body: Uint8Array, language: string): string;
  }
}
