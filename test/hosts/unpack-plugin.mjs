// A dsh plugin that copies the executable's embedded packages to `outputDirectory`, and exits.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The embedded file system does not support `cpSync`. */
function copyDirectory(source, destination) {
  mkdirSync(destination, { recursive: true })
  for (const entry of readdirSync(source, { withFileTypes: true })) {
    const sourcePath = join(source, entry.name)
    const destinationPath = join(destination, entry.name)
    if (entry.isDirectory()) copyDirectory(sourcePath, destinationPath)
    else writeFileSync(destinationPath, readFileSync(sourcePath), { mode: 0o755 })
  }
}

export function apply(_ctx, { outputDirectory }) {
  copyDirectory(dirname(process.argv[1]), outputDirectory)
  process.exit(0)
}
