// The releases are only read, so only the parsers need their dependencies.
const specifiers = Object.values(require('./package.json').dependencies)

function readPackage(manifest) {
  if (!specifiers.includes(`npm:${manifest.name}@${manifest.version}`)) return manifest
  return { ...manifest, dependencies: {}, optionalDependencies: {}, peerDependencies: {} }
}

module.exports = { hooks: { readPackage } }
