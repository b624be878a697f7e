import { shallowRef } from 'vue'
import type { Work } from '@api/app/shell'

/** What keeps the window waiting, while anything does. */
export const longWork = shallowRef<Work | null>(null)
