<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Region } from '@api/story/stock'
import type { MapView } from '@api/world/map'
import { linkTo } from '@renderer/base/shell/links'
import { act, offerUndo } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { ofKind, repeatsIn } from '@rules/stocking/draft'
import { useDraft } from './draft'
import { t } from './texts'

const { map, region } = defineProps<{ map: MapView; region: Region }>()
const [draft, router] = [useDraft(), useRouter()]
const { data: summary } = useQuery('stock.summary', () => ({ region }))
const isBusy = ref(false)

const tables = computed(() => {
  const { unzoned = 0, untabled = 0, encounterTables = [] } = summary.value ?? {}
  return unzoned + untabled > 0 ? encounterTables : []
})
/** `null` once the GM has said to leave the zones alone. */
const chosenId = ref<string | null>()
const tableId = computed(() =>
  chosenId.value === null
    ? null
    : ((tables.value.find(({ id }) => id === chosenId.value) ?? tables.value[0])?.id ?? null),
)

const counts = computed(() => {
  const kinds = ['place', 'person', 'rumour', 'quest'] as const
  return t(
    'counts',
    Object.fromEntries(kinds.map((kind) => [kind, ofKind(draft.entries, kind).length])),
  )
})
const repeats = computed(() => repeatsIn(draft.entries))

async function accept(): Promise<void> {
  const [told, first] = [t('accepted', { counts: counts.value }), draft.chosen?.key ?? '']
  const encounters = tableId.value ? { tableId: tableId.value, zoneName: map.name } : undefined
  isBusy.value = true
  const done = await act('stock.accept', { region, entries: draft.entries, encounters })
  isBusy.value = false
  if (!done) return
  draft.forget()
  await router.push(linkTo('prep', done.value.ids[first]))
  await offerUndo(told)
}
</script>

<template>
  <div class="stack tight">
    <WarningLine v-if="repeats > 0" class="fine">{{ t('repeats', { n: repeats }) }}</WarningLine>
    <div class="row wrap bottom">
      <progress v-if="isBusy" class="grow counts" :aria-label="t('adding')" />
      <b v-else class="grow counts">{{ counts }}</b>
      <SelectField
        v-if="tables.length > 0"
        :model-value="tableId"
        :label="t('encounters')"
        :title="t('encountersHint')"
        :options="[...optionsByName(tables), { value: null, label: t('asTheyAre') }]"
        @update:model-value="chosenId = $event"
      />
      <button class="button" :disabled="isBusy" @click="draft.discard">{{ t('discard') }}</button>
      <button
        class="button primary"
        :disabled="isBusy || draft.places.length === 0"
        @click="accept"
      >
        {{ t('accept') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.counts {
  min-width: 140px;
}
</style>
