<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import { fold } from '@wording/base/fold'
import { useAtlas, type Pickable } from './records'
import { t } from './texts'

const MOST_SHOWN = 30

const { among, except = [] } = defineProps<{
  among: readonly Pickable[]
  except?: string[]
  clearable?: boolean
}>()
const emit = defineEmits<{ pick: [id: string]; clear: [] }>()
const [campaign, { lists, hexOf }] = [useCampaign(), useAtlas()]
const { data: foes } = useQuery('foe.list', () => (among.includes('foes') ? {} : undefined))
const sought = ref('')

function choicesOf(kind: Pickable): { id: string; name: string; hint?: string }[] {
  if (kind === 'places') return campaign.places.map((each) => ({ ...each, hint: hexOf(each) }))
  if (kind === 'people') return lists.value.people.map((each) => ({ ...each, hint: each.role }))
  if (kind === 'heroes') return campaign.roster.filter(({ status }) => status !== 'foe')
  if (kind !== 'foes') return lists.value[kind]
  return (foes.value ?? []).map(({ id, name, rating: n }) => {
    return { id, name, hint: n ? word('rating', { n }) : '' }
  })
}
const all = computed(() =>
  among.flatMap((kind) =>
    choicesOf(kind).map(({ id, name, hint: own }) => {
      const hint = own || (among.length > 1 ? t(`one.${kind}`) : '')
      return { id, name, hint, folded: fold(`${name} ${hint}`) }
    }),
  ),
)
const found = computed(() => {
  const words = fold(sought.value.trim())
  return all.value.filter(({ id, folded }) => folded.includes(words) && !except.includes(id))
})
</script>

<template>
  <div class="stack tight">
    <input
      v-model="sought"
      class="input"
      :aria-label="t('seek')"
      :placeholder="t('seek')"
      @keydown.enter.prevent="found[0] && emit('pick', found[0].id)"
    />
    <button v-if="clearable && !sought" class="choice quiet" @click="emit('clear')">
      {{ common('none') }}
    </button>
    <button
      v-for="{ id, name, hint } in found.slice(0, MOST_SHOWN)"
      :key="id"
      class="choice"
      @click="emit('pick', id)"
    >
      <span class="grow two-lines">{{ name }}</span>
      <span class="quiet fine clip hint">{{ hint }}</span>
    </button>
    <p v-if="found.length > MOST_SHOWN" class="quiet fine">
      {{ t('narrow', { n: found.length - MOST_SHOWN }) }}
    </p>
    <p v-else-if="found.length === 0" class="quiet">{{ t('nothingFound') }}</p>
  </div>
</template>

<style scoped>
.hint {
  max-width: 40%;
}
</style>
