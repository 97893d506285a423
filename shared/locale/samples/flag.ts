import { catalogue } from '../phrase';

export const flagText = catalogue({
  title: { en: 'The Banner at Otter Ford', ru: 'Знамя у Выдрина брода' },
  summary: {
    en: 'Steal the flag, and slip away by an exit that only you know.',
    ru: 'Похитьте знамя и уйдите путём, который знаете только вы.',
  },
  briefing: {
    en: 'The wardens of the march have planted their banner across the Otter, and left five sentries to watch it for the night. Two clans have sworn that it will hang in their hall by morning.\n\nThe raiders must cross by the bridge or the ford, take the banner and carry it to the way out that they chose in secret. Once a hand is laid on it the horn will sound, and the wardens will ride and march back from both ends of the road.',
    ru: 'Порубежники водрузили своё знамя за Выдрой и оставили при нём на ночь пятерых часовых. Два клана поклялись, что к утру оно будет висеть в их чертоге.\n\nНалётчикам нужно перейти реку по мосту или вброд, взять знамя и донести его до выхода, который они выбрали втайне. Стоит тронуть древко — протрубит рог, и порубежники поспешат назад с обоих концов дороги.',
  },
  raiders: { en: 'Raiders', ru: 'Налётчики' },
  wardens: { en: 'Wardens', ru: 'Порубежники' },
  raidersBriefing: {
    en: 'Choose your way out in the first turn. The Wolves are faster, so let one of them carry the banner while the Boars hold a crossing.',
    ru: 'Выберите выход на первом ходу. Волки быстрее: пусть знамя несёт один из них, а Вепри держат переправу.',
  },
  wardensBriefing: {
    en: 'The sentries only have to gain time. When the horn sounds, watch where the banner goes, and cut it off.',
    ru: 'Часовым нужно лишь выиграть время. Когда протрубит рог, смотрите, куда несут знамя, и идите наперерез.',
  },
  wolves: { en: 'Wolves', ru: 'Волки' },
  boars: { en: 'Boars', ru: 'Вепри' },
  reaver: { en: 'Reaver', ru: 'Атаман' },
  sentries: { en: 'Sentries', ru: 'Часовые' },
  patrol: { en: 'Patrol', ru: 'Дозор' },
  captain: { en: 'Captain', ru: 'Воевода' },
  river: { en: 'The Otter', ru: 'Выдра' },
  ford: { en: 'Ford', ru: 'Брод' },
  bridge: { en: 'Old bridge', ru: 'Старый мост' },
  wood: { en: 'Wolf wood', ru: 'Волчий лес' },
  marsh: { en: 'Heron marsh', ru: 'Цаплино болото' },
  tower: { en: 'Beacon tower', ru: 'Сигнальная башня' },
  stockade: { en: 'Stockade', ru: 'Частокол' },
  bank: { en: 'Ambush', ru: 'Засада' },
  outpost: { en: 'Outpost', ru: 'Застава' },
  thicket: { en: 'Thicket', ru: 'Чаща' },
  reeds: { en: 'Reeds', ru: 'Камыши' },
  trail: { en: 'Goat trail', ru: 'Козья тропа' },
  wayOut: { en: 'Way out', ru: 'Путь отхода' },
  banner: { en: 'Banner', ru: 'Знамя' },
  alarm: { en: 'The horn sounds', ru: 'Трубит рог' },
  escape: { en: 'The banner is carried off', ru: 'Знамя унесено' },
  routed: { en: 'The raid is wiped out', ru: 'Налётчики перебиты' },
  dawn: { en: 'Dawn breaks', ru: 'Рассвело' },
  alarmRule: {
    en: 'As soon as a raider takes the banner, the patrol and the captain may enter.',
    ru: 'Как только налётчик возьмёт знамя, дозор и воевода могут выйти на стол.',
  },
  escapeRule: {
    en: 'The raiders win as soon as they bring the banner to the way out that they chose.',
    ru: 'Налётчики побеждают, как только донесут знамя до выбранного ими выхода.',
  },
  routedRule: {
    en: 'The wardens win as soon as the last raider falls.',
    ru: 'Порубежники побеждают, как только падёт последний налётчик.',
  },
  dawnRule: {
    en: 'The wardens also win if the banner has not been carried off when the last turn ends.',
    ru: 'Порубежники побеждают и тогда, когда к концу последнего хода знамя не унесено.',
  },
});
