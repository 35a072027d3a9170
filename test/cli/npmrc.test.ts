import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { PROJECT_DIRECTORY } from '../support/cli.ts'
import { skipUnlessSupported } from '../support/platform.ts'
import { createTempWorkspace, runNpm } from './fixture.ts'

it("makes npm install skip a dependency's node-gyp step", () => {
  skipUnlessSupported('developerTools')
  // A stand-in for better-sqlite3 on a machine without Python: node-gyp fails on this `binding.gyp`.
  const disk = createTempWorkspace({
    'package.json': JSON.stringify({ dependencies: { native: 'file:../native' } }),
    '../native/package.json': JSON.stringify({ name: 'native', version: '1.0.0' }),
    '../native/binding.gyp': 'invalid',
  })
  cpSync(join(PROJECT_DIRECTORY, '.npmrc'), disk.getPath('.npmrc'))
  runNpm(disk.workspace, 'install', '--offline', '--install-links', '--no-audit')
  expect(existsSync(disk.getPath('node_modules/native/binding.gyp'))).toBe(true)
})
