<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { Prepared } from '@api/play/prepared'
import { ENCOUNTER_KINDS } from '@api/world/event'
import NotesPair from '@renderer/base/prose/NotesPair.vue'
import { act, actUndoably } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import FoeCounts from '../foe/FoeCounts.vue'
import RewardFields from '../reward/RewardFields.vue'
import { t } from './texts'

const { prepared } = defineProps<{ prepared: Prepared }>()
const edit = (changes: Changes<'prepared.edit'>) =>
  act('prepared.edit', { id: prepared.id, changes })
</script>

<template>
  <div class="row bottom">
    <NameField :model-value="prepared.name" @update:model-value="edit({ name: $event })" />
    <DeleteButton
      :name="prepared.name"
      @click="actUndoably('prepared.remove', { id: prepared.id })"
    />
  </div>
  <div class="fields">
    <SelectField
      :label="common('kind')"
      :options="optionsOf(ENCOUNTER_KINDS, (kind) => word(`encounter.${kind}`))"
      :model-value="prepared.kind"
      @update:model-value="edit({ kind: $event })"
    />
    <NumberField
      v-if="prepared.kind === 'fight'"
      blank="—"
      :label="word('ratingName')"
      :min="1"
      :max="LIMITS.level"
      :model-value="prepared.rating"
      @update:model-value="edit({ rating: $event })"
    />
    <CheckField
      :label="t('used')"
      :model-value="prepared.used"
      @update:model-value="edit({ used: $event })"
    />
  </div>
  <FoeCounts
    v-if="prepared.kind === 'fight'"
    :model-value="prepared.foes"
    @update:model-value="edit({ foes: $event })"
  />
  <RewardFields :reward="prepared.reward" @edit="edit({ reward: $event })" />
  <NotesPair :owner-id="prepared.id" />
</template>
