import { expect, it, onTestFinished, vi } from 'vitest'
import { getSharedLocation } from '../../../src/store/location.ts'
import { isPossiblyRemote } from '../../../src/store/network.ts'
import { Store } from '../../../src/store/store.ts'
import { createTestFixture } from '../../fixture.ts'
import { IS_WINDOWS } from '../../support/platform.ts'

it("makes each sync of the store flush the drive's cache", () => {
  const { disk } = createTestFixture()
  const store = new Store(getSharedLocation(disk.home, disk.workspace), expect.unreachable)
  onTestFinished(() => store.close())
  expect(store.read((connection) => connection.queryPragma('fullfsync'))).toBe(1)
})

// `/dev` is the stand-in for a network home: another type of file system, outside `/Volumes`. Windows has none.
it.skipIf(IS_WINDOWS)("treats any file system on macOS but the startup volume's as possibly remote", () => {
  const platformSpy = vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin')
  onTestFinished(() => platformSpy.mockRestore())
  expect(['/usr', '/dev'].map(isPossiblyRemote)).toEqual([false, true])
})
