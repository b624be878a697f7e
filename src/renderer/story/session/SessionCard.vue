<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import type { Session } from '@api/story/session'
import { useCampaign } from '@renderer/base/campaign/store'
import NotesPair from '@renderer/base/prose/NotesPair.vue'
import { linkTo } from '@renderer/base/shell/links'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import { toggled } from '@renderer/ui/options'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TextField from '@renderer/ui/TextField.vue'
import { encounterName } from '@wording/world/event'
import { t } from './texts'

const { session } = defineProps<{ session: Session }>()
const [campaign, { id }] = [useCampaign(), session]
const { data: recap } = useQuery('session.recap', { id })
const edit = (changes: Changes<'session.edit'>) => act('session.edit', { id, changes })

const dates = computed(() => {
  const ends = [session.start, session.end].flatMap((each) => each ?? [])
  const span = (texts: string[]) => [...new Set(texts)].join(' – ')
  return [
    span(ends.map(({ realTime }) => translator.realDate(realTime))),
    span(ends.map(({ at }) => campaign.dates.moment(at))),
  ]
    .filter(Boolean)
    .join(' · ')
})
const summary = computed(() => {
  if (!recap.value) return []
  const { hexes, minutesMoving, fights, experience, loot } = recap.value
  const lists = {
    fights: fights.map(
      ({ title, outcome }) =>
        `${encounterName(translator, title, 'fight')} (${word(`outcome.${outcome}`).toLowerCase()})`,
    ),
    experience: experience.map(({ name, xp }) => `${name} ${xp}`),
    loot,
  }
  return [
    ...(hexes > 0
      ? [
          t('distance', {
            hexes: word('hexes', { n: hexes }),
            time: translator.duration(minutesMoving),
          }),
        ]
      : []),
    ...(['fights', 'experience', 'loot'] as const).flatMap((key) =>
      lists[key].length > 0 ? t(key, { list: lists[key].join(', ') }) : [],
    ),
  ]
})
</script>

<template>
  <section class="stack" :aria-label="session.name">
    <header class="row">
      <TextField
        class="title grow"
        bare
        required
        :label="t('name')"
        :model-value="session.name"
        @update:model-value="edit({ name: $event })"
      />
      <button
        v-if="session.start && !session.end"
        class="button primary"
        @click="act('session.end', { id })"
      >
        {{ t('end') }}
      </button>
      <button
        v-else
        class="button"
        :class="{ primary: !session.start }"
        @click="act('session.start', { id })"
      >
        {{ t(session.start ? 'resume' : 'start') }}
      </button>
      <DeleteButton :name="session.name" @click="actUndoably('session.remove', { id })" />
    </header>
    <p class="quiet">{{ dates }}</p>
    <div class="row tight wrap" role="group" :aria-label="t('present')">
      <span class="quiet fine">{{ t('present') }}:</span>
      <button
        v-for="hero in campaign.roster"
        :key="hero.id"
        class="button small"
        :aria-pressed="session.heroIds.includes(hero.id)"
        @click="edit({ heroIds: toggled(session.heroIds, hero.id) })"
      >
        {{ hero.name }}
      </button>
    </div>
    <div class="columns">
      <div class="card stack tight">
        <h3>{{ t('checklist') }}</h3>
        <div v-for="({ text, done }, index) in session.checklist" :key="index" class="row">
          <CheckField
            class="grow"
            :label="text"
            :model-value="done"
            @update:model-value="
              edit({ checklist: session.checklist.with(index, { text, done: $event }) })
            "
          />
          <DeleteButton
            :name="text"
            @click="edit({ checklist: session.checklist.toSpliced(index, 1) })"
          />
        </div>
        <QuickAdd
          :label="t('newItem')"
          :add="(text) => edit({ checklist: [...session.checklist, { text, done: false }] })"
        />
      </div>
      <div v-if="session.start && recap" class="card stack tight">
        <h3>{{ t('recap') }}</h3>
        <p v-for="line in summary" :key="line">{{ line }}</p>
        <RouterLink class="link" :to="linkTo('chronicle', id)">{{
          t('entries', { n: recap.entries })
        }}</RouterLink>
      </div>
    </div>
    <NotesPair :owner-id="id" />
  </section>
</template>
