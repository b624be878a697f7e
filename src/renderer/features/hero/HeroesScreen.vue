<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { word } from '../../i18n'
import GlyphIcon from '../../ui/GlyphIcon.vue'
import { useCampaign } from '../campaign/store'
import { linkTo } from '../shell/links'
import AwardPage from '../xp/AwardPage.vue'
import HeroPage from './HeroPage.vue'
import HeroPortrait from './HeroPortrait.vue'
import NewHeroPage from './NewHeroPage.vue'
import PartyDashboard from './PartyDashboard.vue'
import { t } from './texts'
import { HERO_STATUSES } from '@api/roster'

const props = defineProps<{ id?: string }>()
const campaign = useCampaign()
const shown = computed(() => campaign.heroes.find(({ id }) => id === props.id))
const byStatus = computed(() =>
  HERO_STATUSES.map((status) => ({
    status,
    heroes: campaign.heroes.filter((hero) => hero.status === status),
  })).filter(({ heroes }) => heroes.length > 0),
)
</script>

<template>
  <div class="split">
    <div class="sidebar">
      <RouterLink class="choice" :aria-current="!id" :to="linkTo('heroes')">
        <GlyphIcon glyph="heroes" /> {{ t('party') }}
      </RouterLink>
      <RouterLink class="choice" :to="linkTo('heroes', 'award')">
        <GlyphIcon glyph="laurels" /> {{ t('award') }}
      </RouterLink>
      <RouterLink class="choice" :to="linkTo('heroes', 'new')"
        ><Plus :size="18" /> {{ t('newHero') }}</RouterLink
      >
      <template v-for="{ status, heroes } in byStatus" :key="status">
        <h3>{{ word(`status.${status}`) }}</h3>
        <RouterLink
          v-for="hero in heroes"
          :key="hero.id"
          class="choice"
          :to="linkTo('heroes', hero.id)"
        >
          <HeroPortrait :hero :size="26" />
          <span class="clip">{{ hero.name }}</span>
        </RouterLink>
      </template>
    </div>
    <HeroPage v-if="shown" :key="shown.id" :hero="shown" />
    <NewHeroPage v-else-if="id === 'new'" />
    <AwardPage v-else-if="id === 'award'" />
    <PartyDashboard v-else />
  </div>
</template>
