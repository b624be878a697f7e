<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { QUEST_STATES, type Quest } from '@api/play/quest'
import { NO_REWARD } from '@api/play/reward'
import { act } from '@renderer/calls/act'
import RewardFields from '@renderer/play/reward/RewardFields.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { DAY } from '@rules/calendar/time'
import { setQuestState } from './editing'
import QuestActions from './QuestActions.vue'
import RecordField from './RecordField.vue'
import RecordPage from './RecordPage.vue'
import { t } from './texts'
import WhenButton from './WhenButton.vue'

const { quest } = defineProps<{ quest: Quest }>()
const edit = (changes: Changes<'quest.edit'>) => act('quest.edit', { id: quest.id, changes })
</script>

<template>
  <RecordPage :it="{ shelf: 'quests', record: quest }">
    <template #tools><QuestActions :quest /></template>
    <template #facts>
      <TextField
        multiline
        :label="t('goal')"
        :model-value="quest.goal"
        @update:model-value="edit({ goal: $event })"
      />
      <div class="fields">
        <RecordField
          :label="t('giver')"
          :among="['people', 'factions', 'places']"
          :model-value="quest.giverId"
          @update:model-value="edit({ giverId: $event })"
        />
        <RecordField
          :label="t('leadsTo')"
          :among="['places', 'people', 'factions']"
          :model-value="quest.targetId"
          @update:model-value="edit({ targetId: $event })"
        />
        <SelectField
          :label="t('state')"
          :options="optionsOf(QUEST_STATES, (state) => t(`state.${state}`))"
          :disabled="quest.inNote && quest.paid"
          :model-value="quest.state"
          @update:model-value="setQuestState(quest, $event)"
        />
        <NumberField
          v-if="quest.state === 'rumoured' && !quest.inNote && quest.dueAt === null"
          :label="t('term')"
          :blank="t('noTerm')"
          :min="0.25"
          :step="0.25"
          :max="LIMITS.minutes / DAY"
          :model-value="quest.term && Math.ceil((4 * quest.term) / DAY) / 4"
          @update:model-value="edit({ term: $event && $event * DAY })"
        />
        <div class="field">
          <span class="caption" aria-hidden="true">{{ t('dueAt') }}</span>
          <WhenButton
            :label="t('dueAt')"
            :model-value="quest.dueAt"
            @update:model-value="edit({ dueAt: $event })"
          />
        </div>
      </div>
    </template>

    <section class="stack tight">
      <h3>{{ t(quest.paid ? 'paid' : 'reward') }}</h3>
      <RewardFields :reward="quest.reward ?? NO_REWARD" @edit="edit({ reward: $event })" />
    </section>
  </RecordPage>
</template>

<style scoped>
.fields {
  grid-template-columns: repeat(auto-fill, minmax(170px, 1fr));
}
</style>
