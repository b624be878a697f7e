/** Text as it is compared in a search: composed, in lower case, with ё as е. */
export const fold = (text: string): string =>
  text.normalize('NFC').toLowerCase().replaceAll('ё', 'е')
