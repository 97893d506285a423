import { catalogue } from './phrase';

export const looseEndText = catalogue({
  hangs: {
    en: '“{name}” hangs in mid-air at {height, number, cm} cm: nothing joins it to the table.',
    ru: '«{name}» висит в воздухе на высоте {height, number, cm} см: опоры нет.',
  },
  overhangs: {
    en: '“{name}” overhangs the table’s edge by {over, number, cm} cm.',
    ru: '«{name}» выступает за край стола на {over, number, cm} см.',
  },
  noFloor: {
    en: '{objective}: there is no floor at {height, number, cm} cm there.',
    ru: '{objective}: на высоте {height, number, cm} см там нет опоры.',
  },
  ownTarget: {
    en: '{objective}: one of its targets is on that same side.',
    ru: '{objective}: среди целей есть юнит этой же стороны.',
  },
  noEntry: {
    en: 'The reserve “{name}” has nowhere to enter: there is no floor at {height, number, cm} cm there.',
    ru: 'Резерву «{name}» некуда выйти: на высоте {height, number, cm} см там нет опоры.',
  },
  markerOffFloor: {
    en: '“{name}” lies on nothing: there is no floor at {height, number, cm} cm there.',
    ru: 'Предмету «{name}» не на чем лежать: на высоте {height, number, cm} см там нет опоры.',
  },
  wrongCarrier: {
    en: '“{name}” starts with a unit of a kind that cannot carry it.',
    ru: 'Предмет «{name}» выдан юниту, который не может его нести.',
  },
  noChoice: {
    en: 'The secret choice “{name}” has {n, select, 0 {no zones} other {only one zone}} to choose from.',
    ru: 'В тайном выборе «{name}» {n, select, 0 {нет ни одной зоны} other {только одна зона}}.',
  },
  named: { en: '“{name}”', ru: '«{name}»' },
  numbered: { en: 'No. {n}', ru: '№ {n}' },
  unfinished: {
    en: 'Mission rule {rule} does nothing yet: a part of it was deleted or is not chosen.',
    ru: 'Условие миссии {rule} пока не действует: его часть удалена или не выбрана.',
  },
  ruleOffFloor: {
    en: 'Mission rule {rule}: its zone has no floor at {height, number, cm} cm.',
    ru: 'Условие миссии {rule}: в его зоне нет опоры на высоте {height, number, cm} см.',
  },
});
