<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { Input } from '@api/base/endpoints'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import TextField from '@renderer/ui/TextField.vue'
import { labelOf } from '@rules/hex/labels'
import type { Made } from '@rules/tables/draw'
import { hexCalled } from '../map/naming'
import { useMapView } from '../map/store'
import { t } from './texts'

type Where = Input<'made.keep'>['into']

const { thing } = defineProps<{ thing: Made }>()
const [campaign, mapView] = [useCampaign(), useMapView()]
const { data: holders } = useQuery('made.holders', () => (thing.kind === 'item' ? {} : undefined))

const map = computed(() => mapView.map)
const start = mapView.inspected ?? (campaign.party.mapId === map.value?.id && campaign.party.hex)
const label = ref(map.value && start ? labelOf(map.value, start) : '')
const site = computed(() => {
  const places = campaign.places.filter(({ mapId }) => mapId === map.value?.id)
  const hex = map.value && hexCalled(label.value, map.value, places)
  return map.value && hex && { mapId: map.value.id, hex }
})
const needsHex = thing.kind === 'place' || thing.kind === 'site'

function listChoices(): { label: string; into: Where | undefined }[] {
  const one = (kind: 'bestiary' | 'encounter' | 'treasury' | 'atlas') => ({
    label: t(`into.${kind}`),
    into: { kind },
  })
  switch (thing.kind) {
    case 'foe':
      return [one('encounter'), ...(thing.foes.length > 0 ? [] : [one('bestiary')])]
    case 'item':
      return (holders.value ?? []).map(({ heroId, name }) => ({
        label: name ?? t('into.baggage'),
        into: { kind: 'things', heroId },
      }))
    case 'coins':
      return [one('treasury')]
    case 'person':
    case 'rumour':
      return [one('atlas')]
    case 'place':
    case 'site':
      return [{ label: t('into.map'), into: site.value && { kind: 'map', site: site.value } }]
  }
}
const choices = computed(listChoices)

/** By the kind of home, since a foe may go both to the bestiary and into a fight. */
const kept = reactive(new Map<Where['kind'], { label: string; id: string; before: number }>())
watch(
  () => campaign.history.head,
  (head) => {
    // It has been undone.
    for (const [kind, { before }] of kept) if (head === before) kept.delete(kind)
  },
)
const keptIn = (into: Where | undefined) => into && kept.get(into.kind)

async function keep({ into, label: home }: (typeof choices.value)[number]): Promise<void> {
  if (!into) return
  const before = campaign.history.head
  const done = await act('made.keep', { thing, into })
  if (done) kept.set(into.kind, { label: home, id: done.value.id, before })
}

function pageOf(kind: Where['kind'], id: string) {
  if (kind === 'encounter') return linkTo('encounters', id)
  if (id === campaign.party.id) return linkTo('heroes')
  return linkTo(kind === 'things' ? 'heroes' : 'prep', id)
}
</script>

<template>
  <div class="thing row tight wrap" role="group" :aria-label="thing.name">
    <span class="name two-lines">
      <span class="chip">{{ t(`makes.${thing.kind}`) }}</span>
      {{ thing.name }}
      <template v-if="thing.count > 1 && thing.kind !== 'coins'">
        × {{ translator.number(thing.count) }}
      </template>
    </span>
    <div class="row tight wrap">
      <RouterLink
        v-for="[kind, { id, label: home }] in kept"
        :key="kind"
        class="chip good"
        :to="pageOf(kind, id)"
      >
        <Check :size="13" /> {{ home }}
      </RouterLink>
      <DraftForm v-if="needsHex && kept.size === 0 && choices[0]" @submit="keep(choices[0])">
        <TextField v-model="label" class="narrow" bare :label="t('hex')" :placeholder="t('hex')" />
      </DraftForm>
      <template v-for="(choice, index) in choices" :key="index">
        <button
          v-if="!keptIn(choice.into)"
          class="button small"
          :disabled="!choice.into"
          @click="keep(choice)"
        >
          {{ choice.label }}
        </button>
      </template>
      <span v-if="holders?.length === 0" class="quiet fine">{{ t('noHolders') }}</span>
      <span v-if="needsHex && !map" class="quiet fine">{{ t('noMap') }}</span>
    </div>
  </div>
</template>

<style scoped>
.thing {
  padding-top: 6px;
  border-top: 1px solid var(--line);
}

.name {
  flex: auto;
  line-height: 1.5;
}
</style>
