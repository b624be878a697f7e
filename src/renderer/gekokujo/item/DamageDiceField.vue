<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { translator } from '@renderer/i18n'
import TextField from '@renderer/ui/TextField.vue'
import { readDamageDice } from '@rules/dice/damage-dice'
import { flatDamageOf, withFlatDamage } from '@rules/gekokujo/bonuses'
import type { ItemDetails } from '@rules/gekokujo/item'
import { describeDice } from '@wording/gekokujo/describe'
import { t } from './texts'

type Damage = Pick<ItemDetails, 'dice' | 'bonuses'>

const { item } = defineProps<{ item: Damage }>()
const emit = defineEmits<{ edit: [changes: Partial<Damage>] }>()
const shown = computed(() => describeDice(translator, item))
const text = ref(shown.value)
const typed = computed((): Damage | undefined => {
  const dice = readDamageDice(text.value)
  if (!dice) return undefined
  const isKept = dice.flat === (item.dice.length > 0 ? flatDamageOf(item.bonuses) : 0)
  return {
    dice: dice.sides,
    bonuses: isKept ? item.bonuses : withFlatDamage(item.bonuses, dice.flat),
  }
})

watch(shown, (stored) => {
  if (!typed.value || describeDice(translator, typed.value) !== stored) text.value = stored
})

function type(next: string): void {
  text.value = next
  if (!typed.value) return
  const { dice, bonuses } = typed.value
  emit('edit', bonuses === item.bonuses ? { dice } : { dice, bonuses })
}
</script>

<template>
  <div>
    <TextField :label="t('dice')" :model-value="text" @update:model-value="type" />
    <span v-if="!typed" class="bad fine">{{ t('diceHint') }}</span>
  </div>
</template>
