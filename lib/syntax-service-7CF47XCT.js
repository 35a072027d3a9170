// Generated from src/ by `npm run build`. Do not edit.
import {
  MAX_FILE_BYTES,
  QueryQueue,
  QuerySyntax,
  getSupportStatus
} from "./chunk-D53XSOCA.js";
import "./chunk-UJ6PUUGW.js";
import "./chunk-T4GNVVVV.js";
import "./chunk-NBCHVNZ4.js";

// src/syntax/syntax-service.ts
import { setImmediate } from "node:timers/promises";
async function yieldToEventLoop() {
  await setImmediate();
  await setImmediate();
}
var QueryLog = class {
  #entries = /* @__PURE__ */ new Map();
  /**
   * Receiving an outline and using it can each be a long task, so each is followed by a yield to the event
   * loop.
   */
  #hasOutline = false;
  /** Records a query that is new. Until its response has arrived, the query counts as failed. */
  getResponse(query) {
    const key = JSON.stringify([query.path, query.operation]);
    const entries = this.#entries.get(key) ?? [];
    const entry = entries.find(
      (other) => other.query.texts.every((text, index) => text === query.texts[index])
    );
    if (!entry) this.#entries.set(key, [...entries, { query }]);
    return entry?.response ?? { status: "failed" };
  }
  /** Runs the queries that have no response. Resolves to their number. */
  async fetchResponses(queue) {
    const pendingEntries = [...this.#entries.values()].flat().filter(({ response }) => !response);
    await Promise.all(
      pendingEntries.map(async (entry) => {
        entry.response = await queue.runQuery(entry.query);
        this.#hasOutline ||= entry.query.operation.kind === "getOutline" && entry.response.status === "ok";
      })
    );
    if (this.#hasOutline) await yieldToEventLoop();
    return pendingEntries.length;
  }
};
var SyntaxService = class {
  #queue;
  constructor(limits) {
    this.#queue = new QueryQueue(limits);
  }
  /**
   * Runs synchronous code that needs a `Syntax`. If `compute` makes queries that have no response yet, its
   * result or error is discarded, the responses are awaited, and it runs again. The first run starts
   * synchronously.
   * @param compute Must be deterministic, must have no side effects, and must not retain `syntax`.
   */
  async withSyntax(compute) {
    const log = new QueryLog();
    for (; ; ) {
      let result;
      try {
        result = compute(new QuerySyntax((query) => log.getResponse(query)));
      } catch (error) {
        if (await log.fetchResponses(this.#queue) === 0) throw error;
        continue;
      }
      if (await log.fetchResponses(this.#queue) === 0) return result;
    }
  }
  /**
   * Starts parsing a file in the background, so that a later query on it is fast.
   * @param getText Returns the file's `Source.text`. Not called if its name or size precludes a parse.
   */
  prefetch(path, sizeBytes, getText) {
    if (sizeBytes <= MAX_FILE_BYTES && getSupportStatus(path, sizeBytes, getText) === "supported")
      this.#queue.addPrefetch(path, getText());
  }
  /** Terminates the worker. Pending queries resolve to their conservative results. */
  dispose() {
    this.#queue.dispose();
  }
};
export {
  SyntaxService
};
