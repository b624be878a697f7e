<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import LongList from '@renderer/ui/LongList.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TextField from '@renderer/ui/TextField.vue'
import NameButton from '@renderer/world/table/NameButton.vue'
import { useGame } from '../game'
import { useFoeSearch } from './search'
import { t } from './texts'

const router = useRouter()
const game = useGame()
const { foes, sought, found } = useFoeSearch()
const tags = computed(() =>
  [...new Set(foes.value?.flatMap((foe) => foe.tags))].sort((a, b) => translator.compare(a, b)),
)

async function add(name: string) {
  const done = await act('foe.create', { name })
  if (done) await router.push(linkTo('prep', done.value.id))
  return done
}
</script>

<template>
  <div class="page">
    <header class="row">
      <h1 class="grow">{{ t('title') }}</h1>
      <QuickAdd v-slot="{ fill }" :label="t('newFoe')" :add
        ><NameButton purpose="foeNames" @name="fill"
      /></QuickAdd>
    </header>
    <DraftForm v-if="foes?.length" class="row wrap">
      <TextField
        v-model="sought"
        class="grow"
        bare
        :label="t('search')"
        :placeholder="t('search')"
      />
      <button
        v-for="tag in tags"
        :key="tag"
        type="button"
        class="button small"
        :aria-pressed="sought === tag"
        @click="sought = sought === tag ? '' : tag"
      >
        {{ tag }}
      </button>
    </DraftForm>
    <div v-if="found.length > 0" class="card">
      <table>
        <thead>
          <tr>
            <th>{{ t('name') }}</th>
            <th>{{ word('ratingName') }}</th>
            <th>{{ t('numbers') }}</th>
            <th>{{ t('tagsColumn') }}</th>
          </tr>
        </thead>
        <LongList v-slot="{ some }" :items="found" :row-height="40" in-table>
          <tr v-for="foe in some" :key="foe.id">
            <th>
              <RouterLink class="row" :to="linkTo('prep', foe.id)"
                ><GlyphIcon :glyph="foe.glyph" class="bad" /> {{ foe.name }}</RouterLink
              >
            </th>
            <td>{{ foe.rating ?? '—' }}</td>
            <td class="fine"><component :is="game.foeSummary" :foe /></td>
            <td class="quiet">{{ foe.tags.join(', ') }}</td>
          </tr>
        </LongList>
      </table>
    </div>
    <p v-else-if="foes" class="quiet">{{ t(foes.length > 0 ? 'nothing' : 'empty') }}</p>
  </div>
</template>
