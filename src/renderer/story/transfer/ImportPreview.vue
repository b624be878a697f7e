<script setup lang="ts">
import { computed } from 'vue'
import { translator, word } from '@renderer/i18n'
import { t as catalogueText } from '@renderer/play/catalogue/texts'
import { useGame } from '@renderer/play/game'
import CheckField from '@renderer/ui/CheckField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { describeWarning } from '@wording/story/import-warnings'
import { KINDS, useImport, type Kind } from './importing'
import KeyPreview from './KeyPreview.vue'
import MapPreview from './MapPreview.vue'
import type { Preview } from './reader'
import ReadingChoices from './ReadingChoices.vue'
import SheetPreview from './SheetPreview.vue'
import TablePreview from './TablePreview.vue'
import TerrainChoices from './TerrainChoices.vue'
import { t } from './texts'

/** More are imported, but would only slow the list. */
const MOST_SHOWN = 200

const { preview } = defineProps<{ preview: Preview }>()
const work = useImport()
const { importDetails } = useGame()
const parcel = computed(() => preview.parcel)
const kinds = computed(() => KINDS.filter((kind) => parcel.value[kind].length > 0))

/** The things that a line is enough for. */
const lines = computed(
  (): Partial<Record<Kind, { thing: object; name: string; more: string }[]>> => {
    const { foes, items, wares, notes, sessions } = parcel.value
    const line = (thing: object, name: string, ...more: unknown[]) => ({
      thing,
      name,
      more: more.filter(Boolean).join(' · '),
    })
    return {
      foes: foes.map((foe) =>
        line(
          foe,
          foe.name,
          foe.rating && word('rating', { n: foe.rating }),
          ...(importDetails?.foe(foe) ?? []),
        ),
      ),
      items: items.map((item) => line(item, item.name, ...(importDetails?.item(item) ?? []))),
      wares: wares.map((ware) =>
        line(
          ware,
          ware.name,
          catalogueText(`kind.${ware.kind ?? 'item'}`),
          ware.price,
          ware.circle !== undefined && `${catalogueText('circle')} ${ware.circle}`,
          ware.figures,
        ),
      ),
      notes: notes.map((note) =>
        line(note, note.title, note.folder, note.shared && t('sharedNote')),
      ),
      sessions: sessions.map((each) =>
        line(
          each,
          each.name,
          t('entries', { n: each.entries.length }),
          each.entries[0]?.slice(0, 80),
        ),
      ),
    }
  },
)

function choose(things: object[], isChosen: boolean): void {
  for (const thing of things) work.leftOut[isChosen ? 'delete' : 'add'](thing)
  if (things === parcel.value.places) work.keying.keepHeld()
}

const isLogOpen = computed(() => work.chosen?.sessions.some(({ secret }) => !secret) ?? false)
function openLog(isOpen: boolean): void {
  for (const session of parcel.value.sessions) work.amend(session, { secret: !isOpen })
}
</script>

<template>
  <div class="preview stack">
    <section
      v-if="preview.warnings.length > 0"
      class="card stack tight warnings"
      :aria-label="t('warnings')"
      tabindex="0"
    >
      <WarningLine v-for="(warning, index) in preview.warnings.slice(0, MOST_SHOWN)" :key="index">{{
        describeWarning(translator, warning, work.files.length > 1)
      }}</WarningLine>
      <p v-if="preview.warnings.length > MOST_SHOWN" class="quiet">
        {{ t('andMore', { n: preview.warnings.length - MOST_SHOWN }) }}
      </p>
    </section>
    <ReadingChoices :warnings="preview.warnings" />

    <section v-for="kind in kinds" :key="kind" class="stack tight" :aria-label="t(`kind.${kind}`)">
      <CheckField
        class="kind"
        :label="`${t(`kind.${kind}`)}: ${parcel[kind].length}`"
        :model-value="
          Boolean(work.chosen?.[kind].length) ||
          (kind === 'places' && work.keying.rewrites.length > 0)
        "
        @update:model-value="choose(parcel[kind], $event)"
      />
      <template v-if="kind === 'maps'">
        <MapPreview v-for="(map, index) in parcel.maps.slice(0, MOST_SHOWN)" :key="index" :map />
        <TerrainChoices v-if="work.chosen?.maps.length" />
      </template>
      <KeyPreview v-else-if="kind === 'places'" />
      <template v-else-if="kind === 'tables'">
        <TablePreview
          v-for="table in parcel.tables.slice(0, MOST_SHOWN)"
          :key="table.key"
          :table
          :is-alone="parcel.tables.length === 1"
        />
      </template>
      <template v-else-if="kind === 'characters'">
        <SheetPreview
          v-for="(character, index) in parcel.characters.slice(0, MOST_SHOWN)"
          :key="index"
          :character
        />
      </template>
      <div
        v-for="({ thing, name, more }, index) in lines[kind]?.slice(0, MOST_SHOWN)"
        :key="index"
        class="row line"
      >
        <CheckField
          class="nowrap"
          :label="name"
          :model-value="!work.leftOut.has(thing)"
          @update:model-value="choose([thing], $event)"
        />
        <span class="quiet fine clip grow">{{ more }}</span>
      </div>
      <p v-if="parcel[kind].length > MOST_SHOWN" class="quiet">
        {{ t('andMore', { n: parcel[kind].length - MOST_SHOWN }) }}
      </p>
      <CheckField
        v-if="kind === 'sessions'"
        :label="t('logIsOpen')"
        :model-value="isLogOpen"
        @update:model-value="openLog"
      />
    </section>
  </div>
</template>

<style scoped>
.preview {
  min-height: 0;
  overflow: auto;
}

.warnings {
  flex: none;
  max-height: 150px;
  overflow: auto;
}

.kind {
  font-weight: 600;
}

.line {
  padding-left: 24px;
}
</style>
