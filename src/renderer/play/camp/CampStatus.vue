<script setup lang="ts">
import type { GroupView } from '@api/play/group'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { usePassingTime } from '../clock/passing'
import { t } from './texts'

defineProps<{ group: GroupView; camp: NonNullable<GroupView['camp']> }>()
const pass = usePassingTime()
</script>

<template>
  <section class="card stack">
    <b>{{
      t('inCamp', { rest: word(`rest.${camp.rest}`), time: translator.duration(camp.minutesLeft) })
    }}</b>
    <div class="row wrap">
      <button class="button primary" @click="pass('camp.resume', { groupId: group.id })">
        {{ t('resume') }}
      </button>
      <button class="button" @click="act('camp.break', { groupId: group.id })">
        {{ t('breakCamp') }}
      </button>
    </div>
    <WarningLine v-if="camp.workers.length > 0" class="fine">
      {{ t('losesWork', { names: translator.list(camp.workers) }) }}
      {{ camp.crafts ? t('losesMaterials') : '' }}
    </WarningLine>
  </section>
</template>
