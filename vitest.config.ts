import { defineConfig } from 'vitest/config'
import { alias } from './build/aliases.ts'
import { glyphsPlugin } from './build/glyphs-plugin.ts'

export default defineConfig({
  resolve: { alias },
  plugins: [glyphsPlugin()],
  test: {
    testTimeout: 120_000,
    isolate: false,
    // Styles are otherwise read as empty, and the handbook carries its own.
    css: { include: [/\.css\?raw$/] },
    setupFiles: ['tests/support/setup.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,tests/system,tests/releases,tests/structure}/**/*.test.ts'],
        },
      },
      { extends: true, test: { name: 'cases', include: ['tests/cases/*.test.ts'] } },
    ],
  },
})
