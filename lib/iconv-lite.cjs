// Generated from src/ by `npm run build`. Do not edit.
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// node_modules/iconv-lite/dist/lib/index-node.js
var index_node_exports = {};
__export(index_node_exports, {
  addEncoding: () => addEncoding,
  decode: () => decode,
  decodeStream: () => decodeStream,
  decodeWebStream: () => decodeWebStream,
  default: () => index_node_default,
  encode: () => encode,
  encodeStream: () => encodeStream,
  encodeWebStream: () => encodeWebStream,
  encodingExists: () => encodingExists,
  getCodec: () => getCodec,
  getDecoder: () => getDecoder,
  getEncoder: () => getEncoder,
  getEncodings: () => getEncodings2,
  setBackend: () => setBackend
});
module.exports = __toCommonJS(index_node_exports);

// node_modules/iconv-lite/dist/lib/utils.js
function canonicalizeEncoding(encoding) {
  encoding = "" + encoding;
  let start = 0;
  let end = encoding.length;
  while (start < end && isAsciiWhitespace(encoding.charCodeAt(start)))
    start++;
  while (end > start && isAsciiWhitespace(encoding.charCodeAt(end - 1)))
    end--;
  const label = encoding.slice(start, end);
  for (let i = 0; i < label.length; i++) {
    const code = label.charCodeAt(i);
    if (code <= 8 || code === 11 || code >= 14 && code <= 31 || code >= 127) {
      return label;
    }
  }
  return label.toLowerCase().replace(/:\d{4}$|[^0-9a-z]/g, "");
}
function isAsciiWhitespace(code) {
  return code === 32 || code === 9 || code === 10 || code === 12 || code === 13;
}

// node_modules/iconv-lite/dist/lib/bom-handling.js
var BOMChar = "\uFEFF";
var BOM_BYTES = /* @__PURE__ */ Symbol("bomBytes");
var PrependBOM = class {
  constructor(encoder) {
    this.encoder = encoder;
    this.addBOM = true;
  }
  write(str) {
    const res = this.addBOM && this.encoder.writeWithBOM ? this.encoder.writeWithBOM(str) : this.encoder.write(this.addBOM ? BOMChar + str : str);
    if (res !== null)
      this.addBOM = false;
    return res;
  }
  end() {
    return this.encoder.end();
  }
};
var StripBOM = class {
  #bomOffset = 0;
  constructor(decoder, options) {
    this.decoder = decoder;
    this.pass = false;
    this.options = options || {};
  }
  write(buf) {
    let res = this.decoder.write(buf);
    if (this.pass) {
      return res;
    }
    const bom = this.decoder[BOM_BYTES];
    if (bom) {
      for (let i = 0; i < buf.length && this.#bomOffset < bom.length; i++) {
        if (buf[i] !== bom[this.#bomOffset]) {
          this.pass = true;
          return res;
        }
        this.#bomOffset++;
      }
    }
    if (!res) {
      return res;
    }
    if (res[0] === BOMChar) {
      res = res.slice(1);
      if (typeof this.options.stripBOM === "function") {
        this.options.stripBOM();
      }
    }
    this.pass = true;
    return res;
  }
  end() {
    this.pass = false;
    this.#bomOffset = 0;
    return this.decoder.end();
  }
};

// node_modules/iconv-lite/dist/lib/fatal-decoder.js
var FatalDecoder = class {
  #create;
  #decoder;
  constructor(create) {
    this.#create = create;
    this.#decoder = create();
  }
  write(buf) {
    try {
      return this.#decoder.write(buf);
    } catch (e) {
      this.#decoder = this.#create();
      throw e;
    }
  }
  end() {
    try {
      return this.#decoder.end();
    } catch (e) {
      this.#decoder = this.#create();
      throw e;
    }
  }
};

// node_modules/iconv-lite/dist/lib/decoder-input.js
function isBuffer(input) {
  const tag = Object.prototype.toString.call(input);
  return tag === "[object ArrayBuffer]" || tag === "[object SharedArrayBuffer]";
}
function toBytes(input) {
  if (ArrayBuffer.isView(input)) {
    return input.byteLength ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength) : new Uint8Array(0);
  }
  if (isBuffer(input)) {
    return input.byteLength ? new Uint8Array(input) : new Uint8Array(0);
  }
  throw new TypeError("iconv-lite can only decode a BufferSource (ArrayBuffer or ArrayBuffer view).");
}
var InputDecoder = class {
  #decoder;
  constructor(decoder) {
    this.#decoder = decoder;
  }
  write(buf) {
    return this.#decoder.write(buf instanceof Uint8Array ? buf : toBytes(buf));
  }
  end() {
    return this.#decoder.end();
  }
};

// node_modules/iconv-lite/dist/lib/web-streams.js
var CodecTransformer = class {
  #codec;
  #encoding;
  constructor(codec, encoding) {
    this.#codec = codec;
    this.#encoding = encoding;
  }
  transform(chunk, controller) {
    if (this.#encoding && typeof chunk !== "string")
      chunk = `${chunk}`;
    this.#enqueue(this.#codec.write(chunk), controller);
  }
  flush(controller) {
    this.#enqueue(this.#codec.end(), controller);
  }
  #enqueue(result, controller) {
    if (result?.length)
      controller.enqueue(result);
  }
};
function createEncodeWebStream(encoder) {
  return new TransformStream(new CodecTransformer(encoder, true));
}
function createDecodeWebStream(decoder) {
  return new TransformStream(new CodecTransformer(decoder, false));
}

// node_modules/iconv-lite/dist/lib/conversion.js
var Converter = class {
  resolveCodec(definitions, cache, encoding) {
    let enc = canonicalizeEncoding(encoding);
    if (cache[enc])
      return enc;
    let codecOptions = {};
    const seen = /* @__PURE__ */ new Set();
    let optionsName;
    while (true) {
      if (seen.has(enc))
        throw new Error("Encoding alias cycle: " + enc);
      seen.add(enc);
      if (optionsName === void 0 && cache[enc])
        return enc;
      const codecDef = definitions[enc];
      switch (typeof codecDef) {
        case "string":
          enc = codecDef;
          break;
        case "object":
          if (!codecDef)
            throw new Error("Invalid encoding definition: " + enc);
          if (optionsName === void 0)
            optionsName = enc;
          codecOptions = { ...codecDef, ...codecOptions };
          enc = codecDef.type;
          break;
        case "function": {
          const Codec = codecDef;
          codecOptions.encodingName = optionsName === void 0 ? enc : optionsName;
          const codec = new Codec(codecOptions, this);
          if (!("createEncoder" in codec && typeof codec.createEncoder === "function") && !("encoder" in codec && typeof codec.encoder === "function") || !("createDecoder" in codec && typeof codec.createDecoder === "function") && !("decoder" in codec && typeof codec.decoder === "function")) {
            throw new TypeError("Codec must provide encoder and decoder factories or constructors: " + enc);
          }
          cache[codecOptions.encodingName] = codec;
          return codecOptions.encodingName;
        }
        default:
          throw new RangeError("Encoding not recognized: '" + encoding + "' (searched as: '" + enc + "')");
      }
    }
  }
  encode(str, encoding, options) {
    if (typeof str !== "string") {
      throw new TypeError("iconv-lite can only encode() strings.");
    }
    const encoder = this.getEncoder(encoding, options);
    if (encoder.encode)
      return encoder.encode(str);
    const res = encoder.write(str);
    if (res === null)
      return null;
    const trail = encoder.end();
    if (trail === null)
      return null;
    return trail && trail.length > 0 ? this.backend.concatByteResults([res, trail]) : res;
  }
  decode(buf, encoding, options) {
    if (typeof buf === "string") {
      throw new TypeError("iconv-lite can't decode() strings. Please pass Buffer or Uint8Array instead.");
    }
    const bytes = buf instanceof Uint8Array ? buf : toBytes(buf);
    const decoder = this.#createDecoder(this.getCodec(encoding), options);
    if (decoder.decode)
      return decoder.decode(bytes);
    const res = decoder.write(bytes);
    const trail = decoder.end();
    return trail ? res + trail : res;
  }
  getEncoder(encoding, options) {
    if (options?.invalidCharHandler !== void 0 && typeof options.invalidCharHandler !== "function") {
      throw new TypeError("invalidCharHandler must be a function");
    }
    const codec = this.getCodec(encoding);
    let encoder;
    if ("createEncoder" in codec && codec.createEncoder) {
      encoder = codec.createEncoder(options, this);
    } else {
      const Encoder = codec.encoder;
      encoder = new Encoder(options, codec, this.backend);
    }
    if (codec.bomAware && options && options.addBOM) {
      encoder = new PrependBOM(encoder);
    }
    return encoder;
  }
  getDecoder(encoding, options) {
    const codec = this.getCodec(encoding);
    if (!options?.fatal)
      return new InputDecoder(this.#createDecoder(codec, options));
    const captured = { ...options };
    return new InputDecoder(new FatalDecoder(() => this.#createDecoder(codec, captured)));
  }
  #createDecoder(codec, options) {
    let decoder;
    if ("createDecoder" in codec && codec.createDecoder) {
      decoder = codec.createDecoder(options, this);
    } else {
      const Decoder = codec.decoder;
      decoder = new Decoder(options, codec, this.backend);
    }
    if (codec.bomAware && !(options && options.stripBOM === false)) {
      decoder = new StripBOM(decoder, options);
    }
    return decoder;
  }
  get supportsWebStreams() {
    return typeof TransformStream === "function";
  }
  encodeWebStream(encoding, options) {
    this.#checkWebStreams();
    return createEncodeWebStream(this.getEncoder(encoding, options));
  }
  decodeWebStream(encoding, options) {
    this.#checkWebStreams();
    return createDecodeWebStream(this.getDecoder(encoding, options));
  }
  #checkWebStreams() {
    if (!this.supportsWebStreams)
      throw new Error("iconv-lite Web Streams require a global TransformStream implementation.");
  }
};
if ("\u0100".charCodeAt(0) !== 256) {
  console.error("iconv-lite warning: js files use non-utf8 encoding. See https://github.com/pillarjs/iconv-lite/blob/HEAD/docs/working-with-encodings.md#serve-bundles-as-utf-8 for more info.");
}

// node_modules/iconv-lite/dist/lib/encoding-registry.js
var EncodingRegistry = class {
  static extend(registry, definitions, options = {}) {
    if (!definitions || typeof definitions !== "object" || Array.isArray(definitions)) {
      throw new TypeError("Encoding definitions must be an object");
    }
    if (!options || typeof options !== "object" || Array.isArray(options) || options.replace !== void 0 && typeof options.replace !== "boolean") {
      throw new TypeError("Encoding registration options must contain a boolean replace option");
    }
    const additions = /* @__PURE__ */ Object.create(null);
    for (const [label, definition] of Object.entries(definitions)) {
      const name = this.#key(label, registry);
      if (Object.hasOwn(additions, name) && !this.#same(additions[name], definition)) {
        throw new Error("Duplicate encoding label: " + label);
      }
      additions[name] = definition;
    }
    const next = Object.assign(/* @__PURE__ */ Object.create(null), registry, additions);
    let changed = false;
    for (const name of Object.keys(additions)) {
      const definition = this.#definition(additions[name], next);
      if (Object.hasOwn(registry, name) && this.#same(registry[name], definition)) {
        next[name] = registry[name];
        continue;
      }
      if (Object.hasOwn(registry, name) && !options.replace) {
        throw new Error("Encoding already registered: " + name);
      }
      next[name] = definition;
      changed = true;
    }
    for (const name of Object.keys(additions))
      this.#validateAlias(name, next);
    return changed ? next : registry;
  }
  static #key(label, registry) {
    if (Object.hasOwn(registry, label))
      return label;
    const name = canonicalizeEncoding(label);
    if (!/^[a-z0-9]+$/.test(name))
      throw new TypeError("Invalid encoding label: " + label);
    return name;
  }
  static #definition(definition, registry) {
    if (typeof definition === "string")
      return this.#key(definition, registry);
    if (typeof definition === "function") {
      try {
        Reflect.construct(Object, [], definition);
      } catch {
        throw new TypeError("Encoding codecs must be constructors");
      }
      return definition;
    }
    if (definition && typeof definition === "object" && !Array.isArray(definition) && Object.hasOwn(definition, "type") && typeof definition.type === "string") {
      return { ...definition, type: this.#key(definition.type, registry) };
    }
    throw new TypeError("An encoding definition must be a codec constructor, alias, or object with a type");
  }
  static #same(left, right) {
    if (left === right)
      return true;
    if (!left || !right || typeof left !== "object" || typeof right !== "object")
      return false;
    const keys = Object.keys(left);
    return keys.length === Object.keys(right).length && keys.every((key) => Object.hasOwn(right, key) && Object.is(Reflect.get(left, key), Reflect.get(right, key)));
  }
  static #validateAlias(name, registry) {
    const seen = /* @__PURE__ */ new Set();
    while (true) {
      if (seen.has(name))
        throw new Error("Encoding alias cycle: " + name);
      seen.add(name);
      const definition = registry[name];
      if (typeof definition === "function")
        return;
      if (typeof definition === "string")
        name = definition;
      else if (definition && typeof definition.type === "string")
        name = definition.type;
      else
        throw new Error("Encoding alias target not found: " + name);
    }
  }
};

// node_modules/iconv-lite/dist/lib/iconv.js
var MAX_CACHED_LABELS = 256;
var Iconv = class extends Converter {
  #backend;
  #getEncodings;
  #labelKeys = /* @__PURE__ */ new Map();
  #labelRegistry = null;
  #resolvedKey = "";
  constructor(backend, getEncodings3) {
    super();
    this.encodings = null;
    this.#getEncodings = getEncodings3;
    this._codecDataCache = /* @__PURE__ */ Object.create(null);
    for (const method of [
      "encode",
      "decode",
      "encodingExists",
      "getEncodings",
      "addEncoding",
      "getCodec",
      "getEncoder",
      "getDecoder",
      "encodeWebStream",
      "decodeWebStream",
      "setBackend"
    ]) {
      Object.assign(this, { [method]: this[method].bind(this) });
    }
    if (backend !== void 0)
      this.setBackend(backend);
  }
  get backend() {
    if (this.#backend === void 0)
      throw new Error("iconv-lite backend is not set. Please use iconv.setBackend().");
    return this.#backend;
  }
  set backend(backend) {
    this.#backend = backend;
  }
  encodingExists(enc) {
    try {
      this.getCodec(enc);
      return true;
    } catch (e) {
      return false;
    }
  }
  getEncodings() {
    const registry = this.encodings ??= this.#getEncodings();
    return Object.keys(registry).filter((name) => name[0] !== "_" && typeof registry[name] !== "string").sort();
  }
  addEncoding(definitions, options) {
    const registry = this.encodings || this.#getEncodings();
    const next = EncodingRegistry.extend(registry, definitions, options);
    this.encodings = next;
    if (next !== registry)
      this._codecDataCache = /* @__PURE__ */ Object.create(null);
  }
  getCodec(encoding) {
    if (typeof encoding === "string" && this.encodings === this.#labelRegistry) {
      const key = this.#labelKeys.get(encoding);
      const codec2 = key === void 0 ? void 0 : this._codecDataCache[key];
      if (codec2)
        return codec2;
    }
    const codec = this.#resolveCodec(encoding);
    if (typeof encoding === "string") {
      if (this.#labelRegistry !== this.encodings) {
        this.#labelKeys.clear();
        this.#labelRegistry = this.encodings;
      }
      if (this.#labelKeys.size < MAX_CACHED_LABELS)
        this.#labelKeys.set(encoding, this.#resolvedKey);
    }
    return codec;
  }
  #resolveCodec(encoding) {
    if (!this.encodings) {
      this.encodings = this.#getEncodings();
    }
    this.#resolvedKey = this.resolveCodec(this.encodings, this._codecDataCache, encoding);
    return this._codecDataCache[this.#resolvedKey];
  }
  setBackend(backend) {
    this.#backend = backend;
    this._codecDataCache = /* @__PURE__ */ Object.create(null);
  }
};

// node_modules/iconv-lite/dist/lib/streams.js
function streams_default(streamModule) {
  class IconvLiteEncoderStream extends streamModule.Transform {
    constructor(conv, options, iconv2) {
      super({ ...options, decodeStrings: false });
      this.conv = conv;
      this.iconv = iconv2;
    }
    _transform(chunk, encoding, done) {
      if (typeof chunk !== "string") {
        return done(new Error("Iconv encoding stream needs strings as its input."));
      }
      try {
        const res = this.conv.write(chunk);
        if (res && res.length)
          this.push(res);
        done();
      } catch (e) {
        done(e);
      }
    }
    _flush(done) {
      try {
        const res = this.conv.end();
        if (res && res.length)
          this.push(res);
        done();
      } catch (e) {
        done(e);
      }
    }
    collect(cb) {
      const chunks = [];
      this.on("error", cb);
      this.on("data", (chunk) => chunks.push(chunk));
      this.on("end", () => cb(null, this.iconv.backend.concatByteResults(chunks)));
      return this;
    }
  }
  class IconvLiteDecoderStream extends streamModule.Transform {
    constructor(conv, options) {
      super({ ...options, encoding: "utf8" });
      this.conv = conv;
      this.encoding = "utf8";
    }
    _transform(chunk, encoding, done) {
      if (!(chunk instanceof Uint8Array)) {
        return done(new Error("Iconv decoding stream needs Uint8Array-s or Buffers as its input."));
      }
      try {
        const res = this.conv.write(chunk);
        if (res && res.length)
          this.push(res, this.encoding);
        done();
      } catch (e) {
        done(e);
      }
    }
    _flush(done) {
      try {
        const res = this.conv.end();
        if (res && res.length)
          this.push(res, this.encoding);
        done();
      } catch (e) {
        done(e);
      }
    }
    collect(cb) {
      let res = "";
      this.on("error", cb);
      this.on("data", (chunk) => {
        res += chunk;
      });
      this.on("end", () => cb(null, res));
      return this;
    }
  }
  return {
    IconvLiteEncoderStream,
    IconvLiteDecoderStream
  };
}

// node_modules/iconv-lite/dist/encodings/internal.js
var internal_exports = {};
__export(internal_exports, {
  _bytes: () => _bytes,
  _cesu8: () => _cesu8,
  _utf8: () => _utf8,
  base64: () => base64,
  binary: () => binary,
  cesu8: () => cesu8,
  hex: () => hex,
  unicode11utf8: () => unicode11utf8,
  utf8: () => utf8
});

// node_modules/iconv-lite/dist/lib/encoding-handler.js
var DEFAULT_CHAR_BYTE = 63;
function getDefaultCharByte(options) {
  const byte = options?.defaultCharByte;
  if (byte === void 0)
    return DEFAULT_CHAR_BYTE;
  if (!Number.isInteger(byte) || byte < 0 || byte > 255) {
    throw new TypeError("defaultCharByte must be an integer between 0 and 255");
  }
  return byte;
}
var HIGH_SURROGATES = /[\uD800-\uDBFF]/g;
function findInvalid(str, offset, invalid) {
  invalid.lastIndex = offset;
  if (!invalid.test(str))
    return str.length;
  const last = invalid.lastIndex - 1;
  return last > offset && str.codePointAt(last - 1) > 65535 ? last - 1 : last;
}
var EncodingHandler = class {
  #callback;
  #encoding;
  #pending = null;
  constructor(callback, encoding) {
    this.#callback = callback;
    this.#encoding = encoding;
  }
  get hasPending() {
    return this.#pending !== null;
  }
  clear() {
    this.#pending = null;
  }
  *read(str, final = false, invalid) {
    if (str.length === 0 && !final)
      return;
    const pending = this.#pending;
    this.#pending = null;
    if (pending)
      str = pending.char + str;
    let index = 0;
    for (let offset = 0; offset < str.length; ) {
      if (invalid !== void 0) {
        const end = findInvalid(str, offset, invalid);
        if (end > offset) {
          const run = str.slice(offset, end);
          yield { char: run, index, valid: true };
          offset = end;
          index += run.length - (run.match(HIGH_SURROGATES)?.length ?? 0);
          continue;
        }
      }
      const previous = pending !== null && offset === 0;
      const position = previous ? pending.index : index;
      const code = str.codePointAt(offset);
      const char = String.fromCodePoint(code);
      if (!final && code >= 55296 && code <= 56319 && offset + 1 === str.length) {
        this.#pending = { char, index: position };
        return;
      }
      yield { char, index: position, valid: invalid === void 0 ? void 0 : false };
      offset += char.length;
      if (!previous || char.length === 2)
        index++;
    }
  }
  resolve(char, index) {
    const result = this.#callback(char, index);
    if (result === true)
      return null;
    if (result === void 0 || result === false)
      return void 0;
    if (typeof result === "string")
      return result;
    throw new TypeError("invalidCharHandler must return a string, boolean, or undefined");
  }
  replacementError(char, index) {
    return new TypeError("Replacement " + JSON.stringify(char) + " cannot be encoded in " + this.#encoding + " at index " + index);
  }
};
var EncodingBuffer = class {
  #backend;
  #bytes;
  #length = 0;
  constructor(backend, capacity = 32) {
    this.#backend = backend;
    this.#bytes = backend.allocBytes(Math.max(32, capacity));
  }
  writeByte(byte) {
    if (this.#length === this.#bytes.length) {
      const grown = this.#backend.allocBytes(this.#bytes.length * 2);
      grown.set(this.#bytes);
      this.#bytes = grown;
    }
    this.#bytes[this.#length++] = byte;
  }
  writeCode(code) {
    if (code > 16777215)
      this.writeByte(code >>> 24);
    if (code > 65535)
      this.writeByte(code >>> 16);
    if (code > 255)
      this.writeByte(code >>> 8);
    this.writeByte(code);
  }
  finish() {
    return this.#backend.bytesToResult(this.#bytes, this.#length);
  }
};
var TextEncoderWithHandler = class {
  #encoder;
  #backend;
  #handler;
  #representable;
  #invalid;
  #fallback;
  constructor(encoder, backend, callback, encoding, representable, fallback) {
    this.#encoder = encoder;
    this.#backend = backend;
    this.#handler = new EncodingHandler(callback, encoding);
    if (typeof representable === "function") {
      this.#representable = representable;
    } else {
      this.#invalid = representable;
      this.#representable = (char) => char.search(representable) < 0;
    }
    this.#fallback = fallback;
  }
  #prepare(str, final) {
    if (this.#invalid !== void 0 && !this.#handler.hasPending && str.search(this.#invalid) < 0)
      return str;
    const pieces = [];
    try {
      for (const { char, index, valid } of this.#handler.read(str, final, this.#invalid)) {
        if (valid ?? this.#representable(char)) {
          pieces.push(char);
          continue;
        }
        const replacement = this.#handler.resolve(char, index);
        if (replacement === null) {
          this.#handler.clear();
          return null;
        }
        if (replacement === void 0) {
          pieces.push(this.#fallback ?? char);
        } else {
          for (const replacementChar of replacement) {
            if (!this.#representable(replacementChar))
              throw this.#handler.replacementError(replacementChar, index);
          }
          pieces.push(replacement);
        }
      }
      return pieces.join("");
    } catch (error) {
      this.#handler.clear();
      throw error;
    }
  }
  write(str) {
    const prepared = this.#prepare(str, false);
    return prepared === null ? null : this.#encoder.write(prepared);
  }
  writeWithBOM(str) {
    const prepared = this.#prepare(str, false);
    return prepared === null ? null : this.#encoder.write("\uFEFF" + prepared);
  }
  end() {
    const prepared = this.#prepare("", true);
    if (prepared === null)
      return null;
    const head = prepared.length ? this.#encoder.write(prepared) : void 0;
    const tail = this.#encoder.end();
    if (head?.length && tail?.length)
      return this.#backend.concatByteResults([head, tail]);
    return head?.length ? head : tail;
  }
};
var LONE_SURROGATES = /[\uD800-\uDFFF]/gu;
var NON_BINARY = /[\u0100-\u{10FFFF}]/gu;

// node_modules/iconv-lite/dist/lib/decoding.js
var SMALL_UNITS = 32;
var SHARED_UNITS = 8192;
var sharedUnits;
var NATIVE_ASCII_MIN_BYTES = SMALL_UNITS + 1;
function getUnits(backend, length) {
  return length <= SMALL_UNITS || length > SHARED_UNITS ? backend.allocRawChars(length) : sharedUnits ??= new Uint16Array(SHARED_UNITS);
}
function getDefaultCharUnicode(options) {
  const replacement = options?.defaultCharUnicode;
  if (replacement === void 0)
    return "\uFFFD";
  if (typeof replacement !== "string")
    throw new TypeError("defaultCharUnicode must be a string");
  return replacement;
}
function replaceDecodeErrors(text, errors, replacement) {
  if (!errors?.length)
    return text;
  const parts = [];
  let start = 0;
  for (const index of errors) {
    parts.push(text.slice(start, index), replacement);
    start = index + 1;
  }
  parts.push(text.slice(start));
  return parts.join("");
}
var WORD_SCAN_MIN_BYTES = 256;
var NON_ASCII_WORD = 2155905152 | 0;
function asciiPrefixLength(bytes, end = bytes.length) {
  let i = 0;
  if (end >= WORD_SCAN_MIN_BYTES) {
    for (; (bytes.byteOffset + i) % 4 !== 0; i++)
      if (bytes[i] & 128)
        return i;
    const words = new Int32Array(bytes.buffer, bytes.byteOffset + i, end - i >> 2);
    let k = 0;
    while (k + 3 < words.length && ((words[k] | words[k + 1] | words[k + 2] | words[k + 3]) & NON_ASCII_WORD) === 0)
      k += 4;
    i += k * 4;
  }
  for (; i + 7 < end; i += 8) {
    if ((bytes[i] | bytes[i + 1] | bytes[i + 2] | bytes[i + 3] | bytes[i + 4] | bytes[i + 5] | bytes[i + 6] | bytes[i + 7]) & 128)
      break;
  }
  for (; i < end; i++)
    if (bytes[i] & 128)
      return i;
  return end;
}

// node_modules/iconv-lite/dist/encodings/internal.js
var Utf8Codec = class {
  constructor(codecOptions) {
    this.bomAware = codecOptions.bomAware;
  }
  createEncoder(options, iconv2) {
    const encoder = new InternalEncoderUtf8(iconv2.backend);
    return typeof options?.invalidCharHandler === "function" ? new TextEncoderWithHandler(encoder, iconv2.backend, options.invalidCharHandler, "utf8", LONE_SURROGATES, "\uFFFD") : encoder;
  }
  createDecoder(options) {
    return new InternalDecoder(options);
  }
};
var Cesu8Codec = class {
  constructor(codecOptions) {
    this.bomAware = codecOptions.bomAware;
  }
  createEncoder(_options, iconv2) {
    return new InternalEncoderCesu8(iconv2.backend);
  }
  createDecoder(options) {
    return new InternalDecoderCesu8(getDefaultCharUnicode(options), !!options?.fatal);
  }
};
var BytesCodec = class {
  constructor(codecOptions) {
    this.enc = codecOptions.encodingName;
  }
  createEncoder(options, iconv2) {
    const encoder = this.enc === "binary" ? new InternalEncoderBinary(iconv2.backend) : new InternalEncoderBaseN(iconv2.backend, this.enc);
    if (typeof options?.invalidCharHandler !== "function")
      return encoder;
    const invalid = this.enc === "binary" ? NON_BINARY : this.enc === "hex" ? NON_HEX_CHARACTERS : NON_BASE64_CHARACTERS;
    return new TextEncoderWithHandler(encoder, iconv2.backend, options.invalidCharHandler, this.enc, invalid);
  }
  createDecoder(_options, iconv2) {
    return this.enc === "base64" ? new InternalDecoderBase64(iconv2.backend) : new InternalDecoderBytes(iconv2.backend, this.enc);
  }
};
var InternalDecoder = class {
  constructor(options) {
    this.decoder = new TextDecoder("utf-8", { ignoreBOM: true, fatal: !!options?.fatal });
  }
  write(buf) {
    return this.decoder.decode(buf, { stream: true });
  }
  end() {
    return this.decoder.decode();
  }
};
var InternalDecoderBytes = class {
  constructor(backend, encoding) {
    this.backend = backend;
    this.enc = encoding;
  }
  decode(buf) {
    return this.backend.decodeBytes(buf, this.enc);
  }
  write(buf) {
    return this.decode(buf);
  }
  end() {
    return "";
  }
};
var InternalDecoderBase64 = class extends InternalDecoderBytes {
  #pending = new Uint8Array(3);
  #pendingLength = 0;
  constructor(backend) {
    super(backend, "base64");
  }
  write(buf) {
    let result = "";
    if (this.#pendingLength > 0) {
      const length = Math.min(3 - this.#pendingLength, buf.length);
      this.#pending.set(buf.subarray(0, length), this.#pendingLength);
      this.#pendingLength += length;
      if (this.#pendingLength < 3)
        return "";
      result = this.decode(this.#pending);
      this.#pendingLength = 0;
      buf = buf.subarray(length);
    }
    const completeLength = buf.length - buf.length % 3;
    if (completeLength > 0)
      result += this.decode(buf.subarray(0, completeLength));
    this.#pending.set(buf.subarray(completeLength));
    this.#pendingLength = buf.length - completeLength;
    return result;
  }
  end() {
    const result = this.decode(this.#pending.subarray(0, this.#pendingLength));
    this.#pendingLength = 0;
    return result;
  }
};
var ABOVE_BYTE = /[\u0100-\uFFFF]/;
function invalidCharacter(char, encoding, index) {
  return new TypeError("Invalid character " + JSON.stringify(char) + " in " + encoding + " at index " + index);
}
var InternalEncoderBinary = class {
  constructor(backend) {
    this.backend = backend;
  }
  write(str) {
    const index = str.search(ABOVE_BYTE);
    if (index >= 0)
      throw invalidCharacter(String.fromCodePoint(str.codePointAt(index)), "binary", index);
    return this.backend.encodeString(str, "binary");
  }
  end() {
  }
};
var HEX_GROUP = /^[0-9A-Fa-f]*$/;
var BASE64_GROUP = /^[A-Za-z0-9+/]*={0,2}$/;
var WHITESPACE = /[\t\n\f\r ]+/g;
var NON_HEX_CHARACTERS = /[^0-9A-Fa-f]/gu;
var NON_BASE64_CHARACTERS = /[^A-Za-z0-9+/=\t\n\f\r ]/gu;
function isForgivingBase64(str, bytes) {
  try {
    return atob(str).length === bytes;
  } catch {
    return false;
  }
}
var InternalEncoderBaseN = class {
  #pending = "";
  constructor(backend, encoding) {
    this.backend = backend;
    this.enc = encoding;
  }
  encode(str) {
    const bytes = this.backend.encodeString(str, this.enc);
    if (this.#isValid(str, bytes.length) || this.enc === "base64" && isForgivingBase64(str, bytes.length))
      return bytes;
    return this.#reject(str, 0);
  }
  write(str) {
    const pending = this.#pending;
    return this.#writeGroups(pending + str) ?? (this.enc === "base64" ? this.#writeGroups(pending + str.replace(WHITESPACE, "")) : void 0) ?? this.#reject(pending + str, pending.length);
  }
  end() {
    const text = this.#pending;
    this.#pending = "";
    return text === "" ? void 0 : this.encode(text);
  }
  #isValid(str, bytes) {
    if (this.enc === "hex")
      return bytes === str.length / 2;
    const padding = !str.endsWith("=") ? 0 : str.endsWith("==") ? 2 : 1;
    const extra = str.length % 4;
    return bytes === Math.floor((str.length - padding) * 3 / 4) && extra !== 1 && (padding === 0 || extra === 0) && !str.includes("-") && !str.includes("_");
  }
  #writeGroups(text) {
    const size = this.enc === "hex" ? 2 : 4;
    const length = this.enc === "base64" && text.endsWith("=") ? text.length - 1 : text.length;
    const complete = length - length % size;
    const head = text.slice(0, complete);
    const rest = text.slice(complete);
    if (head.endsWith("=") || !(this.enc === "hex" ? HEX_GROUP : BASE64_GROUP).test(rest))
      return void 0;
    const bytes = this.backend.encodeString(head, this.enc);
    if (!this.#isValid(head, bytes.length))
      return void 0;
    this.#pending = rest;
    return bytes;
  }
  #reject(text, offset) {
    const invalid = this.enc === "hex" ? NON_HEX_CHARACTERS : NON_BASE64_CHARACTERS;
    let index = -offset;
    let padding = 0;
    for (const char of text) {
      if (char.search(invalid) >= 0 || (char === "=" ? ++padding > 2 : padding > 0 && char > " ")) {
        throw invalidCharacter(char, this.enc, index);
      }
      index += char.length;
    }
    throw new TypeError("Incomplete " + this.enc + " input");
  }
};
var InternalEncoderCesu8 = class {
  constructor(backend) {
    this.backend = backend;
  }
  write(str) {
    const buf = new Uint8Array(str.length * 3);
    let bufIdx = 0;
    for (let i = 0; i < str.length; i++) {
      const charCode = str.charCodeAt(i);
      if (charCode < 128) {
        buf[bufIdx++] = charCode;
      } else if (charCode < 2048) {
        buf[bufIdx++] = 192 + (charCode >>> 6);
        buf[bufIdx++] = 128 + (charCode & 63);
      } else {
        buf[bufIdx++] = 224 + (charCode >>> 12);
        buf[bufIdx++] = 128 + (charCode >>> 6 & 63);
        buf[bufIdx++] = 128 + (charCode & 63);
      }
    }
    return this.backend.bytesToResult(buf, bufIdx);
  }
  end() {
  }
};
var CESU8_BOM = [239, 187, 191];
var InternalDecoderCesu8 = class {
  #defaultCharUnicode;
  #fatal;
  get [BOM_BYTES]() {
    return CESU8_BOM;
  }
  constructor(defaultCharUnicode, fatal) {
    this.acc = 0;
    this.contBytes = 0;
    this.accBytes = 0;
    this.#defaultCharUnicode = defaultCharUnicode;
    this.#fatal = fatal;
  }
  #invalid() {
    if (this.#fatal)
      throw new TypeError("Invalid CESU-8 sequence");
    return this.#defaultCharUnicode;
  }
  write(buf) {
    let acc = this.acc;
    let contBytes = this.contBytes;
    let accBytes = this.accBytes;
    let res = "";
    for (let i = 0; i < buf.length; i++) {
      const curByte = buf[i];
      if ((curByte & 192) !== 128) {
        if (contBytes > 0) {
          res += this.#invalid();
          contBytes = 0;
        }
        if (curByte < 128) {
          res += String.fromCharCode(curByte);
        } else if (curByte < 224) {
          acc = curByte & 31;
          contBytes = 1;
          accBytes = 1;
        } else if (curByte < 240) {
          acc = curByte & 15;
          contBytes = 2;
          accBytes = 1;
        } else {
          res += this.#invalid();
        }
      } else {
        if (contBytes > 0) {
          acc = acc << 6 | curByte & 63;
          contBytes--;
          accBytes++;
          if (contBytes === 0) {
            if (accBytes === 2 && acc < 128 && acc > 0) {
              res += this.#invalid();
            } else if (accBytes === 3 && acc < 2048) {
              res += this.#invalid();
            } else {
              res += String.fromCharCode(acc);
            }
          }
        } else {
          res += this.#invalid();
        }
      }
    }
    this.acc = acc;
    this.contBytes = contBytes;
    this.accBytes = accBytes;
    return res;
  }
  end() {
    if (this.contBytes > 0) {
      this.contBytes = 0;
      return this.#invalid();
    }
  }
};
var InternalEncoderUtf8 = class {
  constructor(backend) {
    this.backend = backend;
    this.highSurrogate = "";
  }
  write(str) {
    if (this.highSurrogate) {
      str = this.highSurrogate + str;
      this.highSurrogate = "";
    }
    if (str.length > 0) {
      const charCode = str.charCodeAt(str.length - 1);
      if (charCode >= 55296 && charCode < 56320) {
        this.highSurrogate = str[str.length - 1];
        str = str.slice(0, str.length - 1);
      }
    }
    return this.backend.encodeString(str, "utf8");
  }
  end() {
    if (this.highSurrogate) {
      const str = this.highSurrogate;
      this.highSurrogate = "";
      return this.backend.encodeString(str, "utf8");
    }
  }
};
var utf8 = { type: "_utf8", bomAware: true };
var cesu8 = { type: "_cesu8", bomAware: true };
var unicode11utf8 = "utf8";
var binary = { type: "_bytes" };
var base64 = { type: "_bytes" };
var hex = { type: "_bytes" };
var _utf8 = Utf8Codec;
var _cesu8 = Cesu8Codec;
var _bytes = BytesCodec;

// node_modules/iconv-lite/dist/encodings/utf32.js
var utf32_exports = {};
__export(utf32_exports, {
  ucs4: () => ucs4,
  ucs4be: () => ucs4be,
  ucs4le: () => ucs4le,
  utf32: () => utf32,
  utf32be: () => utf32be,
  utf32le: () => utf32le
});
function createEncoder(options, iconv2, isLE) {
  const encoder = new Utf32Encoder(iconv2.backend, isLE);
  return typeof options?.invalidCharHandler === "function" ? new TextEncoderWithHandler(encoder, iconv2.backend, options.invalidCharHandler, isLE ? "utf32le" : "utf32be", LONE_SURROGATES, "\uFFFD") : encoder;
}
var REPLACEMENT = 65533;
var UTF32LE_BOM = [255, 254, 0, 0];
var UTF32BE_BOM = [0, 0, 254, 255];
var SHARED_UNITS2 = 8192;
var sharedUnits2;
var DATA_VIEW_MIN_BYTES = 256;
var Utf32LECodec = class {
  createEncoder(options, iconv2) {
    return createEncoder(options, iconv2, true);
  }
  createDecoder(options, iconv2) {
    return new Utf32Decoder(true, options, iconv2.backend);
  }
  get bomAware() {
    return true;
  }
};
var Utf32BECodec = class {
  createEncoder(options, iconv2) {
    return createEncoder(options, iconv2, false);
  }
  createDecoder(options, iconv2) {
    return new Utf32Decoder(false, options, iconv2.backend);
  }
  get bomAware() {
    return true;
  }
};
var Utf32Encoder = class {
  constructor(backend, isLE) {
    this.backend = backend;
    this.isLE = isLE;
    this.highSurrogate = 0;
  }
  write(str) {
    if (this.highSurrogate !== 0) {
      str = String.fromCharCode(this.highSurrogate) + str;
      this.highSurrogate = 0;
    }
    let length = str.length;
    const last = str.charCodeAt(length - 1);
    if ((last & 64512) === 55296) {
      this.highSurrogate = last;
      length--;
    }
    const isLE = this.isLE;
    const out = this.backend.allocBytes(length * 4);
    let pos = 0;
    if (out.length < DATA_VIEW_MIN_BYTES) {
      for (let index = 0; index < length; index++) {
        let code = str.charCodeAt(index);
        if ((code & 63488) === 55296) {
          code = surrogateCodepoint(str, index);
          if (code > 65535)
            index++;
        }
        out[isLE ? pos : pos + 3] = code;
        out[isLE ? pos + 1 : pos + 2] = code >> 8;
        out[isLE ? pos + 2 : pos + 1] = code >> 16;
        pos += 4;
      }
    } else {
      const view = new DataView(out.buffer, out.byteOffset, out.length);
      let index = 0;
      if (this.backend.encodeUtf16 && out.byteOffset % 4 === 0) {
        const utf162 = this.backend.encodeUtf16(str, false);
        const units2 = new Uint16Array(utf162.buffer, utf162.byteOffset, length);
        const codepoints = new Uint32Array(out.buffer, out.byteOffset, length);
        while (index < length && (units2[index] & 63488) !== 55296)
          index++;
        if (isLE)
          codepoints.set(units2.subarray(0, index));
        else
          for (let k = 0; k < index; k++)
            codepoints[k] = units2[k] << 24 | (units2[k] & 65280) << 8;
        pos = index * 4;
      }
      for (; index < length; index++) {
        let code = str.charCodeAt(index);
        if ((code & 63488) === 55296) {
          code = surrogateCodepoint(str, index);
          if (code > 65535)
            index++;
        }
        view.setUint32(pos, code, isLE);
        pos += 4;
      }
    }
    return this.backend.bytesToResult(out, pos);
  }
  end() {
    if (this.highSurrogate === 0) {
      return;
    }
    this.highSurrogate = 0;
    return this.write("\uFFFD");
  }
};
var Utf32Decoder = class {
  #defaultCharUnicode;
  get [BOM_BYTES]() {
    return this.isLE ? UTF32LE_BOM : UTF32BE_BOM;
  }
  constructor(isLE, options, backend) {
    this.backend = backend;
    this.isLE = isLE;
    this.#defaultCharUnicode = getDefaultCharUnicode(options);
    this.fatal = !!options?.fatal;
    this.overflow = [];
    this.units = void 0;
  }
  write(src) {
    if (src.length === 0) {
      return "";
    }
    const isLE = this.isLE;
    const overflow = this.overflow;
    const errors = this.#defaultCharUnicode === "\uFFFD" ? void 0 : [];
    const fatal = this.fatal;
    const maxUnits = ((overflow.length + src.length >> 2) + 1) * 2;
    let units2;
    if (maxUnits <= SHARED_UNITS2) {
      units2 = sharedUnits2 ??= new Uint16Array(SHARED_UNITS2);
    } else {
      units2 = this.units;
      if (units2 === void 0 || units2.length < maxUnits) {
        units2 = this.units = new Uint16Array(maxUnits);
      }
    }
    let pos = 0;
    let i = 0;
    let split = -1;
    if (overflow.length > 0) {
      for (; i < src.length && overflow.length < 4; i++) {
        overflow.push(src[i]);
      }
      if (overflow.length < 4)
        return "";
      split = readCodepoint(overflow, 0, isLE);
      overflow.length = 0;
    }
    const end = src.length - (src.length - i & 3);
    for (let k = end; k < src.length; k++) {
      overflow.push(src[k]);
    }
    if (split !== -1)
      pos = pushCodepoint(units2, pos, split, fatal, errors);
    const count = end - i >> 2;
    if (count >= 32 && (src.byteOffset + i) % 4 === 0) {
      const codepoints = new Uint32Array(src.buffer, src.byteOffset + i, count);
      let k = 0;
      if (isLE) {
        while (k < count && codepoints[k] <= 65535 && (codepoints[k] & 63488) !== 55296)
          k++;
        units2.set(codepoints.subarray(0, k), pos);
      } else {
        for (; k < count; k++) {
          const swapped = codepoints[k];
          if ((swapped & 65535) !== 0 || (swapped & 16252928) === 14155776)
            break;
          units2[pos + k] = swapped >>> 8 & 65280 | swapped >>> 24;
        }
      }
      pos += k;
      i += k * 4;
    }
    if (end - i < DATA_VIEW_MIN_BYTES) {
      for (; i < end; i += 4) {
        pos = pushCodepoint(units2, pos, readCodepoint(src, i, isLE), fatal, errors);
      }
    } else {
      const view = new DataView(src.buffer, src.byteOffset, end);
      for (; i < end; i += 4) {
        const codepoint = view.getUint32(i, isLE);
        if (codepoint < 55296)
          units2[pos++] = codepoint;
        else
          pos = pushCodepoint(units2, pos, codepoint, fatal, errors);
      }
    }
    return replaceDecodeErrors(this.backend.rawCharsToResult(units2, pos), errors, this.#defaultCharUnicode);
  }
  end() {
    if (this.overflow.length === 0) {
      return;
    }
    this.overflow.length = 0;
    if (this.fatal) {
      throw new TypeError("Truncated UTF-32 code unit at end of input");
    }
    return this.#defaultCharUnicode;
  }
};
function surrogateCodepoint(str, index) {
  const code = str.charCodeAt(index);
  const next = str.charCodeAt(index + 1);
  if (code >= 56320 || (next & 64512) !== 56320)
    return REPLACEMENT;
  return (code - 55296 << 10) + (next - 56320) + 65536;
}
function readCodepoint(src, pos, isLE) {
  if (isLE) {
    return (src[pos] | src[pos + 1] << 8 | src[pos + 2] << 16) + src[pos + 3] * 16777216;
  }
  return (src[pos + 3] | src[pos + 2] << 8 | src[pos + 1] << 16) + src[pos] * 16777216;
}
function pushCodepoint(units2, pos, codepoint, fatal, errors) {
  if (codepoint < 55296) {
    units2[pos++] = codepoint;
    return pos;
  }
  if (codepoint > 1114111 || codepoint <= 57343) {
    if (fatal) {
      throw new TypeError("Invalid UTF-32 code unit: 0x" + codepoint.toString(16));
    }
    errors?.push(pos);
    units2[pos++] = REPLACEMENT;
    return pos;
  }
  if (codepoint > 65535) {
    const offset = codepoint - 65536;
    units2[pos++] = 55296 | offset >> 10;
    units2[pos++] = 56320 | offset & 1023;
  } else {
    units2[pos++] = codepoint;
  }
  return pos;
}
var Utf32Codec = class {
  createEncoder(options, iconv2) {
    const { addBOM = true, defaultEncoding } = options || {};
    return iconv2.getEncoder(defaultEncoding || "utf-32le", { ...options, addBOM, defaultEncoding });
  }
  createDecoder(options, iconv2) {
    return new Utf32AutoDecoder(options, iconv2);
  }
};
var Utf32AutoDecoder = class {
  constructor(options, iconv2) {
    this.decoder = null;
    this.initialBufs = [];
    this.initialBufsLen = 0;
    this.options = { ...options, defaultCharUnicode: getDefaultCharUnicode(options) };
    this.iconv = iconv2;
  }
  write(buf) {
    if (!this.decoder) {
      if (buf.length === 0)
        return "";
      this.initialBufsLen += buf.length;
      this.initialBufs.push(this.initialBufsLen < 32 ? new Uint8Array(buf) : buf);
      if (this.initialBufsLen < 32) {
        return "";
      }
      return this._chooseDecoder();
    }
    return this.decoder.write(buf);
  }
  decode(buf) {
    this.initialBufs.push(buf);
    this.initialBufsLen += buf.length;
    return this.end();
  }
  end() {
    const res = this.decoder ? "" : this._chooseDecoder();
    const trail = this.decoder.end();
    this.decoder = null;
    return trail ? res + trail : res;
  }
  _chooseDecoder() {
    let input = this.initialBufs[0] ?? new Uint8Array(0);
    if (this.initialBufs.length > 1) {
      input = new Uint8Array(this.initialBufsLen);
      let offset = 0;
      for (const buf of this.initialBufs) {
        input.set(buf, offset);
        offset += buf.length;
      }
    }
    this.initialBufs.length = this.initialBufsLen = 0;
    this.decoder = this.iconv.getDecoder(detectEncoding(input, this.options.defaultEncoding), this.options);
    return this.decoder.write(input);
  }
};
function plausibility(codepoint) {
  if (codepoint > 1114111)
    return -1;
  return codepoint > 0 && codepoint <= 65535 ? 1 : 0;
}
function detectEncoding(buf, defaultEncoding) {
  let score = 0;
  const end = Math.min(buf.length - 3, 400);
  for (let i = 0; i < end; i += 4) {
    const le = readCodepoint(buf, i, true);
    const be = readCodepoint(buf, i, false);
    if (i === 0) {
      if (le === 65279) {
        return "utf-32le";
      }
      if (be === 65279) {
        return "utf-32be";
      }
    }
    score += plausibility(le) - plausibility(be);
  }
  if (score < 0) {
    return "utf-32be";
  }
  if (score > 0) {
    return "utf-32le";
  }
  return defaultEncoding || "utf-32le";
}
var utf32le = Utf32LECodec;
var utf32be = Utf32BECodec;
var ucs4le = "utf32le";
var ucs4be = "utf32be";
var utf32 = Utf32Codec;
var ucs4 = "utf32";

// node_modules/iconv-lite/dist/encodings/utf16.js
var utf16_exports = {};
__export(utf16_exports, {
  csunicode: () => csunicode,
  iso10646ucs2: () => iso10646ucs2,
  ucs2: () => ucs2,
  unicode: () => unicode,
  unicodefeff: () => unicodefeff,
  unicodefffe: () => unicodefffe,
  utf16: () => utf16,
  utf16be: () => utf16be,
  utf16le: () => utf16le
});
var Utf16LECodec = class {
  createEncoder(options, iconv2) {
    return createEncoder2(true, options, iconv2);
  }
  createDecoder(options, iconv2) {
    return new Utf16EndianDecoder("utf-16le", options, iconv2.backend);
  }
  get bomAware() {
    return true;
  }
};
var Utf16BECodec = class {
  createEncoder(options, iconv2) {
    return createEncoder2(false, options, iconv2);
  }
  createDecoder(options, iconv2) {
    return new Utf16EndianDecoder("utf-16be", options, iconv2.backend);
  }
  get bomAware() {
    return true;
  }
};
function createEncoder2(isLE, options, iconv2) {
  const encoder = new Utf16EndianEncoder(iconv2.backend, isLE);
  return typeof options?.invalidCharHandler === "function" ? new TextEncoderWithHandler(encoder, iconv2.backend, options.invalidCharHandler, isLE ? "utf16le" : "utf16be", LONE_SURROGATES, "\uFFFD") : encoder;
}
var UNIT_VIEW_MIN_LENGTH = 65;
var Utf16EndianEncoder = class {
  constructor(backend, isLE) {
    this.backend = backend;
    this.isLE = isLE;
    this.highSurrogate = "";
  }
  write(str) {
    if (this.highSurrogate) {
      str = this.highSurrogate + str;
      this.highSurrogate = "";
    }
    if ((str.charCodeAt(str.length - 1) & 64512) === 55296) {
      this.highSurrogate = str[str.length - 1];
      str = str.slice(0, -1);
    }
    str = str.toWellFormed();
    if (this.backend.encodeUtf16)
      return this.backend.encodeUtf16(str, !this.isLE);
    const length = str.length;
    const isLE = this.isLE;
    const bytes = this.backend.allocBytes(length * 2);
    if (length < UNIT_VIEW_MIN_LENGTH) {
      for (let i = 0, pos = 0; i < length; i++, pos += 2) {
        const char = str.charCodeAt(i);
        bytes[isLE ? pos : pos + 1] = char;
        bytes[isLE ? pos + 1 : pos] = char >> 8;
      }
    } else {
      const chars = new Uint16Array(bytes.buffer, bytes.byteOffset, length);
      if (isLE) {
        for (let i = 0; i < length; i++)
          chars[i] = str.charCodeAt(i);
      } else {
        for (let i = 0; i < length; i++) {
          const char = str.charCodeAt(i);
          chars[i] = char << 8 | char >> 8;
        }
      }
    }
    return this.backend.bytesToResult(bytes, bytes.length);
  }
  end() {
    if (!this.highSurrogate)
      return;
    this.highSurrogate = "";
    return this.write("\uFFFD");
  }
};
var Utf16EndianDecoder = class {
  constructor(label, options, backend) {
    this.label = label;
    this.bigEndian = label === "utf-16be";
    this.fatal = !!(options && options.fatal);
    this.backend = backend;
    this.decoder = null;
    this.clean = true;
    this.odd = 0;
  }
  write(buf) {
    if (this.clean && (buf.length & 1) === 0) {
      if (!this.backend.decodeUtf16) {
        const last = buf[buf.length - (this.bigEndian ? 2 : 1)];
        return (last & 252) === 216 ? this.#decodeStream(buf) : decodeComplete(buf, this.bigEndian, this.fatal);
      }
      const str = this.backend.decodeUtf16(buf, this.bigEndian);
      if (str.isWellFormed())
        return str;
      if (!this.fatal) {
        if ((str.charCodeAt(str.length - 1) & 64512) !== 55296)
          return str.toWellFormed();
        return str.slice(0, -1).toWellFormed() + this.#decodeStream(buf.subarray(buf.length - 2));
      }
    }
    return this.#decodeStream(buf);
  }
  #decodeStream(buf) {
    const decoder = this.decoder ??= new TextDecoder(this.label, { ignoreBOM: true, fatal: this.fatal });
    this.clean = false;
    const res = decoder.decode(buf, { stream: true });
    this.odd ^= buf.length & 1;
    if (this.odd === 0 && buf.length >= 2) {
      const last = this.bigEndian ? buf[buf.length - 2] : buf[buf.length - 1];
      this.clean = (last & 252) !== 216;
    }
    return res;
  }
  end() {
    if (this.clean)
      return void 0;
    this.odd = 0;
    this.clean = true;
    const res = this.decoder.decode();
    return res.length > 0 ? res : void 0;
  }
};
var SHARED_DECODER_MAX_BYTES = 16777216;
var sharedDecoders = [];
var sharedDecoderBytes = 0;
function decodeComplete(buf, bigEndian, fatal) {
  sharedDecoderBytes += buf.length;
  if (sharedDecoderBytes > SHARED_DECODER_MAX_BYTES) {
    sharedDecoders.length = 0;
    sharedDecoderBytes = buf.length;
  }
  const index = (bigEndian ? 2 : 0) + (fatal ? 1 : 0);
  const decoder = sharedDecoders[index] ??= new TextDecoder(bigEndian ? "utf-16be" : "utf-16le", { ignoreBOM: true, fatal });
  return decoder.decode(buf);
}
var Utf16Codec = class {
  createEncoder(options, iconv2) {
    const { addBOM = true } = options || {};
    return iconv2.getEncoder("utf-16le", { ...options, addBOM });
  }
  createDecoder(options, iconv2) {
    return iconv2.getDecoder(options?.defaultEncoding || "utf-16le", options);
  }
};
var utf16le = Utf16LECodec;
var ucs2 = "utf16le";
var unicode = "utf16le";
var csunicode = "utf16le";
var iso10646ucs2 = "utf16le";
var unicodefeff = "utf16le";
var utf16be = Utf16BECodec;
var unicodefffe = "utf16be";
var utf16 = Utf16Codec;

// node_modules/iconv-lite/dist/encodings/utf7.js
var utf7_exports = {};
__export(utf7_exports, {
  unicode11utf7: () => unicode11utf7,
  utf7: () => utf7,
  utf7imap: () => utf7imap
});
var PLUS = 43;
var MINUS = 45;
var AMP = 38;
var BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
var BASE64_IMAP = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+,";
function buildBytes(alphabet) {
  const bytes = new Uint8Array(64);
  for (let value = 0; value < 64; value++) {
    bytes[value] = alphabet.charCodeAt(value);
  }
  return bytes;
}
function buildInv(alphabet) {
  const inv = new Int8Array(256).fill(-1);
  for (let value = 0; value < alphabet.length; value++) {
    inv[alphabet.charCodeAt(value)] = value;
  }
  return inv;
}
var BASE64_BYTES = buildBytes(BASE64);
var BASE64_IMAP_BYTES = buildBytes(BASE64_IMAP);
var INV = buildInv(BASE64);
var INV_IMAP = buildInv(BASE64_IMAP);
INV_IMAP["/".charCodeAt(0)] = 63;
var UTF7_DIRECT = new Uint8Array(128);
var UTF7_DIRECT_CHARS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789'(),-./:?!\"#$%&*;<=>@[]^_`{|} 	\n\r";
for (let index = 0; index < UTF7_DIRECT_CHARS.length; index++) {
  UTF7_DIRECT[UTF7_DIRECT_CHARS.charCodeAt(index)] = 1;
}
function utf7IsDirect(code) {
  return code < 128 && UTF7_DIRECT[code] === 1;
}
var UTF7_NONDIRECT = new RegExp("[^" + UTF7_DIRECT_CHARS.replace(/[\]\\^-]/g, "\\$&") + "]", "g");
var latin1Decoder = new TextDecoder("latin1");
var LATIN1_DECODER_MIN_BYTES = 64;
var utf16leDecoder = new TextDecoder("utf-16le", { ignoreBOM: true });
var TEXT_DECODER_MIN_UNITS = 64;
var utf16beDecoder = new TextDecoder("utf-16be", { ignoreBOM: true });
var HAS_FROM_BASE64 = typeof Uint8Array.fromBase64 === "function";
var FROM_BASE64_MIN_UNITS = 128;
var SMALL_RUN_MAX_UNITS = 40;
var NON_ASCII = /[\u0080-\uffff]/g;
var HIGH_SURROGATE_AT_END = /[\uD800-\uDBFF]$/;
var CHARS_CHUNK = 8192;
function charsFromUnits(units2, length) {
  let result = "";
  for (let offset = 0; offset < length; offset += CHARS_CHUNK) {
    result += String.fromCharCode.apply(null, units2.subarray(offset, Math.min(offset + CHARS_CHUNK, length)));
  }
  return result;
}
var asciiEncoder = new TextEncoder();
var DIRECT_BULK_MIN = 16;
var HAS_TO_BASE64 = typeof Uint8Array.prototype.toBase64 === "function";
var TO_BASE64_MIN_UNITS = 64;
var base64Scratch = new Uint8Array(0);
function flushBase64Tail(out, pos, bits, nbits, bytes) {
  if (nbits > 0) {
    out[pos++] = bytes[bits << 6 - nbits & 63];
  }
  return pos;
}
function copyDirectRun(str, from, to, out, pos) {
  if (to - from >= DIRECT_BULK_MIN) {
    return pos + asciiEncoder.encodeInto(str.slice(from, to), out.subarray(pos)).written;
  }
  for (let index = from; index < to; index++) {
    out[pos++] = str.charCodeAt(index);
  }
  return pos;
}
function encodeBase64Run(str, from, to, out, pos, bytes) {
  if (HAS_TO_BASE64 && to - from >= TO_BASE64_MIN_UNITS) {
    const byteCount = (to - from) * 2;
    if (base64Scratch.length < byteCount) {
      base64Scratch = new Uint8Array(byteCount);
    }
    let bytePos = 0;
    for (let index = from; index < to; index++) {
      const code = str.charCodeAt(index);
      base64Scratch[bytePos++] = code >> 8;
      base64Scratch[bytePos++] = code & 255;
    }
    out[pos++] = PLUS;
    const view = byteCount === base64Scratch.length ? base64Scratch : base64Scratch.subarray(0, byteCount);
    pos += asciiEncoder.encodeInto(view.toBase64({ omitPadding: true }), out.subarray(pos)).written;
    out[pos++] = MINUS;
    return pos;
  }
  out[pos++] = PLUS;
  let bits = 0;
  let nbits = 0;
  for (let index = from; index < to; index++) {
    bits = bits << 16 | str.charCodeAt(index);
    nbits += 16;
    while (nbits >= 6) {
      nbits -= 6;
      out[pos++] = bytes[bits >> nbits & 63];
      bits &= (1 << nbits) - 1;
    }
  }
  pos = flushBase64Tail(out, pos, bits, nbits, bytes);
  out[pos++] = MINUS;
  return pos;
}
var Utf7Codec = class {
  createEncoder(options, iconv2) {
    return new Utf7Encoder(iconv2.backend);
  }
  createDecoder(options, iconv2) {
    return new Utf7Decoder("+", INV, false, !!options?.fatal, iconv2.backend);
  }
  get bomAware() {
    return true;
  }
};
var Utf7IMAPCodec = class {
  createEncoder(options, iconv2) {
    return new Utf7IMAPEncoder(iconv2.backend);
  }
  createDecoder(options, iconv2) {
    return new Utf7Decoder("&", INV_IMAP, true, !!options?.fatal, iconv2.backend);
  }
  get bomAware() {
    return true;
  }
};
var Utf7Encoder = class {
  constructor(backend) {
    this.backend = backend;
  }
  write(str) {
    const length = str.length;
    const out = this.backend.allocBytes(length * 3 + 2);
    let pos = 0;
    let cursor = 0;
    while (cursor < length) {
      const near = Math.min(length, cursor + DIRECT_BULK_MIN);
      let next = 0;
      while (cursor < near && utf7IsDirect(next = str.charCodeAt(cursor))) {
        out[pos++] = next;
        cursor++;
      }
      if (cursor === near && cursor < length) {
        const directStart = cursor;
        UTF7_NONDIRECT.lastIndex = cursor;
        const match = UTF7_NONDIRECT.exec(str);
        cursor = match ? match.index : length;
        pos = copyDirectRun(str, directStart, cursor, out, pos);
      }
      if (cursor >= length) {
        break;
      }
      const code = str.charCodeAt(cursor);
      if (code === PLUS && (cursor + 1 >= length || utf7IsDirect(str.charCodeAt(cursor + 1)))) {
        out[pos++] = PLUS;
        out[pos++] = MINUS;
        cursor++;
        continue;
      }
      let runEnd = cursor + 1;
      while (runEnd < length && !utf7IsDirect(str.charCodeAt(runEnd))) {
        runEnd++;
      }
      pos = encodeBase64Run(str, cursor, runEnd, out, pos, BASE64_BYTES);
      cursor = runEnd;
    }
    return this.backend.bytesToResult(out, pos);
  }
  end() {
  }
};
var Utf7IMAPEncoder = class {
  constructor(backend) {
    this.backend = backend;
    this.inBase64 = false;
    this.bits = 0;
    this.nbits = 0;
  }
  write(str) {
    return this.#encode(str, false);
  }
  encode(str) {
    return this.#encode(str, true);
  }
  #encode(str, final) {
    const out = this.backend.allocBytes(str.length * 4 + 4);
    let { inBase64, bits, nbits } = this;
    let pos = 0;
    for (let cursor = 0; cursor < str.length; cursor++) {
      const code = str.charCodeAt(cursor);
      if (code >= 32 && code <= 126) {
        if (inBase64) {
          pos = flushBase64Tail(out, pos, bits, nbits, BASE64_IMAP_BYTES);
          out[pos++] = MINUS;
          inBase64 = false;
          bits = nbits = 0;
        }
        out[pos++] = code;
        if (code === AMP) {
          out[pos++] = MINUS;
        }
      } else {
        if (!inBase64) {
          out[pos++] = AMP;
          inBase64 = true;
        }
        bits = bits << 16 | code;
        if (nbits === 0) {
          out[pos++] = BASE64_IMAP_BYTES[code >> 10];
          out[pos++] = BASE64_IMAP_BYTES[code >> 4 & 63];
          nbits = 4;
        } else {
          nbits -= 2;
          out[pos++] = BASE64_IMAP_BYTES[bits >> nbits + 12 & 63];
          out[pos++] = BASE64_IMAP_BYTES[bits >> nbits + 6 & 63];
          out[pos++] = BASE64_IMAP_BYTES[bits >> nbits & 63];
        }
      }
    }
    if (final && inBase64) {
      pos = flushBase64Tail(out, pos, bits, nbits, BASE64_IMAP_BYTES);
      out[pos++] = MINUS;
      inBase64 = false;
      bits = nbits = 0;
    }
    this.inBase64 = inBase64;
    this.bits = bits;
    this.nbits = nbits;
    return this.backend.bytesToResult(out, pos);
  }
  end() {
    return this.inBase64 ? this.#encode("", true) : void 0;
  }
};
var Utf7Decoder = class {
  #fatal;
  #highSurrogate;
  constructor(shiftIn, inv, imap, fatal, backend) {
    this.backend = backend;
    this.shiftIn = shiftIn;
    this.inv = inv;
    this.imap = imap;
    this.#fatal = fatal;
    this.#highSurrogate = "";
    this.inBase64 = false;
    this.pending = "";
    this.sawBase64 = false;
    this.units = new Uint16Array(0);
  }
  #invalid() {
    if (this.#fatal)
      throw new TypeError("Invalid UTF-7 sequence");
    return "\uFFFD";
  }
  #checkSurrogates(result, final) {
    result = this.#highSurrogate + result;
    this.#highSurrogate = "";
    if (!final && HIGH_SURROGATE_AT_END.test(result)) {
      this.#highSurrogate = result.slice(-1);
      result = result.slice(0, -1);
    }
    return result.isWellFormed() ? result : this.#invalid();
  }
  _decodeBase64(base642) {
    const length = base642.length;
    if (length * 3 >> 3 < SMALL_RUN_MAX_UNITS) {
      const inv = this.inv;
      let bits = 0;
      let nbits = 0;
      let result = "";
      for (let pos = 0; pos < length; pos++) {
        bits = bits << 6 | inv[base642.charCodeAt(pos)];
        nbits += 6;
        if (nbits >= 16) {
          nbits -= 16;
          result += String.fromCharCode(bits >> nbits & 65535);
          bits &= (1 << nbits) - 1;
        }
      }
      return result;
    }
    const std = this.imap ? base642.replace(/,/g, "/") : base642;
    if (HAS_FROM_BASE64 && std.length * 3 >> 3 >= FROM_BASE64_MIN_UNITS) {
      const bytes2 = Uint8Array.fromBase64(std, { lastChunkHandling: "loose" });
      const unitCount2 = bytes2.length >> 1;
      let hasSurrogate2 = false;
      for (let bytePos = 0; bytePos < unitCount2 * 2; bytePos += 2) {
        if (bytes2[bytePos] >= 216 && bytes2[bytePos] <= 223) {
          hasSurrogate2 = true;
          break;
        }
      }
      if (!hasSurrogate2) {
        return utf16beDecoder.decode(bytes2.subarray(0, unitCount2 * 2));
      }
      if (this.units.length < unitCount2) {
        this.units = new Uint16Array(unitCount2);
      }
      const units3 = this.units;
      for (let unitPos = 0, bytePos = 0; unitPos < unitCount2; unitPos++, bytePos += 2) {
        units3[unitPos] = bytes2[bytePos] << 8 | bytes2[bytePos + 1];
      }
      return charsFromUnits(units3, unitCount2);
    }
    const bytes = atob(std);
    const unitCount = bytes.length >> 1;
    if (this.units.length < unitCount) {
      this.units = new Uint16Array(unitCount);
    }
    const units2 = this.units;
    let hasSurrogate = false;
    for (let unitPos = 0, bytePos = 0; unitPos < unitCount; unitPos++, bytePos += 2) {
      const unit = bytes.charCodeAt(bytePos) << 8 | bytes.charCodeAt(bytePos + 1);
      if (unit >= 55296 && unit <= 57343) {
        hasSurrogate = true;
      }
      units2[unitPos] = unit;
    }
    if (!hasSurrogate && unitCount >= TEXT_DECODER_MIN_UNITS) {
      return utf16leDecoder.decode(new Uint8Array(units2.buffer, units2.byteOffset, unitCount * 2));
    }
    return charsFromUnits(units2, unitCount);
  }
  _decodeRun(base642) {
    const length = base642.length;
    if (length === 0) {
      return "";
    }
    const leftover = 6 * length % 16;
    let bad = leftover > 4;
    if (!bad && leftover > 0 && (this.inv[base642.charCodeAt(length - 1)] & (1 << leftover) - 1) !== 0) {
      bad = true;
    }
    const decoded = this._decodeBase64(length % 4 === 1 ? base642.slice(0, -1) : base642);
    return bad ? decoded + this.#invalid() : decoded;
  }
  write(buf) {
    const chars = buf.length < LATIN1_DECODER_MIN_BYTES ? this.backend.decodeBytes(buf, "binary") : latin1Decoder.decode(buf);
    const length = chars.length;
    let result = "";
    let cursor = 0;
    let hasNonAscii = -1;
    while (cursor < length) {
      if (!this.inBase64) {
        const shift = chars.indexOf(this.shiftIn, cursor);
        const directEnd = shift === -1 ? length : shift;
        if (directEnd > cursor) {
          if (hasNonAscii === -1) {
            hasNonAscii = chars.search(NON_ASCII) !== -1 ? 1 : 0;
          }
          const segment = chars.slice(cursor, directEnd);
          if (hasNonAscii === 0) {
            result += segment;
          } else {
            result += this.#fatal && segment.search(NON_ASCII) !== -1 ? this.#invalid() : segment.replace(NON_ASCII, "\uFFFD");
          }
        }
        if (shift === -1) {
          break;
        }
        this.inBase64 = true;
        this.sawBase64 = false;
        cursor = shift + 1;
      } else {
        let runEnd = cursor;
        while (runEnd < length && this.inv[buf[runEnd]] !== -1) {
          runEnd++;
        }
        if (runEnd > cursor) {
          this.sawBase64 = true;
        }
        if (runEnd === length) {
          const accumulated = this.pending + chars.slice(cursor);
          const aligned = accumulated.length - accumulated.length % 8;
          result += this._decodeBase64(accumulated.slice(0, aligned));
          this.pending = accumulated.slice(aligned);
          return this.#fatal ? this.#checkSurrogates(result, false) : result;
        }
        const runChars = this.pending + chars.slice(cursor, runEnd);
        this.pending = "";
        const terminator = buf[runEnd];
        if (!this.sawBase64) {
          result += terminator === MINUS ? this.shiftIn : this.#invalid();
        } else {
          result += this._decodeRun(runChars);
        }
        cursor = terminator === MINUS ? runEnd + 1 : runEnd;
        this.inBase64 = false;
        this.sawBase64 = false;
      }
    }
    return this.#fatal ? this.#checkSurrogates(result, false) : result;
  }
  end() {
    let result = "";
    if (this.inBase64)
      result = this.sawBase64 ? this._decodeRun(this.pending) : this.#invalid();
    if (this.#fatal)
      result = this.#checkSurrogates(result, true);
    this.inBase64 = false;
    this.pending = "";
    this.sawBase64 = false;
    return result.length > 0 ? result : void 0;
  }
};
var utf7 = Utf7Codec;
var unicode11utf7 = "utf7";
var utf7imap = Utf7IMAPCodec;

// node_modules/iconv-lite/dist/encodings/eucjp.js
var eucjp_exports = {};
__export(eucjp_exports, {
  eucjp: () => eucjp
});

// node_modules/iconv-lite/dist/lib/encoding.js
var NATIVE_UNITS_LENGTH = 256;
var NON_LATIN1 = /[\u0100-\uFFFF]/;
function encodeAscii(backend, str) {
  const length = str.length;
  if (length < (backend.allocScratch ? 65 : 16))
    return;
  if (length <= 64) {
    for (let i = 0; i < length; i++)
      if (str.charCodeAt(i) >= 128)
        return;
    return backend.encodeString(str, "utf8");
  }
  if ((str.charCodeAt(0) | str.charCodeAt(length - 1)) >= 128 || NON_LATIN1.test(str))
    return;
  const bytes = backend.encodeString(str, "utf8");
  if (bytes.length === length)
    return bytes;
}
function writeCodes(bytes, pos, a, b, c, d) {
  if (a > 255 && b > 255 && c > 255 && d > 255) {
    bytes[pos] = a >> 8;
    bytes[pos + 1] = a;
    bytes[pos + 2] = b >> 8;
    bytes[pos + 3] = b;
    bytes[pos + 4] = c >> 8;
    bytes[pos + 5] = c;
    bytes[pos + 6] = d >> 8;
    bytes[pos + 7] = d;
    return pos + 8;
  }
  bytes[pos] = a >> 8;
  pos += 255 - a >>> 31;
  bytes[pos++] = a;
  bytes[pos] = b >> 8;
  pos += 255 - b >>> 31;
  bytes[pos++] = b;
  bytes[pos] = c >> 8;
  pos += 255 - c >>> 31;
  bytes[pos++] = c;
  bytes[pos] = d >> 8;
  pos += 255 - d >>> 31;
  bytes[pos++] = d;
  return pos;
}

// node_modules/iconv-lite/dist/encodings/tables/shiftjis.js
var table;
function getTable() {
  return table ||= "A.A.gu/Dh6nDywnDCphnD8hnDG/BvmnDz+X2o/Dzp/Dqp/DoKrKnknDlG5JytPztPoPxuIN8vvD4CiC1zuDszuDvzvDFdE0uvDtvnDqynDC6BCt1nDyvnDC7l/DqC+Bqi/D9ruD2ruDCzruD1EqB6gCHj5Si4P+MiuvDlO2N7NHEGqB1n/D81SF3DGFRFtCFkBFUFl4Cs9HjoHHC+nH5gHE0HN1FFHy7uDjhvDC2CE4BoI4GjRIyFhBuBlFkCjCuBXlQ5P8jDHJ3kD52PwzSgysDOM1xnDaAt2WCOCsErBoBA2B5BAgrQCSGOLOeTeO5DCWGOLWeTee5CcRcOnCkBZkBSnOpxB+9ItDa0CtDcrCkD0BK3EwBJO8BhBgGjBoDpCvC/1BC1wHsrJ7qJk4IxHMoUFF3yIcvDE9BQ0ItIF+J3IbinWynD4uC2jeh4gB0lG4gBnzE2ib96F1V7sEv6MszBmkFzjEwnPjc80Mn2Z72IynHjzBvtD5c0qWwnJn5N2F+8Oz3cwoNuhG/yW2yBmlC64Bgb83Wqc/jY3mMoCkE+E2KwqDokB4J4CugBqtC+CgGkqCivBo7DopCgC0oCi7BiEmtB00BolC8pBk1CoCh0evqCeyzEktU8gIn9LhvVgvFg7Kq5QvgLqvE9Jm6M/ulB8iB4UmC8f0xByxC49cxwVwvJwkCozIa+C0Vj/hBzBm5Du0K6uHogIqyD13hB4+kBnqR1qWioVw2Ev9J/gMrRwhL4/MgyLvlhB7jD47Mq3DkrQ90fl7Dy7gBsqDp6J47K5yiBody3CgkC8qDkNgRmjC0LqDizD4mBq4Bq+Op0Ky2CogB4oE5zSw/D8R0vRhyc0lVwoBuiEriWl+KxiB24C6RmR+mBi0BiTg4B0E0sEolByXqIoE2HyWisFonC0FqsBwsF0f+rFnriBk1G6pD0sE7yRozDsD0hD2F+tB6zB+iC4P4Is9DqjGo5Eq9J/BqbpihBo/HouLxnZs0F02C+gQj1M0+EzgSga63BgvG+7GqiGm6Oz+kB0wCziCsGzBmG/C4yB8UyhBqwBiboP0C++O30JoRyBq5BsWu7Bs1B08CgD6H0UyyDyCwCkHuH7Bk5B20B1oa8nb6zBuG+sDrpIvsbmyGwyCukIiuByqGuNgkCi8CogF6kBiM3wlB8EwsdtwZ2W+HgjD+O8DyGnD6WiE6LwmBugb5taykBssCwvB2tCyT8uD+yCm1Ci5GkQl/E7qd4MulDpmC+vDkWilCyhE4iC6tF6jG24B0hBozEgxD70W2jWhtJvzX2lI8sP+zF54fmgCpoB8sF6gCudk4BLk4Bs7Du0Cgb8yHuDw5BuZyeqrCgPoNpge4UysG+sXprao4LtvImF1cs1Z/qW9uO0yBktF2nB8kF2MyMy4KorCmjDjzgBoinBpkkBoyK8Ry0W31X/sLs2U8+EyyG+alze4sjBvwakuN2S74D9pV4rYh+GzmToQ4hBijFz8E6McmxFlmE+oB2bqaWkEspBMyiB2HmE0F4hBsY8mBiIsKmkBoBmQ0sBoHnF02CuG0cuCm/BiK+Huc4UyL4KwcuTohDwR8dw9B48BiUHgBkM6WoVjxLj+Zk/C4oEmR49KkqB+OppNi0R+xGq7E+UkEGx1kBYkmC0iB2MiZ4Uic0L2M2XiH6UiiC20BpWU4T2aR0ZhjGo5GiFqGiwEw8Bt+O4pP+vBp0Oi9UwI2pBkMoVgFo8E2S6S7rmB4fkIkpEwgBkpDgF2mB6kDq2DgvBq7BimDilEgsBmLr8T6hQq9Jx5hBPuawqJmgBuhQ1kJnrIu1b11lB6iEu3SqzCq7E/+gB4CiIyEwrC6Gq3Do2BiR2yC2eowC+CgHo5B04BknDuDyFihB7BuGh4LmnGjqPyoEkayuCawDswFyjMs9B26B0xCx/RoqFm7QnrmBE8OIgTqH86Ut4UoI6VpD6F2GgcstB6lCqlBkBoOgC4BirByjBivCqnBggD0CiwCwwEYkQq0Bw6FyuB6hCuVkQ32lB4uB+kFmlF2uB9yGirFkoBmhF1zFgjK77V8hBkmCsrDuyan4W83CyBsvE40C2D6Y8nB8uCkRkrC+NydupC+fn7egmfpiiBwd86B5K45P8LklC4vFw8FsxFCS5lkBk6Hm0S/qYysSrgV41Fmna6jDplkBwqO2wTv5aV+0DswL7gHguVphExrKjyE6vSvgN5mKwlLhiL0xV3ngBwS+4YumChnFwyHmhB53eiyax0Hh4U2PkV9M8gCyd4rOhmOqcghDiCgPgQhBiEwgBuIiTkQkdg9Ck1DstC6rBgF4EiL+Rk6B2Dk4B0zB0FkQs5B4xEo3CxtNqxGyhGl2kBu5HmmB4zFwtTzlXj7L8oNyVytB+xF2tB+uFke5xRnhMkUpB8DsR2L0Cm0BuWqPssB6iCurBqE0P8Hy6C4QmlE8CiIquC0FywC9mD45EiuE6Ywc+egZixBowB0d6bomCtzmB2lBmBusF0KovHoHmvCyHo0EmvCw8DyPq1FngkB4bw9BuJ6nBstBkZ4oByL2HgxB4wBymBsqDynCy/Ey+FphE+D8wB6lBwjCg2B8kC+oC+Z2qDhooBH0H0jCgQZg/C41CoB6PugEse28EsiC4hJKkNwhDnzhB02mBtymBuNkDyGJkTkCkTyBoE2JwE6CJ0XucgF0dsdQiDqlBCegIUsB4BgGyTyP0UgE8MmZsMgEgLwHmLqHmTmpB0M8DqM6GopDoVoekdgqBoCkBqEkFmmBnB2KCkK0D0JuSyvCoByrBsYyF68B0K2PnjN4rNuqBwKubmZ8TkmBjulB+E2UgB4sCiiFwuGyoOovBy1H/2mB+O8gBkrBk0RszLw+FiX/4V5jCsmJhmGrxK4N68c98TguOzlS8pW1zkBqiEmHyV2Z6gD8VukCVkjBuHq0C69Do2DmzCmtMxqmBoLwnC4TwmEsHO4gF6pCy9D84B6kJq0ExrFh5Ys1DmoCvnJVgOk3KxjJo5B4Vofw7BmuBmV2pCqzBopBonBy0Qx0Po5CgBsUh+Ji6L2qDouCukDi5DxjiBmsCuiIyhMszG9ud64Cuufj/e+0IyyLngW2lEnxCwpQo2S/pnB6uBgkBk7Hye2OgO8oJiN2c4gLptVg1ZrnQjiUhZ4Ku6EsxDubuDskB4oC8+MuyIlkQq0S3ocy7XoqE7uS9mI1kM8oByyB8qEsnCy6BgN2vBs4EmewVmnD0uBkhE6uCuV4pCu5Dr2Z8P+tCvrOFqGoE0rB6bPgfuP+gB+NHqDgV4PobwC2aqEyuBuiBp9EklFa0Cobo8BwBmJqzDmgDuHszBgCiBs3B+FgPk6DuMUJqCiGwdoB++E+iB94WruOgLgFkcsgFkK60Cwbg0B8tCy6BjhBk4C8nBsR4uBwHitDsCsbyqBywF/0R8iZj3fwkWk9IljR6/J52Z61dzukB6+CqgCyTuZ0NouCq/GsIurD2yL50Yg2UjyE/2Vi4LwqN7jTwuU7yD++BtnY0mFm2D6/U38Ti9F+8Dw9B6uBuxF46Bmax6Ek+E5ogB0tB+zEwxFwyEwbsxP2HkWvkIpyT82Buc/rJ05Ci7DksDquCwlC81DsP6kD4zDujG86BmkErokBosBkJo5Dw4DgrDk3Jm1MvigB7wByJ8yDyJ4aj/GkxI4fmjF6oGUs3B0QoY0hBiDgnBq7B2S6hBmuB0LiQyRgCy1C3yC7thB8Iqf2filG0nBq8C4mCycu1CksFs6JqLhrfo0CqqBihJ24FgtCpZ9hSgyMt6Pwlb45DvigBgzGyyEs4IszBwzDk+L1jkBm+GikDk4ByhBymBkK6My5DqhDpzPmpZiR8nDjijBsDkiIglCuEg0Dr2H2xP+Z3nMsrPuEgwChlc+Sy5C2xCgQoM8oZ+3B96iBuG6bkEsCoK2P6FtBqOg1BqF6HwXgFQCQymBKqF+I8wBIsFgLtB+oBIgCwEuQmS4XqBsoB2MgI8EmuBvBgE+lCyT2VmKmG0I+OgDqZiJ41B+zBoL6LmxBqJ2S4BuB8B6e4HqsCiMuRyJmoB2P/4kBHqBwD+zBwN61CqGuJqlBqxB4oBwjCkmBZ6+Ci3C4rB+uColFyrDqkDuWhvekcywgBlhb+hDwoBslDsmGkiB0fm3DwvH34I2lEv3ZpwGwK7Ci1CwxC4bWy9B0YgegoB0JkqB4K49BwHi0DqIqW8jBuI40B+qC2M0vB+/B+IgnC+OsJ0ayyC9kkBMi0BinDsH8xB8wM9tMgxS2rE07C6pDyQzkOy6HwzGvqDhnd50B8me/9dw0BkqDk4C2oEqlCstDyyCo1B+oEi9DiR2bOs3BljRqmT97eiGsgEijBqgTkzE92Z09B+c2qNilKxVn8G33M3wFnoEn+GqhRgzC/yH5mKiH2KgvD66CqKwe8yBoD0KoF6nB7N40BiqB4mC4qB2bk+Cu5Bv2T4gYiIgSduDi1CoX+7CMj9YooKuvDo7K/oc8qB6T04B8G2XkmIylB+fgf2sBi6FuL4H6Hv7KnqTitI2M4J3ao5T36H4T2uH6jGr3MqpC4zCjnc8mB0f4BkkE8FmBscwkCgCwmBk2BgCopC2H/Cr0Cw4Dif8Cn7FmrK6S4iB+G6VidgK6B42BusC+lBsSkoBFqjB7BivB0iDl2kBszBm7M6f/8P4hU+sC61BtuCnoTogBslCiwDm1BF4lB83EqrBF+3BuEwIurBwImCksE4iCsgG39C8rH1jnB6YsVqB19Bg6Cm0BgG6uMnrLwNx0Eq8GewmBsCrE2HiR2R+QvxEy+F+CuxC+sB71R+1T8Q05B2kB+OpDosBuuBcmR+E8TysB0qCgpB2GyyBo4BqvBp0kBu8DsvEokQi2Bk9DuxB9lgBgLkd2S2vGytBqhC4sDs4P2mBzkgBsoG2mY5vT08LzkVm0ajyb4kJ5mEkB8JkgEm0B0wUv4gBmkFeq0Jg+OpxastB+Y00DkW62CmnNjuM0uWm4BmGttlBkrEu/BihSh2R6XqV0J0SwO0sCg/C6e++IgLoVs7C4iCu0B6C2lDglEjwBzvmB4wCszCogRgmL8rD46C7xXyUrtOgfgkDktDqEoD88E40BkjCo/KgiFxnS4zNv8Dl1Ygxa/wZFpqC6wgBrKvkbs8TrzR4uOotKtuT41Rh0M+0U5gZknQxne8xC6qB+V81F4NmkBu2CkpByHilB+zDiwB0LghBioBwIogDy8BqsEznemesnD8mDwOy+BoTi4E+4Kpqdg8TtrQ0+DyUohDq+Cm5EqiCm1CqoBmyC4yE62E3+O9mD45CuFk3E20FxiLwKmqEtlU8lOpxUoMsqGskC4tB83BobsvCk4M2gBmckxDoa4tD17X8gDmwB47H+WulE/qfo0BoI+7BymDgiB4B6EkJgCqDwE6jB8Rg5B0HglEmuBuuB+fyzEoM8D6/Cw0B4BwqB6GsqC4tB0oBkuCjilBipI45Jh+Hk3Co0DqvM0uDosB/0U1oKinI6LgjT45Bh8O8jNj8bu6H/kCskDzrNw+Pr1Dk+TtpFn3D+5KthVgjDvgM4YojB+/QnwFjiPw9eg9FxwnBgK6QwB6c0ldvlc29Bq3BkoBuHuByEuC4WwiBoIqJ8tCg5BskGsQ4Ho9BsmC07DmO61B8coKoH0KqzG1iZ9oEyIkJ83E+4DspC60Ku2BxxSz8MssF0uCwqV+JslB7sgBkvD6L2yBikBm2HmpIp3E+5LqiBw3En6T75QiqOi/B83C08Q96iBisBoiCiCoVmrBizBogDocosDylEm2G6wEsyBwO+kBzyNoBj5S2/Fx4DolB6pDjgIuUiFgCkD+wBm0BG8P6jBgWoJgzBwduZm0BiNwHkCu/GhwEsJrNmtBwVtnJooL85BidUHmY0Jl0VkjZqQ0HyiCqPiUwcmfWygC4lBsbkgBzlC5wiBugBsTq/B2gCw5CsvB+nEopFizB8gD+wB8kGijBt6asigBz8kBulG2Bw+G4tCyuC2lBoiBnhIyxDg8L3qR6lB1mMwoU90I3uG2qgB5gNvyTm4a5yQv6Ms/CulC8pCqyD68Ps+Bi9Dn8hBqnJq0Vtsc01b/xfzzB45B86Zo3CvrN/tGg9X1+UilYj7N9oEjiRwgL83SmgEvoVl9O+6GmtBwtYxue88czkG++C33TquDn3LivB4hE4rB86dpvkB8oFkkD+rV7qN88E/E53OyoUv0I3X9zJgYq4B8RwyGotFtlXwrIlrIg5E3TsgFyxHy0G++BqD2Ik/G5hDpvBjrUqpCkiBytSjhR02C2FuvD6/B/+O8ySuzB8vL17kB+sHyhCoLocuhBm1HxnC+nHnB8mHmiBj0gB2+DwpBk/G6Og/DwZy7Mt8Z6+Zy4EllD3pE55G9fikG3vaqzBoPk3HiwC0vCk7EsxCgQg6C60BsmF/wUkkEquBohG+4CqhLouC1qmBm7Uh0Bq0B8sCh0CjmIxoG0iR5zFct/RsvgBv9R6+D4xNk1E39lB+lYrtOkrMqlNm0DhnjB8d0oXu9Hz4jB+uBqSkIa0iFqiDoW6e8rCey/CsG6TsW4uE0+B47B+rDtuIigL9lQwqT4Nn7a2yBgwHyX2eknG0ar8ZsCoN41CmwCoPqTsZ+CiDouBmkDuPquE2PkesUk/B2a6SqgE6gBigBm8B8tD4XjtX4iJh6Vo6F+2Bw9DglC4lEmtBooE46Pl3b4kJ/tTilRi2Sx4dsjRmlB11B71QwI45Km+CqvKt9T7nH+KonRnpD6qKxzdo3H8qF6hB0sB+9CqoC+vH4emiB35W+uCq/I4gCowEglIvDvlHglB+zK72jB0qF+hD+8DwrBipO2Cu2F7uZs6H1uT0MuwE0U0TqWriF0lGwJyX+lBgwB+CsM+vDusC+uEyiDyE8PksEmUqE6IuqEuCvpjB4vK0rDurLkkBwQ63Fxuai1Go1X/iK4Nzkb+1ByzGrWusEioJy+D64D8Hl5N/tH6zBkmF1+Oy5RwyU74kBojBwjB8jBgvEyM2qH76L0xRoF4Do9M12YstNtkZ2V+f0sDkiDesJyrE/5Msxb2kIiNz+M64NvwjBq8Do5OglBnoT+3S22G54ExzVyrE6zM+3EgiBi9IyBwH/ogBywB+1DutC2qcj9jByjZktIx+dilGmhEi8Eg7JujDntKp2Tm7CisEoLmqC8xCinIy6Dv8Z5C4wBgU0+BuRmlBkVFyD4W0hCqLsd0HiVy8CWuhCwzDw/CkrBodwV+NqhB+gBuR+hB2lC2iB0iDq/BwH9xnBiF2ewcmvC6lBopC0ZqmBonCsGoLiQj0L84Vw4B6Pu1E2YkD87Cm7BnhhB2giBtxiBnkBsoB20CygGioBkzF8vC+tB+5Lpyf69M5Rv4J2kDzvCu9G8sM3hXouS9lJ8nK2mRs2BjvjB6e6mGkXmjCtuL+uKr4Fs0RxgNoha76Zmlat/Zx7M4To+BgvHinC+3CwxRxhgB+rXilQzroB01J6xG0Ku+KjqYsrJ0han1ei6O1uPvOq1VntMsoL9rFmvDh3TmvR7nI8wFxkSwkD8/L6T23C20PyjDvla7oHxGpnEumB+Gg5IgtIuxMgqB2lF3whBknMz5Bz3O23LqvK4Cq3Mu1Dnkdw6CguM/3U0d2nI+zDs9B+rDomBioCx2Zq/Kg7b5+T74HpmKqgjBlueshDkkNijIl2bs2FolOonMhohBnqCs1Bq2D6xM2/Gu5I1qZ4rM/lSo/F04OuqEsoCylCwsEp2X07OoqH30ZFg7Fw5E0pK0kC1gd/9Cwd4ZmQy9DutBkiBiOmlBkzBgN4oD5Ny6Cyf8hCo4Hkci7CsEmG88CxzHznX9oFgN5U0neqrCgtEp2jB88GvuCkiB8vBiyC+BsM0hB6mB6IkzB0a6tBm5Bs4C0tCqHwkC+HurC+ZwuB0lBuhD4oB74bkRgqEgVgPulJ+C7jJo8IojE6Tp5Q2kO0oKtU79UqkI2tD4yG1vhBmwC09Em7GsuCi+K+Fy3B/3bqeqlEwuFyV61F4H8V4uJiB0uEqxC3G9ub2/Jm0Dk4E/qQo8I7tRurN0V42C+UixBsiCm/M36NgrSx9nBu7IslCspQv9buC2iB1rB06BiiF06EuuB0zCk2CkyB0W8mB0sBu4CkmEy6CkVqqCka93iBqzVv6W42B8/JmjDogCkmBo7Gi0Gw3Dm7CukBhkVhiOu1Kq5H8yN33kBiFoF2iByPwwFimBq5Jy4Cs5Eg2HkoC8DmB44D0M7rc6sC91M2IoiPy/L1/UiYoUk5GqiBovFqb0nB8nCozFwwB3uf4yjB7pYq7CwjO4Sk0E/niB44DwoCyDkhEomBuBq9Boak1ByJgvEmhC4H4sDk4El2fqymBhxSswDsqJ7lE1qd8lCo+axwPy1Q97FvjQ8sDilb11nBFu3mBt6I3qC1FzmO63CwhF6rE1kR7vIIoBMIKEEmBCyCEq+el+eu4ZtwRhoIeCaEEuBFVCLoBMcfuBiBgF3C0CCPjB8CiBMQ9BnBMgCnCsBeiYrUUlBSEXQXmBoDarBqBNjC1OyN0COE/ChBiCZ4DG2rL/qLNTiBLqBWOyBtB8CHsBxBcmBOMOXUULmBTmBFFKMwBJIFGiBPOaq5Uh5UGiBCq1C70CJKCCCaCLMOHHIOOGiBIona7maGEIQKMQPwBEGIKqBZMiBXqBSZSWHeMHlCsBQsxeF5vecRWWSMIEsgjB9gjBkBCEYC+iR5iREFKIQWCCIOKF/yCizCGxXuYUIy6C95CLUmBSKFQCKY8kUssN3vhB4xJivFjgPPIYM2DErBcfOdbgDgE3BwBhDiBKRiCxBIXaWXgEtCqBpBMuBGjCEsB/ByBH2BYwCIxBhBFYzBsFMkCxB/B6CxBgBhCNyC2D1BlN0NoBrCEyBKenDMqCnCgCiDtByB5BuBOjB+D9B8BzBF6BnCoFC84N56NCLKkDRtD4DH2BPSqBbNqBQOHaPICJOKECGsBUMFIIFECKIHhVoVSgBqBpBIcyBsFzDxC6BSSYkBhBKKkBEaHsDrDYuCaGoFlFgExBoC+0J/2JtB2DWmD3BWcmCpCJXsBaHKCFYVONeUFCIOKU04Hl4HMIKKm5Q93QNHWHSHMIJcQ2BhkF4Eu/EcmBiCbhF2E0EPfUpBgBqC2CpCrB2CO+CiCCYVNqCbcEpBmCgBFU2BnGyFWOICNgBGISGMECE+gF/gFKEkCiBUGCULmBCLLMKIKJiBCIKYCKeOIOIJF/N0PC7gHmhHEkBIE1vB+wBeNKNaRQiBemBJd8JnKgCSCoE9DLXEaTFFmDKLJgCMEgBJH+BNcCc9CsCIYGKFGIeMEqBcFTS0BYFJaQJUEC9B6CGikgB9jgBgCgCKOFMYPJMFMEICJGGKIKmFFlFKIkBGUQMGChCiCICOWKGWFJUHQXsBNFOOIcyBoCxBmBRrBqNrLiC8DxEVwB5BkCvBPqBNxB0C+B1BwCYzBtBLMqBjCgCnCyCFnBuCWyFrGsBvBsBNNoB7BqF1CuCdhCrM4MQlBkCoHzDhBjBQbKQ6BvCX2BwDVvBFkCZJjBOQIC8CGhCgBQNXWnBHXiCmCJhBoCzBKjBMyBE6BHF6ChDNEbgB66O76OwBJkBGPUHFCCOGFOMEEQGCCaYeITIOmBKMZmBE6DlFgBkEPvBmB+C1D6gB7gBmBjBHTI7C6CkE/BEqDtCK1BK0FnBc8M9MsETf0CtD4CrBPqBqB3EHoF0C1CK4B3BQmCnDiF6B/CYkBesOvQgB1BuFOMzC2NtJHiBGlCmD6BTdCb4BvB8CXiyO1yOtjBsjBW4DvDHHOKJ0BGxB8BFOQCFCkhIpgIaFTUKFoBKSsgTh/SGWWWENEOKQHMegYzWRTuX/THzBkDZIT4BFMEVEakBIKNNmBImCTeZHOb6BGKlKsKEMICuBMOOghY3gYgBVUVFcuBCRSoC1BwD9CnBiCF0BN7BiDuD5DuD1DqDlD2CPFIWtDoBTgCorB/nBuC9BsBY5B2BoGzI6CSmBO+BjB6B1BQHzB0iBtftEgEtByBoFnIhBkIxD6DjDyEGtE0ChEMkBnBgGrCf9CWiE7C1BcwDCjBQH5FkLH5B2BdxByCjBtD0DxD2B1CgDJFmCxBuELiClBCiBtBev+Gi+GkBnCO7BsI9JcLR8ByCSyBwB7B0QlRRZ6BrF4GlDsC1C8BO8K/JjBgDzDqG7DiElD0BVY/BjBvB6GJkB7B6Bb+3N71NOFXNRiDdatD+CegBSgxN7xNuBG0hYnhYwBFo6Fp6Fo7Wx6WLKMQNMGCsBKGFSUJQKKGEFCGISIOWYFOL8sZvrZUMQF0DVYOuBUY1ByB9BvBU8BHmD4C/BvByBnBuBhDEYLgCmBvBgBoD6yNxxNZiBNhC2BHlCPsF+ChDX8BjCoDM8kBhmBmH2BZtFiB8B/CaqCfnB2BvBdoDlCUhBoBG8DgEjEtBwFpBlC5BuEjE0E1C/CmCVmB3C0NnO0ByEuCnBgDnB2BvBfoBnBiCvEqB4BpCiKjD0TjWWKgE9E8DnEkEvGiH5C7B8IbHQFlBrBuJvIoBPrCqDEgD7F4EjBHEoBY7BoDXsBzBGwBJpB6CClBsBjBalB4BFvKwKNMgBab8BiBqDR4BiEtEWNNgDrBiBL+Cb8BJ2EjBkDnCLvBSqBkC2GxHgBkBG0C/BImBVUPiBWNaMJKaEUYIFGCQEKIY2BSGFKUGWIiBRgBEHSGeHuBHzuRuwRdiBPMsBNPLwBew4Vl4VkBHOOJKF6EtB0BpBIoCQjBmM9JyG3E9CyDO0BvB+BPzB0BYMdMWOYkBQkCIIpO8OEGCIGHMFYFCMCFOHUOKeOQJFiBtBmBcNEGCUHepBqBFRiBKEOH8BhBefONGZ2BJOMSN+BJIlBSTuBCLqBORCeLUWHqBLQKJIGCGCGGEIEEOJKqBGGOUQLWEGCEo0HrzHYFJoCNPMZ2BckBaEjBSyBFNoBJKcHiBKEKJHWKSECMUaeKmRvQyQtOwE3BiBX6BfsBiBZIiCZIQvBHQIiCNdkCVkBUFOkBFoB+BVONNHsCIUkBSm6Sl6SGIKcWiBIZCoCIUMFhKgLSERWmBfuBMmzS9ySQGUcHEHkB8BzBKcFNm8K77KEECKHKEGGMEiBYNL4C5BIsBdayByCvHwEnEgER+CjBcdQNC8CNMnBcHhBMJnD2DiDXUE5BiBsBWuCE/CF0HjGMWjCG+BXxB4CGEZuBbiBcVgBNhBeOMIfcMQaYmBQZQXMUFFJUGEIJqBPSKwlP7kPECCGWLyBRZ0DK9BGYXgB4C9BTmCXKhCmB+CX/CmDnB6B8BbZiBiBXnBiJ5JY4CrC1BgBuCIMP4BVlBmCIwBHhB8BnBvBCsBmC+B5CPGSbNO4CXRON8BhBFkBFO/KuKgzIhzIQEKHECTY2JCUMCGFGMOHgBSGJIFIOSFJQWEMZOCw7F76FGUFYIESKkuMvtMHMMKEIMsBLcLWKCIEKUFHKEGCICFqBTMkB9xX2xX8CSbG1BqBLkD3BCyCaPW2B+zKt0KToBHtFoHJVacICXC6BZcFrEmDqBMIQPIECTcGGOFjBiBIMkBEEECEEEKkBCYNYwBFIJIIHKC9DkEKKcIwBb2BhBoDCLdiCFMwJjJTH5BuC3C4CjD2FF/B2BFcRsBZvBLrB4GoBeZEbpH0GREfwDnEC0CxB8B2E8BzC9B8CK5CkD3EqDexCiB0BoBHpG0H6M5QiHpEiB6RvNdbiEhEmB1BpC3BkESrEoJzGsFKjCyDbnB8BXhBIetD+HnCZkCmBdXFzBmEkCZjBRgMxLS0CmC7BQR6B5DsCM8EpGoBtCMiBwDhBoBvBsBIOOV4BgBQTdLW2BTqBcaz/b8/bUOSiCeKhCyCRoBCvBwByVzXwCSUEdLmBkCbCTETqBTGrBgByCUTGvBGhBqEFwB7CCqC9BgBKtBPeM0JpGJ9B4C2BfEeqwH5yHwBlBmBFZmDEnB8CHhBTsB7D8DIFYFeIEnBmBQHeMIGQqBJ+B1COuDpEeoBN2BtBQtBsBWcfiBeGG2BQPTbSiBOHQ+CtCMIqBEVNCmBhDkEHOHQJIIEMIICQIQOJKEEOECyBCSYGUkBPLcCOgBUyBVbCmDhBFXkCJCmCRjBmBbQgCQZuBgBObJYkCrDCoB1BJgDNkB1DoDPMQkBunGtoGIkBvBwBUEFNYIFgBbYEIQEWCGEE+JMHQGCCIYSWCOMLIEKzB2B5nV+oVJkBZNOiBRkCFVkCJQIJOHE6jJ5jJvEsECgFKGCauBwCLLoBULXcjB8BbGwBWX6BfckCdNGqBJCEGTgBULvDwDfgCLSIKHFMFQHEIgBVUGqBtBYMEEeOwBFjBkBWNeJMPQELhByBYOHWJLaJJOQIKuDEGSCOkCUJOIuJpJgBbsBGWrBgBTZ2BcFGlEsFrE0DZuBCKSMMijDvjDeNGFSFKwBMCG4CC7pXkpXsCeMwBHyBWCUCGSFwBHR+BQGNUFKKOCIKQCPgCRuChCoBuBxBL4ERnBG0B7B4EvFWI2EPJOlEoHvBHiDqCtByEvBtBQTQsBNKgCG2BfzByFL1BoC4BgBJdtByBdT2BqDPFjBGQqCZSrBwBMgBfsBICLWlkBskBICKpCiCCEHkQIESCCMOFKcFHIWr9S48SSFQFCKIGJ8DMKkBSEL2C5BCFCMWPgCUJCkBJSHGCCoBJHGj4G84GgDzDmCUCCUNEHMEUKKQGKCCPMkBGGCCvpiBwpiBKOWVIRWIGWWHJecECEgBgBi2D91DpxOsxOFyBJ2CrBJqBKQQL+BGAEFsDICIaFEkCCuBKQCGQLKLWCcGMLUNKPQiEYOakCLCNR2BEQJQaXpCsDiBWaJHENsBTaLOEEFICFkEEWGcCCSEEQLEKJKGUiBCIECCGEiBFWHEM2B8BjBaIOOWWSlBYQCgBFCjBYwFzEFFoCFZSRPCSTPyCpBSFJcsBtBmBT2BKMcC8GIGwBF9BuBEmCLwI7ILoChDJ8CHFOCoBKpBFQwBsBHmC7DU+BSIQiBJPJCWQdsBPoCnBMCa4BEsFGGGMEKELWOGcfE70D02DCGOCFEIEMICCCSllU6lUWUiBWOCcLIIHYNG8BMGl3jBu5IipTt/NzoR47PgvGipF2iFjM76GpxaivQ3oFspBgjV//Vv7D9xIwL0BGEqD4B2DTePwDkH/BpC8BuCyC/CiF+F7BiHyBwDgC6CwCsISyB0BoCM4B6EgC8B0CgjzCn3yCnB8BqFsIkdWsE2BFukxCAn3wCmBwFuEOCKgEqB2ZyG82Mx1MmBiDuImB0DiD2C6ruChtuC0C0EsBgVkBkD+EsC8HuCImFV0E/C8BqCRuG0HkJ8U0G4DgD+HiLoBqCnDoCjBKgEfCw7pCh6pCqCMiBY0DmB0hpCp8oCoFsJnJgEkE0Im0oC5qoC2qoC7noCyE6E0DtC4CUmGCiPwG4ByCxB0GyCkIzBsCqBkCwCPS4DkCtDoBkIwM4C+DeCgC4FqCmGZuFvB6skCrlkC4DkLYqGivjChqjCqEWYYlBoDnBgDGFImDsCqBiG6GkRyBCJUg3hClthCxpSi3S4CqBqBqLuugCvogCsogCjogCqTqBoz/Blz/BkL8n/Btt+BmB0FxBqD2HoPyF4n9B9x7BgG4BuE8CiF2G8JKiBmr6Bhn6B+m6B3h5B6O4RoCiE6CsBgCk03B7y3B4F2CgXG6BmG4q2Br11Bo11B/70BsHu00Blx0BiBkLJMcXgCSP+CKLiBUTzB6C+DjD8GjBCVs1zBn1zBUdiFLvC4yzB3wzBhC6B5B6G1B4EiCuByBwDmBEyUykyB4E74xBiBmIOOSCCGiQao8wBrwwBowwB/owB+K0IEwJJ4BiCSoE+WNisuBrhuBuLl2+BwmvDC9NNnwPAAAAAAAAAAAAAAAAAAAx+iD1BwnvDC9NNltmD5xIUmRoluBipF2iFjM76GpxaivQ3oFspBgjV//Vv7D9xIwL0BGEqD4B2DTePwDkH/BpC8BuCyC/CiF+F7BiHyBwDgC6CwCsISyB0BoCM4B6EgC8B0CgjzCn3yCnB8BqFsIkdWsE2BFukxCn3wCmBwFuEOCKgEqB2ZyG82Mx1MmBiDuImB0DiD2C6ruChtuC0C0EsBgVkBkD+EsC8HuCImFV0E/C8BqCRuG0HkJ8U0G4DgD+HiLoBqCnDoCjBKgEfCw7pCh6pCqCMiBY0DmB0hpCp8oCoFsJnJgEkE0Im0oC5qoC2qoC7noCyE6E0DtC4CUmGCiPwG4ByCxB0GyCkIzBsCqBkCwCPS4DkCtDoBkIwM4C+DeCgC4FqCmGZuFvB6skCrlkC4DkLYqGivjChqjCqEWYYlBoDnBgDGFImDsCqBiG6GkRyBCJUg3hClthCxpSi3S4CqBqBqLuugCAvogCsogCjogCqTqBoz/Blz/BkL8n/Btt+BmB0FxBqD2HoPyF4n9B9x7BgG4BuE8CiF2G8JKiBmr6Bhn6B+m6B3h5B6O4RoCiE6CsBgCk03B7y3B4F2CgXG6BmG4q2Br11Bo11B/70BsHu00Blx0BiBkLJMcXgCSP+CKLiBUTzB6C+DjD8GjBCVs1zBn1zBUdiFLvC4yzB3wzBhC6B5B6G1B4EiCuByBwDmBEyUykyB4E74xBiBmIOOSCCGiQao8wBrwwBowwB/owB+K0IEwJJ4BiCSoE+WNisuBrhuBuLA.iI+DGCCCECCECCCCCCEECCGCCCCCCCCCCEEEECCCCUCCCCCCCCCECCCCCECCCECCCCCCCCCCCCCCCCCCCCCCECCCCEECCECCCCCCCCCCCCECCCCECCCCCECCU0B0BmF+DuBiBOiBOMC0BMCQkBCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCoBUCCCCCCCCCCCCCCCCGECCCCCCCCKECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCECCCCCECCCCCCCCCECCCGCECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCECCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCGCCCCECCCEGCCCCCCCCCCCCCCECCGCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCECCECCCGECCCEECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECECECCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCECCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCECCCCCCCCCCCCICCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCECCCCCECCECECCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEEECCCCCCCCCCCCECIECCCCECCCCCCEECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCGCCCCCCCCCECGECCCCCCCCCGECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCEECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCUCCCC+D6H+D6H+D6H+D6H+D6H+D6H+D6H+D6H+D6H+D6HUUCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCEECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCC.gCgmgCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAWAAAAAQAAAAAWAAAAAAAAAAAAOAAAAAAIkFOOI8ECQAQAyGAAeAACaAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAioBACAAAAAAAAAAAAAAAAAAAQCAAAAAAAAAAAAAAAAAAAAAAkQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4CAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmkgBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAA2pBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAmUCmECmECmECmECmECmECmECmECmECmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAmEAAAAAAAAAAAA";
}

// node_modules/iconv-lite/dist/encodings/tables/jis0212.js
var table2;
function getTable2() {
  return table2 ||= "wtB.4G.lBhhBgiBG/iB2iBFmo+D399DruBIwBNjBFImnQ/nQinQj5OC+B/BC4B7B4B0B3D2DXUH5B6BmDCkEC15ByEqBWcHUnHyHmBzIO0ClCsDSCISHQCpF0FrHuI1G9DFGH+D0M9MGhEHkECGtEkEGtEFEF+ELLKGCGHGxFFEFgQhKPGPWCEGHOGHrHCFGH4PlILxH8HGHGCGHKHzIFEFgJsGpGPOLP8GGHLlGxJ0JHEGH3JFGHgC0M9MGjCHmCCGvCmCGvCFEFgDLLK2NzNCCGzDFEFiOtKGPWCEGHOGHtFCFGH6NlILzF+FGHGCGHKH1GFEFiHsGpGPOLP8GGHLlGzHCuHEGHqomBCMKYGGEEIUEESQCMIUGKaQKiBSSYSIKMCCCOCIEKECoBE8C9CCCCCECCKCKCCCMGMCCEKEECGCCCCECGkBICCCGCCCESGCaCSCEEECCCEGEGIMCCCUEGCCEGCKCEEEEvDqECCGGCCICOIQEEEEICCEGGCECCCKCIGGIEE7B6BMCCIGGCCCEQOIGCCMICuBIMESIGCSUCCCEKMCCEKGEQGESEYCCSKQEMQGWCCCEIOQMCEICMCCCOOKCCEGCCGECECIIGECGECQEMICIECKCCECEMGSFaCKCCMIMIIGKIIGGEKGECCCEEISECIECKaYgBMMKCICEaEKCcGCCCCCKUCCCEGGGKECICEEKCGMGEiBSCEMKCGEEMoBMEIGKCEEMCECECwBCGCKCEWQIYCCEECCEGEEGMYQKECEMkBGECCCCCCCECCCISCEEGCCEcEEQGEMCGCGMMGGLWECCEQPCQSIECIGICECGCCGQKKIeECECCCCCECQOECCCbiBEWISGEKOKCCGEICIGGzC0CaEKKIMKSECISCEEeGEKCCGCMEGEOiBTKKICCCCGEGMSiBIK4yWryWGCGMECQGEWKCCCCOCCEEECcCGECOIEKEGECICGCEIUGEMCCEQGOGUIECEEmBCGGIQICCKSEEYIEEEECCIIICECGICCMUCGIIGMMEMc4B5BCCGGOUQSKGOSKYCECGGCCCiBECCIECGWCMKcCEQcUMGEECCCCEkCCKGGEGISCIEUCCEGOCIcCMUPsBECYIMIwBTCSEIGCEECYLOhBoBCKEEQGCCICOGCGMGIGGSGGIHSMGIcMMKICEMaPSEQYIROICECSCCeUEmBCECCICSMKFEECMCMKsBGKUEGGECCGCICCGCKEGGEIEEOECECEUGCMKIIGROEMWECISEKCEEGCUEEKECIIQKCUMEIECKGKSYEGCCGECCEIGCEOKGEGCGEIGCCGEYEEGIIECGCCECGOIGCOGEoBCWKKEECMCIGGCIECEUEGWKMCICLMCiBCEWCMGCGCCaGICKGCCGCOQCGMEeqBCUEEGISMGeOCOKKCEEECgBEOEEICGEGGESKGEEGCECEEKGGGKCMaGGEKECMGIICKCEeKCCGKCCCGIIOCWGCKCCSKMCOCOMCCCCCECGMSIICCGCYGEEICGGCEGIGCECEEGEIEQCKGCMCCUMGcEGGIOEEIEEEOGUEKICGCCMgBCCGIGGGGEMECECCCKHQIGCIJQCGyJlJiBZCSTCILcECMEGQGEKGCIGCIMGQECWUCMIKEGCgBUMCGOOQKCKCIKESCCECCoBEK2D1DCCEQICEIISCG0F/DIGCQFICCOGIICQCEeEEGKCCCaCCCICCGGGQSEGECEEEOECEGIQEKCEyBCCEEMEGIQGOCEGOGYIGCQGCECCOCCQEQIUEQCCCQCCWCGIEEGGOCCEGEKEGCEIQEEMCUECECCKSCKKGEQMEFGGGKMEIGSIECKKGEKGEEKIGMGEIGCIEMGECIOGEiBGGCIECOGIIESGMCEMEKCKECGGCCMKMGCICGGUCCECICcCCICCCSCUCGEgBCCaGMCCCGCGMCCCGCeEEGCCMWlMsMCOEEuBMCGCOWKISCCiBCOECGCIGCGMICCCEGKGCKGGyBGIUGECOECGCEIGIUOCeKKMMKECOGCGCE2BCUCCMGCCQCCUEIEEIhBiCCGCEEKGgBIGEECCGIIKIKQCCeGSMIGEEIKSQEWIECEMGQOjBqBMCMOEGaEQMIEEkBMCCGOqBQGEcCUCCMQGEICIECCCOgBMICIKOICYCMIEMMEEC2BKCMSGEECIMGIGOCQECGCCCEIEECKEEIIGIOYIEESEKCEQCMKaKEGCCGCIIIGCEGIEICKSECGCIKCCCCKCEGCCOCECCGCCEGCOCCECKECEEEEGGCECUCCCCEEEMQQCCOMECGCGIKIGECEaGCKKCECECECEGCGQEGEICEIGCGIKEMWGQEECIMEGEGKCCIMCaCOEGUCCGEKCeKIECKCOIEEEICCOMCECCEECECICEGICECaXCGCSGKIOCEYGMOKCCCEeGGGCCKIMKCGGIEEGKGGGCCCCKKIIEGGEGEEGICCCEECGCKEEGOMGIEIEGCGQIKOEGIGCGCGEGESEGEWGSCICWEGCGSCCCGCGWGWIIGQLIGGEOCCOECGCaVGIGOYXEGMKGSCCICCGGEKCCIGGCEGEUCCMMCCYICCEIMCGCEGEMCECIICGECCEICGMGKGCCIGKEEKGCCGESCGQEECICEEOEKCCEGIESCEQMCGCSEECESYCIEMCQYUGGCCEQCKMMUGCEECEGYIICIIECIMECEGIEECSCCYCOCECCECECCSCIICGICCEWGULKECGCGCCMEQOISCKSKEEIEGCGCCEQECSaGKCEMIEGEGUCKIGCGCCOCEKOCGCCCEGIKOEQECQKQCsC/BEGCGGEaOGCIEMGCGEQICMCCKMCEKEGIKEIEEGGECE6JFCGEOEOGCMGWUCCIIIGGEMOEEIKWGGCEGCEOEOCECCCMGCKCCGCCCCCG2BGCMGGWMKaCOGYcICECCOYCCEEGIOUGCCGEIGIICQCECKIQKGCOScbIEOCEEGWGCMeTCIGKCGCEEMGECGCEWGIEGKSCKQIECIKGEGKMMCCCECGEECCCICEGCCCEECCMSIIKCCGCECMKCKCwE1DCCSCEGECIEKEGwBOICCCCMICECQCEiBMCKEQ3IoJCWCEIIGICGG7GiISWCCECCGCCGGCEKECCGGGYCQOCICEKECCIGEGQUEII0DzDCIGICCWCGCEGGCQMQEEECMGSCCCGECEGIICCECYCGEIEElC0CCIKCIKEKEGOCKCEEKCYCCCECGWEGEIEEKEkBGICCCIIIGCCKCCWECECGECChGiHCMCGEEIICCIKCMCCECOUIGESCQOCGECCICEGIEGQCMGMECEEKCGCICICCEEIQRGCCQICCEICICCEEEGCCCEGIOOCIuBCEOCeECSEOEQOGCSIMKCCGKOEGGCCEEKEIEIOECECIWGEGKEIUGIuBYGCCGCEEGCICOCCQCCCCIEKCKCECCCGIEGGGCaCEEEIGCGCKOCIGEGEIECMCCKCYGGKEKIKUCtBkCEMIKCSIbgBISQCECEEKCCIMCwJGMCCCGCCEECLSCCGKCIEOGICKCOoBUECGMFGGGMGECECKCCKQIGyEGECgBECGIEGQKIEEECCCIICGEECCUCIGrDoDCQGEIKECSESCEGESCIMEMECOMKMCEICGICGICIICEOCEOWKCKCdkBCIMKKCCCCGKEKCGOCEIMuDEEcCKCIGCECCUEGKEGIEGCGGWEYKNCKEOGOcCIGIGGIWEECCICCIEUCCMcfICYCECKpBmCZGGSGCIEGCCCCCIJGCICECCCKGMGGCKEEKMIKCCGGECEKEICGCEICECaECGKGCKCCCEECCGCECGKCKECCCCCCEEECMEEGCIICCQEGICKGCEGEGCCCCECECCECCCCGCCQCGCKIGEMCECCQCeMECCGKCCECCCGECKCCCEEEEEECCCEQGlBuBECKKECEGiBHCCGCGGKOcCMGHKCECCQGEECCIECCiBFoPIKGGcCIECOCGECMCCIKEGCsDGCKICGCGgBCCQYKMCCIOIGECIEIGMeOjycqycCESKCQOCGgBCGIQCaCMGKCCOGEGIEECCQWCGESCEECCCCECCCCEEGCNKEUCEECYEcbKCKCCEEIECCjBwBKEEMECOCGC8DCCGECGEEEGoBCCEQEWIQGEEEGGKGGIIKGCC0DCCMSEGECGKSICCQEGGGGGMGIOCCEKICCcPEKCEECM4ECCECECECCECKCCEGGGCCEKCGECECCCGECGKICKCCEUEQGEECCCCICCKGCCCGKEOCEGIECCKKCMICKCEGGGECCQGCICCCGEMGKGCGGECCECGKfcJKCCECG0GWICiBVcKGgBCKCQTIGEQUGFEGIKGCICGEGCQQCCEGGEEGGCSEGICCCECESWTIMCEEE4FGCCMMCEEKGGCEgBCESSIEICEEMEKKCCCGEGGGCCECCCCCWCCESGCCIEiBCCMECA.CCCCCCCCCECCCCCCCCCCCGCCCCCICCCCCCCCWEWECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCGCECCCCCCEECCCECCCCCEGCCCCCIECECGCCCCCCCCCCCCEECCCCCCCCCCIEEEECCCGCEECCCIEEEGCCCCCCCEGCCCCCCCEICCCCECGECCCGCCEEECCECCECCGGCEKCEECCECCCCECECCCCECCCCCCGICCCCICEECCGECCCCCECCCCECCCCCCCCCCECCCGCCCCCCGCECEECCCECCCCCECCGCCGCCCCCCICCIEGECCCCCCCCCCECCGCECECCGCCCEECGGCCCGCCCCCCCCECCCCECECCCCECCEECCCCCECCECECCCCCECCCEECCCCCCECCECCCCCECCECCCEEECCGCCCECCCCCCICEGCECEGCCECECECECCCECCEICECCCCCCCECGECCCCCCCCCMCCCCCCCGGECCCCCCCICCCCECECECEGIGCCCCCGEECECCKCCCEECCCCCECCIECEEGEECCCECKGCICCCCCCEICCGCCCECCCECECCCECGEECECGECCCCCEECCCCECCGIEECCCGCCECCCCECCCCCCECCEEGCCCECECECCCECCGCCCCCCECEECCCCCCCICCCCCECCCCGECEECCCCGECEECCCEECCCCCCCCCECCCCCCCGCCCGCCECCCCCCCCCCCECECCCCCCCCCCCECCCCEICCCCCEECEECECCCECCKCCCCCCCECCCECCCEECEGCCEIECCCCEECCCECCCCCCCECCCCCCEECCCCCECCCCCCICCCCEECCCCICCECCCCECCCCCECCCECCCCECECCCCCCCCCCCECCKCCCCCECCCCCGCCCCEECCCCCGCCEICECCCCCCEECCCCCCCECCCECCECCCCECCCCCGCCGCKCEGIECCCCCCEECCCCCCCGCCCECCCCECCCCCCCCCECECECCCCCIEECCECCCCCECCCCKECCCCEEGCCECCCCCCEGECCEEEECCCCECGECIECCCECCECCCCCECCCCCGCCGCCCCCCCCCCICCCECECCECCCCEEECCCCCECECCICECGCCEECECECCCCCCEECCCGCCCCCCGCCCCCECEECCCCCCCEEECCCCCIIGCCECCCCGECCCCCCCCCGCICECCEECCCCCCCCGCECCCECCCCCCECCCCCCECCCCCCCCCCCCCCCGCCECCCCCCCCECGCECEEEICICECCCCECCCCGEECGCCCCGCCCGCCIECCECCEECCECCCCECCCCCCCCCCCCCECECCCCCCCCCECCCECGCGCCECECCCCCCCCECCCCCCCEGCCCECCCECCKCICCCCCCCCCCCECCCCCCGCCCECCIEEGCEECECCCCCCCCCCCIECGEECCCCCECCCCECCCCCECCECCCCECCCCCCCCCCCCCCEEECGECCCCCCCCCECCCCGCCGCGCCCCCGECCCGEEECGCCCCCECECCCCCCCCCCCCCCCECCCCEEEGCEEECCCCCCECCCCCCECECCCCGCCCEECECCCCCECCCCCECGCEECCCCCCCCICCCCCCCECCCCCCECCCGCECCCCCECCCECCCECGCCCCCCCCCCECCCECCCECCCCCCCCCCCEEECCICGECCCCCCCCCECCCGCECGCECCCCCCECCECEECCECCGCEEECCECEGCGCCEIGECCECCCECCCECGCCCCCCCCCEIEECECCECCEKCCCECCCCICCCCKECCCCCGCCGECCCCCCCCCCCCCCECCEECGCECCECCCCGCCCCCCCCCEGCGCECCCCCCCECEECCCECCCECCCCCCCECCCEECCECCCEECCCECECECCCCCCCIECEECCCCECECCCCECGCEECCCCECECECECCCCCECECGCGCCCCECCUCCEECCECCCGCEEEGCIGCGCCIEECCCCECCCCEECCECCGCCCEECCECCCICECCCCECCCMCCCECCCCCCCGCCCECCGCCCECCCGECCCEECICECCECGCCEGCCCCCEGCCCCECGEOCCCCCCECCCCCCCECCCCCCCCECECCCGGCECECGCECGCCCCCCGCCCCEGCCCCCECCCCCECCGCCCCECCCECECCGECCCEECCCCCEECCCCCCCCCCGCCEICCCGCCEECCGCCECEECCCCCCGCCCCCECCCGECCCCECCCCCECECICECECCCCCCCCECCCCCECCCECCCCECECCCCCCCCCEEGEECECEECCCCCCCCCEEECCCCCCCCECCCCCCEECCCECCCCCGKCCGCCCCCCECCECCCCECCCCCCECEICCCCCEGCCCEGCCICCEECCCECCCECECCCGMCCCCECCCEECCCCCCEGCCGCCGCECCCCCCGCGCECCCCCGEECCCCEECCCCCECGECGCEEECCECKGCCCCEECCEECECCECEECCCCECCCCCCECCECCCCECCCCCCECCGECCEGCICCICCGECECCCCCECCECCCCCCECCGECGCECICCCCCECECCCCCCCCCCCCCCCECECCCCEECECECECCCGCCCCCCCCCCCCCCCCEGCCCCCGCCCCCCCCCCCCCCCECCCECCEGEECECCEECECCCCICECCCCCCCCCCGECECCCCCEEEICCCCCCCECCCCCCCCCCCEEEEECCGEGCCCCEGCECGCCCECCCCCEEGECCGCCGCCCCCCECCCCCCCCCCCCECCCECGCCECCCECCECCECCCGCCCCECCECCCCCCICCECECCCCCCICECECCCKCCOCCCGCCCECECCCCECCCCGICCECCCCECCCCCCEEEGECCCCCCCCECCCEICKCCCGCCCCCCCCGCCGGGCCECCCCCCCCCCEECCGECECCCEEEGCCCCCCCECECOECCCGCCCCGCCECGCEECCGECCCCCCCCCGCCGCGECECCCCCCCCICCECCCECCCCCCCGECCCECKGCCCGCCCCGEGCCGGCECCCECCCCGGCCCCCICCCEEECCICKCCCCCCCCCCECCEECCCCCECCCECCCCCECGECCCGGGCCCECECCCCECECCCCGCGCCCCCGCCECCCECCCCCKCGCCCCCCECCCECCCECEEECCCCCCEECCCECECCECCECCECECEECCCCCCCCCCECCEECCCCCCCCCCCCCCCECGCECCCCCCCICCCECCECCCCECCCGCCCCIECCICECGCIECEGGECCCCEECCCECCEEECCCCCCCECECCCEEGCECCEGICECCCKCECCEGECCECECCECCECCCECCCCCCCCECCEECCECCCCECCCCCCECCCGCGCCGCCCCGECGECCCCCECGGCCCCGCCCCCECCECCEEECECCCGCCCCCGCCECCCGCCCCCGICGCECECECEEMCCCCEIECCECCEICGCEGCCCEECGCEEECGGKGCGECCCEEECCCCCIKIICCCGEGCCECCCCCECCCCEICECEEEGGCECCECECGECCCICECCCCCCCCECCCGCCCIKCCCECECEECECEGGCEICCCCCCCCCCCCCCCCGECCECCCGGCCCECCCCCCECIEICCECGCCCIECCCGCCCEEICCCCCCGCECCCCCCCGCCCCECCECGCCCCCCECEECCCCCGCCECGEECCCEEGCECECEGECGECCCCCCCECCCCECCCCCCCCGECCCCCCGEEEECCCECCEECCCCCCCGCCCCECGGCCECKIEGECEEGCCCCGCECCCCEECCCGCECEGEECCCGCECECCCCGCCCCCCCECGCCECCCCCCCGECECCCECECOEICCCCECCCCGCECCEGCCCCECKCCGEIGCECCEECCGEEECECCECCCCECCICECCCCCGCCEKCGCCGEGECCCGCECCCCCCCCCCCCCCCCEGEGCCCCECCECCCCGCEECECCEEICCCCCCCCCCCEICGCCCCCCECCCCCGECEGCICECCCCCCCGGCCCCCCCGGCCCECICEGCCCECECCEECCKCICEEKCCCCICECGC.AAAAAAAAAQAAsCAAAAAAuWAACCACIAAAAAAAAmCAmCA8FACCCACAACAgBAAAAAAAAAAAAAAA8CAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAOAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA+XAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
}

// node_modules/iconv-lite/dist/encodings/vlq-runs.js
var B64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
var B64_VALUE;
function getB64Value() {
  const table9 = new Uint8Array(128).fill(255);
  for (let i = 0; i < B64.length; i++) {
    table9[B64.charCodeAt(i)] = i;
  }
  return table9;
}
function forEachVlqRun(payload3, addRun) {
  const b64Value = B64_VALUE ||= getB64Value();
  let offset = 0;
  function read() {
    let value = 0;
    let multiplier = 1;
    let digit;
    do {
      digit = b64Value[payload3.charCodeAt(offset++)];
      value += (digit & 31) * multiplier;
      multiplier *= 32;
    } while ((digit & 32) !== 0);
    const magnitude = Math.floor(value / 2);
    return (value & 1) === 1 ? -magnitude : magnitude;
  }
  let uCode = read();
  offset++;
  let dbcs = read();
  let unicodeOffset = offset + 1;
  let lengthOffset = payload3.indexOf(".", unicodeOffset) + 1;
  let dbcsOffset = payload3.indexOf(".", lengthOffset) + 1;
  const lengthsEnd = dbcsOffset - 1;
  while (lengthOffset < lengthsEnd) {
    offset = lengthOffset;
    const length = read();
    lengthOffset = offset;
    addRun(dbcs, uCode, length);
    if (lengthOffset === lengthsEnd)
      break;
    offset = unicodeOffset;
    uCode += length + read();
    unicodeOffset = offset;
    offset = dbcsOffset;
    dbcs += length + read();
    dbcsOffset = offset;
  }
}
function forEachDerivedRun(payload3, rows, from, to, addRun) {
  const used = new Uint8Array(to - from + 1);
  forEachVlqRun(payload3, (dbcs, uCode, length) => {
    addRun(dbcs, uCode, length);
    const start = Math.max(uCode, from);
    const end = Math.min(uCode + length, to + 1);
    if (start < end)
      used.fill(1, start - from, end - from);
  });
  let next = from;
  for (const row of rows) {
    for (let lead = row[0]; lead <= row[1]; lead++) {
      for (let k = 2; k < row.length; k += 2) {
        for (let trail = row[k], last = row[k + 1]; trail <= last; ) {
          while (next <= to && used[next - from] === 1)
            next++;
          if (next > to)
            return;
          let length = 1;
          while (trail + length <= last && next + length <= to && used[next + length - from] === 0)
            length++;
          addRun(lead << 8 | trail, next, length);
          trail += length;
          next += length;
        }
      }
    }
  }
}

// node_modules/iconv-lite/dist/encodings/jis.js
var SIZE = 94 * 94;
var jis0208;
var jis0212;
function getJis0208() {
  if (jis0208)
    return jis0208;
  const table9 = new Uint16Array(SIZE);
  forEachVlqRun(getTable(), (bytes, code, length) => {
    for (let i = 0; i < length; i++) {
      const value = bytes + i;
      const lead = value >>> 8;
      const trail = value & 255;
      if (!(lead >= 129 && lead <= 159 || lead >= 224 && lead <= 239))
        continue;
      const pointer = (lead - (lead < 160 ? 129 : 193)) * 188 + trail - (trail < 127 ? 64 : 65);
      table9[pointer] = code + i;
    }
  });
  jis0208 = table9;
  return table9;
}
function getJis0212() {
  if (jis0212)
    return jis0212;
  const table9 = new Uint16Array(SIZE);
  forEachVlqRun(getTable2(), (pointer, code, length) => {
    for (let i = 0; i < length; i++)
      table9[pointer + i] = code + i;
  });
  jis0212 = table9;
  return table9;
}

// node_modules/iconv-lite/dist/encodings/eucjp.js
var encodeTable;
var legacyTable;
function getEncodeTable() {
  if (encodeTable)
    return encodeTable;
  const empty = new Uint16Array(256);
  const table9 = new Array(256).fill(empty);
  function set(code, value) {
    const page = code >>> 8;
    if (table9[page] === empty)
      table9[page] = new Uint16Array(256);
    table9[page][code & 255] = value;
  }
  for (let code = 1; code < 128; code++)
    set(code, code);
  const jis02082 = getJis0208();
  for (let pointer = 0; pointer < jis02082.length; pointer++) {
    const code = jis02082[pointer];
    if (code && !table9[code >>> 8][code & 255]) {
      set(code, 161 + Math.floor(pointer / 94) << 8 | 161 + pointer % 94);
    }
  }
  for (let code = 65377; code <= 65439; code++)
    set(code, 36513 + code - 65377);
  set(165, 92);
  set(8254, 126);
  set(8722, 41437);
  encodeTable = table9;
  return table9;
}
function getLegacyTable() {
  if (legacyTable)
    return legacyTable;
  const table9 = new Uint16Array(65536);
  const jis02122 = getJis0212();
  for (let pointer = 0; pointer < jis02122.length; pointer++) {
    table9[jis02122[pointer]] ||= 161 + Math.floor(pointer / 94) << 8 | 161 + pointer % 94;
  }
  table9[0] = 0;
  legacyTable = table9;
  return table9;
}
function encodeUnit(table9, code) {
  return table9[code >>> 8][code & 255];
}
var EucJpCodec = class {
  createEncoder(options, iconv2) {
    const table9 = getEncodeTable();
    const legacy = options?.encodeLegacyChars ? getLegacyTable() : void 0;
    const encoder = new EucJpEncoder(table9, legacy, iconv2.backend, getDefaultCharByte(options));
    return typeof options?.invalidCharHandler === "function" ? new TextEncoderWithHandler(encoder, iconv2.backend, options.invalidCharHandler, "eucjp", (char) => {
      const code = char.charCodeAt(0);
      return char.length === 1 && (code < 128 || table9[code >>> 8][code & 255] !== 0 || !!legacy?.[code]);
    }, "\uFFFD") : encoder;
  }
  createDecoder(options, iconv2) {
    return new EucJpDecoder(iconv2.backend, options);
  }
};
var EucJpEncoder = class {
  #table;
  #legacy;
  #backend;
  #replacement;
  #lead = false;
  constructor(table9, legacy, backend, replacement) {
    this.#table = table9;
    this.#legacy = legacy;
    this.#backend = backend;
    this.#replacement = replacement;
  }
  write(str) {
    if (!this.#lead) {
      const ascii2 = encodeAscii(this.#backend, str);
      if (ascii2)
        return ascii2;
      const nonAscii = str.length > 64 ? str.search(/[\u0080-\uFFFF]/) : 0;
      if (nonAscii >= 64) {
        return this.#backend.concatByteResults([
          this.#backend.encodeString(str.slice(0, nonAscii), "utf8"),
          this.write(str.slice(nonAscii))
        ]);
      }
    }
    const legacy = this.#legacy;
    const maxLength = (str.length + Number(this.#lead)) * (legacy ? 3 : 2);
    const bytes = this.#backend.allocScratch?.(maxLength) ?? this.#backend.allocBytes(maxLength);
    const table9 = this.#table;
    const replacement = this.#replacement;
    let pos = 0;
    let start = 0;
    if (this.#lead && str.length) {
      this.#lead = false;
      bytes[pos++] = replacement;
      const first = str.charCodeAt(0);
      if (first >= 56320 && first <= 57343)
        start = 1;
    }
    let i = start;
    while (i < str.length) {
      for (; i + 3 < str.length; i += 4) {
        const a = encodeUnit(table9, str.charCodeAt(i));
        const b = encodeUnit(table9, str.charCodeAt(i + 1));
        const c = encodeUnit(table9, str.charCodeAt(i + 2));
        const d = encodeUnit(table9, str.charCodeAt(i + 3));
        if (a === 0 || b === 0 || c === 0 || d === 0)
          break;
        pos = writeCodes(bytes, pos, a, b, c, d);
      }
      for (const stop = Math.min(i + 4, str.length); i < stop; i++) {
        const code = str.charCodeAt(i);
        if (code < 128) {
          bytes[pos++] = code;
          continue;
        }
        const mapped = table9[code >>> 8][code & 255];
        if (mapped === 0) {
          const legacyCode = legacy?.[code];
          if (legacyCode) {
            bytes[pos++] = 143;
            bytes[pos++] = legacyCode >>> 8;
            bytes[pos++] = legacyCode;
            continue;
          }
          if (code >= 55296 && code <= 56319) {
            if (i + 1 === str.length) {
              this.#lead = true;
              continue;
            }
            const next = str.charCodeAt(i + 1);
            if (next >= 56320 && next <= 57343)
              i++;
          }
          bytes[pos++] = replacement;
          continue;
        }
        if (mapped > 255)
          bytes[pos++] = mapped >>> 8;
        bytes[pos++] = mapped;
      }
    }
    return this.#backend.bytesToResult(bytes, pos);
  }
  end() {
    if (!this.#lead)
      return void 0;
    this.#lead = false;
    return this.#backend.bytesToResult(new Uint8Array([this.#replacement]), 1);
  }
};
var EucJpDecoder = class {
  #backend;
  #jis0208 = getJis0208();
  #jis0212 = getJis0212();
  #lead = 0;
  #plane = false;
  #replacement;
  #fatal;
  constructor(backend, options) {
    this.#backend = backend;
    this.#replacement = getDefaultCharUnicode(options);
    this.#fatal = !!options?.fatal;
  }
  write(input) {
    if (!input.length)
      return "";
    if (!this.#lead && input.length >= NATIVE_ASCII_MIN_BYTES) {
      if ((input[0] | input[input.length - 1]) < 128 && this.#backend.isAscii?.(input)) {
        return this.#backend.decodeBytes(input, "ascii");
      }
      const prefix = asciiPrefixLength(input);
      if (prefix === input.length)
        return this.#backend.decodeBytes(input, "ascii");
      if (prefix >= 64)
        return this.#backend.decodeBytes(input.subarray(0, prefix), "ascii") + this.write(input.subarray(prefix));
    }
    const chars = getUnits(this.#backend, input.length + Number(this.#lead !== 0));
    const errors = this.#replacement === "\uFFFD" ? void 0 : [];
    let pos = 0;
    let lead = this.#lead;
    let plane = this.#plane;
    const jis02082 = this.#jis0208;
    const jis02122 = this.#jis0212;
    for (let i = 0; i < input.length; i++) {
      if (!lead) {
        for (; i + 1 < input.length; i++) {
          let code2 = input[i];
          if (code2 >= 128) {
            const row = code2 - 161;
            const cell = input[i + 1] - 161;
            if (cell >>> 0 > 93)
              break;
            if (row >>> 0 <= 93) {
              code2 = jis02082[row * 94 + cell];
            } else if (code2 === 142 && cell <= 223 - 161) {
              code2 = 65377 + cell;
            } else if (code2 === 143 && i + 2 < input.length && input[i + 2] >= 161 && input[i + 2] <= 254) {
              code2 = jis02122[cell * 94 + input[i + 2] - 161];
              if (code2 !== 0)
                i++;
            } else
              break;
            if (code2 === 0)
              break;
            i++;
          }
          chars[pos++] = code2;
        }
        if (i === input.length)
          break;
      }
      const byte = input[i];
      let code = 0;
      if (lead) {
        if (lead === 143 && byte >= 161 && byte <= 254) {
          lead = byte;
          plane = true;
          continue;
        }
        if (lead === 142) {
          if (byte >= 161 && byte <= 223)
            code = 65377 + byte - 161;
        } else if (lead >= 161 && byte >= 161 && byte <= 254) {
          code = (plane ? jis02122 : jis02082)[(lead - 161) * 94 + byte - 161];
        }
        lead = 0;
        plane = false;
        if (!code && byte < 128)
          i--;
      } else if (byte < 128) {
        chars[pos++] = byte;
        continue;
      } else if (byte === 142 || byte === 143 || byte >= 161 && byte <= 254) {
        lead = byte;
        continue;
      }
      if (!code) {
        if (this.#fatal)
          throw new TypeError("Invalid multibyte sequence");
        code = 65533;
        errors?.push(pos);
      }
      chars[pos++] = code;
    }
    this.#lead = lead;
    this.#plane = plane;
    return replaceDecodeErrors(this.#backend.rawCharsToResult(chars, pos), errors, this.#replacement);
  }
  end() {
    if (!this.#lead)
      return "";
    if (this.#fatal)
      throw new TypeError("Invalid multibyte sequence");
    this.#lead = 0;
    this.#plane = false;
    return this.#replacement;
  }
};
var eucjp = EucJpCodec;

// node_modules/iconv-lite/dist/encodings/iso2022jp.js
var iso2022jp_exports = {};
__export(iso2022jp_exports, {
  csiso2022jp: () => csiso2022jp,
  iso2022jp: () => iso2022jp
});
var ESC = 27;
var ASCII = 0;
var ROMAN = 1;
var KATAKANA = 2;
var LEAD = 3;
var TRAIL = 4;
var ESCAPE_START = 5;
var ESCAPE = 6;
var KATAKANA_INDEX = "\u3002\u300C\u300D\u3001\u30FB\u30F2\u30A1\u30A3\u30A5\u30A7\u30A9\u30E3\u30E5\u30E7\u30C3\u30FC\u30A2\u30A4\u30A6\u30A8\u30AA\u30AB\u30AD\u30AF\u30B1\u30B3\u30B5\u30B7\u30B9\u30BB\u30BD\u30BF\u30C1\u30C4\u30C6\u30C8\u30CA\u30CB\u30CC\u30CD\u30CE\u30CF\u30D2\u30D5\u30D8\u30DB\u30DE\u30DF\u30E0\u30E1\u30E2\u30E4\u30E6\u30E8\u30E9\u30EA\u30EB\u30EC\u30ED\u30EF\u30F3\u309B\u309C";
function remapCodePoint(code) {
  if (code === 8722)
    return 65293;
  return code >= 65377 && code <= 65439 ? KATAKANA_INDEX.charCodeAt(code - 65377) : code;
}
var Iso2022JpCodec = class {
  constructor() {
    this.encodeTable = new Uint16Array(65536);
    this.decodeTable = getJis0208();
    for (let pointer = 0; pointer < this.decodeTable.length; pointer++) {
      const codePoint = this.decodeTable[pointer];
      if (codePoint && this.encodeTable[codePoint] === 0)
        this.encodeTable[codePoint] = pointer + 1;
    }
  }
  createEncoder(options, iconv2) {
    const encoder = new Iso2022JpEncoder(this, iconv2.backend, options);
    const handler = options?.invalidCharHandler;
    return handler ? new TextEncoderWithHandler(encoder, iconv2.backend, (char, index) => handler(char === "" || char === "" || char === "\x1B" ? "\uFFFD" : char, index), "iso-2022-jp", (char) => {
      const code = remapCodePoint(char.codePointAt(0));
      return code < 128 && code !== 14 && code !== 15 && code !== ESC || code === 165 || code === 8254 || code <= 65535 && this.encodeTable[code] !== 0;
    }, "\uFFFD") : encoder;
  }
  createDecoder(options, iconv2) {
    return new Iso2022JpDecoder(this, iconv2.backend, options);
  }
  get bomAware() {
    return false;
  }
};
var Iso2022JpEncoder = class {
  #defaultByte;
  #legacy;
  constructor(codec, backend, options) {
    this.encodeTable = codec.encodeTable;
    this.backend = backend;
    const defaultByte = getDefaultCharByte(options);
    if (defaultByte >= 128 || defaultByte === 14 || defaultByte === 15 || defaultByte === ESC) {
      throw new TypeError("ISO-2022-JP defaultCharByte must be an ASCII byte other than ESC, SO or SI");
    }
    this.#defaultByte = defaultByte;
    this.#legacy = !!options?.encodeLegacyChars;
    this.state = ASCII;
    this.leadSurrogate = -1;
  }
  _shift(out, pos, state) {
    out[pos++] = ESC;
    if (state === LEAD) {
      out[pos++] = 36;
      out[pos++] = 66;
    } else {
      out[pos++] = 40;
      out[pos++] = state === ROMAN ? 74 : state === KATAKANA ? 73 : 66;
    }
    this.state = state;
    return pos;
  }
  _unmappable(out, pos) {
    return this._encodeChar(this.#defaultByte, out, pos);
  }
  _encodeChar(code, out, pos) {
    if (code < 128) {
      if (code === 14 || code === 15 || code === ESC) {
        return this._unmappable(out, pos);
      }
      if (this.state !== ASCII && !(this.state === ROMAN && code !== 92 && code !== 126)) {
        pos = this._shift(out, pos, ASCII);
      }
      out[pos++] = code;
      return pos;
    }
    if (code === 165 || code === 8254) {
      if (this.state !== ROMAN) {
        pos = this._shift(out, pos, ROMAN);
      }
      out[pos++] = code === 165 ? 92 : 126;
      return pos;
    }
    const pointer = this.encodeTable[remapCodePoint(code)] - 1;
    if (pointer < 0) {
      return this._unmappable(out, pos);
    }
    if (this.state !== LEAD) {
      pos = this._shift(out, pos, LEAD);
    }
    out[pos++] = 33 + (pointer / 94 | 0);
    out[pos++] = 33 + pointer % 94;
    return pos;
  }
  write(str) {
    const out = new Uint8Array(str.length * 5 + 4);
    const legacy = this.#legacy;
    let pos = 0;
    for (let index = 0; index < str.length; index++) {
      const code = str.charCodeAt(index);
      if (this.leadSurrogate !== -1) {
        this.leadSurrogate = -1;
        pos = this._unmappable(out, pos);
        if (code >= 56320 && code <= 57343) {
          continue;
        }
      }
      if (code >= 55296 && code <= 56319) {
        this.leadSurrogate = code;
        continue;
      }
      if (legacy && code >= 65377 && code <= 65439) {
        if (this.state !== KATAKANA) {
          pos = this._shift(out, pos, KATAKANA);
        }
        out[pos++] = code - 65344;
        continue;
      }
      pos = this._encodeChar(code, out, pos);
    }
    return this.backend.bytesToResult(out, pos);
  }
  end() {
    const out = new Uint8Array(4);
    let pos = 0;
    if (this.leadSurrogate !== -1) {
      this.leadSurrogate = -1;
      pos = this._unmappable(out, pos);
    }
    if (this.state !== ASCII) {
      pos = this._shift(out, pos, ASCII);
    }
    return pos > 0 ? this.backend.bytesToResult(out, pos) : void 0;
  }
};
function isPlainAscii(bytes) {
  return bytes[0] !== ESC && !bytes.includes(ESC) && !bytes.includes(14) && !bytes.includes(15) && asciiPrefixLength(bytes) === bytes.length;
}
var Iso2022JpDecoder = class {
  #replacement;
  #fatal;
  #errors;
  constructor(codec, backend, options) {
    this.decodeTable = codec.decodeTable;
    this.backend = backend;
    this.#replacement = getDefaultCharUnicode(options);
    this.#fatal = !!options?.fatal;
    this._reset();
  }
  _error(out, pos) {
    if (this.#fatal)
      throw new TypeError("Invalid ISO-2022-JP sequence");
    this.#errors?.push(pos);
    out[pos] = 65533;
    return pos + 1;
  }
  _reset() {
    this.state = ASCII;
    this.outputState = ASCII;
    this.lead = 0;
    this.output = false;
    this.reprocess = false;
  }
  _decodeByte(byte, out, pos) {
    switch (this.state) {
      case ASCII:
      case ROMAN:
        if (byte === ESC) {
          this.state = ESCAPE_START;
          return pos;
        }
        this.output = false;
        if (byte >= 128 || byte === 14 || byte === 15) {
          pos = this._error(out, pos);
        } else if (this.state === ROMAN && byte === 92) {
          out[pos++] = 165;
        } else if (this.state === ROMAN && byte === 126) {
          out[pos++] = 8254;
        } else {
          out[pos++] = byte;
        }
        return pos;
      case KATAKANA:
        if (byte === ESC) {
          this.state = ESCAPE_START;
          return pos;
        }
        this.output = false;
        if (byte >= 33 && byte <= 95) {
          out[pos++] = 65377 - 33 + byte;
        } else {
          pos = this._error(out, pos);
        }
        return pos;
      case LEAD:
        if (byte === ESC) {
          this.state = ESCAPE_START;
          return pos;
        }
        this.output = false;
        if (byte >= 33 && byte <= 126) {
          this.lead = byte;
          this.state = TRAIL;
        } else {
          pos = this._error(out, pos);
        }
        return pos;
      case TRAIL:
        if (byte === ESC) {
          this.state = ESCAPE_START;
          pos = this._error(out, pos);
          return pos;
        }
        this.state = LEAD;
        if (byte >= 33 && byte <= 126) {
          const codePoint = this.decodeTable[(this.lead - 33) * 94 + byte - 33];
          if (codePoint !== 0) {
            out[pos++] = codePoint;
          } else {
            pos = this._error(out, pos);
          }
        } else {
          pos = this._error(out, pos);
        }
        return pos;
      case ESCAPE_START:
        if (byte === 36 || byte === 40) {
          this.lead = byte;
          this.state = ESCAPE;
          return pos;
        }
        this.reprocess = true;
        this.output = false;
        this.state = this.outputState;
        pos = this._error(out, pos);
        return pos;
      default: {
        const lead = this.lead;
        this.lead = 0;
        let state = -1;
        if (lead === 40 && byte === 66) {
          state = ASCII;
        } else if (lead === 40 && byte === 74) {
          state = ROMAN;
        } else if (lead === 40 && byte === 73) {
          state = KATAKANA;
        } else if (lead === 36 && (byte === 64 || byte === 66)) {
          state = LEAD;
        }
        if (state !== -1) {
          this.state = this.outputState = state;
          const output = this.output;
          this.output = true;
          if (output) {
            pos = this._error(out, pos);
          }
          return pos;
        }
        this.output = false;
        this.state = this.outputState;
        pos = this._error(out, pos);
        pos = this._decodeByte(lead, out, pos);
        this.reprocess = true;
        return pos;
      }
    }
  }
  write(buf) {
    if (this.state === ASCII && buf.length >= NATIVE_ASCII_MIN_BYTES && isPlainAscii(buf)) {
      this.output = false;
      return this.backend.decodeBytes(buf, "ascii");
    }
    this.#errors = this.#replacement === "\uFFFD" ? void 0 : [];
    const out = getUnits(this.backend, buf.length + 2);
    const decodeTable = this.decodeTable;
    let pos = 0;
    for (let index = 0; index < buf.length; index++) {
      const start = index;
      if (this.state === LEAD) {
        for (; index + 1 < buf.length; index += 2) {
          const row = buf[index] - 33;
          const cell = buf[index + 1] - 33;
          if (row >>> 0 > 93 || cell >>> 0 > 93)
            break;
          const code = decodeTable[row * 94 + cell];
          if (code === 0)
            break;
          out[pos++] = code;
        }
      } else if (this.state === ASCII) {
        for (; index < buf.length; index++) {
          const byte = buf[index];
          if (byte >= 128 || byte === ESC || (byte & 254) === 14)
            break;
          out[pos++] = byte;
        }
      }
      if (index > start)
        this.output = false;
      if (index === buf.length)
        break;
      pos = this._decodeByte(buf[index], out, pos);
      if (this.reprocess) {
        this.reprocess = false;
        index--;
      }
    }
    return replaceDecodeErrors(this.backend.rawCharsToResult(out, pos), this.#errors, this.#replacement);
  }
  end() {
    this.#errors = this.#replacement === "\uFFFD" ? void 0 : [];
    const out = new Uint16Array(4);
    let pos = 0;
    try {
      for (; ; ) {
        if (this.state === TRAIL) {
          this.state = LEAD;
          pos = this._error(out, pos);
        } else if (this.state === ESCAPE_START) {
          this.output = false;
          this.state = this.outputState;
          pos = this._error(out, pos);
        } else if (this.state === ESCAPE) {
          const lead = this.lead;
          this.lead = 0;
          this.output = false;
          this.state = this.outputState;
          pos = this._error(out, pos);
          pos = this._decodeByte(lead, out, pos);
        } else {
          break;
        }
      }
      return pos > 0 ? replaceDecodeErrors(this.backend.rawCharsToResult(out, pos), this.#errors, this.#replacement) : void 0;
    } finally {
      this._reset();
    }
  }
};
var iso2022jp = Iso2022JpCodec;
var csiso2022jp = "iso2022jp";

// node_modules/iconv-lite/dist/encodings/sbcs-codec.js
var sbcs_codec_exports = {};
__export(sbcs_codec_exports, {
  _sbcs: () => _sbcs
});
var ASCII_RUN_LENGTH = 64;
var NON_ASCII2 = /[\u0080-\uFFFF]/;
var UNMAPPED = 256;
var LEAD_SURROGATE = 512;
var SBCSCodec = class {
  constructor(codecOptions, iconv2) {
    if (!codecOptions.chars || codecOptions.chars.length !== 128 && codecOptions.chars.length !== 256) {
      throw new Error("Encoding '" + codecOptions.type + "' has incorrect 'chars' (must be of len 128 or 256)");
    }
    if (codecOptions.chars.length === 128) {
      let asciiString = "";
      for (let i = 0; i < 128; i++) {
        asciiString += String.fromCharCode(i);
      }
      codecOptions.chars = asciiString + codecOptions.chars;
    }
    const decodeBuf = new Uint16Array(codecOptions.chars.length);
    for (let i = 0; i < codecOptions.chars.length; i++) {
      decodeBuf[i] = codecOptions.chars.charCodeAt(i);
    }
    this.decodeBuf = decodeBuf;
    this.encodingName = codecOptions.encodingName;
    const encodeBuf = new Uint16Array(65536).fill(UNMAPPED);
    for (let i = 0; i < decodeBuf.length; i++) {
      const code = decodeBuf[i];
      if (code !== 65533 && (i === code || decodeBuf[code] !== code))
        encodeBuf[code] = i;
    }
    for (let code = 55296; code < 56320; code++)
      encodeBuf[code] |= LEAD_SURROGATE;
    this.encodeBuf = encodeBuf;
    let asciiCompatible = true;
    for (let i = 0; i < 128; i++) {
      if (decodeBuf[i] !== i)
        asciiCompatible = false;
    }
    this.asciiCompatible = asciiCompatible;
  }
  get encoder() {
    return SBCSEncoder;
  }
  get decoder() {
    return SBCSDecoder;
  }
  createEncoder(options, iconv2) {
    return new SBCSEncoder(options, this, iconv2.backend);
  }
  createDecoder(options, iconv2) {
    return new SBCSDecoder(options, this, iconv2.backend);
  }
};
function mapUnits(units2, end, table9, defaultCharByte) {
  let i = 0;
  let length = 0;
  while (i < end) {
    const shift = length - i;
    for (; i + 3 < end; i += 4) {
      const a = table9[units2[i]];
      const b = table9[units2[i + 1]];
      const c = table9[units2[i + 2]];
      const d = table9[units2[i + 3]];
      const all = a | b | c | d;
      if (all >= LEAD_SURROGATE)
        break;
      const out = i + shift;
      if (all < UNMAPPED) {
        units2[out] = a;
        units2[out + 1] = b;
        units2[out + 2] = c;
        units2[out + 3] = d;
      } else {
        units2[out] = a < UNMAPPED ? a : defaultCharByte;
        units2[out + 1] = b < UNMAPPED ? b : defaultCharByte;
        units2[out + 2] = c < UNMAPPED ? c : defaultCharByte;
        units2[out + 3] = d < UNMAPPED ? d : defaultCharByte;
      }
    }
    for (; i < end; i++) {
      const byte = table9[units2[i]];
      if (byte >= LEAD_SURROGATE)
        break;
      units2[i + shift] = byte < UNMAPPED ? byte : defaultCharByte;
    }
    length = i + shift;
    if (i < end) {
      i += i + 1 < end && (units2[i + 1] & 64512) === 56320 ? 2 : 1;
      units2[length++] = defaultCharByte;
    }
  }
  return length;
}
var SBCSEncoder = class {
  #defaultCharByte;
  #handler;
  #pendingSurrogate = false;
  #asciiCompatible;
  constructor(opts, codec, backend) {
    this.backend = backend;
    this.encodeBuf = codec.encodeBuf;
    this.#asciiCompatible = codec.asciiCompatible;
    this.#defaultCharByte = getDefaultCharByte(opts);
    if (typeof opts?.invalidCharHandler === "function") {
      this.#handler = new EncodingHandler(opts.invalidCharHandler, codec.encodingName);
    }
  }
  write(str) {
    if (this.#handler)
      return this.#writeWithHandler(str, false);
    return this.#encode(str, false);
  }
  encode(str) {
    if (this.#handler)
      return this.#writeWithHandler(str, true);
    return this.#encode(str, true);
  }
  #encode(str, final) {
    if (str.length > ASCII_RUN_LENGTH && this.#asciiCompatible && !this.#pendingSurrogate) {
      const ascii2 = encodeAscii(this.backend, str);
      if (ascii2)
        return ascii2;
      const nonAscii = str.search(NON_ASCII2);
      if (nonAscii >= ASCII_RUN_LENGTH) {
        const prefix = this.backend.encodeString(str.slice(0, nonAscii), "utf8");
        return this.backend.concatByteResults([prefix, this.#encodeUnits(str.slice(nonAscii), final)]);
      }
    }
    return this.#encodeUnits(str, final);
  }
  #encodeUnits(str, final) {
    let end = str.length;
    const bytes = this.backend.allocBytes(end + Number(this.#pendingSurrogate));
    const table9 = this.encodeBuf;
    const defaultCharByte = this.#defaultCharByte;
    let offset = 0;
    let length = 0;
    if (this.#pendingSurrogate && (end > 0 || final)) {
      this.#pendingSurrogate = false;
      bytes[length++] = defaultCharByte;
      if ((str.charCodeAt(0) & 64512) === 56320)
        offset++;
    }
    if (!final && end > offset && (str.charCodeAt(end - 1) & 64512) === 55296) {
      this.#pendingSurrogate = true;
      end--;
    }
    if (end - offset >= NATIVE_UNITS_LENGTH && this.backend.readUnits) {
      while (offset < end) {
        const units2 = this.backend.readUnits(str, offset);
        let count = Math.min(units2.length, end - offset);
        if (offset + count < end && (units2[count - 1] & 64512) === 55296)
          count--;
        const written = mapUnits(units2, count, table9, defaultCharByte);
        bytes.set(units2.subarray(0, written), length);
        offset += count;
        length += written;
      }
      return this.backend.bytesToResult(bytes, length);
    }
    while (offset < end) {
      const shift = length - offset;
      let code = 0;
      for (; offset < end; offset++) {
        code = str.charCodeAt(offset);
        const byte = table9[code];
        if (byte >= UNMAPPED)
          break;
        bytes[offset + shift] = byte;
      }
      length = offset + shift;
      if (offset === end)
        break;
      if ((code & 64512) === 55296 && offset + 1 < end && (str.charCodeAt(offset + 1) & 64512) === 56320)
        offset++;
      bytes[length++] = defaultCharByte;
      offset++;
    }
    return this.backend.bytesToResult(bytes, length);
  }
  #isRepresentable(char) {
    return char.length === 1 && (this.encodeBuf[char.charCodeAt(0)] & UNMAPPED) === 0;
  }
  #writeWithHandler(str, final) {
    const output = new EncodingBuffer(this.backend, str.length);
    try {
      for (const { char, index } of this.#handler.read(str, final)) {
        if (this.#isRepresentable(char)) {
          output.writeByte(this.encodeBuf[char.charCodeAt(0)]);
          continue;
        }
        const replacement = this.#handler.resolve(char, index);
        if (replacement === null) {
          this.#handler.clear();
          return null;
        }
        if (replacement === void 0) {
          output.writeByte(this.#defaultCharByte);
        } else {
          for (const replacementChar of replacement) {
            if (!this.#isRepresentable(replacementChar))
              throw this.#handler.replacementError(replacementChar, index);
            output.writeByte(this.encodeBuf[replacementChar.charCodeAt(0)]);
          }
        }
      }
      return output.finish();
    } catch (error) {
      this.#handler.clear();
      throw error;
    }
  }
  end() {
    if (this.#handler?.hasPending)
      return this.#writeWithHandler("", true);
    if (this.#pendingSurrogate) {
      this.#pendingSurrogate = false;
      return this.backend.bytesToResult(this.backend.allocBytes(1, this.#defaultCharByte), 1);
    }
  }
};
var SBCSDecoder = class {
  #defaultCharUnicode;
  #asciiCompatible;
  constructor(opts, codec, backend) {
    this.decodeBuf = codec.decodeBuf;
    this.#asciiCompatible = codec.asciiCompatible;
    this.backend = backend;
    this.fatal = !!opts?.fatal;
    this.encodingName = codec.encodingName;
    this.#defaultCharUnicode = getDefaultCharUnicode(opts);
  }
  write(buf) {
    const firstRun = Math.min(buf.length, ASCII_RUN_LENGTH);
    if (firstRun >= NATIVE_ASCII_MIN_BYTES && this.#asciiCompatible && asciiPrefixLength(buf, firstRun) === firstRun) {
      if (buf[buf.length - 1] < 128 && this.backend.isAscii?.(buf)) {
        return this.backend.decodeBytes(buf, "ascii");
      }
      const asciiLength = asciiPrefixLength(buf);
      if (asciiLength === buf.length)
        return this.backend.decodeBytes(buf, "ascii");
      return this.backend.decodeBytes(buf.subarray(0, asciiLength), "ascii") + this.#decodeBytes(buf.subarray(asciiLength));
    }
    return this.#decodeBytes(buf);
  }
  #decodeBytes(buf) {
    const decodeBuf = this.decodeBuf;
    const chars = getUnits(this.backend, buf.length);
    if (this.fatal) {
      for (let i = 0; i < buf.length; i++) {
        const code = decodeBuf[buf[i]];
        if (code === 65533)
          throw new TypeError("Invalid byte in " + this.encodingName);
        chars[i] = code;
      }
    } else {
      for (let i = 0; i < buf.length; i++) {
        chars[i] = decodeBuf[buf[i]];
      }
    }
    const result = this.backend.rawCharsToResult(chars, buf.length);
    return this.fatal || this.#defaultCharUnicode === "\uFFFD" ? result : result.replace(/\uFFFD/g, () => this.#defaultCharUnicode);
  }
  end() {
  }
};
var _sbcs = SBCSCodec;

// node_modules/iconv-lite/dist/encodings/sbcs-data.js
var xuserdefined = {
  type: "_sbcs",
  get chars() {
    return Array.from({ length: 128 }, (_, i) => String.fromCharCode(63360 + i)).join("");
  }
};
var maccenteuro = {
  type: "_sbcs",
  chars: "\xC4\u0100\u0101\xC9\u0104\xD6\xDC\xE1\u0105\u010C\xE4\u010D\u0106\u0107\xE9\u0179\u017A\u010E\xED\u010F\u0112\u0113\u0116\xF3\u0117\xF4\xF6\xF5\xFA\u011A\u011B\xFC\u2020\xB0\u0118\xA3\xA7\u2022\xB6\xDF\xAE\xA9\u2122\u0119\xA8\u2260\u0123\u012E\u012F\u012A\u2264\u2265\u012B\u0136\u2202\u2211\u0142\u013B\u013C\u013D\u013E\u0139\u013A\u0145\u0146\u0143\xAC\u221A\u0144\u0147\u2206\xAB\xBB\u2026\xA0\u0148\u0150\xD5\u0151\u014C\u2013\u2014\u201C\u201D\u2018\u2019\xF7\u25CA\u014D\u0154\u0155\u0158\u2039\u203A\u0159\u0156\u0157\u0160\u201A\u201E\u0161\u015A\u015B\xC1\u0164\u0165\xCD\u017D\u017E\u016A\xD3\xD4\u016B\u016E\xDA\u016F\u0170\u0171\u0172\u0173\xDD\xFD\u0137\u017B\u0141\u017C\u0122\u02C7"
};
var cp808 = {
  type: "_sbcs",
  chars: "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F\u0401\u0451\u0404\u0454\u0407\u0457\u040E\u045E\xB0\u2219\xB7\u221A\u2116\u20AC\u25A0\xA0"
};
var mik = {
  type: "_sbcs",
  chars: "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F\u2514\u2534\u252C\u251C\u2500\u253C\u2563\u2551\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2510\u2591\u2592\u2593\u2502\u2524\u2116\xA7\u2557\u255D\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0"
};
var cp720 = {
  type: "_sbcs",
  chars: "\x80\x81\xE9\xE2\x84\xE0\x86\xE7\xEA\xEB\xE8\xEF\xEE\x8D\x8E\x8F\x90\u0651\u0652\xF4\xA4\u0640\xFB\xF9\u0621\u0622\u0623\u0624\xA3\u0625\u0626\u0627\u0628\u0629\u062A\u062B\u062C\u062D\u062E\u062F\u0630\u0631\u0632\u0633\u0634\u0635\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u0636\u0637\u0638\u0639\u063A\u0641\xB5\u0642\u0643\u0644\u0645\u0646\u0647\u0648\u0649\u064A\u2261\u064B\u064C\u064D\u064E\u064F\u0650\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0"
};
var sbcs_data_default = {
  xuserdefined,
  10029: "maccenteuro",
  maccenteuro,
  808: "cp808",
  ibm808: "cp808",
  cp808,
  mik,
  cp720,
  ascii8bit: "ascii",
  usascii: "ascii",
  ansix34: "ascii",
  ansix341968: "ascii",
  ansix341986: "ascii",
  csascii: "ascii",
  cp367: "ascii",
  ibm367: "ascii",
  isoir6: "ascii",
  iso646us: "ascii",
  iso646irv: "ascii",
  us: "ascii",
  latin1: "iso88591",
  latin2: "iso88592",
  latin3: "iso88593",
  latin4: "iso88594",
  latin5: "iso88599",
  latin6: "iso885910",
  latin7: "iso885913",
  latin8: "iso885914",
  latin9: "iso885915",
  latin10: "iso885916",
  csisolatin1: "iso88591",
  csisolatin2: "iso88592",
  csisolatin3: "iso88593",
  csisolatin4: "iso88594",
  csisolatincyrillic: "iso88595",
  csisolatinarabic: "iso88596",
  csisolatingreek: "iso88597",
  csisolatinhebrew: "iso88598",
  csisolatin5: "iso88599",
  csisolatin6: "iso885910",
  l1: "iso88591",
  l2: "iso88592",
  l3: "iso88593",
  l4: "iso88594",
  l5: "iso88599",
  l6: "iso885910",
  l7: "iso885913",
  l8: "iso885914",
  l9: "iso885915",
  l10: "iso885916",
  isoir14: "iso646jp",
  isoir57: "iso646cn",
  isoir100: "iso88591",
  isoir101: "iso88592",
  isoir109: "iso88593",
  isoir110: "iso88594",
  isoir144: "iso88595",
  isoir127: "iso88596",
  isoir126: "iso88597",
  isoir138: "iso88598",
  isoir148: "iso88599",
  isoir157: "iso885910",
  isoir166: "tis620",
  isoir179: "iso885913",
  isoir199: "iso885914",
  isoir203: "iso885915",
  isoir226: "iso885916",
  cp819: "iso88591",
  ibm819: "iso88591",
  cyrillic: "iso88595",
  arabic: "iso88596",
  arabic8: "iso88596",
  ecma114: "iso88596",
  asmo708: "iso88596",
  greek: "iso88597",
  greek8: "iso88597",
  ecma118: "iso88597",
  elot928: "iso88597",
  hebrew: "iso88598",
  hebrew8: "iso88598",
  turkish: "iso88599",
  turkish8: "iso88599",
  thai: "iso885911",
  thai8: "iso885911",
  celtic: "iso885914",
  celtic8: "iso885914",
  isoceltic: "iso885914",
  tis6200: "tis620",
  tis62025291: "tis620",
  tis62025330: "tis620",
  1e4: "macroman",
  10006: "macgreek",
  10007: "maccyrillic",
  10079: "maciceland",
  10081: "macturkish",
  cspc8codepage437: "cp437",
  cspc775baltic: "cp775",
  cspc850multilingual: "cp850",
  cspcp852: "cp852",
  cspc862latinhebrew: "cp862",
  cpgr: "cp869",
  msee: "cp1250",
  mscyrl: "cp1251",
  msansi: "cp1252",
  msgreek: "cp1253",
  msturk: "cp1254",
  mshebr: "cp1255",
  msarab: "cp1256",
  winbaltrim: "cp1257",
  cp20866: "koi8r",
  20866: "koi8r",
  ibm878: "koi8r",
  cskoi8r: "koi8r",
  cp21866: "koi8u",
  21866: "koi8u",
  ibm1168: "koi8u",
  strk10482002: "rk1048",
  tcvn5712: "tcvn",
  tcvn57121: "tcvn",
  gb198880: "iso646cn",
  cn: "iso646cn",
  csiso14jisc6220ro: "iso646jp",
  jisc62201969ro: "iso646jp",
  jp: "iso646jp",
  cshproman8: "hproman8",
  r8: "hproman8",
  roman8: "hproman8",
  xroman8: "hproman8",
  ibm1051: "hproman8",
  mac: "macintosh",
  csmacintosh: "macintosh"
};

// node_modules/iconv-lite/dist/encodings/sbcs-data-generated.js
var windows874 = {
  "type": "_sbcs",
  "chars": "\u20AC\x81\x82\x83\x84\u2026\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0E01\u0E02\u0E03\u0E04\u0E05\u0E06\u0E07\u0E08\u0E09\u0E0A\u0E0B\u0E0C\u0E0D\u0E0E\u0E0F\u0E10\u0E11\u0E12\u0E13\u0E14\u0E15\u0E16\u0E17\u0E18\u0E19\u0E1A\u0E1B\u0E1C\u0E1D\u0E1E\u0E1F\u0E20\u0E21\u0E22\u0E23\u0E24\u0E25\u0E26\u0E27\u0E28\u0E29\u0E2A\u0E2B\u0E2C\u0E2D\u0E2E\u0E2F\u0E30\u0E31\u0E32\u0E33\u0E34\u0E35\u0E36\u0E37\u0E38\u0E39\u0E3A\uFFFD\uFFFD\uFFFD\uFFFD\u0E3F\u0E40\u0E41\u0E42\u0E43\u0E44\u0E45\u0E46\u0E47\u0E48\u0E49\u0E4A\u0E4B\u0E4C\u0E4D\u0E4E\u0E4F\u0E50\u0E51\u0E52\u0E53\u0E54\u0E55\u0E56\u0E57\u0E58\u0E59\u0E5A\u0E5B\uFFFD\uFFFD\uFFFD\uFFFD"
};
var windows1250 = {
  "type": "_sbcs",
  "chars": "\u20AC\x81\u201A\x83\u201E\u2026\u2020\u2021\x88\u2030\u0160\u2039\u015A\u0164\u017D\u0179\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\u2122\u0161\u203A\u015B\u0165\u017E\u017A\xA0\u02C7\u02D8\u0141\xA4\u0104\xA6\xA7\xA8\xA9\u015E\xAB\xAC\xAD\xAE\u017B\xB0\xB1\u02DB\u0142\xB4\xB5\xB6\xB7\xB8\u0105\u015F\xBB\u013D\u02DD\u013E\u017C\u0154\xC1\xC2\u0102\xC4\u0139\u0106\xC7\u010C\xC9\u0118\xCB\u011A\xCD\xCE\u010E\u0110\u0143\u0147\xD3\xD4\u0150\xD6\xD7\u0158\u016E\xDA\u0170\xDC\xDD\u0162\xDF\u0155\xE1\xE2\u0103\xE4\u013A\u0107\xE7\u010D\xE9\u0119\xEB\u011B\xED\xEE\u010F\u0111\u0144\u0148\xF3\xF4\u0151\xF6\xF7\u0159\u016F\xFA\u0171\xFC\xFD\u0163\u02D9"
};
var windows1251 = {
  "type": "_sbcs",
  "chars": "\u0402\u0403\u201A\u0453\u201E\u2026\u2020\u2021\u20AC\u2030\u0409\u2039\u040A\u040C\u040B\u040F\u0452\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\u2122\u0459\u203A\u045A\u045C\u045B\u045F\xA0\u040E\u045E\u0408\xA4\u0490\xA6\xA7\u0401\xA9\u0404\xAB\xAC\xAD\xAE\u0407\xB0\xB1\u0406\u0456\u0491\xB5\xB6\xB7\u0451\u2116\u0454\xBB\u0458\u0405\u0455\u0457\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F"
};
var windows1252 = {
  "type": "_sbcs",
  "chars": "\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\u017D\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\u017E\u0178\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\xD0\xD1\xD2\xD3\xD4\xD5\xD6\xD7\xD8\xD9\xDA\xDB\xDC\xDD\xDE\xDF\xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\xF0\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\xFD\xFE\xFF"
};
var windows1253 = {
  "type": "_sbcs",
  "chars": "\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\x88\u2030\x8A\u2039\x8C\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\u2122\x9A\u203A\x9C\x9D\x9E\x9F\xA0\u0385\u0386\xA3\xA4\xA5\xA6\xA7\xA8\xA9\uFFFD\xAB\xAC\xAD\xAE\u2015\xB0\xB1\xB2\xB3\u0384\xB5\xB6\xB7\u0388\u0389\u038A\xBB\u038C\xBD\u038E\u038F\u0390\u0391\u0392\u0393\u0394\u0395\u0396\u0397\u0398\u0399\u039A\u039B\u039C\u039D\u039E\u039F\u03A0\u03A1\uFFFD\u03A3\u03A4\u03A5\u03A6\u03A7\u03A8\u03A9\u03AA\u03AB\u03AC\u03AD\u03AE\u03AF\u03B0\u03B1\u03B2\u03B3\u03B4\u03B5\u03B6\u03B7\u03B8\u03B9\u03BA\u03BB\u03BC\u03BD\u03BE\u03BF\u03C0\u03C1\u03C2\u03C3\u03C4\u03C5\u03C6\u03C7\u03C8\u03C9\u03CA\u03CB\u03CC\u03CD\u03CE\uFFFD"
};
var windows1254 = {
  "type": "_sbcs",
  "chars": "\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\x9E\u0178\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\u011E\xD1\xD2\xD3\xD4\xD5\xD6\xD7\xD8\xD9\xDA\xDB\xDC\u0130\u015E\xDF\xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\u011F\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\u0131\u015F\xFF"
};
var windows1255 = {
  "type": "_sbcs",
  "chars": "\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\x8A\u2039\x8C\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\x9A\u203A\x9C\x9D\x9E\x9F\xA0\xA1\xA2\xA3\u20AA\xA5\xA6\xA7\xA8\xA9\xD7\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xF7\xBB\xBC\xBD\xBE\xBF\u05B0\u05B1\u05B2\u05B3\u05B4\u05B5\u05B6\u05B7\u05B8\u05B9\u05BA\u05BB\u05BC\u05BD\u05BE\u05BF\u05C0\u05C1\u05C2\u05C3\u05F0\u05F1\u05F2\u05F3\u05F4\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u05D0\u05D1\u05D2\u05D3\u05D4\u05D5\u05D6\u05D7\u05D8\u05D9\u05DA\u05DB\u05DC\u05DD\u05DE\u05DF\u05E0\u05E1\u05E2\u05E3\u05E4\u05E5\u05E6\u05E7\u05E8\u05E9\u05EA\uFFFD\uFFFD\u200E\u200F\uFFFD"
};
var windows1256 = {
  "type": "_sbcs",
  "chars": "\u20AC\u067E\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0679\u2039\u0152\u0686\u0698\u0688\u06AF\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u06A9\u2122\u0691\u203A\u0153\u200C\u200D\u06BA\xA0\u060C\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\u06BE\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\u061B\xBB\xBC\xBD\xBE\u061F\u06C1\u0621\u0622\u0623\u0624\u0625\u0626\u0627\u0628\u0629\u062A\u062B\u062C\u062D\u062E\u062F\u0630\u0631\u0632\u0633\u0634\u0635\u0636\xD7\u0637\u0638\u0639\u063A\u0640\u0641\u0642\u0643\xE0\u0644\xE2\u0645\u0646\u0647\u0648\xE7\xE8\xE9\xEA\xEB\u0649\u064A\xEE\xEF\u064B\u064C\u064D\u064E\xF4\u064F\u0650\xF7\u0651\xF9\u0652\xFB\xFC\u200E\u200F\u06D2"
};
var windows1257 = {
  "type": "_sbcs",
  "chars": "\u20AC\x81\u201A\x83\u201E\u2026\u2020\u2021\x88\u2030\x8A\u2039\x8C\xA8\u02C7\xB8\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\u2122\x9A\u203A\x9C\xAF\u02DB\x9F\xA0\uFFFD\xA2\xA3\xA4\uFFFD\xA6\xA7\xD8\xA9\u0156\xAB\xAC\xAD\xAE\xC6\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xF8\xB9\u0157\xBB\xBC\xBD\xBE\xE6\u0104\u012E\u0100\u0106\xC4\xC5\u0118\u0112\u010C\xC9\u0179\u0116\u0122\u0136\u012A\u013B\u0160\u0143\u0145\xD3\u014C\xD5\xD6\xD7\u0172\u0141\u015A\u016A\xDC\u017B\u017D\xDF\u0105\u012F\u0101\u0107\xE4\xE5\u0119\u0113\u010D\xE9\u017A\u0117\u0123\u0137\u012B\u013C\u0161\u0144\u0146\xF3\u014D\xF5\xF6\xF7\u0173\u0142\u015B\u016B\xFC\u017C\u017E\u02D9"
};
var windows1258 = {
  "type": "_sbcs",
  "chars": "\u20AC\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\x8A\u2039\u0152\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\x9A\u203A\u0153\x9D\x9E\u0178\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\u0102\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\u0300\xCD\xCE\xCF\u0110\xD1\u0309\xD3\xD4\u01A0\xD6\xD7\xD8\xD9\xDA\xDB\xDC\u01AF\u0303\xDF\xE0\xE1\xE2\u0103\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\u0301\xED\xEE\xEF\u0111\xF1\u0323\xF3\xF4\u01A1\xF6\xF7\xF8\xF9\xFA\xFB\xFC\u01B0\u20AB\xFF"
};
var iso88591 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\xD0\xD1\xD2\xD3\xD4\xD5\xD6\xD7\xD8\xD9\xDA\xDB\xDC\xDD\xDE\xDF\xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\xF0\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\xFD\xFE\xFF"
};
var iso88592 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0104\u02D8\u0141\xA4\u013D\u015A\xA7\xA8\u0160\u015E\u0164\u0179\xAD\u017D\u017B\xB0\u0105\u02DB\u0142\xB4\u013E\u015B\u02C7\xB8\u0161\u015F\u0165\u017A\u02DD\u017E\u017C\u0154\xC1\xC2\u0102\xC4\u0139\u0106\xC7\u010C\xC9\u0118\xCB\u011A\xCD\xCE\u010E\u0110\u0143\u0147\xD3\xD4\u0150\xD6\xD7\u0158\u016E\xDA\u0170\xDC\xDD\u0162\xDF\u0155\xE1\xE2\u0103\xE4\u013A\u0107\xE7\u010D\xE9\u0119\xEB\u011B\xED\xEE\u010F\u0111\u0144\u0148\xF3\xF4\u0151\xF6\xF7\u0159\u016F\xFA\u0171\xFC\xFD\u0163\u02D9"
};
var iso88593 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0126\u02D8\xA3\xA4\uFFFD\u0124\xA7\xA8\u0130\u015E\u011E\u0134\xAD\uFFFD\u017B\xB0\u0127\xB2\xB3\xB4\xB5\u0125\xB7\xB8\u0131\u015F\u011F\u0135\xBD\uFFFD\u017C\xC0\xC1\xC2\uFFFD\xC4\u010A\u0108\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\uFFFD\xD1\xD2\xD3\xD4\u0120\xD6\xD7\u011C\xD9\xDA\xDB\xDC\u016C\u015C\xDF\xE0\xE1\xE2\uFFFD\xE4\u010B\u0109\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\uFFFD\xF1\xF2\xF3\xF4\u0121\xF6\xF7\u011D\xF9\xFA\xFB\xFC\u016D\u015D\u02D9"
};
var iso88594 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0104\u0138\u0156\xA4\u0128\u013B\xA7\xA8\u0160\u0112\u0122\u0166\xAD\u017D\xAF\xB0\u0105\u02DB\u0157\xB4\u0129\u013C\u02C7\xB8\u0161\u0113\u0123\u0167\u014A\u017E\u014B\u0100\xC1\xC2\xC3\xC4\xC5\xC6\u012E\u010C\xC9\u0118\xCB\u0116\xCD\xCE\u012A\u0110\u0145\u014C\u0136\xD4\xD5\xD6\xD7\xD8\u0172\xDA\xDB\xDC\u0168\u016A\xDF\u0101\xE1\xE2\xE3\xE4\xE5\xE6\u012F\u010D\xE9\u0119\xEB\u0117\xED\xEE\u012B\u0111\u0146\u014D\u0137\xF4\xF5\xF6\xF7\xF8\u0173\xFA\xFB\xFC\u0169\u016B\u02D9"
};
var iso88595 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0401\u0402\u0403\u0404\u0405\u0406\u0407\u0408\u0409\u040A\u040B\u040C\xAD\u040E\u040F\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F\u2116\u0451\u0452\u0453\u0454\u0455\u0456\u0457\u0458\u0459\u045A\u045B\u045C\xA7\u045E\u045F"
};
var iso88596 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\uFFFD\uFFFD\uFFFD\xA4\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u060C\xAD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u061B\uFFFD\uFFFD\uFFFD\u061F\uFFFD\u0621\u0622\u0623\u0624\u0625\u0626\u0627\u0628\u0629\u062A\u062B\u062C\u062D\u062E\u062F\u0630\u0631\u0632\u0633\u0634\u0635\u0636\u0637\u0638\u0639\u063A\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u0640\u0641\u0642\u0643\u0644\u0645\u0646\u0647\u0648\u0649\u064A\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD"
};
var iso88597 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u2018\u2019\xA3\u20AC\u20AF\xA6\xA7\xA8\xA9\u037A\xAB\xAC\xAD\uFFFD\u2015\xB0\xB1\xB2\xB3\u0384\u0385\u0386\xB7\u0388\u0389\u038A\xBB\u038C\xBD\u038E\u038F\u0390\u0391\u0392\u0393\u0394\u0395\u0396\u0397\u0398\u0399\u039A\u039B\u039C\u039D\u039E\u039F\u03A0\u03A1\uFFFD\u03A3\u03A4\u03A5\u03A6\u03A7\u03A8\u03A9\u03AA\u03AB\u03AC\u03AD\u03AE\u03AF\u03B0\u03B1\u03B2\u03B3\u03B4\u03B5\u03B6\u03B7\u03B8\u03B9\u03BA\u03BB\u03BC\u03BD\u03BE\u03BF\u03C0\u03C1\u03C2\u03C3\u03C4\u03C5\u03C6\u03C7\u03C8\u03C9\u03CA\u03CB\u03CC\u03CD\u03CE\uFFFD"
};
var iso88598 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\uFFFD\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xD7\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xF7\xBB\xBC\xBD\xBE\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u2017\u05D0\u05D1\u05D2\u05D3\u05D4\u05D5\u05D6\u05D7\u05D8\u05D9\u05DA\u05DB\u05DC\u05DD\u05DE\u05DF\u05E0\u05E1\u05E2\u05E3\u05E4\u05E5\u05E6\u05E7\u05E8\u05E9\u05EA\uFFFD\uFFFD\u200E\u200F\uFFFD"
};
var iso88599 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\u011E\xD1\xD2\xD3\xD4\xD5\xD6\xD7\xD8\xD9\xDA\xDB\xDC\u0130\u015E\xDF\xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\u011F\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\u0131\u015F\xFF"
};
var iso885910 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0104\u0112\u0122\u012A\u0128\u0136\xA7\u013B\u0110\u0160\u0166\u017D\xAD\u016A\u014A\xB0\u0105\u0113\u0123\u012B\u0129\u0137\xB7\u013C\u0111\u0161\u0167\u017E\u2015\u016B\u014B\u0100\xC1\xC2\xC3\xC4\xC5\xC6\u012E\u010C\xC9\u0118\xCB\u0116\xCD\xCE\xCF\xD0\u0145\u014C\xD3\xD4\xD5\xD6\u0168\xD8\u0172\xDA\xDB\xDC\xDD\xDE\xDF\u0101\xE1\xE2\xE3\xE4\xE5\xE6\u012F\u010D\xE9\u0119\xEB\u0117\xED\xEE\xEF\xF0\u0146\u014D\xF3\xF4\xF5\xF6\u0169\xF8\u0173\xFA\xFB\xFC\xFD\xFE\u0138"
};
var iso885911 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0E01\u0E02\u0E03\u0E04\u0E05\u0E06\u0E07\u0E08\u0E09\u0E0A\u0E0B\u0E0C\u0E0D\u0E0E\u0E0F\u0E10\u0E11\u0E12\u0E13\u0E14\u0E15\u0E16\u0E17\u0E18\u0E19\u0E1A\u0E1B\u0E1C\u0E1D\u0E1E\u0E1F\u0E20\u0E21\u0E22\u0E23\u0E24\u0E25\u0E26\u0E27\u0E28\u0E29\u0E2A\u0E2B\u0E2C\u0E2D\u0E2E\u0E2F\u0E30\u0E31\u0E32\u0E33\u0E34\u0E35\u0E36\u0E37\u0E38\u0E39\u0E3A\uFFFD\uFFFD\uFFFD\uFFFD\u0E3F\u0E40\u0E41\u0E42\u0E43\u0E44\u0E45\u0E46\u0E47\u0E48\u0E49\u0E4A\u0E4B\u0E4C\u0E4D\u0E4E\u0E4F\u0E50\u0E51\u0E52\u0E53\u0E54\u0E55\u0E56\u0E57\u0E58\u0E59\u0E5A\u0E5B\uFFFD\uFFFD\uFFFD\uFFFD"
};
var iso885913 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u201D\xA2\xA3\xA4\u201E\xA6\xA7\xD8\xA9\u0156\xAB\xAC\xAD\xAE\xC6\xB0\xB1\xB2\xB3\u201C\xB5\xB6\xB7\xF8\xB9\u0157\xBB\xBC\xBD\xBE\xE6\u0104\u012E\u0100\u0106\xC4\xC5\u0118\u0112\u010C\xC9\u0179\u0116\u0122\u0136\u012A\u013B\u0160\u0143\u0145\xD3\u014C\xD5\xD6\xD7\u0172\u0141\u015A\u016A\xDC\u017B\u017D\xDF\u0105\u012F\u0101\u0107\xE4\xE5\u0119\u0113\u010D\xE9\u017A\u0117\u0123\u0137\u012B\u013C\u0161\u0144\u0146\xF3\u014D\xF5\xF6\xF7\u0173\u0142\u015B\u016B\xFC\u017C\u017E\u2019"
};
var iso885914 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u1E02\u1E03\xA3\u010A\u010B\u1E0A\xA7\u1E80\xA9\u1E82\u1E0B\u1EF2\xAD\xAE\u0178\u1E1E\u1E1F\u0120\u0121\u1E40\u1E41\xB6\u1E56\u1E81\u1E57\u1E83\u1E60\u1EF3\u1E84\u1E85\u1E61\xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\u0174\xD1\xD2\xD3\xD4\xD5\xD6\u1E6A\xD8\xD9\xDA\xDB\xDC\xDD\u0176\xDF\xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\u0175\xF1\xF2\xF3\xF4\xF5\xF6\u1E6B\xF8\xF9\xFA\xFB\xFC\xFD\u0177\xFF"
};
var iso885915 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\xA1\xA2\xA3\u20AC\xA5\u0160\xA7\u0161\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\u017D\xB5\xB6\xB7\u017E\xB9\xBA\xBB\u0152\u0153\u0178\xBF\xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\xD0\xD1\xD2\xD3\xD4\xD5\xD6\xD7\xD8\xD9\xDA\xDB\xDC\xDD\xDE\xDF\xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\xF0\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\xFD\xFE\xFF"
};
var iso885916 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0104\u0105\u0141\u20AC\u201E\u0160\xA7\u0161\xA9\u0218\xAB\u0179\xAD\u017A\u017B\xB0\xB1\u010C\u0142\u017D\u201D\xB6\xB7\u017E\u010D\u0219\xBB\u0152\u0153\u0178\u017C\xC0\xC1\xC2\u0102\xC4\u0106\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\u0110\u0143\xD2\xD3\xD4\u0150\xD6\u015A\u0170\xD9\xDA\xDB\xDC\u0118\u021A\xDF\xE0\xE1\xE2\u0103\xE4\u0107\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\u0111\u0144\xF2\xF3\xF4\u0151\xF6\u015B\u0171\xF9\xFA\xFB\xFC\u0119\u021B\xFF"
};
var cp437 = {
  "type": "_sbcs",
  "chars": "\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xA2\xA3\xA5\u20A7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\u2310\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0"
};
var cp737 = {
  "type": "_sbcs",
  "chars": "\u0391\u0392\u0393\u0394\u0395\u0396\u0397\u0398\u0399\u039A\u039B\u039C\u039D\u039E\u039F\u03A0\u03A1\u03A3\u03A4\u03A5\u03A6\u03A7\u03A8\u03A9\u03B1\u03B2\u03B3\u03B4\u03B5\u03B6\u03B7\u03B8\u03B9\u03BA\u03BB\u03BC\u03BD\u03BE\u03BF\u03C0\u03C1\u03C3\u03C2\u03C4\u03C5\u03C6\u03C7\u03C8\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03C9\u03AC\u03AD\u03AE\u03CA\u03AF\u03CC\u03CD\u03CB\u03CE\u0386\u0388\u0389\u038A\u038C\u038E\u038F\xB1\u2265\u2264\u03AA\u03AB\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0"
};
var cp775 = {
  "type": "_sbcs",
  "chars": "\u0106\xFC\xE9\u0101\xE4\u0123\xE5\u0107\u0142\u0113\u0156\u0157\u012B\u0179\xC4\xC5\xC9\xE6\xC6\u014D\xF6\u0122\xA2\u015A\u015B\xD6\xDC\xF8\xA3\xD8\xD7\xA4\u0100\u012A\xF3\u017B\u017C\u017A\u201D\xA6\xA9\xAE\xAC\xBD\xBC\u0141\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u0104\u010C\u0118\u0116\u2563\u2551\u2557\u255D\u012E\u0160\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u0172\u016A\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u017D\u0105\u010D\u0119\u0117\u012F\u0161\u0173\u016B\u017E\u2518\u250C\u2588\u2584\u258C\u2590\u2580\xD3\xDF\u014C\u0143\xF5\xD5\xB5\u0144\u0136\u0137\u013B\u013C\u0146\u0112\u0145\u2019\xAD\xB1\u201C\xBE\xB6\xA7\xF7\u201E\xB0\u2219\xB7\xB9\xB3\xB2\u25A0\xA0"
};
var cp850 = {
  "type": "_sbcs",
  "chars": "\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xF8\xA3\xD8\xD7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\xAE\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\xC1\xC2\xC0\xA9\u2563\u2551\u2557\u255D\xA2\xA5\u2510\u2514\u2534\u252C\u251C\u2500\u253C\xE3\xC3\u255A\u2554\u2569\u2566\u2560\u2550\u256C\xA4\xF0\xD0\xCA\xCB\xC8\u0131\xCD\xCE\xCF\u2518\u250C\u2588\u2584\xA6\xCC\u2580\xD3\xDF\xD4\xD2\xF5\xD5\xB5\xFE\xDE\xDA\xDB\xD9\xFD\xDD\xAF\xB4\xAD\xB1\u2017\xBE\xB6\xA7\xF7\xB8\xB0\xA8\xB7\xB9\xB3\xB2\u25A0\xA0"
};
var cp852 = {
  "type": "_sbcs",
  "chars": "\xC7\xFC\xE9\xE2\xE4\u016F\u0107\xE7\u0142\xEB\u0150\u0151\xEE\u0179\xC4\u0106\xC9\u0139\u013A\xF4\xF6\u013D\u013E\u015A\u015B\xD6\xDC\u0164\u0165\u0141\xD7\u010D\xE1\xED\xF3\xFA\u0104\u0105\u017D\u017E\u0118\u0119\xAC\u017A\u010C\u015F\xAB\xBB\u2591\u2592\u2593\u2502\u2524\xC1\xC2\u011A\u015E\u2563\u2551\u2557\u255D\u017B\u017C\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u0102\u0103\u255A\u2554\u2569\u2566\u2560\u2550\u256C\xA4\u0111\u0110\u010E\xCB\u010F\u0147\xCD\xCE\u011B\u2518\u250C\u2588\u2584\u0162\u016E\u2580\xD3\xDF\xD4\u0143\u0144\u0148\u0160\u0161\u0154\xDA\u0155\u0170\xFD\xDD\u0163\xB4\xAD\u02DD\u02DB\u02C7\u02D8\xA7\xF7\xB8\xB0\xA8\u02D9\u0171\u0158\u0159\u25A0\xA0"
};
var cp855 = {
  "type": "_sbcs",
  "chars": "\u0452\u0402\u0453\u0403\u0451\u0401\u0454\u0404\u0455\u0405\u0456\u0406\u0457\u0407\u0458\u0408\u0459\u0409\u045A\u040A\u045B\u040B\u045C\u040C\u045E\u040E\u045F\u040F\u044E\u042E\u044A\u042A\u0430\u0410\u0431\u0411\u0446\u0426\u0434\u0414\u0435\u0415\u0444\u0424\u0433\u0413\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u0445\u0425\u0438\u0418\u2563\u2551\u2557\u255D\u0439\u0419\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u043A\u041A\u255A\u2554\u2569\u2566\u2560\u2550\u256C\xA4\u043B\u041B\u043C\u041C\u043D\u041D\u043E\u041E\u043F\u2518\u250C\u2588\u2584\u041F\u044F\u2580\u042F\u0440\u0420\u0441\u0421\u0442\u0422\u0443\u0423\u0436\u0416\u0432\u0412\u044C\u042C\u2116\xAD\u044B\u042B\u0437\u0417\u0448\u0428\u044D\u042D\u0449\u0429\u0447\u0427\xA7\u25A0\xA0"
};
var cp856 = {
  "type": "_sbcs",
  "chars": "\u05D0\u05D1\u05D2\u05D3\u05D4\u05D5\u05D6\u05D7\u05D8\u05D9\u05DA\u05DB\u05DC\u05DD\u05DE\u05DF\u05E0\u05E1\u05E2\u05E3\u05E4\u05E5\u05E6\u05E7\u05E8\u05E9\u05EA\uFFFD\xA3\uFFFD\xD7\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\xAE\xAC\xBD\xBC\uFFFD\xAB\xBB\u2591\u2592\u2593\u2502\u2524\uFFFD\uFFFD\uFFFD\xA9\u2563\u2551\u2557\u255D\xA2\xA5\u2510\u2514\u2534\u252C\u251C\u2500\u253C\uFFFD\uFFFD\u255A\u2554\u2569\u2566\u2560\u2550\u256C\xA4\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u2518\u250C\u2588\u2584\xA6\uFFFD\u2580\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\xB5\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\xAF\xB4\xAD\xB1\u2017\xBE\xB6\xA7\xF7\xB8\xB0\xA8\xB7\xB9\xB3\xB2\u25A0\xA0"
};
var cp857 = {
  "type": "_sbcs",
  "chars": "\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\u0131\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\u0130\xD6\xDC\xF8\xA3\xD8\u015E\u015F\xE1\xED\xF3\xFA\xF1\xD1\u011E\u011F\xBF\xAE\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\xC1\xC2\xC0\xA9\u2563\u2551\u2557\u255D\xA2\xA5\u2510\u2514\u2534\u252C\u251C\u2500\u253C\xE3\xC3\u255A\u2554\u2569\u2566\u2560\u2550\u256C\xA4\xBA\xAA\xCA\xCB\xC8\uFFFD\xCD\xCE\xCF\u2518\u250C\u2588\u2584\xA6\xCC\u2580\xD3\xDF\xD4\xD2\xF5\xD5\xB5\uFFFD\xD7\xDA\xDB\xD9\xEC\xFF\xAF\xB4\xAD\xB1\uFFFD\xBE\xB6\xA7\xF7\xB8\xB0\xA8\xB7\xB9\xB3\xB2\u25A0\xA0"
};
var cp858 = {
  "type": "_sbcs",
  "chars": "\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xF8\xA3\xD8\xD7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\xAE\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\xC1\xC2\xC0\xA9\u2563\u2551\u2557\u255D\xA2\xA5\u2510\u2514\u2534\u252C\u251C\u2500\u253C\xE3\xC3\u255A\u2554\u2569\u2566\u2560\u2550\u256C\xA4\xF0\xD0\xCA\xCB\xC8\u20AC\xCD\xCE\xCF\u2518\u250C\u2588\u2584\xA6\xCC\u2580\xD3\xDF\xD4\xD2\xF5\xD5\xB5\xFE\xDE\xDA\xDB\xD9\xFD\xDD\xAF\xB4\xAD\xB1\u2017\xBE\xB6\xA7\xF7\xB8\xB0\xA8\xB7\xB9\xB3\xB2\u25A0\xA0"
};
var cp860 = {
  "type": "_sbcs",
  "chars": "\xC7\xFC\xE9\xE2\xE3\xE0\xC1\xE7\xEA\xCA\xE8\xCD\xD4\xEC\xC3\xC2\xC9\xC0\xC8\xF4\xF5\xF2\xDA\xF9\xCC\xD5\xDC\xA2\xA3\xD9\u20A7\xD3\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\xD2\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0"
};
var cp861 = {
  "type": "_sbcs",
  "chars": "\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xD0\xF0\xDE\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xFE\xFB\xDD\xFD\xD6\xDC\xF8\xA3\xD8\u20A7\u0192\xE1\xED\xF3\xFA\xC1\xCD\xD3\xDA\xBF\u2310\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0"
};
var cp862 = {
  "type": "_sbcs",
  "chars": "\u05D0\u05D1\u05D2\u05D3\u05D4\u05D5\u05D6\u05D7\u05D8\u05D9\u05DA\u05DB\u05DC\u05DD\u05DE\u05DF\u05E0\u05E1\u05E2\u05E3\u05E4\u05E5\u05E6\u05E7\u05E8\u05E9\u05EA\xA2\xA3\xA5\u20A7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\u2310\xAC\xBD\xBC\xA1\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0"
};
var cp863 = {
  "type": "_sbcs",
  "chars": "\xC7\xFC\xE9\xE2\xC2\xE0\xB6\xE7\xEA\xEB\xE8\xEF\xEE\u2017\xC0\xA7\xC9\xC8\xCA\xF4\xCB\xCF\xFB\xF9\xA4\xD4\xDC\xA2\xA3\xD9\xDB\u0192\xA6\xB4\xF3\xFA\xA8\xB8\xB3\xAF\xCE\u2310\xAC\xBD\xBC\xBE\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0"
};
var cp864 = {
  "type": "_sbcs",
  "chars": "\0\x07\b	\n\v\f\r\x1B !\"#$\u066A&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\x7F\xB0\xB7\u2219\u221A\u2592\u2500\u2502\u253C\u2524\u252C\u251C\u2534\u2510\u250C\u2514\u2518\u03B2\u221E\u03C6\xB1\xBD\xBC\u2248\xAB\xBB\uFEF7\uFEF8\uFFFD\uFFFD\uFEFB\uFEFC\uFFFD\xA0\xAD\uFE82\xA3\xA4\uFE84\uFFFD\uFFFD\uFE8E\uFE8F\uFE95\uFE99\u060C\uFE9D\uFEA1\uFEA5\u0660\u0661\u0662\u0663\u0664\u0665\u0666\u0667\u0668\u0669\uFED1\u061B\uFEB1\uFEB5\uFEB9\u061F\xA2\uFE80\uFE81\uFE83\uFE85\uFECA\uFE8B\uFE8D\uFE91\uFE93\uFE97\uFE9B\uFE9F\uFEA3\uFEA7\uFEA9\uFEAB\uFEAD\uFEAF\uFEB3\uFEB7\uFEBB\uFEBF\uFEC1\uFEC5\uFECB\uFECF\xA6\xAC\xF7\xD7\uFEC9\u0640\uFED3\uFED7\uFEDB\uFEDF\uFEE3\uFEE7\uFEEB\uFEED\uFEEF\uFEF3\uFEBD\uFECC\uFECE\uFECD\uFEE1\uFE7D\u0651\uFEE5\uFEE9\uFEEC\uFEF0\uFEF2\uFED0\uFED5\uFEF5\uFEF6\uFEDD\uFED9\uFEF1\u25A0\uFFFD"
};
var cp865 = {
  "type": "_sbcs",
  "chars": "\xC7\xFC\xE9\xE2\xE4\xE0\xE5\xE7\xEA\xEB\xE8\xEF\xEE\xEC\xC4\xC5\xC9\xE6\xC6\xF4\xF6\xF2\xFB\xF9\xFF\xD6\xDC\xF8\xA3\xD8\u20A7\u0192\xE1\xED\xF3\xFA\xF1\xD1\xAA\xBA\xBF\u2310\xAC\xBD\xBC\xA1\xAB\xA4\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u03B1\xDF\u0393\u03C0\u03A3\u03C3\xB5\u03C4\u03A6\u0398\u03A9\u03B4\u221E\u03C6\u03B5\u2229\u2261\xB1\u2265\u2264\u2320\u2321\xF7\u2248\xB0\u2219\xB7\u221A\u207F\xB2\u25A0\xA0"
};
var cp866 = {
  "type": "_sbcs",
  "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F\u0401\u0451\u0404\u0454\u0407\u0457\u040E\u045E\xB0\u2219\xB7\u221A\u2116\xA4\u25A0\xA0"
};
var cp869 = {
  "type": "_sbcs",
  "chars": "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u0386\uFFFD\xB7\xAC\xA6\u2018\u2019\u0388\u2015\u0389\u038A\u03AA\u038C\uFFFD\uFFFD\u038E\u03AB\xA9\u038F\xB2\xB3\u03AC\xA3\u03AD\u03AE\u03AF\u03CA\u0390\u03CC\u03CD\u0391\u0392\u0393\u0394\u0395\u0396\u0397\xBD\u0398\u0399\xAB\xBB\u2591\u2592\u2593\u2502\u2524\u039A\u039B\u039C\u039D\u2563\u2551\u2557\u255D\u039E\u039F\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u03A0\u03A1\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u03A3\u03A4\u03A5\u03A6\u03A7\u03A8\u03A9\u03B1\u03B2\u03B3\u2518\u250C\u2588\u2584\u03B4\u03B5\u2580\u03B6\u03B7\u03B8\u03B9\u03BA\u03BB\u03BC\u03BD\u03BE\u03BF\u03C0\u03C1\u03C3\u03C2\u03C4\u0384\xAD\xB1\u03C5\u03C6\u03C7\xA7\u03C8\u0385\xB0\xA8\u03C9\u03CB\u03B0\u03CE\u25A0\xA0"
};
var cp922 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\u203E\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\xC3\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\xCC\xCD\xCE\xCF\u0160\xD1\xD2\xD3\xD4\xD5\xD6\xD7\xD8\xD9\xDA\xDB\xDC\xDD\u017D\xDF\xE0\xE1\xE2\xE3\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\u0161\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\xFD\u017E\xFF"
};
var cp1046 = {
  "type": "_sbcs",
  "chars": "\uFE88\xD7\xF7\uF8F6\uF8F5\uF8F4\uF8F7\uFE71\x88\u25A0\u2502\u2500\u2510\u250C\u2514\u2518\uFE79\uFE7B\uFE7D\uFE7F\uFE77\uFE8A\uFEF0\uFEF3\uFEF2\uFECE\uFECF\uFED0\uFEF6\uFEF8\uFEFA\uFEFC\xA0\uF8FA\uF8F9\uF8F8\xA4\uF8FB\uFE8B\uFE91\uFE97\uFE9B\uFE9F\uFEA3\u060C\xAD\uFEA7\uFEB3\u0660\u0661\u0662\u0663\u0664\u0665\u0666\u0667\u0668\u0669\uFEB7\u061B\uFEBB\uFEBF\uFECA\u061F\uFECB\u0621\u0622\u0623\u0624\u0625\u0626\u0627\u0628\u0629\u062A\u062B\u062C\u062D\u062E\u062F\u0630\u0631\u0632\u0633\u0634\u0635\u0636\u0637\uFEC7\u0639\u063A\uFECC\uFE82\uFE84\uFE8E\uFED3\u0640\u0641\u0642\u0643\u0644\u0645\u0646\u0647\u0648\u0649\u064A\u064B\u064C\u064D\u064E\u064F\u0650\u0651\u0652\uFED7\uFEDB\uFEDF\uF8FC\uFEF5\uFEF7\uFEF9\uFEFB\uFEE3\uFEE7\uFEEC\uFEE9\uFFFD"
};
var cp1124 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0401\u0402\u0490\u0404\u0405\u0406\u0407\u0408\u0409\u040A\u040B\u040C\xAD\u040E\u040F\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F\u2116\u0451\u0452\u0491\u0454\u0455\u0456\u0457\u0458\u0459\u045A\u045B\u045C\xA7\u045E\u045F"
};
var cp1125 = {
  "type": "_sbcs",
  "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u2591\u2592\u2593\u2502\u2524\u2561\u2562\u2556\u2555\u2563\u2551\u2557\u255D\u255C\u255B\u2510\u2514\u2534\u252C\u251C\u2500\u253C\u255E\u255F\u255A\u2554\u2569\u2566\u2560\u2550\u256C\u2567\u2568\u2564\u2565\u2559\u2558\u2552\u2553\u256B\u256A\u2518\u250C\u2588\u2584\u258C\u2590\u2580\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F\u0401\u0451\u0490\u0491\u0404\u0454\u0406\u0456\u0407\u0457\xB7\u221A\u2116\xA4\u25A0\xA0"
};
var cp1129 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\u0153\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\u0178\xB5\xB6\xB7\u0152\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\u0102\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\u0300\xCD\xCE\xCF\u0110\xD1\u0309\xD3\xD4\u01A0\xD6\xD7\xD8\xD9\xDA\xDB\xDC\u01AF\u0303\xDF\xE0\xE1\xE2\u0103\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\u0301\xED\xEE\xEF\u0111\xF1\u0323\xF3\xF4\u01A1\xF6\xF7\xF8\xF9\xFA\xFB\xFC\u01B0\u20AB\xFF"
};
var cp1133 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0E81\u0E82\u0E84\u0E87\u0E88\u0EAA\u0E8A\u0E8D\u0E94\u0E95\u0E96\u0E97\u0E99\u0E9A\u0E9B\u0E9C\u0E9D\u0E9E\u0E9F\u0EA1\u0EA2\u0EA3\u0EA5\u0EA7\u0EAB\u0EAD\u0EAE\uFFFD\uFFFD\uFFFD\u0EAF\u0EB0\u0EB2\u0EB3\u0EB4\u0EB5\u0EB6\u0EB7\u0EB8\u0EB9\u0EBC\u0EB1\u0EBB\u0EBD\uFFFD\uFFFD\uFFFD\u0EC0\u0EC1\u0EC2\u0EC3\u0EC4\u0EC8\u0EC9\u0ECA\u0ECB\u0ECC\u0ECD\u0EC6\uFFFD\u0EDC\u0EDD\u20AD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u0ED0\u0ED1\u0ED2\u0ED3\u0ED4\u0ED5\u0ED6\u0ED7\u0ED8\u0ED9\uFFFD\uFFFD\xA2\xAC\xA6\uFFFD"
};
var cp1161 = {
  "type": "_sbcs",
  "chars": "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u0E48\u0E01\u0E02\u0E03\u0E04\u0E05\u0E06\u0E07\u0E08\u0E09\u0E0A\u0E0B\u0E0C\u0E0D\u0E0E\u0E0F\u0E10\u0E11\u0E12\u0E13\u0E14\u0E15\u0E16\u0E17\u0E18\u0E19\u0E1A\u0E1B\u0E1C\u0E1D\u0E1E\u0E1F\u0E20\u0E21\u0E22\u0E23\u0E24\u0E25\u0E26\u0E27\u0E28\u0E29\u0E2A\u0E2B\u0E2C\u0E2D\u0E2E\u0E2F\u0E30\u0E31\u0E32\u0E33\u0E34\u0E35\u0E36\u0E37\u0E38\u0E39\u0E3A\u0E49\u0E4A\u0E4B\u20AC\u0E3F\u0E40\u0E41\u0E42\u0E43\u0E44\u0E45\u0E46\u0E47\u0E48\u0E49\u0E4A\u0E4B\u0E4C\u0E4D\u0E4E\u0E4F\u0E50\u0E51\u0E52\u0E53\u0E54\u0E55\u0E56\u0E57\u0E58\u0E59\u0E5A\u0E5B\xA2\xAC\xA6\xA0"
};
var cp1162 = {
  "type": "_sbcs",
  "chars": "\u20AC\x81\x82\x83\x84\u2026\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\u0E01\u0E02\u0E03\u0E04\u0E05\u0E06\u0E07\u0E08\u0E09\u0E0A\u0E0B\u0E0C\u0E0D\u0E0E\u0E0F\u0E10\u0E11\u0E12\u0E13\u0E14\u0E15\u0E16\u0E17\u0E18\u0E19\u0E1A\u0E1B\u0E1C\u0E1D\u0E1E\u0E1F\u0E20\u0E21\u0E22\u0E23\u0E24\u0E25\u0E26\u0E27\u0E28\u0E29\u0E2A\u0E2B\u0E2C\u0E2D\u0E2E\u0E2F\u0E30\u0E31\u0E32\u0E33\u0E34\u0E35\u0E36\u0E37\u0E38\u0E39\u0E3A\uFFFD\uFFFD\uFFFD\uFFFD\u0E3F\u0E40\u0E41\u0E42\u0E43\u0E44\u0E45\u0E46\u0E47\u0E48\u0E49\u0E4A\u0E4B\u0E4C\u0E4D\u0E4E\u0E4F\u0E50\u0E51\u0E52\u0E53\u0E54\u0E55\u0E56\u0E57\u0E58\u0E59\u0E5A\u0E5B\uFFFD\uFFFD\uFFFD\uFFFD"
};
var cp1163 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\xA1\xA2\xA3\u20AC\xA5\xA6\xA7\u0153\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\u0178\xB5\xB6\xB7\u0152\xB9\xBA\xBB\xBC\xBD\xBE\xBF\xC0\xC1\xC2\u0102\xC4\xC5\xC6\xC7\xC8\xC9\xCA\xCB\u0300\xCD\xCE\xCF\u0110\xD1\u0309\xD3\xD4\u01A0\xD6\xD7\xD8\xD9\xDA\xDB\xDC\u01AF\u0303\xDF\xE0\xE1\xE2\u0103\xE4\xE5\xE6\xE7\xE8\xE9\xEA\xEB\u0301\xED\xEE\xEF\u0111\xF1\u0323\xF3\xF4\u01A1\xF6\xF7\xF8\xF9\xFA\xFB\xFC\u01B0\u20AB\xFF"
};
var maccroatian = {
  "type": "_sbcs",
  "chars": "\xC4\xC5\xC7\xC9\xD1\xD6\xDC\xE1\xE0\xE2\xE4\xE3\xE5\xE7\xE9\xE8\xEA\xEB\xED\xEC\xEE\xEF\xF1\xF3\xF2\xF4\xF6\xF5\xFA\xF9\xFB\xFC\u2020\xB0\xA2\xA3\xA7\u2022\xB6\xDF\xAE\u0160\u2122\xB4\xA8\u2260\u017D\xD8\u221E\xB1\u2264\u2265\u2206\xB5\u2202\u2211\u220F\u0161\u222B\xAA\xBA\u2126\u017E\xF8\xBF\xA1\xAC\u221A\u0192\u2248\u0106\xAB\u010C\u2026\xA0\xC0\xC3\xD5\u0152\u0153\u0110\u2014\u201C\u201D\u2018\u2019\xF7\u25CA\uFFFD\xA9\u2044\xA4\u2039\u203A\xC6\xBB\u2013\xB7\u201A\u201E\u2030\xC2\u0107\xC1\u010D\xC8\xCD\xCE\xCF\xCC\xD3\xD4\u0111\xD2\xDA\xDB\xD9\u0131\u02C6\u02DC\xAF\u03C0\xCB\u02DA\xB8\xCA\xE6\u02C7"
};
var maccyrillic = {
  "type": "_sbcs",
  "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u2020\xB0\xA2\xA3\xA7\u2022\xB6\u0406\xAE\xA9\u2122\u0402\u0452\u2260\u0403\u0453\u221E\xB1\u2264\u2265\u0456\xB5\u2202\u0408\u0404\u0454\u0407\u0457\u0409\u0459\u040A\u045A\u0458\u0405\xAC\u221A\u0192\u2248\u2206\xAB\xBB\u2026\xA0\u040B\u045B\u040C\u045C\u0455\u2013\u2014\u201C\u201D\u2018\u2019\xF7\u201E\u040E\u045E\u040F\u045F\u2116\u0401\u0451\u044F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\xA4"
};
var macgreek = {
  "type": "_sbcs",
  "chars": "\xC4\xB9\xB2\xC9\xB3\xD6\xDC\u0385\xE0\xE2\xE4\u0384\xA8\xE7\xE9\xE8\xEA\xEB\xA3\u2122\xEE\xEF\u2022\xBD\u2030\xF4\xF6\xA6\xAD\xF9\xFB\xFC\u2020\u0393\u0394\u0398\u039B\u039E\u03A0\xDF\xAE\xA9\u03A3\u03AA\xA7\u2260\xB0\u0387\u0391\xB1\u2264\u2265\xA5\u0392\u0395\u0396\u0397\u0399\u039A\u039C\u03A6\u03AB\u03A8\u03A9\u03AC\u039D\xAC\u039F\u03A1\u2248\u03A4\xAB\xBB\u2026\xA0\u03A5\u03A7\u0386\u0388\u0153\u2013\u2015\u201C\u201D\u2018\u2019\xF7\u0389\u038A\u038C\u038E\u03AD\u03AE\u03AF\u03CC\u038F\u03CD\u03B1\u03B2\u03C8\u03B4\u03B5\u03C6\u03B3\u03B7\u03B9\u03BE\u03BA\u03BB\u03BC\u03BD\u03BF\u03C0\u03CE\u03C1\u03C3\u03C4\u03B8\u03C9\u03C2\u03C7\u03C5\u03B6\u03CA\u03CB\u0390\u03B0\uFFFD"
};
var maciceland = {
  "type": "_sbcs",
  "chars": "\xC4\xC5\xC7\xC9\xD1\xD6\xDC\xE1\xE0\xE2\xE4\xE3\xE5\xE7\xE9\xE8\xEA\xEB\xED\xEC\xEE\xEF\xF1\xF3\xF2\xF4\xF6\xF5\xFA\xF9\xFB\xFC\xDD\xB0\xA2\xA3\xA7\u2022\xB6\xDF\xAE\xA9\u2122\xB4\xA8\u2260\xC6\xD8\u221E\xB1\u2264\u2265\xA5\xB5\u2202\u2211\u220F\u03C0\u222B\xAA\xBA\u2126\xE6\xF8\xBF\xA1\xAC\u221A\u0192\u2248\u2206\xAB\xBB\u2026\xA0\xC0\xC3\xD5\u0152\u0153\u2013\u2014\u201C\u201D\u2018\u2019\xF7\u25CA\xFF\u0178\u2044\xA4\xD0\xF0\xDE\xFE\xFD\xB7\u201A\u201E\u2030\xC2\xCA\xC1\xCB\xC8\xCD\xCE\xCF\xCC\xD3\xD4\uFFFD\xD2\xDA\xDB\xD9\u0131\u02C6\u02DC\xAF\u02D8\u02D9\u02DA\xB8\u02DD\u02DB\u02C7"
};
var macroman = {
  "type": "_sbcs",
  "chars": "\xC4\xC5\xC7\xC9\xD1\xD6\xDC\xE1\xE0\xE2\xE4\xE3\xE5\xE7\xE9\xE8\xEA\xEB\xED\xEC\xEE\xEF\xF1\xF3\xF2\xF4\xF6\xF5\xFA\xF9\xFB\xFC\u2020\xB0\xA2\xA3\xA7\u2022\xB6\xDF\xAE\xA9\u2122\xB4\xA8\u2260\xC6\xD8\u221E\xB1\u2264\u2265\xA5\xB5\u2202\u2211\u220F\u03C0\u222B\xAA\xBA\u2126\xE6\xF8\xBF\xA1\xAC\u221A\u0192\u2248\u2206\xAB\xBB\u2026\xA0\xC0\xC3\xD5\u0152\u0153\u2013\u2014\u201C\u201D\u2018\u2019\xF7\u25CA\xFF\u0178\u2044\xA4\u2039\u203A\uFB01\uFB02\u2021\xB7\u201A\u201E\u2030\xC2\xCA\xC1\xCB\xC8\xCD\xCE\xCF\xCC\xD3\xD4\uFFFD\xD2\xDA\xDB\xD9\u0131\u02C6\u02DC\xAF\u02D8\u02D9\u02DA\xB8\u02DD\u02DB\u02C7"
};
var macromania = {
  "type": "_sbcs",
  "chars": "\xC4\xC5\xC7\xC9\xD1\xD6\xDC\xE1\xE0\xE2\xE4\xE3\xE5\xE7\xE9\xE8\xEA\xEB\xED\xEC\xEE\xEF\xF1\xF3\xF2\xF4\xF6\xF5\xFA\xF9\xFB\xFC\u2020\xB0\xA2\xA3\xA7\u2022\xB6\xDF\xAE\xA9\u2122\xB4\xA8\u2260\u0102\u015E\u221E\xB1\u2264\u2265\xA5\xB5\u2202\u2211\u220F\u03C0\u222B\xAA\xBA\u2126\u0103\u015F\xBF\xA1\xAC\u221A\u0192\u2248\u2206\xAB\xBB\u2026\xA0\xC0\xC3\xD5\u0152\u0153\u2013\u2014\u201C\u201D\u2018\u2019\xF7\u25CA\xFF\u0178\u2044\xA4\u2039\u203A\u0162\u0163\u2021\xB7\u201A\u201E\u2030\xC2\xCA\xC1\xCB\xC8\xCD\xCE\xCF\xCC\xD3\xD4\uFFFD\xD2\xDA\xDB\xD9\u0131\u02C6\u02DC\xAF\u02D8\u02D9\u02DA\xB8\u02DD\u02DB\u02C7"
};
var macthai = {
  "type": "_sbcs",
  "chars": "\xAB\xBB\u2026\uF88C\uF88F\uF892\uF895\uF898\uF88B\uF88E\uF891\uF894\uF897\u201C\u201D\uF899\uFFFD\u2022\uF884\uF889\uF885\uF886\uF887\uF888\uF88A\uF88D\uF890\uF893\uF896\u2018\u2019\uFFFD\xA0\u0E01\u0E02\u0E03\u0E04\u0E05\u0E06\u0E07\u0E08\u0E09\u0E0A\u0E0B\u0E0C\u0E0D\u0E0E\u0E0F\u0E10\u0E11\u0E12\u0E13\u0E14\u0E15\u0E16\u0E17\u0E18\u0E19\u0E1A\u0E1B\u0E1C\u0E1D\u0E1E\u0E1F\u0E20\u0E21\u0E22\u0E23\u0E24\u0E25\u0E26\u0E27\u0E28\u0E29\u0E2A\u0E2B\u0E2C\u0E2D\u0E2E\u0E2F\u0E30\u0E31\u0E32\u0E33\u0E34\u0E35\u0E36\u0E37\u0E38\u0E39\u0E3A\uFEFF\u200B\u2013\u2014\u0E3F\u0E40\u0E41\u0E42\u0E43\u0E44\u0E45\u0E46\u0E47\u0E48\u0E49\u0E4A\u0E4B\u0E4C\u0E4D\u2122\u0E4F\u0E50\u0E51\u0E52\u0E53\u0E54\u0E55\u0E56\u0E57\u0E58\u0E59\xAE\xA9\uFFFD\uFFFD\uFFFD\uFFFD"
};
var macturkish = {
  "type": "_sbcs",
  "chars": "\xC4\xC5\xC7\xC9\xD1\xD6\xDC\xE1\xE0\xE2\xE4\xE3\xE5\xE7\xE9\xE8\xEA\xEB\xED\xEC\xEE\xEF\xF1\xF3\xF2\xF4\xF6\xF5\xFA\xF9\xFB\xFC\u2020\xB0\xA2\xA3\xA7\u2022\xB6\xDF\xAE\xA9\u2122\xB4\xA8\u2260\xC6\xD8\u221E\xB1\u2264\u2265\xA5\xB5\u2202\u2211\u220F\u03C0\u222B\xAA\xBA\u2126\xE6\xF8\xBF\xA1\xAC\u221A\u0192\u2248\u2206\xAB\xBB\u2026\xA0\xC0\xC3\xD5\u0152\u0153\u2013\u2014\u201C\u201D\u2018\u2019\xF7\u25CA\xFF\u0178\u011E\u011F\u0130\u0131\u015E\u015F\u2021\xB7\u201A\u201E\u2030\xC2\xCA\xC1\xCB\xC8\xCD\xCE\xCF\xCC\xD3\xD4\uFFFD\xD2\xDA\xDB\xD9\uFFFD\u02C6\u02DC\xAF\u02D8\u02D9\u02DA\xB8\u02DD\u02DB\u02C7"
};
var macukraine = {
  "type": "_sbcs",
  "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u2020\xB0\u0490\xA3\xA7\u2022\xB6\u0406\xAE\xA9\u2122\u0402\u0452\u2260\u0403\u0453\u221E\xB1\u2264\u2265\u0456\xB5\u0491\u0408\u0404\u0454\u0407\u0457\u0409\u0459\u040A\u045A\u0458\u0405\xAC\u221A\u0192\u2248\u2206\xAB\xBB\u2026\xA0\u040B\u045B\u040C\u045C\u0455\u2013\u2014\u201C\u201D\u2018\u2019\xF7\u201E\u040E\u045E\u040F\u045F\u2116\u0401\u0451\u044F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\xA4"
};
var koi8r = {
  "type": "_sbcs",
  "chars": "\u2500\u2502\u250C\u2510\u2514\u2518\u251C\u2524\u252C\u2534\u253C\u2580\u2584\u2588\u258C\u2590\u2591\u2592\u2593\u2320\u25A0\u2219\u221A\u2248\u2264\u2265\xA0\u2321\xB0\xB2\xB7\xF7\u2550\u2551\u2552\u0451\u2553\u2554\u2555\u2556\u2557\u2558\u2559\u255A\u255B\u255C\u255D\u255E\u255F\u2560\u2561\u0401\u2562\u2563\u2564\u2565\u2566\u2567\u2568\u2569\u256A\u256B\u256C\xA9\u044E\u0430\u0431\u0446\u0434\u0435\u0444\u0433\u0445\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u044F\u0440\u0441\u0442\u0443\u0436\u0432\u044C\u044B\u0437\u0448\u044D\u0449\u0447\u044A\u042E\u0410\u0411\u0426\u0414\u0415\u0424\u0413\u0425\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u042F\u0420\u0421\u0422\u0423\u0416\u0412\u042C\u042B\u0417\u0428\u042D\u0429\u0427\u042A"
};
var koi8u = {
  "type": "_sbcs",
  "chars": "\u2500\u2502\u250C\u2510\u2514\u2518\u251C\u2524\u252C\u2534\u253C\u2580\u2584\u2588\u258C\u2590\u2591\u2592\u2593\u2320\u25A0\u2219\u221A\u2248\u2264\u2265\xA0\u2321\xB0\xB2\xB7\xF7\u2550\u2551\u2552\u0451\u0454\u2554\u0456\u0457\u2557\u2558\u2559\u255A\u255B\u0491\u255D\u255E\u255F\u2560\u2561\u0401\u0404\u2563\u0406\u0407\u2566\u2567\u2568\u2569\u256A\u0490\u256C\xA9\u044E\u0430\u0431\u0446\u0434\u0435\u0444\u0433\u0445\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u044F\u0440\u0441\u0442\u0443\u0436\u0432\u044C\u044B\u0437\u0448\u044D\u0449\u0447\u044A\u042E\u0410\u0411\u0426\u0414\u0415\u0424\u0413\u0425\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u042F\u0420\u0421\u0422\u0423\u0416\u0412\u042C\u042B\u0417\u0428\u042D\u0429\u0427\u042A"
};
var koi8ru = {
  "type": "_sbcs",
  "chars": "\u2500\u2502\u250C\u2510\u2514\u2518\u251C\u2524\u252C\u2534\u253C\u2580\u2584\u2588\u258C\u2590\u2591\u2592\u2593\u2320\u25A0\u2219\u221A\u2248\u2264\u2265\xA0\u2321\xB0\xB2\xB7\xF7\u2550\u2551\u2552\u0451\u0454\u2554\u0456\u0457\u2557\u2558\u2559\u255A\u255B\u0491\u045E\u255E\u255F\u2560\u2561\u0401\u0404\u2563\u0406\u0407\u2566\u2567\u2568\u2569\u256A\u0490\u040E\xA9\u044E\u0430\u0431\u0446\u0434\u0435\u0444\u0433\u0445\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u044F\u0440\u0441\u0442\u0443\u0436\u0432\u044C\u044B\u0437\u0448\u044D\u0449\u0447\u044A\u042E\u0410\u0411\u0426\u0414\u0415\u0424\u0413\u0425\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u042F\u0420\u0421\u0422\u0423\u0416\u0412\u042C\u042B\u0417\u0428\u042D\u0429\u0427\u042A"
};
var koi8t = {
  "type": "_sbcs",
  "chars": "\u049B\u0493\u201A\u0492\u201E\u2026\u2020\u2021\uFFFD\u2030\u04B3\u2039\u04B2\u04B7\u04B6\uFFFD\u049A\u2018\u2019\u201C\u201D\u2022\u2013\u2014\uFFFD\u2122\uFFFD\u203A\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u04EF\u04EE\u0451\xA4\u04E3\xA6\xA7\uFFFD\uFFFD\uFFFD\xAB\xAC\xAD\xAE\uFFFD\xB0\xB1\xB2\u0401\uFFFD\u04E2\xB6\xB7\uFFFD\u2116\uFFFD\xBB\uFFFD\uFFFD\uFFFD\xA9\u044E\u0430\u0431\u0446\u0434\u0435\u0444\u0433\u0445\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u044F\u0440\u0441\u0442\u0443\u0436\u0432\u044C\u044B\u0437\u0448\u044D\u0449\u0447\u044A\u042E\u0410\u0411\u0426\u0414\u0415\u0424\u0413\u0425\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u042F\u0420\u0421\u0422\u0423\u0416\u0412\u042C\u042B\u0417\u0428\u042D\u0429\u0427\u042A"
};
var armscii8 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\uFFFD\u0587\u0589)(\xBB\xAB\u2014.\u055D,-\u058A\u2026\u055C\u055B\u055E\u0531\u0561\u0532\u0562\u0533\u0563\u0534\u0564\u0535\u0565\u0536\u0566\u0537\u0567\u0538\u0568\u0539\u0569\u053A\u056A\u053B\u056B\u053C\u056C\u053D\u056D\u053E\u056E\u053F\u056F\u0540\u0570\u0541\u0571\u0542\u0572\u0543\u0573\u0544\u0574\u0545\u0575\u0546\u0576\u0547\u0577\u0548\u0578\u0549\u0579\u054A\u057A\u054B\u057B\u054C\u057C\u054D\u057D\u054E\u057E\u054F\u057F\u0550\u0580\u0551\u0581\u0552\u0582\u0553\u0583\u0554\u0584\u0555\u0585\u0556\u0586\u055A\uFFFD"
};
var rk1048 = {
  "type": "_sbcs",
  "chars": "\u0402\u0403\u201A\u0453\u201E\u2026\u2020\u2021\u20AC\u2030\u0409\u2039\u040A\u049A\u04BA\u040F\u0452\u2018\u2019\u201C\u201D\u2022\u2013\u2014\uFFFD\u2122\u0459\u203A\u045A\u049B\u04BB\u045F\xA0\u04B0\u04B1\u04D8\xA4\u04E8\xA6\xA7\u0401\xA9\u0492\xAB\xAC\xAD\xAE\u04AE\xB0\xB1\u0406\u0456\u04E9\xB5\xB6\xB7\u0451\u2116\u0493\xBB\u04D9\u04A2\u04A3\u04AF\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F"
};
var tcvn = {
  "type": "_sbcs",
  "chars": "\0\xDA\u1EE4\u1EEA\u1EEC\u1EEE\x07\b	\n\v\f\r\u1EE8\u1EF0\u1EF2\u1EF6\u1EF8\xDD\u1EF4\x1B !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\x7F\xC0\u1EA2\xC3\xC1\u1EA0\u1EB6\u1EAC\xC8\u1EBA\u1EBC\xC9\u1EB8\u1EC6\xCC\u1EC8\u0128\xCD\u1ECA\xD2\u1ECE\xD5\xD3\u1ECC\u1ED8\u1EDC\u1EDE\u1EE0\u1EDA\u1EE2\xD9\u1EE6\u0168\xA0\u0102\xC2\xCA\xD4\u01A0\u01AF\u0110\u0103\xE2\xEA\xF4\u01A1\u01B0\u0111\u1EB0\u0300\u0309\u0303\u0301\u0323\xE0\u1EA3\xE3\xE1\u1EA1\u1EB2\u1EB1\u1EB3\u1EB5\u1EAF\u1EB4\u1EAE\u1EA6\u1EA8\u1EAA\u1EA4\u1EC0\u1EB7\u1EA7\u1EA9\u1EAB\u1EA5\u1EAD\xE8\u1EC2\u1EBB\u1EBD\xE9\u1EB9\u1EC1\u1EC3\u1EC5\u1EBF\u1EC7\xEC\u1EC9\u1EC4\u1EBE\u1ED2\u0129\xED\u1ECB\xF2\u1ED4\u1ECF\xF5\xF3\u1ECD\u1ED3\u1ED5\u1ED7\u1ED1\u1ED9\u1EDD\u1EDF\u1EE1\u1EDB\u1EE3\xF9\u1ED6\u1EE7\u0169\xFA\u1EE5\u1EEB\u1EED\u1EEF\u1EE9\u1EF1\u1EF3\u1EF7\u1EF9\xFD\u1EF5\u1ED0"
};
var georgianacademy = {
  "type": "_sbcs",
  "chars": "\x80\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\x9E\u0178\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\u10D0\u10D1\u10D2\u10D3\u10D4\u10D5\u10D6\u10D7\u10D8\u10D9\u10DA\u10DB\u10DC\u10DD\u10DE\u10DF\u10E0\u10E1\u10E2\u10E3\u10E4\u10E5\u10E6\u10E7\u10E8\u10E9\u10EA\u10EB\u10EC\u10ED\u10EE\u10EF\u10F0\u10F1\u10F2\u10F3\u10F4\u10F5\u10F6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\xF0\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\xFD\xFE\xFF"
};
var georgianps = {
  "type": "_sbcs",
  "chars": "\x80\x81\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\x8D\x8E\x8F\x90\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\x9D\x9E\u0178\xA0\xA1\xA2\xA3\xA4\xA5\xA6\xA7\xA8\xA9\xAA\xAB\xAC\xAD\xAE\xAF\xB0\xB1\xB2\xB3\xB4\xB5\xB6\xB7\xB8\xB9\xBA\xBB\xBC\xBD\xBE\xBF\u10D0\u10D1\u10D2\u10D3\u10D4\u10D5\u10D6\u10F1\u10D7\u10D8\u10D9\u10DA\u10DB\u10DC\u10F2\u10DD\u10DE\u10DF\u10E0\u10E1\u10E2\u10F3\u10E3\u10E4\u10E5\u10E6\u10E7\u10E8\u10E9\u10EA\u10EB\u10EC\u10ED\u10EE\u10F4\u10EF\u10F0\u10F5\xE6\xE7\xE8\xE9\xEA\xEB\xEC\xED\xEE\xEF\xF0\xF1\xF2\xF3\xF4\xF5\xF6\xF7\xF8\xF9\xFA\xFB\xFC\xFD\xFE\xFF"
};
var pt154 = {
  "type": "_sbcs",
  "chars": "\u0496\u0492\u04EE\u0493\u201E\u2026\u04B6\u04AE\u04B2\u04AF\u04A0\u04E2\u04A2\u049A\u04BA\u04B8\u0497\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u04B3\u04B7\u04A1\u04E3\u04A3\u049B\u04BB\u04B9\xA0\u040E\u045E\u0408\u04E8\u0498\u04B0\xA7\u0401\xA9\u04D8\xAB\xAC\u04EF\xAE\u049C\xB0\u04B1\u0406\u0456\u0499\u04E9\xB6\xB7\u0451\u2116\u04D9\xBB\u0458\u04AA\u04AB\u049D\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u044F"
};
var viscii = {
  "type": "_sbcs",
  "chars": "\0\u1EB2\u1EB4\u1EAA\x07\b	\n\v\f\r\u1EF6\u1EF8\x1B\u1EF4 !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\x7F\u1EA0\u1EAE\u1EB0\u1EB6\u1EA4\u1EA6\u1EA8\u1EAC\u1EBC\u1EB8\u1EBE\u1EC0\u1EC2\u1EC4\u1EC6\u1ED0\u1ED2\u1ED4\u1ED6\u1ED8\u1EE2\u1EDA\u1EDC\u1EDE\u1ECA\u1ECE\u1ECC\u1EC8\u1EE6\u0168\u1EE4\u1EF2\xD5\u1EAF\u1EB1\u1EB7\u1EA5\u1EA7\u1EA9\u1EAD\u1EBD\u1EB9\u1EBF\u1EC1\u1EC3\u1EC5\u1EC7\u1ED1\u1ED3\u1ED5\u1ED7\u1EE0\u01A0\u1ED9\u1EDD\u1EDF\u1ECB\u1EF0\u1EE8\u1EEA\u1EEC\u01A1\u1EDB\u01AF\xC0\xC1\xC2\xC3\u1EA2\u0102\u1EB3\u1EB5\xC8\xC9\xCA\u1EBA\xCC\xCD\u0128\u1EF3\u0110\u1EE9\xD2\xD3\xD4\u1EA1\u1EF7\u1EEB\u1EED\xD9\xDA\u1EF9\u1EF5\xDD\u1EE1\u01B0\xE0\xE1\xE2\xE3\u1EA3\u0103\u1EEF\u1EAB\xE8\xE9\xEA\u1EBB\xEC\xED\u0129\u1EC9\u0111\u1EF1\xF2\xF3\xF4\xF5\u1ECF\u1ECD\u1EE5\xF9\xFA\u0169\u1EE7\xFD\u1EE3\u1EEE"
};
var iso646cn = {
  "type": "_sbcs",
  "chars": "\0\x07\b	\n\v\f\r\x1B !\"#\xA5%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}\u203E\x7F\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD"
};
var iso646jp = {
  "type": "_sbcs",
  "chars": "\0\x07\b	\n\v\f\r\x1B !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\xA5]^_`abcdefghijklmnopqrstuvwxyz{|}\u203E\x7F\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD"
};
var hproman8 = {
  "type": "_sbcs",
  "chars": "\x80\x81\x82\x83\x84\x85\x86\x87\x88\x89\x8A\x8B\x8C\x8D\x8E\x8F\x90\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9A\x9B\x9C\x9D\x9E\x9F\xA0\xC0\xC2\xC8\xCA\xCB\xCE\xCF\xB4\u02CB\u02C6\xA8\u02DC\xD9\xDB\u20A4\xAF\xDD\xFD\xB0\xC7\xE7\xD1\xF1\xA1\xBF\xA4\xA3\xA5\xA7\u0192\xA2\xE2\xEA\xF4\xFB\xE1\xE9\xF3\xFA\xE0\xE8\xF2\xF9\xE4\xEB\xF6\xFC\xC5\xEE\xD8\xC6\xE5\xED\xF8\xE6\xC4\xEC\xD6\xDC\xC9\xEF\xDF\xD4\xC1\xC3\xE3\xD0\xF0\xCD\xCC\xD3\xD2\xD5\xF5\u0160\u0161\xDA\u0178\xFF\xDE\xFE\xB7\xB5\xB6\xBE\u2014\xBC\xBD\xAA\xBA\xAB\u25A0\xBB\xB1\uFFFD"
};
var macintosh = {
  "type": "_sbcs",
  "chars": "\xC4\xC5\xC7\xC9\xD1\xD6\xDC\xE1\xE0\xE2\xE4\xE3\xE5\xE7\xE9\xE8\xEA\xEB\xED\xEC\xEE\xEF\xF1\xF3\xF2\xF4\xF6\xF5\xFA\xF9\xFB\xFC\u2020\xB0\xA2\xA3\xA7\u2022\xB6\xDF\xAE\xA9\u2122\xB4\xA8\u2260\xC6\xD8\u221E\xB1\u2264\u2265\xA5\xB5\u2202\u2211\u220F\u03C0\u222B\xAA\xBA\u03A9\xE6\xF8\xBF\xA1\xAC\u221A\u0192\u2248\u2206\xAB\xBB\u2026\xA0\xC0\xC3\xD5\u0152\u0153\u2013\u2014\u201C\u201D\u2018\u2019\xF7\u25CA\xFF\u0178\u2044\u20AC\u2039\u203A\uFB01\uFB02\u2021\xB7\u201A\u201E\u2030\xC2\xCA\xC1\xCB\xC8\xCD\xCE\xCF\xCC\xD3\xD4\uF8FF\xD2\xDA\xDB\xD9\u0131\u02C6\u02DC\xAF\u02D8\u02D9\u02DA\xB8\u02DD\u02DB\u02C7"
};
var ascii = {
  "type": "_sbcs",
  "chars": "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD"
};
var tis620 = {
  "type": "_sbcs",
  "chars": "\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\uFFFD\u0E01\u0E02\u0E03\u0E04\u0E05\u0E06\u0E07\u0E08\u0E09\u0E0A\u0E0B\u0E0C\u0E0D\u0E0E\u0E0F\u0E10\u0E11\u0E12\u0E13\u0E14\u0E15\u0E16\u0E17\u0E18\u0E19\u0E1A\u0E1B\u0E1C\u0E1D\u0E1E\u0E1F\u0E20\u0E21\u0E22\u0E23\u0E24\u0E25\u0E26\u0E27\u0E28\u0E29\u0E2A\u0E2B\u0E2C\u0E2D\u0E2E\u0E2F\u0E30\u0E31\u0E32\u0E33\u0E34\u0E35\u0E36\u0E37\u0E38\u0E39\u0E3A\uFFFD\uFFFD\uFFFD\uFFFD\u0E3F\u0E40\u0E41\u0E42\u0E43\u0E44\u0E45\u0E46\u0E47\u0E48\u0E49\u0E4A\u0E4B\u0E4C\u0E4D\u0E4E\u0E4F\u0E50\u0E51\u0E52\u0E53\u0E54\u0E55\u0E56\u0E57\u0E58\u0E59\u0E5A\u0E5B\uFFFD\uFFFD\uFFFD\uFFFD"
};
var xmaccyrillic = {
  "type": "_sbcs",
  "chars": "\u0410\u0411\u0412\u0413\u0414\u0415\u0416\u0417\u0418\u0419\u041A\u041B\u041C\u041D\u041E\u041F\u0420\u0421\u0422\u0423\u0424\u0425\u0426\u0427\u0428\u0429\u042A\u042B\u042C\u042D\u042E\u042F\u2020\xB0\u0490\xA3\xA7\u2022\xB6\u0406\xAE\xA9\u2122\u0402\u0452\u2260\u0403\u0453\u221E\xB1\u2264\u2265\u0456\xB5\u0491\u0408\u0404\u0454\u0407\u0457\u0409\u0459\u040A\u045A\u0458\u0405\xAC\u221A\u0192\u2248\u2206\xAB\xBB\u2026\xA0\u040B\u045B\u040C\u045C\u0455\u2013\u2014\u201C\u201D\u2018\u2019\xF7\u201E\u040E\u045E\u040F\u045F\u2116\u0401\u0451\u044F\u0430\u0431\u0432\u0433\u0434\u0435\u0436\u0437\u0438\u0439\u043A\u043B\u043C\u043D\u043E\u043F\u0440\u0441\u0442\u0443\u0444\u0445\u0446\u0447\u0448\u0449\u044A\u044B\u044C\u044D\u044E\u20AC"
};
var sbcs_data_generated_default = {
  "437": "cp437",
  "737": "cp737",
  "775": "cp775",
  "850": "cp850",
  "852": "cp852",
  "855": "cp855",
  "856": "cp856",
  "857": "cp857",
  "858": "cp858",
  "860": "cp860",
  "861": "cp861",
  "862": "cp862",
  "863": "cp863",
  "864": "cp864",
  "865": "cp865",
  "866": "cp866",
  "869": "cp869",
  "874": "windows874",
  "922": "cp922",
  "1046": "cp1046",
  "1124": "cp1124",
  "1125": "cp1125",
  "1129": "cp1129",
  "1133": "cp1133",
  "1161": "cp1161",
  "1162": "cp1162",
  "1163": "cp1163",
  "1250": "windows1250",
  "1251": "windows1251",
  "1252": "windows1252",
  "1253": "windows1253",
  "1254": "windows1254",
  "1255": "windows1255",
  "1256": "windows1256",
  "1257": "windows1257",
  "1258": "windows1258",
  "28591": "iso88591",
  "28592": "iso88592",
  "28593": "iso88593",
  "28594": "iso88594",
  "28595": "iso88595",
  "28596": "iso88596",
  "28597": "iso88597",
  "28598": "iso88598",
  "28599": "iso88599",
  "28600": "iso885910",
  "28601": "iso885911",
  "28603": "iso885913",
  "28604": "iso885914",
  "28605": "iso885915",
  "28606": "iso885916",
  windows874,
  "win874": "windows874",
  "cp874": "windows874",
  windows1250,
  "win1250": "windows1250",
  "cp1250": "windows1250",
  windows1251,
  "win1251": "windows1251",
  "cp1251": "windows1251",
  windows1252,
  "win1252": "windows1252",
  "cp1252": "windows1252",
  windows1253,
  "win1253": "windows1253",
  "cp1253": "windows1253",
  windows1254,
  "win1254": "windows1254",
  "cp1254": "windows1254",
  windows1255,
  "win1255": "windows1255",
  "cp1255": "windows1255",
  windows1256,
  "win1256": "windows1256",
  "cp1256": "windows1256",
  windows1257,
  "win1257": "windows1257",
  "cp1257": "windows1257",
  windows1258,
  "win1258": "windows1258",
  "cp1258": "windows1258",
  iso88591,
  "cp28591": "iso88591",
  iso88592,
  "cp28592": "iso88592",
  iso88593,
  "cp28593": "iso88593",
  iso88594,
  "cp28594": "iso88594",
  iso88595,
  "cp28595": "iso88595",
  iso88596,
  "cp28596": "iso88596",
  iso88597,
  "cp28597": "iso88597",
  iso88598,
  "cp28598": "iso88598",
  iso88599,
  "cp28599": "iso88599",
  iso885910,
  "cp28600": "iso885910",
  iso885911,
  "cp28601": "iso885911",
  iso885913,
  "cp28603": "iso885913",
  iso885914,
  "cp28604": "iso885914",
  iso885915,
  "cp28605": "iso885915",
  iso885916,
  "cp28606": "iso885916",
  cp437,
  "ibm437": "cp437",
  "csibm437": "cp437",
  cp737,
  "ibm737": "cp737",
  "csibm737": "cp737",
  cp775,
  "ibm775": "cp775",
  "csibm775": "cp775",
  cp850,
  "ibm850": "cp850",
  "csibm850": "cp850",
  cp852,
  "ibm852": "cp852",
  "csibm852": "cp852",
  cp855,
  "ibm855": "cp855",
  "csibm855": "cp855",
  cp856,
  "ibm856": "cp856",
  "csibm856": "cp856",
  cp857,
  "ibm857": "cp857",
  "csibm857": "cp857",
  cp858,
  "ibm858": "cp858",
  "csibm858": "cp858",
  cp860,
  "ibm860": "cp860",
  "csibm860": "cp860",
  cp861,
  "ibm861": "cp861",
  "csibm861": "cp861",
  cp862,
  "ibm862": "cp862",
  "csibm862": "cp862",
  cp863,
  "ibm863": "cp863",
  "csibm863": "cp863",
  cp864,
  "ibm864": "cp864",
  "csibm864": "cp864",
  cp865,
  "ibm865": "cp865",
  "csibm865": "cp865",
  cp866,
  "ibm866": "cp866",
  "csibm866": "cp866",
  cp869,
  "ibm869": "cp869",
  "csibm869": "cp869",
  cp922,
  "ibm922": "cp922",
  "csibm922": "cp922",
  cp1046,
  "ibm1046": "cp1046",
  "csibm1046": "cp1046",
  cp1124,
  "ibm1124": "cp1124",
  "csibm1124": "cp1124",
  cp1125,
  "ibm1125": "cp1125",
  "csibm1125": "cp1125",
  cp1129,
  "ibm1129": "cp1129",
  "csibm1129": "cp1129",
  cp1133,
  "ibm1133": "cp1133",
  "csibm1133": "cp1133",
  cp1161,
  "ibm1161": "cp1161",
  "csibm1161": "cp1161",
  cp1162,
  "ibm1162": "cp1162",
  "csibm1162": "cp1162",
  cp1163,
  "ibm1163": "cp1163",
  "csibm1163": "cp1163",
  maccroatian,
  maccyrillic,
  macgreek,
  maciceland,
  macroman,
  macromania,
  macthai,
  macturkish,
  macukraine,
  koi8r,
  koi8u,
  koi8ru,
  koi8t,
  armscii8,
  rk1048,
  tcvn,
  georgianacademy,
  georgianps,
  pt154,
  viscii,
  iso646cn,
  iso646jp,
  hproman8,
  macintosh,
  ascii,
  tis620,
  xmaccyrillic
};

// node_modules/iconv-lite/dist/encodings/dbcs-codec.js
var dbcs_codec_exports = {};
__export(dbcs_codec_exports, {
  _dbcs: () => _dbcs
});
var _a;
var UNASSIGNED = -1;
var GB18030_CODE = -2;
var SEQ_START = -10;
var NODE_START = -1e3;
var DEF_CHAR = -1;
var GB18030_GAP_START = 39420;
var GB18030_SUPPLEMENTARY_START = 189e3;
var GB18030_MAX_POINTER = 1237575;
function unassignedNode() {
  return new Array(256).fill(UNASSIGNED);
}
function writeCode(buf, j, code, defaultCharByte) {
  if (code === UNASSIGNED)
    code = defaultCharByte;
  if (code >= 16777216)
    buf[j++] = code >>> 24;
  if (code >= 65536)
    buf[j++] = code >>> 16 & 255;
  if (code >= 256)
    buf[j++] = code >>> 8 & 255;
  buf[j++] = code & 255;
  return j;
}
var DBCSCodec = class {
  #options;
  #legacyCodec;
  constructor(codecOptions, iconv2) {
    this.#options = codecOptions;
    this.encodingName = codecOptions.encodingName;
    if (!codecOptions.table) {
      throw new Error("Encoding '" + this.encodingName + "' has no data.");
    }
    const mappingTable = codecOptions.table();
    this.decodeTables = [];
    this.decodeTables[0] = unassignedNode();
    this.decodeTableSeq = [];
    this._addMappingTable(mappingTable);
    const extraCodes = [];
    for (const row of codecOptions.extraChars || []) {
      const end = this._addDecodeChunk(row);
      for (let code = parseInt(row[0], 16); (code & 255) < end; code++)
        extraCodes.push(code);
    }
    for (const [from, to] of codecOptions.leadBytes || []) {
      for (let lead = from; lead <= to; lead++)
        this._getDecodeTrieNode(lead << 8);
    }
    this.gb18030TableMin = Infinity;
    this.gb18030TableMax = -Infinity;
    const gb18030Ranges = codecOptions.gb18030 ?? (codecOptions.encodeLegacyChars ? codecOptions.gb18030Decode : void 0);
    if (typeof gb18030Ranges === "function") {
      this.gb18030 = gb18030Ranges();
      this.gb18030EncoderTable = codecOptions.gb18030EncoderTable;
      for (const code in this.gb18030EncoderTable) {
        this.gb18030TableMin = Math.min(this.gb18030TableMin, Number(code));
        this.gb18030TableMax = Math.max(this.gb18030TableMax, Number(code));
      }
    }
    this.gb18030Decode = typeof codecOptions.gb18030Decode === "function" ? codecOptions.gb18030Decode() : this.gb18030;
    if (this.gb18030Decode) {
      const commonThirdByteNodeIdx = this.decodeTables.length;
      this.decodeTables.push(unassignedNode());
      const commonFourthByteNodeIdx = this.decodeTables.length;
      this.decodeTables.push(unassignedNode());
      const firstByteNode = this.decodeTables[0];
      for (let i = 129; i <= 254; i++) {
        const secondByteNode = this.decodeTables[NODE_START - firstByteNode[i]];
        for (let j = 48; j <= 57; j++) {
          if (secondByteNode[j] === UNASSIGNED) {
            secondByteNode[j] = NODE_START - commonThirdByteNodeIdx;
          } else if (secondByteNode[j] > NODE_START) {
            throw new Error("gb18030 decode tables conflict at byte 2");
          }
          const thirdByteNode = this.decodeTables[NODE_START - secondByteNode[j]];
          for (let k = 129; k <= 254; k++) {
            if (thirdByteNode[k] === UNASSIGNED) {
              thirdByteNode[k] = NODE_START - commonFourthByteNodeIdx;
            } else if (thirdByteNode[k] === NODE_START - commonFourthByteNodeIdx) {
              continue;
            } else if (thirdByteNode[k] > NODE_START) {
              throw new Error("gb18030 decode tables conflict at byte 3");
            }
            const fourthByteNode = this.decodeTables[NODE_START - thirdByteNode[k]];
            for (let l = 48; l <= 57; l++) {
              if (fourthByteNode[l] === UNASSIGNED) {
                fourthByteNode[l] = GB18030_CODE;
              }
            }
          }
        }
      }
    }
    this.encodeTable = [];
    this.encodeTableSeq = [];
    this._seqFirstChars = [];
    const skipEncodeChars = {};
    if (codecOptions.encodeSkipVals) {
      for (let i = 0; i < codecOptions.encodeSkipVals.length; i++) {
        const val = codecOptions.encodeSkipVals[i];
        if (typeof val === "number") {
          skipEncodeChars[val] = val <= 65535 || !codecOptions.encodeLegacyChars;
        } else {
          for (let j = val.from; j <= val.to; j++) {
            skipEncodeChars[j] = true;
          }
        }
      }
    }
    for (const code of extraCodes)
      skipEncodeChars[code] = false;
    this._fillEncodeTable(0, 0, skipEncodeChars);
    if (codecOptions.encodeAdd) {
      for (const uChar in codecOptions.encodeAdd) {
        if (Object.prototype.hasOwnProperty.call(codecOptions.encodeAdd, uChar)) {
          this._setEncodeChar(uChar.charCodeAt(0), codecOptions.encodeAdd[uChar]);
        }
      }
    }
    if (codecOptions.encodeLegacyChars)
      this._addLegacyChars(skipEncodeChars);
    this._setSequenceFallbacks();
    this.asciiCompatible = true;
    for (let code = 0; code < 128; code++) {
      if (this.encodeTable[0]?.[code] !== code || this.decodeTables[0][code] !== code) {
        this.asciiCompatible = false;
        break;
      }
    }
    this.decodeTable = new Int32Array(this.decodeTables.length << 8);
    for (let idx = 0; idx < this.decodeTables.length; idx++)
      this.decodeTable.set(this.decodeTables[idx], idx << 8);
    this.decodeTables = [];
    this.encodeSimple = new Uint16Array(65536);
    for (let high = 0; high < 256; high++) {
      const bucket = this.encodeTable[high];
      if (bucket === void 0 || high >= 216 && high < 224)
        continue;
      for (let low = 0; low < 256; low++) {
        const code = bucket[low];
        if (code > 0 && code <= 65535)
          this.encodeSimple[high << 8 | low] = code;
      }
    }
  }
  createEncoder(options, iconv2) {
    const defaultCharByte = getDefaultCharByte(options);
    const codec = options?.encodeLegacyChars && this.#options.encodeSkipVals ? this.#getLegacyCodec(iconv2) : this;
    return typeof options?.invalidCharHandler === "function" ? new DBCSHandlerEncoder(codec, iconv2.backend, options.invalidCharHandler, defaultCharByte) : new DBCSEncoder(codec, iconv2.backend, defaultCharByte);
  }
  createDecoder(options, iconv2) {
    return new DBCSDecoder(this, iconv2.backend, options);
  }
  #getLegacyCodec(iconv2) {
    const Codec = this.constructor;
    return this.#legacyCodec ??= new Codec({ ...this.#options, encodeLegacyChars: true }, iconv2);
  }
  _getDecodeTrieNode(addr) {
    const bytes = [];
    for (; addr > 0; addr >>>= 8) {
      bytes.push(addr & 255);
    }
    if (bytes.length === 0) {
      bytes.push(0);
    }
    let node = this.decodeTables[0];
    for (let i = bytes.length - 1; i > 0; i--) {
      const val = node[bytes[i]];
      if (val === UNASSIGNED) {
        node[bytes[i]] = NODE_START - this.decodeTables.length;
        this.decodeTables.push(node = unassignedNode());
      } else if (val <= NODE_START) {
        node = this.decodeTables[NODE_START - val];
      } else {
        throw new Error("Overwrite byte in " + this.encodingName + ", addr: " + addr.toString(16));
      }
    }
    return node;
  }
  _addMappingTable(table9) {
    if (typeof table9 === "string") {
      forEachVlqRun(table9, this._addVlqRun.bind(this));
    } else if (typeof table9 === "function") {
      table9(this._addVlqRun.bind(this));
    } else if (typeof table9[0] === "string" && /^[0-9a-f]+$/i.test(table9[0])) {
      this._addDecodeChunk(table9);
    } else {
      for (const part of table9)
        this._addMappingTable(part);
    }
  }
  _addVlqRun(dbcs, uCode, length) {
    while (length > 0) {
      if ((dbcs & ~255) !== this._vlqRunBlockAddr) {
        this._vlqRunNode = this._getDecodeTrieNode(dbcs);
        this._vlqRunBlockAddr = dbcs & ~255;
      }
      const node = this._vlqRunNode;
      const offset = dbcs & 255;
      const count = Math.min(length, 256 - offset);
      for (let i = 0; i < count; i++) {
        node[offset + i] = uCode + i;
      }
      dbcs += count;
      uCode += count;
      length -= count;
    }
  }
  _addDecodeChunk(chunk) {
    let curAddr = parseInt(chunk[0], 16);
    const writeTable = this._getDecodeTrieNode(curAddr);
    curAddr = curAddr & 255;
    for (let k = 1; k < chunk.length; k++) {
      const part = chunk[k];
      if (typeof part === "string") {
        for (let l = 0; l < part.length; ) {
          const code = part.charCodeAt(l++);
          if (code >= 55296 && code < 56320) {
            const codeTrail = part.charCodeAt(l++);
            if (codeTrail >= 56320 && codeTrail < 57344) {
              writeTable[curAddr++] = 65536 + (code - 55296) * 1024 + (codeTrail - 56320);
            } else {
              throw new Error("Incorrect surrogate pair in " + this.encodingName + " at chunk " + chunk[0]);
            }
          } else if (code > 4080 && code <= 4095) {
            const len = 4095 - code + 2;
            const seq = [];
            for (let m = 0; m < len; m++) {
              seq.push(part.charCodeAt(l++));
            }
            writeTable[curAddr++] = SEQ_START - this.decodeTableSeq.length;
            this.decodeTableSeq.push(seq);
          } else {
            writeTable[curAddr++] = code;
          }
        }
      } else if (typeof part === "number") {
        let charCode = writeTable[curAddr - 1] + 1;
        for (let l = 0; l < part; l++) {
          writeTable[curAddr++] = charCode++;
        }
      } else {
        throw new Error("Incorrect type '" + typeof part + "' given in " + this.encodingName + " at chunk " + chunk[0]);
      }
    }
    if (curAddr > 255) {
      throw new Error("Incorrect chunk in " + this.encodingName + " at addr " + chunk[0] + ": too long" + curAddr);
    }
    return curAddr;
  }
  _getEncodeBucket(uCode) {
    const high = uCode >> 8;
    if (this.encodeTable[high] === void 0) {
      this.encodeTable[high] = unassignedNode();
    }
    return this.encodeTable[high];
  }
  _setEncodeChar(uCode, dbcsCode) {
    const bucket = this._getEncodeBucket(uCode);
    const low = uCode & 255;
    if (bucket[low] <= SEQ_START) {
      this.encodeTableSeq[SEQ_START - bucket[low]][DEF_CHAR] = dbcsCode;
    } else if (bucket[low] === UNASSIGNED) {
      bucket[low] = dbcsCode;
    }
  }
  _setEncodeSequence(seq, dbcsCode) {
    let uCode = seq[0];
    const bucket = this._getEncodeBucket(uCode);
    const low = uCode & 255;
    let node;
    if (bucket[low] <= SEQ_START) {
      node = this.encodeTableSeq[SEQ_START - bucket[low]];
    } else {
      node = {};
      if (bucket[low] !== UNASSIGNED)
        node[DEF_CHAR] = bucket[low];
      bucket[low] = SEQ_START - this.encodeTableSeq.length;
      this.encodeTableSeq.push(node);
      this._seqFirstChars.push(uCode);
    }
    for (let j = 1; j < seq.length - 1; j++) {
      const oldVal = node[seq[j]];
      if (typeof oldVal === "object") {
        node = oldVal;
      } else {
        node = node[seq[j]] = {};
        if (oldVal !== void 0) {
          node[DEF_CHAR] = oldVal;
        }
      }
    }
    uCode = seq[seq.length - 1];
    const leaf = node[uCode];
    if (typeof leaf === "object")
      leaf[DEF_CHAR] = dbcsCode;
    else
      node[uCode] = dbcsCode;
  }
  _ownCode(uCode) {
    const code = this.encodeTable[uCode >> 8]?.[uCode & 255] ?? UNASSIGNED;
    if (code > SEQ_START)
      return code;
    const def = this.encodeTableSeq[SEQ_START - code][DEF_CHAR];
    return typeof def === "number" ? def : UNASSIGNED;
  }
  _addLegacyChars(skipEncodeChars) {
    for (const key in skipEncodeChars) {
      const code = Number(key);
      const value = skipEncodeChars[key] ? this.decodeTables[NODE_START - this.decodeTables[0][code >> 8]]?.[code & 255] : void 0;
      if (value === void 0)
        continue;
      if (value >= 0) {
        if (this._ownCode(value) === UNASSIGNED)
          this._setEncodeChar(value, code);
      } else if (value <= SEQ_START && value > NODE_START) {
        this._setEncodeSequence(this.decodeTableSeq[SEQ_START - value], code);
      }
    }
  }
  _setSequenceFallbacks() {
    this.maxSeqLength = 0;
    const visit = (node, prefix) => {
      this.maxSeqLength = Math.max(this.maxSeqLength, prefix.length + 1);
      node[DEF_CHAR] ??= prefix.map(this._ownCode, this);
      for (const key of Object.keys(node)) {
        const child = node[Number(key)];
        if (key !== "-1" && typeof child === "object" && !Array.isArray(child))
          visit(child, [...prefix, Number(key)]);
      }
    };
    for (let idx = 0; idx < this.encodeTableSeq.length; idx++)
      visit(this.encodeTableSeq[idx], [this._seqFirstChars[idx]]);
  }
  _fillEncodeTable(nodeIdx, prefix, skipEncodeChars) {
    const node = this.decodeTables[nodeIdx];
    let hasValues = false;
    const subNodeEmpty = {};
    for (let i = 0; i < 256; i++) {
      const uCode = node[i];
      const mbCode = prefix + i;
      if (skipEncodeChars[mbCode]) {
        continue;
      }
      if (uCode >= 0) {
        this._setEncodeChar(uCode, mbCode);
        hasValues = true;
      } else if (uCode <= NODE_START) {
        const subNodeIdx = NODE_START - uCode;
        if (!subNodeEmpty[subNodeIdx]) {
          const newPrefix = mbCode << 8 >>> 0;
          if (this._fillEncodeTable(subNodeIdx, newPrefix, skipEncodeChars)) {
            hasValues = true;
          } else {
            subNodeEmpty[subNodeIdx] = true;
          }
        }
      } else if (uCode <= SEQ_START) {
        this._setEncodeSequence(this.decodeTableSeq[SEQ_START - uCode], mbCode);
        hasValues = true;
      }
    }
    return hasValues;
  }
};
_a = DBCSCodec;
var DBCSEncoder = class {
  #defaultCharByte;
  constructor(codec, backend, defaultCharByte) {
    this.asciiCompatible = codec.asciiCompatible;
    this.backend = backend;
    this.leadSurrogate = -1;
    this.seqObj = void 0;
    this.encodeTable = codec.encodeTable;
    this.encodeSimple = codec.encodeSimple;
    this.encodeTableSeq = codec.encodeTableSeq;
    this.maxSeqLength = codec.maxSeqLength;
    this.#defaultCharByte = defaultCharByte;
    this.gb18030 = codec.gb18030;
    this.gb18030EncoderTable = codec.gb18030EncoderTable;
    this.gb18030TableMin = codec.gb18030TableMin;
    this.gb18030TableMax = codec.gb18030TableMax;
  }
  write(str) {
    if (this.asciiCompatible && this.leadSurrogate === -1 && this.seqObj === void 0) {
      const ascii2 = encodeAscii(this.backend, str);
      if (ascii2)
        return ascii2;
      const nonAscii = str.length > 64 ? str.search(/[\u0080-\uFFFF]/) : 0;
      if (nonAscii >= 64) {
        const prefix = this.backend.encodeString(str.slice(0, nonAscii), "utf8");
        return this.backend.concatByteResults([prefix, this.write(str.slice(nonAscii))]);
      }
    }
    const pendingChars = (this.leadSurrogate === -1 ? 0 : 1) + (this.seqObj === void 0 ? 0 : this.maxSeqLength);
    const maxLength = (str.length + pendingChars) * (this.gb18030 ? 4 : 3);
    const newBuf = this.backend.allocScratch?.(maxLength) ?? this.backend.allocBytes(maxLength);
    let leadSurrogate = this.leadSurrogate;
    let seqObj = this.seqObj;
    let nextChar = -1;
    let i = 0;
    let j = 0;
    const encodeSimple = this.encodeSimple;
    const native = str.length >= NATIVE_UNITS_LENGTH && this.backend.readUnits !== void 0;
    let units2;
    let unitsStart = 0;
    let unitsEnd = 0;
    while (true) {
      if (nextChar === -1 && leadSurrogate === -1 && seqObj === void 0 && encodeSimple[str.charCodeAt(i) | 0] !== 0) {
        while (i < str.length) {
          let end = str.length;
          if (native) {
            if (i >= unitsEnd) {
              units2 = this.backend.readUnits(str, i);
              unitsStart = i;
              unitsEnd = Math.min(end, i + units2.length);
            }
            end = unitsEnd;
            for (; i + 3 < end; i += 4) {
              const a = encodeSimple[units2[i - unitsStart]];
              const b = encodeSimple[units2[i + 1 - unitsStart]];
              const c = encodeSimple[units2[i + 2 - unitsStart]];
              const d = encodeSimple[units2[i + 3 - unitsStart]];
              if (a === 0 || b === 0 || c === 0 || d === 0)
                break;
              j = writeCodes(newBuf, j, a, b, c, d);
            }
          } else {
            for (; i + 3 < end; i += 4) {
              const a = encodeSimple[str.charCodeAt(i)];
              const b = encodeSimple[str.charCodeAt(i + 1)];
              const c = encodeSimple[str.charCodeAt(i + 2)];
              const d = encodeSimple[str.charCodeAt(i + 3)];
              if (a === 0 || b === 0 || c === 0 || d === 0)
                break;
              j = writeCodes(newBuf, j, a, b, c, d);
            }
          }
          for (; i < end; i++) {
            const code = encodeSimple[str.charCodeAt(i)];
            if (code === 0)
              break;
            if (code > 255)
              newBuf[j++] = code >> 8;
            newBuf[j++] = code;
          }
          if (i < end)
            break;
        }
      }
      let uCode;
      if (nextChar === -1) {
        if (i === str.length)
          break;
        uCode = str.charCodeAt(i++);
      } else {
        uCode = nextChar;
        nextChar = -1;
      }
      if (uCode >= 55296 && uCode < 57344) {
        if (uCode < 56320) {
          if (leadSurrogate === -1) {
            leadSurrogate = uCode;
            continue;
          } else {
            leadSurrogate = uCode;
            uCode = UNASSIGNED;
          }
        } else {
          if (leadSurrogate !== -1) {
            uCode = 65536 + (leadSurrogate - 55296) * 1024 + (uCode - 56320);
            leadSurrogate = -1;
          } else {
            uCode = UNASSIGNED;
          }
        }
      } else if (leadSurrogate !== -1) {
        nextChar = uCode;
        uCode = UNASSIGNED;
        leadSurrogate = -1;
      }
      let dbcsCode = UNASSIGNED;
      let writeReplacement = false;
      if (seqObj !== void 0) {
        const resCode = uCode === UNASSIGNED ? void 0 : seqObj[uCode];
        if (typeof resCode === "object") {
          seqObj = resCode;
          continue;
        } else if (typeof resCode === "number") {
          dbcsCode = resCode;
        } else {
          let prefix = seqObj[DEF_CHAR];
          if (typeof prefix === "object") {
            for (let k = 0; k < prefix.length - 1; k++)
              j = writeCode(newBuf, j, prefix[k], this.#defaultCharByte);
            prefix = prefix[prefix.length - 1];
          }
          dbcsCode = prefix;
          if (uCode === UNASSIGNED) {
            writeReplacement = true;
          } else {
            nextChar = uCode;
          }
        }
        seqObj = void 0;
      } else if (uCode >= 0) {
        const subtable = this.encodeTable[uCode >> 8];
        if (subtable !== void 0) {
          dbcsCode = subtable[uCode & 255];
        }
        if (dbcsCode <= SEQ_START) {
          seqObj = this.encodeTableSeq[SEQ_START - dbcsCode];
          continue;
        }
        if (dbcsCode === UNASSIGNED && this.gb18030) {
          const tableCode = uCode >= this.gb18030TableMin && uCode <= this.gb18030TableMax ? this.gb18030EncoderTable[uCode] : void 0;
          if (tableCode !== void 0) {
            dbcsCode = tableCode ?? UNASSIGNED;
          } else {
            let pointer;
            if (uCode >= 65536) {
              pointer = GB18030_SUPPLEMENTARY_START + uCode - 65536;
            } else {
              const idx = findIdx(this.gb18030.uChars, uCode);
              pointer = this.gb18030.gbChars[idx] + (uCode - this.gb18030.uChars[idx]);
            }
            let quotient = pointer / 12600 | 0;
            newBuf[j++] = 129 + quotient;
            pointer -= quotient * 12600;
            quotient = pointer / 1260 | 0;
            newBuf[j++] = 48 + quotient;
            pointer -= quotient * 1260;
            quotient = pointer / 10 | 0;
            newBuf[j++] = 129 + quotient;
            newBuf[j++] = 48 + pointer - quotient * 10;
            continue;
          }
        }
      }
      if (dbcsCode === UNASSIGNED) {
        dbcsCode = this.#defaultCharByte;
      }
      if (dbcsCode < 256) {
        newBuf[j++] = dbcsCode;
      } else if (dbcsCode < 65536) {
        newBuf[j++] = dbcsCode >> 8;
        newBuf[j++] = dbcsCode & 255;
      } else if (dbcsCode < 16777216) {
        newBuf[j++] = dbcsCode >> 16;
        newBuf[j++] = dbcsCode >> 8 & 255;
        newBuf[j++] = dbcsCode & 255;
      } else {
        newBuf[j++] = dbcsCode >>> 24;
        newBuf[j++] = dbcsCode >>> 16 & 255;
        newBuf[j++] = dbcsCode >>> 8 & 255;
        newBuf[j++] = dbcsCode & 255;
      }
      if (writeReplacement)
        newBuf[j++] = this.#defaultCharByte;
    }
    this.seqObj = seqObj;
    this.leadSurrogate = leadSurrogate;
    return this.backend.bytesToResult(newBuf, j);
  }
  end() {
    if (this.leadSurrogate === -1 && this.seqObj === void 0) {
      return;
    }
    const newBuf = this.backend.allocBytes(this.maxSeqLength * 4 + 1);
    let j = 0;
    if (this.seqObj) {
      const prefix = this.seqObj[DEF_CHAR];
      for (const code of typeof prefix === "number" ? [prefix] : prefix)
        j = writeCode(newBuf, j, code, this.#defaultCharByte);
      this.seqObj = void 0;
    }
    if (this.leadSurrogate !== -1) {
      newBuf[j++] = this.#defaultCharByte;
      this.leadSurrogate = -1;
    }
    return this.backend.bytesToResult(newBuf, j);
  }
  findIdx(table9, val) {
    return findIdx(table9, val);
  }
};
var DBCSHandlerEncoder = class {
  #codec;
  #backend;
  #handler;
  #defaultCharByte;
  #sequence = [];
  #node = null;
  constructor(codec, backend, callback, defaultCharByte) {
    this.#codec = codec;
    this.#backend = backend;
    this.#handler = new EncodingHandler(callback, codec.encodingName);
    this.#defaultCharByte = defaultCharByte;
  }
  #mapping(char) {
    const code = char.codePointAt(0);
    if (code >= 55296 && code <= 57343)
      return UNASSIGNED;
    const mapped = this.#codec.encodeTable[code >> 8]?.[code & 255] ?? UNASSIGNED;
    if (mapped !== UNASSIGNED || !this.#codec.gb18030)
      return mapped;
    const tableCode = this.#codec.gb18030EncoderTable?.[code];
    if (tableCode !== void 0)
      return tableCode ?? UNASSIGNED;
    const ranges = this.#codec.gb18030;
    const index = findIdx(ranges.uChars, code);
    const pointer = ranges.gbChars[index] + code - ranges.uChars[index];
    return (129 + Math.floor(pointer / 12600)) * 16777216 + (48 + Math.floor(pointer / 1260) % 10) * 65536 + (129 + Math.floor(pointer / 10) % 126) * 256 + 48 + pointer % 10;
  }
  #invalid(token, output) {
    if (token.replacement)
      throw this.#handler.replacementError(token.char, token.index);
    const replacement = this.#handler.resolve(token.char, token.index);
    if (replacement === null)
      return false;
    if (replacement === void 0) {
      if (!this.#flushSequence(output))
        return false;
      output.writeByte(this.#defaultCharByte);
    } else {
      for (const char of replacement) {
        if (!this.#emit({ char, index: token.index, replacement: true }, output))
          return false;
      }
    }
    return true;
  }
  #flushSequence(output) {
    if (!this.#node)
      return true;
    const code = this.#node[DEF_CHAR];
    const sequence = this.#sequence;
    this.#node = null;
    this.#sequence = [];
    if (typeof code === "number") {
      output.writeCode(code);
      return true;
    }
    const first = this.#codec.encodeTableSeq[SEQ_START - this.#mapping(sequence[0].char)][DEF_CHAR];
    if (typeof first === "number") {
      output.writeCode(first);
    } else if (!this.#invalid(sequence[0], output))
      return false;
    for (const token of sequence.slice(1)) {
      if (!this.#emit(token, output))
        return false;
    }
    return true;
  }
  #emit(token, output) {
    const mapped = this.#mapping(token.char);
    if (this.#node) {
      const next = this.#node[token.char.codePointAt(0)];
      if (typeof next === "object") {
        this.#sequence.push(token);
        this.#node = next;
        return true;
      }
      if (typeof next === "number") {
        output.writeCode(next);
        this.#node = null;
        this.#sequence = [];
        return true;
      }
      if (mapped === UNASSIGNED)
        return this.#invalid(token, output);
      if (!this.#flushSequence(output))
        return false;
      return this.#emit(token, output);
    }
    if (mapped === UNASSIGNED)
      return this.#invalid(token, output);
    if (mapped <= SEQ_START) {
      this.#node = this.#codec.encodeTableSeq[SEQ_START - mapped];
      this.#sequence = [token];
    } else {
      output.writeCode(mapped);
    }
    return true;
  }
  #reset() {
    this.#handler.clear();
    this.#node = null;
    this.#sequence = [];
  }
  #write(str, final) {
    const output = new EncodingBuffer(this.#backend, str.length * 3);
    try {
      for (const token of this.#handler.read(str, final)) {
        if (!this.#emit(token, output)) {
          this.#reset();
          return null;
        }
      }
      if (final) {
        while (this.#node) {
          if (!this.#flushSequence(output)) {
            this.#reset();
            return null;
          }
        }
      }
      return output.finish();
    } catch (error) {
      this.#reset();
      throw error;
    }
  }
  write(str) {
    return this.#write(str, false);
  }
  end() {
    if (this.#handler.hasPending || this.#node)
      return this.#write("", true);
  }
};
var DBCSDecoder = class {
  #defaultCharUnicode;
  #fatal;
  constructor(codec, backend, options) {
    this.asciiCompatible = codec.asciiCompatible;
    this.backend = backend;
    this.nodeIdx = 0;
    this.prevBytes = [];
    this.decodeTable = codec.decodeTable;
    this.decodeTableSeq = codec.decodeTableSeq;
    this.#defaultCharUnicode = getDefaultCharUnicode(options);
    this.#fatal = !!options?.fatal;
    this.gb18030 = codec.gb18030Decode;
  }
  #fail() {
    throw new TypeError("Invalid multibyte sequence");
  }
  write(buf) {
    if (buf.length === 0)
      return "";
    if (buf.length >= NATIVE_ASCII_MIN_BYTES && this.asciiCompatible && this.nodeIdx === 0 && this.prevBytes.length === 0 && !Array.isArray(buf)) {
      if ((buf[0] | buf[buf.length - 1]) < 128 && this.backend.isAscii?.(buf)) {
        return this.backend.decodeBytes(buf, "ascii");
      }
      const asciiLength = asciiPrefixLength(buf);
      if (asciiLength === buf.length)
        return this.backend.decodeBytes(buf, "ascii");
      if (asciiLength >= 64) {
        return this.backend.decodeBytes(buf.subarray(0, asciiLength), "ascii") + this.write(buf.subarray(asciiLength));
      }
    }
    let newBuf = getUnits(this.backend, buf.length + this.prevBytes.length);
    const errors = this.#defaultCharUnicode === "\uFFFD" ? void 0 : [];
    let nodeIdx = this.nodeIdx;
    const prevBytes = this.prevBytes;
    const prevOffset = this.prevBytes.length;
    let seqStart = -this.prevBytes.length;
    let j = 0;
    const decodeTable = this.decodeTable;
    for (let i = 0; i < buf.length; i++) {
      if (nodeIdx === 0 && i >= 0) {
        for (; i < buf.length; i++) {
          let uCode2 = decodeTable[buf[i]];
          if (uCode2 <= NODE_START && i + 1 < buf.length) {
            uCode2 = decodeTable[NODE_START - uCode2 << 8 | buf[i + 1]];
            if (uCode2 >>> 0 > 65535)
              break;
            i++;
          } else if (uCode2 >>> 0 > 65535)
            break;
          newBuf[j++] = uCode2;
        }
        seqStart = i;
        if (i === buf.length)
          break;
      }
      const curByte = i >= 0 ? buf[i] : prevBytes[i + prevOffset];
      let uCode = decodeTable[nodeIdx << 8 | curByte];
      if (uCode >= 0) {
      } else if (uCode === UNASSIGNED) {
        uCode = 65533;
        if (this.#fatal)
          this.#fail();
        errors?.push(j);
        if (i - seqStart !== 1 || curByte < 128) {
          i = seqStart;
        }
      } else if (uCode === GB18030_CODE) {
        let ptr;
        if (i >= 3) {
          ptr = (buf[i - 3] - 129) * 12600 + (buf[i - 2] - 48) * 1260 + (buf[i - 1] - 129) * 10 + (curByte - 48);
        } else {
          ptr = (prevBytes[i - 3 + prevOffset] - 129) * 12600 + ((i - 2 >= 0 ? buf[i - 2] : prevBytes[i - 2 + prevOffset]) - 48) * 1260 + ((i - 1 >= 0 ? buf[i - 1] : prevBytes[i - 1 + prevOffset]) - 129) * 10 + (curByte - 48);
        }
        if (ptr < GB18030_GAP_START) {
          const idx = findIdx(this.gb18030.gbChars, ptr);
          uCode = this.gb18030.uChars[idx] + ptr - this.gb18030.gbChars[idx];
        } else if (ptr >= GB18030_SUPPLEMENTARY_START && ptr <= GB18030_MAX_POINTER) {
          uCode = 65536 + ptr - GB18030_SUPPLEMENTARY_START;
        } else {
          if (this.#fatal)
            this.#fail();
          uCode = 65533;
          errors?.push(j);
        }
      } else if (uCode <= NODE_START) {
        nodeIdx = NODE_START - uCode;
        continue;
      } else {
        const seq = this.decodeTableSeq[SEQ_START - uCode];
        if (j + seq.length + buf.length - 1 - i > newBuf.length) {
          const grown = this.backend.allocRawChars(newBuf.length + seq.length);
          grown.set(newBuf.subarray(0, j));
          newBuf = grown;
        }
        for (let k = 0; k < seq.length - 1; k++) {
          uCode = seq[k];
          newBuf[j++] = uCode;
        }
        uCode = seq[seq.length - 1];
      }
      if (uCode >= 65536) {
        uCode -= 65536;
        const uCodeLead = 55296 | uCode >> 10;
        newBuf[j++] = uCodeLead;
        uCode = 56320 | uCode & 1023;
      }
      newBuf[j++] = uCode;
      nodeIdx = 0;
      seqStart = i + 1;
    }
    this.nodeIdx = nodeIdx;
    if (seqStart >= 0) {
      prevBytes.length = buf.length - seqStart;
      for (let i = seqStart; i < buf.length; i++)
        prevBytes[i - seqStart] = buf[i];
    } else {
      let retained = 0;
      for (let i = seqStart + prevOffset; i < prevOffset; i++)
        prevBytes[retained++] = prevBytes[i];
      for (let i = 0; i < buf.length; i++)
        prevBytes[retained++] = buf[i];
      prevBytes.length = retained;
    }
    return replaceDecodeErrors(this.backend.rawCharsToResult(newBuf, j), errors, this.#defaultCharUnicode);
  }
  end() {
    if (this.prevBytes.length === 0)
      return "";
    if (this.#fatal)
      this.#fail();
    if (this.gb18030) {
      this.prevBytes.length = 0;
      this.nodeIdx = 0;
      return this.#defaultCharUnicode;
    }
    let ret = "";
    while (this.prevBytes.length > 0) {
      ret += this.#defaultCharUnicode;
      const bytesArr = this.prevBytes.slice(1);
      this.prevBytes.length = 0;
      this.nodeIdx = 0;
      if (bytesArr.length > 0) {
        ret += this.write(bytesArr);
      }
    }
    this.prevBytes.length = 0;
    this.nodeIdx = 0;
    return ret;
  }
};
function findIdx(table9, val) {
  if (table9[0] > val) {
    return -1;
  }
  let l = 0;
  let r = table9.length;
  while (l < r - 1) {
    const mid = l + (r - l + 1 >> 1);
    if (table9[mid] <= val) {
      l = mid;
    } else {
      r = mid;
    }
  }
  return l;
}
var _dbcs = DBCSCodec;

// node_modules/iconv-lite/dist/encodings/tables/big5-added.js
var table3;
function getTable3() {
  return table3 ||= [
    ["8740", "\u43F0\u4C32\u4603\u45A6\u4578\u{27267}\u4D77\u45B3\u{27CB1}\u4CE2\u{27CC5}\u3B95\u4736\u4744\u4C47\u4C40\u{242BF}\u{23617}\u{27352}\u{26E8B}\u{270D2}\u4C57\u{2A351}\u474F\u45DA\u4C85\u{27C6C}\u4D07\u4AA4\u46A1\u{26B23}\u7225\u{25A54}\u{21A63}\u{23E06}\u{23F61}\u664D\u56FB"],
    ["8767", "\u7D95\u591D\u{28BB9}\u3DF4\u9734\u{27BEF}\u5BDB\u{21D5E}\u5AA4\u3625\u{29EB0}\u5AD1\u5BB7\u5CFC\u676E\u8593\u{29945}\u7461\u749D\u3875\u{21D53}\u{2369E}\u{26021}\u3EEC"],
    ["87a1", "\u{258DE}\u3AF5\u7AFC\u9F97\u{24161}\u{2890D}\u{231EA}\u{20A8A}\u{2325E}\u430A\u8484\u9F96\u942F\u4930\u8613\u5896\u974A\u9218\u79D0\u7A32\u6660\u6A29\u889D\u744C\u7BC5\u6782\u7A2C\u524F\u9046\u34E6\u73C4\u{25DB9}\u74C6\u9FC7\u57B3\u492F\u544C\u4131\u{2368E}\u5818\u7A72\u{27B65}\u8B8F\u46AE\u{26E88}\u4181\u{25D99}\u7BAE\u{224BC}\u9FC8\u{224C1}\u{224C9}\u{224CC}\u9FC9\u8504\u{235BB}\u40B4\u9FCA\u44E1\u{2ADFF}\u62C1\u706E\u9FCB"],
    ["8840", "\u31C0", 4, "\u{2010C}\u31C5\u{200D1}\u{200CD}\u31C6\u31C7\u{200CB}\u{21FE8}\u31C8\u{200CA}\u31C9\u31CA\u31CB\u31CC\u{2010E}\u31CD\u31CE\u0100\xC1\u01CD\xC0\u0112\xC9\u011A\xC8\u014C\xD3\u01D1\xD2\u0FFF\xCA\u0304\u1EBE\u0FFF\xCA\u030C\u1EC0\xCA\u0101\xE1\u01CE\xE0\u0251\u0113\xE9\u011B\xE8\u012B\xED\u01D0\xEC\u014D\xF3\u01D2\xF2\u016B\xFA\u01D4\xF9\u01D6\u01D8\u01DA"],
    ["88a1", "\u01DC\xFC\u0FFF\xEA\u0304\u1EBF\u0FFF\xEA\u030C\u1EC1\xEA\u0261\u23DA\u23DB"],
    ["8940", "\u{2A3A9}\u{21145}"],
    ["8943", "\u650A"],
    ["8946", "\u4E3D\u6EDD\u9D4E\u91DF"],
    ["894c", "\u{27735}\u6491\u4F1A\u4F28\u4FA8\u5156\u5174\u519C\u51E4\u52A1\u52A8\u533B\u534E\u53D1\u53D8\u56E2\u58F0\u5904\u5907\u5932\u5934\u5B66\u5B9E\u5B9F\u5C9A\u5E86\u603B\u6589\u67FE\u6804\u6865\u6D4E\u70BC\u7535\u7EA4\u7EAC\u7EBA\u7EC7\u7ECF\u7EDF\u7F06\u7F37\u827A\u82CF\u836F\u89C6\u8BBE\u8BE2\u8F66\u8F67\u8F6E"],
    ["89a1", "\u7411\u7CFC\u7DCD\u6946\u7AC9\u5227"],
    ["89ab", "\u918C\u78B8\u915E\u80BC"],
    ["89b0", "\u8D0B\u80F6\u{209E7}"],
    ["89b5", "\u809F\u9EC7\u4CCD\u9DC9\u9E0C\u4C3E\u{29DF6}\u{2700E}\u9E0A\u{2A133}\u35C1"],
    ["89c1", "\u6E9A\u823E\u7519"],
    ["89c5", "\u4911\u9A6C\u9A8F\u9F99\u7987\u{2846C}\u{21DCA}\u{205D0}\u{22AE6}\u4E24\u4E81\u4E80\u4E87\u4EBF\u4EEB\u4F37\u344C\u4FBD\u3E48\u5003\u5088\u347D\u3493\u34A5\u5186\u5905\u51DB\u51FC\u5205\u4E89\u5279\u5290\u5327\u35C7\u53A9\u3551\u53B0\u3553\u53C2\u5423\u356D\u3572\u3681\u5493\u54A3\u54B4\u54B9\u54D0\u54EF\u5518\u5523\u5528\u3598\u553F\u35A5\u35BF\u55D7\u35C5"],
    ["8a40", "\u{27D84}\u5525"],
    ["8a43", "\u{20C42}\u{20D15}\u{2512B}\u5590\u{22CC6}\u39EC\u{20341}\u8E46\u{24DB8}\u{294E5}\u4053\u{280BE}\u777A\u{22C38}\u3A34\u47D5\u{2815D}\u{269F2}\u{24DEA}\u64DD\u{20D7C}\u{20FB4}\u{20CD5}\u{210F4}\u648D\u8E7E\u{20E96}\u{20C0B}\u{20F64}\u{22CA9}\u{28256}\u{244D3}"],
    ["8a64", "\u{20D46}\u{29A4D}\u{280E9}\u47F4\u{24EA7}\u{22CC2}\u9AB2\u3A67\u{295F4}\u3FED\u3506\u{252C7}\u{297D4}\u{278C8}\u{22D44}\u9D6E\u9815"],
    ["8a76", "\u43D9\u{260A5}\u64B4\u54E3\u{22D4C}\u{22BCA}\u{21077}\u39FB\u{2106F}"],
    ["8aa1", "\u{266DA}\u{26716}\u{279A0}\u64EA\u{25052}\u{20C43}\u8E68\u{221A1}\u{28B4C}\u{20731}"],
    ["8aac", "\u480B\u{201A9}\u3FFA\u5873\u{22D8D}"],
    ["8ab2", "\u{245C8}\u{204FC}\u{26097}\u{20F4C}\u{20D96}\u5579\u40BB\u43BA"],
    ["8abb", "\u4AB4\u{22A66}\u{2109D}\u81AA\u98F5\u{20D9C}\u6379\u39FE\u{22775}\u8DC0\u56A1\u647C\u3E43"],
    ["8ac9", "\u{2A601}\u{20E09}\u{22ACF}\u{22CC9}"],
    ["8ace", "\u{210C8}\u{239C2}\u3992\u3A06\u{2829B}\u3578\u{25E49}\u{220C7}\u5652\u{20F31}\u{22CB2}\u{29720}\u34BC\u6C3D\u{24E3B}"],
    ["8adf", "\u{27574}\u{22E8B}\u{22208}\u{2A65B}\u{28CCD}\u{20E7A}\u{20C34}\u{2681C}\u7F93\u{210CF}\u{22803}\u{22939}\u35FB\u{251E3}\u{20E8C}\u{20F8D}\u{20EAA}\u3F93\u{20F30}\u{20D47}\u{2114F}\u{20E4C}"],
    ["8af6", "\u{20EAB}\u{20BA9}\u{20D48}\u{210C0}\u{2113D}\u3FF9\u{22696}\u6432\u{20FAD}"],
    ["8b40", "\u{233F4}\u{27639}\u{22BCE}\u{20D7E}\u{20D7F}\u{22C51}\u{22C55}\u3A18\u{20E98}\u{210C7}\u{20F2E}\u{2A632}\u{26B50}\u{28CD2}\u{28D99}\u{28CCA}\u95AA\u54CC\u82C4\u55B9"],
    ["8b55", "\u{29EC3}\u9C26\u9AB6\u{2775E}\u{22DEE}\u7140\u816D\u80EC\u5C1C\u{26572}\u8134\u3797\u535F\u{280BD}\u91B6\u{20EFA}\u{20E0F}\u{20E77}\u{20EFB}\u35DD\u{24DEB}\u3609\u{20CD6}\u56AF\u{227B5}\u{210C9}\u{20E10}\u{20E78}\u{21078}\u{21148}\u{28207}\u{21455}\u{20E79}\u{24E50}\u{22DA4}\u5A54\u{2101D}\u{2101E}\u{210F5}\u{210F6}\u579C\u{20E11}"],
    ["8ba1", "\u{27694}\u{282CD}\u{20FB5}\u{20E7B}\u{2517E}\u3703\u{20FB6}\u{21180}\u{252D8}\u{2A2BD}\u{249DA}\u{2183A}\u{24177}\u{2827C}\u5899\u5268\u361A\u{2573D}\u7BB2\u5B68\u4800\u4B2C\u9F27\u49E7\u9C1F\u9B8D\u{25B74}\u{2313D}\u55FB\u35F2\u5689\u4E28\u5902\u{21BC1}\u{2F878}\u9751\u{20086}\u4E5B\u4EBB\u353E\u5C23\u5F51\u5FC4\u38FA\u624C\u6535\u6B7A\u6C35\u6C3A\u706C\u722B\u4E2C\u72AD\u{248E9}\u7F52\u793B\u7CF9\u7F53\u{2626A}\u34C1"],
    ["8bde", "\u{2634B}\u8002\u8080\u{26612}\u{26951}\u535D\u8864\u89C1\u{278B2}\u8BA0\u8D1D\u9485\u9578\u957F\u95E8\u{28E0F}\u97E6\u9875\u98CE\u98DE\u9963\u{29810}\u9C7C\u9E1F\u9EC4\u6B6F\uF907\u4E37\u{20087}\u961D\u6237\u94A2"],
    ["8c40", "\u503B\u6DFE\u{29C73}\u9FA6\u3DC9\u888F\u{2414E}\u7077\u5CF5\u4B20\u{251CD}\u3559\u{25D30}\u6122\u{28A32}\u8FA7\u91F6\u7191\u6719\u73BA\u{23281}\u{2A107}\u3C8B\u{21980}\u4B10\u78E4\u7402\u51AE\u{2870F}\u4009\u6A63\u{2A2BA}\u4223\u860F\u{20A6F}\u7A2A\u{29947}\u{28AEA}\u9755\u704D\u5324\u{2207E}\u93F4\u76D9\u{289E3}\u9FA7\u77DD\u4EA3\u4FF0\u50BC\u4E2F\u4F17\u9FA8\u5434\u7D8B\u5892\u58D0\u{21DB6}\u5E92\u5E99\u5FC2\u{22712}\u658B"],
    ["8ca1", "\u{233F9}\u6919\u6A43\u{23C63}\u6CFF"],
    ["8ca7", "\u7200\u{24505}\u738C\u3EDB\u{24A13}\u5B15\u74B9\u8B83\u{25CA4}\u{25695}\u7A93\u7BEC\u7CC3\u7E6C\u82F8\u8597\u9FA9\u8890\u9FAA\u8EB9\u9FAB\u8FCF\u855F\u99E0\u9221\u9FAC\u{28DB9}\u{2143F}\u4071\u42A2\u5A1A"],
    ["8cc9", "\u9868\u676B\u4276\u573D"],
    ["8cce", "\u85D6\u{2497B}\u82BF\u{2710D}\u4C81\u{26D74}\u5D7B\u{26B15}\u{26FBE}\u9FAD\u9FAE\u5B96\u9FAF\u66E7\u7E5B\u6E57\u79CA\u3D88\u44C3\u{23256}\u{22796}\u439A\u4536"],
    ["8ce6", "\u5CD5\u{23B1A}\u8AF9\u5C78\u3D12\u{23551}\u5D78\u9FB2\u7157\u4558\u{240EC}\u{21E23}\u4C77\u3978\u344A\u{201A4}\u{26C41}\u8ACC\u4FB4\u{20239}\u59BF\u816C\u9856\u{298FA}\u5F3B"],
    ["8d40", "\u{20B9F}"],
    ["8d42", "\u{221C1}\u{2896D}\u4102\u46BB\u{29079}\u3F07\u9FB3\u{2A1B5}\u40F8\u37D6\u46F7\u{26C46}\u417C\u{286B2}\u{273FF}\u456D\u38D4\u{2549A}\u4561\u451B\u4D89\u4C7B\u4D76\u45EA\u3FC8\u{24B0F}\u3661\u44DE\u44BD\u41ED\u5D3E\u5D48\u5D56\u3DFC\u380F\u5DA4\u5DB9\u3820\u3838\u5E42\u5EBD\u5F25\u5F83\u3908\u3914\u393F\u394D\u60D7\u613D\u5CE5\u3989\u61B7\u61B9\u61CF\u39B8\u622C\u6290\u62E5\u6318\u39F8\u56B1"],
    ["8da1", "\u3A03\u63E2\u63FB\u6407\u645A\u3A4B\u64C0\u5D15\u5621\u9F9F\u3A97\u6586\u3ABD\u65FF\u6653\u3AF2\u6692\u3B22\u6716\u3B42\u67A4\u6800\u3B58\u684A\u6884\u3B72\u3B71\u3B7B\u6909\u6943\u725C\u6964\u699F\u6985\u3BBC\u69D6\u3BDD\u6A65\u6A74\u6A71\u6A82\u3BEC\u6A99\u3BF2\u6AAB\u6AB5\u6AD4\u6AF6\u6B81\u6BC1\u6BEA\u6C75\u6CAA\u3CCB\u6D02\u6D06\u6D26\u6D81\u3CEF\u6DA4\u6DB1\u6E15\u6E18\u6E29\u6E86\u{289C0}\u6EBB\u6EE2\u6EDA\u9F7F\u6EE8\u6EE9\u6F24\u6F34\u3D46\u{23F41}\u6F81\u6FBE\u3D6A\u3D75\u71B7\u5C99\u3D8A\u702C\u3D91\u7050\u7054\u706F\u707F\u7089\u{20325}\u43C1\u35F1\u{20ED8}"],
    ["8e40", "\u{23ED7}\u57BE\u{26ED3}\u713E\u{257E0}\u364E\u69A2\u{28BE9}\u5B74\u7A49\u{258E1}\u{294D9}\u7A65\u7A7D\u{259AC}\u7ABB\u7AB0\u7AC2\u7AC3\u71D1\u{2648D}\u41CA\u7ADA\u7ADD\u7AEA\u41EF\u54B2\u{25C01}\u7B0B\u7B55\u7B29\u{2530E}\u{25CFE}\u7BA2\u7B6F\u839C\u{25BB4}\u{26C7F}\u7BD0\u8421\u7B92\u7BB8\u{25D20}\u3DAD\u{25C65}\u8492\u7BFA\u7C06\u7C35\u{25CC1}\u7C44\u7C83\u{24882}\u7CA6\u667D\u{24578}\u7CC9\u7CC7\u7CE6\u7C74\u7CF3\u7CF5\u7CCE"],
    ["8ea1", "\u7E67\u451D\u{26E44}\u7D5D\u{26ED6}\u748D\u7D89\u7DAB\u7135\u7DB3\u7DD2\u{24057}\u{26029}\u7DE4\u3D13\u7DF5\u{217F9}\u7DE5\u{2836D}\u7E1D\u{26121}\u{2615A}\u7E6E\u7E92\u432B\u946C\u7E27\u7F40\u7F41\u7F47\u7936\u{262D0}\u99E1\u7F97\u{26351}\u7FA3\u{21661}\u{20068}\u455C\u{23766}\u4503\u{2833A}\u7FFA\u{26489}\u8005\u8008\u801D\u8028\u802F\u{2A087}\u{26CC3}\u803B\u803C\u8061\u{22714}\u4989\u{26626}\u{23DE3}\u{266E8}\u6725\u80A7\u{28A48}\u8107\u811A\u58B0\u{226F6}\u6C7F\u{26498}\u{24FB8}\u64E7\u{2148A}\u8218\u{2185E}\u6A53\u{24A65}\u{24A95}\u447A\u8229\u{20B0D}\u{26A52}\u{23D7E}\u4FF9\u{214FD}\u84E2\u8362\u{26B0A}\u{249A7}\u{23530}\u{21773}\u{23DF8}\u82AA\u691B\u{2F994}\u41DB"],
    ["8f40", "\u854B\u82D0\u831A\u{20E16}\u{217B4}\u36C1\u{2317D}\u{2355A}\u827B\u82E2\u8318\u{23E8B}\u{26DA3}\u{26B05}\u{26B97}\u{235CE}\u3DBF\u831D\u55EC\u8385\u450B\u{26DA5}\u83AC\u83C1\u83D3\u347E\u{26ED4}\u6A57\u855A\u3496\u{26E42}\u{22EEF}\u8458\u{25BE4}\u8471\u3DD3\u44E4\u6AA7\u844A\u{23CB5}\u7958\u84A8\u{26B96}\u{26E77}\u{26E43}\u84DE\u840F\u8391\u44A0\u8493\u84E4\u{25C91}\u4240\u{25CC0}\u4543\u8534\u5AF2\u{26E99}\u4527\u8573\u4516\u67BF\u8616"],
    ["8fa1", "\u{28625}\u{2863B}\u85C1\u{27088}\u8602\u{21582}\u{270CD}\u{2F9B2}\u456A\u8628\u3648\u{218A2}\u53F7\u{2739A}\u867E\u8771\u{2A0F8}\u87EE\u{22C27}\u87B1\u87DA\u880F\u5661\u866C\u6856\u460F\u8845\u8846\u{275E0}\u{23DB9}\u{275E4}\u885E\u889C\u465B\u88B4\u88B5\u63C1\u88C5\u7777\u{2770F}\u8987\u898A\u89A6\u89A9\u89A7\u89BC\u{28A25}\u89E7\u{27924}\u{27ABD}\u8A9C\u7793\u91FE\u8A90\u{27A59}\u7AE9\u{27B3A}\u{23F8F}\u4713\u{27B38}\u717C\u8B0C\u8B1F\u{25430}\u{25565}\u8B3F\u8B4C\u8B4D\u8AA9\u{24A7A}\u8B90\u8B9B\u8AAF\u{216DF}\u4615\u884F\u8C9B\u{27D54}\u{27D8F}\u{2F9D4}\u3725\u{27D53}\u8CD6\u{27D98}\u{27DBD}\u8D12\u8D03\u{21910}\u8CDB\u705C\u8D11\u{24CC9}\u3ED0\u8D77"],
    ["9040", "\u8DA9\u{28002}\u{21014}\u{2498A}\u3B7C\u{281BC}\u{2710C}\u7AE7\u8EAD\u8EB6\u8EC3\u92D4\u8F19\u8F2D\u{28365}\u{28412}\u8FA5\u9303\u{2A29F}\u{20A50}\u8FB3\u492A\u{289DE}\u{2853D}\u{23DBB}\u5EF8\u{23262}\u8FF9\u{2A014}\u{286BC}\u{28501}\u{22325}\u3980\u{26ED7}\u9037\u{2853C}\u{27ABE}\u9061\u{2856C}\u{2860B}\u90A8\u{28713}\u90C4\u{286E6}\u90AE\u90FD\u9167\u3AF0\u91A9\u91C4\u7CAC\u{28933}\u{21E89}\u920E\u6C9F\u9241\u9262\u{255B9}\u92B9\u{28AC6}\u{23C9B}\u{28B0C}\u{255DB}"],
    ["90a1", "\u{20D31}\u932C\u936B\u{28AE1}\u{28BEB}\u708F\u5AC3\u{28AE2}\u{28AE5}\u4965\u9244\u{28BEC}\u{28C39}\u{28BFF}\u9373\u945B\u8EBC\u9585\u95A6\u9426\u95A0\u6FF6\u42B9\u{2267A}\u{286D8}\u{2127C}\u{23E2E}\u49DF\u6C1C\u967B\u9696\u416C\u96A3\u{26ED5}\u61DA\u96B6\u78F5\u{28AE0}\u96BD\u53CC\u49A1\u{26CB8}\u{20274}\u{26410}\u{290AF}\u{290E5}\u{24AD1}\u{21915}\u{2330A}\u9731\u8642\u9736\u4A0F\u453D\u4585\u{24AE9}\u7075\u5B41\u971B\u975C\u{291D5}\u9757\u5B4A\u{291EB}\u975F\u9425\u50D0\u{230B7}\u{230BC}\u9789\u979F\u97B1\u97BE\u97C0\u97D2\u97E0\u{2546C}\u97EE\u741C\u{29433}\u97FF\u97F5\u{2941D}\u{2797A}\u4AD1\u9834\u9833\u984B\u9866\u3B0E\u{27175}\u3D51\u{20630}\u{2415C}"],
    ["9140", "\u{25706}\u98CA\u98B7\u98C8\u98C7\u4AFF\u{26D27}\u{216D3}\u55B0\u98E1\u98E6\u98EC\u9378\u9939\u{24A29}\u4B72\u{29857}\u{29905}\u99F5\u9A0C\u9A3B\u9A10\u9A58\u{25725}\u36C4\u{290B1}\u{29BD5}\u9AE0\u9AE2\u{29B05}\u9AF4\u4C0E\u9B14\u9B2D\u{28600}\u5034\u9B34\u{269A8}\u38C3\u{2307D}\u9B50\u9B40\u{29D3E}\u5A45\u{21863}\u9B8E\u{2424B}\u9C02\u9BFF\u9C0C\u{29E68}\u9DD4\u{29FB7}\u{2A192}\u{2A1AB}\u{2A0E1}\u{2A123}\u{2A1DF}\u9D7E\u9D83\u{2A134}\u9E0E\u6888"],
    ["91a1", "\u9DC4\u{2215B}\u{2A193}\u{2A220}\u{2193B}\u{2A233}\u9D39\u{2A0B9}\u{2A2B4}\u9E90\u9E95\u9E9E\u9EA2\u4D34\u9EAA\u9EAF\u{24364}\u9EC1\u3B60\u39E5\u3D1D\u4F32\u37BE\u{28C2B}\u9F02\u9F08\u4B96\u9424\u{26DA2}\u9F17\u9F16\u9F39\u569F\u568A\u9F45\u99B8\u{2908B}\u97F2\u847F\u9F62\u9F69\u7ADC\u9F8E\u7216\u4BBE\u{24975}\u{249BB}\u7177\u{249F8}\u{24348}\u{24A51}\u739E\u{28BDA}\u{218FA}\u799F\u{2897E}\u{28E36}\u9369\u93F3\u{28A44}\u92EC\u9381\u93CB\u{2896C}\u{244B9}\u7217\u3EEB\u7772\u7A43\u70D0\u{24473}\u{243F8}\u717E\u{217EF}\u70A3\u{218BE}\u{23599}\u3EC7\u{21885}\u{2542F}\u{217F8}\u3722\u{216FB}\u{21839}\u36E1\u{21774}\u{218D1}\u{25F4B}\u3723\u{216C0}\u575B\u{24A25}\u{213FE}\u{212A8}"],
    ["9240", "\u{213C6}\u{214B6}\u8503\u{236A6}\u8503\u8455\u{24994}\u{27165}\u{23E31}\u{2555C}\u{23EFB}\u{27052}\u44F4\u{236EE}\u{2999D}\u{26F26}\u67F9\u3733\u3C15\u3DE7\u586C\u{21922}\u6810\u4057\u{2373F}\u{240E1}\u{2408B}\u{2410F}\u{26C21}\u54CB\u569E\u{266B1}\u5692\u{20FDF}\u{20BA8}\u{20E0D}\u93C6\u{28B13}\u939C\u4EF8\u512B\u3819\u{24436}\u4EBC\u{20465}\u{2037F}\u4F4B\u4F8A\u{25651}\u5A68\u{201AB}\u{203CB}\u3999\u{2030A}\u{20414}\u3435\u4F29\u{202C0}\u{28EB3}\u{20275}\u8ADA\u{2020C}\u4E98"],
    ["92a1", "\u50CD\u510D\u4FA2\u4F03\u{24A0E}\u{23E8A}\u4F42\u502E\u506C\u5081\u4FCC\u4FE5\u5058\u50FC\u5159\u515B\u515D\u515E\u6E76\u{23595}\u{23E39}\u{23EBF}\u6D72\u{21884}\u{23E89}\u51A8\u51C3\u{205E0}\u44DD\u{204A3}\u{20492}\u{20491}\u8D7A\u{28A9C}\u{2070E}\u5259\u52A4\u{20873}\u52E1\u936E\u467A\u718C\u{2438C}\u{20C20}\u{249AC}\u{210E4}\u69D1\u{20E1D}\u7479\u3EDE\u7499\u7414\u7456\u7398\u4B8E\u{24ABC}\u{2408D}\u53D0\u3584\u720F\u{240C9}\u55B4\u{20345}\u54CD\u{20BC6}\u571D\u925D\u96F4\u9366\u57DD\u578D\u577F\u363E\u58CB\u5A99\u{28A46}\u{216FA}\u{2176F}\u{21710}\u5A2C\u59B8\u928F\u5A7E\u5ACF\u5A12\u{25946}\u{219F3}\u{21861}\u{24295}\u36F5\u6D05\u7443\u5A21\u{25E83}"],
    ["9340", "\u5A81\u{28BD7}\u{20413}\u93E0\u748C\u{21303}\u7105\u4972\u9408\u{289FB}\u93BD\u37A0\u5C1E\u5C9E\u5E5E\u5E48\u{21996}\u{2197C}\u{23AEE}\u5ECD\u5B4F\u{21903}\u{21904}\u3701\u{218A0}\u36DD\u{216FE}\u36D3\u812A\u{28A47}\u{21DBA}\u{23472}\u{289A8}\u5F0C\u5F0E\u{21927}\u{217AB}\u5A6B\u{2173B}\u5B44\u8614\u{275FD}\u8860\u607E\u{22860}\u{2262B}\u5FDB\u3EB8\u{225AF}\u{225BE}\u{29088}\u{26F73}\u61C0\u{2003E}\u{20046}\u{2261B}\u6199\u6198\u6075\u{22C9B}\u{22D07}\u{246D4}\u{2914D}"],
    ["93a1", "\u6471\u{24665}\u{22B6A}\u3A29\u{22B22}\u{23450}\u{298EA}\u{22E78}\u6337\u{2A45B}\u64B6\u6331\u63D1\u{249E3}\u{22D67}\u62A4\u{22CA1}\u643B\u656B\u6972\u3BF4\u{2308E}\u{232AD}\u{24989}\u{232AB}\u550D\u{232E0}\u{218D9}\u{2943F}\u66CE\u{23289}\u{231B3}\u3AE0\u4190\u{25584}\u{28B22}\u{2558F}\u{216FC}\u{2555B}\u{25425}\u78EE\u{23103}\u{2182A}\u{23234}\u3464\u{2320F}\u{23182}\u{242C9}\u668E\u{26D24}\u666B\u4B93\u6630\u{27870}\u{21DEB}\u6663\u{232D2}\u{232E1}\u661E\u{25872}\u38D1\u{2383A}\u{237BC}\u3B99\u{237A2}\u{233FE}\u74D0\u3B96\u678F\u{2462A}\u68B6\u681E\u3BC4\u6ABE\u3863\u{237D5}\u{24487}\u6A33\u6A52\u6AC9\u6B05\u{21912}\u6511\u6898\u6A4C\u3BD7\u6A7A\u6B57\u{23FC0}\u{23C9A}\u93A0\u92F2\u{28BEA}\u{28ACB}"],
    ["9440", "\u9289\u{2801E}\u{289DC}\u9467\u6DA5\u6F0B\u{249EC}\u6D67\u{23F7F}\u3D8F\u6E04\u{2403C}\u5A3D\u6E0A\u5847\u6D24\u7842\u713B\u{2431A}\u{24276}\u70F1\u7250\u7287\u7294\u{2478F}\u{24725}\u5179\u{24AA4}\u{205EB}\u747A\u{23EF8}\u{2365F}\u{24A4A}\u{24917}\u{25FE1}\u3F06\u3EB1\u{24ADF}\u{28C23}\u{23F35}\u60A7\u3EF3\u74CC\u743C\u9387\u7437\u449F\u{26DEA}\u4551\u7583\u3F63\u{24CD9}\u{24D06}\u3F58\u7555\u7673\u{2A5C6}\u3B19\u7468\u{28ACC}\u{249AB}\u{2498E}\u3AFB"],
    ["94a1", "\u3DCD\u{24A4E}\u3EFF\u{249C5}\u{248F3}\u91FA\u5732\u9342\u{28AE3}\u{21864}\u50DF\u{25221}\u{251E7}\u7778\u{23232}\u770E\u770F\u777B\u{24697}\u{23781}\u3A5E\u{248F0}\u7438\u749B\u3EBF\u{24ABA}\u{24AC7}\u40C8\u{24A96}\u{261AE}\u9307\u{25581}\u781E\u788D\u7888\u78D2\u73D0\u7959\u{27741}\u{256E3}\u410E\u799B\u8496\u79A5\u6A2D\u{23EFA}\u7A3A\u79F4\u416E\u{216E6}\u4132\u9235\u79F1\u{20D4C}\u{2498C}\u{20299}\u{23DBA}\u{2176E}\u3597\u556B\u3570\u36AA\u{201D4}\u{20C0D}\u7AE2\u5A59\u{226F5}\u{25AAF}\u{25A9C}\u5A0D\u{2025B}\u78F0\u5A2A\u{25BC6}\u7AFE\u41F9\u7C5D\u7C6D\u4211\u{25BB3}\u{25EBC}\u{25EA6}\u7CCD\u{249F9}\u{217B0}\u7C8E\u7C7C\u7CAE\u6AB2\u7DDC\u7E07\u7DD3\u7F4E\u{26261}"],
    ["9540", "\u{2615C}\u{27B48}\u7D97\u{25E82}\u426A\u{26B75}\u{20916}\u67D6\u{2004E}\u{235CF}\u57C4\u{26412}\u{263F8}\u{24962}\u7FDD\u7B27\u{2082C}\u{25AE9}\u{25D43}\u7B0C\u{25E0E}\u99E6\u8645\u9A63\u6A1C\u{2343F}\u39E2\u{249F7}\u{265AD}\u9A1F\u{265A0}\u8480\u{27127}\u{26CD1}\u44EA\u8137\u4402\u80C6\u8109\u8142\u{267B4}\u98C3\u{26A42}\u8262\u8265\u{26A51}\u8453\u{26DA7}\u8610\u{2721B}\u5A86\u417F\u{21840}\u5B2B\u{218A1}\u5AE4\u{218D8}\u86A0\u{2F9BC}\u{23D8F}\u882D\u{27422}\u5A02"],
    ["95a1", "\u886E\u4F45\u8887\u88BF\u88E6\u8965\u894D\u{25683}\u8954\u{27785}\u{27784}\u{28BF5}\u{28BD9}\u{28B9C}\u{289F9}\u3EAD\u84A3\u46F5\u46CF\u37F2\u8A3D\u8A1C\u{29448}\u5F4D\u922B\u{24284}\u65D4\u7129\u70C4\u{21845}\u9D6D\u8C9F\u8CE9\u{27DDC}\u599A\u77C3\u59F0\u436E\u36D4\u8E2A\u8EA7\u{24C09}\u8F30\u8F4A\u42F4\u6C58\u6FBB\u{22321}\u489B\u6F79\u6E8B\u{217DA}\u9BE9\u36B5\u{2492F}\u90BB\u9097\u5571\u4906\u91BB\u9404\u{28A4B}\u4062\u{28AFC}\u9427\u{28C1D}\u{28C3B}\u84E5\u8A2B\u9599\u95A7\u9597\u9596\u{28D34}\u7445\u3EC2\u{248FF}\u{24A42}\u{243EA}\u3EE7\u{23225}\u968F\u{28EE7}\u{28E66}\u{28E65}\u3ECC\u{249ED}\u{24A78}\u{23FEE}\u7412\u746B\u3EFC\u9741\u{290B0}"],
    ["9640", "\u6847\u4A1D\u{29093}\u{257DF}\u975D\u9368\u{28989}\u{28C26}\u{28B2F}\u{263BE}\u92BA\u5B11\u8B69\u493C\u73F9\u{2421B}\u979B\u9771\u9938\u{20F26}\u5DC1\u{28BC5}\u{24AB2}\u981F\u{294DA}\u92F6\u{295D7}\u91E5\u44C0\u{28B50}\u{24A67}\u{28B64}\u98DC\u{28A45}\u3F00\u922A\u4925\u8414\u993B\u994D\u{27B06}\u3DFD\u999B\u4B6F\u99AA\u9A5C\u{28B65}\u{258C8}\u6A8F\u9A21\u5AFE\u9A2F\u{298F1}\u4B90\u{29948}\u99BC\u4BBD\u4B97\u937D\u5872\u{21302}\u5822\u{249B8}"],
    ["96a1", "\u{214E8}\u7844\u{2271F}\u{23DB8}\u68C5\u3D7D\u9458\u3927\u6150\u{22781}\u{2296B}\u6107\u9C4F\u9C53\u9C7B\u9C35\u9C10\u9B7F\u9BCF\u{29E2D}\u9B9F\u{2A1F5}\u{2A0FE}\u9D21\u4CAE\u{24104}\u9E18\u4CB0\u9D0C\u{2A1B4}\u{2A0ED}\u{2A0F3}\u{2992F}\u9DA5\u84BD\u{26E12}\u{26FDF}\u{26B82}\u85FC\u4533\u{26DA4}\u{26E84}\u{26DF0}\u8420\u85EE\u{26E00}\u{237D7}\u{26064}\u79E2\u{2359C}\u{23640}\u492D\u{249DE}\u3D62\u93DB\u92BE\u9348\u{202BF}\u78B9\u9277\u944D\u4FE4\u3440\u9064\u{2555D}\u783D\u7854\u78B6\u784B\u{21757}\u{231C9}\u{24941}\u369A\u4F72\u6FDA\u6FD9\u701E\u701E\u5414\u{241B5}\u57BB\u58F3\u578A\u9D16\u57D7\u7134\u34AF\u{241AC}\u71EB\u{26C40}\u{24F97}\u5B28\u{217B5}\u{28A49}"],
    ["9740", "\u610C\u5ACE\u5A0B\u42BC\u{24488}\u372C\u4B7B\u{289FC}\u93BB\u93B8\u{218D6}\u{20F1D}\u8472\u{26CC0}\u{21413}\u{242FA}\u{22C26}\u{243C1}\u5994\u{23DB7}\u{26741}\u7DA8\u{2615B}\u{260A4}\u{249B9}\u{2498B}\u{289FA}\u92E5\u73E2\u3EE9\u74B4\u{28B63}\u{2189F}\u3EE1\u{24AB3}\u6AD8\u73F3\u73FB\u3ED6\u{24A3E}\u{24A94}\u{217D9}\u{24A66}\u{203A7}\u{21424}\u{249E5}\u7448\u{24916}\u70A5\u{24976}\u9284\u73E6\u935F\u{204FE}\u9331\u{28ACE}\u{28A16}\u9386\u{28BE7}\u{255D5}\u4935\u{28A82}\u716B"],
    ["97a1", "\u{24943}\u{20CFF}\u56A4\u{2061A}\u{20BEB}\u{20CB8}\u5502\u79C4\u{217FA}\u7DFE\u{216C2}\u{24A50}\u{21852}\u452E\u9401\u370A\u{28AC0}\u{249AD}\u59B0\u{218BF}\u{21883}\u{27484}\u5AA1\u36E2\u{23D5B}\u36B0\u925F\u5A79\u{28A81}\u{21862}\u9374\u3CCD\u{20AB4}\u4A96\u398A\u50F4\u3D69\u3D4C\u{2139C}\u7175\u42FB\u{28218}\u6E0F\u{290E4}\u44EB\u6D57\u{27E4F}\u7067\u6CAF\u3CD6\u{23FED}\u{23E2D}\u6E02\u6F0C\u3D6F\u{203F5}\u7551\u36BC\u34C8\u4680\u3EDA\u4871\u59C4\u926E\u493E\u8F41\u{28C1C}\u{26BC0}\u5812\u57C8\u36D6\u{21452}\u70FE\u{24362}\u{24A71}\u{22FE3}\u{212B0}\u{223BD}\u68B9\u6967\u{21398}\u{234E5}\u{27BF4}\u{236DF}\u{28A83}\u{237D6}\u{233FA}\u{24C9F}\u6A1A\u{236AD}\u{26CB7}\u843E\u44DF\u44CE"],
    ["9840", "\u{26D26}\u{26D51}\u{26C82}\u{26FDE}\u6F17\u{27109}\u833D\u{2173A}\u83ED\u{26C80}\u{27053}\u{217DB}\u5989\u5A82\u{217B3}\u5A61\u5A71\u{21905}\u{241FC}\u372D\u59EF\u{2173C}\u36C7\u718E\u9390\u669A\u{242A5}\u5A6E\u5A2B\u{24293}\u6A2B\u{23EF9}\u{27736}\u{2445B}\u{242CA}\u711D\u{24259}\u{289E1}\u4FB0\u{26D28}\u5CC2\u{244CE}\u{27E4D}\u{243BD}\u6A0C\u{24256}\u{21304}\u70A6\u7133\u{243E9}\u3DA5\u6CDF\u{2F825}\u{24A4F}\u7E65\u59EB\u5D2F\u3DF3\u5F5C\u{24A5D}\u{217DF}\u7DA4\u8426"],
    ["98a1", "\u5485\u{23AFA}\u{23300}\u{20214}\u577E\u{208D5}\u{20619}\u3FE5\u{21F9E}\u{2A2B6}\u7003\u{2915B}\u5D70\u738F\u7CD3\u{28A59}\u{29420}\u4FC8\u7FE7\u72CD\u7310\u{27AF4}\u7338\u7339\u{256F6}\u7341\u7348\u3EA9\u{27B18}\u906C\u71F5\u{248F2}\u73E1\u81F6\u3ECA\u770C\u3ED1\u6CA2\u56FD\u7419\u741E\u741F\u3EE2\u3EF0\u3EF4\u3EFA\u74D3\u3F0E\u3F53\u7542\u756D\u7572\u758D\u3F7C\u75C8\u75DC\u3FC0\u764D\u3FD7\u7674\u3FDC\u767A\u{24F5C}\u7188\u5623\u8980\u5869\u401D\u7743\u4039\u6761\u4045\u35DB\u7798\u406A\u406F\u5C5E\u77BE\u77CB\u58F2\u7818\u70B9\u781C\u40A8\u7839\u7847\u7851\u7866\u8448\u{25535}\u7933\u6803\u7932\u4103"],
    ["9940", "\u4109\u7991\u7999\u8FBB\u7A06\u8FBC\u4167\u7A91\u41B2\u7ABC\u8279\u41C4\u7ACF\u7ADB\u41CF\u4E21\u7B62\u7B6C\u7B7B\u7C12\u7C1B\u4260\u427A\u7C7B\u7C9C\u428C\u7CB8\u4294\u7CED\u8F93\u70C0\u{20CCF}\u7DCF\u7DD4\u7DD0\u7DFD\u7FAE\u7FB4\u729F\u4397\u8020\u8025\u7B39\u802E\u8031\u8054\u3DCC\u57B4\u70A0\u80B7\u80E9\u43ED\u810C\u732A\u810E\u8112\u7560\u8114\u4401\u3B39\u8156\u8159\u815A"],
    ["99a1", "\u4413\u583A\u817C\u8184\u4425\u8193\u442D\u81A5\u57EF\u81C1\u81E4\u8254\u448F\u82A6\u8276\u82CA\u82D8\u82FF\u44B0\u8357\u9669\u698A\u8405\u70F5\u8464\u60E3\u8488\u4504\u84BE\u84E1\u84F8\u8510\u8538\u8552\u453B\u856F\u8570\u85E0\u4577\u8672\u8692\u86B2\u86EF\u9645\u878B\u4606\u4617\u88AE\u88FF\u8924\u8947\u8991\u{27967}\u8A29\u8A38\u8A94\u8AB4\u8C51\u8CD4\u8CF2\u8D1C\u4798\u585F\u8DC3\u47ED\u4EEE\u8E3A\u55D8\u5754\u8E71\u55F5\u8EB0\u4837\u8ECE\u8EE2\u8EE4\u8EED\u8EF2\u8FB7\u8FC1\u8FCA\u8FCC\u9033\u99C4\u48AD\u98E0\u9213\u491E\u9228\u9258\u926B\u92B1\u92AE\u92BF"],
    ["9a40", "\u92E3\u92EB\u92F3\u92F4\u92FD\u9343\u9384\u93AD\u4945\u4951\u9EBF\u9417\u5301\u941D\u942D\u943E\u496A\u9454\u9479\u952D\u95A2\u49A7\u95F4\u9633\u49E5\u67A0\u4A24\u9740\u4A35\u97B2\u97C2\u5654\u4AE4\u60E8\u98B9\u4B19\u98F1\u5844\u990E\u9919\u51B4\u991C\u9937\u9942\u995D\u9962\u4B70\u99C5\u4B9D\u9A3C\u9B0F\u7A83\u9B69\u9B81\u9BDD\u9BF1\u9BF4\u4C6D\u9C20\u376F\u{21BC2}\u9D49\u9C3A"],
    ["9aa1", "\u9EFE\u5650\u9D93\u9DBD\u9DC0\u9DFC\u94F6\u8FB6\u9E7B\u9EAC\u9EB1\u9EBD\u9EC6\u94DC\u9EE2\u9EF1\u9EF8\u7AC8\u9F44\u{20094}\u{202B7}\u{203A0}\u691A\u94C3\u59AC\u{204D7}\u5840\u94C1\u37B9\u{205D5}\u{20615}\u{20676}\u{216BA}\u5757\u7173\u{20AC2}\u{20ACD}\u{20BBF}\u546A\u{2F83B}\u{20BCB}\u549E\u{20BFB}\u{20C3B}\u{20C53}\u{20C65}\u{20C7C}\u60E7\u{20C8D}\u567A\u{20CB5}\u{20CDD}\u{20CED}\u{20D6F}\u{20DB2}\u{20DC8}\u6955\u9C2F\u87A5\u{20E04}\u{20E0E}\u{20ED7}\u{20F90}\u{20F2D}\u{20E73}\u5C20\u{20FBC}\u5E0B\u{2105C}\u{2104F}\u{21076}\u671E\u{2107B}\u{21088}\u{21096}\u3647\u{210BF}\u{210D3}\u{2112F}\u{2113B}\u5364\u84AD\u{212E3}\u{21375}\u{21336}\u8B81\u{21577}\u{21619}\u{217C3}\u{217C7}\u4E78\u70BB\u{2182D}\u{2196A}"],
    ["9b40", "\u{21A2D}\u{21A45}\u{21C2A}\u{21C70}\u{21CAC}\u{21EC8}\u62C3\u{21ED5}\u{21F15}\u7198\u6855\u{22045}\u69E9\u36C8\u{2227C}\u{223D7}\u{223FA}\u{2272A}\u{22871}\u{2294F}\u82FD\u{22967}\u{22993}\u{22AD5}\u89A5\u{22AE8}\u8FA0\u{22B0E}\u97B8\u{22B3F}\u9847\u9ABD\u{22C4C}"],
    ["9b62", "\u{22C88}\u{22CB7}\u{25BE8}\u{22D08}\u{22D12}\u{22DB7}\u{22D95}\u{22E42}\u{22F74}\u{22FCC}\u{23033}\u{23066}\u{2331F}\u{233DE}\u5FB1\u6648\u66BF\u{27A79}\u{23567}\u{235F3}\u7201\u{249BA}\u77D7\u{2361A}\u{23716}\u7E87\u{20346}\u58B5\u670E"],
    ["9ba1", "\u6918\u{23AA7}\u{27657}\u{25FE2}\u{23E11}\u{23EB9}\u{275FE}\u{2209A}\u48D0\u4AB8\u{24119}\u{28A9A}\u{242EE}\u{2430D}\u{2403B}\u{24334}\u{24396}\u{24A45}\u{205CA}\u51D2\u{20611}\u599F\u{21EA8}\u3BBE\u{23CFF}\u{24404}\u{244D6}\u5788\u{24674}\u399B\u{2472F}\u{285E8}\u{299C9}\u3762\u{221C3}\u8B5E\u{28B4E}\u99D6\u{24812}\u{248FB}\u{24A15}\u7209\u{24AC0}\u{20C78}\u5965\u{24EA5}\u{24F86}\u{20779}\u8EDA\u{2502C}\u528F\u573F\u7171\u{25299}\u{25419}\u{23F4A}\u{24AA7}\u55BC\u{25446}\u{2546E}\u{26B52}\u91D4\u3473\u{2553F}\u{27632}\u{2555E}\u4718\u{25562}\u{25566}\u{257C7}\u{2493F}\u{2585D}\u5066\u34FB\u{233CC}\u60DE\u{25903}\u477C\u{28948}\u{25AAE}\u{25B89}\u{25C06}\u{21D90}\u57A1\u7151\u6FB6\u{26102}\u{27C12}\u9056\u{261B2}\u{24F9A}\u8B62\u{26402}\u{2644A}"],
    ["9c40", "\u5D5B\u{26BF7}\u8F36\u{26484}\u{2191C}\u8AEA\u{249F6}\u{26488}\u{23FEF}\u{26512}\u4BC0\u{265BF}\u{266B5}\u{2271B}\u9465\u{257E1}\u6195\u5A27\u{2F8CD}\u4FBB\u56B9\u{24521}\u{266FC}\u4E6A\u{24934}\u9656\u6D8F\u{26CBD}\u3618\u8977\u{26799}\u{2686E}\u{26411}\u{2685E}\u71DF\u{268C7}\u7B42\u{290C0}\u{20A11}\u{26926}\u9104\u{26939}\u7A45\u9DF0\u{269FA}\u9A26\u{26A2D}\u365F\u{26469}\u{20021}\u7983\u{26A34}\u{26B5B}\u5D2C\u{23519}\u83CF\u{26B9D}\u46D0\u{26CA4}\u753B\u8865\u{26DAE}\u58B6"],
    ["9ca1", "\u371C\u{2258D}\u{2704B}\u{271CD}\u3C54\u{27280}\u{27285}\u9281\u{2217A}\u{2728B}\u9330\u{272E6}\u{249D0}\u6C39\u949F\u{27450}\u{20EF8}\u8827\u88F5\u{22926}\u{28473}\u{217B1}\u6EB8\u{24A2A}\u{21820}\u39A4\u36B9\u5C10\u79E3\u453F\u66B6\u{29CAD}\u{298A4}\u8943\u{277CC}\u{27858}\u56D6\u40DF\u{2160A}\u39A1\u{2372F}\u{280E8}\u{213C5}\u71AD\u8366\u{279DD}\u{291A8}\u5A67\u4CB7\u{270AF}\u{289AB}\u{279FD}\u{27A0A}\u{27B0B}\u{27D66}\u{2417A}\u7B43\u797E\u{28009}\u6FB5\u{2A2DF}\u6A03\u{28318}\u53A2\u{26E07}\u93BF\u6836\u975D\u{2816F}\u{28023}\u{269B5}\u{213ED}\u{2322F}\u{28048}\u5D85\u{28C30}\u{28083}\u5715\u9823\u{28949}\u5DAB\u{24988}\u65BE\u69D5\u53D2\u{24AA5}\u{23F81}\u3C11\u6736\u{28090}\u{280F4}\u{2812E}\u{21FA1}\u{2814F}"],
    ["9d40", "\u{28189}\u{281AF}\u{2821A}\u{28306}\u{2832F}\u{2838A}\u35CA\u{28468}\u{286AA}\u48FA\u63E6\u{28956}\u7808\u9255\u{289B8}\u43F2\u{289E7}\u43DF\u{289E8}\u{28B46}\u{28BD4}\u59F8\u{28C09}\u8F0B\u{28FC5}\u{290EC}\u7B51\u{29110}\u{2913C}\u3DF7\u{2915E}\u{24ACA}\u8FD0\u728F\u568B\u{294E7}\u{295E9}\u{295B0}\u{295B8}\u{29732}\u{298D1}\u{29949}\u{2996A}\u{299C3}\u{29A28}\u{29B0E}\u{29D5A}\u{29D9B}\u7E9F\u{29EF8}\u{29F23}\u4CA4\u9547\u{2A293}\u71A2\u{2A2FF}\u4D91\u9012\u{2A5CB}\u4D9C\u{20C9C}\u8FBE\u55C1"],
    ["9da1", "\u8FBA\u{224B0}\u8FB9\u{24A93}\u4509\u7E7F\u6F56\u6AB1\u4EEA\u34E4\u{28B2C}\u{2789D}\u373A\u8E80\u{217F5}\u{28024}\u{28B6C}\u{28B99}\u{27A3E}\u{266AF}\u3DEB\u{27655}\u{23CB7}\u{25635}\u{25956}\u4E9A\u{25E81}\u{26258}\u56BF\u{20E6D}\u8E0E\u5B6D\u{23E88}\u{24C9E}\u63DE\u62D0\u{217F6}\u{2187B}\u6530\u562D\u{25C4A}\u541A\u{25311}\u3DC6\u{29D98}\u4C7D\u5622\u561E\u7F49\u{25ED8}\u5975\u{23D40}\u8770\u4E1C\u{20FEA}\u{20D49}\u{236BA}\u8117\u9D5E\u8D18\u763B\u9C45\u764E\u77B9\u9345\u5432\u8148\u82F7\u5625\u8132\u8418\u80BD\u55EA\u7962\u5643\u5416\u{20E9D}\u35CE\u5605\u55F1\u66F1\u{282E2}\u362D\u7534\u55F0\u55BA\u5497\u5572\u{20C41}\u{20C96}\u5ED0\u{25148}\u{20E76}\u{22C62}"],
    ["9e40", "\u{20EA2}\u9EAB\u7D5A\u55DE\u{21075}\u629D\u976D\u5494\u8CCD\u71F6\u9176\u63FC\u63B9\u63FE\u5569\u{22B43}\u9C72\u{22EB3}\u519A\u34DF\u{20DA7}\u51A7\u544D\u551E\u5513\u7666\u8E2D\u{2688A}\u75B1\u80B6\u8804\u8786\u88C7\u81B6\u841C\u{210C1}\u44EC\u7304\u{24706}\u5B90\u830B\u{26893}\u567B\u{226F4}\u{27D2F}\u{241A3}\u{27D73}\u{26ED0}\u{272B6}\u9170\u{211D9}\u9208\u{23CFC}\u{2A6A9}\u{20EAC}\u{20EF9}\u7266\u{21CA2}\u474E\u{24FC2}\u{27FF9}\u{20FEB}\u40FA"],
    ["9ea1", "\u9C5D\u651F\u{22DA0}\u48F3\u{247E0}\u{29D7C}\u{20FEC}\u{20E0A}\u6062\u{275A3}\u{20FED}"],
    ["9ead", "\u{26048}\u{21187}\u71A3\u7E8E\u9D50\u4E1A\u4E04\u3577\u5B0D\u6CB2\u5367\u36AC\u39DC\u537D\u36A5\u{24618}\u589A\u{24B6E}\u822D\u544B\u57AA\u{25A95}\u{20979}"],
    ["9ec5", "\u3A52\u{22465}\u7374\u{29EAC}\u4D09\u9BED\u{23CFE}\u{29F30}\u4C5B\u{24FA9}\u{2959E}\u{29FDE}\u845C\u{23DB6}\u{272B2}\u{267B3}\u{23720}\u632E\u7D25\u{23EF7}\u{23E2C}\u3A2A\u9008\u52CC\u3E74\u367A\u45E9\u{2048E}\u7640\u5AF0\u{20EB6}\u787A\u{27F2E}\u58A7\u40BF\u567C\u9B8B\u5D74\u7654\u{2A434}\u9E85\u4CE1\u75F9\u37FB\u6119\u{230DA}\u{243F2}"],
    ["9ef5", "\u565D\u{212A9}\u57A7\u{24963}\u{29E06}\u5234\u{270AE}\u35AD\u6C4A\u9D7C"],
    ["9f40", "\u7C56\u9B39\u57DE\u{2176C}\u5C53\u64D3\u{294D0}\u{26335}\u{27164}\u86AD\u{20D28}\u{26D22}\u{24AE2}\u{20D71}"],
    ["9f4f", "\u51FE\u{21F0F}\u5D8E\u9703\u{21DD1}\u9E81\u904C\u7B1F\u9B02\u5CD1\u7BA3\u6268\u6335\u9AFF\u7BCF\u9B2A\u7C7E\u9B2E\u7C42\u7C86\u9C15\u7BFC\u9B09\u9F17\u9C1B\u{2493E}\u9F5A\u5573\u5BC3\u4FFD\u9E98\u4FF2\u5260\u3E06\u52D1\u5767\u5056\u59B7\u5E12\u97C8\u9DAB\u8F5C\u5469\u97B4\u9940\u97BA\u532C\u6130"],
    ["9fa1", "\u692C\u53DA\u9C0A\u9D02\u4C3B\u9641\u6980\u50A6\u7546\u{2176D}\u99DA\u5273"],
    ["9fae", "\u9159\u9681\u915C"],
    ["9fb2", "\u9151\u{28E97}\u637F\u{26D23}\u6ACA\u5611\u918E\u757A\u6285\u{203FC}\u734F\u7C70\u{25C21}\u{23CFD}"],
    ["9fc1", "\u{24919}\u76D6\u9B9D\u4E2A\u{20CD4}\u83BE\u8842"],
    ["9fc9", "\u5C4A\u69C0\u50ED\u577A\u521F\u5DF5\u4ECE\u6C31\u{201F2}\u4F39\u549C\u54DA\u529A\u8D82\u35FE\u5F0C\u35F3"],
    ["9fdb", "\u6B52\u917C\u9FA5\u9B97\u982E\u98B4\u9ABA\u9EA8\u9E84\u717A\u7B14"],
    ["9fe7", "\u6BFA\u8818\u7F78"],
    ["9feb", "\u5620\u{2A64A}\u8E77\u9F53"],
    ["9ff0", "\u8DD4\u8E4F\u9E1C\u8E01\u6282\u{2837D}\u8E28\u8E75\u7AD3\u{24A77}\u7A3E\u78D8\u6CEA\u8A67\u7607"],
    ["a040", "\u{28A5A}\u9F26\u6CCE\u87D6\u75C3\u{2A2B2}\u7853\u{2F840}\u8D0C\u72E2\u7371\u8B2D\u7302\u74F1\u8CEB\u{24ABB}\u862F\u5FBA\u88A0\u44B7"],
    ["a055", "\u{2183B}\u{26E05}"],
    ["a058", "\u8A7E\u{2251B}"],
    ["a05b", "\u60FD\u7667\u9AD7\u9D44\u936E\u9B8F\u87F5"],
    ["a063", "\u880F\u8CF7\u732C\u9721\u9BB0\u35D6\u72B2\u4C07\u7C51\u994A\u{26159}\u6159\u4C04\u9E96\u617D"],
    ["a073", "\u575F\u616F\u62A6\u6239\u62CE\u3A5C\u61E2\u53AA\u{233F5}\u6364\u6802\u35D2"],
    ["a0a1", "\u5D57\u{28BC2}\u8FDA\u{28E39}"],
    ["a0a6", "\u50D9\u{21D46}\u7906\u5332\u9638\u{20F3B}\u4065"],
    ["a0ae", "\u77FE"],
    ["a0b0", "\u7CC2\u{25F1A}\u7CDA\u7A2D\u8066\u8063\u7D4D\u7505\u74F2\u8994\u821A\u670C\u8062\u{27486}\u805B\u74F0\u8103\u7724\u8989\u{267CC}\u7553\u{26ED1}\u87A9\u87CE\u81C8\u878C\u8A49\u8CAD\u8B43\u772B\u74F8\u84DA\u3635\u69B2\u8DA6"],
    ["a0d4", "\u89A9\u7468\u6DB9\u87C1\u{24011}\u74E7\u3DDB\u7176\u60A4\u619C\u3CD1\u7162\u6077"],
    ["a0e2", "\u7F71\u{28B2D}\u7250\u60E9\u4B7E\u5220\u3C18\u{23CC7}\u{25ED7}\u{27656}\u{25531}\u{21944}\u{212FE}\u{29903}\u{26DDC}\u{270AD}\u5CC1\u{261AD}\u{28A0F}\u{23677}\u{200EE}\u{26846}\u{24F0E}\u4562\u5B1F\u{2634C}\u9F50\u9EA6\u{2626B}"],
    ["a3c0", "\u2400", 31, "\u2421"],
    ["c6a1", "\u2460", 9, "\u2474", 9, "\u2170", 9, "\u4E36\u4E3F\u4E85\u4EA0\u5182\u5196\u51AB\u52F9\u5338\u5369\u53B6\u590A\u5B80\u5DDB\u2F33\u5E7F\u5EF4\u5F50\u5F61\u6534\u65E0\u7592\u7676\u8FB5\u96B6\xA8\u02C6\u30FD\u30FE\u309D\u309E\u3003\u4EDD\u3005\u3006\u3007\u30FC\uFF3B\uFF3D\u273D\u3041", 23],
    ["c740", "\u3059", 58, "\u30A1\u30A2\u30A3\u30A4"],
    ["c7a1", "\u30A5", 81, "\u0410", 5, "\u0401\u0416", 4],
    ["c840", "\u041B", 26, "\u0451\u0436", 25, "\u21E7\u21B8\u21B9\u31CF\u{200CC}\u4E5A\u{2008A}\u5202\u4491"],
    ["c8a1", "\u9FB0\u5188\u9FB1\u{27607}"],
    ["c8cd", "\uFFE2\uFFE4\uFF07\uFF02\u3231\u2116\u2121\u309B\u309C\u2E80\u2E84\u2E86\u2E87\u2E88\u2E8A\u2E8C\u2E8D\u2E95\u2E9C\u2E9D\u2EA5\u2EA7\u2EAA\u2EAC\u2EAE\u2EB6\u2EBC\u2EBE\u2EC6\u2ECA\u2ECC\u2ECD\u2ECF\u2ED6\u2ED7\u2EDE\u2EE3"],
    ["c8f5", "\u0283\u0250\u025B\u0254\u0275\u0153\xF8\u014B\u028A\u026A"],
    ["f9fe", "\uFFED"],
    ["fa40", "\u{20547}\u92DB\u{205DF}\u{23FC5}\u854C\u42B5\u73EF\u51B5\u3649\u{24942}\u{289E4}\u9344\u{219DB}\u82EE\u{23CC8}\u783C\u6744\u62DF\u{24933}\u{289AA}\u{202A0}\u{26BB3}\u{21305}\u4FAB\u{224ED}\u5008\u{26D29}\u{27A84}\u{23600}\u{24AB1}\u{22513}\u5029\u{2037E}\u5FA4\u{20380}\u{20347}\u6EDB\u{2041F}\u507D\u5101\u347A\u510E\u986C\u3743\u8416\u{249A4}\u{20487}\u5160\u{233B4}\u516A\u{20BFF}\u{220FC}\u{202E5}\u{22530}\u{2058E}\u{23233}\u{21983}\u5B82\u877D\u{205B3}\u{23C99}\u51B2\u51B8"],
    ["faa1", "\u9D34\u51C9\u51CF\u51D1\u3CDC\u51D3\u{24AA6}\u51B3\u51E2\u5342\u51ED\u83CD\u693E\u{2372D}\u5F7B\u520B\u5226\u523C\u52B5\u5257\u5294\u52B9\u52C5\u7C15\u8542\u52E0\u860D\u{26B13}\u5305\u{28ADE}\u5549\u6ED9\u{23F80}\u{20954}\u{23FEC}\u5333\u5344\u{20BE2}\u6CCB\u{21726}\u681B\u73D5\u604A\u3EAA\u38CC\u{216E8}\u71DD\u44A2\u536D\u5374\u{286AB}\u537E\u537F\u{21596}\u{21613}\u77E6\u5393\u{28A9B}\u53A0\u53AB\u53AE\u73A7\u{25772}\u3F59\u739C\u53C1\u53C5\u6C49\u4E49\u57FE\u53D9\u3AAB\u{20B8F}\u53E0\u{23FEB}\u{22DA3}\u53F6\u{20C77}\u5413\u7079\u552B\u6657\u6D5B\u546D\u{26B53}\u{20D74}\u555D\u548F\u54A4\u47A6\u{2170D}\u{20EDD}\u3DB4\u{20D4D}"],
    ["fb40", "\u{289BC}\u{22698}\u5547\u4CED\u542F\u7417\u5586\u55A9\u5605\u{218D7}\u{2403A}\u4552\u{24435}\u66B3\u{210B4}\u5637\u66CD\u{2328A}\u66A4\u66AD\u564D\u564F\u78F1\u56F1\u9787\u53FE\u5700\u56EF\u56ED\u{28B66}\u3623\u{2124F}\u5746\u{241A5}\u6C6E\u708B\u5742\u36B1\u{26C7E}\u57E6\u{21416}\u5803\u{21454}\u{24363}\u5826\u{24BF5}\u585C\u58AA\u3561\u58E0\u58DC\u{2123C}\u58FB\u5BFF\u5743\u{2A150}\u{24278}\u93D3\u35A1\u591F\u68A6\u36C3\u6E59"],
    ["fba1", "\u{2163E}\u5A24\u5553\u{21692}\u8505\u59C9\u{20D4E}\u{26C81}\u{26D2A}\u{217DC}\u59D9\u{217FB}\u{217B2}\u{26DA6}\u6D71\u{21828}\u{216D5}\u59F9\u{26E45}\u5AAB\u5A63\u36E6\u{249A9}\u5A77\u3708\u5A96\u7465\u5AD3\u{26FA1}\u{22554}\u3D85\u{21911}\u3732\u{216B8}\u5E83\u52D0\u5B76\u6588\u5B7C\u{27A0E}\u4004\u485D\u{20204}\u5BD5\u6160\u{21A34}\u{259CC}\u{205A5}\u5BF3\u5B9D\u4D10\u5C05\u{21B44}\u5C13\u73CE\u5C14\u{21CA5}\u{26B28}\u5C49\u48DD\u5C85\u5CE9\u5CEF\u5D8B\u{21DF9}\u{21E37}\u5D10\u5D18\u5D46\u{21EA4}\u5CBA\u5DD7\u82FC\u382D\u{24901}\u{22049}\u{22173}\u8287\u3836\u3BC2\u5E2E\u6A8A\u5E75\u5E7A\u{244BC}\u{20CD3}\u53A6\u4EB7\u5ED0\u53A8\u{21771}\u5E09\u5EF4\u{28482}"],
    ["fc40", "\u5EF9\u5EFB\u38A0\u5EFC\u683E\u941B\u5F0D\u{201C1}\u{2F894}\u3ADE\u48AE\u{2133A}\u5F3A\u{26888}\u{223D0}\u5F58\u{22471}\u5F63\u97BD\u{26E6E}\u5F72\u9340\u{28A36}\u5FA7\u5DB6\u3D5F\u{25250}\u{21F6A}\u{270F8}\u{22668}\u91D6\u{2029E}\u{28A29}\u6031\u6685\u{21877}\u3963\u3DC7\u3639\u5790\u{227B4}\u7971\u3E40\u609E\u60A4\u60B3\u{24982}\u{2498F}\u{27A53}\u74A4\u50E1\u5AA0\u6164\u8424\u6142\u{2F8A6}\u{26ED2}\u6181\u51F4\u{20656}\u6187\u5BAA\u{23FB7}"],
    ["fca1", "\u{2285F}\u61D3\u{28B9D}\u{2995D}\u61D0\u3932\u{22980}\u{228C1}\u6023\u615C\u651E\u638B\u{20118}\u62C5\u{21770}\u62D5\u{22E0D}\u636C\u{249DF}\u3A17\u6438\u63F8\u{2138E}\u{217FC}\u6490\u6F8A\u{22E36}\u9814\u{2408C}\u{2571D}\u64E1\u64E5\u947B\u3A66\u643A\u3A57\u654D\u6F16\u{24A28}\u{24A23}\u6585\u656D\u655F\u{2307E}\u65B5\u{24940}\u4B37\u65D1\u40D8\u{21829}\u65E0\u65E3\u5FDF\u{23400}\u6618\u{231F7}\u{231F8}\u6644\u{231A4}\u{231A5}\u664B\u{20E75}\u6667\u{251E6}\u6673\u6674\u{21E3D}\u{23231}\u{285F4}\u{231C8}\u{25313}\u77C5\u{228F7}\u99A4\u6702\u{2439C}\u{24A21}\u3B2B\u69FA\u{237C2}\u675E\u6767\u6762\u{241CD}\u{290ED}\u67D7\u44E9\u6822\u6E50\u923C\u6801\u{233E6}\u{26DA0}\u685D"],
    ["fd40", "\u{2346F}\u69E1\u6A0B\u{28ADF}\u6973\u68C3\u{235CD}\u6901\u6900\u3D32\u3A01\u{2363C}\u3B80\u67AC\u6961\u{28A4A}\u42FC\u6936\u6998\u3BA1\u{203C9}\u8363\u5090\u69F9\u{23659}\u{2212A}\u6A45\u{23703}\u6A9D\u3BF3\u67B1\u6AC8\u{2919C}\u3C0D\u6B1D\u{20923}\u60DE\u6B35\u6B74\u{227CD}\u6EB5\u{23ADB}\u{203B5}\u{21958}\u3740\u5421\u{23B5A}\u6BE1\u{23EFC}\u6BDC\u6C37\u{2248B}\u{248F1}\u{26B51}\u6C5A\u8226\u6C79\u{23DBC}\u44C5\u{23DBD}\u{241A4}\u{2490C}\u{24900}"],
    ["fda1", "\u{23CC9}\u36E5\u3CEB\u{20D32}\u9B83\u{231F9}\u{22491}\u7F8F\u6837\u{26D25}\u{26DA1}\u{26DEB}\u6D96\u6D5C\u6E7C\u6F04\u{2497F}\u{24085}\u{26E72}\u8533\u{26F74}\u51C7\u6C9C\u6E1D\u842E\u{28B21}\u6E2F\u{23E2F}\u7453\u{23F82}\u79CC\u6E4F\u5A91\u{2304B}\u6FF8\u370D\u6F9D\u{23E30}\u6EFA\u{21497}\u{2403D}\u4555\u93F0\u6F44\u6F5C\u3D4E\u6F74\u{29170}\u3D3B\u6F9F\u{24144}\u6FD3\u{24091}\u{24155}\u{24039}\u{23FF0}\u{23FB4}\u{2413F}\u51DF\u{24156}\u{24157}\u{24140}\u{261DD}\u704B\u707E\u70A7\u7081\u70CC\u70D5\u70D6\u70DF\u4104\u3DE8\u71B4\u7196\u{24277}\u712B\u7145\u5A88\u714A\u716E\u5C9C\u{24365}\u714F\u9362\u{242C1}\u712C\u{2445A}\u{24A27}\u{24A22}\u71BA\u{28BE8}\u70BD\u720E"],
    ["fe40", "\u9442\u7215\u5911\u9443\u7224\u9341\u{25605}\u722E\u7240\u{24974}\u68BD\u7255\u7257\u3E55\u{23044}\u680D\u6F3D\u7282\u732A\u732B\u{24823}\u{2882B}\u48ED\u{28804}\u7328\u732E\u73CF\u73AA\u{20C3A}\u{26A2E}\u73C9\u7449\u{241E2}\u{216E7}\u{24A24}\u6623\u36C5\u{249B7}\u{2498D}\u{249FB}\u73F7\u7415\u6903\u{24A26}\u7439\u{205C3}\u3ED7\u745C\u{228AD}\u7460\u{28EB2}\u7447\u73E4\u7476\u83B9\u746C\u3730\u7474\u93F1\u6A2C\u7482\u4953\u{24A8C}"],
    ["fea1", "\u{2415F}\u{24A79}\u{28B8F}\u5B46\u{28C03}\u{2189E}\u74C8\u{21988}\u750E\u74E9\u751E\u{28ED9}\u{21A4B}\u5BD7\u{28EAC}\u9385\u754D\u754A\u7567\u756E\u{24F82}\u3F04\u{24D13}\u758E\u745D\u759E\u75B4\u7602\u762C\u7651\u764F\u766F\u7676\u{263F5}\u7690\u81EF\u37F8\u{26911}\u{2690E}\u76A1\u76A5\u76B7\u76CC\u{26F9F}\u8462\u{2509D}\u{2517D}\u{21E1C}\u771E\u7726\u7740\u64AF\u{25220}\u7758\u{232AC}\u77AF\u{28964}\u{28968}\u{216C1}\u77F4\u7809\u{21376}\u{24A12}\u68CA\u78AF\u78C7\u78D3\u96A5\u792E\u{255E0}\u78D7\u7934\u78B1\u{2760C}\u8FB8\u8884\u{28B2B}\u{26083}\u{2261C}\u7986\u8900\u6902\u7980\u{25857}\u799D\u{27B39}\u793C\u79A9\u6E2A\u{27126}\u3EA8\u79C6\u{2910D}\u79D4"]
  ];
}

// node_modules/iconv-lite/dist/encodings/tables/cp936.js
var payload = "A.A.4iQm1H50XihBHhiB01XCl/Hy0vDz0vDefEs/HdMRj2XqC+B8zQhBxBH0BFlC8C9B0IjINiP1H/GEkDtBLZjCkEaZxEsBF6gCHj5Si4P+MggvDjm/D2z/Dl7vD14P8mQ+uCF3DGFRFtCFkBFx3CsVHC+nHpqH8wBxCxCs7G1sIq5uDiOjOqIn6nDat2WCOC2m9DEIJEVNRCri9DrBoBA2B5BtYayzOCee+MG4I2HSG8CmBuFgpBaAGsCoCmCr3B43GU9xXjC4O/OkD3CiDpDkE/DkOrOgG3F8NjOwHlHyN5N4NCCCjOnBsW9QGwRmqXzQynB0OYEkCSEE0llDibCpsvD+wIliJ2uIlGgGzPsJ06mDCCACrmnDxwF8/XovgB7nfo2F3lH0D1Eg9QtE+uH/0G+oFl/E7lDsmSoPt2VhqIh5F8wJ64Bh+EikSnrMqmM7qN2sIttS41JqlGokHkpEn9bkrEomEw+GyvJl2P3PtmHyD8tT55UwjSj7L+tCsvV06E7ua84O7rU09fv9L3yGokC/qH8qHzjJvtKo7e1kV0zLvoK2lHl8H1bw7PolLnwYwsF39H6Fz5J86S15Q7K2iW29IznZulFqRm+LhrBhgLk/Hs8GosHrsiBs5dv0EjgB19W4gb9qb8xZo3I7xjBmkE+0gBr9emxDb8gCo8SmhIxoVxpFiyIh+Ll2G3Dgne7rHglGm4DrpiB0rRl8Mm+D6iIi5Lx1X05Up8N2/JhgP68Q38EzjEg3QiZmE8vHx2Zo0StgLz5N0yM8iGsGz2MGJt9GqIi3Lm/PjpYplD0Ly9X/tbgwU4rH29CiVr/DpqIqhH5uVnoJwhC3HykeCiKvkU9pE6iR+sD6mK50dj2H8/R/rL+hDqkF3O3yJyoEptJ0DmhL56M+6Vk7P1sUixCh1Lo0KoiIpzPtc48Yp9Tz4MxJ20IkrY/yMtmW2uH0hSjSmHv2J3Vw6W/xb1/H6Z02ZtoYp9Eq/Hi2GytIwqKntY+sCqjHo6Kl3QpwCotVv7K4rL65B/lZknSoU8+J/0iBktZ3wN/pFNs5H6kJ7J/1Zm9OuyMnwQ2gM7tJrwB+kOr7Xg8Th7Voe87N1wI0iZ5pV1gIk2XSl1N8sIxnK/lEoLyVw/WlyU6yCqoS3nUvE84RikJr3GxvGi9K5kjBw2jBmpBzpZywG79NkuC0hBs0bjwiBgiY/xW29Is+HrhQjxCm2elwVyhZl4W5uI2zM74I96E4lOmtPxvWojBlQziC4gI22QlxH48Gz5Z+kFxnDupG87UxsEtxC59R81KniR0oJ1kEz8Gj/Ck7VnyM0pHqlO51U85W4mFxqQl+Sg/QpvJz+Hs0M83RrsYo1dtjNm0Px/nBirGyyYh6GjiNuxFz3P4Gwrar2UxW4xD8qXz/NupM7+JhyMunNnrWgjYp3Dr3U29Zj9XpCsnM1sL8td4nD0c/gUk6T3wWquHz5T8yTx8Jq9SnuY8tFvgDiqOn0I9hNwxZlqWv2D23TwuCtjOuCo2br9hB6hBglOrxG66Yn6ekqHyxBukUjoe2uM2rIk3Eh/S4rO5zEk3GxmF0gP/yDvlX86JqtL1mQ3yMqxdhjRw0KsgCj4W5+BzjCpLq7BqsVmvKr4KrkW2rf/pJtUtjLp1DzmGylYtwFurD9sHm/IhpM1/F+JktO9hK5J1GhI6+Y7uYg5V3mK5yCv9J7yEluCkzLvtNg5I/gC+1GpqOmlf7qCvwUwqY/gY4hQz3O7oK2xCk6ej0W6wOjuNukDzuOu6IkvG4/OtqWi5Tz3T68Bx8IsgZ/vNpmLk2IouVvjfwoG2tO53O78E0gUh4Ms5X73MjyLjC4uLu+L9/O2gD6sCh6Bx7S+pfhncvtEq6PqvQ/pV88KxlEjyC0jJ/vSm9DjiCt2Di1Wv1EhxOiQkvY/vI24M/xao0Fg9Eh+Dl0Pk+iBj7fy4On/So/SlqL8kBv4D+lKlgBysG9oSwthB3wiBqDu4Ih4HwogBjpEwcp5NqmDstHsnEj+B9ich+C6uUlwR0pgB4+BupDl+Ep5cugYj4eP+4BsrZlqR3xHk2KrnMmtIjrHk2Nn8NyzIgwBysY5hFg9BhkNoyN35Ml5FurDiG8wMv8Zm0Pk9Kj/Sm+WvqKr/Q03HhpK41QnwB60Ov4UzgDg2MzwTtrD6siBvidj1BloCykd7wUwxZ55gBw7eh6Ok0M3rWlsHmlC+Bhasxb93TosTt8Fr/X8qH5tEwuXvhV41gBlonBwtkBruGr5YglDnvGuvHk9WkL4nEvxck6P9sXmvXhiSg2erkWtqPmqfh2cw4V5gChkWlMg7jB5yU0vDwhJp+Tm2LgpFl/Km/GmpOllLjmWowP1xOsgeltGqiF3nN6rTnpWl5Kw2V3vOgvN5mPk/Z3oe1qF+retwG73MmrP22J9/gB43hB1jM53Wktc99bypW5hRwhHgoQ9oF6qHlzei/LthNgrWz1T07M7pC0gI/zR/kFiwIoSq4N3nXg9Gy6Fs1PnhV0hck8BhyRnrCoyPpnf62W+pGrnZt2D1oB0sCowC2kG4yNhzSgwD2E6sW50Yy9GswHxhWwMozLgmD2Do+FiyH35UmhLlpJ0uWv5f4+gBtjWu4NiCtrRmrRmiGtwdsxbo8B/jazoE9am0jBv+Rk0Hq6Fp1Ys9XgqF9rek5S3oVqezGs9a7qTwkCsxVp8O9kExhIqqLn9G0I6yJ65CwtGxlWsqMrmKggU59diJuohB32KkW1e5hRu5IhtDwnK/0C4kS10M5fhsBxrMizYlxNt/S0JsmL50D1foje30O31FxyRsviB/wJhiOuqP4xHkJzansjBy9CotVjqLq6S38GlyM3lE8xQx/T4nUz6LnrFq1D7pJ68G4yfhgoBgxfj0e8jFu2B3SonH92E+iVj7duzhB56gBg6M+jLzgItzNi+Hw6S/ga4nbt9FnzXuvT9lW44O11IpZi0iBhzlBquZ69JlnHv5F71NwzZr4gB48f1piB6qR7oRg5EgyD+/S7qdynKvqB+sEx4LoiFz/EiicliHo+OvjNlmP41HkuOv+dqzG25Y56Nm1KxpZuxQpvM4kgBt6EnpDm9F51H12KvjHvG6gTtLzvd40ejrQ9gDujWzhCj/c8pI41Q6sDhwd++iBh1f6gJlVl4O6wGmtfryE57XswXyzD/7hBy4Mp+It9E44B08U0JrzNhXmqBpjClT4nIprCf3xJ6jH4rNt1UxkB29ahoQivSj2bypTjiWi3MrvMuSy9WuFx5Nq4InzSxzCkrCysRs7Kw3Eh1UoQk7P5lCm1K3yI5vbipkB7vU9kLu1JznJ72FrlDi4NsjPhhU6xX7qdmhOg6Kq8LtxY55Iw4By4P1xU39Co4RzvPnKl4Bo/B6G/iD86I4lKr2No3V34BkpDrqKy/ErnHhzHsyTnyYu3GnhKuhPpnFynQ39W1Y++P9mCymD1yRmQssc9gRvkFqH6+GhqLk9J4oE71Fo4TtsIl7NhsBh4FqsQunL90Nn3B9/IotBstSvgRu3e38S4lHjzFj6CxpSqwHqlI1wFx/DggBg8V/5N50GmmW78XoKinTv/XkuK9yFkN/hHs5Gq4CwtTn0JpuV88QnqC22P8D3xG2oCt1Ot7FuugBl/WqKykPvwPniPi1Q20Jl6QtU2jbv+Eh7J93Tk0C2L+zH6jHosC/EqasvCwtM72E1jQo+N2nJtjiB4vS+BjwVu3JsVwrTr0JwnN7vhB0lGw5K70EhwMq1D69Rp4Nr0IyyX1xR6uThmRjwIk+EtlG8lV5yTqnHqpG34IH89Xc/8SvhDwnbnrem1S9DlqU66I/nHv8EkkGvxEyrY+yK70F7gM24PxniBo/Ut0V8rMusZ97f0rIo1Fx3P2rCmyPyrNvqSn9P4yXsczvU24SkiCxmNrNosI3Dr5K6H8hMp5V4nB5Jg4Yt3MwpUhoCrMj3B42Fl4MxrW8W08Yh+X6xjBh2VoH/N9qHtgHsuEyiB+zIxOsyEowHpiOnxH2lZnpcglf2tCrwIxjO8+H59D+8HnlZqihBp4R4zW9ngB50Bw0G0uYtwOvkUo3Y1jHgvLu6HvkNvFhmWytJ2hWvfGz5d0qT1qLzEguJi3B8lH89G7gah4Hs9X/iNrO1/Bm/Ji4B7+Gi9I+wFphYikEs7RryB11G9ySrVytTqkLl6Xmb40Ox6K4iWxwhB0lPyjOzjG8/LlmjBk2ek7Bu5DzyYqzJ+kLtuPr3B5zI54EmpYr+Y26Yp7FtuIikb7gnB6hJm/NZ2hB3jYgtexvSwhZhTvtfwuG++Xz9aokL44QxnOF/xU8uPw+E/qL2oLyiC3wFslSz6kBkjR5hRovhB16eu6IqJohOQx3Wk6Dw2MqgRzsaggImuBz3MmjfhrL34Tj8Dw2R56U+mP26Jz4O2Jv4ClnGqmegEgxD/ziBm/BiwGo8HtkPwuIkvdriiB1/EgxTj8R02V9lNqKnqB8Qr4JgiRm5Lvhc4gdpuGv5TooW0tI7whB+nB+tElzGwxV14Gs4R66EhxiB3OtT6UglFwuC64Cz4Lw3H/1H+hDn1CqnC8rQnQrlM+rBw2NtoN2Dt/Jk/Q62H7wO4+G2nT1+fm2V7uNqQ+9Hi8PvsP/tQjkCrMokN1uO+Os2E2lYh1F72VkmB4sEnyEryB4kT3iN7vCklExQ9rH+nH7pDu+FnsJi7SskEgpHruZglV76X3Y+1FytV1vGz5U+hS/8VikI/iCg4H9hM8iU/oE7nFw7H1Mh0InkKvyBokUthNq+O+8ExyVk/gBlslBuwkBlmc21GhyLiqHjsBvlG2/FpIv5Bg0blpfq0Fn0Gy5Yx9CwlH9jd0kX7kOg/S1nEpnVo6G1yCuwMkiNlqiB2iPmpOpjU08Sv/TmzOrkH9d+xClnFu2EnjKmgZx7UklD7gF5qI86P85GtpYwnFo4blpQ7zB5sNnoCsqkB3Yh/HrrGomC/gWgnD+yGw8NjhCl5H1/B4Gx6Lge+wKw9E4kW9tR1vEksDzqFkvCzrG6nVutFz2R4kFtDt0XugK39M20CzN44SzrS9Vla9PoEihTwuCsc9+HghV5hiBu+Q35PjwC0mY61B2iGi5CxqbkVk4Gx4Hk0D49Nq8JpragnIsgHthBtuVurL+iK67C5kai2gBwkBl1Vj9Ls1e71Tg6Nj3X4rS18B1+Ku9ZxlQjuQ2/KguY9obksDn4J0qb3/LtiP0mQoS7pG+1I8hPnukBsohBkiGpxXj/Nq2drycgrHmuI8jIowJ6oElsF94iBmmY/8WwqP+/Sz8cw9djqiBnwCu7P42CtlFsrHmyQvjSl0R2gSpuE/0CvoL2inB/0Pn7VkqT9Hs8Nnwf61Fo2Z5sWz3H6/Eg9LrsG2zTt6Jr0XkyiBt/cw/IvtGhlI0uZijLihBxgTqqPp0E9K4zIlyXqiFhjNgvbzhaqkchmjBusgB3ziBiiLj2ELmrR2zDniNrqG2/JpqC0hI1hRojDl7D23Jl3NrwC8yKo8IrsJ4sWzkgBtFo9O+gJmwG95D45BpmEmuIuuC33MuvP16I5rCnyL02W36Nr1SkziBjyVqmCgoHy+JqBxmiBrgBm7B51EqjoBj1lBinehsHx3E+/QrqJ9gMijLxhP35Cw8G6vOx5EwJ1jGhuF3jGm+RnpIy9HohJh0U+/F0uOx1gBk5Xj3Y0qG8kX2Kjvfk2SlhG0OgvUk5Ct6SpsCumFxnO8qdn3U87Jx2MxlFxhBgO60dc5wjB+xa4I9+MkjGglPthRtnFx0G+8N0mNs8CtoN0xJ59BxvW60O5pB4+H1vO+kNv1V2nBsoFslHo9Dj2WzE2X+1D2tS4lM5oKzwPo7J2kH//Fz5Fl6HjwCu3VrqK7lCn1E+/Jj3IjqC60ah/Xg5QmoLvzEjugB+G86br7TAu5Qj/N03LrrEhoK0ub5pcinC+nOpwV+ijB9iZonBn0J6mdlkF76MhpF1wCy5Hz7R4xFsgJ3zJ0hH1lEv3FqnHk9Cq8HuHhwC89Dx0LthH3J+kgB9/BxobspS9pJp9OkzFypTzsTl/C+9Qs4Qr/fqlGg/OtpQ43apiUr3M8xiB7/jBm2EmhTh1To2e1ujB0rO1qIkqDh4J89B2jX0oH70QgnLpmRrlCykN1gK3Tv4B99Cs2b+pGj+gB+wDkvOtsShhD29fEz8T9tGuzD6vFlwQm6Eq2Ds/E43C/+HgkZl/KqlBj8Jx7Nu2Gj5C3sDu2GhqDkyGy7PlrItnJrUwwN0wHrxbgkL6vZlnZgiNj4Yh+B6iO3zLykcz4NxhK+fgiK12IoMyrHrrJ0qHtQ/jEulF+3DufrdzajzRsbz4C0kIkyDwmN2K5jPthH/lBqoP89Lm0CjvQ1mMimWluU0vY+lCqxE9xCr+gBizOruL8wQyWz4KglH5WliI83SnhOi6H03Bg7C9pNm0bzudw0Kl0QkqQsyPjsaiDpiI46Q/lEpnLy9V74F2Pt3RoqRpuSq0F0yXt6Hz3Vu/Q+kUhcv9U+9CqoCluK6xJ1qKo5av2F3mcs5VvgZuxE84VmR35SvoGwwR6sLt3X/uC05K04Vlkf6+O+wR11Fv1JhkV0/HwqZrjjB+ra0NzHwM/tW+1HljI02HuvD0sPr1SmzEnvE0hCryB7/ChmEz7Fg8Bi0OrzD4rC1xNo1Lr4H+hJ8/EzlMigS+jP13cg3JR+0Q3xGtvYriHkK6yCiyC0rPr6Q26K+6RlsYy3GqGusP5hUjyB4sGuzChhIuiZsDn4gB6nepkKhqWs0ez6eqloBpiFCvmhB8wOswQ/xR8uPpia0zCm9GwCh6Bh1JwvWzcpvT6pW9/Su2Bo6DivVx8X/uCg+Di0Hp1UmV8jHg7c7uZ2yN5uR/xG6rVvoU4vYjva0hJmlNkiNlviBpQmzVn7Cj1Qo9Xx+O0uKj+OmqIgtVx9D11Rr+Ng0BqoNxzEqa27C52Fi7bjoGl3Wq7K0jD7Kp7VwphB/qOl8Dz2KgndvoSqsQlld24Zr9P47TxmZwifllW3kN+lDo1iBz+Iz+c40B85gBr2YulVntSl2NimSxtJw7HrnQoG4pWvqHm6CrsRqtlBppasrHilPx+GtzE/mH4I3jQykLgxGjgOmjGlmHiva48GvwbomO79Om/HlgM5iFRkxIyhc7ukBwqel6cs4DgySxlOx4JuxLx9ByyQgZvWyiC1/K/tB9vJwxR5zWijJ0gCorM+qB2tCpwbumFzf8ib/zgBy+OzvN+7bykD8rDruI7uIirQ+N3kU8zKr7Rg2C+nEqxL3rBo1NtmiB4van1fu7CpqCokL6uB/nJ76D4+Kqobhjc16D45MkhH1sK5rCxgMsqZ74FnsIxwK+lNuhJv/WyqCw/N4/E1wKu3GgyHn6NztFllF41P6uL83G0Gj5Y2pU/6FhjWgtL/gFsuO7pT/2EiiDwgcpwTnkM+gHwtWllQr1C8rLvyEq6Ip5X2viBt+d1yD48dz+I52Su+ZpoD5rCw1FnyUjkE40CujGo7F+nJx4JrwBzrQp0Ck3f3rQl9JoqSx2CvtGxuI5SmqNm6Fj3PwsGxyK8iOKprB5yP26Vn/DvCnnSknX17UouDxtC47MlzGisEu1Oh6XwjVjzZirStvKuvBvzL8hlBhmJnuVuiYr9b++RpmU8sGuif5qgBm0C0iNhlQttFw+Mr3MimKq6Ty4C/1e+2JplI+Iq5c9ygBuL4jhBq6Dl2W9gHgkBhqCiiX8gBhqT5uB00b/gfsHw4D3lHxV8kR1qS86Z34OgRstBzvEgwWh8d6jXlkK67D1yTuuf/9Y8iL+gK/xPuEwpM64D48LkFnshBgtFgsUh+TnLn1CwsMllRgjDyrDg8E7tH/hHq9W17N2hSx0JryL6gFhyCuiaj1hBgnPm8M98P4yF4qBj+S63R6sQ/lLu9Eh6Jl0I46EnxF3RhmHs+Em6M18S59C61O0wK7oSxhDuPl6DCqjlBh4d04EyrMvjQ+ncloEvnagjYwD19T2jP33OluHitWqpH/4gBw0W8vJj4J76V61D6lLjvJygYv0FovI7tGtwEquF6gIG36L6+NtkR9gOq9O0+KomDz0OvgPqgE26Lq8EriOx6JkiV1xFixE89LlsZr/Ev3E4qG3gBtSwxNhlI4yV7Dl0GqgBziQ7rH+vM6mSrjcstD8mGpyK4vG+tUhwLn0D/4LoyJ+2FpoD+rOtCnqawoKkqOh+HlxK16HmrO1kC7gKi9FziG6tI0rM5oWq8T/rWiqf/uQk9PrrO71G2gFwTihI6xCl8N+7T5iR6pU/sFllZiyM02JvmCn8F6sK59Q5lL68d8uDl0YusarlFzsc1iD26LjnIqkF+rGn1NqgFjyBitKj5KosOrBjrKu6Q/MtjP+kCgoUzqMwrLhM44D5qblpFsKspOpoC10G5pHhb+/H4oC4wPk9G38T6xU57Mx6R+sgBz3ag4NhnJlzC4gM44BrwEr2S6hJl2E0tbxhf08T6Lp4RmpEioYnpRnyIl0ChxB7rBwvO52LqsG0uarxLq5CohBqtDn+dglEg1S3uP/HwtPmwOt/D6iCah1Yz4H6yEt5Gu9GhlHihZ95M1zJkuNq7JnzOrlJqzZ9xW80H0yCmtStklB8rR52K0wO31K4xB2jI58KjzCnVnkG60Z5uKgyD3uSuuMu8Ll9PynDgSp0DrlD4H28Bge9jGoniB1gEz5Tl1Itc+6FtqJkxQs6Hk9BsU3jVtrFUmxG6mRn4L++OxqY2tQm3Fl0V48iBngmB+tPq+O3gYs2CtgHmrRv/DgmMpwQmnYn0L/nVu/SstBmuM9ggB+9UptFl9Iy/Rv3M2vG7oM+4B3jJynIiqEzpHh5E2kgB7ljBohP04Pl6Xo5E2rOt/M1mKXs5LtGntO6qK3/HqtXlxZgK+6D2qFmva3pYogG32P/F6/G+0V59So4F1gF8+Q9yItF94ItjIpgBwugBxqRq4Dl5MpmB4nBmxQzoUs8DuqItJtkB3lB+iD7/DwiPjoV98HklGxxCs0f78Tm+H65M3oasrOzzD+uH51Z0/hBz4DhxUv6El0G40RnuS05Cw2C7vC42Hu6Yj+hBhnBk8mBz/O7+U2mcjtC9hD07JrmUzmH3lCi3F0iY1rRnIh3P07W0gMr+Mx/R4sdxCl5Lx8Dv1Rm9gBkiCz+Ok5G7uNx/Pk3YhnDgoJpvVviGniD68kBnodymGn5Mi0B+kc3jE38FsqP3riBmqBob4lfz3Tp9IghJp3DrkFnLmsGonM/xVw5S18K2gC1rN2qOsgO4jI7jiB+8H0R+mW/wVoyN80FxndsxLzzKgoaljT2vFsDsyPl9Xw1U5vB4lJ1+UunS5+Ut7CzDn+HmmcviRq0N7jHhjJv4H4Jy3Cs9D+zYvlEq0E3xZstEzyDrlDhpEiLiwXj/Wg3M0kV3zS1nR4N+6XlmMz3Ik0fz0NqtHp7ErkT42EmvavqInkYkmhB5ucuiWrvDkpG/3emhJ/1D4sLzvKywOhvR0mSE2nIn8c2/CwwC8xCw7GooOv6MqMg7DypM19ItjV6wPqnO3qHt3amsPt+IikDq/Sx+Xmnf/oeu6GiNi1PC0lCtE3jegzHy2dM9+kBthDiparmIkkKv4Uk0V3qNqxUr/gBxjD2xe9qN7kO20gB3ySvuBstE5qU8+U6vH1mV4kBywV2pH/oBj4Sh9B53JomFk5JgxI1zM81JpkVo6M1kP6oSsqPj8gBomFy8I73KqmYinH1wXtlJgwiBzkShoJ7vC9vJijTw+EhoJuyU7gVxzOiuTxlS2rLswDi0QjxH39T+tNhjIjiE6jar9Ki5I1kZ/yCm1W8WihDl4EjtLnuJu+UhgHs5PzhgBx1BqhlBhua73K29C4vJulNhjUqpKn7PwvF/7C0pI0xYr1iBpJw1c4iI11f+xb7lLlxVqgZh2FhxEvuIrbo3Cu6E23Oxmbu9G15Hy4U/vUo5Z1+Pi4B6nVzha37GyrI4kRinHr7H1tFtwT6idt8TqrFhgG93IgoUziEg0OtD2F1DhtWyvQjD/PsmCqD5oWstK2jWhc1je79CstgB5wTviJw6etze2tB03bjyhBg4XjsM97H2/hB79fmpQgpC0G/L+9BsoE7mB3pLx1Loyc3iQ7kJl0IqgHn4J+lZ5/FjxLohcpsElxD3mZmmMwJrV17Fz7GgmR5qLt2Hu4I1Lp8B4wM43NihCxgRjgD8XgxRjkV/zJuCnqCunhBz9C1icmrFq0Y/9Qv1PmjU7zGutOr0S2uQ9qZoI+lgB6jGp3dmxGVgnU9/jBw6Fsre3tkBgnHyzOnjPqmYjjGrjG36N2qVqjHjseqke7od8yDsrBsWyiF87Dg8Gs9EtxOl6IiwW86H1hGigHq8B1iYvmOlG+lD6tYnuaolIg6VzqctpB6qBwjOhrCuoImsI5wGn5QxRyjbn3Xq7LmuHwDiuDn/bg/P75KnmD81a9+Kx4YqlhBx+eu2hBxyiB8of7lFw+FzwV+5YjqezjE0xSvvI0Pr3Jo7N/sK48Zj/e05CxnBgmI+W2tT5BrjG41BggG/4JjuV2/ZzlP3bu7EkwL49Dxhcq7c/5M7gD8W6zN3jVjtImuN8jQ/yWj3D+uE+2CimTnxV5pG+mMvvDyjUy3CsRjtPpyHka9xK/jD0mR+wNj3TkTvgF8vP3kV66Fk9N39FupPl+G39HghFvyI6+U3mZzNk+UjjPzqKurHgsM/nGiqI/tKgsIj3Nk8HphI2mC2hFnlD/0MugIqxXhlfw+Y7oFumQl8Zi1Bh7B6jFwrQ/gOigHpiXg0X5pWioev9Wv6G6/YwqEr5HixKjgIisFjoRmnD/iH+3I5hBkyBm9EkyFy2DnuiB8+LmiHghL4zFz9ZuhZ6O93It5Q6hKj8L82JxmS04I+1CtoBmnEriDzxD+5LywNjxCryEjwN/mB/vIsuZpzH4rE+FlsKv/O2nYoYz1Ex+GwoBhzE5iJzL27Ds8F0lE2lRr9c6/I+sMluPk0B4J2jPvoBn1QpUpqFmkK82JgD6wJhpO0zCvvDpiBs9GtmWupUtuL8raziGh7E5vCivD6wI5thBoCuwZx7Wq3Em1HypPxyH8sJ7tH/nRz4E8hRzxNkqFumarsTv7FgrP36Pw/F6sM9BojCxxK/hFkJ3qHouKz3Qv/D2hbvmOz0Ksha6mDy8Dx6MngWw5OonG6xQz+bs5H9yH3uKkgVq1L7rVyqUr5I91Jt+EgkVh0XuxFj7Fu8Mz6EshWzyCtqBz/a+5TqwGjkdk4IjHv4HwvKq9F8tH0kHzge2/QrsDnzBl9N8yB2pct0Z2sKxQzmJ88QxlXw6W36Gp4JypT99JvrJ26f/iZo1SppZo2RlsPynPmgJ10Blia6nFihLm9Jlmd4nJs4J8mJqnFx3Ls/K1jL/kUo1d1oVymMj2R0ma9kVnkEvpH6oMr4L/Pm/Ds1D3hIlImzBjzB8uI37FjzCkI3HmxmBv8fpwClkEi5V53VqtC/sCquF6wM9sPiqMlzKogVkrMr8W06Fw5TluoBwGgnoBrroBYyCo/Z9yTh/CkK50DwsCeKCQs7hBzgFpkd0NhNOe6hdv/cJlWKK8BKWWiBENklZnjZIFcElRi9W1pYOKRqCRSd4DzC8CiEhH+CC/BiCkDQg9K/9KECTtCUwDH4BTPWlBJ8C/C+CzBiFCCtCoBQRZawBgDkC1FwD9B8BFhD6BjBwBEqF5DiBdK6BcyCCCgB2B+C1BFPOwBG/iB+1OtuOYwGi9nB31Z6iIvwV8oG2sgBlzCxhkBk5D5hDmByvbxvbtS6yDr8DtrBqrBpqB07cqDh/c8lZ67Dn1H7kP8sW5kE9gXKWFUlDWE0/cKESCUOGFGCCEEGGICEEEEECCEIECCECJICGCEEEC9scgBkqhBIFeRkBFKMUUOIKCmBISwB1hDGCLkBZkBFEGHT8BXRiBbEWkBLPNGeGcK6BLIaHSSE1zfozDjqDSgBgkBhjBKyB8O8gP89C1tMhwGMkzkB13jB00FwlL52LpqD4FT4N6DQWzaEHQKZ4ClCMsC2B3B0BXFpBIQJyDVzBqC4BzCYlCYoDECFR3B2DNQrBR6CCjBjBkB6BN0CrCoEMoBOgB3BuygBg3C3xeynQGCeN6BrCSEKCiBYKfuBCwB5E8BV4BZzBUpBQZoCS3C4DuCnBpB0CT5CuBnCKmDlBzC6DQrBatDZsEoDSrFyIvFTJyG9DhD+BTL2BhC1CwEpDYRkDFE9E6EEHEiEzD0DrBSxBQxBVyDd7C0D9D4BKSiBCI+D7Bdl9VghWd/C+BxCqE2BxCZnDU+CbZhBtCNqGvDhB0HZQFyBmBfclB7DSkCYqBC9F2DmFWEqB1CqBVZNqChEuBN9B6EHwChgI0iIzEwE3B0B2B5B7DJ4FlB+BLP2Bz9Gg6G8CQwCGlCOvBoDnBxBmDHRkCnB0BkCuCnCmCpBqC/zTS78CIqvTnuTIH1kDkxEEMOuhD6BoD2BceJsBmD7CkEiBTyGwEtIQmBqCxE8DnClCoEaqDKzB8B5DyBjBmI7ITsILvDeIrByBN4DqCxBwC7B4DhCgCKeMYHsC2BQpiDsMs0KzgLn7FiJWrBFkBsBGjBoEMCpBnCqDCvDc+EiB9BPdqDxBfjBsDkDpCoBf6B5CF4CnGgDiD3BGYYCpDPwDfc4DrDwDpCsBlC8CrBCqBE4DuCqC7GmC7CmBvBgBrBN8B8BrEJ2C8CsEhF6COlDR6BlCuFtEvBmGnC3CIgFY/CqF/EyBzBiBV1B0CXYxC0BYlB+6cv3cvBGZkCFtCCsCK0ChC6B5CgCoBVEjBOiDnCYPeQa2BoCEKGmBXaKIKFkBkvDSNJ+BSNYeMEEtdnBkBEKfeTQCwBpB0BlBFKf6BXYaiB1ByB4BmCFOXPzBoB4D3BXQ8ClBmBnBajCF8BUasBGqtX7rXa6aGUICEQGEWIOMqqUlwU20JEGEUHYFIqBMPQCESfeVA2BLaxBmBFTYsBrBMWR8BJSQWEc4pHvvUi8fp8fnCgmgBGOEKEGEEEECtxdgBPUcNwBLQZ+pXloXFSYC+sRv/QIYRmDtBqBpCEyBM7BEUgC2BhBZbH2BClCoD/BsFCFzDuCkBwBGkBjB3BcPcgFlDX2CNnBmBvC2GKlBahDWa4B8B0CsDzBkBe4BgCzhBqtb3MCKCCKCICCCCEEC/+jBkhS3iI+hF8BOnBwF/BUGTrCUCekCsCGxCyER3BtC6CXmChBE9DiC2Bc0DnB5BsDIlEJoBZ4BiChCM5BoDEClC6FnC8CCnEoDzDG2B1BsLpFHwB+ChFgCgD5CVL4D5GgG/F4HkEjC4BsEpFsCpDnCd8B0J/C1BuE4E5E9DCqBHL+BpC0BjEkDpCkM7BpChB7BqDMoBwC3ElC+B+FGFrBPSHsFTnCiBJW8BYjBCc0CQT6BLyBc/tKGgBHiBkBs3M82S3mbjlESi0Wj0WslZj0B8qC4BCeQXIJYZ4BFM0BtBLQUmBVCoBYHuBjBSRn6U07UQIKNO5zYMFC9xBj5Do6DQzOiPEq1RnpQFGs0RzzR8/d9sf9uBCS2BRbkDhCdK6CjCJuC1BsE1C0CtCZgCkBJwCCpCiBjB4CsC9BU1BqCkBsnTnkThBrCEmE4C1D+BC7BuCEa5BefG4CaF2BIQoNMnMUanCCckxfCCIHEGECKCECECCCCzgOCCCEGEaCMCGGEGIMEEC0BxBGEEGEECICEFGCECC5rQowLr6Lk2Ls1NxwOE4BbJ+Cdc3BLYQF4BbkqSnnSlCHVrCuD4B0BgDtDFEOHHlBFsC0BNHG6BXgB6BffKGkBS1BsB0CzB+yRjqYMUvBgC2D/B9BQoCcnDkDXcnCrBImHwBlDiDlC1D2FpDrCoCxCyCkC9DZyC2C9E2DoD4CpBmB/B+B8BvGuDgBtCqCxCHWFjC2IvC5BE2BzCsF2KnHkCxC0CrD0BXqFrH4CgGzDsC/B0BsC1BoBuBjCrEuJtEqEtEpCJqBiCWmBjBCsCpCeQoB3E0EpFiH+CnEyC4EpHiFPiGjFUvCwFtB7DtB+CmCoBFwBnBmB2oE0Bl9DIJaPYKQg8RCGCCFCCCECEGCQC7MpsWWGGEFGFO07PzvGIUeCCh+HyLyBcwVhXiBtBooF/4E3NsBJIFg9Mx6MZpBaMUX+BYO0BXgC4BSEwkTEICEICHKOGn5BECp2LgDnEQQcIMCCE34HyC6H8IwJ2yN3hKQSTGWCFMOEMONKO9vD+BqBiuGIGvCijK7kawoXJVwCn7Mk7MbPCME+ChB1BCoBbSx8M48MaKER+B7BSx+M4/Mu0FryFzBarByBqBGMgC5BsBlBQkBjBP3xUumBktTPc7rJ6sJMiCvqNmqNhBK5BnoLkBCSEkBu3WCGxyWpnGioGgjPpmSg8c/7cwCSHFQCGGyqF2BPM6BIVbKsD/BqEEEwBCiExBWpC4CzC6CC6B0BCdT+DbkBiBmCU7b2K6EkF53HFKIivLIKEiBVMOZQcTkBUIeYWn+MF2GgCJYvCuBSuE0FM+E2Eb6CKoDynPF7+JkGqQy/ECOQaRvmJioJlB2B7B4BxBMVKoC8BxBlDyCVI6BgDTMpBoBICcMrB8CIjBkCKkBlB8BgBPqBsmTnKC5gUkBQrBaiBOVmBRcEuBXLsBaPEyBajBEWIaeIOpoBKaJJkBsBMSo9EQHwuFjuFWJOOJlrEuB40IklGGFCCGEHIMMFEFECCCCCIGCECFEECCCCFCEGCCECGFGCEECECEOHEICCGCEdcEECECCEHGCEC1Dp1OI4tPrvOuBXO0BhsO2rOF2BXoCHyB6nS3yCtzPz+BKIKUvcC2EmvUCKKFICFCGECCCCEGCECIEILKluUCCSJcVeGWpBFkBFmBVqBIHHML2BnBUEgBjBIMUd0BdJGCgC3BH+BpBEcXaNZyBgBXOPoBG01EruC/GMKCYgBPWLIKg7GIQUCE+BmChBIYwBrBoBCWwC/BrBqBfgDTPOlByCVUUoCoBj/Jy1FpjFCuSqjECCKGCECFQvCyCaEMIsBOixEovHOEKECIKECE1lJMuBCgBNCF4C5BHgChBSLMxBqBYahBwB/BSVHyBK5BoDONKpCkEtDqBtBRRiDGhBeCELyBuB9BMQrBmCSrBJTaOkEjG0FJ5BerCiC4BzDewBzBZW6C2BRyCb/DJuCvBrBuCyD1DQHuBOvBmBlBSgBcXauCJtBWgBKuBEvwEWC0sBvxDEUNgBZgC7BuDhBflBoBElBIFcUjCyDCtB+C1CgBEaY1BeF8BqBgBbhBUpCoCfKQQ4BjBUgBJUGiCfHkBMZmBULiBQF67CECzBulDpiDSCREYETSKICGUIQqhDME+EM8Hl8ECOOCvzBpzLu0LWFCGeSGKINJiBgBq4Cv8NsxMcMeLIEII5vB8H8COwJmF4hQLl0IgBeJ+B3EKvSCgwCKHoBHFcRKabCIkBRUJGgBMEKFKt2CwiJvsIkDyBmFerLSJHSiBEGjBWtBqCUtBqBCxBoCbsBQCYCZWUKRLObuBTcTqCKKdIgBSILWCviBSONkBL1vT0jSOLCQKG8EuO4iG3GSLsBNMMF2BEEaikEECC/IYCrlEEgBGpxPgyPnlC+ByBqH2C+F5D8K4CmhEEEtmRumRECCIECCCCEMEAECECEv2CQWC0BLTcC4vBFMg6Bn6BGCIFIJQImHHGCFIG1mBoCgCsCF0YCIQLefWcMGWGy5BpoQskQIEM7rFssFC2DEFEMHHIIkDSESHKKu+sB4E2BiFS0BCCGMCEA.gICGCCCCCCCCCCEEEQEECCCCECCCCCCCCCCCCCCCCCCCCEECCCCCCECCCECCCCCCCCCCCCCCCCECCUoBoBUUYGCyFCmFsFiBOiBOEEEEIEECEMC0BMC0BECCCCCCCICCCCECoCOQGEICCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCqCSCEGCCCECCCCCCCCEECEUISKIC4ECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECECCCGCECECECCCCCCECCCCCEGCCCCGCCEEEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCECCCCCCCCCCCECCCCCCECECCCCCCCCCCECCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCECCCCCCCECCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCMCCCCCCCCEGCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCICCGECCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCECCGEECCCCCCECCCGCECCCCECCEECCECGEECECCCCCOIKCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCECECCCCGECCECCECCCGCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCEECCCCCGICCCCCECCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCICCCCCCCCCCCCECCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCGCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCEGCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCGCCEECCCGECCCCECCKECCOGGCCCGCEECCCEGCCECCCEEGKCCGCECCECGCECCGCCEGICECESCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCKCCCCCECECIECCCCGCCOCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCECCEEEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCGCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCECGCCCCCCCCCCCCCCCECCECCCECCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCMCCCCCECCCCCCCCCCCCCCCICCCGEEMKCEQIIEKGGECCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCGCCCCCCCCCCCCCECCCCCCICECGEG.AgywCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKMAAEEoKAAAkK6K0KAQAOAAAAEAAC2KAAeAA8EAAAAAAAAAAAAAAAACAAAAAAAWAAAAAAAAAAAAAAAAAAAAAAAAAACACIsFAAAAAAAAAAACACGAAAAAAACAaairDAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAuKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA65CAAAA+JAAAAAAA";
function table4(addRun) {
  forEachDerivedRun(payload, [[129, 160, 64, 126, 128, 254], [170, 254, 64, 126, 128, 160]], 19968, 40869, addRun);
}
function getTable4() {
  return table4;
}

// node_modules/iconv-lite/dist/encodings/tables/cp949.js
var payload2 = "A.A.g4X50X62P/3P01Xv1Xu2P+gBsxuDjwuDriBEs/Hdj2XqC+Bw2QGxEqBr4Qi4P+MuCorvDGp6sDHjiCoI4GjRIyFhB56Qm5P08CF3DGFRFtCFkBFUF3iCHC8nH16GlFkCjCuBXrCE0HN1FFHy7uDjhvDC2CEh1Qyq/Dxp+DgBIJFliBkiB3jB6BghB61P9BH52QomQ1Ng5CFVF6KLGCL38B8yBtC4ChEiBEFFE8L1FFaCz2Sy2PmXCCJCotCLCkhGpGvwIgrJtqJ+pJqBxrJtH//Pkl/D0K1KqInrnD/hI1Bz9OCOCszQCSGOLOeTeO5DCWGOLWeTee5CcRcOnCkBZkBSjDFQFJFRFgBCGCEEEEECC0kHroJooJ2ClCduC9D+DxE8DlCO1DqDhD/mJypJxDyElBzB2CnDgDdEjBKkBvBjwZSvC2HWYC1GyHzJmCuI7BqxY56G1Il7RqpQzpQC4pQznQ0ClCsDSCIOC3E0FrH8BwG7BHsrYh4GlE18RRg8PUC47HavuWrBoBA2B5Bg7zCEEKCEGOCMEGUCMGGmBEECKCEGGOCMCEOCGEGGQCQEECCECCKEGCKCCMGGQEMEGOCCMGGQCQEEICCKEGWMkBQEGOCQGGmBEEMCCM2BEECKCCGCCGCKCGEEGOACMM+CCGOCMEWECMGGUIE2BECCOCCIMWMmBMGGOGM2BEGMCCKOWMEGOEOGGOU2BECCCICCG8BEGOCCMCEKCCCEGOCMEGOIkCCGCICKEGOCMEGOEEGGuBEGCKCCIGGWmCGGOCQEGQCCMEEOCCMmBO2BGGOUMOGMEGKCCGCGGmBEGCKCCICCEGCGEGOCMuDCECICCCECEGOCMGGWMGuBEECCGCCCCEGGmBmBOGGOCQ2BEGOCCMmBOoBMGGQCCMGGOIMEECKCCM2BEEOCKEGOCKEGOC8DEGCICKEGOCMmBmCEGYMOmB2BGmDEGMIkC2BGGOGkCEEOCQGGOUGGOCCMEGOCGAEGOCMEcCkCEGOCKEGOCCMEGOCMGYCQEGOCCMGgB0BOGGOCCMGGQCCMEGOCCMmBO2BEGOECMEGOCCMEGOCCE6BEGOCCMECKCCECEGOCKMYkCEGCKCCIEGOCMEGUCI2BCGCKCCMGekCGGQCCMGGQCQCEKCCGCGGQCQ2BGGmBGGOEQGGOEoCEECKCCCEEICCGEEGOCGEEYsCEECKCCKEEOCMEGQCGEGuBCGOCCMGeOmBOEGOUGuBEEKCCGCOWO2BEGYMGGOECMEGOCoCEGCKCCIEGCKCKEGOCMcuCEEOEMoBMcCkCEGOG8D2BoBMEGOEC0FoBMGGOsCEGOCCMCEKCGEEGOCMAEGOCCMGGOIMECICICEGOCMEGOCMGGYMCGCKCCGEEGYMGGOEOGGOCQEGOCCMEEOCCCCCmBOEGOIMEGOCCMMOECMEGMCCkCEEMCCICCGOEKEGOE2BkCEGCKEMGGmDuBEECKGMEeOmBOGGOU2BEGOGMmBO2BG4CMEGCIUGGOWEGOCCMECICGCEGOCMEGEICCGCGGQUECKCCCEGOCCMCGCIGGGOCOEGCECCCIEGOCMEWECMEGOCCMEGOCCMEGKCCMEGOEMAEGOGMEGOCCMEGOCCCIEGKCCCGGOEQEGICGCECCKCKEGOCMECCOIMGGmBEGCKCCKEGOCCMGGOEM2BEGCKCCGMQCCMmBMGGOCCMEgBMEGKCCMmBO2BEGOCQGGOWEGOCCkCEECKCCECECCEICMEGOCMGgBkCEGOCMoBMmBmCEGOCCCIMWOmBOGGO+BMEGOGMmBkC2B2BeECkCEGOGIECCOCAKEGOCMGCCOIkCEGOCMEGOCCMGeOGgBMEGOCCMGGYkCGGOCCMeWEGOCCMmBOGuBGGOCCMGGOIMEGOCCkCEEMCCMEGOCCMEGOCMmBkCEEOCMEGOCCMGGOCM2BEGOCCMEGOIMoBMOmB2BEGOCCMGGYMoBMEGOCCMGGOWEGOGkCEGOCCMEGMCMEGOCMoBkCEGCKCMEGOCCMGeOGuBEGOCCICGuB2BGcCM2BEGOCCMmBO2BEGOGMGGOIMEECKCQGGOUEGOCCMCGCKCGEEGOCMsDEGOCMEGOCCMGGOEMOQCQEGOCCMoBkCGuBGGQCQEECKCCMoBkCGGOEQGGOECMGGOCoCEGOCCMEGIECCMEGOCMoBkCEGCKCCMEGOCCMEGOCMGGQUEGIECCGEEGUCMEcCMEGQCCMGGQCQEGIEECMGGOIMEGYMEGOCCMEGOECMECMCCGEGGOGMEGOCCjmkCqDmNiLsa8UqI+GmSurCoPgtF8SuD41BqnE+fynC8pEwCk1CgD6aipBsQ2S0O8+E35jBwT+IqmGyPulFkhE00G+pEuBg9FjijBsoBmrDyL6G2oCM60Bwfq4BqKkJuxDsrD4LyekRsPiS2nCgdEynEuqFzyjBizDy1I4zD8mFykB62EorCncylIjtiBqnC2NiyCk9B8JkGg0B8mBknBs9B4vD0J+S4My4Co3Ji6Bk0FnnmBw4EqoMw6Fo2Iu1B9zhB46CmdosBqH+ZkIe4iBuuF0xEWy1DkJ6D0duc4M+2B+6Bydg+Dg1By/C73mB2CmRqe6lDuuEMyCg9BgrCsyCmpDgO+EgrC6xDqiBoj6B11yBme5ggBiiDllC+6wC/k+BqwB2/I94gBk5ByoEkayuC2J2WYwzE2oB8qEioKgEmu1Bto0BuckL3niBuH8Ww5G2P2gBglEyhMkuCk/D6yCqrD98lBkjB8tL+MxzLmYI+gMyxGmlNmsG1imBm4Gk8X36fg2ImkB4Ni3BukB2zCu8IwhEkvGhpfunN8CulBonEmP2jBiuEwe8uC6uGzsdg/EytB2/GyewuFxqc68HklN23H6zDoTjuiBsS0E+JuE0bWiLg/BkRshDsPoeqDiyB6JkQ2EwDka+uC6vB2G66BKoC8QkpB+HkfsB8kB6EioByC2N0nB+8D86B+P28BiiCoDiiB6YvimBg5CsuBsRihBkOinCyV+iD6GuDi8CiqD2SqlB8W6rB+WgB24FwJ6Z8kFqzDj+kBIgGsCwoBstBkZsN+mB2kC+jBa4C6S8QihB2vB8zEmJ6OgsBo1C8G6J6OsVsBkPgd+mBkIgf6l3Bx20Bi5Bw5B+ZgnB0jCvilB6qIsV4Zg7Is/IwyIjnjBmH46CovE0qB2BgjDyyCqnKq0J73X2pmC7lvB9wlBgdI6SorEgpB0mB4BmoBqLmZ6pHgqDwiG8/C4uF91kB86GsiDm5C+zGovCigFmrD0CqzBqmB4vB0vCp3coxFshO6uFuh0Bt2zCu/EmFs3Cs5DmkB6wCk+BwKwsD86BonC0/C0uBgzE20B3vjB8iH8oBqxWzngB8budu7CygD4/DulDi2BuiBmRy3Dg6Cy2JtvgBojI+8NtxYyiBy8DmJ20D4Pwa+vDg3Yn7fw4Qw5B6qH5rgB4iB09B+P+1CmpBsEk0DmCktByiBqpE46BgW82C0pBsa66BgZmiE0E2XwjEiVqVp5mB4CuByGySqYsYiEkKCwKqYgW4CoiC+bwU2yB2NwnBsmBgDieoYqHqCqF0lB0d8lB8L4G27ByC4oBwwByoBkfQIoNk4CgtBwcmcgV+JkbiF2xDkHmqB6OoclpkBozCy4Tq9JUwwD1plB4nT2wCozEm/CmhBlucukC+0DswLlvPo2Bq2NoD+9D6hGvofihB+L8Hg5B0+F8Hu5DwrBm3En5Ri7PghJ6wE81D5pXw4B4qC4vN8lC8nF07vBhppCgwC2zQuoH08uB7xyCi0BgiBunFojD8+E0lConBUwjBs3DyxCm+BisBk3C9qhB2kC+/OwhD2mEilHyuzBjrnC9wM+P2Du5HwrD4JmyWr9iB8d+D8tHg+BopBqc8nF4sD62DiTs8CsYupCu3E+7vBhk1C4sF0zF8T4nCq6E40C2D2uEo9C+N063Br+yB5hiB8rC0lG2kBggFuqI2E/sXysBynTktE/6YYumBS2lC2IkN8LCuRkD2EgjB2M6HkO4I6UmrBs1BW0T8D4WR0Z0NwOyFIoUg9C6IGuFgCoNMiwB6GiFKiD0hB0WyL6c6HsC8F24EsTwP8Sy6CE67C8G4LqF4iCzsQrlXkpCouHq2C43UvielnCg9zCjvvCy8DsyrC/jrC+C8grCjn0Bgn0B3h3B0h3BvopCsopCx8jCu8jC7jxB4jxBl9qC0CpiIy8yCn5oCgdkxC8qlC5+hC2+hCzh+Bwh+Btr4Bz6Y60B+wvC1u1Cyu1Cv8zCg+DuqH+hM6x8B57vCgwCqiD+yKt9MsH2lBkLr5DjB9yEoozC57vCo7CwO6xsC1tiCytiCx2vBu2vBj4kCg4kCv47Bk/GlsXolsCl+7Bi+7B3wuC0wuCzmvC2zX3qRo5Kik+B3l8B0l8B9xuCwqIv6M03Nj6K2hV9va4H+IumDyW8a8oDgmD8CypCoTupB+5EiwB8S+b4uEsc+pEwiBjqXkwF27B6jB2pN/vdsf4mFyxBkfyxDyHiR2EsjDklFyXm4BikCmUkJo8D7oT+rEggD0rJ6kB90divBqFygDo6BspBikCqpG+1D4tFozLtgoBoqE3BwbquBmKoY8U8qB4qBitHskHgpD4iCi9EglEv1hBijC2PlqI6e+CquC8RiCs7BiFqJoJ0R2OySolBuH6I2iCqLwcqxBwEkL+QyhB6tC4JujByIw8Eo6Cm0BqQoF0bgB8DyK+kBwyBqW3gWmjCilByEqM0/B2lBoiBsrBouGxtZ6hE8pCsJgM68CipC0KgpNw7Fv6kBmhWr6V8sBgCuQsT05Gy8C8N8I8jC6lB+jDsfizB8gD82BiiH1ygB0jKocsDokH8uC2qEs+6Brx2Bg9BqhE/7dg1SyNs6G6C6ZvnZ3f2rG82DkrC6sC0pF+xCkiDwwE1qiB8mGo2rCnvhC2xEyrD0X6Ts5D4s0BlkmC67BowBk4E2tD+x6Bp/zBsoE42vB7t1CkvC84La2yC4dihKg/Ln9lBs1eplZo5DsEy+CotCulGwlBgzDs5BwFrvT8wPskDt1U4kEklDi5CwQyGkxJ21Ez1gBs4GkpBymSplZw+Io8IxrTuVkW+FurL+Y4pJEqDu4CkmEwkCmrB1hhBgY6b4UyqFioB+Ms4BoxCmyC2yEirGskBy4GorCO4iCsDpjmB0iKgrCqqC6wEsjL+9Dn7a+GkyB+/EqiB+zB02E0nB8nCujF4PsyB94gByF2IwmN27By/L1/UwrD2iDmhC2nG1sElpSiFk8DqmxCtquC+PimBq5J03D4mCmDuHu9HqhBisCiF+Mw0Dv9nB2hQsgFqgMkwC19hBiozCztqC2D8gD0oCyLufstCyxEogDqFk5DqR4iE4jC0oB0H1+SkPgiCwiD0zH03FmB97Jx/YoiDkiE+vEuqCg5D6hC91XswPyjBumDu/JuByBkgFlnkBmlBmxFuuBksDojGmnC0W4pEirC+3F0qFqmCtrjBwWgiBg7Gs8BoT2yDmvDuQsuDyhC2qFsmBn8hBw0JgiBgc44B0VkXy/BsFwP0MskBgsJizGlvjBgsIykanujBoJ6uGgtI68Hi3Ih6XwbktDy0oC5txBr7hBw7WhrXjBi5L6rIi6BkjDmoJ5pjB8kB8WsH8Ps1DikCsqDyVmsCoxCsH6Q4H8tiCj4hCyoD4wB8Dg9Bq0CiB0uEGixCsuC76jBg2NilBusBi2I+qEw/Dm7CukBzwbmjDumDo7G6yK3uP8pBoFiX1iMggIuYysB2CmsQuas2B9thBsnB0sI2nJ8gB4tGlohBq0C2tDw6B2XmhB0d2yBkJkgE2CuT0zD6oGsOuyButDijFqvBhyjB45GinC+3C6lLgmD+gH1tkBkuFmlDi0DspLia6zBwJiJg2F0X/sc6ewN6TslFkX0Oy0Bo5CghHi0G2C65BmsF9jNi4Fi8Em/BomCv0hBmrIuwDs9BpB4yGnmZw+bvkcuEmT+/K08B+mF2B8pD4Cq3Mk1Dj/X2kL72ZumB+Gg5I8IyoBu3C+hEiNq4F0a4tBy8E8S2lFnnKrtcme4UsuDsnCuxBkyBojBiSglB2aamoDC+dsvBkK2jEoqBwE0/DuCmWr2Su2Cs9CsoCuH+tBk2R3iZkRj3JmgHk3O3yYmyCqQq0C+uComB8TssDgvC26D+/DglIhlgBixFk8B4B8D4LmeoTw3B4gBoGq1CqtBqWwuEu9BmOumBwzC2hBumFyjD1riB+ijBxsnB4f4iBmRujI8uDmpIk1B2iDqvH8Wj/hBq5Mm9Cv/OsiDma4QggBiG23D2Y4KwtCOosEy2C0xBw/Cs4CwuCy2Dk5D9jhB8/BsF6Jm6B2KohD6N+qDyCuhFk7L/8cq1Vm/Bprc4Pk3HiUkKioBmwBipBqvD6NqvDgQqY82B2K60BsmF6wDusB9olBqhCkIagvH+VmNgJijC0yBymBopCsW6MiMuBmd0CgDyhCquCm7Cm/D6jE4N7ijBghIgd83E4S0yD80Lq+BgL2oEoFjylByG4rD6lB+nB8hB+SusB8vB0HOuEiYghBqyCkgF2lCw4BqN0KuI6e0e65B4O84C24C61Ep4nB3B+20C32wC85Dm0BqL49BmtDqtBy6CwgFayhEmCs8BwkBmiB4xC5zjBgE0qHm7EkF0lHqsSpuew6F81D0Gq5By/hCpy9BiwDqKkvJ78kB8jWgiCojLr8hBoiG8qFw4Be4Im9CoxE8zD/iLo2Dh0R4YwjDshG87C+gF8aglB+2G08HsV2ixBxgzCk6FwoW6hCM0Ntmf+3SmqS8rBhvoBwekXquF2hBs6D2ByYgQ6+D6kCmMmgCmRykKw/EuO5ilBmkEeo8BunFsvC2awWkQsmCsU6rHkvCsDwkBu7BtggBqc0jB2EsjEqhCm2DioJy+Dqboek/B8Hk7CCymF4mBvuavrMiYg1EurB6OsnD02C0iEoKwoB+/EgsDqhB+xE+qBgiFvunB0MsRqJgdwBsbyG+0B0U0TmP0BsF+sBystCjvrCgwB+Cs8DsTg5B+uEwRsvByhBwEqKwF+QylD4pBqEoBwHqE6yBmP+jCuCo5B6wBj9kBlRkiB0kB8jBgKyBgpDoayMi6B6mD2pC26Ck8CoF4Dg5CohF8iFsnxB7g1C27HuGk0B15Ci+E8ci6Hs8CwyPx1nBmoB2nBoBsCijD8NoiC0iBuN8L+CsxBsf+hB4iBC+N+qmCpziCocuhB8HmUE0qBuUqhBmMwJmI+iBuyB6cgdkL8U6lCokD4X+lDhpkB6nCikC+hDsyC2P4aopBmCukB+UyvM2Cu2F3qbqqFgiKw6Mr7lB6DeyDoGCkE+F+RkvBK6Q4NuP+gBsH8KydcS8euD6WmI00BmjBkBskBIiL6sB6R6D2Uqe2zB4rC2TC+BgGuiB6S0FmxBsYgYkUqfuhBgXa8L8byIskB4PilEkO6rCplmB8xzCtlpCqlpCnt0CiZskFivEivDo3DwVyHy/CowE2tGu7C1rkB0hLuyDm6C0kKj6bi21CnipCoawyCuoKwnBk1BrnSy4FgpR4pDtqlB4qBuB+EsiCmG4GwyCwNsMuViFqBiCgjB61D+gBs/Bo+BE+HujC4mB2kBkiC8xEgQ8H6e4H6jF/rf8lO+jMvzbo6xC5w/BgsB+0CjgI4qBKukiCrl/BrpRqHgsCkNsCyNoM4jB4O6cmUuE8B6R2N64E6d+wD+fuG2ZkX4S45B+8BmRy4CssBw+FkF5gjBuF+rC8qBuzC8F4R+rCoXyZmpEqL4hGowG+VnliBgf6H2jCs4CuJmqDszB4EsmE00BmoBkEkEuD4a6zB+iC0HkVidwDqIg+BidwoB62BopBwhBmZuyCgmBvkkBwuEkwG+2BoGiQg+J84B+5BiP4H+jG4nEvwmBulKwvCmuJu2E8wCqnEyNj0Y2mEomC+3jCj6wCogBwd0nCkNqR8gC+DysG+MiuBqC0mCyuC2BkP0zEivD73hB2sC+oMoa6uGmTsf8j+Bhs2BrsckkBiiBm2ByFCgd6lCkUgJwhBqoBwgC2MsS+WoI6Sm1BwGF0IuvC8M0EoPwBk/DgEyJ4iCw9CmFmFigB8zCgkBjmlBopGkvFijD6wH4eyoG+fwwBrraipB+gDkrQ25FooE31S7/L8wCmuD+lDgkOsI01C0gEt9iBwzzChykC4jEuwNvyFs2E1+gBw+BqiB4NuK0XocqMkSoBoW2tB2Q6D4TmJyRiEgsCgVyKoOuhBqrBiQ8I8I0KmX0T8lBsJkJ8cqN4BoL4T0YugB8VyE+Q2qByhB+Nu6ByQgEwOySkCi9B2B6CyCuQ6Y4TsEv0jByqC0JslB8EihJwYokBioBuJ28Fu3B7hTqakCuJy6CqiB4VmOqT2a6L++C0xB6Kg6Bsc8gCwPmSmb8G8vCiGksDsZuuC6az6bskT45DonB/1a+BiEqvL6zG08Cp5LxtGmtOm2E2Dr1dyD8oBqfyGuzHu4BimM25EwlHltjB24B4xBo5BwNmZqBFob8QiTy3CiHkB2XqDuyFqsCuV0oD8sCwDwsC+MEuHmXoCvoa+9B0zB+V6nB+hDwoBqsBuyB6kFk4FkgCq6Bg+E8Bv8kBwE+FypCo6CuZm4CmnCuLm5FszB0iCo9B0hCoJobihBmCoTswBgqC+Oq90B760BrpbknBiEkqCjqCiCu7B6rGgvmCl4lCyhB8wCo5GskEvjegoCijzC3pxB3sVl3OqS6Y2gCssCksBwyCukImmI4Om1B0VmciiGqI6kBq/BmFp1iBwqCyQsI4pBmD2sBgiDkiC4tRilByvCi8Bs2B/+hB8SglDq0BwfmvHo4P2MsM00B//a+1Sy8BgvDxogBm3D4S8Ni+Do7Hu6Gk9Irvew+EihIylVzjnB6jFguD2iDu0CmmH8zRp5kB4SkwBk1CogC07CwtD6tFg/EyhK2Kj8hBuvHyR2hFulIg0BiwLn1WglKkmP0G57nB2d0Xq2D49D4vByzCywE2/G6z8Bv6zB9pZmktCnn+Bg+CyY2EySuqEyu1Bzg1Cwg1CtpwC8lBqxCg4B6ToF0SiupCjjoCwNuuBqvB0WqmC0Dq6B4L0w/Bl/8Bi/8Bzj4Bwj4B3+2B4iD4rCgwxBrnwBvghB4pE0hDo0E8vDq6BuvI8wH4aihCzmnBirI0N2/DwzLp4Y4+DqzDk6IsvMyP/3XypV7hbiUu3C+oBomF+kFhlIk8Fx+L/vBgNqi1ChgwC+/vCArinC6PsymChtiCgmC8mgC/37B6DmPqgG6Bwi1B/mwB8mwBpu1Cmu1C56wCy5DypDu3pCl+hC6sEqvG6h3Bx40BolFv7hBiYgdsCoZy9uCzptCwptCjkrCtBqlrCrloCy0BuD8MIiG8R6nlCprkCsFkCyjkCj9jCiB87jCt0gC+BqygCji/B6mBk79Bx29Bu29B304BipDwr1Bh0zB+zzBtquBqquB1xsC+vGyhmC/+jC8+jCj/xBrghBo/yCl9oCi9oCxxkCiK+vBqkH2Fmt7B5+xByyCu5B17bkupCv+jCuoJ816B/1wC81wCp/tCwb0jtC74pC6G0uBoDyoB0LkU0QwJgEmBgS8IgZ4jjCn1iCk1iC3tiCmfq4BokC2x9Bhs7B82D62Ck+0B1mzBymzB1pxBypxBn31Cue040C96zCwdixJy3C41B+zBonCkuB2kE8yBoCm75Bnu4B8YyR6O202BrwzBowzBtqxB4P73kBwH2LwOqpBqPZsauoBuF4KmLwc0rCyxsCh/rC24BwKoGkkBk7Bw1B2R4Nqa0iE04F25B64IotB7rhBujIgsDoEgrPh5Ry7CybykC26Bo/D3sao4D2/F4iIsC0Vg1EmtIujDsoB/yV+rDk8C0zDmvC8JkqBn9XkUcqwG8FkmCqkDyGwB0mCi1CigB4S4DwkB6qEi+EkelyYj3DynD8YguCgyD/1Rq9Es2ImoGztPqlCgGu1KyiB0miCvt0CmRqjD6PwGmE0gBs9uC5huCozC8T4H0G+rqCnupCkupCx3nCu3nCl8jComB41iC1z/BsCu5BsBia+Wil8Bp94BiZ8ZwzCy20Bp00BitEr9bm7EikB0qIqwF2oDj+f2NyO+S+vCiM+yB8vByoBklEs/B0N8E6tB6sBqMGs0FosBgZg0Ey4CyEq+yBvz1CkMoSmL6pBEuCm5D2EgFqvCuGinCsmG2TwKioB6oBgEuC40BsrB6sBy0BwIm2EoI6KoP0pCkGphiBgpGqoDmE6f4yEytE0oLw0D13kBmz1Cp3nC2Ui/Bwf8oH+pB0pBuvFykD4FwQluJshLlqmByvRyzSl4iB2lBiUijBFgJuvBwC8PomCsRorBgpEmLwT6B+5B8QuRynH+6CmsD0Rq20Br2xBqfksCphbioTmtClxhB2PoJkpB25BssB4CugBs2C+xC45DogCwhBm6EmtB00BuFwN+hB2P4Lyek1Cq3Dm4B7tmB6RgYuF4l0CzpyCyHg9C0CstBgEie8DwC0rBmXgd8rpCr/oCK8+oCzmoCs1B6GkqmCn5lCk5lC3+kCo1BopjCj3iCoN2piC53hC23hCni+BglCyjB4pCkckEiBk0BiBugBb2D8M+HoaimzBz8wCw8wChgnCqrKwCgy8Bpp0CyiE6sB25uCnnlCkkC4zGkiG+s2Bj8zBu3BwkyB718BlnP6gH20GoiF8k5B7jxCwsE6N+mFswPi8DgjCzlkBq8C28Mi0Lk0IkY0Pzxa4wE66Rrrf2+Hg/P8jO7lnB4HqO2pFk3C+O4uBwhC+rB28EilBq8D0rB0yB2mBuGwlBmL0jDhyhBwFoCkt1CxqwCgLs/vC9+tCwS+DqM87sCt6jCsa8/iCrniC4FuhiC3+/B0+/B398BsCgF4lB+Gqp7B5y2BXm9Bi20BvvwBuB8twBt7kCkpD+vEC+C6xFjmeMi0B4W4nzCjzyCkiB0xByc+0BuLgqH+3lCto+B08C0r7B915By/Bm23BroxBS0nxBp/1CyVmC03E2uG4rEq5Qu3BwgD/rlBg/E6J8EumDk7sCl+/Bi+/Bxq7Bm3E/1d8dkrzC7y1C25B2uEy2T5+Zq2B6mBgyCqDgVMIswCoOk4G6coNuhBgX6L2wBymCytBoe6T8eiLoyCwdogFj3jB65Bi8B8uH4HmlF2D4Xu4F+sC8rHm3CirDlghBq3GgrBi+Bm2D9kNyhF+qEwlGqH2gGqqHrtkB8MwkCmxCsImD4H0pB2iBgFgLslCqyBmKwsBmIwGkjCswBm7jC3qjC0TolDscgtCsGOkaiOsLgH0D6wBqjCwpC08BoShxiB2zB8lBuoC4pDkwC4OqFy6CqJyam6G+pF+9BumBikIElyWi2E6zH4kEp9hBMme60B+0CosC+hC+rCwfwKspB2W8rCgFkpB0/C4Xi7CiR6F+ZmmCmlBudiZ8JqhDgpE7nmBsSstDgOqpE4R83E+8BszjCx3hCw8B6MiTgfga25B+6D8ZyJ4H6H0Yc+Gu2B/oiBsDwToLeoN4Bs/C0BmOuqB4EqoB+boZk+C26BwEw6B4ZitB+QOwBgSytC8DiCwBwsB89F+sCUqvBmF8IwQ+sB8VgBkLxxjBkiI6GgsF0wEqmCqPqbvhV61EwdgqIgY89FwnN4nC+0B1zdoN2vRt3cmJuB8awBk9B03CsdqqB4GyEyImUonBogBoDuFyKCqYyWgSyN4N+XuCsD8D+bkI4uB8G4TgiB2SsQ4HiHgkB+MwrC07DuOmb8oC4B6I6IqGmFq+B+EKqK2wDztmB0F0uBuqBw/CiQ4Wm0B8tC+yD64E8bgqD4+Bk0B0f20Bw0BstCsDiK8Q6vD73nBuXoI6Nw4BiuEsF8jCkS2RuFwLFmC+XyDqSuxCwFwf6HoE+nB+oB2hBGoIgEoHigBuEoG2SshBm3CwK+6B0GytBuO8Z4EqXulCyJ+gDvxbujL26I+gD5mciLzrEs4HmkIvvR+2FsgCiR0Ly2DmwColD+/CmxByFoJyzB8rGUw0CyJzsiB+/DqpDgMmoC8jOhzYmR+D0Mk4EsuT3lWHqZg1BykBokB2Pk4DmN+LwD6rCyEuRkUySwyBsaosDqLyCqH4nC2rC+1ByE0uByRwK6P4RGivB24CxtP2a5tWsToMigDsiC2Q61Em+B4xB2TqV+RkmCm3C8zG8/DmFqlDmzB/vLrtaoMm1cs4Ejlf61LjXqtBwjM79V+uE+2ChhC6+GmjCqL0oEqmDgpD8b9rf85CgMooBespEyyBKuW+LwLiJkSqB86B6PyDipBwrE+DmSai8Bw4B+FgPyKyBgmCm3B+23Bzv2ByLmrB/3MoyB6B4hCkiBj3V4MgqByrFkPsiBCiiB6Swega2Y2xC0JwDyL6FuS4D4G0lBkiCmB69BmzBu2BkaspByhBoMiI03BqrBemJp4jB4mCw/C8N+0BojFunGuP0iCwKgxDy0C4/CiOgiB/kVqXuupCvgxC+1LqoHi1IssC+sBlxb4jBi5Gj3QmYsIy6BqhB+4D8HkzGkEs2G8sBmm/Bt71BgImatyWoPiwJm0B0qM+U0uF3rd8vFsjBisBiDy+C6U+mBjdqeiwG+Wk3DkpC2DpxjBq6EswEskBggLlkWqtBqrC8tEgKi7B4yKwrIG94duBmlB2rB0wCmqC+ImcyiC6KyC2G0yBsvC6Gm+B0wBinCqqD+R4XqOxga0zD+8BuCg4BujCooK84CsiDoUqqG6C5mgB0mLg2Jq1Izuds/DiwDu5S1jbk+0C56zCq+Ek0C4JwL8hBkLsyEm1DyuFq1G8/D2F79jBmmColBg5BmrCuuDmgEgTy5C0uD25D04B6zD2SsmB+Wy/B+Doa/8iByvBmJkjF0uCmuF2iH02I6CuuC72hB40FuqI4T+xD+pBioCsCohHwErqZ+ZulCg2C0tHuzBgeg3J+dqlBhiYg4Dm4DooJm0BywDqoGooCyivB97zC2rKqpDyVgvHqwGu0C+CqnFxrkBiGwmB2qG+OsFs8C+GuE0N4lDmJszDmKYmM0DwoDie4FmH+fwzDkQ49BwCkC5+gB6wD2xNy+CwyHuvBjgX69B03Ds1UvseunC05B8qC4N8tB49MkjBorC61Gt9WngKumG2+ErmHgiF0Oq2CyGqK4kC8kEgxB+uE6WqqDwtBolBoRwDgFmXOiIg0B01Bsd7/mB00TggC4ZsFuHomBqpDo5E0BmIuR5+UyxBmwF1kRmzK66bx5mB0pHqrG21N0GyBp8TgwQ6kBiwEhzckG0figC0fwlKq1HyH2KsOq7Fq+BqtEk5B/3mBjb2tC01GgzGz8I7tG2J+7CovDqYqgB8iEsiCwQy/BqhC+B4Gw7B8C63BmDkXqoBorCknE46DyuB85C5wmB6HuijBp0Hx6d88MmzDl1P4iGk7FkvC+OkqD2gCq7M8Zz7Fj+G4EvkNtxI68CyJ+2BsP00DkWkI+lC8hB+tM0gKg3B2Cl7kBsyBgfujBooxC16rCy6rCjyqCwYiXm+D6CkjCqB89KgiFx+fob+Vi+DilBm7EywCoF6wGytG5yYg8T14Oq2JozE4mGvlaw9F64CviH2nB6lIm5lC3p6B9hamqByzCqvD0S0jFyO+H6iH+6CqgBivFyuBggEk1wB9zqC4tFpxFkHv7JisB8wB8uZhrUsxD84oC3iiCs3C8hBwqJrhcq8Ik7L06DqtDwjEl8jB8tEoFwuEy3W0xF98c2xI41RtnfouB66BqpCkiB4E4nB02C2F6uCygB6/Bk0DqzB6yF2jFp/iB6xC4jIwsF0pBq8L4vB0mBwhChsiBioB81Hp+J05Ci5FgsCm0DmO4sCgLyxD+2HqxBjzWgiI0W8qI3pQh1I+Ii/IqgI+3EgiBggBmmI+1D2mBp2G70awwD4zE4lOukDtjbqvD40B8HuCwnDszNkoC2kIiNpxjB47BOCsXmHwgB+vDkhBooBqBmKgrrCtymCoI0kEgoB2qEgF8akYgF09BoIwvD8tBkhDmpB70e8mEwCmzEofggkCnh1CuoB4uGwe+/CqsBwuC+9CqoC+vHghC6kGJ8Xn4iB61S7sIm6QkV6lGqQnjd8yBswJ2P4/Im9Dk8C1whBkgGwIswG+vDqZwC07Cu7D8pL/0lB4+gBljhByUglCw2Cw7Cu2DkoDi6DiyH8+By1C+4B6sDsvCr0hBsqButVmsC+pJn+gBqpCoCm2CqmD0sBgIsH0zH0Jg6K6LkYl2iBitex0e6iB4I0KsCgzKyvBkiI6oCqjI09BigElnlB+LygRihI+rH+CuI37jBsGouFuPgxB0lBokBqtCmNokCwawwIkW8Y697BrgxBj2kB+a6lC+tBsc8gByEohD86D+/B2qBq9Lye8IoH05C02E0M3/jBy3KniMimHstEu/NowCl6cq2C4pBuzO8yOyuDyQ6EiEv0hB2kB27Wq9BhoUm0EooEs1N54Rk2V46BnwgB0qM02N6/Et5jB+xGijBitBkmC+oD+7BwtBoDoE0yBmCq/C8BgMmhC0hDu74Bzy2Bs2CqiD/xekyP28Gg8Htze7uFm3By+C87BgkD0jF+3C2gHC0pB4yHg2Cz4kB2pB4My3Cs9D+1G2gBsT0E8FkOslB+HguHulC8Ls6DyJgwBogD3jkBw+GwYsI20CqqPgvEo2B29C9zkBmEy+CwlCoCkIuzBinB8wBiBi8B4Fm4C6XqGsIiK2J2EQmHknBoVoDqIkbwsB62BmVksBococmF8YgBoRkgCkPi0DmlCoGr5boUg2X9xbo7Fu+DsEggDkwTt0d4NojN5kTmlFq0GoHsF66B4iGm3Ek5B8yJtilBqXwnDozHgjDywCuhCgDkvE6TioD+MsW2sFspxBxxqCsD84J+apjWi2Dq7BqlBotBuiBuzBq4D7vC6eq8C20B00BulE23Jo+E2b3uXqZ4mCkwMw4E39hB2lG2VoKwKyD2BsvCg2B2xB6ZyGwJye+0B0eyzCqG0yDogCyvE2jDqjEr5lB86B4hE8IuNiDkW8mC4Jw5Bi1B+biMyvB+vFm1BqX+5Bm9B2hBlkd8uQ79LotHw5UvxfuZstC0+E4DmUqd6uCwDonCwnHgsIutE/plByGg4BmH6C4U2DynE4Ug7DwiFsnBuiO3yeuBg3CyGqjM0I2Go7JkmC54R+xPlgY4tIqsFsuJzuY+kBuiLzmGmGgjC0pB6rFy6M2iCg6H96nBwyKgpG0pCgwIpgTyuVyqJlrmB8KiR6iNi8Jw9O7rc6wCo3C4zCn9QqnE6oQ8wGvvP4BQ/wLujG4sGupJkjBnzYuQ67B8MiG8xB4RkwB44BFwJ4iCuIkrF+B4O+vDwFi7C6rFA.gIGCECCCCCCCEEEUCCCCECCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCEECECCCCECCEECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECECCCCCCCCCCECCCCCCECCCCCCCCCCC2DCiCC8FUUiBOiBOCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCEEEEEEEEEEQGCCCIUCGCECEUKMKCEGCCGCICCCCCCCCCCCCCCCCCCCC4B0BeCECCICCCCCCCCCCCCCCCC4B0BeCECCImFsFMC0BMC0BECIQKCCEGECCCCCCCECECEIICCEGGCEEGCCCCCCECECCGCEECCCECCCCCCEECCECCCCCCCECIGCEECCECCECCECCCCECGECCCECECECECGCCCEGCECCCCGECGCCEGECCCCCCCECCECCCECGECEECCCCECCECCGCECCEECCECCCCECECCCCGCCCECCECCGCIEKCGCCEGECCCCEECEEGGCCEGECCEECCCECCCECCGCCCCCCECECCCCCECEECCCCCCCCEECECECGECECCCCECCCECCCGCKGKGCCEGCGCEEECCCCECCEGCCCECCECECCECCCCCCCCCCCCECCECCECCCCCCCCCCCCCCCCCECECECCCECEEIECCEGGCCEGECCEEGGCCEGCCECCCCCCCCECCECCCCCECECEECCCCECCCECCECCEIEECCEGECCCECCEGGCCECCECCEGCCCCECCECCCCCCCCCECCCCCCCCECCECCCCCECCCCCECCECCECCECEEECCECCECKECECGCCEIECCECCCECEGCCEGECCGCCEECCECCCCECCCCCCCCCCCGCIECCCECCCCCCCCCCCCCCCCCCECECEGCCKKECCCECCEGCECCECECECEECEEGECCCGCCCGCCECCCCCCCECCECCECIECCECCCCECCCCCCCCCECCECECCCECGECCCEGGCCEGECECECGCCEEGECCECCCCECCCCCCCCCCEECCECCEEIEGCECCEGCCCCECCCCCCCKEEEGCECCEGECCEGCCCCGCCCECCCECCCCCCCECCCECECCECCECEECCCECCECCCCECCECCECCCCECEECCECEGCCCEECEEGCCEECECCCEECCCCECECECECCCCCCCECECCECCCCCCCECCCGCCCCECCECCEGGGGEECCEGECCCECCCECCCEEIOCCECCECCGCCEMICCEEECGCGCCCECCEGECCCCECCECCECCECCECGECCECCEECCCCECECCECCECCECCCECCCECQCCCCECGGICECGCEIECCEGECCCCCCCCECCCECEECCECCCCCEECECCCECGGCCCCCECCCECCECCECGECCCCCECCECCCCCECCECCECECECEEECCCCEGECCEGCCCECCEGCCCCECCECCCECCCCCCCECECCECCECCCCCCECCEEGCCCECGECCEGCCCCCCECCEGECCECCCCCCCCECCECCCCCCCCCECCCCECCECCCCCCCCCECCCCCCCECCECCECGECCECCECCECCEGECECEEGECCECCCCCEGCECCECCECCCCCCCCCECCECCCCCCCCECCECCCCCCECCECECCECCECEEGECCEGCCECCCEGECCECCCCCCCECCECCCCCCCCCCCECCECCCCCECCECCCCCCECECECCCCEECCECCGCCCEGCECCEGEECCEGECCECCCCCEECCCCECCECCCCCCCCCCCECECECCCCCCCCCCCCCCCCCCECECCECCECCCECCECCEGCCECCCECCECCECCECCEGCCCCECCCECCCECCCCECCCECCCCCCCCCCECCCCCCCCCCCECCCECCECCECCCCCECIECCCCCCECECCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCMCKCICCCECCCCCCCCCCCGCECCCKCCCCCCCCCCCCCCCCCCCCCCGCMCWCECCCECECQCCCCMCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCGCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCGCCCCECCGCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCECCCCCCECCCCCECCCCCCCCCCCCCCCECCCCCECCCECCCCCCCICCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCICCCCCCCCCCCCCECCCECCECCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCECCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCC.iywCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAyLAAAkKkKKOAQAwKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA4LAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiLAAACCAAAAAAACAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAkK6K0KAAeAA+6BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkaAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
function table5(addRun) {
  forEachDerivedRun(payload2, [[129, 160, 65, 90, 97, 122, 129, 254], [161, 198, 65, 90, 97, 122, 129, 160]], 44032, 55203, addRun);
}
function getTable5() {
  return table5;
}

// node_modules/iconv-lite/dist/encodings/tables/cp950.js
var table6;
function getTable6() {
  return table6 ||= "A.A.g4X2wnD5wnD2wnDxuvDmvvDFI/BlN3gvDF0ivD55+D45+DoQ10vD6hvD9hvD8hvDhssD+rsD0BwLrNoSCvSrinDminD3inDyinDnjnDijnDvjnDqjnDrjnDmjnDrjnDmjnDoBAvkvDE+/H1+HJgtvDEGhtvDr5P21XzjFG7BF2BuDF/DFtCF4BFsuG/5IvlQmz/DrKnn+D239DEJkByKCvj/D+BvEw2QiwuDCFxruDRnEmDcgguDuPtzuD0HtIF+JkxIFv6IEMF2gCC96BGzQCJCGCF4IH2uuD4CxyuDkluD2JgOp9nD68nD7N0B9hvDK+1uDvplD1D+C9CpBoDrxZwqoBCEFGCmoCiwPo+D90rBMFFFFFF9ETTTTuHrJCkJ1IGGGoFACFhCaWVgICFpH45sD17uDurHuxRE291CMA189DCOC2zWAjlXjBJGg+Om1WwFzFC+DyBwCK6CooBqCKoH+ByJyH2C0B2Gh8CCJCgCYw6B75BEsBF+CkB8pBkMsPwEqIyB2zB2cyCiB2E4dCoKsBkBqBwD2WOWUmH2IYOyzB7jKFJ+BEQiB6+Gl7GQGJCa8BFEEKJR8nBHqCKH0C8FekPEsBkCcFHwBqCsEFE8xC4DCFEsiB4LkBqBoDoYsImIoB6KokB6CoBEguBuFeYoB2C0QuB+Bu/BiEsBiFQMmDoCsjC8bWIWiBCgF8Nn3SJFFGkCiBCFsJdLWZIsmBFoEiC4EHiBqJFqGgBK/jC0mCFuBFcF4EmDZcRCNFmBLJXNGOFFZOa+tBF2jBuBEkEC8d6CwL2aFF2B+GQoIsBF6KokBwEHFm1BgEuUHHCqjCyGmEFuCQFHgnDoNIkVSiDMQMuFiPgDgB8C4OMgBsUmIqLsF9qWkDqB+CUCFyFSehBUTEH9BGIZESGS6jBHFC+BQ2BkCsGPLO4IoGwBF+EuJKJHKhBSRYLNNUTW6sBHFqFJTIFEP+e4B2EbUPLQFqd8CJGgH2BkGoWuC+GH0JW6LJujBHEkFTJ6tBkLFGoQqBmDVJG2+BkEsB0JsEPCKjBIWPfiiC8eHgiC0nCyXoI6jBmFkDmECQKgC2ESCsVMQQecG8EGW4+BodWsB2RiqGh/jBqHoKCTeM3CsCPtC+BrBJHUgBzBS4BRGlD8BzBkCGtBiBifFCuCgE6GFIHkIHCsH+ECuKehB+BzBuCxC8BJjBoBPxCagClBCJXMvB2BGhBPbY6rBKbM8FMlBYPMjBiBFrBmb8E8FZqBXIXJVsBlBV0BubFHgDFG4JmBHFiFET8VgCkITE4GY0BoEHoBC8FbUXmCPYfuiBFkHkBFvBXkB7B4BfCNP8BpCwC3CsCHHZkrBCJwLkQ0GlBUPOtBJyBdG6gCyGkH2B0DzBMLqBlDeqBjC2BrC6CLtBKlBWXiBjBsBMGvBm/BKNyeFFmGHmNqZFWyU4GmP6dFFsLooBylBgUJSNEFuB4bkCRC6vDsE6CsjBccuEsMWkEuP8BgNoBiBGFFp+Y+qZgBOLJqK4HKqmCLERCvgkB+C4BuBeEYkM6CjB3BWpB8CjBNJpBIkBhCiB0BzBgBCxBydHEmBaFCoE+D6DJFEXHOU4HJsJCFHoBgB4FHE2JCgC/B4BtBNLYabXmBhCIqBazDKkCfgB2mBwIbdFTIHuB+Z4CHLeyGJwB5BZkCZSJHOV5BG8BdyZIFmDEHGJC8H6CJAgHvBsBhBCKCoWCLFKXsGiCJIR+F+CCsFHJgGE4BTSeI0BKhCmBtBWKCCjB0fFyCFC8DyEETNEVwBQjDuCVJjCoBFmBQnBKzBoC1CsCHlB3BiC+mBwGoB6DyBFRPLWfcKZJqQHiG6BSrC0C1CGeqBPzCcSZiB5BoCRxBnBOg7BkEuBmJOuMIUnE0BwBnDSHqCxDyCH5BWZOpBwCnB2CnDLqCPlB/BkEpBPSo7BRGTckZUe8BCsFaUHRwNFVWPuZ+FLyO6D+CCgPuBgUCuIFiLFgImgBqlBuDFyHoLtBJcjBSHUXIqTwBcqKvBLmBe/ByBTNRSQtBYaRs5BkCrla0kbkmDkQKJmOERIgRSq6BQ2JmCFLQHsH8CyGWhskBakT7CPegChBHa3BdiCMtBY1CiCbHuBbexC+Z0DFc6KZMEFFL+HCPH2EyEmC8BgEgNmBzBqCNlBnBYmBNNpBsBEG1BLKSnBHuB+jBkIQoBEF2CjC5BicLHFC2ILsC7BI0B/BIjBW0BP6WyDEHHE2F4EHH6IRoSqCOP6FkCKmFaoCuDkCJILIJwIUEIxByBoCkCTP7BJwCFFP4d0JyDddhBmBpBcSvBKTJiBX4BhB4jBKqGiBoCkEOdMOjBQQdkNuQ7C6B9BL2BvDRqEbK5CY9BqCU9CsBcoBpEwCQNZu5BwBE8C4BIuEyKiEsCTsB7B1BoCpBRmCCT5BvCmEnBgBhBIMxC4B+3BcRREHUXX2YiEJIoHVqNkBhBV0BddsWkBiCJCJ+FRJoNa+DHJC2DTFgBCdHUoNqCiBTwTEFFiHsBRmLC6HH+XoIENQHJCijBqFgDoEWJGoC+JcZxBOoBPdeKRsR6CoM2BCnCTU6BhC4BMxDIyBetCTJYZWesBy0BwCCFkd6BqRkFmDP0pBCmNFgEwRFmSXLONOHRGiOGdCuIFkIo7B6MNoRMiGiCKasKkDGsLEl0lB0FwVqBrDsDF9CgDpBjBqD9BNTFxBKmBmBxD+CvBaFtCN8DJ7C4CnCkXuCJ0CFPI0IKTMC4MoF+BHiEwQuChBqD5DxBYmBbyB5CGbuC5BLLgEjCXiBmf6LiBVTqEqQuECsLMGELTxCmDEKL1BJiW4OzKEEHPMGF2E4EGN4JeHlBHOKUdyP8DH+HCPyIgGFFwMSCtBIuBLKoB0BNdMTRgBgb2KoBV8EjBhBqCpBGQPhBqBpBpBJoCF2f+EuCG4HMKbcPRLsL2BCyQsBeHY3BQiB5CyI7JoDIrB1E2FjBLM1B0BnDIwCw0BF6C2GGHH2MyH0CdFlCiBF/ByDxC4B5BrByBZkCHlBWjC8CqzBaWZlBMyW+DkIJGNF8IsG2B5BfSbqXQFHFoGMCtBSFJQXkNoCyBE0FXOgMsEVgB5BsBEnBOdFkBkSNeFVOFPEyIFGTMElB2KGgF4CUuXuJXbFqBCfLIIChBWC8hBoCoDgDLoEiBJGHqCCiLgBnBoBzBMiBfNoBZYfd6PFmBeyBJG8I+GsCCXnBuBRrBF0B9BMJhCwChBV0BgxBqD+BxBgBI9BsBRmdMSNL8ZTHHQZYLERCsjBiDFuCoNoTqCCNiO+EIhBQPPcPOd4J2ELI+GNF2IIPIJy6B8NHPCMbK4FsiByM2P+C4EYS/rmB2fElCtBLQalB2BgBzCM+BFEzCjE+FH8OwD0FyHIkGMFJ0DFSqCHoIwzJv7ImCLnCyBE/BM1BoCRKvCoD7CX6CjDsDjDaqBgbEHqNqCILvCGqBOkD/DCsSiEmNUO4BG3CLqCTrBGqSsFHFHJMkEFFwFLyKFOYNWlBuBtBIUEjB0MqFHJG+HHFQsHC+BoBJC2CCIPQFLkOmC3BsBOkCxBiD1COXPsCjC2BJhBwBxCiCpBkV4CuVMtDmCWE/CjBgDiB1DuDjCPuBjD4DrCGgBOU3BJhBNnBFiBkeRNOHz/H++HQJFuEFgBkCLC8IJSGHT0JniKmkKqW6CdhBiCvDV0DXjBwB9CgExBxCFcQUVChC+qBuIgD8DkW6CsD3BxC8CtBuBsBFU/DG7BiCpC+C0BlE8DHjDYuEtGoCgBpBiBMJPnCH3BiE9CsCkxBedf6U+DG0JFNJK6G6HIRETckNqBAoCKkELa8BoEjCoBEgMqEHQ2FMHPCCgTzCUsREI6IsJE0IOdgBPdIemWIHgLJ6CpEUEGjBEgBtBkBjBF2gBgGLiDCGyE6CLwO1BYOHMb6NkDCFEoVePjCyCbsCnB1BTQXsB1CGSgC6qB5uT41TRXahBgBI3BHyByY0EvBkC1BGVHuQL0JdKCWLfLMsiBgB8EEFJCJ+LFuFLgSGyTbYJWLHdIQClBkBbIRmNIeyFsHsChBJGKL+5BgOUHITGCZmFyCF1gOFkyOs1B0Y+YSqCqB1hnBtBTmBTlBqBCCqmLhxKgICboHFH8H0EqdIsC5CakBNvByBavBdGT+CNhBlGmHzBgChBIpDUiCnBmXiSNSjBWjBLEwNqGsRkC5BkBQW2MHgGPMJyDqC0RG7BkBqLuETEE0D2EVCuHgD2DHwSehDGyC2DM1C0BtCURmHxH4BzBkBViB4QyCyVxBkEhBwCjCJMIgBpBgBZsBzH6HXhBsHzH8BoWOL6CF8B8LCGCRiCxBGRsI+BH4dtCUTF6CvCqBRRiBxC+BhBzBC+DILtEgBmJpHkkBLE0FHqCkD8DJkgBQ2BpDgBoD9B3CIHT+DJrDiDuBlERwE5DwBpBfsBvCgC4InEjHoDoBhC6CVXyrBWShBoBuDnF+SuDLqLlBcZgRjBQlBEeHNrBUC4PoEFuHROXFKC0JyBJgCuCkH6J+GcE6ZNEPNuJFF8EHqGYjBSCCRHGC6UKwLfuBpB3CkEGlBILaEh/T+kVqDsEkD+MFVKJtBYTaMgC6JS4cyBZoB9C5BqE3E6CCEkG9E3B2BjEgDZzC6G3CXzC0CpDU2nBmIPmB1BMQrBawXyGlBiNkBoKoCZQnCIkBMZXnBKL+B0gBgC4CYVSGPIbEFQRiNNL4EcnBcVNctBoTJG+JiJMLMPG2MdmBZoGCyGoEa3BoBlBEVSk4BNLKCFL2PGJfOM5BiB4DGFCuCEyNwDC8NEIPQNgMFqxCSGhloB0iBOJiBRnBUGbuBubTKiGMHH2E+qBQtBkBzBatBSiBUtBM7B8B7BwU0UdMFEPsBhCgCpCuBjBR2RyVOEfFFVcjBsrBK4N4C+EFyEsEkFC2WZwD1C7CuCnCOMqEHTQhBXd3BRgDyOgf0CjCWEelB9BYTRwCjClBqWkDgBsOfHanBmBZqHgpBxCpB4BxBbgCtEiFzD6BEdZqCY1CKT2e0C6EFmByCoqBYmC9BWnDYyCHjCdmCHhBqC5DKuCe3CJYypBUeN5B6BZeP3BwBRzBiCnBmOuBoOaPFgTtBNSF9BHyBCyRCuIjBgBhBFQIZF0O2HeNTIqBhBCjBQEP2I+JiC1BbJdoBCrB0PIC0qFhnF8FHKbUFgIsNwEjGaRyUCC6N3BuBjBarDkhBNOsDFLiLC6CH4OFOpBQITarB8JiE0jBZ3DbmEhBInCkClBhCR2CCKGxCuhBHEyJyBZFRHJMEG8UqIZIELIGxBUJyMsEuIMdEMsBZ1B4DhDmBzBZWHYC9DyCyfuCFgEJLnBgBFE2RHQMGMjBPC2MgFKZWoJkBwJFQlBiBzBwBNVOFFGpBEgNIoFHF+F6G+BhCIEH4BjBwBpB9BoBGTbK0B6zB+PLuDHH4CGHJ+F6BCyJCVOP+OTQoLHE4SugBwZ2IIY1jnBMVhBsBpBNPC+BpC0BwHgJ+IF8K2HglBC0BL3BsBfEGxB8BQxBO3BiSH8VQIeVlBWT+HuCJCqEFuXIEnBFCUiJwGQPGCPCN6CoFiSEmNOfCJ8HEmD2DyCwE6YTW2CtBLNH4BoL4lBhDL+E7C1B0B1CqBpDwDasP8CqDF2MKZ8vBWpB2CpBoCTjD2BGjBQ2BJjC8BvC4BjCqaEsO+vBhCvBoBhCoDoB/BW9Bd+BpCjBsB0CMPhBfqBGwF/F/DoBhBvC0C4pBI7BYPa2KmFG6KWmRFMKJsJ4IqJ3BHHS6MCgKRC/B+VnCOWXP0OHgKEwHFmECiLbXvBiCKVNwClDJoTG4PZrBgC/ByCvBHFQzB4BXEZoCZ5Bmc+GH8HL4CwM+CcRCZEoGkBYYS4C6nBXMH5CImBvB8CpBOkBpE2CoBRonBpC8B1BEc7B4D/BfyccfIFItBiD5Csb3BiBIvBmBfgBKNEjBRQYkckCFsEHwJ6CLsGuRHEH+I4LTGMXIGNH6LFKsFEFJmQOIkBH5BuBQW7CoB+wBMPCFoPEFgDK6C2HQgHgCsJCiFCMJuL6OqD0FibCJwc8HcvknBLNPGQKLsN0KGJqGiM2nBYHRYZZyCNQ4B/DR+kB8BFoBxBiBNJsM2ZfevBsBLqOHJCwHuTV6MJCgITIHKJuGwCqEHgchBMlBT4CPbNkBwCxB0B9B6BnBSjByB+H0jBKSoCmB3CO+BZnBCmBxB2BFHlBiBpBQgBiMCqTJQJi3BLxDwB4BN7BmCfVxBcEzBmC8THqFgCw3B4DOpDoBnBiD1BnB4BX+BrBXbkDhEpIyJhBF+jBYIV6KoEkLQiRiCTNC8PgKQXICNuH+ByCyKRIIP+TPZebsB1BmB8WJGJPGmHF8PGkBjBiBPlC2C6PqRmBNWpCmBhBUNVGU5E0DwBM2XCuDyD4DoXEPH83BqCpC7C6D3BHiBHdzCwDvCM2nBfCvBKiBjBhBHZMuQCkLVUCZibqBZJhDqD4CvEsBRJhBqCVxBEiCgXC6BmHHOHOZRaV2IiDGuI5BYIpByBXCJ2JkGHGSJGfCMmUIPISwLJPSqFCCTiUXLkD/DuDpCfQqBZwC/D0vBGkVCCsF4CHGiJShBsJsFQFKoMdcLXGJM6NsDuD6BFkDTsZEPqaoBevijByqjBjknBKLLI0GyCkDmLC+Fq2BiBajBNmBfHJWHJXmB0kBJQHwK8asBmEuH6B2zBumBlCuBhCkExBOWHuGopBLSjB6BvBENUfkBCvBqLiVEjBUEhBo4BNC8BiBpBhCU6BFvBLnByCxBgR6B6I47BlBjBiChC4B3BWYRJjBPmBygBUMCXY7BoBUE1BmamTMZMFmEyCsSGC4KH0LHKkUfiBN8LsKTKF8G8RuDzE0BVKOJ8OmTMVkBONFrBMwWwD6DJyD0YXFkFY+EgvBclB+BvCKmCJboiB2BFGtBmNwMOdKXwIL+TmBhBKcrCUMeEZXKEK8WCqCgG+UpBEaVLqQbQNoHH8MFGPSHyL6F6YqB/D0DLdvC8CxCqBXqBNbwBtBiqB2OC0CwDEIVKL2ESiDuJOELXWtB2OuBXJKRkNZcsMG8Df0DwGmYaECvBQ4bLwLcnnnBZCgBkcw5BfeZCOqkBHHJimBPPqF4LgDmVHENkLgOgH2gBRI8B5BsGCypBLaOeXKIhBUoJqVJy6BmBjB6BP8DzDtCwBRe2LiF2C6C+8BwBnBNQMGhH2GZOrBwBCsfTcTFOFOrBoFgBySCsTMXC6ZLS6JwMVKLNKiEuQEPNiBqKE4KuGuUKhBRoB7C+PLCGJPGgVeOhBNgBzBiBbmBLdIcpBSjBoR8KQoHHFGkVJVOHFHWZyCgCuGwzBvCP6BZE0BrBrBgC/B4NwVgB/B8Bb5BeFaE+WNabI8GiWQCClBqBJ1BWgTHmDsIEFLE4KgKCJCyPPGEP+THMJHwLyGNHgboD3F4E5C0B3BpDqGnBlBoBvBPqnBLH0OM6BqECiIkDkH+G8H2MH8aJFE6YG2UmEcHHkGY12lBkrBwB0iBF+lBoiCqoB+EgsBHWObL+LoSyE44BRsBTJSrB+KwBsDylCCdObsBH2eCP8XHiTuBqFgUCP0WCLiV+JkLHmGqWLEbIHqM4WQLMhBM8OgLC2HFsVC0Do8BvCmCER1BSFpBwkBJKnBqa2CiEmTgBdFoSoLmVSEHNX0GwIGyTLIkSmCmcXWWgBNHGzBCJ4jBCPI4QPJCEqE8HEM2EmFCJCIsGmIHhBsHwGkLiEEwEFF4HFmDtDTgZWE+XoDsB1/mBi3CwjBEkxB05hBrqgBqwBIFF0wBcgdJugCTJRu0CGQfETE6eM0EyEqNCkUYwBmKFwNCqWiVuJyLHodRIPQ0iBCWjB0RnRkUEF+hBghCbYtBciBmgBSOrBIiWFVOke0BLhBgBbVkB8aCiXXoBlBXaP+NP8F4NqSJkjBjBa7BImBRWtBUWdgBmfuN8CsEJyD0H8BkGPEgGwIG4MEmP0NFlBI6azCgBTCqSILgC77lB+6BcFHOuiB2lBEyDwHkd8iCC6xBLI4cgEo8Bi1CfC6d0WmVkZEgsBGCF2Z8CqVVSiK6rJlzIFKyMmLyd2Io5BHuBxBWILEygB8UqF6DuXLPQjBWmaH2XTGJizBsB4kBtBPme8UmZ6IFsFkIIMH6dP2mB2DkDsE+CGH3inBw4CFCilBu1BgW8iCC8xBFwHmVihCQXuLypC8c2I8iBHoZyW4nC8jBJ+S0lDqBpBwgBFFH0UCgFsbEKqZsXEHmN+E0gBmnBICIHPRsbqVR4MuGHiP6OHJHgJoIJ2NTyYIaXoOiFyCkES5inBF44CCFqrColBH2XgrBoyBq+CsF+uCMuyBmWqKmOHs0B4qBF8hCFiWk5DJ4ImYqZyXC6Mse2vBY0uBoIHyKyO+PToIuE8SzBYJuZG4VuDHyCzskBywDyiCkyBOFicmiCy8E++CyZFC6iBEH60BqlCMifw1BqwCFm9BJGmwBsQ4O6PL2HJkYEF8YyLoFpikBuhBkkGizFkhDoWw3DuD6qEEwCgzBFGhyEmqFoqCyqButBKLiIyK8ekMqDsQyZiIyI+GNhogBkiG40CwgGC48FoYguC+xBgrBHggC4OuX4Ew6BzmXq3D+7J4tEi1BwpBE18N+vG6wB0xBurBH0/D8nBpqJ0iE05En/VikUsMyuBE76QjjXyBw5BoSuG53CI0DqEykEozxC/5uCowBr2Iu3B13B+BoG8CMF+sBmW+G4Es2BkewCmuB8ei+Di9CwBuE0iD/gSU2KbYTLJizB+Q+Cq9BmfuBilBE6IwCwDFgZ2HCsU+jBsEo8EgCYLLknDCyN6iDitDm5KjxjBSmBxD8BpCcVgBoB5BE4BhBhBjB6B8pBiGXMqJ2HJ6C4D4HytBH8ELSugBmELQXEROsd8LesFHEgWqJc6HuByFgGFN4oBCKJILVMPUy4BF+UNFEFIJVouC6CWSdNSVAoiC4eqFwN2ZoVq/B2tCsyBGGJC68BgzB0xDHER64CCLE9sjB5BsC1BSgBvCwCtBY/BsB5CKWiC6iByCkGCE2I0FyFc2BgKMdyChB7CEQdoCiBf1BLkCsqBRH2FGMJCMmbyDqGfOVVmBnBFuBP4eGqJCkGCREHQTLYC0UyCG4HHELIuHuB0FH2FFF4BNKInBEFsBZOGIbqkBwEQCIdvBSFXgBMlBKZCksBwLGFFE+UCiBLVLoBjBYhBooCwE6FlBGwBMG/BHPgD9CyBaMvDYfqBkBq+BKwe2FHKENRU+MCLHuaF0F2O2rBsvDgGGVCSmfFXQECVRm/Eg1BX+NCGRQR+4CTMH3/jBoW7BQTEMlBHoBNd5C0E9C+ClCOVuBWTSbjBkB3CE+iB6BCsHJkBtB0I6EgDqFCkPTCehBK9BcG1BMOfsC/BfFuDtDGJkpBCqHENHKFKSZKTnBKoB8YwD+GIoBF7ByBZZKMkBtCWEOrBkB0ZE6CC8KEsGXLoBPRGdGSZOJXOgBPXgXJI8QP+C6CLFgGMuERdwBxCwC3CY2B1BGaXtBE6B5BHNJkBufwC+GM4BpBrBWmB7BILWnBMOooB0GkB6EdOaXdOOCTTmBFqOmB0H1BiCG7BI4BnBHjBwBFnBoCfOvBPGV0Bg5B0FH+F8DqHwFFEtBpC6BxCyDjDwBfTQEsCIjCU1C3CkB9B6F/B+GpGPxBwE3CyBzBk8BGpBadHYIrBuBxBse2GZYhBkBXCKfIkNJWRLHWhB+TUsFH6EWsRmEHFIkQGJCFJ0UJqIkLE+HyXuIuzByF8BZoBJTkX+H+BtBlBHEyBfMa/B2BPbROwB/B8BdrB68BFHu+C23BROPQFC0NCNGJw4CGFHQvnjBTalCsBCXkBOJ/BTuCrBc7BKRkDulBIsHC0H8D0BFEFiS1BWTyCbykXvlXVuCjCcvCjD2E3B2B7E2G/CowBxBIzBUKHRGVSWZN8VwBqE6IJeiBhBrB4BEFPnBaI7BaSCtB6BXR0bmKmIObUbeELlBHEWJNRHOgBwBgQuCJG2IbHROCiGsCuC+CgLC0B6BrB1BabCiBhBbC4B5D+BmBaOmd2I6DHvBwBZzBaqBJrBHSkB3B0B3BZglBCsGoBsHtBgBE1BSLgBTc9BsBIZgOgLgD3CfiClC4DjCzBVaqCRN3CuB3BmEFTZlCVoBwBQ/DyEvDsClC/BuDZ8BlDRsChC41ByFCiD+BCO+DsQWRf4BE9CTjDwFhDoBgCjCVlB4BoClEsB8BrDWgD1DwBWrCyB1BMs6BzB8BdFhBkBbuZOiCGEN2FyBGEbULJiKsEXKJbJFFsD7COVIEfkBgSC+DwB8FE8M0EmENIpBGF4O6BUdUFFNPesTCFPFgJTCMTiLHkF8CwXHKiIIRslBwDLgDwEMIkCgKlBwBhBVPaZ6BXEnBUbKOc1BiTiCkHoEoCNahCuB5CoGhFtB6BTZgBEsBlBNPPPLyBRPy4BJOV6cYwBEFyWgDE02BgnBHYfgRrDCqBjBRQGJ2QFgoCNCCVGjjjB1BCWcatBvCF8DGZvD+BIGMaPCpC2UyDFsDPEKkJRTWXY0GgE+IuYrEoDN5CWhBqD5BIG9BqCbrBwBhBLzB6CZOqfyMqG9FJzBWVFLHQOQxBO4U2D8MJsB1BPOdmBoBwT0DKFsFkFHuJkBlBEKQR+SF+HKLCsIJsDqPJYvCgG3BTiBlB2B3BiBKLjBoBf0Y4C2K6BqE3CuBhBYgK5KiBFfpBuBdmCLI7CyBrBsCV1B8BxBOigBL+HJHuIoBzBSgM2QN8CxBOeG1D0BtBwBXCC8BXjBxBZCiBCK8BpBtBN2wBEHGEwDoxK3vK6FHGNFI6DoVxBiB1GmFgD3DSUCiCLiGjHMzCQRsDxCW9BkCqB1GwDkCdCG/G4GTCT0B20BVHWnB6mHxlHZNWCbRTkBbkBgWqDFFyIPPSTJOKiNKWhB3B0CLKdXQRQJJeqPoB2CyDGgFgBPQLFVG+M8DmFHZEFgBnBGGOI2PQXkBPRKJXOSVMkSMbYVFFyJbaFJfCFwKELKHJgFuDbcfSRCGNQiXYRCLITwJFbJSHJWdJJ+kBIJCJH0DLgDFHqFuCNgMTMLWPIgQ6CX6QPsB5CuD7CgDxBC5BXK+BWpDcnCmDgBxDaLsBTP6BHMMtDa8BrCgC0wBF+EKnBVGYxBelBIctB+BbOKnBEXcdG8awCOLahBajBmBNXOqZojBemCwCFkNC4DCF0RC0SVYJLQTP+NSRQLKdELIO2GHqIYTioCE4FsiB2f+EjrmBgfPVJCdTiBoB3CIbyBlBuB9E+CyBSCT/BP6CI7BP8X0JCFCuGJyF8Gwd3DgBE7BXsCgB7CFNiCd1DqCkDxBtBc5BaIU8bJmPwBnDmB3BuBWpBeUjBkBzBrCuD1BZcdMZ4CnBmB1CyBU5BTM4BVuVmQTJiBVvCJuD9BcKM1BgBdrByBZfsBpBqEjFcrBkBmCRnCSIrByBqRLkFFwJoMpBiBJKrB2B5BwBFvBgC/BgBLc+QX4HEIRkICkGNQ0OKXuDfSwBNoBZGtBxByCrCkBZGSdinBkDoCTN+DhCcjBPmB9BhCuBQnCgE3DsChDgEnDuC1GmGxCYLeL9BkeyHuJLPHEKqLgWaQWhD+DJ0KxOmDQJrDF6DpCzB0BvBlBMuD3ChBY4BNZoBxB0B7CEqBNHdwrBJGwFHHH6JqZtBQFgMzM4DR5C8DnC2CzDuBFVzBsCVHwB3Cd+CEvD0BpBYPMiChCyCvCXqBzC8zBkBvB+BpCuB7BmBlB4BrBEMYpBTHoBVW+WJE6JPjBSMfHVecyG6GCJcJLSRPCEYFxBmB2VF0GGJLIF8LPyEqGXHGCFSzBqBPkRSVGJCvC8BUmRECROXyF8DHHuJILoKiBpBhBUfCc5BiBdmBPCCEK/BQgXGHYiJONHGU1BJuBKVUhBpB0jBiDMH8CCEXOPqFFJ2CLI+MYbCiBfYfEbiBXI8OsCNMPHiE2RkBI5BpBRgDjD0BfmBGrC8BoB7CKQgBHchCdsCSxCcwBlDsChCsCzDmC8rBJwGTUFGZXuBhBPImBzBMMPmZsDWkBPOjBVeHRcfCLYOjCMNmPmFEL0FVIf0hBCgC+BuCuNHHkEKVKCsRKFFNQkU1BKUjBoB6MNKGHhCsBJ4GCCRCsJOJCIrBoBhBAWhBK24BWCmPhBHKH+E0KyJgOiL7vkBPFSpBuBjCQCctDmDXjBIuNoH6TFkJEyesBJOvD6MpKhBZMqCrDiClBiBxCcyBxCqBWpB6X4Ra/BIQLIpDkFpCVFuBWVTUFZFcqS6U5BUtCuCLvC6C3CwCMxBwBxH4EKYrBO6B/CCcedGS4U9BHQJRG6DmCsQWuC3CSbX2BJMnCMuBtBbuCxBVelBGXGSI8PJsR6EFK6RjBkBqBrBX+EnCuBWlBjB6B5BGC9DiEoBIdlBIM8TyU4BF6BsBEM7CyN3K1CqBqBlC4BE2GnIlC8BFzBmBNlBIIFJuC1BCwVoDEPTWJsCgBeiCCyKjBcIhBOhBO8I0gB1DgDzC6E/DHM6B1DgCbRiB4BJ9BnBqC5D2DuG7L4FnC1C6E7BzC4CFrBkCFY1EPoBOapCoDnDoB2Ce/FinBCGJuFECLuCkDC4D2cyEzCyC8D7EO4BxDmBC2BqBxFsBuBZgBvBzD0C+CSbIjDVuDgBPnDxBakCiB/DgFrBkBnCmCxCmBlDmCqsBHgBrDkDEfCJepBQiBhC+Sc6CJFKsIRoCfcCbUNRJiB1CiSHGNtBGMWGdFPWViBwMmD+DJ0HdMIVCId6LJuE2GJQTIGJiJamHGVgBGRGCRFXGiRFFHiJORQToJ4EHqGhBQGGCfuBpB4VLSRsLsBbjBEgBE5B6BlBc1BCoBzBalB+eqCA2DHqDyHH6K3C8GMOJTXepB2KOQUuDCqDqMmJyCyCpGuCyC5CJuBPyB3ECkCTrCiErCOdsC/BvBEO8B7C+DKlDkDZrEgD/BoCpDSwBwCjFwCC3CsDrCUwDjEkCytBSGpBeVedahBeJnBgBxBsXaFoG4B/BFOHTKNKZ8EzD2MEFqEJkHFrB+B1BsBrBYXQRCE+gBiCFyDGfQL8MLQ8ENPPcKdKGlBcnBySOEFpBOVefaZKNOZmUMNsNqCzCNJWhBCKFMHH6FENEHgKQ0BnCsBWxBJbiBpBHQHkCtCyBOZHnBgBo2BiBFGsPVSAPJiEKN6CF2HGHwJiKiE0/BkhBvnoBiDsgBCMzBqBKvBmBPnBgBRVyBHpBC8RkKHEs0BuBhBGNFkB9BmBjBoC3CkBtEiEKYbfyCtCWxBiV8ToBLtBHLqC3BRcLWX/BqCa0I0cJMlBHRGNcQdUhBQSvBCsBrB1CqUCqEmB6Tf1B0BYPfSFN6I8FFLEHyHMPILwH8GHyUiFhCyBhBLLuBxB+BvCsB+Nu0Xt0XCFga2CPoCCVsBGcerCXEgCHtBxByBSTwBbPtCeqC5BC7BrCmDkBdpBgWkCgEkLKQNNFcN7BuKqkBRxCqBmBcnDKoClDQoBCgCnDrBsD1DSuCtHuIrEoD1C8C5CiD/BxBkDzClBerBoCdChC+BpC2EhEygBFHFKRyFinnCnhnCJHkqB0Df1DgDlCbWgBOYWtBGpC0CnBR4BxCwC9BWIwBLhERLFsBJ6Bb4BPpDsBZmqBYHgBJhC2BIeKfVhCqBtBOoClBhBEhBQYoP6DFIFH6KKRFKSF0PKMFKxBcHbGMM4I6BFF+B2FHr/F2mG+BbbMHJFuBtBNVOO2J2BuCuHSfGGcHpBImBkHsKkBPNZgBjB0B/BX+B1BqB5BgQKNLuJMRIHYhBOZkJFL4E0HHQMZQdaHFhBsBHpB8UCNwNHPYfKZmBpBOReOjBRoB0dHLGyDFCmDoEkULsB5BYfMellN4jNuBhBO5C4B2L2CNLCE2qBnLsB+BEqBHzCrBlBqEhCxD4B+CpCF0BFvByK1KxCEPqExDoDvEkB7BjFiH7BkBtBiDgBxDoBHK4BqFxDpFWlBJoDqB3D1BoDbyB/B0rBRdoBnBrC8BuFtFqBNTZsBTgdZCeJFfGoLqBmEKFJFCPS+IeR/BnCuDUChBaHdKiccF0BFC+BHsE2JuCNCHKLC6FjBWIJ/BwBPFIURQiRRCFICPQsUpBIIbkNJCCIHVE+FwNSnCS2CpDiDRoCtF2BLsCF9BgBMO1D0CchEkCcpBiCrCIRSrC42BJCJsPHKsD2CENJ6HGP4JH6JyEEqLEHIuPH+K8YEPwZ4HxhnBnBEgBUzBcdMlBwBGFbJuPuKuGCoE2H0nBnBVKvBkBY5BiBlBTkC1BNP+oBdmBOnBNHZsBlBYSJzBWKdwBN8G4GgXiBVjBoBjBkBHOlBHNgBfFLcVuJwGE+H8RHJQbMXkBFFXHgBrBKwNPoIRKVaRGRC+GF2CsEqXLwB4BkBClC8BPmBbjCqChCS3C8CVZkNHG+fiCaCsBCLSThB+DzFmDrCHlBOYjB8CjE4CFnBWiB2P4CgQFFqGF6B8oBIkB1C6CzDyBLe5COZwB3B2BoBhBeIR1B+C5BgBjDoD7BjCsBVJ0DnERiDdjBgCmYEHkFkCyD+sBsCLiBiC9C8D7DkDtCoEtDYhBkC1CtC4B2C4D3HZ8DkBjBWR3E2BMoD/DTRkE9BjC6D5BnBgBvBwBqmBQRVIJYrBUNqB4KcmEHH+KSGNqRgBHGJZMiJCyHkBqIfGQLRSmKwMNQJrBiBlBcI8STSRN3C4CdMNWXCmPfUFFFGhBSH0J8B3BFRHiIEiEyJmBnBMFKVFcdVkBrxUoxUUnCwTGJH4OeUhCMsBFIzCgDXCI9BSpCqC9BMONTuCya8GCRqEwDF4SJJGKFFyIioBYJH0BmBbvBCJaNYWpCjBsB8BpDSmB1BfkDIlDaKR6C/D6BwBhDsDJHQ5ChC+ciNjBIkE5CnBjBETCuCxBoBJOvCiBTEc3CuCVGY7BgBrBXqBhCqejBSOGjBaPIZLFiLGHF0ECJkMnBfMJMsa0C2GPO8LkHRJajBYRGFFRCG2QJFqhBRGCJHJSJP8FTMPiTF/CoClCqCbqB9BwBbgBnD6BzBmC0EjGbkBYtCUwBxBLKYa1CQiCbnB/FgnCE6FwFoCJGIJCRQJH8EFwEsJmFHMqJFsCXCFONSyOiDGsFgCHiZEibz6mBG4CzDalBOYhBYgYoGHw1BPSxBWQFJiBC3BdSlBiBPfe+NgZfmBlBEWJRL6F+fZQPFYZSVOKHSuViTHOdehBCULIRG0MbELs5PzxPEEuGwGwdTXuDFf1BiBT2BHfduBVrBxC4EyHgkBCqCS5BiBIdLFCsBLxDwE1B6NGFCsDiQNRQIdIg1BKgBnDkB4BrCd2DlCpBXwDChCwCtDLqC9BjBwFzDnCoBiBlBlB6BNmBYvB1B+ChCpBiC0TmFHFG0FFFE8zB5BuFQ8DrDNLE3CpBqD5C2DjCXqB9C4BjCHM4DFvD9FgGSiBvBwC9DuDnCqBqBnDmBdgBsjBJrBoBjBPcWzBORKJQfUWoOC6LPWJHKRFQoSCLNLOEbJ8IFsHsKRNGFMVadgIJiPCPFoUnBmBJIJKbNIgNMFLKRtiHksHwHCFmQmBdnBiChCSgBtB+QEGF2S7BcJjBSiCVrBeNFHhBsZqDGJ+DHFCPC2HE2TLFVYVH8HwDGFHHEktBsB7ChBwC5BNGiBtB4BZlC+ClDaGzBqDzDkC/BbOQqBzCF4CzByCZgB7CNgCzC0DZhEOFS8BOetCaqBkTmPYkByG/G5BLMVcRVYcJ3BHgBHiBJabnBQvB2CPpBICgP0KMOVWpBeNJNwJCFyEELkOVf0BHE3B2B1BCIkBtBVE2BoWciEqFPPcfESwLLIPoIECFS1BKNNOYpBHKNQNEiRTbCKEd2VJFTGmMLHObOsFGVCL+UdLwBpCwBiCnBRgBnBKlBkC9CqC/BHKuB1BObsBHQvBC/B2C5BnBusB+CFECmPHgDiDEPuF+CGPuEF8EFQEFTNW0IqFfsBECHsMhBCGPNYCdWZsOwDFOFFoFJmCYJZeFNTLO+YHECTeRRCYJF8X+E2Dr/mBVGEV4MqV4K8oBjBaIdJSIrBwBoKF4aZWXNOPSglBCCKdFJKiBfKHgN4bITHaNHLHSNCIkLHQyHHFCJqGgHgeUnB8ClBiBNUnBIR7C00BFPFPbrDyDuBuB3ByF2EJqCqSXCSGnBHFiBsFgxBiD9B6BtDqD3C8BeQ5BX1CiDhCGCwCPrBFI0BPVrCiCTFTT8QFCgFE4BF4DFEs6B6BzCmCZiBP3GqGRhC2CnC2FhGQWfHoCjBRvBsC/BiC/BEHohBJJR6BvBSQXJOnB0B7BSmBiM0MJIRKFoR0BKbHEWyGoH8KHGWXQRJH0I0CmLEGNFMfGHqUWLIbITKUfmM+JGF8GCJLKsSIGXTeZagBtCqBTPcpBMkPCERgUcXZkBdNaRIOxBGMVMgBF8RuDHsD6D0DFkEoUZOULXILOHIjB0EkG8vBlBqC/BKaVzBK6BpCgC/BYX2BtC4BqBpC+BMjCiBR2CvCVVgBMsPCFsTbOLFXRoBChCa2B/BUW1BeOHlBoZOSJRShBMPWJdiN8OCeCzBsDjDNgBzCqBEMsBjBWqZHoGREFEwHCsDC2IUPOIhBKGlBc6HwHTMJMHJiUECUmHwDC4FJLCuZVvBsB1BQ0GnEGlCOlBlBoE1BhCFnEiFpC0CnB3BH4DnDiCtCyCeLZvBTFdUVN0BqqBgBhBNLQXO2O0CsDMHwIHJ2FO4DPEiPNOCoH+EHRFWdMFHiNKZM0DGFH2D4EICZCJMgBFHvB0BzBU4ZfQHXoBbNSnBQKwWHsCFuCmCuB0CxhnBFJCLQ0c85BRRHFNGJColBHNE0lBTYhBQNFQF4EqHocoLHmVJugBfM0CRIFGXgxBPPORGwJFqDmCuP07BQtBmC7BqBLKJxBWNMnBoCLpBnBsCbtBMKwMiF2Fk8BpC0EjCcRgBPFTmBtBIKwfeVSfWfgZNuS0BR5ByBEGbSgGJoH8LIH4FoE2MXMIFHJVuEkQSIRXkBbIKsKJmLFNCLKmGCmUS9BaFLkB3BsBzBcMPHVIQvB8BP6NoUcKhBohNjhNf8BVM/BkC7BUNaX0QyDFFsHHyD8YQOHNCZ4CiHFCsyBJcuBnBUtBuBzCwCXGxCIYuBxCHlCsDOjBMWG7BgCjCKJbJiCTcwMqVrBEuBtBLYLMf0BPFStBToBKvBCQRIgC7CkYHQCEgB5BU0GCFmE0SPHNbKsBpBEEfKNHqBVMoTgCCFHqCFoGqH8NFKJLN2PJoURyLiGORHKCLEggB/B2C5EfhBoDrCGyB9CMcYiCpE6BcnCHJJiCKG3BJIGwBnDU6mBRQPCfsPCLmHFRILgIMNCFuDF4B+EEKFLHiOKHQFJHGFuGUHgGTPECFHICHM0L+DFGN2EiFaXJUNGF/B2BHcmYaqClDTCMToBJNRQJz0OuzO4VFGkCuBiBgCGoCFFiD2EhnnBLy2CGNEELstB2c4SqV4Ky2BMaERKNtBkBqxBIRNQCRuJsE8PJ4+BbGmC5BbLepBRgL0GiE2/BIbGcPhBN0C3CNkBsfHPSPwXiUOZWJTIMiFFwUOZVEGE2EsB8CqNToUYMZMCF2JFkL4bYjBMFajBQCPEU2iBbKYZSJfcVLiWHmE4H2VH8IFq1BiBPEFhBCOSJNWEPJrBI2BiF7GFM0K6XFLReFNPmBhBjBOVyBtBUhEkDCuCdbZqXTGJPSTgeJLeJIiBzBYCdbiBlBeTXsBCJuQkDmCFFsGKHH2VKHVFOMCbFMLWtBiPE4diBEyGJCON0gB1CKoC7BCrB6B1B2BbOlBdgBKnBmCjCgCfGWlBC4iBHiOmCEzxc4xcRIqEFEsICPERKTEiDCJCiCqFqGwINHoNLHGVYRNCFyL2B2CLmCWoBCF2HFJLCbE0B9BaZG8ZVLNgBjBaJXUNCURCmTHkFiCFqBcKFFFmCQlinBgWgG4LsvBCREC6iBEHsD0iBmoB4K8U2jB2wBQJLECqHyFFgQwgCRrBIOfmBJb0B7BHgBiI+E2F4gCaRXoBXKnBYTaieHJNE+JHFHyiBPfWkFyUwWP4C2SHKNNMiJsL0cQJdcgLH2YFETMTUTCbkOFwDEgDqEyH8VH8IJCu4BKLrBOMfJoBKKjCMGRZ8BXQlBG6hBPQdiBEFNXWVUT+VTLSNLIL8C8CF+DyVTCXkBEHVSLhBeI2OmDFmC2GCkKHEHiMUNVIWsE+IFHEgG2YFgHJgjBxBOduBXwCdjCYjD4D7BSyBZflBSfiBoBqZ4FqQuECLH4IGFsC4HJGPuGHHEyIFLkGkHNeTMVMHMLNHT6KwEFGH0CkLZHKCLa7BEoBjBJWjBWR4ZSQPGxBcTaIhBnBQNR2BnBOMpBSKOhC2SJ8C2DgDkBWQlimB03BEH+iBimBgoBsSgNujB6xBFFH2MwQN8gCJPHgBTJ40CRPOJJgBXMNFMNTaidmJoNF6TgfFmB8C8NCHoCkTHGLIwI2LHyIiVFCJHwK4YEEFyToEyHiWHiD4Fw7BpCCJ4B5BXaILMhB2hBVKLE4UEkF6DwWSdUNCCKgkBuNCLoNJHECkTqLHqHHJulBOzBoClBIvBsBNuBhBbzBUVeMOLzBclBiBZJevB0BZudCF8UyICiEiGCLiG6IHUdFO8NCJNHWdISZyJELyECFyPJlBaY3BuE1DMTgBJZqZPURZKTUIbOapBSROKXI2BvBpBeiPCF0EFEFyEH4CIHFLuDxlnBF8VF2iCPyoCFmoBGiS2wB6xBs+CPMZOk0CKHLsdJFoWwZkVqW4VGHoyBF8JuZJENM+L6GoH4a0jCiBLRGRJaMdFQZMmgBbHIGTc8BkSLIJ8I8XFpDoDoZG0J8NHiNJCweHmHqoBLNdmBFbQhBYZmBhBmbFFiVIoIiCkIoGJPuJHkOGQHHFRI6IuECHmCuBwNfFeVINJqZFKIKEIlBMHTPwBtBf2BxBL8B1ByB5BuMiC8EEF6CJCsB4BsBF6C1toB4gEFKqqBydwoBLgS8iDFKLw+CJmQukCN2cyIqNwVJGHqZ+DuoB8H2LqeIJCFyJJ+Z6LuDslB4Iw8BHRKGqfLHGN2U6EF4DkYKHGFPqZ+XFKTHKwMCoeowBGPGTHEJwvBmKsIFiGwIMkPITERCFQH+HwEiBe0BFgPCVIZPaNNJHURoaVWLhBIWZaSjBFH8BjCOwNyDoEHFewCyCYtmnB2V8kDF0I0d0oBslVjuUirBCoyBLgHoVqiCJ0LgpCFuc+VFC4uBmWkpCF8iBs9B68BKREZSEifCLIkUHF0I6YCJJ4LmN8X2MFwlBqqBdOPMq2B0DqlBEoMiTKTPEHSGdC4aLTbOYrBiBtBYTWHfSOFZIoNaiCkBqB2BFFYWiCFH7pkBPgoC8R+rE+boiC20CCLEkcurBS+uBkW8HFmrB4iBiPmuBq9BofFHqBw0BwwBJgyBFIwqBJ2nBgGJG+H6BwnBsHmIyQGFLLCiaLQLEFNOXHM2J6HuC6CnqkBylHyI+1CHEu0CmcmI6yC+V+yBC0ImaHEHs0BomCgzBCFmIwZ2wBFF08CFCCCqtBwS4OwwBKF6ZCEFEF+ImFmB6DgDEFF5lkBu0MwgG48Fq3CmP4xBgrBGHF0+CmhBFHG8ZFkOmByJ7zXJipGk3EmdFC81B6P4gB+BioEuSuFoJyEwLC4LgvBCgTl0esxEwwDoiK2lEy9CHu+CFqM0uBj/ViiKm1CmuEq/D6jBnkUq/R8gBkar7WyjXyNtD8ExxTujN3+ErhYs5DolO96Qv6aiBhBQWVVcbZiBhBQWVVcbTiBhBQWVVcbZF4BCFmCA.gICCECCCCCCCCCGCICCCCCCCCEECCEEEEEEEEEEEEEEIEEECCCCCCCCCCCCCCCCCCCCCCCCCCCEEEGCCCCCCCCCECCCCKCECCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCGCGCCECCCCCCCCCCCQCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCGUUSCE0BsBIiBOiBOW0BCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCECECCCCECCCGCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCIECCCCECECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCECCCCCCCCCCCCCCCCEICCCCCCCCCCCCEECCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCEECCCCCCCCCCCCCCECCCCCCCEECCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCECCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCICCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCEECGCCCCCCCCCCCCCCCECCCCEECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCECCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCECCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCECCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCECECCCCCCCCCCCCECCGCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCECCCCCCECCCCCCCCCCCCECCCCCCCCCCCECCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCECCECECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCGCCCCECECCCCCCCCCCCCCCCCCCCCECEGCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECEECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCECCECCCCCCCCCCCCGCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCEECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCECECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCECCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCEECECCCCCCECCECCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCECCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCECCCECECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCEECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCGCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCECECCECCCCCCCCCCCCCCCECCCCCCCECCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCCCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCGCCCCCCCCCCECCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCGCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCECCECCCCCCCCCCCCCCCCECGCCCCCCEEECCCCCCCECCCCCCECCCCCCCCCCCCCCCECCCCCCCCCECCCCECCCCECCCCCCCCCCCCCCCCCECCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCECECECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCECCCCCCCCCCCCECEECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECCCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCECGCECCCCCCCCCCECCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCECCCCCECCCECCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCGCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCCCCCCECCCCCECCCCCCCCCCCCCCCCCCCCCEGCCCCCECCCCCCCCCCCCCCCCCCCCCECCCCCCCGCCCECCCCCECCCCCCCCEGECCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCCCECCCCCCCCCCECCCCCCCCCCCCCCECCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCECCC.gswCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAiEAAAAAkCAAAAiC8FAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAisBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAiEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAkCAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
}

// node_modules/iconv-lite/dist/encodings/tables/gb18030-ranges.js
var table7;
function getTable7() {
  return table7 ||= { "uChars": [128, 165, 169, 178, 184, 216, 226, 235, 238, 244, 248, 251, 253, 258, 276, 284, 300, 325, 329, 334, 364, 463, 465, 467, 469, 471, 473, 475, 477, 506, 594, 610, 712, 716, 730, 930, 938, 962, 970, 1026, 1104, 1106, 8209, 8215, 8218, 8222, 8231, 8241, 8244, 8246, 8252, 8365, 8452, 8454, 8458, 8471, 8482, 8556, 8570, 8596, 8602, 8713, 8720, 8722, 8726, 8731, 8737, 8740, 8742, 8748, 8751, 8760, 8766, 8777, 8781, 8787, 8802, 8808, 8816, 8854, 8858, 8870, 8896, 8979, 9322, 9372, 9548, 9588, 9616, 9622, 9634, 9652, 9662, 9672, 9676, 9680, 9702, 9735, 9738, 9793, 9795, 11906, 11909, 11913, 11917, 11928, 11944, 11947, 11951, 11956, 11960, 11964, 11979, 12284, 12292, 12312, 12319, 12330, 12351, 12436, 12447, 12535, 12543, 12586, 12842, 12850, 12964, 13200, 13215, 13218, 13253, 13263, 13267, 13270, 13384, 13428, 13727, 13839, 13851, 14617, 14703, 14801, 14816, 14964, 15183, 15471, 15585, 16471, 16736, 17208, 17325, 17330, 17374, 17623, 17997, 18018, 18212, 18218, 18301, 18318, 18760, 18811, 18814, 18820, 18823, 18844, 18848, 18872, 19576, 19620, 19738, 19887, 40870, 59244, 59336, 59367, 59413, 59417, 59423, 59431, 59437, 59443, 59452, 59460, 59478, 59493, 63789, 63866, 63894, 63976, 63986, 64016, 64018, 64021, 64025, 64034, 64037, 64042, 65074, 65093, 65107, 65112, 65127, 65132, 65375, 65510, 65536], "gbChars": [0, 36, 38, 45, 50, 81, 89, 95, 96, 100, 103, 104, 105, 109, 126, 133, 148, 172, 175, 179, 208, 306, 307, 308, 309, 310, 311, 312, 313, 341, 428, 443, 544, 545, 558, 741, 742, 749, 750, 805, 819, 820, 7922, 7924, 7925, 7927, 7934, 7943, 7944, 7945, 7950, 8062, 8148, 8149, 8152, 8164, 8174, 8236, 8240, 8262, 8264, 8374, 8380, 8381, 8384, 8388, 8390, 8392, 8393, 8394, 8396, 8401, 8406, 8416, 8419, 8424, 8437, 8439, 8445, 8482, 8485, 8496, 8521, 8603, 8936, 8946, 9046, 9050, 9063, 9066, 9076, 9092, 9100, 9108, 9111, 9113, 9131, 9162, 9164, 9218, 9219, 11329, 11331, 11334, 11336, 11346, 11361, 11363, 11366, 11370, 11372, 11375, 11389, 11682, 11686, 11687, 11692, 11694, 11714, 11716, 11723, 11725, 11730, 11736, 11982, 11989, 12102, 12336, 12348, 12350, 12384, 12393, 12395, 12397, 12510, 12553, 12851, 12962, 12973, 13738, 13823, 13919, 13933, 14080, 14298, 14585, 14698, 15583, 15847, 16318, 16434, 16438, 16481, 16729, 17102, 17122, 17315, 17320, 17402, 17418, 17859, 17909, 17911, 17915, 17916, 17936, 17939, 17961, 18664, 18703, 18814, 18962, 19043, 33469, 33470, 33471, 33484, 33485, 33490, 33497, 33501, 33505, 33513, 33520, 33536, 33550, 37845, 37921, 37948, 38029, 38038, 38064, 38065, 38066, 38069, 38075, 38076, 38078, 39108, 39109, 39113, 39114, 39115, 39116, 39265, 39394, 189e3] };
}

// node_modules/iconv-lite/dist/encodings/tables/gbk-added.js
var table8;
function getTable8() {
  return table8 ||= [
    ["a140", "\uE4C6", 62],
    ["a180", "\uE505", 32],
    ["a240", "\uE526", 62],
    ["a280", "\uE565", 32],
    ["a2ab", "\uE766", 5],
    ["a2e3", "\u20AC\uE76D"],
    ["a2ef", "\uE76E\uE76F"],
    ["a2fd", "\uE770\uE771"],
    ["a340", "\uE586", 62],
    ["a380", "\uE5C5", 31, "\u3000"],
    ["a440", "\uE5E6", 62],
    ["a480", "\uE625", 32],
    ["a4f4", "\uE772", 10],
    ["a540", "\uE646", 62],
    ["a580", "\uE685", 32],
    ["a5f7", "\uE77D", 7],
    ["a640", "\uE6A6", 62],
    ["a680", "\uE6E5", 32],
    ["a6b9", "\uE785", 7],
    ["a6d9", "\uFE10\uFE12\uFE11\uFE13\uFE14\uFE15\uFE16"],
    ["a6ec", "\uFE17\uFE18"],
    ["a6f3", "\uFE19"],
    ["a6f6", "\uE797", 8],
    ["a740", "\uE706", 62],
    ["a780", "\uE745", 32],
    ["a7c2", "\uE7A0", 14],
    ["a7f2", "\uE7AF", 12],
    ["a896", "\uE7BC", 10],
    ["a8bc", "\u1E3F"],
    ["a8bf", "\u01F9"],
    ["a8c1", "\uE7C9\uE7CA\uE7CB\uE7CC"],
    ["a8ea", "\uE7CD", 20],
    ["a958", "\uE7E2"],
    ["a95b", "\uE7E3"],
    ["a95d", "\uE7E4\uE7E5\uE7E6"],
    ["a989", "\u303E\u2FF0", 11],
    ["a997", "\uE7F4", 12],
    ["a9f0", "\uE801", 14],
    ["aaa1", "\uE000", 93],
    ["aba1", "\uE05E", 93],
    ["aca1", "\uE0BC", 93],
    ["ada1", "\uE11A", 93],
    ["aea1", "\uE178", 93],
    ["afa1", "\uE1D6", 93],
    ["d7fa", "\uE810", 4],
    ["f8a1", "\uE234", 93],
    ["f9a1", "\uE292", 93],
    ["faa1", "\uE2F0", 93],
    ["fba1", "\uE34E", 93],
    ["fca1", "\uE3AC", 93],
    ["fda1", "\uE40A", 93],
    ["fe50", "\u2E81\uE816\uE817\uE818\u2E84\u3473\u3447\u2E88\u2E8B\u9FB4\u359E\u361A\u360E\u2E8C\u2E97\u396E\u3918\u9FB5\u39CF\u39DF\u3A73\u39D0\u9FB6\u9FB7\u3B4E\u3C6E\u3CE0\u2EA7\uE831\u9FB8\u2EAA\u4056\u415F\u2EAE\u4337\u2EB3\u2EB6\u2EB7\uE83B\u43B1\u43AC\u2EBB\u43DD\u44D6\u4661\u464C\u9FB9"],
    ["fe80", "\u4723\u4729\u477C\u478D\u2ECA\u4947\u497A\u497D\u4982\u4983\u4985\u4986\u499F\u499B\u49B7\u49B6\u9FBA\uE855\u4CA3\u4C9F\u4CA0\u4CA1\u4C77\u4CA2\u4D13", 6, "\u4DAE\u9FBB\uE468", 93],
    ["8135f437", "\uE7C7"]
  ];
}

// node_modules/iconv-lite/dist/encodings/dbcs-data.js
var gb18030EncoderTable = {
  58853: null,
  59277: 42713,
  59278: 42714,
  59279: 42715,
  59280: 42716,
  59281: 42717,
  59282: 42718,
  59283: 42719,
  59284: 42732,
  59285: 42733,
  59286: 42739,
  59422: 65113,
  59430: 65121,
  59435: 65126,
  59436: 65127,
  59442: 65133,
  59459: 65150,
  59476: 65168,
  59492: 65184
};
var gbkEncoderTable;
function getGbkEncoderTable() {
  const table9 = {};
  for (const [code, bytes] of Object.entries(gb18030EncoderTable)) {
    if (bytes !== null)
      table9[String.fromCharCode(Number(code))] = bytes;
  }
  return table9;
}
var shiftjis = {
  type: "_dbcs",
  table: getTable,
  leadBytes: [[129, 159], [224, 252]],
  encodeAdd: { "\xA5": 92, "\u203E": 126, "\u2212": 33148 },
  encodeSkipVals: [{ from: 60736, to: 63996 }]
};
var cp936 = {
  type: "_dbcs",
  table: getTable4
};
var gbk = {
  type: "_dbcs",
  table: function() {
    return [getTable4(), getTable8()];
  },
  gb18030Decode: getTable7,
  gb18030EncoderTable,
  encodeSkipVals: [2167796791],
  get encodeAdd() {
    return gbkEncoderTable ||= getGbkEncoderTable();
  }
};
var gb18030 = {
  type: "_dbcs",
  table: function() {
    return [getTable4(), getTable8()];
  },
  gb18030: getTable7,
  gb18030EncoderTable,
  encodeSkipVals: [128],
  encodeAdd: { "\u20AC": 41699 }
};
var cp949 = {
  type: "_dbcs",
  table: getTable5,
  leadBytes: [[129, 254]]
};
var cp950 = {
  type: "_dbcs",
  table: getTable6,
  encodeSkipVals: [41636, 41637, 41639, 41638, 41676, 41678]
};
var big5hkscs = {
  type: "_dbcs",
  leadBytes: [[129, 254]],
  table: function() {
    return [getTable6(), getTable3()];
  },
  encodeSkipVals: [
    { from: 33088, to: 41214 },
    41636,
    41637,
    41639,
    41638,
    41676,
    41678
  ]
};
var dbcs_data_default = {
  shiftjis,
  csshiftjis: "shiftjis",
  mskanji: "shiftjis",
  sjis: "shiftjis",
  windows31j: "shiftjis",
  ms31j: "shiftjis",
  xsjis: "shiftjis",
  windows932: "shiftjis",
  ms932: "shiftjis",
  932: "shiftjis",
  cp932: "shiftjis",
  gb23121980: "cp936",
  euccn: "cp936",
  windows936: "cp936",
  ms936: "cp936",
  936: "cp936",
  cp936,
  gbk,
  xgbk: "gbk",
  isoir58: "gbk",
  gb18030,
  windows949: "cp949",
  ms949: "cp949",
  949: "cp949",
  cp949,
  cseuckr: "cp949",
  csksc56011987: "cp949",
  euckr: "cp949",
  isoir149: "cp949",
  korean: "cp949",
  ksc56011987: "cp949",
  ksc56011989: "cp949",
  ksc5601: "cp949",
  windows950: "cp950",
  ms950: "cp950",
  950: "cp950",
  cp950,
  big5: "big5hkscs",
  big5hkscs,
  cnbig5: "big5hkscs",
  csbig5: "big5hkscs",
  xxbig5: "big5hkscs"
};

// node_modules/iconv-lite/dist/encodings/windows-codepages.js
var windows_codepages_default = {
  1200: "utf16le",
  cp1200: "utf16le",
  1201: "utf16be",
  cp1201: "utf16be",
  12e3: "utf32le",
  cp12000: "utf32le",
  12001: "utf32be",
  cp12001: "utf32be",
  65e3: "utf7",
  cp65000: "utf7",
  65001: "utf8",
  cp65001: "utf8",
  20127: "cp20127",
  cp20127: sbcs_data_generated_default.ascii,
  strictascii: "cp20127",
  cp367: "cp20127",
  ibm367: "cp20127",
  28591: "cp28591",
  cp28591: sbcs_data_generated_default.iso88591,
  28599: "cp28599",
  cp28599: sbcs_data_generated_default.iso88599,
  28601: "cp28601",
  cp28601: sbcs_data_generated_default.iso885911,
  21866: "cp21866",
  cp21866: sbcs_data_generated_default.koi8u,
  ibm1168: "cp21866"
};

// node_modules/iconv-lite/dist/encodings/whatwg-aliases.js
var whatwg_aliases_default = {
  ascii: "windows1252",
  iso88591: "windows1252",
  iso88599: "windows1254",
  iso885911: "windows874",
  tis620: "windows874",
  xcp1250: "windows1250",
  xcp1251: "windows1251",
  xcp1252: "windows1252",
  xcp1253: "windows1253",
  xcp1254: "windows1254",
  xcp1255: "windows1255",
  xcp1256: "windows1256",
  xcp1257: "windows1257",
  xcp1258: "windows1258",
  dos874: "windows874",
  csiso88596e: "iso88596",
  iso88596e: "iso88596",
  csiso88596i: "iso88596",
  iso88596i: "iso88596",
  csiso88598e: "iso88598",
  iso88598e: "iso88598",
  csiso88598i: "iso88598",
  iso88598i: "iso88598",
  visual: "iso88598",
  logical: "iso88598",
  csisolatin9: "iso885915",
  suneugreek: "iso88597",
  koi: "koi8r",
  koi8: "koi8r",
  koi8u: "koi8ru",
  xmacukrainian: "xmaccyrillic",
  xmacroman: "macintosh",
  chinese: "gbk",
  csgb2312: "gbk",
  csiso58gb231280: "gbk",
  gb2312: "gbk",
  gb231280: "gbk",
  xeucjp: "eucjp",
  cseucpkdfmtjapanese: "eucjp",
  unicode20utf8: "utf8",
  xunicode20utf8: "utf8"
};

// node_modules/iconv-lite/dist/encodings/index.js
var modules = [internal_exports, utf32_exports, utf16_exports, utf7_exports, eucjp_exports, iso2022jp_exports, sbcs_codec_exports, sbcs_data_default, sbcs_data_generated_default, dbcs_codec_exports, dbcs_data_default, windows_codepages_default, whatwg_aliases_default];
function getEncodings() {
  return Object.assign(/* @__PURE__ */ Object.create(null), ...modules);
}

// node_modules/iconv-lite/dist/lib/iconv-node.js
var stream = __toESM(require("node:stream"), 1);
var NodeIconv = class extends Iconv {
  constructor(backend, encodings = getEncodings) {
    super(backend, encodings);
    const streams = streams_default(stream);
    this.IconvLiteEncoderStream = streams.IconvLiteEncoderStream;
    this.IconvLiteDecoderStream = streams.IconvLiteDecoderStream;
    this.supportsStreams = true;
    for (const method of ["encodeStream", "decodeStream"]) {
      Object.assign(this, { [method]: this[method].bind(this) });
    }
  }
  encodeStream(encoding, options) {
    return new this.IconvLiteEncoderStream(this.getEncoder(encoding, options), options, this);
  }
  decodeStream(encoding, options) {
    return new this.IconvLiteDecoderStream(this.getDecoder(encoding, options), options);
  }
};

// node_modules/iconv-lite/dist/backends/node.js
var import_node_buffer = require("node:buffer");
var SHORT_UTF16_LENGTH = 16;
var units = new Uint16Array(4096);
var unitBytes = Buffer.from(units.buffer);
var READS_LOW_BYTE = Buffer.from("\u0141a", "hex").length > 0;
var fillBytes = Uint8Array.prototype.fill;
var node_default = {
  isAscii: import_node_buffer.isAscii,
  encodeUtf16(str, bigEndian) {
    if (str.length <= SHORT_UTF16_LENGTH)
      return encodeShortUtf16(str, bigEndian);
    const bytes = Buffer.from(str, "utf16le");
    return bigEndian ? bytes.swap16() : bytes;
  },
  decodeUtf16(bytes, bigEndian) {
    if (bigEndian)
      return Buffer.from(bytes).swap16().toString("ucs2");
    const buf = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    return buf.toString("ucs2");
  },
  readUnits(str, start) {
    unitBytes.write(start === 0 && str.length <= units.length ? str : str.slice(start, start + units.length), "utf16le");
    return units;
  },
  encodeString(str, encoding) {
    if (READS_LOW_BYTE && (encoding === "hex" || encoding === "base64") && Buffer.byteLength(str) !== str.length)
      return Buffer.alloc(0);
    return Buffer.from(str, encoding);
  },
  decodeBytes(bytes, encoding) {
    const buf = Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    return buf.toString(encoding === "ascii" ? "binary" : encoding);
  },
  copyBytes(bytes) {
    return Buffer.from(bytes);
  },
  allocBytes(numBytes, fill) {
    if (numBytes <= 1024)
      return fillBytes.call(Buffer.allocUnsafe(numBytes), fill ?? 0);
    return Buffer.alloc(numBytes, fill);
  },
  bytesToResult(bytes, finalLen) {
    if (finalLen === 0)
      return Buffer.alloc(0);
    if (finalLen === bytes.length && Buffer.isBuffer(bytes))
      return bytes;
    return Buffer.from(bytes.buffer, bytes.byteOffset, finalLen);
  },
  concatByteResults(bufs) {
    return Buffer.concat(bufs);
  },
  allocRawChars(numChars) {
    return new Uint16Array(numChars);
  },
  rawCharsToResult(rawChars, finalLen) {
    if (finalLen === 0) {
      return "";
    }
    if (rawChars.length <= 32) {
      const chars = finalLen === rawChars.length ? rawChars : rawChars.slice(0, finalLen);
      return String.fromCharCode.apply(null, chars);
    }
    return Buffer.from(rawChars.buffer, rawChars.byteOffset, finalLen * Uint16Array.BYTES_PER_ELEMENT).toString("ucs2");
  }
};
function encodeShortUtf16(str, bigEndian) {
  const bytes = Buffer.alloc(str.length * 2);
  const low = bigEndian ? 1 : 0;
  for (let i = 0; i < str.length; i++) {
    const char = str.charCodeAt(i);
    bytes[i * 2 + low] = char;
    bytes[i * 2 + 1 - low] = char >> 8;
  }
  return bytes;
}

// node_modules/iconv-lite/dist/lib/index-node.js
var iconv = new NodeIconv(node_default);
var index_node_default = iconv;
var encode = iconv.encode;
var decode = iconv.decode;
var encodingExists = iconv.encodingExists;
var getEncodings2 = iconv.getEncodings;
var addEncoding = iconv.addEncoding;
var getCodec = iconv.getCodec;
var getEncoder = iconv.getEncoder;
var getDecoder = iconv.getDecoder;
var encodeStream = iconv.encodeStream;
var decodeStream = iconv.decodeStream;
var encodeWebStream = iconv.encodeWebStream;
var decodeWebStream = iconv.decodeWebStream;
var setBackend = iconv.setBackend;
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  addEncoding,
  decode,
  decodeStream,
  decodeWebStream,
  encode,
  encodeStream,
  encodeWebStream,
  encodingExists,
  getCodec,
  getDecoder,
  getEncoder,
  getEncodings,
  setBackend
});
