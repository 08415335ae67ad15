// Listens at once, so that a question sent while the wasm is still loading is not lost.

importScripts("solver.js");
const ready = wasm_bindgen({ module_or_path: "solver_bg.wasm" });

/** @param {MessageEvent<Uint8Array>} event */
self.onmessage = (event) => {
  // Only a reported error reaches the page; a rejected promise would leave it waiting.
  ready.then(() => wasm_bindgen.answer(event.data)).catch(reportError);
};
