<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import GroupCheckButton from '@renderer/play/check/GroupCheckButton.vue'
import StoreFields from '@renderer/play/group/StoreFields.vue'
import HeroPortrait from '@renderer/play/roster/HeroPortrait.vue'
import RosterSidebar from '@renderer/play/roster/RosterSidebar.vue'
import { t as rosterText } from '@renderer/play/roster/texts'
import EmptyState from '@renderer/ui/EmptyState.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import NameButton from '@renderer/world/table/NameButton.vue'
import CharacterPage from './CharacterPage.vue'
import ElementWheel from './ElementWheel.vue'
import StateChips from './StateChips.vue'
import { useCharacters } from './store'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const [campaign, router] = [useCampaign(), useRouter()]
const characters = useCharacters()
const member = computed(() => campaign.roster.find(({ id }) => id === props.id))
const { data: asked } = useQuery('character.get', () => member.value && { id: member.value.id })
const shown = computed(() => {
  const sheet = [...characters.active, asked.value].find((each) => each?.id === props.id)
  return sheet && member.value && { ...sheet, ...member.value }
})

async function add(name: string) {
  const done = await act('character.create', { name })
  if (done) await router.push(linkTo('heroes', done.value.id))
  return done
}
</script>

<template>
  <div class="split">
    <RosterSidebar :id
      ><QuickAdd v-slot="{ fill }" :label="rosterText('newHero')" :add
        ><NameButton purpose="personNames" @name="fill" /></QuickAdd
    ></RosterSidebar>
    <CharacterPage v-if="shown" :key="shown.id" :character="shown" />
    <div v-else-if="characters.active.length === 0" class="page">
      <EmptyState glyph="heroes" :title="rosterText('emptyTitle')" :text="t('emptyText')" />
    </div>
    <div v-else class="page">
      <div class="row">
        <h1 class="grow">{{ rosterText('party') }}</h1>
        <GroupCheckButton :group-id="campaign.party.id" />
      </div>
      <div class="cards">
        <section
          v-for="each in characters.active"
          :key="each.id"
          class="card stack"
          :aria-label="each.name"
        >
          <RouterLink class="row" :to="linkTo('heroes', each.id)"
            ><HeroPortrait :hero="each" :size="42" />
            <h2 class="clip">{{ each.name }}</h2></RouterLink
          >
          <ElementWheel :stats="each.stats" />
          <p v-for="stat in ['threshold', 'speed', 'defence'] as const" :key="stat" class="row">
            <span class="grow">{{ word(`source.${stat}`) }}</span><ExplainedNumber
              topic="sheet"
              :figure="each.stats[stat]"
            />
          </p>
          <StateChips :character="each" />
        </section>
      </div>
      <StoreFields :group="campaign.party" />
    </div>
  </div>
</template>
