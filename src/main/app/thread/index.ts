// The entry of the campaign's thread. As in the main one, the rest is loaded after the cache is on.
import { enableCompileCache } from 'node:module'
import { workerData } from 'node:worker_threads'
import type { ThreadData } from './messages'

enableCompileCache((workerData as ThreadData).compileCache)
await import('./serve')
