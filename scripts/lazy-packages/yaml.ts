// Replaces `yaml` in the main bundle, and loads it on first use. Only settings that a user has edited need it.
import { createRequire } from 'node:module'

export function parse(text: string, options?: object): unknown {
  return createRequire(import.meta.url)('./yaml.cjs').parse(text, options)
}
