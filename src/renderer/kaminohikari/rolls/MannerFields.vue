<script setup lang="ts">
import { computed } from 'vue'
import { MAX_SCORE } from '@api/kaminohikari/sheet'
import { word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import type { Manner } from '@rules/kaminohikari/attempt'
import { partsOf, type Build } from '@rules/kaminohikari/character'
import { along, isElement, NATURES } from '@rules/kaminohikari/elements'
import { canCombine } from '@rules/kaminohikari/styles'
import { t } from './texts'

const {
  build,
  manner,
  allies = [],
} = defineProps<{
  build: Build
  manner: Manner
  /** Who could give the other element of a combination. */
  allies?: { build: Build }[]
  /** The style is chosen elsewhere. */
  keepsStyle?: boolean
}>()
const emit = defineEmits<{ change: [changes: Partial<Manner>] }>()
const styles = computed(() => partsOf(build, 'style'))
const combination = computed(() => {
  const { nature } = manner
  if (![undefined, ...allies].some((ally) => canCombine(nature, build, ally?.build))) return ''
  return isElement(nature)
    ? t('combined', { element: word(`nature.${along(nature, -1)}`) })
    : t('combinedWithin')
})

function takeStyle(styleId: string | null): void {
  emit('change', {
    styleId,
    nature: styles.value.find(({ id }) => id === styleId)?.nature ?? 'none',
    combined: false,
  })
}
</script>

<template>
  <div class="fields">
    <SelectField
      v-if="styles.length > 0 && !keepsStyle"
      :label="word('source.style')"
      :options="orNone(optionsByName(styles))"
      :model-value="manner.styleId"
      @update:model-value="takeStyle"
    />
    <SelectField
      :label="t('nature')"
      :options="optionsOf(NATURES, (each) => word(`nature.${each}`))"
      :model-value="manner.nature"
      @update:model-value="emit('change', { nature: $event, combined: false })"
    />
    <NumberField
      v-for="field in ['dice', 'penalty'] as const"
      :key="field"
      :label="t(field)"
      :min="-MAX_SCORE"
      :max="MAX_SCORE"
      :model-value="manner[field]"
      @update:model-value="emit('change', { [field]: $event })"
    />
    <slot />
  </div>
  <CheckField
    v-if="combination"
    :label="combination"
    :model-value="manner.combined"
    @update:model-value="emit('change', { combined: $event })"
  />
</template>
