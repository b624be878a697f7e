<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { glyphForPlace } from '@formats/map/guessing'
import { useCampaign } from '@renderer/base/campaign/store'
import NotesPair from '@renderer/base/prose/NotesPair.vue'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import GroupCard from '@renderer/play/group/GroupCard.vue'
import HoldingCard from '@renderer/play/holding/HoldingCard.vue'
import { useSelection } from '@renderer/play/map/selection'
import PreparedFields from '@renderer/play/prepared/PreparedFields.vue'
import MentionList from '@renderer/story/atlas/MentionList.vue'
import RichNotes from '@renderer/story/atlas/RichNotes.vue'
import { t as atlasText } from '@renderer/story/atlas/texts'
import ChronicleRow from '@renderer/story/chronicle/ChronicleRow.vue'
import CopyArticle from '@renderer/story/handbook/CopyArticle.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import type { Land } from '@renderer/world/map/drawing/land'
import HexSummary from '@renderer/world/map/HexSummary.vue'
import { factsOf } from '@renderer/world/map/land'
import RingsForm from '@renderer/world/map/painting/RingsForm.vue'
import { t } from '@renderer/world/map/texts'
import PlaceEditor from '@renderer/world/place/PlaceEditor.vue'
import NameButton from '@renderer/world/table/NameButton.vue'
import { sameHex, type Hex } from '@rules/hex/grid'
import { encounterName } from '@wording/world/event'

const { land, hex } = defineProps<{ land: Land; hex: Hex }>()
const [campaign, selection] = [useCampaign(), useSelection()]
const site = computed(() => ({ mapId: land.map.id, hex }))
const facts = computed(() => factsOf(land, hex))
const { data: report } = useQuery('map.inspect', site)
const { data: prepared } = useQuery('prepared.list', {})

const isHere = (thing: { mapId: string | null; hex: Hex | null }) =>
  thing.mapId === land.map.id && thing.hex !== null && sameHex(thing.hex, hex)
const stroke = computed(() => ({ mapId: land.map.id, hexes: [hex] }))
</script>

<template>
  <h2>{{ t('hex', { label: facts.label }) }}</h2>
  <div class="quiet">
    <HexSummary :land :hex />
    <p v-if="report && !land.map.manual">
      {{
        report.minutes ? t('toEnter', { time: translator.duration(report.minutes) }) : t('barred')
      }}
      ·
      {{ t('eventHere', { chance: translator.percent(report.eventChance) }) }}
    </p>
  </div>
  <GroupCard
    v-for="group in campaign.groups.filter(isHere)"
    :key="group.id"
    :group
    @click="selection.select(group.id)"
  />
  <PlaceEditor v-for="place in facts.places" :key="place.id" :place :map="land.map">
    <HoldingCard :id="place.id" unnamed />
    <RichNotes :owner-id="place.id" />
    <div class="row wrap">
      <RouterLink class="link grow" :to="linkTo('prep', place.id)">{{
        atlasText('inAtlas')
      }}</RouterLink>
      <CopyArticle :id="place.id" />
    </div>
    <MentionList :id="place.id" />
  </PlaceEditor>
  <QuickAdd
    v-slot="{ fill }"
    :label="t('newPlace')"
    :add="(name) => act('place.create', { ...site, name, glyph: glyphForPlace(name) })"
    ><NameButton purpose="placeNames" @name="fill"
  /></QuickAdd>
  <section v-for="each in prepared?.filter(isHere)" :key="each.id" class="card stack">
    <PreparedFields :prepared="each" />
  </section>
  <QuickAdd :label="t('newPrepared')" :add="(name) => act('prepared.create', { site, name })" />

  <h3>{{ t('itself') }}</h3>
  <div class="fields">
    <NumberField
      :label="t('ownHours')"
      :blank="t('byTerrain')"
      :min="0.25"
      :step="0.25"
      :max="240"
      :model-value="facts.hours"
      @update:model-value="
        act('map.paint', { ...stroke, brush: { layer: 'hours', hours: $event } })
      "
    />
    <CheckField
      :label="t('revealed')"
      :model-value="!facts.fogged"
      @update:model-value="
        act('map.paint', { ...stroke, brush: { layer: 'fog', revealed: $event } })
      "
    />
  </div>
  <PopoverButton v-slot="{ close }" wide :label="t('rings')">
    <RingsForm :site @done="close" />
  </PopoverButton>

  <template v-if="report">
    <NotesPair :key="report.id" :owner-id="report.id" />
    <h3 v-if="report.history.length > 0">{{ t('history') }}</h3>
    <RouterLink
      v-for="{ id, title, kind, outcome, at } in report.encounters"
      :key="id"
      class="link"
      :to="linkTo('encounters', id)"
    >
      {{ campaign.dates.day(at) }} · {{ encounterName(translator, title, kind) }}
      <template v-if="outcome">· {{ word(`outcome.${outcome}`) }}</template>
    </RouterLink>
    <div role="list" class="fine" :aria-label="t('history')">
      <ChronicleRow v-for="line in report.history" :key="line.id" role="listitem" :line dated />
    </div>
  </template>
</template>
