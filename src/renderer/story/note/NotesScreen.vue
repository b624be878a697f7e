<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import type { Input } from '@api/base/endpoints'
import type { Note } from '@api/story/note'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import EmptyState from '@renderer/ui/EmptyState.vue'
import LongList from '@renderer/ui/LongList.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { fold } from '@wording/base/fold'
import { newNoteId } from './ids'
import { t } from './texts'

// The editor is the largest library of all, and most evenings do without it.
const NotePage = defineAsyncComponent(() => import('./NotePage.vue'))

const props = defineProps<{ id?: string }>()
const router = useRouter()
const { data: notes } = useQuery('note.list', {})
const sought = ref('')

const ordered = computed(() =>
  (notes.value ?? []).toSorted(
    (a, b) =>
      Number(a.trashed) - Number(b.trashed) ||
      translator.compare(a.folder, b.folder) ||
      translator.compare(a.title, b.title),
  ),
)
const fits = ({ title, folder, tags, kind }: Note) =>
  fold([title, folder, t(`kind.${kind}`), ...tags].join(' ')).includes(fold(sought.value.trim()))
const found = computed(() => (sought.value.trim() ? ordered.value.filter(fits) : ordered.value))
const shown = computed(
  () =>
    notes.value?.find(({ id }) => id === props.id) ?? ordered.value.find(({ trashed }) => !trashed),
)
const binOf = ({ trashed, undone }: Note): Input<'note.emptyTrash'>['only'] =>
  undone ? 'undone' : trashed ? 'discarded' : undefined
/** Each note, with whether it opens or closes its folder or its bin. */
const lines = computed(() =>
  [...Map.groupBy(found.value, (note) => binOf(note) ?? `/${note.folder}`).values()].flatMap(
    (all) =>
      all.map((note) => ({
        note,
        bin: binOf(note),
        opens: note === all[0],
        closes: note === all.at(-1),
      })),
  ),
)

async function add(title: string) {
  const id = newNoteId()
  const done = await act('note.save', { id, changes: { title, folder: shown.value?.folder } })
  if (done) await router.push(linkTo('notes', id))
  return done
}
</script>

<template>
  <div class="split">
    <div class="sidebar">
      <QuickAdd :label="t('newNote')" :add />
      <input
        v-if="notes?.length"
        v-model="sought"
        class="input"
        :aria-label="t('filter')"
        :placeholder="t('filter')"
      />
      <LongList
        v-slot="{ some }"
        :items="lines"
        :row-height="38"
        :is-current="({ note }) => note === shown"
      >
        <template v-for="{ note, bin, opens, closes } in some" :key="note.id">
          <h3 v-if="opens && (bin || note.folder)">{{ bin ? t(`bin.${bin}`) : note.folder }}</h3>
          <RouterLink class="choice" :aria-current="note === shown" :to="linkTo('notes', note.id)">
            <span class="grow two-lines">{{ note.title }}</span>
            <span v-if="note.kind === 'quest'" class="chip">{{
              t(`quest.${note.questState}`)
            }}</span>
            <Eye v-if="note.shared" :size="14" class="quiet" role="img" :aria-label="t('shared')" />
          </RouterLink>
          <p v-if="closes && bin === 'undone'" class="quiet fine">{{ t('undoneHint') }}</p>
          <button
            v-if="closes && bin"
            class="button plain small"
            @click="act('note.emptyTrash', { only: bin })"
          >
            {{ t('emptyTrash') }}
          </button>
        </template>
      </LongList>
    </div>
    <NotePage v-if="shown" :key="shown.id" :note="shown" />
    <div v-else class="page">
      <EmptyState v-if="notes" glyph="book" :title="t('emptyTitle')" :text="t('emptyText')" />
    </div>
  </div>
</template>
