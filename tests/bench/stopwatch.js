// Runs inside the page, before the app. It times an input up to the end of the layout it causes.

const cell = (column, row) =>
  document.querySelector(`[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`);
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Yew renders in microtasks, and breaks off for a task only after 16 ms. */
async function rendered() {
  for (let turn = 0; turn < 20; turn++) await null;
}

/** Until a task passes that is too short to have been broken off, so that no render is half done. */
async function settled() {
  let start;
  do {
    start = performance.now();
    await new Promise((resolve) => setTimeout(resolve));
  } while (performance.now() - start > 10);
}

async function timed(input, isDone) {
  await nextFrame();
  const start = performance.now();
  input();
  await rendered();
  while (!isDone()) {
    if (performance.now() - start > 5_000) throw new Error("the input had no effect");
    await new Promise((resolve) => setTimeout(resolve));
  }
  document.body.getBoundingClientRect();
  return performance.now() - start;
}

function pointer(target, type, button, buttons) {
  target.dispatchEvent(
    new PointerEvent(type, { bubbles: true, pointerType: "mouse", isPrimary: true, button, buttons }),
  );
}

function dig(target) {
  pointer(target, "pointerdown", 0, 1);
  pointer(target, "pointerup", 0, 0);
}

function timeDig(column, row, isDone = () => !cell(column, row).ariaLabel.startsWith("covered")) {
  pointer(cell(column, row), "pointerdown", 0, 1);
  const target = cell(column, row);
  return timed(() => pointer(target, "pointerup", 0, 0), isDone);
}

function timeMark(column, row) {
  const target = cell(column, row);
  return timed(
    () => pointer(target, "pointerdown", 2, 2),
    () => target.ariaLabel.startsWith("flag"),
  );
}

const workerTimes = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  const start = performance.now();
  this.onmessage = ({ data }) => data instanceof Uint8Array && workerTimes.push(performance.now() - start);
  post.call(this, message);
};

const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...parameters) => {
  const result = await instantiate(...parameters);
  window.stopwatch.memory = result.instance.exports.memory;
  return result;
};

/** Up to the end of the frame that paints the result. It starts mid-frame, as a finger does. */
async function painted(input, isDone) {
  await nextFrame();
  const start = performance.now();
  input();
  do {
    if (performance.now() - start > 5_000) throw new Error("the input had no effect");
    await rendered();
    if (!isDone()) await new Promise((resolve) => setTimeout(resolve));
  } while (!isDone());
  await nextFrame();
  return performance.now() - start;
}

function tap(target) {
  for (const type of ["pointerdown", "pointerup"])
    target.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType: "touch", isPrimary: true }));
  target.focus({ preventScroll: true });
}

window.stopwatch = { painted, tap, cell, dig, nextFrame, settled, timed, timeDig, timeMark, workerTimes };
