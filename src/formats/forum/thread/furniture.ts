import { ANY_TIME, DATED } from './times'

const LONGEST_FURNITURE = 120

const BUTTON =
  'редактировать|удалить|цитировать|ответить|пожаловаться|edit|delete|quote|reply|новые сообщения|new messages|o(?:ff|n)line'
const BUTTONS = new RegExp(String.raw`^(?:(?:\[?(?:${BUTTON})\]?|\+ ?= ?[-−–])[ |·]*)+$`, 'iu')
const EDITED = new RegExp(
  String.raw`^\(?(?:отредактировано|изменено|edited)(?: ${ANY_TIME})?\)?$`,
  'iu',
)
/** Discord puts it after the last word, with the time in full. */
const EDITED_AFTER = /\((?:edited|изменено|ред\.)\)(?:\p{L}+, .{10,50}\d:\d\d(?: ?[ap]m)?)?$/iu

export const isButtons = (line: string): boolean =>
  line.length <= LONGEST_FURNITURE && BUTTONS.test(line)
export const saysEdited = (line: string): boolean => EDITED.test(line) || EDITED_AFTER.test(line)
export const withoutEditMark = (line: string): string =>
  EDITED.test(line) ? '' : line.replace(EDITED_AFTER, '').trimEnd()

export const ROLLS_HEADING = /^(?:результаты бросков|roll results|rolls)(?::|$)/i
/** Telegram's note of what a message answers. */
export const IN_REPLY = /^\[(?:в ответ на|in reply to) .{1,100}\]$/i
/** Where no name stands above one, a header may have been missed. */
export const LONE_DATE = new RegExp(`^${DATED}$`, 'iu')
/** A chat's own word of who came or left. */
export const NOTICE = new RegExp(String.raw`^\[${ANY_TIME}\] ?(?:\*{3}|-!-|-->|<--) `, 'iu')
/** `выпало 13` names no dice, so it can only be pointed out. `выпало 3 зуба` is no roll. */
export const ROLL_IN_WORDS =
  /(?<!\p{L})(?:выпал[аои]|вы(?:кинул|бросил)а?|rolled(?: an?)?):? \d{1,3}(?![\p{L}\d]| (?!(?:на|on|for) )\p{L})/iu
export const ELLIPSIS = /^(?:\.{3}|…)$/
/** It asks a bot for a roll, and may say what for. */
export const BOT_COMMAND = /^[/!](?:r|roll)(?:@\w+)? \d{0,3}[dдк]\d\S*(?: [-+] \d+)*[ #!]*(.*)$/i
export const FOLDED = /^(?:\.{3}|…)? ?показать все броски(?: \(\d+\))?$/i
export const TO_GM =
  /^[([*]{0,2}(?:сообщение (?:для )?мастер[уа]|(?:для )?мастер[уа](?=:)|(?:лично|приватно) мастеру|(?:message )?(?:to|for) (?:the )?(?:gm|dm)(?=:))(?::|$) ?/i
/** Where the message to the GM begins in the middle of a line. */
export const BEFORE_TO_GM =
  /(?<=[^\s([*]) ?(?=сообщение мастеру:|[([]{1,2}(?:мастеру|(?:to|for) (?:the )?gm):)|(?<=[.!?…]) (?=(?:мастеру|to (?:the )?gm):)/gi
/** Some forums' players fold their words to the GM into a spoiler with such a title. */
export const SPOILER_TO_GM =
  /\[spoiler=["«]?(?:(?:для |лично )?(?:мастер|гм|дм)[уа]?|(?:(?:to|for) )?(?:the )?[gd]m)["»]?\]([^]*?)(?:\[\/spoiler\]|$)/gi
export const COMMENT = /^(?:комментарий(?: игрока)?|comment)(?::|$) ?/i
/** It ends a private block, whose start a copy does not show. */
export const RECIPIENTS = /(?<!\p{L})(?:получател[иь]|recipients): ?[^:]{1,300}$/iu

/** A post's number stands under it, alone or among its buttons. */
export function numberIn(line: string): number | undefined {
  const [, before = '', digits, after = ''] =
    /^(\D{0,60}?)[#№]? ?(\d{1,6})(?: (\D{1,60}))?$/.exec(line) ?? []
  const isAlone = [before, after].every((part) => !part.trim() || isButtons(part.trim()))
  return digits && isAlone ? Number(digits) : undefined
}
