<script setup lang="ts">
import { computed } from 'vue'
import type { Input } from '@api/base/endpoints'
import type { HeroView } from '@api/gekokujo/sheet'
import type { Enchanting } from '@api/gekokujo/workshop'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import ApproachFields from '../rolls/ApproachFields.vue'
import CheckChances from '../rolls/CheckChances.vue'
import BonusList from '../skill/BonusList.vue'
import { spellsOf } from './blank'
import { t } from './texts'

const { hero, itemId, forging } = defineProps<{
  hero: HeroView
  itemId: string | null
  forging?: Input<'workshop.quoteEnchantment'>['forging']
}>()
const enchanting = defineModel<Enchanting>({ required: true })

const spells = computed(() =>
  spellsOf(hero).map(({ id, name, level }) => ({
    value: id,
    label: `${name}, ${word('level', { n: level })}`,
  })),
)
const { data: quote, error } = useQuery('workshop.quoteEnchantment', () => {
  const { spellId, approach } = enchanting.value
  if (!itemId && !forging) return undefined
  return { heroId: hero.id, itemId, spellId, approach, ...(forging && { forging }) }
})
const isRange = computed(() => quote.value?.hardest.value !== quote.value?.difficulty.value)
</script>

<template>
  <div class="stack">
    <div class="fields">
      <SelectField v-model="enchanting.spellId" :label="t('spell')" :options="spells" />
      <TextField v-model="enchanting.effect" :label="t('effect')" />
    </div>
    <BonusList v-model="enchanting.bonuses" />
    <ApproachFields v-model="enchanting.approach" :hero />
    <CheckField v-model="enchanting.spendCast" :label="t('spendCast')" />
    <FailureLine :failure="error" />
    <template v-if="quote">
      <p class="row">
        <b class="big grow"
          >{{ word('difficulty') }}
          <ExplainedNumber topic="enchanting" :figure="quote.difficulty" /><template v-if="isRange"
            >–<ExplainedNumber topic="enchanting" :figure="quote.hardest" /></template
        ></b>
        <span v-if="itemId" class="quiet">{{ t('levelAfter', { n: quote.levelAfter }) }}</span>
      </p>
      <p v-if="isRange" class="quiet fine">{{ t('risesWithLevel') }}</p>
      <CheckChances :odds="quote.odds" :takes-half="enchanting.approach.takeHalf" />
    </template>
  </div>
</template>
