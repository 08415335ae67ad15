/** Defined by the scripts that wasm-bindgen writes. Only a worker's has `answer`. */
declare const wasm_bindgen: {
  (options: { module_or_path: string | Response }): Promise<unknown>;
  answer(question: Uint8Array): void;
};
