<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import type { TableHead, TableView } from '@api/world/table'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TextField from '@renderer/ui/TextField.vue'
import { covers, totalWeight } from '@rules/travel/tables'
import { fold } from '@wording/base/fold'
import MarkupCompletion from './MarkupCompletion.vue'
import MarkupHelp from './MarkupHelp.vue'
import TableLine from './TableLine.vue'
import { t } from './texts'

const PAGE = 50

const { table, bringsEvents } = defineProps<{
  table: TableView
  tables: TableHead[]
  bringsEvents: boolean
}>()
const [sought, wantedPage] = [ref(''), ref(0)]

/** Sought once, so that a row does not vanish from under the cursor as it is edited. */
const foundIds = shallowRef<Set<string>>()
watch(sought, (typed) => {
  const words = fold(typed.trim())
  const matches = table.rows.filter(
    (row) => covers(row, Number(words)) || fold([row.text, ...row.cells].join(' ')).includes(words),
  )
  foundIds.value = words ? new Set(matches.map(({ id }) => id)) : undefined
  wantedPage.value = 0
})

const found = computed(() => table.rows.filter(({ id }) => foundIds.value?.has(id) ?? true))
const lastPage = computed(() => Math.max(0, Math.ceil(found.value.length / PAGE) - 1))
const page = computed(() => Math.min(wantedPage.value, lastPage.value))
const shown = computed(() => found.value.slice(page.value * PAGE, (page.value + 1) * PAGE))
const sides = computed(() => totalWeight(table.rows.filter((row) => !row.absence)))
const dieName = computed(() => (sides.value > 0 ? translator.dice(`d${sides.value}`) : t('die')))

async function add(text: string) {
  sought.value = ''
  const done = await act('table.addRow', { tableId: table.id, text })
  if (done) wantedPage.value = lastPage.value
  return done
}
</script>

<template>
  <MarkupCompletion class="stack" :table :tables>
    <DraftForm v-if="table.rows.length > PAGE || sought" class="row">
      <TextField v-model="sought" class="grow" bare :label="t('seek')" :placeholder="t('seek')" />
      <span class="quiet fine nowrap">
        {{
          t('shownRows', {
            from: Math.min(page * PAGE + 1, found.length),
            to: page * PAGE + shown.length,
            n: found.length,
          })
        }}
      </span>
      <IconButton
        data-repeats
        :icon="ChevronLeft"
        :label="t('earlier')"
        :disabled="page === 0"
        @click="wantedPage = page - 1"
      />
      <IconButton
        data-repeats
        :icon="ChevronRight"
        :label="t('later')"
        :disabled="page === lastPage"
        @click="wantedPage = page + 1"
      />
    </DraftForm>
    <table v-if="shown.length > 0">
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
        <TableLine v-for="row in shown" :key="row.id" :row :table :tables :brings-events>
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
