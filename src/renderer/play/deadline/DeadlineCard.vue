<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { MAX_SEGMENTS, type Deadline } from '@api/play/deadline'
import { useCampaign } from '@renderer/base/campaign/store'
import { act, actUndoably } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { DAY, HOUR } from '@rules/calendar/time'
import MomentField from '../clock/MomentField.vue'
import { t } from './texts'

const { deadline } = defineProps<{ deadline: Deadline; isNew: boolean }>()
const campaign = useCampaign()
const edit = (changes: Changes<'deadline.edit'>) =>
  act('deadline.edit', { id: deadline.id, changes })
</script>

<template>
  <section class="card stack" :aria-label="deadline.name">
    <details :open="isNew">
      <summary>
        <b>{{ deadline.name }}</b>
        <span v-if="deadline.filled === deadline.segments" class="bad"> · {{ t('over') }}</span>
        <span v-else-if="deadline.endsAt !== null" class="quiet">
          · {{ campaign.dates.moment(deadline.endsAt) }}
        </span>
      </summary>
      <div class="stack body">
        <div class="row bottom">
          <NameField :model-value="deadline.name" @update:model-value="edit({ name: $event })" />
          <NumberField
            class="narrow"
            :label="t('segments')"
            :min="1"
            :max="MAX_SEGMENTS"
            :model-value="deadline.segments"
            @update:model-value="edit({ segments: $event })"
          />
          <NumberField
            class="narrow"
            :label="t('every')"
            :blank="t('byHand')"
            :min="0.25"
            :step="0.25"
            :max="8784"
            :disabled="deadline.segments === 1"
            :model-value="deadline.every && deadline.every / HOUR"
            @update:model-value="edit({ every: $event && $event * HOUR })"
          />
          <DeleteButton
            :name="deadline.name"
            @click="actUndoably('deadline.remove', { id: deadline.id })"
          />
        </div>
        <CheckField
          :label="t('timed')"
          :model-value="deadline.at !== null"
          @update:model-value="
            edit($event ? { at: campaign.now + DAY } : { at: null, every: null })
          "
        />
        <MomentField
          v-if="deadline.at !== null"
          :label="t('next')"
          :model-value="deadline.at"
          @update:model-value="edit({ at: $event })"
        />
        <CheckField
          :label="t('secret')"
          :model-value="deadline.secret"
          @update:model-value="edit({ secret: $event })"
        />
      </div>
    </details>
    <div class="row tight">
      <button
        v-for="n in deadline.segments"
        :key="n"
        class="segment grow"
        :aria-label="t('segment', { n, max: deadline.segments })"
        :aria-pressed="n <= deadline.filled"
        @click="edit({ filled: n === deadline.filled ? n - 1 : n })"
      />
    </div>
  </section>
</template>

<style scoped>
.body {
  margin-top: 10px;
}

.segment {
  height: 16px;
  border: 1px solid var(--edge);
  border-radius: 4px;
  background: var(--raised);

  &[aria-pressed='true'] {
    background: var(--danger-fill);
  }
}
</style>
