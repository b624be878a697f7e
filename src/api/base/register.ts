/**
 * Every room names endpoints, entries and errors, but only `api/app` may import them all. It fills
 * this interface in, and the rooms read the whole from here.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- see above
export interface Register {}
