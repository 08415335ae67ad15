// WebKitGTK, through plain WebDriver. It needs a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function launch() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => send("GET", "/status")).toPass({ timeout: 30_000 });
  const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: {} } });
  const command = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
  await command("window/rect", { width: 1100, height: 900 });
  return {
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    evaluate: (script, ...args) =>
      command("execute/sync", { script: `return (${script})(...arguments)`, args }),
    async click(selector) {
      const element = await command("element", { using: "css selector", value: selector });
      await command(`element/${element[ELEMENT]}/click`);
    },
    async close() {
      await send("DELETE", `/session/${sessionId}`);
      driver.kill();
    },
  };
}
