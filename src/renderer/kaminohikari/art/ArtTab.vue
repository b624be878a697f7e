<script setup lang="ts">
import { computed, ref } from 'vue'
import type { FighterView } from '@api/kaminohikari/combat'
import { useField } from '@renderer/play/fight/store'
import SelectField from '@renderer/ui/SelectField.vue'
import { artsOf, type Art } from '@rules/kaminohikari/arts'
import { undertakingOf } from '@rules/kaminohikari/undertaking'
import ArtForm from './ArtForm.vue'
import { t } from './texts'

const { fighter } = defineProps<{ fighter: FighterView }>()
const field = useField()
const keyOf = ({ ref }: Art) => JSON.stringify(ref)
const chosen = ref<string>()

const isQuick = (art: Art) =>
  art.kind === 'technique' ||
  art.kind === 'magic' ||
  art.kind === 'ofuda' ||
  art.works.minutes === 0 ||
  undertakingOf(fighter, art.ref)?.ready
const arts = computed(() => artsOf(fighter).filter(isQuick))
const art = computed(() => arts.value.find((each) => keyOf(each) === chosen.value) ?? arts.value[0])
const options = computed(() =>
  arts.value.map((each) => ({
    value: keyOf(each),
    label: each.kind === 'making' ? t('makeNamed', { name: each.name }) : each.name,
  })),
)
</script>

<template>
  <template v-if="art">
    <SelectField
      :label="t('which')"
      :options
      :model-value="keyOf(art)"
      @update:model-value="chosen = $event"
    />
    <ArtForm
      :key="keyOf(art)"
      :character="fighter"
      :art
      :aimed-ids="field.targetIds"
      :points-left="fighter.pointsLeft"
      :can-focus="fighter.focus === 'ready'"
    />
  </template>
  <p v-else class="quiet fine">{{ t('none') }}</p>
</template>
