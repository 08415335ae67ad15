/** Defined by boot.js, and called by the script that Trunk.toml writes into the page. */
declare var startGameWorld: (script: string, wasm: string) => Promise<void>;

/** Defined by the script that wasm-bindgen writes for the solver. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(question: Uint8Array): void;
};
