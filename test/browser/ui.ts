// dsh's web UI in Chromium, on a real server with a scripted model.
import { existsSync } from 'node:fs'
import { basename, delimiter, join } from 'node:path'
import { chromium, type Locator, type Page } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest'
import { Cli, type RunOptions } from '../support/cli.ts'
import { IS_CURRENT_HOST } from '../support/host-version.ts'
import type { Script } from '../support/script.ts'
import { TempWorkspace } from '../support/temp-workspace.ts'
import { WebServer } from '../support/web-server.ts'

const CHROMIUM_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
]
export const VIEWPORT = { width: 1180, height: 900 }

function findChromium() {
  const candidatePaths = (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory, 'chromium'))
  const executablePath = process.env.CHROMIUM ?? candidatePaths.find(existsSync)
  if (!executablePath) throw new Error('Put chromium on PATH, or name a Chromium executable in CHROMIUM.')
  return executablePath
}

export const getText = async (locator: Locator) => (await locator.innerText()).replace(/\s+/g, ' ').trim()

/** Each row of a diff as `old new sign text`, omitting absent line numbers. */
export const getDiffRows = (card: Locator) =>
  card.locator('[data-row]').evaluateAll((rows) =>
    rows.map((row) =>
      Array.from(row.children, (cell) => cell.textContent.trim())
        .filter(Boolean)
        .join(' '),
    ),
  )

class WebUi {
  readonly tempWorkspace = new TempWorkspace()
  /** The page's uncaught errors, console errors and plugin warnings. A test removes those that it expects. */
  readonly consoleErrors: string[] = []
  readonly #runOptions: RunOptions
  page!: Page
  #web!: WebServer
  #script!: Script
  #sessionCount = 0

  constructor(runOptions: RunOptions) {
    this.#runOptions = runOptions
  }

  get modelServer() {
    return this.#web.model
  }

