<script setup lang="ts">
import type { Failure } from '@api/errors'
import type { Forecast } from '@api/travel'
import { X } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { spotName } from '@wording/names'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { act } from '../../calls/act'
import { useQuery } from '../../calls/queries'
import FailureLine from '../../ui/FailureLine.vue'
import IconButton from '../../ui/IconButton.vue'
import { usePassingTime } from '../clock/passing'
import { useWarTable } from '../map/store'
import { plainKeyOf } from '../shell/keys'
import { linkTo } from '../shell/links'
import RouteForecast from './RouteForecast.vue'
import { t } from './texts'

const { forecast } = defineProps<{ forecast?: Forecast; noWay?: Failure }>()
const [table, pass, router] = [useWarTable(), usePassingTime(), useRouter()]
const groupId = computed(() => table.group.id)
const isParty = computed(() => table.group.kind === 'party')
const goal = computed(() => forecast?.legs.at(-1)?.at)
const isFree = computed(() => !table.group.heldBy && !(isParty.value && table.group.camp))
const { data: night } = useQuery('camp.outlook', () => (isParty.value ? {} : undefined))

async function march(oneHex: boolean): Promise<void> {
  const done = await pass('travel.march', { groupId: groupId.value, to: table.destination, oneHex })
  if (done) table.destination = undefined
}

async function order(): Promise<void> {
  const to = table.destination
  if (to && (await act('travel.order', { groupId: groupId.value, to })))
    table.destination = undefined
}

/** An ordinary rest is one click; one that needs a choice opens the camp. */
function rest(): unknown {
  const needsChoice = night.value && (night.value.short > 0 || night.value.tooSoon)
  return needsChoice ? router.push(linkTo('camp')) : pass('camp.rest', { groupId: groupId.value })
}

function drop(): void {
  if (table.destination) table.destination = undefined
  else void act('travel.halt', { groupId: groupId.value })
}

useEventListener('keydown', (event) => {
  const isOnControl = (event.target as Element).closest('button, a, summary')
  if (plainKeyOf(event) !== 'Enter' || event.repeat || isOnControl || !forecast) return
  void (isParty.value ? march(false) : order())
})
</script>

<template>
  <section class="stack">
    <div v-if="goal || noWay" class="row">
      <h3 class="grow clip">{{ t('route', { to: goal ? spotName(goal) : '' }) }}</h3>
      <IconButton small :icon="X" :label="t('dropRoute')" @click="drop" />
    </div>
    <p v-else class="quiet">{{ t('pickDestination') }}</p>
    <div class="row">
      <button
        v-if="!isParty"
        class="button primary grow"
        :title="t('orderHint')"
        :disabled="!forecast || !table.destination"
        @click="order"
      >
        {{ t('order') }}
      </button>
      <button
        class="button"
        :class="{ 'primary grow': isParty }"
        :disabled="!forecast || !isFree"
        @click="march(false)"
      >
        {{ t('march') }} <kbd v-if="isParty">Enter</kbd>
      </button>
      <button v-if="isParty" class="button" :disabled="!forecast || !isFree" @click="march(true)">
        {{ t('oneHex') }}
      </button>
      <button class="button" :disabled="!isFree || Boolean(table.group.camp)" @click="rest">
        {{ t('rest') }}
      </button>
    </div>
    <FailureLine :failure="noWay" />
    <RouteForecast v-if="forecast" :forecast />
  </section>
</template>
