<script setup lang="ts" generic="Kind extends ConditionKind">
import { MAX_SCORE } from '@api/kaminohikari/sheet'
import { word } from '@renderer/i18n'
import DurationField from '@renderer/play/effect/DurationField.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import type { Duration } from '@rules/effect'
import { USUAL_RANKS, type ConditionKind } from '@rules/kaminohikari/conditions'
import { t } from './texts'

defineProps<{ kinds: readonly Kind[] }>()
const condition = defineModel<{ kind: Kind; rank?: number; lasts?: Duration }>({ required: true })

function setEnd(hasEnd: boolean): void {
  const { lasts, ...rest } = condition.value
  condition.value = hasEnd ? { ...rest, lasts: { kind: 'rounds', rounds: 2 } } : rest
}
</script>

<template>
  <div class="fields">
    <SelectField
      :label="t('condition')"
      :options="optionsOf(kinds, (kind) => word(`state.${kind as ConditionKind}`))"
      :model-value="condition.kind"
      @update:model-value="
        condition = { kind: $event, ...(condition.lasts && { lasts: condition.lasts }) }
      "
    />
    <NumberField
      v-if="condition.kind in USUAL_RANKS"
      :label="t('rank')"
      :min="1"
      :max="MAX_SCORE"
      :model-value="condition.rank ?? USUAL_RANKS[condition.kind] ?? 1"
      @update:model-value="condition = { ...condition, rank: $event }"
    />
    <slot />
  </div>
  <CheckField
    :label="t('hasEnd')"
    :model-value="Boolean(condition.lasts)"
    @update:model-value="setEnd"
  />
  <DurationField
    v-if="condition.lasts"
    :model-value="condition.lasts"
    @update:model-value="condition = { ...condition, lasts: $event }"
  />
</template>
