<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useShell } from '@renderer/base/shell/store'
import { useQuery } from '@renderer/calls/queries'
import CheckField from '@renderer/ui/CheckField.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import { optionsByName, toggled } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { t as bookText } from '../book/texts'
import HandbookDialog from '../handbook/HandbookDialog.vue'
import { t as handbookText } from '../handbook/texts'
import ExportFooter from './ExportFooter.vue'
import { useExporting } from './exporting'
import { t } from './texts'

const [campaign, shell] = [useCampaign(), useShell()]
const [tables, foes, sessions] = [
  useQuery('table.index', {}).data,
  useQuery('foe.list', {}).data,
  useQuery('session.list', {}).data,
]
const { isBusy, outcome, save, close } = useExporting(() => (shell.dialog = undefined))
const showsHandbook = ref(false)
const sessionId = ref<string>()
const chosen = reactive({
  tableIds: [] as string[],
  foeIds: [] as string[],
  mapIds: [] as string[],
})

const shelves = computed(
  () =>
    [
      { field: 'tableIds', kind: 'tables', things: tables.value ?? [] },
      { field: 'foeIds', kind: 'foes', things: foes.value ?? [] },
      { field: 'mapIds', kind: 'maps', things: campaign.maps },
    ] as const,
)
</script>

<template>
  <HandbookDialog v-if="showsHandbook" @close="close" />
  <ModalBox v-else wide :title="t('export')" @close="close">
    <fieldset class="ways" :disabled="isBusy">
      <div>
        <b>{{ t('whole') }}</b>
        <p class="quiet fine">{{ t('wholeHint') }}</p>
      </div>
      <div class="row wrap">
        <button class="button" @click="save({ format: 'json' })">JSON</button>
        <button class="button" @click="save({ format: 'markdown' })">{{ t('markdown') }}</button>
      </div>

      <div>
        <b>{{ handbookText('handbook') }}</b>
        <p class="quiet fine">{{ handbookText('hint') }}</p>
      </div>
      <div class="row wrap">
        <button class="button" @click="showsHandbook = true">{{ handbookText('open') }}</button>
      </div>

      <div>
        <b>{{ bookText('book') }}</b>
        <p class="quiet fine">{{ bookText('hint') }}</p>
      </div>
      <div class="row wrap">
        <RouterLink class="button" :to="linkTo('chronicle', 'book')" @click="close">{{
          bookText('open')
        }}</RouterLink>
      </div>

      <div>
        <b>{{ t('pdf') }}</b>
        <p class="quiet fine">{{ t('pdfHint') }}</p>
      </div>
      <div class="row wrap">
        <button class="button" @click="save({ format: 'pdf', forPlayers: true, sessionId })">
          {{ t('forPlayers') }}
        </button>
        <button class="button" @click="save({ format: 'pdf', forPlayers: false, sessionId })">
          {{ t('forGm') }}
        </button>
        <SelectField
          v-model="sessionId"
          bare
          :label="t('session')"
          :options="[
            { value: undefined, label: t('allSessions') },
            ...optionsByName(sessions ?? []),
          ]"
        />
      </div>

      <div>
        <b>{{ t('csv') }}</b>
        <p class="quiet fine">{{ t('csvHint') }}</p>
      </div>
      <div class="row wrap">
        <button class="button" @click="save({ format: 'csv', what: 'tables' })">
          {{ t('kind.tables') }}
        </button>
        <button class="button" @click="save({ format: 'csv', what: 'bestiary' })">
          {{ t('bestiary') }}
        </button>
        <button class="button" @click="save({ format: 'csv', what: 'catalogue' })">
          {{ t('catalogue') }}
        </button>
      </div>

      <div>
        <b>{{ t('parcel') }}</b>
        <p class="quiet fine">{{ t('parcelHint') }}</p>
      </div>
      <div class="row wrap">
        <PopoverButton
          v-for="{ field, kind, things } in shelves"
          :key="field"
          :label="`${t(`kind.${kind}`)}: ${chosen[field].length}`"
          :disabled="things.length === 0"
        >
          <CheckField
            :label="t('all')"
            :model-value="chosen[field].length === things.length"
            @update:model-value="chosen[field] = $event ? things.map(({ id }) => id) : []"
          />
          <CheckField
            v-for="{ id, name } in things"
            :key="id"
            :label="name"
            :model-value="chosen[field].includes(id)"
            @update:model-value="chosen[field] = toggled(chosen[field], id, $event)"
          />
        </PopoverButton>
        <button
          class="button"
          :disabled="Object.values(chosen).flat().length === 0"
          @click="save({ format: 'parcel', ...chosen })"
        >
          {{ t('saveParcel') }}
        </button>
      </div>
    </fieldset>
    <ExportFooter :is-busy :outcome @close="close" />
  </ModalBox>
</template>

<style scoped>
.ways {
  display: grid;
  grid-template-columns: 300px 1fr;
  gap: 18px 24px;
  align-items: center;
  padding: 0;
  border: 0;
}
</style>
