<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { READ_AS } from '@formats/read-as'
import { linkTo } from '@renderer/base/shell/links'
import { offerUndo } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import FailureLine from '@renderer/ui/FailureLine.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { useMapView } from '@renderer/world/map/store'
import { KINDS, useImport } from './importing'
import ImportPreview from './ImportPreview.vue'
import { offeredFiles } from './offers'
import { t } from './texts'

const [work, router, mapView] = [useImport(), useRouter(), useMapView()]
const dialog = useFileDialog({ reset: true })
dialog.onChange((files) => files && work.read(offeredFiles(files)))

const readings = computed(() => [
  { value: undefined, label: t('as.auto') },
  ...optionsOf(READ_AS, (each) => t(`as.${each}`)),
])
const isEmpty = computed(
  () =>
    !work.preview?.campaign &&
    work.keying.rewrites.length === 0 &&
    KINDS.every((kind) => !work.chosen?.[kind].length),
)

async function accept(): Promise<void> {
  const [name, parcel] = [work.name, work.chosen]
  const keyedId = work.keying.lines.some(({ isChosen }) => isChosen) ? work.keying.map?.id : null
  const made = await work.accept()
  if (!made) return
  work.close()
  await offerUndo(t('imported', { name }))
  const [[map], [hero], [table], [note]] = [made.maps, made.heroes, made.tables, made.notes]
  const mapId = keyedId ?? map
  if (mapId) mapView.mapId = mapId
  const goals = [
    mapId && linkTo('map'),
    hero && linkTo('heroes', hero),
    made.notes.length > made.tables.length && linkTo('notes', note),
    table && linkTo('prep', table),
    made.foes.length > 0 && linkTo('prep', 'bestiary'),
    made.wares.length > 0 && linkTo('prep', 'goods'),
    parcel?.sessions.length && linkTo('chronicle', 'sessions'),
  ]
  await router.push(goals.find((goal) => typeof goal === 'object') ?? linkTo('heroes'))
}
</script>

<template>
  <ModalBox
    wide
    :title="work.files.length > 0 ? `${t('import')}: ${work.name}` : t('import')"
    @close="work.close"
  >
    <div v-if="work.busy" class="stack">
      <p>{{ t(work.busy.doing) }}</p>
      <progress
        v-if="work.busy.progress !== undefined"
        :value="work.busy.progress"
        :aria-label="t('reading')"
      />
      <progress v-else :aria-label="t('writing')" />
      <button class="button start" @click="work.reset">{{ common('cancel') }}</button>
    </div>

    <template v-else>
      <FailureLine :failure="work.failure" role="alert" />
      <p v-if="work.preview?.campaign">
        {{ t('wholeCampaign', { name: work.preview.campaign.name }) }}
      </p>
      <ImportPreview v-else-if="work.preview" :preview="work.preview" />
      <div v-else class="target stack">
        <GlyphIcon glyph="scroll" :size="44" class="quiet" />
        <b>{{ t('dropHere') }}</b>
        <dl class="quiet">
          <template
            v-for="kind in [
              'tables',
              'maps',
              'places',
              'characters',
              'foes',
              'notes',
              'sessions',
            ] as const"
            :key="kind"
          >
            <dt>{{ t(`kind.${kind}`) }}</dt>
            <dd>{{ kind === 'foes' ? word('hint.foeFiles') : t(`formats.${kind}`) }}</dd>
          </template>
        </dl>
      </div>

      <footer class="row bottom">
        <button class="button" @click="dialog.open({ directory: false })">
          {{ t('chooseFiles') }}
        </button>
        <button class="button" @click="dialog.open({ directory: true })">
          {{ t('chooseFolder') }}
        </button>
        <SelectField
          v-if="work.files.length > 0"
          bare
          :label="t('readAs')"
          :options="readings"
          :model-value="work.readAs"
          @update:model-value="work.read(work.files, $event)"
        />
        <span class="grow" />
        <button class="button" @click="work.close">{{ common('close') }}</button>
        <button v-if="work.preview" class="button primary" :disabled="isEmpty" @click="accept">
          {{ t('doImport') }}
        </button>
      </footer>
    </template>
  </ModalBox>
</template>

<style scoped>
.target {
  align-items: center;
  padding: 20px;
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 4px 16px;
}

dt {
  color: var(--text);
}
</style>
