<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import type { OccasionView } from '@api/play/almanac'
import { useCampaign } from '@renderer/base/campaign/store'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import { optionsByName, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import RecurrenceFields from './RecurrenceFields.vue'
import { t } from './texts'

const { occasion } = defineProps<{ occasion: OccasionView; isNew: boolean }>()
const { dates } = useCampaign()
const { data: tables } = useQuery('table.index', {})
const edit = (changes: Changes<'occasion.edit'>) =>
  act('occasion.edit', { id: occasion.id, changes })
const when = computed(() => {
  const { nextAt, recurrence } = occasion
  const next = nextAt === null ? t('never') : t('next', { day: dates.date(nextAt) })
  return `${t(`every.${recurrence.every}`)}, ${next}`
})
</script>

<template>
  <section class="card" :aria-label="occasion.title">
    <details :open="isNew">
      <summary>
        <b>{{ occasion.title }}</b>
        <span class="quiet"> · {{ when }}</span>
      </summary>
      <div class="stack body">
        <div class="row bottom">
          <NameField :model-value="occasion.title" @update:model-value="edit({ name: $event })" />
          <SelectField
            :label="t('table')"
            :options="orNone(optionsByName(tables ?? []))"
            :model-value="occasion.tableId"
            @update:model-value="edit({ tableId: $event })"
          />
          <DeleteButton
            :name="occasion.title"
            @click="actUndoably('occasion.remove', { id: occasion.id })"
          />
        </div>
        <div class="row wrap bottom">
          <RecurrenceFields
            :model-value="occasion.recurrence"
            @update:model-value="edit({ recurrence: $event })"
          />
          <CheckField
            v-for="flag in ['stops', 'secret'] as const"
            :key="flag"
            :label="t(flag)"
            :model-value="occasion[flag]"
            @update:model-value="edit({ [flag]: $event })"
          />
        </div>
      </div>
    </details>
  </section>
</template>

<style scoped>
.body {
  margin-top: 10px;
}
</style>
