// Arrays of 32-bit integers as blobs, in native byte order. Every platform that dsh supports is little-endian.

export function encodeInt32Blob(values: ArrayLike<number>): Buffer {
  return Buffer.from(Int32Array.from(values).buffer)
}

export function decodeInt32Blob(blob: Buffer): Int32Array {
  return new Int32Array(new Uint8Array(blob).buffer, 0, blob.length >> 2)
}
