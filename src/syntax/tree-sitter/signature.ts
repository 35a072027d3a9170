import type { Node } from '@vscode/tree-sitter-wasm'
import type { Lines } from '../lines.ts'
import { truncateSignature } from '../outline-entries.ts'

const ANNOTATION_TYPE_PATTERN = /^decorator$|annotation$|^attribute_(list|declaration)$|comment$/
const MAX_HEADER_LENGTH = 400
/** A longer prefix of modifiers and types would cause the name to be truncated, so they are omitted. */
const MAX_PREFIX_LENGTH = 36
const COMPARED_SIGNATURE_LENGTH = 36

function findOffsetAfterAnnotations(node: Node): number | undefined {
  for (const child of node.children as Node[]) {
    if (ANNOTATION_TYPE_PATTERN.test(child.type)) continue
    const offset = child.type === 'modifiers' ? findOffsetAfterAnnotations(child) : child.startIndex
    if (offset !== undefined) return offset
  }
  return undefined
}

/**
 * Returns the offset at which the comments, decorators and annotations before the definition `node` end. They
 * include a return type on its own line if `signature` omits it.
 */
export function findPrefixEnd(lines: Lines, node: Node, signature: string): number {
  const codeOffset = findOffsetAfterAnnotations(node) ?? node.startIndex
  const lineIndex = lines.getLineIndex(codeOffset)
  const signatureStart = signature.slice(0, COMPARED_SIGNATURE_LENGTH).replace(/[ (].*/, '')
  const startsOnNextLine =
    !lines.getLineText(lineIndex).includes(signatureStart) &&
    lines.getLineText(lineIndex + 1).includes(signatureStart)
  if (startsOnNextLine) return lines.getStartOffset(lineIndex + 1)
  const lineOffset = lines.getStartOffset(lineIndex)
  return /^\s*(@|#?\[|\/\*)/.test(lines.text.slice(lineOffset, codeOffset)) ? codeOffset : lineOffset
}

/** Returns the text from the start of the definition's first line of code to its body, without annotations. */
function getHeaderText(lines: Lines, node: Node): string {
  const codeOffset = findOffsetAfterAnnotations(node) ?? node.startIndex
  const lineOffset = lines.getStartOffset(lines.getLineIndex(codeOffset))
  const hasAnnotationOnLine = node.startIndex < codeOffset && node.startIndex >= lineOffset
  const startOffset = hasAnnotationOnLine ? codeOffset : lineOffset
  const bodyOffset = node.childForFieldName('body')?.startIndex ?? node.endIndex
  return lines.text.slice(startOffset, Math.min(bodyOffset, startOffset + MAX_HEADER_LENGTH))
}

/** Returns the start of the definition `node` as one short line, which includes `name` if possible. */
export function formatSignature(lines: Lines, node: Node, name: string): string {
  const identifier = name.slice(name.lastIndexOf('.') + 1)
  let text = ''
  for (const line of getHeaderText(lines, node).split('\n')) {
    text += ` ${line.replace(/\s+(\/\/|#) .*/, '')}`
    // In `typedef struct {…} name`, the name follows the body.
    if (text.endsWith('{') && !text.includes(identifier) && node.childForFieldName('declarator'))
      text = text.replace(/\{$/, identifier)
    if (text.includes(identifier) && !/[(,<]\s*$/.test(text)) break
  }
  text = text
    .replace(/\s+/g, ' ')
    .replace(/(?<=[(<]) |,? (?=\))/g, '')
    .trim()
  // Removes a test's callback, or the token that opens the body.
  text = text.replace(/(?<=['"`]), (async )?(function|func|\(|\w+ =>).*|\s*(=>\s*)?[{:;]?$| do$/, '')

  const nameOffset = Math.max(text.indexOf(`${identifier}(`), 0) || Math.max(text.indexOf(identifier), 0)
  const startOffset =
    nameOffset > MAX_PREFIX_LENGTH && !name.includes(' ') ? text.lastIndexOf(' ', nameOffset) + 1 : 0
  return truncateSignature(text.slice(startOffset), nameOffset + identifier.length - startOffset)
}
