<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, nextTick, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import { vInView } from '@renderer/ui/in-view'
import LongList from '@renderer/ui/LongList.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import NameButton from '@renderer/world/table/NameButton.vue'
import { fold } from '@wording/base/fold'
import { typingPlaces } from './editing'
import { useListing } from './listing'
import { NAMES_FOR, type Shelf } from './records'
import { t } from './texts'
import ToneChip from './ToneChip.vue'

const LEAST_WORD = 3
const CREATES = {
  people: 'person.create',
  factions: 'faction.create',
  quests: 'quest.create',
  rumours: 'rumour.create',
} as const

const { shelf, currentId } = defineProps<{ shelf: Shelf; currentId?: string }>()
const router = useRouter()
const listing = useListing(() => shelf)
const names = computed(() => NAMES_FOR[shelf])
const sought = ref('')

// Names are sifted here, at once. The texts are searched in the file, a moment later.
const settled = refDebounced(sought, 200)
const { data: hits } = useQuery('search.find', () =>
  settled.value.trim().length >= LEAST_WORD
    ? { text: settled.value, language: language.value, limit: 200 }
    : undefined,
)
const folded = computed(() =>
  listing.value.map(({ name, hex, heading, chip, words }) =>
    fold([name, hex, heading, chip?.text, words].join(' ')),
  ),
)
const found = computed(() => {
  const words = fold(sought.value).split(/\s+/).filter(Boolean)
  if (words.length === 0) return listing.value
  const inTexts = new Set(settled.value === sought.value ? hits.value?.map(({ id }) => id) : [])
  return listing.value.filter(
    ({ id }, index) =>
      inTexts.has(id) || words.every((word) => folded.value[index]?.includes(word)),
  )
})

async function add(name: string) {
  const done = shelf === 'places' ? undefined : await act(CREATES[shelf], { name })
  if (done) await router.push(linkTo('prep', done.value.id))
  return done
}

async function typePlaces(): Promise<void> {
  await router.push(linkTo('prep', 'places'))
  await nextTick()
  typingPlaces.emit()
}

const openFirst = () => found.value[0] && router.push(linkTo('prep', found.value[0].id))
</script>

<template>
  <div class="stack tight">
    <RouterLink
      v-if="shelf === 'places'"
      class="button"
      :to="linkTo('prep', 'places')"
      @click="typePlaces"
    >
      {{ t('typePlaces') }}
    </RouterLink>
    <QuickAdd v-else v-slot="{ fill }" :label="t(`new.${shelf}`)" :add
      ><NameButton v-if="names" :purpose="names" @name="fill"
    /></QuickAdd>
    <input
      v-if="listing.length > 0"
      v-model="sought"
      class="input"
      :aria-label="t('filter')"
      :placeholder="t('filter')"
      @keydown.enter="openFirst"
    />
    <LongList
      v-slot="{ some, from }"
      :items="found"
      :row-height="36"
      :is-current="({ id }) => id === currentId"
    >
      <template v-for="({ id, name, hex, chip, heading, aside }, index) in some" :key="id">
        <h3 v-if="heading && heading !== found[from + index - 1]?.heading" class="row">
          <span class="grow two-lines">{{ heading }}</span>
          <span class="nowrap">{{ aside }}</span>
        </h3>
        <RouterLink class="choice" :aria-current="id === currentId" :to="linkTo('prep', id)">
          <span v-if="hex" class="quiet fine nowrap">{{ hex }}</span>
          <span v-if="id === currentId" v-in-view class="grow two-lines">{{ name }}</span>
          <span v-else class="grow two-lines">{{ name }}</span>
          <ToneChip v-if="chip" :chip />
        </RouterLink>
      </template>
    </LongList>
    <p v-if="sought && found.length === 0" class="quiet">{{ t('nothingFound') }}</p>
  </div>
</template>

<style scoped>
h3 {
  padding: 10px 6px 2px;
}

.choice {
  gap: 6px;
  padding: 5px 6px;
}
</style>
