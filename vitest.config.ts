import { join } from 'node:path'
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import type { HostVersion } from './test/support/host-version.ts'

const NO_NATIVE_SQLITE = new URL('test/support/no-native-sqlite.ts', import.meta.url)

/** Shortens the start of each child process, which would compile dsh or strip the plugin's types again. */
const NODE_COMPILE_CACHE = join(import.meta.dirname, 'node_modules/.cache/node-compile')

const LONG_TESTS = 'test/**/*.long.test.ts'
/** The tests that call the tools in process. */
const TOOL_TEST_DIRECTORIES = 'test/{integration,model-based}'
const BROWSER_TESTS = 'test/browser/**/*.test.ts'
/** `npm test` omits these files, to finish in three minutes on two cores. */
const SLOW_TESTS = [
  'test/benchmark/{queue,tokens}.test.ts',
  'test/cli/{install,play,web}.test.ts',
  'test/integration/{store,upgrade}/{crash,processes}.test.ts',
  'test/integration/plugin/built-in-compatibility.test.ts',
  'test/model-based/regressions.test.ts',
  'test/unit/hashline/plan.test.ts',
  'test/unit/syntax/outline.test.ts',
]

type TestOptions = NonNullable<TestProjectInlineConfiguration['test']>

interface ProjectOptions extends TestOptions {
  readonly hostVersion?: HostVersion
}

/** Makes better-sqlite3 fail to load, in child processes too, so that the store falls back to `node:sqlite`. */
const NODE_SQLITE_OPTIONS: ProjectOptions = {
  setupFiles: ['test/support/no-native-sqlite.ts'],
  env: { TEST_SQLITE: 'node:sqlite', NODE_OPTIONS: `--import=${NO_NATIVE_SQLITE}` },
}

const LONG_OPTIONS: ProjectOptions = { exclude: [], testTimeout: 600_000 }

/** Returns a project whose tests run on dsh `hostVersion`. By default it excludes the long tests. */
function createProject(
  name: string,
  { hostVersion = '0.1.0-rc.8', env, exclude = [LONG_TESTS], ...options }: ProjectOptions,
): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      exclude: ['**/node_modules/**', ...exclude],
      // Child processes inherit `env`.
      env: { TEST_DSH_VERSION: hostVersion, ...env },
      // A new process for each file would import dsh and warm up the JIT compiler again.
      isolate: false,
      testTimeout: 120_000,
      hookTimeout: 120_000,
      expect: { poll: { timeout: 60_000 } },
      chaiConfig: { truncateThreshold: 400 },
      ...options,
    },
  }
}

export default defineConfig({
  test: {
    // The default leaves one core idle, which doubles the duration on two cores.
    maxWorkers: '100%',
    projects: [
      // npm test
      createProject('main', {
        include: ['test/**/*.test.ts'],
        exclude: [LONG_TESTS, BROWSER_TESTS, ...SLOW_TESTS],
        env: { NODE_COMPILE_CACHE },
      }),
      // npm run test:slow
      createProject('slow', { include: SLOW_TESTS, env: { NODE_COMPILE_CACHE } }),
      createProject('node-sqlite', {
        include: ['test/integration/{store,undo}/{crash,driver,store,undo,processes}.test.ts'],
        ...NODE_SQLITE_OPTIONS,
      }),
      // npm run test:current
      createProject('current', {
        include: [`${TOOL_TEST_DIRECTORIES}/**/*.test.ts`],
        hostVersion: '0.2.1-rc.2',
      }),
      createProject('current-cli', { include: ['test/cli/*.test.ts'], hostVersion: '0.2.1-rc.2' }),
      createProject('current-browser', { include: [BROWSER_TESTS], hostVersion: '0.2.1-rc.2' }),
      createProject('cli-0.1.5', { include: ['test/cli/headless.test.ts'], hostVersion: '0.1.5-rc.1' }),
      // npm run test:browser
      createProject('browser', { include: [BROWSER_TESTS] }),
      // npm run test:long
      createProject('long', { ...LONG_OPTIONS, include: [LONG_TESTS] }),
      createProject('node-sqlite-long', {
        ...LONG_OPTIONS,
        ...NODE_SQLITE_OPTIONS,
        include: ['test/integration/store/processes.long.test.ts'],
      }),
      createProject('current-long', {
        ...LONG_OPTIONS,
        include: [`${TOOL_TEST_DIRECTORIES}/**/*.long.test.ts`],
        hostVersion: '0.2.1-rc.2',
      }),
    ],
  },
})
