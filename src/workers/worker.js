// The build copies this beside each worker's code, in a folder such as solver-0123abcd.
// It listens at once, so that a question sent while the wasm is still loading is not lost.

const [program] = String(location.pathname.split("/").at(-2)).split("-");
importScripts(`${program}.js`);
const ready = wasm_bindgen({ module_or_path: `${program}_bg.wasm` });
// The page gives up on a worker that it has not heard from for too long.
ready.then(() => postMessage("loaded")).catch(() => {});

/** @param {MessageEvent<Uint8Array>} event */
self.onmessage = (event) => {
  // Only a reported error reaches the page; a rejected promise would leave it waiting.
  ready.then(() => wasm_bindgen.answer(event.data)).catch(reportError);
};
