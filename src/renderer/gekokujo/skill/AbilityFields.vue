<script setup lang="ts">
import { LIMITS } from '@api/base/fields'
import type { NewAbility } from '@api/gekokujo/skill'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import TextField from '@renderer/ui/TextField.vue'
import { circleOf } from '@rules/gekokujo/advancement'
import { t } from './texts'

const KINDS = ['spell', 'technique'] as const

defineProps<{ ability: NewAbility }>()
defineEmits<{ edit: [changes: Partial<NewAbility>] }>()
</script>

<template>
  <div class="stack">
    <div class="row top">
      <NameField
        :model-value="ability.name"
        @update:model-value="$emit('edit', { name: $event })"
      />
      <NumberField
        class="narrow"
        :label="common('level')"
        :min="1"
        :max="LIMITS.level"
        :model-value="ability.level"
        @update:model-value="$emit('edit', { level: $event })"
      />
    </div>
    <SegmentedChoice
      :label="common('kind')"
      :options="optionsOf(KINDS, (kind) => word(`ability.${kind}`))"
      :model-value="ability.kind"
      @update:model-value="$emit('edit', { kind: $event })"
    />
    <NumberField
      v-if="ability.kind === 'technique'"
      :label="t('uses')"
      :blank="t('unlimited')"
      :max="LIMITS.level"
      :model-value="ability.uses"
      @update:model-value="$emit('edit', { uses: $event })"
    />
    <p v-else class="quiet fine">{{ t('circle', { n: circleOf(ability.level) }) }}</p>
    <TextField
      multiline
      :label="common('description')"
      :model-value="ability.description"
      @update:model-value="$emit('edit', { description: $event })"
    />
  </div>
</template>
