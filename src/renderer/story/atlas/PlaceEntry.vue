<script setup lang="ts">
import { onScopeDispose, reactive, ref, useTemplateRef } from 'vue'
import type { MapView } from '@api/world/map'
import { glyphForPlace } from '@formats/map/guessing'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import TextField from '@renderer/ui/TextField.vue'
import { t as placeText } from '@renderer/world/place/texts'
import NameButton from '@renderer/world/table/NameButton.vue'
import { labelOf, parseLabel } from '@rules/hex/labels'
import { typingPlaces } from './editing'
import { t } from './texts'

const BLANK = { hex: '', name: '', line: '' }

const { map } = defineProps<{ map: MapView }>()
const row = useTemplateRef('row')
const typed = reactive({ ...BLANK })
const isHexWrong = ref(false)
/** Rows that the file refused. The next one may be half typed by then, so they wait apart. */
const refused = ref<(typeof BLANK)[]>([])

const focus = (index: number) => row.value?.querySelectorAll('input')[index]?.focus()
onScopeDispose(typingPlaces.on(() => focus(0)))

async function submit(): Promise<void> {
  const [sent, hex] = [{ ...typed }, parseLabel(map, typed.hex)]
  isHexWrong.value = !hex && typed.hex.trim() !== ''
  if (!hex) return focus(0)
  if (!sent.name.trim()) return focus(1)
  Object.assign(typed, BLANK)
  focus(0)
  const [glyph, texts] = [glyphForPlace(sent.name), { public: sent.line.trim() }]
  if (await act('place.create', { mapId: map.id, hex, name: sent.name, glyph, texts })) return
  if (Object.values(typed).some(Boolean)) refused.value.push(sent)
  else Object.assign(typed, sent)
}

function takeBack(index: number): void {
  const [first] = refused.value.splice(index, 1)
  if (Object.values(typed).some(Boolean)) refused.value.push({ ...typed })
  Object.assign(typed, first)
}
</script>

<template>
  <DraftForm class="stack tight" :aria-label="t('new.places')" @submit="submit">
    <div ref="row" class="row bottom">
      <TextField
        v-model="typed.hex"
        class="narrow"
        :label="placeText('hex')"
        :placeholder="labelOf(map, { col: 1, row: 2 })"
      />
      <TextField v-model="typed.name" class="name" :label="common('name')" />
      <NameButton tabindex="-1" purpose="placeNames" @name="typed.name = $event" />
      <TextField v-model="typed.line" class="line" :label="t('line')" />
      <button class="button">{{ common('add') }}</button>
    </div>
    <p v-if="isHexWrong" class="bad fine" role="alert">
      {{
        t('noSuchHex', {
          first: labelOf(map, { col: 0, row: 0 }),
          last: labelOf(map, { col: map.cols - 1, row: map.rows - 1 }),
        })
      }}
    </p>
    <button
      v-for="({ hex, name }, index) in refused"
      :key="index"
      type="button"
      class="choice bad"
      @click="takeBack(index)"
    >
      {{ common('unsaved') }}: {{ hex }} {{ name }}
    </button>
  </DraftForm>
</template>

<style scoped>
.name {
  flex: 2;
}

.line {
  flex: 4;
}
</style>
