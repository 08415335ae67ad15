// Turns away browsers older than those in tests/floor/browsers.json. A script of its own, in syntax that
// any browser can read.
if (
  !window.WebAssembly ||
  !window.HTMLDialogElement ||
  !matchMedia("(width >= 0px)").matches ||
  !CSS.supports("height", "1dvh")
) {
  document.documentElement.setAttribute("data-too-old", "");
}
