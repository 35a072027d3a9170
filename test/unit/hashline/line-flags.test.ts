import { describe, expect, it } from 'vitest'
import * as lineFlags from '../../../src/hashline/state/line-flags.ts'
import { LineFlag } from '../../../src/hashline/state/line-flags.ts'

const EXPORTS = { ...lineFlags }

/** One letter for each flag. Lower case is the persistent flag, and upper case is the pending flag. */
const FLAG_BY_LETTER: Record<string, number> = {
  t: LineFlag.TEXT_NOT_SHOWN,
  a: LineFlag.ANCHOR_NOT_SHOWN,
  x: LineFlag.TRUNCATED,
  w: LineFlag.WHITESPACE_CHANGED,
  c: LineFlag.CONTENT_CHANGED,
  p: LineFlag.PREDECESSOR_CHANGED,
  r: LineFlag.REPLACES_SHOWN_LINE,
  f: LineFlag.NOT_FOLDABLE,
}

function parseFlags(letters: string): number {
  let flags = 0
  for (const letter of letters) {
    const flag = FLAG_BY_LETTER[letter.toLowerCase()] as number
    flags += letter === letter.toLowerCase() ? flag : flag * 256
  }
  return flags
}

describe('predicates', () => {
  it.each([
    ['isTextShown', ['', 'axwcprf', 'T'], ['t']],
    ['isAnchorShown', ['', 'txwcprf'], ['a']],
    ['isTruncated', ['x'], ['', 'tawcprf']],
    ['hasWhitespaceChanged', ['w'], ['', 'taxcprf']],
    ['hasPredecessorChanged', ['p'], ['', 'taxwcrf']],
    ['replacesShownLine', ['r'], ['', 'taxwcpf']],
    ['hasUnshownChange', ['w', 'c', 'p'], ['', 'taxrf']],
    ['isCurrentTextShown', ['', 'aprf'], ['t', 'x', 'w', 'c']],
    ['lacksContent', ['t', 'x', 'c'], ['', 'awprf']],
    ['isPositionShown', ['', 'c', 'tr'], ['t', 'tc']],
    ['isShownTextStale', ['w', 'c', 'p', 'r', 'tr'], ['', 'axf', 'twcp']],
    ['isUnshownOriginalLine', ['t', 'tap'], ['', 'c', 'tc']],
    ['isFoldable', [''], [...'taxwcprf']],
    ['wasAnchorShownInStep', ['A'], ['', 'a', 'aA', 'T']],
  ] as const)('%s is true for %j and false for %j', (name, trueCases, falseCases) => {
    const evaluatePredicate = (letters: string) => EXPORTS[name](parseFlags(letters))
    expect([...trueCases, ...falseCases].filter(evaluatePredicate)).toEqual(trueCases)
  })

  it.each([
    ['p', '', true],
    ['p', 'w', true],
    ['p', 'c', false],
    ['pc', '', false],
    ['', '', false],
  ])('followsDeletion(%j, %j) is %s', (flags, previousFlags, expected) => {
    expect(lineFlags.followsDeletion(parseFlags(flags), parseFlags(previousFlags))).toBe(expected)
  })
})

describe('transitions', () => {
  it.each([
    ['getPersistentFlags', 'tC', 't'],
    ['persistPendingFlags', 'tC', 'tcC'],
    ['markTruncated', 'f', 'xf'],
    ['markTextPruned', 'p', 'ptf'],
    ['markLinePruned', 'p', 'ptaf'],
    ['markNotFoldable', 'p', 'pf'],
    ['markPredecessorChanged', 't', 'tp'],
    ['markWhitespaceChanged', 't', 'twf'],
    ['markReplacesShownLine', 'c', 'cr'],
    ['markHunkBoundary', 'f', 'fP'],
    ['getFlagsAfterIndent', 'wp', 'pC'],
    ['getFlagsAfterIndent', 'tw', 'twC'],
    ['getFlagsAfterReplacement', 'wpxP', 'xP'],
    ['getFlagsAfterReplacement', 'twp', 'tw'],
    ['getFlagsOfModifiedMovedLine', 't', 'tCR'],
    ['getFlagsAfterWrite', 'taxwcprfCP', 'afCP'],
    ['ignorePredecessorChange', 'wp', 'w'],
    ['ignoreWhitespaceChange', 'wp', 'p'],
  ] as const)('%s maps %j to %j', (name, flags, expected) => {
    expect(EXPORTS[name](parseFlags(flags))).toBe(parseFlags(expected))
  })

  it.each([
    ['duringStep', 'tc'],
    ['afterStep', 't'],
  ] as const)('getEffectiveFlags maps "tC" at %s to %j', (time, expected) => {
    expect(lineFlags.getEffectiveFlags(parseFlags('tC'), time)).toBe(parseFlags(expected))
  })

  it.each([
    [true, true, 'immediately', ''],
    [true, true, 'atStepEnd', 'TAPFC'],
    [false, true, 'immediately', 'f'],
    [true, false, 'atStepEnd', 'pTAFC'],
  ] as const)(
    'a row with allowsFolding %s and showsPredecessor %s, cleared %s, maps "tapfC" to %j',
    (allowsFolding, showsPredecessor, time, expected) => {
      const mask = lineFlags.getMaskClearedByRow({ allowsFolding, showsPredecessor })
      expect(lineFlags.clearFlags(parseFlags('tapfC'), mask, time)).toBe(parseFlags(expected))
    },
  )

  it('reports only the persistent flags in the mask as cleared', () => {
    expect(lineFlags.getClearedFlags(parseFlags('taA'), lineFlags.CLEARED_BY_ANCHOR)).toBe(parseFlags('a'))
  })

  it.each([
    ['xapf', 'copy', 'xC'],
    ['w', 'copy', 'tC'],
    ['', 'move', 'CT'],
  ] as const)('getFlagsOfCopy maps %j in a %s to %j', (flags, operation, expected) => {
    expect(lineFlags.getFlagsOfCopy(parseFlags(flags), operation)).toBe(parseFlags(expected))
  })

  it.each([
    [{ isFirst: true, hasAnchor: true }, 'tf'],
    [{ isFirst: false, hasAnchor: false }, 'tpaf'],
  ])('getFlagsInHunk maps "tp" for %j to %j', (line, expected) => {
    expect(lineFlags.getFlagsInHunk(parseFlags('tp'), line)).toBe(parseFlags(expected))
  })

  it('sets only pending flags on rewritten lines', () => {
    expect(lineFlags.getRewrittenLineFlags({ replacesShownLine: false })).toBe(parseFlags('C'))
    expect(lineFlags.getRewrittenLineFlags({ replacesShownLine: true })).toBe(parseFlags('CR'))
  })

  it('inherits PREDECESSOR_CHANGED and no other flag', () => {
    expect(lineFlags.inheritPredecessorChanged(parseFlags('f'), parseFlags('tcpP'))).toBe(parseFlags('fpP'))
  })

  it('keeps the anchor of a line that undo moves back as shown', () => {
    expect(lineFlags.getFlagsAfterUndoneMove(parseFlags('ap'), parseFlags('x'))).toBe(parseFlags('tfpx'))
  })
})
