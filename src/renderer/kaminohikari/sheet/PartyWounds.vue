<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import HintTip from '@renderer/ui/HintTip.vue'
import MeterBar from '@renderer/ui/MeterBar.vue'
import { DAY, HOUR } from '@rules/calendar/time'
import { firstRollAt } from '@rules/kaminohikari/wakefulness'
import UndertakingList from '../art/UndertakingList.vue'
import BleedChoice from './BleedChoice.vue'
import StateChips from './StateChips.vue'
import { useCharacters } from './store'
import { t } from './texts'

defineProps<{ groupId: string }>()
const characters = useCharacters()
</script>

<template>
  <div
    v-for="each in characters.active.filter(
      (hero) => hero.status === 'active' && hero.groupId === groupId,
    )"
    :key="each.id"
    class="stack tight"
    role="group"
    :aria-label="each.name"
  >
    <div class="row top">
      <StateChips class="grow" :character="each"
        ><RouterLink :to="linkTo('heroes', each.id)"
          ><b>{{ each.name }}</b></RouterLink
        ></StateChips
      >
      <span class="quiet fine nowrap">
        <HintTip
          topic="conditions"
          :text="t('awakeHint', { from: firstRollAt(each.stats.earth.value) / HOUR })"
          >{{ t('awakeFor', { n: Math.floor(each.state.awake / HOUR) }) }}</HintTip
        >
      </span>
    </div>
    <BleedChoice :character="each" :group-id />
    <UndertakingList :character="each" />
    <MeterBar
      :label="t('awake')"
      :tone="each.state.awake < DAY ? 'good' : 'warn'"
      :value="Math.min(each.state.awake, DAY)"
      :max="DAY"
      :per="4 * HOUR"
    />
  </div>
</template>
