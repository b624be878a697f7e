<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Version } from '@api/base/version'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DocumentView from '@renderer/ui/DocumentView.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { t } from './texts'

const { versions } = defineProps<{ label: string; versions: Version[]; isPublic: boolean }>()
const emit = defineEmits<{ close: [] }>()

const wanted = ref({ id: versions[0]?.id ?? '', reveal: false })
const { data: version } = useQuery('version.get', wanted)
const times = computed(
  () => new Intl.DateTimeFormat(translator.language, { dateStyle: 'medium', timeStyle: 'short' }),
)

async function restore(): Promise<void> {
  if (await act('version.restore', wanted.value)) emit('close')
}
</script>

<template>
  <ModalBox wide closable :title="t('titled', { label })" @close="$emit('close')">
    <div class="panes">
      <div class="stack tight" role="group" :aria-label="t('versions')">
        <button
          v-for="{ id, realTime, characters, clashed } in versions"
          :key="id"
          type="button"
          class="choice"
          :aria-current="id === wanted.id"
          @click="wanted = { id, reveal: false }"
        >
          <span>
            {{ times.format(realTime) }}<br />
            <span class="quiet fine">{{ t('characters', { n: characters }) }}</span>
            <span v-if="clashed" class="warn fine"><br />{{ t('clashed') }}</span>
          </span>
        </button>
      </div>
      <div class="card" tabindex="0">
        <DocumentView v-if="version" :document="version.document" />
      </div>
    </div>
    <div v-if="version?.withheld" class="row wrap">
      <WarningLine class="grow" :class="{ struck: wanted.reveal }">
        {{ t('withheld', { n: version.withheld }) }}
      </WarningLine>
      <CheckField v-model="wanted.reveal" :label="t('reveal')" />
    </div>
    <WarningLine v-else-if="isPublic">{{ t('public') }}</WarningLine>
    <div class="row">
      <p class="grow quiet fine">{{ t('keeps') }}</p>
      <button type="button" class="button primary" @click="restore">{{ t('restore') }}</button>
    </div>
  </ModalBox>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / 220px minmax(0, 1fr);
  gap: 12px;
  height: 50vh;

  > * {
    overflow: auto;
  }
}

.choice {
  flex: none;
}
</style>
