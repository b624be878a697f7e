// Its build for Node declares `require`, as the main process's bundle does, which then cannot load.
import { Decompress, unzipSync } from 'fflate/browser'
import { Decompress as Unzstd } from 'fzstd'
import { Refusal } from '@api/base/errors'
import { IMPORT_LIMITS, MEGABYTE } from '../limits'
import type { Report } from '../reading'

const { unpackedMegabytes: limit } = IMPORT_LIMITS

/** So little is fed at a time that a bomb is stopped near the limit. */
const SLICE_BYTES = 1024

/** A library's complaint about its input means that the file is damaged. */
export function orDamaged<Value>(report: Report, work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    if (error instanceof Refusal) throw error
    return report.refuse('damaged')
  }
}

/** Unpacks gzip, zlib or zstd. */
export function inflate(packed: Uint8Array, method: string, report: Report): Uint8Array {
  const pieces: Uint8Array[] = []
  let size = 0
  const take = (piece: Uint8Array) => {
    size += piece.length
    if (size > limit * MEGABYTE) report.refuse('unpacksTooLarge', { limit })
    pieces.push(piece)
  }
  orDamaged(report, () => {
    const stream = method === 'zstd' ? new Unzstd(take) : new Decompress(take)
    for (let start = 0; start < packed.length; start += SLICE_BYTES)
      stream.push(packed.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= packed.length)
  })
  const whole = new Uint8Array(size)
  pieces.reduce((offset, piece) => (whole.set(piece, offset), offset + piece.length), 0)
  return whole
}

export function unzip(
  packed: Uint8Array,
  wanted: RegExp,
  report: Report,
): Partial<Record<string, Uint8Array>> {
  let size = 0
  return orDamaged(report, () =>
    unzipSync(packed, {
      filter({ name, originalSize }) {
        if (!wanted.test(name)) return false
        size += originalSize
        return size <= limit * MEGABYTE || report.refuse('unpacksTooLarge', { limit })
      },
    }),
  )
}
