<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import type { Rumour } from '@api/play/rumour'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import RecordField from './RecordField.vue'
import RecordPage from './RecordPage.vue'
import { useAtlas } from './records'
import { t } from './texts'

const { rumour } = defineProps<{ rumour: Rumour }>()
const { find } = useAtlas()
const edit = (changes: Changes<'rumour.edit'>) => act('rumour.edit', { id: rumour.id, changes })
</script>

<template>
  <RecordPage :it="{ shelf: 'rumours', record: rumour }">
    <template #facts>
      <div class="fields">
        <SelectField
          :label="t('truth')"
          :options="optionsOf([true, false], (truth) => t(truth ? 'true' : 'false'))"
          :model-value="rumour.truth"
          @update:model-value="edit({ truth: $event })"
        />
        <RecordField
          :label="t('pointsAt')"
          :among="['places', 'people', 'factions', 'quests']"
          :model-value="rumour.targetId"
          @update:model-value="edit({ targetId: $event })"
        />
        <RecordField
          :label="t('toldIn')"
          :among="['places']"
          :blank="t('anywhere')"
          :model-value="rumour.placeId"
          @update:model-value="edit({ placeId: $event })"
        />
      </div>
      <div v-if="rumour.heardAt === null" class="stack tight">
        <CheckField
          v-if="find(rumour.targetId)?.shelf === 'places'"
          :label="t('reveals')"
          :model-value="rumour.reveals"
          @update:model-value="edit({ reveals: $event })"
        />
        <CheckField
          :label="t('afoot')"
          :model-value="rumour.afoot"
          @update:model-value="edit({ afoot: $event })"
        />
      </div>
    </template>
  </RecordPage>
</template>
