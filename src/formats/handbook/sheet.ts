import type { Portrayal, SheetLine } from '@api/story/handbook'
import { clamp } from '@rules/arithmetic'
import type { Binding } from './binding'
import { markup, type Content } from './html'

export function gaugesHtml({ translator }: Binding, { gauges }: Portrayal): Content {
  const all = gauges.map(({ name, left, max }) => {
    const share = max > 0 ? clamp(Math.round((100 * left) / max), 0, 100) : 0
    return markup`<div style="--share:${share}%">
      <dt>${name}</dt><dd>${translator.word('outOf', { n: left, max })}</dd>
    </div>`
  })
  return all.length > 0 && markup`<dl class="gauges">${all}</dl>`
}

function linesHtml(lines: SheetLine[]): Content {
  const all = lines.map(
    ({ name, detail, text, parts = [] }) => markup`<li>
      <b>${name}</b>${detail && markup` <span class="quiet">${detail}</span>`}
      ${text && markup`<p>${text}</p>`}
      ${linesHtml(parts)}
    </li>`,
  )
  return all.length > 0 && markup`<ul class="lines">${all}</ul>`
}

function tableHtml({ title, figures }: Portrayal['tables'][number]): Content {
  const all = figures.map(
    ({ name, value, note }) => markup`<div>
      <dt>${name}</dt><dd>${value}</dd>${note && markup`<dd class="note">${note}</dd>`}
    </div>`,
  )
  return markup`<h4>${title}</h4><dl class="figures">${all}</dl>`
}

export function sheetHtml({ say }: Binding, { tables, lists }: Portrayal): Content {
  return markup`<details class="sheet">
    <summary>${say('wholeSheet')}</summary>
    ${tables.map(tableHtml)}
    ${lists.map(({ title, lines }) => markup`<h4>${title}</h4>${linesHtml(lines)}`)}
  </details>`
}
