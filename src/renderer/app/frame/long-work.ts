import { shallowRef } from 'vue'
import type { Work } from '@api/base/contract'

/** What keeps the window waiting, while anything does. */
export const longWork = shallowRef<Work | null>(null)
