<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { ROWS_TO_A_PAGE, type TableHead, type TablePage } from '@api/world/table'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TextField from '@renderer/ui/TextField.vue'
import MarkupCompletion from './MarkupCompletion.vue'
import MarkupHelp from './MarkupHelp.vue'
import type { Paging } from './paging'
import TableLine from './TableLine.vue'
import { t } from './texts'

const { table, paging, bringsEvents } = defineProps<{
  table: TablePage
  tables: TableHead[]
  paging: Paging
  bringsEvents: boolean
}>()
const dieName = computed(() => (table.sides > 0 ? translator.dice(`d${table.sides}`) : t('die')))

async function add(text: string) {
  paging.seek('')
  const done = await act('table.addRow', { tableId: table.id, text })
  if (done) paging.turnTo(paging.lastPage)
  return done
}
</script>

<template>
  <MarkupCompletion class="stack" :table :tables>
    <DraftForm v-if="table.size > ROWS_TO_A_PAGE || paging.sought" class="row">
      <TextField
        :model-value="paging.sought"
        class="grow"
        bare
        :label="t('seek')"
        :placeholder="t('seek')"
        @update:model-value="paging.seek"
      />
      <span class="quiet fine nowrap">
        {{
          t('shownRows', {
            from: Math.min(paging.wanted.from + 1, paging.count),
            to: paging.wanted.from + table.rows.length,
            n: paging.count,
          })
        }}
      </span>
      <IconButton
        data-repeats
        :icon="ChevronLeft"
        :label="t('earlier')"
        :disabled="paging.page === 0"
        @click="paging.turnTo(paging.page - 1)"
      />
      <IconButton
        data-repeats
        :icon="ChevronRight"
        :label="t('later')"
        :disabled="paging.page === paging.lastPage"
        @click="paging.turnTo(paging.page + 1)"
      />
    </DraftForm>
    <table v-if="table.rows.length > 0">
      <thead>
        <tr>
          <th>{{ table.die === null ? dieName : t('from') }}</th>
          <th>{{ t(table.die === null ? 'weight' : 'to') }}</th>
          <th>{{ t('chance') }}</th>
          <th v-if="bringsEvents">{{ common('kind') }}</th>
          <th class="what">{{ t('what') }}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        <TableLine v-for="row in table.rows" :key="row.id" :row :table :tables :brings-events>
          <template #foes="line"><slot name="foes" v-bind="line" /></template>
        </TableLine>
      </tbody>
    </table>
    <QuickAdd data-markup :label="t('newRow')" :add />
    <div class="row top">
      <p class="quiet fine grow">{{ t('diceHint') }} {{ t('rerollHint') }}</p>
      <MarkupHelp />
    </div>
  </MarkupCompletion>
</template>

<style scoped>
.what {
  width: 100%;
}

:deep(td) {
  padding-inline: 5px;
  vertical-align: baseline;
}

th {
  padding-inline: 5px;
}
</style>
