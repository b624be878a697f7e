import { isUtf8 } from 'node:buffer'

/** The upper half of two code pages of the Windows console that `TextDecoder` lacks: 437 and 850. */
const CONSOLE_PAGES = [
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0',
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0',
]
const UPPER_HALF = Uint8Array.from({ length: 128 }, (_, index) => 128 + index)
const PAGES = [
  ...CONSOLE_PAGES,
  ...['ibm866', 'windows-1251', 'windows-1252'].map((page) =>
    new TextDecoder(page).decode(UPPER_HALF),
  ),
]

/**
 * Tells UTF-8 that was read in a code page and saved again, as PowerShell does to a program's
 * output: every run of letters outside ASCII is then UTF-8 in that page, as real words never are.
 */
export class Garbling {
  private suspects = PAGES
  private hasLetters = false

  /** Takes a whole string, since a cut could part the bytes of one letter. */
  see(text: string): void {
    if (this.suspects.length === 0) return
    for (const [run] of text.matchAll(/\P{ASCII}+/gu)) {
      this.hasLetters = true
      this.suspects = this.suspects.filter((page) =>
        isUtf8(
          Uint8Array.from(run, (letter) =>
            page.includes(letter) ? 128 + page.indexOf(letter) : 0xff,
          ),
        ),
      )
    }
  }

  get isEvident(): boolean {
    return this.hasLetters && this.suspects.length > 0
  }
}
