import { getElement } from '../arrays.ts'
import {
  ANCHOR_COUNT,
  type Anchor,
  combineDigits,
  foldAnchorCase,
  formatAnchor,
  hashLine,
  LETTER_COUNT,
  NO_ANCHOR,
  parseAnchor,
} from './anchor.ts'
import { ONE_TOKEN } from './one-token.ts'
import { isReservedAnchorName } from './reserved.ts'

/** Identifies one file in one session. */
export interface FileRef {
  readonly session: string
  /** The canonical identifier, which is the same for every path that resolves to the file. */
  readonly key: string
  readonly path: string
}

/** An allocated anchor. */
export interface AnchorAllocation {
  readonly anchor: Anchor
  /** The `hashLine` of the text that the anchor was allocated for. */
  readonly hash: number
  /** Undefined if the allocation was recovered from the session log, which does not record the file. */
  readonly file: FileRef | undefined
}

/** A set of anchors, addressed as a hash table of `slotCount` slots. */
interface Tier {
  readonly slotCount: number
  getAnchor(slot: number): Anchor
}

interface FileUsage {
  /** The case-folded forms of the anchors that were allocated to the file. */
  readonly foldedAnchors: Set<Anchor>
  /** The first tier that may still have an anchor for the file. */
  tierIndex: number
}

/** A prime that divides no tier's `slotCount`, so a probe sequence visits every slot. */
const PROBE_STRIDE = 62 ** 2 + 62 + 1

const ONE_TOKEN_ANCHORS = ONE_TOKEN.map((name) => parseAnchor(name) ?? NO_ANCHOR)

/** Maps `slot` to a name that consists of any letter followed by two lower-case letters. */
function getWordLikeAnchor(slot: number): Anchor {
  const firstDigit = Math.floor(slot / LETTER_COUNT ** 2)
  const secondDigit = LETTER_COUNT + (Math.floor(slot / LETTER_COUNT) % LETTER_COUNT)
  return combineDigits(firstDigit, secondDigit, LETTER_COUNT + (slot % LETTER_COUNT))
}

/** In order of token cost. Only the last tier allows two anchors of one file to differ in case alone. */
const TIERS: readonly Tier[] = [
  { slotCount: ONE_TOKEN_ANCHORS.length, getAnchor: (slot) => getElement(ONE_TOKEN_ANCHORS, slot) },
  { slotCount: 2 * LETTER_COUNT ** 3, getAnchor: getWordLikeAnchor },
  { slotCount: ANCHOR_COUNT, getAnchor: (slot) => slot },
  { slotCount: ANCHOR_COUNT, getAnchor: (slot) => slot },
]
const LAST_TIER_INDEX = TIERS.length - 1

const foldFileKey = (fileKey: string): string => fileKey.normalize().toLowerCase()

/** Allocates the anchors of a root session and its subagents. No anchor is allocated twice to one file. */
export class AnchorAllocator {
  readonly #isAllocated = new Uint8Array(ANCHOR_COUNT)
  /** Least recently shown first. */
  readonly #allocations = new Map<Anchor, AnchorAllocation>()
  /** For each reused anchor, the keys of the files that it belonged to before. */
  readonly #previousFileKeys = new Map<Anchor, string[]>()
  readonly #usageByFileKey = new Map<string, FileUsage>()
  readonly #fileKeysByFoldedKey = new Map<string, readonly string[]>()
  /**
   * For the last file and tier probed: by slot, 1 plus the slot at which a probe through it ended, or 0.
   * Without the cache, `n` identical lines would need O(n²) probe steps.
   */
  #probeCache = { fileKey: '', tierIndex: -1, endSlots: new Uint32Array(0) }
  /** The tiers before this index are exhausted for every file. */
  #firstTierIndex = 0
  /** The position of the search for reusable anchors, which continues across the allocations of one file. */
  #reuseCursor: { fileKey: string; allocations: Iterator<AnchorAllocation, undefined> } | undefined

  /** True once any anchor has belonged to two files. From then on, an anchor does not identify its file. */
  get hasReusedAnchors(): boolean {
    return this.#previousFileKeys.size > 0
  }

  getAllocation(anchor: Anchor): AnchorAllocation | undefined {
    return this.#allocations.get(anchor)
  }

  /** Returns true if `anchor` belonged to another file before its current one. */
  wasReused(anchor: Anchor): boolean {
    return this.#previousFileKeys.has(anchor)
  }

  /** Returns true if `anchor` is currently allocated to `file`, in the same session. */
  isAllocatedTo(file: FileRef, anchor: Anchor): boolean {
    const owner = this.#allocations.get(anchor)?.file
    return owner?.key === file.key && owner.session === file.session
  }