  async start(hasPlugin: boolean) {
    if (hasPlugin) await this.addPlugin()
    const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS })
    this.page = await browser.newPage({ locale: 'en-US', viewport: VIEWPORT })
    this.page.setDefaultTimeout(60_000)
    // The first load of the page takes over 20 seconds on a busy machine.
    this.page.setDefaultNavigationTimeout(80_000)
    this.page.on('pageerror', (error) => this.consoleErrors.push(String(error.stack)))
    this.page.on('console', (message) => {
      // dsh 0.2 requests the changed files of a turn from before a restart, and its server has discarded them.
      if (message.location().url.includes('/api/changes.summary')) return
      const text = message.text()
      if (message.type() === 'error' || text.includes('dsh-better-edit')) this.consoleErrors.push(text)
    })
    this.#web = await WebServer.start(this.tempWorkspace, (model) => this.#script(model), this.#runOptions)
    await this.#web.call('workspace.create', { path: this.tempWorkspace.workspace })
    await this.page.goto(this.#web.url)
    await this.page.getByRole('button', { name: 'Continue' }).click()
  }

  addPlugin() {
    return new Cli(this.tempWorkspace, 'web').addPlugin()
  }

  async restart() {
    await this.page.goto('about:blank')
    await this.#web.stop()
    this.#web = await WebServer.start(this.tempWorkspace, (model) => this.#script(model), this.#runOptions)
    await this.page.goto(this.#web.url)
  }

  async stop() {
    await this.page?.context().browser()?.close()
    await this.#web?.stop()
    this.tempWorkspace.remove()
  }

  /** Starts a session on `files`. The session title is the prompt. */
  async startSession(
    files: Record<string, string>,
    script: Script,
    prompt = `Task ${this.#sessionCount + 1}`,
  ) {
    for (const [name, content] of Object.entries(files)) this.tempWorkspace.write(name, content)
    this.#script = script
    if (this.#sessionCount++ > 0) await this.page.getByText('New Session', { exact: true }).first().click()
    await this.page.getByRole('textbox', { name: 'Describe what you want to build' }).fill(prompt)
    await this.page.getByRole('button', { name: 'Send message' }).click()
  }

  async waitForTurnEnd() {
    await this.page.locator('[data-turn-tail]').waitFor()
    const conversation = [...this.#web.model.scriptRunners.values()].at(-1)
    conversation?.assertFinished()
    await this.expandTurn()
  }

  /** dsh 0.2 collapses a finished turn, and each group of calls in it. */
  async expandTurn() {
    if (!IS_CURRENT_HOST) return
    await this.page.locator('[data-turn-process][aria-expanded=false]').click()
    await this.expandCallGroups()
  }

  async expandCallGroups() {
    if (!IS_CURRENT_HOST) return
    const collapsedGroups = this.page.locator('[data-process-activity][aria-expanded=false]:visible')
    await vi.waitUntil(async () => {
      if ((await collapsedGroups.count()) > 0) await collapsedGroups.first().click()
      return this.getCall(-1).isVisible()
    })
  }

  /** Changes dsh's language setting while the page is open. */
  async setLanguage(language: 'en' | 'zh') {
    if (IS_CURRENT_HOST) {
      await this.#web.call('settings.update', { ns: 'locale', patch: { preference: language } })
    } else {
      const [settings, from, to] =
        language === 'zh' ? ['Settings', 'English', '中文'] : ['设置', '中文', 'English']
      await this.page.getByRole('button', { name: settings, exact: true }).click()
      await this.page.getByRole('button', { name: from }).click()
      await this.page.getByRole('menuitem', { name: to }).click()
      await this.page.keyboard.press('Escape')
    }
    await this.page.locator(`html[lang^=${language}]`).waitFor()
  }

  get approvalPanel() {
    return this.page.locator('[data-approval-key]')
  }

  /** The file preview in the sidebar of dsh 0.2. */
  get filePreview() {
    return this.page.locator('[data-textpreview-url]:visible')
  }

  async runSession(files: Record<string, string>, script: Script, prompt?: string) {
    await this.startSession(files, script, prompt)
    await this.waitForTurnEnd()
  }

  /** Runs a long session while the page is closed, which saves drawing each step, and then opens it. */
  async runLongSession(files: Record<string, string>, script: Script, prompt: string) {
    const pageClosed = Promise.withResolvers<void>()
    const scriptStarted = Promise.withResolvers<void>()
    const scriptEnded = Promise.withResolvers<unknown>()
    await this.startSession(
      files,
      async (model) => {
        scriptStarted.resolve()
        await pageClosed.promise
        await script(model).then(scriptEnded.resolve, scriptEnded.reject)
      },
      prompt,
    )
    await scriptStarted.promise
    await this.page.goto('about:blank')
    pageClosed.resolve()
    await scriptEnded.promise
    await this.page.goto(this.#web.url)
    await this.openSession(prompt)
  }

  async openSession(title: string) {
    await this.page.getByRole('treeitem').getByText(title, { exact: true }).click()
    // The session's hover card would cover the first rows.
    await this.page.mouse.move(0, 0)
    await this.page.getByRole('navigation').getByText(title, { exact: true }).waitFor()
    await this.page.locator('[data-turn-tail]').waitFor()
    await this.expandTurn()
  }

  /** Returns the session's tool call at `callIndex`. A negative index counts from the end. */
  getCall(callIndex: number) {
    return this.page.locator('[data-chat-call-id]').nth(callIndex)
  }

  async expandCall(callIndex: number) {
    await this.getCall(callIndex)
      .locator('[aria-expanded]')
      .first()
      .click({ position: { x: 8, y: 12 } })
    return this.getCall(callIndex)
  }

  /** The names of the files that are listed below the answer. dsh 0.2 loads that list after the turn. */
  async getProducedFiles() {
    if (!IS_CURRENT_HOST) return this.page.locator('[data-produced-files-row] button').allInnerTexts()
    const labels = await this.page
      .locator('[data-changed-files] [aria-label^="View changes to "]')
      .evaluateAll((buttons) => buttons.map((button) => button.getAttribute('aria-label') ?? ''))
    return labels.map((label) => basename(label.replace('View changes to ', '')))
  }

  /** Whether the line of the file preview that contains `text` is inside the viewport. */
  isPreviewLineInView(text: string) {
    return this.filePreview
      .getByText(text)
      .last()
      .evaluate((line) => {
        const { top, bottom } = line.getBoundingClientRect()
        return top > 0 && bottom <= innerHeight
      })
  }

  /** Saves a screenshot, named after the test and `stage`, if SCREENSHOTS names a directory. */
  async saveScreenshot(stage: string) {
    if (!process.env.SCREENSHOTS) return
    const name = `${expect.getState().currentTestName}-${stage}`.replace(/\W+/g, '-')
    await this.page.screenshot({ animations: 'disabled', path: join(process.env.SCREENSHOTS, `${name}.png`) })
  }

  /** The inline code in the answer that links to a file. */
  getAnswerLinks() {
    return this.page.locator('p code button')
  }
}

/** One server and one page for the tests of a file. With SCREENSHOTS=directory, each test saves a screenshot. */
export function createSharedUi({
  hasPlugin = true,
  ...runOptions
}: RunOptions & { hasPlugin?: boolean } = {}) {
  const ui = new WebUi(runOptions)
  beforeAll(() => ui.start(hasPlugin))
  afterEach(async () => {
    await ui.saveScreenshot('end')
    expect(ui.consoleErrors.splice(0)).toEqual([])
  })
  afterAll(() => ui.stop())
  return ui
}
