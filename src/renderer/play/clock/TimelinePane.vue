<script setup lang="ts">
import { computed } from 'vue'
import type { Stretch } from '@api/play/clock'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { optionsOf } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import { range } from '@rules/arithmetic'
import { DAY, dayOf } from '@rules/calendar/time'
import { describeEntry } from '@wording/base/entries'
import { groupName } from '@wording/base/names'
import DeadlineList from '../deadline/DeadlineList.vue'
import EffectLanes from '../effect/EffectLanes.vue'
import { GROUP_TONES } from '../group/status'
import { t } from './texts'

const SPANS = [2, 7, 30]
const MOST_TICKS = 10

const campaign = useCampaign()
const { dates } = campaign
const days = useRemembered<number>('timeline-days', 2)
const { data: lanes } = useQuery('clock.timeline', () => ({ days: days.value }))
const { data: deadlines } = useQuery('deadline.list', {})
const { data: prepared } = useQuery('prepared.list', {})

/** A third of the width is the past. */
const start = computed(() => campaign.now - (days.value * DAY) / 2)
const length = computed(() => 1.5 * days.value * DAY)
const share = (minutes: number) => `${(100 * minutes) / length.value}%`
const at = (time: number) => ({ left: share(time - start.value) })
const over = ({ begins, ends }: Stretch) => ({ ...at(begins), width: share(ends - begins) })

const midnights = computed(() => {
  const step = Math.ceil(length.value / DAY / MOST_TICKS)
  return range(MOST_TICKS + 1).map((index) => (dayOf(start.value) + 1 + index * step) * DAY)
})
const rows = computed(() =>
  campaign.groups.map((group) => ({
    group,
    lane: lanes.value?.find(({ groupId }) => groupId === group.id),
  })),
)
const appointments = computed(() => [
  ...(deadlines.value ?? []).flatMap(({ id, name, endsAt: time }) =>
    time === null ? [] : { id, name, time },
  ),
  ...(prepared.value ?? []).flatMap(({ id, name, at: time, used }) =>
    time === null || used ? [] : { id, name, time },
  ),
])

const nextBeyond = computed(() =>
  appointments.value
    .toSorted((a, b) => a.time - b.time)
    .find(({ time }) => time > start.value + length.value),
)

const hintOf = ({ begins, ends, entry }: Stretch) =>
  `${dates.moment(begins)} – ${dates.moment(ends)}. ${describeEntry(translator, entry)}`
</script>

<template>
  <section class="stack tight">
    <div class="row">
      <slot />
      <span
        v-for="kind in ['march', 'camp', 'work'] as const"
        :key="kind"
        class="row tight fine quiet"
      >
        <i class="key" :class="kind" /> {{ t(`stretch.${kind}`) }}
      </span>
      <SegmentedChoice
        v-model="days"
        small
        :label="t('span')"
        :options="optionsOf(SPANS, (n) => t('days', { n }))"
      />
      <PopoverButton class="small" wide :label="t('deadlines')"><DeadlineList /></PopoverButton>
    </div>
    <div class="lanes fine" tabindex="0" role="list" :aria-label="t('timeline')">
      <div class="lane quiet" aria-hidden="true">
        <span />
        <div class="track">
          <span v-for="time in midnights" :key="time" class="mark" :style="at(time)">{{
            dates.day(time)
          }}</span>
        </div>
      </div>
      <div v-if="appointments.length > 0" class="lane" role="listitem">
        <span class="quiet">{{ t('deadlines') }}</span>
        <div class="track">
          <span
            v-for="{ id, name, time } in appointments.filter((each) => each !== nextBeyond)"
            :key="id"
            class="mark bad"
            :style="at(time)"
            :title="`${name}: ${dates.moment(time)}`"
          >
            {{ name }}
          </span>
          <span v-if="nextBeyond" class="beyond bad"
            >{{ nextBeyond.name }}, {{ dates.day(nextBeyond.time) }} →</span
          >
        </div>
      </div>
      <div v-for="{ group, lane } in rows" :key="group.id" class="lane" role="listitem">
        <span class="clip" :class="GROUP_TONES[group.kind]">{{
          groupName(translator, group)
        }}</span>
        <div class="track">
          <i
            v-for="(stretch, index) in lane?.stretches"
            :key="index"
            class="stretch"
            :class="[stretch.kind, { planned: stretch.ends > campaign.now }]"
            :style="over(stretch)"
            :title="hintOf(stretch)"
          />
          <span
            v-for="({ at: time, entry }, index) in lane?.encounters"
            :key="index"
            class="event bad"
            :style="at(time)"
            :title="describeEntry(translator, entry)"
          >
            <GlyphIcon glyph="skull" :size="16" />
          </span>
          <i class="now" :style="at(campaign.now)" />
        </div>
      </div>
      <EffectLanes :start :end="start + length" />
    </div>
  </section>
</template>

<style scoped>
.lanes {
  height: clamp(98px, 14vh + 36px, 192px);
  overflow: auto;
}

.lane {
  display: grid;
  grid-template-columns: 130px 1fr;
  gap: 8px;
  align-items: center;
}

.track {
  position: relative;
  height: 22px;
  overflow: hidden;

  > * {
    position: absolute;
  }
}

.mark {
  padding-left: 4px;
  border-left: 1px solid currentcolor;
  white-space: nowrap;
  inset-block: 2px;
}

.beyond {
  right: 0;
}

.stretch {
  border-right: 1px solid var(--background);
  inset-block: 5px;

  &.planned {
    opacity: 0.45;
  }
}

.key {
  width: 10px;
  height: 10px;
}

.march {
  background: var(--accent);
}

.camp {
  background: var(--good-fill);
}

.work {
  background: var(--ally-text);
}

.event {
  top: 2px;
  display: flex;
  padding: 1px;
  border-radius: 50%;
  background: var(--background);
  translate: -50%;
}

.now {
  border-left: 2px solid var(--text);
  inset-block: 0;
}
</style>
