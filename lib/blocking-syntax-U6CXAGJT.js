// Generated from src/ by `npm run build`. Do not edit.
import {
  QueryQueue,
  QuerySyntax,
  findLanguage,
  findPossibleLanguages,
  findQueryLanguage
} from "./chunk-D53XSOCA.js";
import "./chunk-UJ6PUUGW.js";
import "./chunk-T4GNVVVV.js";
import "./chunk-NBCHVNZ4.js";

// src/syntax/blocking-syntax.ts
var BlockingSyntax = class extends QuerySyntax {
  #queue;
  #loadedLanguages;
  constructor(limits) {
    const queue = new QueryQueue(limits);
    const loadedLanguages = /* @__PURE__ */ new Set();
    super(
      (query) => loadedLanguages.has(findQueryLanguage(query)) ? queue.runQuerySync(query) : { status: "not-loaded" }
    );
    this.#queue = queue;
    this.#loadedLanguages = loadedLanguages;
  }
  /**
   * Loads the parser for files named like `path`. Until it is loaded, queries on those files return the
   * conservative result.
   */
  async load(path) {
    if (!findLanguage(path)) {
      for (const language of findPossibleLanguages(path)) this.#loadedLanguages.add(language);
      return;
    }
    const response = await this.#queue.runQuery({ operation: { kind: "load" }, path, texts: [] });
    if (response.status === "ok") this.#loadedLanguages.add(findLanguage(path));
  }
  /** Terminates the worker, which frees every tree and grammar. */
  dispose() {
    this.#loadedLanguages.clear();
    this.#queue.dispose();
  }
};
export {
  BlockingSyntax
};
