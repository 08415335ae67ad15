// What cannot wait for the wasm: the look of the first paint, and what to do if the wasm fails.
{
  const root = document.documentElement;

  /** @param {string} key */
  const setting = (key) => {
    try {
      return localStorage.getItem(`game-world:${key}`)?.match(/^1:(\w+)$/)?.[1];
    } catch {
      return undefined;
    }
  };

  // The router throws on any hash that is not a plain path, so it never gets to see one.
  const mendHash = () => {
    const rest = location.hash.slice(1);
    if (/^\/(?![/\\])/.test(rest)) return;
    const path = /^(\?|$)/.test(rest) ? rest : rest.replace(/^[/\\]+/, encodeURIComponent);
    history.replaceState(history.state, "", `#/${path}`);
  };
  mendHash();
  addEventListener("popstate", mendHash);

  const [path, query] = location.hash.slice(1).split("?");
  const parameters = new URLSearchParams(query);
  const tags = [parameters.get("lang"), setting("language"), ...navigator.languages];
  root.lang = tags.map((tag) => tag?.toLowerCase().match(/^(en|ko)(-|$)/)?.[1]).find(Boolean) ?? "en";
  root.dataset.theme = setting("theme") === "dark" ? "dark" : "light";
  root.toggleAttribute("data-embed", parameters.get("embed") === "1");
  root.toggleAttribute("data-deep-link", path !== "/");

  const fail = () => {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
    document.getElementById("app")?.replaceWith(template.content);
    document.querySelector(".dead-end button")?.addEventListener("click", () => location.reload());
  };
  addEventListener("game-world-panic", fail);
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail());

  const keepForOffline = async () => {
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // Blocked storage, or no TLS: the site still works online.
    }
  };

  /**
   * @param {string} script
   * @param {string} wasm
   */
  window.startGameWorld = async (script, wasm) => {
    try {
      await (await import(script)).default({ module_or_path: wasm });
      keepForOffline();
    } catch (error) {
      console.error(error);
      fail();
    }
  };
}
