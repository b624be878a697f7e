<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { FORCE_KINDS } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import LongList from '@renderer/ui/LongList.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import NameButton from '@renderer/world/table/NameButton.vue'
import { groupName } from '@wording/base/names'
import CrusadeDashboard from '../crusade/CrusadeDashboard.vue'
import HoldingCard from '../holding/HoldingCard.vue'
import { useHoldings } from '../holding/holdings'
import SquadSheet from './SquadSheet.vue'
import { GROUP_TONES } from './status'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const [campaign, router] = [useCampaign(), useRouter()]
const shown = computed(() => campaign.forces.find(({ id }) => id === props.id))
const holdings = useHoldings()
const holding = computed(() => holdings.value.find(({ id }) => id === props.id))

async function add(name: string, kind: (typeof FORCE_KINDS)[number]) {
  const done = await act('group.create', { name, kind })
  if (done) await router.push(linkTo('squads', done.value.id))
  return done
}
</script>

<template>
  <div class="split">
    <div class="sidebar">
      <RouterLink class="choice" :aria-current="!shown && !holding" :to="linkTo('squads')">
        <GlyphIcon glyph="standard" /> {{ t('roster') }}
      </RouterLink>
      <template v-for="kind in FORCE_KINDS" :key="kind">
        <h3>{{ t(`kinds.${kind}`) }}</h3>
        <LongList
          v-slot="{ some }"
          :items="campaign.forces.filter((each) => each.kind === kind)"
          :row-height="38"
          :is-current="(squad) => squad === shown"
        >
          <RouterLink
            v-for="squad in some"
            :key="squad.id"
            class="choice"
            :aria-current="squad === shown"
            :to="linkTo('squads', squad.id)"
          >
            <GlyphIcon :glyph="squad.glyph" :class="GROUP_TONES[kind]" />
            <span class="clip">{{ groupName(translator, squad) }}</span>
          </RouterLink>
        </LongList>
        <QuickAdd v-slot="{ fill }" :label="t(`new.${kind}`)" :add="(name) => add(name, kind)"
          ><NameButton purpose="squadNames" @name="fill"
        /></QuickAdd>
      </template>
      <h3 v-if="holdings.length > 0">{{ t('holdings') }}</h3>
      <LongList
        v-slot="{ some }"
        :items="holdings"
        :row-height="38"
        :is-current="(each) => each === holding"
      >
        <RouterLink
          v-for="each in some"
          :key="each.id"
          class="choice"
          :aria-current="each === holding"
          :to="linkTo('squads', each.id)"
        >
          <GlyphIcon
            glyph="fort"
            :class="GROUP_TONES[each.owner === 'ours' ? 'squad' : each.owner]"
          />
          <span class="clip">{{ each.name }}</span>
        </RouterLink>
      </LongList>
    </div>
    <SquadSheet v-if="shown" :key="shown.id" :squad="shown" />
    <div v-else-if="holding" class="page">
      <h1>{{ holding.name }}</h1>
      <HoldingCard :id="holding.id" :key="holding.id" class="card holding" unnamed />
    </div>
    <CrusadeDashboard v-else />
  </div>
</template>

<style scoped>
.page > .holding {
  max-width: 720px;
}
</style>
