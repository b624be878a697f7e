<script setup lang="ts">
import type { Editor } from '@tiptap/core'
import type { Command } from '@tiptap/pm/state'
import {
  addColumnAfter,
  addRowAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
  toggleHeader,
} from '@tiptap/pm/tables'
import { t } from './texts'

const TOOLS = {
  addRow: addRowAfter,
  addColumn: addColumnAfter,
  removeRow: deleteRow,
  removeColumn: deleteColumn,
  header: toggleHeader('row'),
  remove: deleteTable,
} satisfies Record<string, Command>

const { editor } = defineProps<{ editor: Editor }>()

function run(command: Command): void {
  command(editor.view.state, editor.view.dispatch)
  editor.view.focus()
}
</script>

<template>
  <div class="row tight wrap tools" role="toolbar" :aria-label="t('table')">
    <button
      v-for="(command, name) in TOOLS"
      :key="name"
      class="button small"
      data-repeats
      @click="run(command)"
    >
      {{ t(`table.${name}`) }}
    </button>
  </div>
</template>

<style scoped>
/* Under the text, so that their coming does not move the cell that was clicked. */
.tools {
  position: sticky;
  bottom: 8px;
}
</style>
