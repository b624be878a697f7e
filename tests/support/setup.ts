import fc from 'fast-check'

fc.configureGlobal({ seed: 4713, numRuns: 200 })

console.warn = (...message) => {
  throw new Error(`An unexpected warning: ${message.join(' ')}`)
}
