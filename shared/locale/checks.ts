import { catalogue } from './phrase';

export const checkText = catalogue({
  outsideZone: {
    en: '{name}: {n, plural, one {# figure stands} other {# figures stand}} outside the deployment zone of {side}.',
    ru: '«{name}»: {n, plural, one {# фигурка стоит} few {# фигурки стоят} many {# фигурок стоят} other {# фигурки стоят}} вне зоны расстановки стороны «{side}».',
  },
  overLimit: {
    en: '{side} is over the points limit: {points, number, exact} of {limit, number, exact}.',
    ru: 'Сторона «{side}» превысила лимит очков: {points, number, exact} из {limit, number, exact}.',
  },
  unequal: {
    en: 'The points are unequal: {strong} has {most, number, exact}, {weak} {least, number, exact}.',
    ru: 'Очки не равны: у стороны «{strong}» {most, number, exact}, у стороны «{weak}» {least, number, exact}.',
  },
  objective: { en: 'Objective of {side}, “{task}”', ru: 'Задача стороны «{side}» — «{task}»' },
  noZone: { en: '{objective}: no zone is chosen.', ru: '{objective}: не выбрана зона.' },
  noPlace: { en: '{objective}: no place is marked.', ru: '{objective}: не указано место.' },
  noTargets: {
    en: '{objective}: its targets were deleted, so it now means every enemy unit.',
    ru: '{objective}: её цели удалены, и теперь она относится ко всем юнитам противника.',
  },
  offTable: {
    en: 'Off the table: “{name}”{more, plural, =0 {} other { and # more}}.',
    ru: 'За краем стола: «{name}»{more, plural, =0 {} one { и ещё # объект} few { и ещё # объекта} many { и ещё # объектов} other { и ещё # объекта}}.',
  },
  noWay: {
    en: '{objective}: none of its units has a way there.',
    ru: '{objective}: ни один юнит не может туда добраться.',
  },
  gaveUp: {
    en: '{objective}: the search gave up without finding a way there in time. One may exist: try the moves by hand.',
    ru: '{objective}: поиск остановлен, так и не найдя, как туда успеть. Путь может существовать: проверьте ходы вручную.',
  },
  tooFar: {
    en: '{objective}: out of reach by turn {limit}. {name} gets there on turn {turns} at the earliest, with the best rolls and no running.',
    ru: '{objective}: не успеть до конца хода {limit}. «{name}» доберётся не раньше хода {turns} — с лучшими бросками, без бега.',
  },
  tooEasy: {
    en: '{objective}: the dragon {name} takes it on turn 1.',
    ru: '{objective}: дракон «{name}» выполняет её уже на первом ходу.',
  },
  underFire: {
    en: '{side}: {n, plural, one {# unit is} other {# units are}} under fire at set-up. The closest is {target}, {distance, number, cm} cm from {shooter}.',
    ru: '«{side}»: {n, plural, one {# юнит} few {# юнита} many {# юнитов} other {# юнита}} под огнём с самой расстановки. Ближе всех «{target}»: до стреляющего («{shooter}») {distance, number, cm} см.',
  },
  trapped: {
    en: 'The dragon {name} is trapped for good: there is no place to take off from that it can walk to.',
    ru: 'Дракон «{name}» заперт навсегда: ему не дойти ни до одного места, откуда можно взлететь.',
  },
  shortOfPieces: {
    en: '{name}: {used} used, {owned} owned.',
    ru: '«{name}»: на столе {used}, а в коробке {owned}.',
  },
});
