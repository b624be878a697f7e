<script setup lang="ts">
import { computed } from 'vue'
import { RENOWNS } from '@api/world/place'
import CheckField from '@renderer/ui/CheckField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { t as placeText } from '@renderer/world/place/texts'
import { useImport } from './importing'
import { t } from './texts'

const MOST_SHOWN = 200

const work = useImport()
const { keying } = work

const maps = computed(() => keying.maps.map(({ id, name }) => ({ value: id, label: name })))
const audiences = computed(() => [
  { value: false, label: t('key.secret') },
  { value: true, label: t('key.public') },
])
const offMap = computed(() => keying.lines.filter(({ isOnMap }) => !isOnMap).length)
const held = computed(() => keying.lines.filter(({ same }) => same))
</script>

<template>
  <div class="stack tight">
    <div class="row wrap">
      <SelectField
        :label="t('key.map')"
        :options="maps"
        :model-value="keying.map?.id ?? null"
        @update:model-value="keying.chosenId = $event"
      />
      <SelectField
        v-model="keying.renown"
        :label="placeText('renown')"
        :options="optionsOf(RENOWNS, (renown) => placeText(`renown.${renown}`))"
      />
      <SelectField
        v-if="work.preview?.key.some(({ text }) => text)"
        v-model="keying.isPublic"
        :label="t('key.plainText')"
        :options="audiences"
      />
    </div>
    <WarningLine v-if="offMap > 0">{{ t('key.offMapCount', { n: offMap }) }}</WarningLine>
    <CheckField
      v-if="held.length > 1"
      :label="t('key.replaceAll', { n: held.length })"
      :model-value="held.every(({ isChosen }) => isChosen)"
      @update:model-value="(isChosen) => held.forEach((line) => keying.choose(line, isChosen))"
    />
    <table class="ruled">
      <thead>
        <tr>
          <th>{{ t('key.place') }}</th>
          <th>{{ t('key.public') }}</th>
          <th>{{ t('key.secret') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(line, index) in keying.lines.slice(0, MOST_SHOWN)" :key="index">
          <td>
            <CheckField
              :label="`${line.place.hex} ${line.place.name}`"
              :disabled="!line.isOnMap"
              :model-value="line.isChosen"
              @update:model-value="keying.choose(line, $event)"
            />
            <p v-if="!line.isOnMap" class="fine warn">{{ t('key.offMap') }}</p>
            <p v-else-if="line.same" class="fine warn">
              {{ t(line.isChosen ? 'key.replaces' : 'key.held') }}
            </p>
            <p v-else-if="line.isSecret && keying.renown !== 'hidden'" class="fine quiet">
              {{ t('key.staysHidden') }}
            </p>
            <p v-else-if="line.others.length > 0" class="fine quiet">
              {{ t('key.beside', { names: line.others.map(({ name }) => name).join(', ') }) }}
            </p>
          </td>
          <td v-for="(text, audience) in line.notes" :key="audience" class="fine">
            <p class="words">{{ text }}</p>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
table {
  table-layout: fixed;
}

td {
  vertical-align: top;
}

.words {
  overflow-wrap: anywhere;
  white-space: pre-line;
}
</style>
