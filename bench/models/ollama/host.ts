import { isIPv6 } from "node:net";
import { BenchError } from "../../core/errors.js";
import { shownUrl } from "../../core/shown-url.js";

const DEFAULT_PORT = "11434";

/** Reads OLLAMA_HOST as Ollama's own client does. The ollama package ignores the variable. */
export function ollamaHost(setting: string | undefined): string {
  const text = (setting ?? "").trim().replace(/^["']|["']$/g, "") || "127.0.0.1";
  const hasScheme = text.includes("://");
  const [, scheme = "http://", named = "", path = ""] = /^(\w+:\/\/)?([^/]*)(.*)$/s.exec(text) ?? [];
  const address = scheme + (isIPv6(named) ? `[${named}]` : named.replace(/^:(?=\d+$)/, "127.0.0.1:")) + path;
  if (!URL.canParse(address) || !/^https?:/.test(address)) {
    throw new BenchError(
      `OLLAMA_HOST is not an address: "${/[/?#@]/.test(text) ? shownUrl(address) : text}"`,
      "Set it like 127.0.0.1:11434.",
    );
  }
  const url = new URL(address);
  // A server that listens on every interface is reached on the loopback one.
  const host = { "0.0.0.0": "127.0.0.1", "[::]": "[::1]" }[url.hostname] ?? url.hostname;
  const port =
    url.port || (url.protocol === "https:" ? "443" : hasScheme || /:80(?:\/|$)/.test(address) ? "80" : DEFAULT_PORT);
  return `${url.protocol}//${host}:${port}${url.pathname.replace(/\/(?:v1|api)?\/?$/, "")}`;
}
