<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { TableHead, TableRow } from '@api/world/table'
import { act } from '@renderer/calls/act'
import TextField from '@renderer/ui/TextField.vue'
import { findByName, findIn } from '@rules/tables/links'
import { partsOf, straysIn } from '@rules/tables/markup'
import { indexOfColumn } from '@rules/tables/table'
import { t } from './texts'

/** With more columns than this, a row's cells are folded away. */
const MOST_OPEN = 4
const LONG_CELL = 40

const { row, table, tables } = defineProps<{
  row: TableRow
  table: TableHead
  tables: TableHead[]
}>()
const emit = defineEmits<{ change: [changes: Changes<'table.editRow'>] }>()
const isUnfolded = ref(false)
const folds = computed(() => table.columns.length > MOST_OPEN)

const texts = computed(() => [row.text, ...row.cells])
const strays = computed(() => {
  const names = new Set(texts.value.flatMap((text) => straysIn(text, findIn(row.links))))
  return [...names]
    .filter((name) => name.length <= LIMITS.name)
    .map((name) => ({ name, exists: findByName(tables)(name) !== undefined }))
})

/** A table that refers to others may pass a column on to them, so any table's will do. */
const lostColumns = computed(() => {
  const lost = texts.value
    .flatMap((text) => partsOf(text, findIn(row.links)))
    .flatMap((part) => {
      if (!('column' in part) || !part.column) return []
      const [column, among] = [part.column, part.kind === 'cell' ? [table] : tables]
      return among.some(({ columns }) => indexOfColumn(columns, column) >= 0) ? [] : column
    })
  return [...new Set(lost)]
})
</script>

<template>
  <div
    class="stack tight words"
    data-markup
    @keydown.enter.exact="($event.target as Element).matches('textarea') && $event.preventDefault()"
  >
    <TextField
      bare
      multiline
      :label="t('what')"
      :model-value="row.text"
      @update:model-value="emit('change', { text: $event })"
    />
    <button
      v-if="folds"
      class="link fine start"
      :aria-expanded="isUnfolded"
      @click="isUnfolded = !isUnfolded"
    >
      {{ t('cells', { n: row.cells.filter(Boolean).length, of: table.columns.length }) }}
    </button>
    <div v-if="table.columns.length > 0 && (!folds || isUnfolded)" class="cells">
      <TextField
        v-for="(column, index) in table.columns"
        :key="index"
        :class="{ long: (row.cells[index] ?? '').length > LONG_CELL }"
        multiline
        :label="column"
        :model-value="row.cells[index] ?? ''"
        @update:model-value="act('table.editCell', { id: row.id, column, text: $event })"
      />
    </div>
    <p v-for="{ name, exists } in strays" :key="name" class="warn fine">
      {{ t(exists ? 'notLinked' : 'noSuchTable', { name }) }}
      <button v-if="exists" class="link" @click="emit('change', { text: row.text })">
        {{ t('linkTable') }}
      </button>
      <button v-else class="link" @click="act('table.create', { name })">
        {{ t('startTable') }}
      </button>
    </p>
    <p v-for="name in lostColumns" :key="name" class="warn fine">
      {{ t('noSuchColumn', { name }) }}
    </p>
  </div>
</template>

<style scoped>
.words :deep(textarea.input) {
  min-height: var(--control-height);
  padding-block: 5px;
  overflow-wrap: anywhere;
}

.cells {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
  gap: 4px 6px;
}

.long {
  grid-column: 1 / -1;
}
</style>
