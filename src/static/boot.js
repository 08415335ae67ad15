// What cannot wait for the wasm: the address, the look of the first paint, and loading the app.
{
  const root = document.documentElement;

  /** @param {string} name */
  const meta = (name) => /** @type {HTMLMetaElement} */ (document.querySelector(`meta[name=${name}]`));

  /** @param {string} key */
  const setting = (key) => {
    try {
      return localStorage.getItem(`game-world:${key}`)?.match(/^1:(\w+)$/)?.[1];
    } catch {
      return undefined;
    }
  };

  /**
   * @param {RegExp} pattern Its first group is the result.
   * @param {(string | null | undefined)[]} wishes The strongest first.
   */
  const choose = (pattern, wishes) =>
    wishes.map((wish) => wish?.toLowerCase().match(pattern)?.[1]).find(Boolean);

  // Some hosts serve a folder without its slash. A redirect could loop, where the host strips it.
  const mendPath = () => {
    if (/\/(index)?$|\.html?$/.test(location.pathname)) return;
    history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
  };

  // The router throws on any hash that is not a plain path, so it never gets to see one.
  const mendHash = () => {
    const rest = location.hash.slice(1);
    if (/^\/(?![/\\])/.test(rest)) return;
    const path = /^(\?|$)/.test(rest) ? rest : rest.replace(/^[/\\]+/, encodeURIComponent);
    history.replaceState(history.state, "", `#/${path}`);
  };

  const dress = () => {
    const [path, query] = location.hash.slice(1).split("?");
    const link = new URLSearchParams(query);
    const languages = [
      link.get("lang"),
      setting("language"),
      root.dataset.defaultLanguage,
      ...navigator.languages,
    ];
    const theme = choose(/^(system|light|dark)$/, [
      link.get("theme"),
      setting("theme"),
      root.dataset.defaultTheme,
    ]);
    const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.lang = choose(/^(en|ko)(-|$)/, languages) ?? "en";
    root.dataset.theme = theme === "system" ? systemTheme : theme;
    root.toggleAttribute("data-embed", link.get("embed") === "1");
    root.toggleAttribute("data-deep-link", path !== "/");
  };

  /**
   * Follows a link on the first screen as the app would.
   * @param {MouseEvent} event
   */
  const followEarlyLink = (event) => {
    const link = /** @type {Element} */ (event.target).closest(".first-screen a");
    if (!(link instanceof HTMLAnchorElement)) return;
    const [path, query] = link.hash.split("?");
    const parameters = new URLSearchParams(query);
    for (const [name, value] of new URLSearchParams(location.hash.split("?")[1])) {
      if (["lang", "theme", "embed", "frame"].includes(name)) parameters.set(name, value);
    }
    // The frame was loaded at the menu, so the app must not name it after this link.
    if (parameters.has("embed") && !parameters.has("frame")) parameters.set("frame", "none");
    link.hash = `${path}?${parameters}`.replace(/\?$/, "");
    // A frame's steps would join its host's history.
    if (window !== top) {
      event.preventDefault();
      location.replace(link.href);
    }
  };

  const colourBrowser = () => {
    meta("theme-color").content = getComputedStyle(root).getPropertyValue("--paper").trim();
  };

  const fail = () => {
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
    document.getElementById("app")?.replaceWith(template.content);
    document.querySelector(".dead-end button")?.addEventListener("click", () => location.reload());
  };

  /**
   * @param {"script" | "link"} tag
   * @param {Record<string, string>} source
   */
  const load = (tag, source) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement(tag), source, { onload, onerror }));
    });

  const start = async () => {
    const app = meta("app").content;
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    try {
      const [wasm] = await Promise.all([
        fetch(`${app}_bg.wasm`),
        load("script", { src: `${app}.js` }),
        load("link", { rel: "stylesheet", href: `${app}.css` }),
        parsed,
      ]);
      await wasm_bindgen({ module_or_path: wasm });
    } catch (error) {
      console.error(error);
      await parsed;
      fail();
    }
    // After a failure too: the worker gets past a broken file in the browser's cache.
    try {
      await navigator.serviceWorker.register("sw.js");
    } catch {
      // Blocked storage, or no TLS: the site still works online.
    }
  };

  mendPath();
  mendHash();
  addEventListener("popstate", mendHash);
  addEventListener("click", followEarlyLink);
  addEventListener("hashchange", () => document.querySelector(".first-screen") && dress());
  new MutationObserver(colourBrowser).observe(root, { attributeFilter: ["data-theme"] });
  dress();
  // A panic ends in a trap, whether in a listener or in a promise.
  addEventListener(
    "unhandledrejection",
    (event) => event.reason instanceof WebAssembly.RuntimeError && fail(),
  );
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && fail());
  if (!root.hasAttribute("data-too-old")) start();
}
