<script setup lang="ts">
import { RouterLink, useRoute } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { translator } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { SCREEN_NAMES } from '@wording/base/screens'
import { campaignScreens } from './screens'
import { t } from './texts'

const [campaign, screens, route] = [useCampaign(), campaignScreens(), useRoute()]
</script>

<template>
  <nav :aria-label="t('screens')">
    <RouterLink
      v-for="({ name: screen, glyph }, index) in screens"
      :key="screen"
      :to="linkTo(screen)"
      :class="{ current: route.name === screen }"
      :title="index < 9 ? `Ctrl+${index + 1}` : undefined"
    >
      <GlyphIcon :glyph :size="22" />
      {{ translator.say(SCREEN_NAMES[screen]) }}
      <b v-if="screen === 'encounters' && campaign.openEncounters.length > 0" class="count">
        {{ campaign.openEncounters.length }}
      </b>
    </RouterLink>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: 6px 4px;
  overflow: hidden auto;
  border-right: 1px solid var(--line);
  background: var(--panel);
}

a {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 2px;
  align-items: center;
  padding: 5px 0 3px;
  border-radius: var(--radius);
  color: var(--quiet);
  font-size: 11.5px;

  &:hover {
    color: var(--text);
  }

  &.current {
    background: var(--accent-wash);
    color: var(--accent-text);
  }
}

/* All twelve screens stay in sight. */
@media (height < 680px) {
  nav {
    gap: 0;
  }

  a {
    gap: 0;
    padding: 3px 0 2px;
  }
}

.count {
  position: absolute;
  top: 3px;
  right: 10px;
  padding: 0 5px;
  border-radius: 9px;
  background: var(--accent);
  color: var(--on-accent);
}
</style>
