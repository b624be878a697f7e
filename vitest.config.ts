import { defineConfig } from 'vitest/config'
import { alias } from './build/aliases.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    testTimeout: 120_000,
    isolate: false,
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
