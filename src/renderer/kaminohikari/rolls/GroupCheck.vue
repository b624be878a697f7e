<script setup lang="ts">
import { computed, ref } from 'vue'
import { MAX_SCORE, type CharacterView } from '@api/kaminohikari/sheet'
import type { Check } from '@api/play/room'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import GroupCheckFrame from '@renderer/play/check/GroupCheckFrame.vue'
import { isWordFor } from '@renderer/play/check/naming'
import type { CheckOrder } from '@renderer/play/check/rows'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { isLike } from '@rules/effect'
import type { Attempt } from '@rules/kaminohikari/attempt'
import { partsOf } from '@rules/kaminohikari/character'
import { isHelpless } from '@rules/kaminohikari/conditions'
import { diceOf } from '@rules/kaminohikari/pool'
import { RANGES, type Range } from '@rules/kaminohikari/sight'
import { STATS } from '@rules/kaminohikari/stats'
import { describeTrial } from '@wording/kaminohikari/describe'
import { useCharacters } from '../sheet/store'
import { t } from './texts'
import { statOptions, USUAL_NEED, useUsualAttempts } from './usual'

const { groupId, asked } = defineProps<{ groupId: string; asked?: Check }>()
const characters = useCharacters()
const usual = useUsualAttempts()
const form = {
  basis: STATS.find((each) => asked && isWordFor(`source.${each}`, asked.skill)) ?? 'perception',
  skill: '',
  need: Math.min(asked?.difficulty ?? USUAL_NEED, MAX_SCORE),
}
const last = asked ? ref(form) : useRemembered('group-roll', form)
const range = ref<Range | null>(null)
const takingPart = ref(
  characters.active.flatMap((each) =>
    each.groupId === groupId && !isHelpless(each.state) ? each.id : [],
  ),
)

const skillsOf = ({ build }: CharacterView) => [
  ...partsOf(build, 'skill'),
  ...partsOf(build, 'style'),
]
/** A skill is named, since each hero has their own. */
const skillOf = (character: CharacterView, name: string | null) =>
  skillsOf(character).find((each) => isLike(each, { name: name ?? '' }))
const skillNames = computed(() =>
  characters.active
    .flatMap(skillsOf)
    .filter((skill, index, all) => all.findIndex((each) => isLike(each, skill)) === index)
    .map(({ name }) => name)
    .toSorted((a, b) => translator.compare(a, b)),
)
const skill = computed(() => skillNames.value.find((name) => name === last.value.skill) ?? null)

function chooseSkill(name: string | null): void {
  const adept = characters.active.find((each) => skillOf(each, name))
  const implied = adept && usual.attemptOf(adept, skillOf(adept, name)?.id ?? null).basis
  last.value = { ...last.value, skill: name ?? '', basis: implied ?? last.value.basis }
}

if (asked)
  chooseSkill(skillNames.value.find((name) => isLike({ name }, { name: asked.skill })) ?? null)

const attemptOf = (character: CharacterView): Attempt => ({
  ...usual.attemptOf(character, skillOf(character, skill.value)?.id ?? null),
  basis: last.value.basis,
  range: range.value,
})

const check = computed(() => ({
  heroes: characters.active
    .filter(({ id }) => takingPart.value.includes(id))
    .map((character) => ({ id: character.id, attempt: attemptOf(character) })),
  need: last.value.need,
}))
const { data: odds, error } = useQuery('pool.groupOdds', () =>
  check.value.heroes.length > 0 ? check.value : undefined,
)
const oddsOf = (id: string) => odds.value?.find((each) => each.id === id)

const rows = computed(() =>
  characters.active.map(({ id, name, state }) => {
    const own = oddsOf(id)
    const { hand, chance } = own ?? {}
    const dice = hand?.dice.value
    const awaited = hand && dice ? { expression: diceOf({ ...hand, dice }) } : null
    return {
      id,
      name,
      odds: own,
      chance,
      awaited,
      obstacle: isHelpless(state) ? t('helpless') : undefined,
    }
  }),
)

async function roll({ dice, ...note }: CheckOrder) {
  const done = await act('pool.group', { ...check.value, ...note }, { dice })
  if (done) for (const { attempt } of check.value.heroes) usual.remember(attempt)
  return done?.value.map((trial) => ({
    name: trial.who,
    text: describeTrial(translator, trial),
    success: trial.success,
  }))
}
</script>

<template>
  <GroupCheckFrame v-model="takingPart" :rows :roll :failure="error">
    <div class="fields">
      <SelectField
        :label="word('source.skill')"
        :options="orNone(optionsOf(skillNames, (name) => name))"
        :model-value="skill"
        @update:model-value="chooseSkill"
      />
      <SelectField v-model="last.basis" :label="t('basis')" :options="statOptions()" />
      <NumberField v-model="last.need" :label="t('need')" :min="1" :max="MAX_SCORE" />
      <SelectField
        v-model="range"
        :label="t('range')"
        :options="orNone(optionsOf(RANGES, (each) => t(`range.${each}`)))"
      />
    </div>
    <template #odds="{ odds: own }">
      {{ t('pool') }} <b><ExplainedNumber topic="rolls" :figure="own.hand.dice" /></b>,
      {{ t('needs') }} <b><ExplainedNumber topic="rolls" :figure="own.need" /></b>
      <span v-if="own.hand.explodes" class="quiet fine">, {{ t('explodes') }}</span>
    </template>
  </GroupCheckFrame>
</template>
