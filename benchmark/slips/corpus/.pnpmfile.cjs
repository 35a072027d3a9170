// The releases, which are installed under aliases, are only read. Only the reference parsers need dependencies.
const releaseNames = new Set(
  Object.values(require('./package.json').dependencies).map((specifier) => /^npm:(.+)@/.exec(specifier)?.[1]),
)

function readPackage(manifest) {
  if (!releaseNames.has(manifest.name)) return manifest
  return { ...manifest, dependencies: {}, optionalDependencies: {}, peerDependencies: {} }
}

module.exports = { hooks: { readPackage } }
