import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import path from 'node:path'
import { alias } from './build/aliases.ts'
import { glyphsPlugin } from './build/glyphs-plugin.ts'

/** The page for printing must get none of the window's script. */
const isOfWindow = (id: string) => !/print\.(html|css)/.test(id)

const SPELLING = {
  // The ES modules of these two call a namespace as a function.
  'hunspell-asm': path.resolve('node_modules/hunspell-asm/dist/cjs/index.js'),
  'emscripten-wasm-loader': path.resolve('node_modules/emscripten-wasm-loader/dist/cjs/index.js'),
  // The dictionaries export only a loader for Node, and not their files.
  dictionaries: path.resolve('node_modules'),
}

// The targets are those of Electron 41, the oldest that the application runs on.
export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [glyphsPlugin()],
    build: {
      target: 'node24.14',
      rolldownOptions: {
        input: {
          index: 'src/main/index.ts',
          thread: 'src/main/app/thread/index.ts',
          cli: 'src/main/app/cli/index.ts',
          jobs: 'src/main/app/jobs/index.ts',
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be one CommonJS file.
    build: {
      target: 'node24.14',
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'index.cjs' } },
    },
  },
  renderer: {
    resolve: { alias: { ...alias, ...SPELLING } },
    plugins: [vue(), glyphsPlugin()],
    // Inlined fonts would need `data:` in the content security policy.
    build: {
      target: 'chrome146',
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: ['src/renderer/index.html', 'src/renderer/print.html'],
        // Each file is a round trip to the main process, so all that the first screen needs is one.
        output: {
          codeSplitting: { groups: [{ name: 'start', tags: ['$initial'], test: isOfWindow }] },
        },
      },
    },
    worker: { format: 'es' },
  },
})
