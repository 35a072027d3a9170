// Generated from src/ by `npm run build`. Do not edit.
import {
  AnchorAllocator,
  parseReadRequest
} from "./chunk-H42C7UUU.js";
import {
  buildReadSegments
} from "./chunk-QTA4EABR.js";
import {
  parseItems
} from "./chunk-H3VUVN3V.js";
import {
  buildRefusalSegments,
  markSegmentsShown
} from "./chunk-QQHBEUCM.js";
import {
  buildResultSegments,
  planEditRequest
} from "./chunk-DZXXZW2P.js";
import {
  FileState,
  MAX_BYTES,
  READ_LIMITS,
  Refusal,
  Text,
  ToolError,
  UTF8,
  buildEditNotes,
  encode,
  fileErrors,
  formatSegments,
  withErrorPath
} from "./chunk-7OWVN4U7.js";
import "./chunk-T4GNVVVV.js";
import "./chunk-NBCHVNZ4.js";

// src/hashline/library.ts
var Session = class {
  #anchorAllocator = new AnchorAllocator();
  #fileStates = /* @__PURE__ */ new Map();
  #syntax;
  constructor({ syntax } = {}) {
    this.#syntax = syntax;
  }
  /** Returns a page of `text` as anchored rows. `path` identifies the file and determines its language. */
  show(path, text, options = {}) {
    return this.#runWithRefusals({ path, isWrite: false }, () => {
      const readOptions = { limits: READ_LIMITS, syntax: this.#syntax };
      return this.#finalizeResult(
        buildReadSegments(this.#openFile(path, text), parseReadRequest({ ...options }), readOptions),
        "read"
      );
    });
  }
  /** Records that the file changed externally. `show` and `apply` detect such changes themselves. */
  rebase(path, text) {
    this.#runWithRefusals({ path, isWrite: false }, () => this.#openFile(path, text));
  }
  /** Applies the model's `edits` to the file's current `text` atomically. */
  apply(path, text, edits, { alsoIn = {}, sources = {}, literal = false } = {}) {
    return this.#runWithRefusals({ path, isWrite: true }, () => {
      const items = parseItems(edits);
      const fileState = this.#openFile(path, text);
      const otherTexts = new Map(Object.entries({ ...sources, ...alsoIn }).filter(([name]) => name !== path));
      for (const [name, content] of otherTexts) withErrorPath(name, () => this.#openFile(name, content));
      const others = [...this.#fileStates.values()].filter((other) => other !== fileState).map((other) => other.advanceToPosition({ generation: 0 }, () => []));
      const anchorAllocator = this.#anchorAllocator;
      const syntax = this.#syntax;
      const alsoInStates = others.filter(({ file }) => Object.hasOwn(alsoIn, file.key));
      const mayChange = ({ file }) => otherTexts.has(file.key);
      const plan = planEditRequest(
        {
          fileState,
          anchorAllocator,
          syntax,
          sources: others,
          alsoIn: alsoInStates,
          mayChange,
          isLiteral: literal,
          allowsUnreadOldString: false,
          shortenPath: (filePath) => filePath
        },
        items
      );
      const segments = buildResultSegments({ verb: "Edited", ...plan, notes: buildEditNotes(plan, syntax) });
      for (const { after } of plan.changes) this.#fileStates.set(after.file.key, after);
      const { [path]: newText = text, ...otherNewTexts } = Object.fromEntries(
        plan.changes.map(({ after }) => [after.file.key, after.text.bytes.toString()])
      );
      return { text: newText, others: otherNewTexts, report: this.#finalizeResult(segments, "change") };
    });
  }
  #openFile(path, text) {
    const bytes = encode(text, UTF8);
    if (bytes.length > MAX_BYTES) throw fileErrors.tooLarge();
    let fileState = this.#fileStates.get(path) ?? new FileState({ session: "", key: path, path }, Text.parse(bytes));
    if (!fileState.text.bytes.equals(bytes))
      fileState = FileState.rebase(fileState, Text.parse(bytes, UTF8, { allowsNul: fileState.text.hasNul }));
    this.#fileStates.set(
      path,
      fileState.advanceToPosition({ generation: 0 }, () => [])
    );
    return fileState;
  }
  #finalizeResult(segments, resultKind) {
    markSegmentsShown(this.#anchorAllocator, segments, { resultKind, isImmediate: true });
    return formatSegments(segments);
  }
  /** Runs `action`, and converts a `ToolError` that it throws into a `Refusal`. */
  #runWithRefusals({ path, isWrite }, action) {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      const target = this.#fileStates.get(path);
      const fileStates = target ? new Map([[path, target], ...this.#fileStates]) : /* @__PURE__ */ new Map();
      throw new Refusal(
        error.code,
        this.#finalizeResult(
          buildRefusalSegments(error, { path, isWrite, fileStates, syntax: this.#syntax }),
          "refusal"
        )
      );
    }
  }
};

// src/library.ts
async function loadSyntax(paths) {
  const { BlockingSyntax } = await import("./blocking-syntax-U6CXAGJT.js");
  const syntax = new BlockingSyntax();
  for (const path of paths) await syntax.load(path);
  return syntax;
}
export {
  Refusal,
  Session,
  loadSyntax
};
