// One side of a comparison: a host, an agent, and a file with a marker line to edit.
import { randomUUID } from 'node:crypto'
import { type DirectCallResult, type TestAgent, TestHost } from '../../test/support/host.ts'
import { getItem } from '../../test/support/lookup.ts'
import type { TempWorkspace } from '../../test/support/temp-workspace.ts'
import { encodeInput, type Input, MARKER } from './inputs.ts'

export async function measureTime(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await action()
  return performance.now() - start
}

export class BenchmarkContext {
  readonly hasPlugin: boolean
  readonly disk: TempWorkspace
  readonly host: TestHost
  agent!: TestAgent
  input!: Input
  path = ''
  /** The current text of the marker line, and its anchor. */
  marker = ''
  anchor = ''
  /** The anchors of the latest `readWindow` result. */
  windowAnchors: string[] = []
  /** The anchors that `timeBatch` edits. */
  batchAnchors: string[] = []
  #editCount = 0

  private constructor(host: TestHost, disk: TempWorkspace, hasPlugin: boolean) {
    this.host = host
    this.disk = disk
    this.hasPlugin = hasPlugin
  }

  static async start(disk: TempWorkspace, hasPlugin: boolean): Promise<BenchmarkContext> {
    disk.write('warm.txt', 'warm\n')
    return new BenchmarkContext(
      await TestHost.start({ ...disk, plugin: hasPlugin, search: true }),
      disk,
      hasPlugin,
    )
  }

  /** Returns another context on the same host. */
  createSibling(): BenchmarkContext {
    return new BenchmarkContext(this.host, this.disk, this.hasPlugin)
  }

  /** Starts a new session, opens its store, and creates a file that it has not read. */
  async resetSession(input: Input): Promise<void> {
    const previousAgent = this.agent
    this.agent = await this.host.agent()
    await this.agent.read('warm.txt')
    await previousAgent?.dispose()
    this.createFile(input)
  }

  createFile(input: Input): void {
    this.input = input
    this.batchAnchors = []
    this.path = `${randomUUID().slice(0, 8)}.${input.extension ?? 'js'}`
    this.marker = `${MARKER} 0`
    this.disk.write(this.path, encodeInput(input))
  }

  /** Calls the tool `name` on the current file. Throws if the call is refused. */
  async call(name: string, args: object = {}): Promise<DirectCallResult> {
    const reply = await this.agent.call(name, { file_path: this.path, ...args })
    if (reply.isError) throw new Error(`${name} failed: ${reply.text.slice(0, 400)}`)
    return reply
  }

  read(window: object = {}): Promise<DirectCallResult> {
    return this.call('read', { ...window, ...(this.input.encoding && { encoding: this.input.encoding }) })
  }

  /** Reads 100 lines, starting at the marker. */
  async readWindow(): Promise<void> {
    const reply = await this.read({ offset: (this.input.lines.length >> 1) + 1, limit: 100 })
    this.windowAnchors = reply.anchors
    this.anchor = reply.rows.find(({ text }) => text.includes(MARKER))?.anchor ?? ''
  }

  /**
   * Changes the marker's number with the items from `createItems`, or with `old_string` if `createItems` is
   * undefined.
   */
  async incrementMarker(createItems?: (nextMarker: string) => string[][]): Promise<void> {
    const nextMarker = `${MARKER} ${++this.#editCount}`
    const args =
      this.hasPlugin && createItems
        ? { edits: createItems(nextMarker) }
        : { old_string: this.marker, new_string: nextMarker }
    const reply = await this.call('edit', args)
    this.marker = nextMarker
    if (this.hasPlugin) this.anchor = getItem(reply.writtenRanges, 0).from
  }

  editLine(): Promise<void> {
    return this.incrementMarker((nextMarker) => [[this.anchor, this.anchor, nextMarker]])
  }

  /** Edits the marker line. dsh's edit is refused after an external change until the file is read again. */
  async editAfterExternalChange(): Promise<void> {
    if (!this.hasPlugin) {
      await this.agent.call('edit', { file_path: this.path, old_string: this.marker, new_string: '' })
      await this.readWindow()
    }
    // The plugin also refuses once if no parser can verify a whitespace change.
    await this.editLine().catch((error: Error) =>
      /E_STALE_RANGE/.test(error.message) ? this.editLine() : Promise.reject(error),
    )
  }
}
