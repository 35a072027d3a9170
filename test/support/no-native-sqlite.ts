// A preload module that makes better-sqlite3's native addon fail to load, as it does with an old glibc.
const { dlopen } = process

process.dlopen = (module, file, ...flags) => {
  if (!file.includes('better-sqlite3')) return dlopen(module, file, ...flags)
  const error = new Error(`libc.so.6: version 'GLIBC_2.34' not found (required by ${file})`)
  throw Object.assign(error, { code: 'ERR_DLOPEN_FAILED' })
}
