<script setup lang="ts">
import { computed, ref } from 'vue'
import { WARE_KINDS, type WareKind } from '@api/play/catalogue'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { language, translator } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { optionsOf } from '@renderer/ui/options'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import TextField from '@renderer/ui/TextField.vue'
import { summaryOf, useWareSearch } from './search'
import { t } from './texts'
import WareEditor from './WareEditor.vue'

const SHOWN = 200

defineEmits<{ import: [] }>()
const campaign = useCampaign()
const [kind, openId] = [ref<WareKind>(), ref<string>()]
const { wares, sought, found } = useWareSearch((ware) => ware.kind === (kind.value ?? ware.kind))
const open = computed(() => wares.value?.find(({ id }) => id === openId.value) ?? found.value[0])

async function add(name: string) {
  const done = await act('ware.create', { name, kind: kind.value ?? 'item' })
  openId.value = done?.value.id ?? openId.value
  return done
}

async function copySheets(): Promise<void> {
  const done = await act('ware.copy', { language: language.value })
  if (done) useNotices().tell(t('copied', { n: done.value.ids.length }))
}
</script>

<template>
  <div class="page">
    <header class="row wrap">
      <h1 class="grow">{{ t('title') }}</h1>
      <button v-if="campaign.roster.length > 0" class="button" @click="copySheets">
        {{ t('fromSheets') }}
      </button>
      <button class="button" @click="$emit('import')">{{ t('import') }}</button>
      <QuickAdd :label="t('newWare')" :add />
    </header>
    <EmptyState
      v-if="wares?.length === 0"
      glyph="scales"
      :title="t('emptyTitle')"
      :text="t('emptyText')"
    />
    <template v-else-if="wares">
      <DraftForm class="row wrap">
        <TextField
          v-model="sought"
          class="grow"
          bare
          :label="t('search')"
          :placeholder="t('search')"
        />
        <SegmentedChoice
          v-model="kind"
          :label="t('kind')"
          :options="[
            { value: undefined, label: t('all') },
            ...optionsOf(WARE_KINDS, (each) => t(`kind.${each}`)),
          ]"
        />
      </DraftForm>
      <div class="columns">
        <div class="card stack tight">
          <button
            v-for="ware in found.slice(0, SHOWN)"
            :key="ware.id"
            class="choice"
            :aria-current="ware === open"
            @click="openId = ware.id"
          >
            <span class="grow">
              <span class="two-lines">{{ ware.name }}</span>
              <span class="quiet fine two-lines">{{ summaryOf(ware) }}</span>
            </span>
            <span class="nowrap">{{
              ware.price === null ? '—' : translator.number(ware.price)
            }}</span>
          </button>
          <p v-if="found.length > SHOWN" class="quiet fine">
            {{ t('more', { n: found.length - SHOWN }) }}
          </p>
          <p v-else-if="found.length === 0" class="quiet">{{ t('nothing') }}</p>
        </div>
        <section
          v-if="open"
          :key="open.id"
          class="card stack editor"
          :aria-label="open.name"
          @focusin="openId = open.id"
        >
          <WareEditor :ware="open" />
        </section>
      </div>
    </template>
  </div>
</template>

<style scoped>
/* Beneath a long list, the editor would be out of sight. */
.columns {
  grid-template-columns: 1fr 1fr;
  gap: 12px;
}

.editor {
  position: sticky;
  top: 0;
}
</style>
