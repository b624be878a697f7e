<script setup lang="ts">
import { computed } from 'vue'
import type { SiteView, Visitor } from '@api/play/room'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import HintTip from '@renderer/ui/HintTip.vue'
import { groupName } from '@wording/base/names'
import { t } from './texts'

const { site, visitor } = defineProps<{ site: SiteView; visitor: Visitor }>()
const room = computed(() => site.rooms.find(({ id }) => id === visitor.roomId))
const group = computed(() => groupName(translator, visitor.group))
const lack = computed(() => site.ratingLeft - (visitor.canPay?.total ?? 0))
</script>

<template>
  <div class="row">
    <div class="grow">
      <p>{{ room ? t('inside', { group, name: room.name }) : t('outside', { group }) }}</p>
      <p v-if="visitor.canPay && site.ratingLeft > 0" class="fine">
        {{ t('canPay') }}
        <HintTip>
          {{ word('rating', { n: visitor.canPay.total }) }}
          <template #tip>
            <p v-for="({ name, worth }, index) in visitor.canPay.heroes" :key="index">
              {{ name }}: {{ translator.number(worth) }}
            </p>
            <p class="quiet fine">{{ t('canPayHint') }}</p>
          </template>
        </HintTip>
        —
        <span :class="lack > 0 ? 'warn' : 'good'">
          {{ lack > 0 ? t('short', { n: lack }) : t('enough') }}
        </span>
      </p>
    </div>
    <button v-if="room" class="button" @click="act('room.retreat', { groupId: visitor.group.id })">
      {{ t(room.cleared && site.ratingLeft === 0 ? 'comeOut' : 'retreat') }}
    </button>
  </div>
</template>
