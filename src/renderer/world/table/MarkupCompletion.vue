<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { TableHead } from '@api/world/table'
import { modulo } from '@rules/arithmetic'
import { suggestionsFor, type Suggestion } from './suggestions'
import { t } from './texts'

const MENU = { width: 340, rowHeight: 34, padding: 14 }

/** Completes brackets and braces in any field inside it that is marked `data-markup`. */
const { table, tables } = defineProps<{ table: TableHead; tables: TableHead[] }>()
const menu = shallowRef<{ field: HTMLInputElement; from: number; items: Suggestion[] }>()
const index = ref(0)
const close = () => (menu.value = undefined)

function suggest({ target }: Event): void {
  const field = target as HTMLInputElement
  if (!field.closest('[data-markup]')) return
  const found = suggestionsFor(field.value.slice(0, field.selectionStart ?? 0), table, tables)
  menu.value = found && { field, ...found }
  index.value = 0
}

function choose({ text }: Suggestion): void {
  if (!menu.value) return
  const { field, from } = menu.value
  const cursor = field.selectionStart ?? from
  const rest = /^[^[\]{}]*[\]}]/.exec(field.value.slice(cursor))?.[0] ?? ''
  field.setRangeText(text, from, cursor + rest.length, 'end')
  field.dispatchEvent(new Event('input', { bubbles: true }))
}

function onKey(event: KeyboardEvent): void {
  const [{ key }, items] = [event, menu.value?.items ?? []]
  const chosen = items[index.value]
  if (!chosen) return
  if (['ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(key)) return close()
  if (key === 'Enter' || key === 'Tab') choose(chosen)
  else if (key === 'Escape') close()
  else if (key === 'ArrowDown' || key === 'ArrowUp')
    index.value = modulo(index.value + (key === 'ArrowDown' ? 1 : -1), items.length)
  else return
  event.preventDefault()
  event.stopPropagation()
}

function placeBy(field: HTMLElement, count: number) {
  const { left, top, bottom } = field.getBoundingClientRect()
  const fitsBelow = bottom + count * MENU.rowHeight + MENU.padding < innerHeight
  return {
    width: `${MENU.width}px`,
    left: `${Math.min(left, innerWidth - MENU.width - MENU.padding)}px`,
    ...(fitsBelow ? { top: `${bottom + 4}px` } : { bottom: `${innerHeight - top + 4}px` }),
  }
}
</script>

<template>
  <div @input="suggest" @keydown.capture="onKey" @focusout="close" @click="close">
    <slot />
    <ul
      v-if="menu"
      class="floating menu"
      role="listbox"
      :aria-label="t('completions')"
      :style="placeBy(menu.field, menu.items.length)"
    >
      <li
        v-for="(item, at) in menu.items"
        :key="at"
        class="choice"
        role="option"
        :aria-selected="at === index"
        @mousedown.prevent="choose(item)"
      >
        <span class="clip grow">{{ item.text }}</span>
        <span class="quiet fine nowrap">{{ item.hint }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.menu {
  position: fixed;
  padding: 4px;
  cursor: pointer;
}
</style>