  /** Returns the keys of files with anchors that differ from `fileKey` only in letter case or Unicode form. */
  listKeyVariants(fileKey: string): readonly string[] {
    if (this.#usageByFileKey.has(fileKey)) return []
    return this.#fileKeysByFoldedKey.get(foldFileKey(fileKey)) ?? []
  }

  /** Allocates an anchor for a line of `file`. Returns undefined if `file` has exhausted the anchors. */
  allocateAnchor(file: FileRef, lineText: string): AnchorAllocation | undefined {
    const hash = hashLine(lineText)
    const anchor = this.#findAvailableAnchor(hash, file.key) ?? this.#findReusableAnchor(file.key)
    if (anchor === undefined) return undefined
    const allocation = { anchor, hash, file }
    this.addAllocation(allocation)
    return allocation
  }

  /** Adds `allocation`, replacing any earlier allocation of its anchor. */
  addAllocation(allocation: AnchorAllocation): void {
    const { anchor, file } = allocation
    const previousFileKey = this.#allocations.get(anchor)?.file?.key
    if (previousFileKey !== undefined && previousFileKey !== file?.key) {
      this.#previousFileKeys.set(anchor, [...(this.#previousFileKeys.get(anchor) ?? []), previousFileKey])
    }
    if (file) this.#getUsage(file.key).foldedAnchors.add(foldAnchorCase(anchor))
    this.#isAllocated[anchor] = 1
    this.#setMostRecent(allocation)
  }

  /** Makes `anchor` the last candidate for reuse, and returns it. */
  markRecentlyShown(anchor: Anchor): Anchor {
    const allocation = this.#allocations.get(anchor)
    if (allocation) this.#setMostRecent(allocation)
    return anchor
  }

  #setMostRecent(allocation: AnchorAllocation): void {
    if (allocation.file?.key !== this.#reuseCursor?.fileKey) this.#reuseCursor = undefined
    this.#allocations.delete(allocation.anchor)
    this.#allocations.set(allocation.anchor, allocation)
  }

  #getUsage(fileKey: string): FileUsage {
    const knownUsage = this.#usageByFileKey.get(fileKey)
    if (knownUsage) return knownUsage
    this.#fileKeysByFoldedKey.set(foldFileKey(fileKey), [...this.listKeyVariants(fileKey), fileKey])
    const usage: FileUsage = { foldedAnchors: new Set(), tierIndex: 0 }
    this.#usageByFileKey.set(fileKey, usage)
    return usage
  }

  #findAvailableAnchor(hash: number, fileKey: string): Anchor | undefined {
    const usage = this.#getUsage(fileKey)
    usage.tierIndex = Math.max(usage.tierIndex, this.#firstTierIndex)
    for (; usage.tierIndex < TIERS.length; usage.tierIndex++) {
      const freeAnchor = this.#probeTier(hash, fileKey, usage)
      if (freeAnchor !== undefined) return freeAnchor
      // A file without anchors has no case conflicts, so this tier is exhausted for every file.
      if (usage.foldedAnchors.size === 0) this.#firstTierIndex = usage.tierIndex + 1
      // The reuse below must be tried before the last tier, so the tier before it is never skipped.
      if (this.#firstTierIndex === LAST_TIER_INDEX) this.#firstTierIndex--
      if (usage.tierIndex === LAST_TIER_INDEX - 1) {
        // Reusing another file's anchor is safer than two anchors of one file that differ only in case.
        const reusedAnchor = this.#findReusableAnchor(fileKey)
        if (reusedAnchor !== undefined) return reusedAnchor
      }
    }
    return undefined
  }

  #probeTier(hash: number, fileKey: string, { tierIndex, foldedAnchors }: FileUsage): Anchor | undefined {
    const { slotCount, getAnchor } = getElement(TIERS, tierIndex)
    if (this.#probeCache.fileKey !== fileKey || this.#probeCache.tierIndex !== tierIndex) {
      this.#probeCache = { fileKey, tierIndex, endSlots: new Uint32Array(slotCount) }
    }
    const { endSlots } = this.#probeCache
    const visitedSlots: number[] = []
    let slot = hash % slotCount
    while (visitedSlots.length < slotCount) {
      const anchor = getAnchor(slot)
      const isFree =
        !this.#isAllocated[anchor] &&
        (tierIndex === LAST_TIER_INDEX || !foldedAnchors.has(foldAnchorCase(anchor)))
      // The first tier contains no reserved names.
      if (isFree && (tierIndex === 0 || !isReservedAnchorName(formatAnchor(anchor)))) {
        for (const visitedSlot of visitedSlots) endSlots[visitedSlot] = slot + 1
        return anchor
      }
      visitedSlots.push(slot)
      const cachedEnd = endSlots[slot] ?? 0
      slot = cachedEnd > 0 ? cachedEnd - 1 : (slot + PROBE_STRIDE) % slotCount
    }
    return undefined
  }

  /** Returns the least recently shown anchor of another file that was never allocated to `fileKey`. */
  #findReusableAnchor(fileKey: string): Anchor | undefined {
    const { foldedAnchors, tierIndex } = this.#getUsage(fileKey)
    const allowsCaseVariants = tierIndex === TIERS.length
    if (this.#reuseCursor?.fileKey !== fileKey)
      this.#reuseCursor = { fileKey, allocations: this.#allocations.values() }
    const { allocations } = this.#reuseCursor
    for (let next = allocations.next(); !next.done; next = allocations.next()) {
      const { anchor, file } = next.value
      if (!allowsCaseVariants && foldedAnchors.has(foldAnchorCase(anchor))) continue
      if (file && file.key !== fileKey && !this.#previousFileKeys.get(anchor)?.includes(fileKey))
        return anchor
    }
    if (!allowsCaseVariants) this.#reuseCursor = undefined
    return undefined
  }
}
