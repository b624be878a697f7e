<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { HeroView } from '@api/gekokujo/sheet'
import type { PurchaseTarget } from '@api/gekokujo/xp'
import RuleLink from '@renderer/base/campaign/RuleLink.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import BeforeAfter from '@renderer/ui/BeforeAfter.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { abilitiesOf } from '@rules/gekokujo/resources'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const [chosen, skillName, override, to] = [ref(0), ref(''), ref(''), ref(1)]

const wares = computed(() => {
  const ware = (name: string, level: number, target: PurchaseTarget) => ({
    label: `${name} (${level})`,
    level,
    target,
  })
  return [
    ...hero.build.skills.map(({ id, name, level }) => ware(name, level, { kind: 'skill', id })),
    ...abilitiesOf(hero).map(({ id, name, level }) =>
      ware(word('quoted', { text: name }), level, { kind: 'ability', id }),
    ),
    ...ATTRIBUTES.map((attribute) =>
      ware(word(`source.${attribute}`), hero.build.attributes[attribute], {
        kind: 'attribute',
        attribute,
      }),
    ),
    {
      ...ware('', 0, { kind: 'newSkill', name: skillName.value.trim() || t('newSkill') }),
      label: t('newSkill'),
    },
  ]
})
const ware = computed(() => wares.value[chosen.value])
watch([chosen, () => ware.value?.level], () => (to.value = (ware.value?.level ?? 0) + 1), {
  immediate: true,
})

const order = computed(
  () => ware.value && { heroId: hero.id, target: ware.value.target, to: to.value },
)
const { data: quote, error } = useQuery('xp.quote', order)
const needsLeave = computed(() =>
  quote.value?.warnings.some(({ kind }) => kind === 'notEnoughXp' || kind === 'aboveParent'),
)

async function buy(): Promise<void> {
  const wasNew = ware.value?.target.kind === 'newSkill'
  if (
    !order.value ||
    !(await act('xp.buy', { ...order.value, override: needsLeave.value ? override.value : '' }))
  )
    return
  skillName.value = override.value = ''
  if (wasNew) chosen.value = hero.build.skills.length - 1
}
</script>

<template>
  <DraftForm class="card stack" :aria-label="t('purchase')" @submit="buy">
    <h3>{{ t('purchase') }}</h3>
    <div class="row top">
      <SelectField
        v-model="chosen"
        class="grow"
        :label="t('raise')"
        :options="optionsOf([...wares.keys()], (index) => wares[index]?.label ?? '')"
      />
      <NumberField v-model="to" class="narrow" :label="t('to')" :min="1" :max="LIMITS.level" />
    </div>
    <TextField
      v-if="ware?.target.kind === 'newSkill'"
      v-model="skillName"
      required
      :label="common('name')"
    />
    <FailureLine :failure="error" />
    <template v-if="quote">
      <ul>
        <li class="row">
          <span class="grow">{{ t('price') }}</span>
          <b class="big"><ExplainedNumber topic="experience" :figure="quote.price" /></b>
        </li>
        <li class="row">
          <span class="grow">{{ t('freeAfter') }}</span> {{ translator.number(quote.freeAfter) }}
        </li>
        <li class="row">
          <span class="grow">{{ t('spentAfter') }}</span> {{ translator.number(quote.spentAfter) }}
        </li>
        <li class="row">
          <span class="grow">{{ t('heroLevel') }}</span> <BeforeAfter v-bind="quote.heroLevel" />
        </li>
      </ul>
      <template v-for="warning in quote.warnings" :key="warning.kind">
        <p v-if="warning.kind === 'newFeatures'" class="good">
          {{ t('warning.newFeatures', warning) }}
        </p>
        <WarningLine v-else>
          {{ t(`warning.${warning.kind}`, warning) }}
          <RuleLink v-if="warning.kind === 'noCasts'" rule="castDivisor" />
        </WarningLine>
      </template>
      <TextField v-if="needsLeave" v-model="override" required :label="t('allow')" />
      <button class="button primary start">{{ t('buy') }}</button>
    </template>
  </DraftForm>
</template>
