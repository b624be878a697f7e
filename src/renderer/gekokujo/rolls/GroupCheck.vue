<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Approach } from '@api/gekokujo/rolls'
import type { HeroView } from '@api/gekokujo/sheet'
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
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { die } from '@rules/dice/expression'
import { isLike } from '@rules/effect'
import { CHECK_DIE, isSuccess } from '@rules/gekokujo/check'
import { ATTRIBUTES, DERIVED, type Attribute, type Derived } from '@rules/gekokujo/stats'
import { describeCheck } from '@wording/gekokujo/describe'
import { trainingName } from '@wording/gekokujo/rolls'
import { useHeroes } from '../sheet/store'
import { blankApproach, skillLine, USUAL_DIFFICULTY } from './blank'
import DifficultyField from './DifficultyField.vue'
import { t } from './texts'
import { usualAttribute } from './usual-attribute'

/** A skill is named, since each hero has their own. */
type Subject = Derived | `skill/${string}` | 'untrained'

const { groupId, asked } = defineProps<{ groupId: string; asked?: Check }>()
const heroes = useHeroes()
const form = {
  subject: (asked ? subjectNamed(asked.skill) : 'perception') as Subject,
  /** What the GM chose for the untrained, by subject. */
  attributes: {} as Partial<Record<Subject, Attribute>>,
  difficulty: asked?.difficulty ?? USUAL_DIFFICULTY,
}
const last = asked ? ref(form) : useRemembered('group-check', form)

/** Heroes who lack the skill that prep asks for roll untrained. */
function subjectNamed(name: string): Subject {
  const skills = heroes.active.flatMap(({ build }) => build.skills)
  const skill = skills.find((each) => isLike(each, { name }))
  if (skill) return `skill/${skill.name}`
  return DERIVED.find((each) => isWordFor(`source.${each}`, name)) ?? 'untrained'
}

const modifier = ref(0)
const isAble = (hero: HeroView) => hero.sheet.hp.value > 0
const takingPart = ref(heroes.inGroup({ id: groupId }).flatMap((h) => (isAble(h) ? h.id : [])))

const subjects = computed(() => {
  const skills = heroes.active
    .flatMap(({ build }) => build.skills)
    .filter((skill, index, all) => all.findIndex((each) => isLike(each, skill)) === index)
    .toSorted((a, b) => translator.compare(a.name, b.name))
  const values = ['perception', ...DERIVED.filter((each) => each !== 'perception')] as const
  const [first, ...others] = optionsOf(values, (each) => word(`source.${each}`))
  return [
    ...(first ? [first] : []),
    ...skills.map(({ name }) => ({ value: `skill/${name}` as const, label: name })),
    { value: 'untrained' as const, label: word('source.untrained') },
    ...others,
  ]
})
const subject = computed(
  () => subjects.value.find(({ value }) => value === last.value.subject)?.value ?? 'perception',
)
const stat = computed(() => DERIVED.find((each) => each === subject.value))
const attribute = computed({
  get: () =>
    last.value.attributes[subject.value] ??
    usualAttribute(
      subject.value === 'untrained' ? (asked?.skill ?? '') : subject.value.replace('skill/', ''),
    ),
  set: (chosen) => (last.value.attributes[subject.value] = chosen),
})

function approachOf({ build }: HeroView): Approach {
  const skill = build.skills.find(({ name }) =>
    isLike({ name: `skill/${name}` }, { name: subject.value }),
  )
  return {
    ...blankApproach(skill ? skillLine(build.skills, skill) : []),
    ...(stat.value && { stat: stat.value }),
    attribute: attribute.value,
    modifier: modifier.value,
  }
}

const check = computed(() => ({
  heroes: heroes.active
    .filter(({ id }) => takingPart.value.includes(id))
    .map((hero) => ({ heroId: hero.id, approach: approachOf(hero) })),
  difficulty: last.value.difficulty,
}))
const { data: odds, error } = useQuery('check.groupOdds', () =>
  check.value.heroes.length > 0 ? check.value : undefined,
)
const oddsOf = (id: string) => odds.value?.find(({ heroId }) => heroId === id)

const rows = computed(() =>
  heroes.active.map((hero) => {
    const own = oddsOf(hero.id)
    return {
      id: hero.id,
      name: hero.name,
      odds: own,
      chance: own?.chances.anySuccess,
      awaited: own && { expression: die(CHECK_DIE), bonus: own.bonus.value },
      obstacle: isAble(hero) ? undefined : word('down'),
    }
  }),
)

async function roll({ dice, ...note }: CheckOrder) {
  const done = await act('check.group', { ...check.value, ...note }, { dice })
  return done?.value.map(({ hero, result }) => ({
    name: hero,
    text: describeCheck(translator, result),
    success: isSuccess(result.degree),
  }))
}
</script>

<template>
  <GroupCheckFrame v-model="takingPart" :rows :roll :failure="error">
    <div class="fields">
      <SelectField
        :label="t('subject')"
        :options="subjects"
        :model-value="subject"
        @update:model-value="last.subject = $event"
      />
      <SelectField
        v-if="!stat"
        v-model="attribute"
        :label="t('attribute')"
        :options="optionsOf(ATTRIBUTES, (name) => word(`source.${name}`))"
      />
      <DifficultyField v-model="last.difficulty" />
      <NumberField v-model="modifier" :label="t('modifier')" :min="-999" :max="999" />
    </div>
    <template #odds="{ odds: own }">
      <b
        >{{ translator.dice('d20') }} <ExplainedNumber topic="rolls" signed :figure="own.bonus"
      /></b>
      <span class="quiet fine"> · {{ trainingName(translator, own.bonus) }}</span>
    </template>
  </GroupCheckFrame>
</template>
