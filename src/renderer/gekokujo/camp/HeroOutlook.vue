<script setup lang="ts">
import { computed } from 'vue'
import type { CampOutlook } from '@api/gekokujo/camp'
import { translator, word } from '@renderer/i18n'
import BeforeAfter from '@renderer/ui/BeforeAfter.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { reserveName } from '@wording/gekokujo/describe'
import { t } from './texts'

const { outlook } = defineProps<{
  name: string
  /** Whether a ration is left for the first forager who fails. */
  hasSpareRation: boolean
  outlook?: CampOutlook['heroes'][number]
}>()
const spent = computed(() => outlook?.reserves.filter(({ left, max }) => left < max.value) ?? [])
</script>

<template>
  <div class="row">
    <b class="grow clip">{{ name }}</b>
    <template v-if="outlook">
      <span
        ><span class="quiet">{{ word('short.maxHp') }} </span> <BeforeAfter v-bind="outlook.hp"
      /></span>
      <span class="quiet">·</span>
      <BeforeAfter
        :class="{ warn: outlook.fatigue.after !== 'fresh' }"
        :before="word(`fatigue.${outlook.fatigue.before}`)"
        :after="word(`fatigue.${outlook.fatigue.after}`)"
      />
    </template>
  </div>
  <p v-for="reserve in spent" :key="reserve.pool" class="row fine">
    <span class="quiet grow">{{ reserveName(translator, reserve) }}</span>
    <span
      ><BeforeAfter :before="reserve.left" :after="reserve.after" />/{{ reserve.max.value }}</span
    >
  </p>
  <template v-if="outlook">
    <p v-if="outlook.forageChance !== null" class="fine">
      {{
        t(outlook.otherwise?.meal === 'ration' ? 'forageOrRation' : 'forageChance', {
          chance: translator.percent(outlook.forageChance),
        })
      }}
    </p>
    <WarningLine v-if="outlook.otherwise?.meal === 'none' && outlook.meal !== 'none'" class="fine">
      {{
        t(hasSpareRation ? 'mayGoHungry' : 'goesHungry', {
          hp: outlook.otherwise.hp.after,
          fatigue: word(`fatigue.${outlook.otherwise.fatigue.after}`),
        })
      }}
    </WarningLine>
    <WarningLine v-if="outlook.meal === 'none'" class="fine">{{ t('noGain') }}</WarningLine>
    <WarningLine v-if="outlook.corrupted" class="fine">{{ t('corruption') }}</WarningLine>
  </template>
</template>
