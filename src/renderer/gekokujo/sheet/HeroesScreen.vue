<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import RosterSidebar from '@renderer/play/roster/RosterSidebar.vue'
import { t as rosterText } from '@renderer/play/roster/texts'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import AwardPage from '../xp/AwardPage.vue'
import HeroPage from './HeroPage.vue'
import NewHeroPage from './NewHeroPage.vue'
import PartyDashboard from './PartyDashboard.vue'
import { useHeroes } from './store'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const campaign = useCampaign()
const heroes = useHeroes()
const { data: asked } = useQuery('hero.get', () => {
  const member = campaign.roster.find(({ id }) => id === props.id)
  return member && { id: member.id }
})
const shown = computed(() => [...heroes.active, asked.value].find((hero) => hero?.id === props.id))
</script>

<template>
  <div class="split">
    <RosterSidebar :id>
      <RouterLink class="choice" :to="linkTo('heroes', 'award')">
        <GlyphIcon glyph="laurels" /> {{ t('award') }}
      </RouterLink>
      <RouterLink class="choice" :to="linkTo('heroes', 'new')"
        ><Plus :size="18" /> {{ rosterText('newHero') }}</RouterLink
      >
    </RosterSidebar>
    <HeroPage v-if="shown" :key="shown.id" :hero="shown" />
    <NewHeroPage v-else-if="id === 'new'" />
    <AwardPage v-else-if="id === 'award'" />
    <PartyDashboard v-else />
  </div>
</template>
