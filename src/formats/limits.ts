export const MEGABYTE = 2 ** 20

export const IMPORT_LIMITS = {
  /** Of all the files of one import together. */
  megabytes: 256,
  /** Of one file that is not a whole campaign or a parcel. */
  fileMegabytes: 32,
  unpackedMegabytes: 64,
  files: 20_000,
  nesting: 100,
  rows: 50_000,
  columns: 200,
} as const
