// Replaces `iconv-lite` in the bundle, and loads it on first use. Only encodings other than UTF-8 need it.
import { createRequire } from 'node:module'

let iconv: object | undefined

export default new Proxy(
  {},
  {
    get(_target, property): unknown {
      iconv ??= createRequire(import.meta.url)('./iconv-lite.cjs').default as object
      return Reflect.get(iconv, property)
    },
  },
)
