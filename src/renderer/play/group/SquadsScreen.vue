<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { FORCE_KINDS } from '@api/play/group'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import EmptyState from '@renderer/ui/EmptyState.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import LongList from '@renderer/ui/LongList.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import NameButton from '@renderer/world/table/NameButton.vue'
import { groupName } from '@wording/base/names'
import SquadRoster from './SquadRoster.vue'
import SquadSheet from './SquadSheet.vue'
import { GROUP_TONES } from './status'
import { t } from './texts'

const props = defineProps<{ id?: string }>()
const [campaign, router] = [useCampaign(), useRouter()]
const shown = computed(() => campaign.forces.find(({ id }) => id === props.id))

async function add(name: string, kind?: (typeof FORCE_KINDS)[number]) {
  const done = await act('group.create', { name, kind })
  if (done) await router.push(linkTo('squads', done.value.id))
  return done
}
</script>

<template>
  <div v-if="campaign.forces.length > 0" class="split">
    <div class="sidebar">
      <RouterLink class="choice" :aria-current="!shown" :to="linkTo('squads')">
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
    </div>
    <SquadSheet v-if="shown" :key="shown.id" :squad="shown" />
    <SquadRoster v-else />
  </div>
  <div v-else class="page">
    <EmptyState glyph="standard" :title="t('emptyTitle')" :text="t('emptyText')">
      <QuickAdd v-slot="{ fill }" :label="t('new.squad')" :add
        ><NameButton purpose="squadNames" @name="fill"
      /></QuickAdd>
    </EmptyState>
  </div>
</template>
