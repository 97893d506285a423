import { article } from './article';

export const dragonArticles = {
  'manoeuvre.die': article(
    ['The manoeuvre die', 'Кубик манёвра'],
    [
      'Roll for a dragon even when it will fly: when both sides act at once (“Империя”), that die decides the initiative against an enemy squad.',
      'Кубик за дракона бросают и перед полётом: при одновременных действиях («Империя») он решает спор об инициативе с отрядом противника.',
    ],
    ['The higher roll acts first. Reroll ties.', 'Первым действует тот, кто выбросил больше. Ничью перебрасывают.'],
  ),
  'manoeuvre.steps': article(
    ['Walking by the die', 'Шаги по кубику'],
    [
      'The die is the number of steps that a warrior or dragon may walk. A step is 5 cm unless the scenario sets another length.',
      'Кубик показывает, сколько шагов может пройти воин или дракон. Шаг равен 5 см, если в сценарии не задана другая длина.',
    ],
    [
      'Add the profile’s manoeuvre bonus. Sum the legs of the turn first, then round up to whole steps.',
      'К броску добавляют бонус манёвра из армлиста. Отрезки за ход сначала складывают и только потом округляют вверх до целых шагов.',
    ],
  ),
  'manoeuvre.mode': article(
    ['Walk or fly', 'Идти или лететь'],
    [
      'Before a dragon moves, its player chooses walking or flying. One turn cannot hold both.',
      'Перед движением игрок объявляет, идёт дракон или летит. В одном ходу совместить это нельзя.',
    ],
  ),
  'takeoff.sweep': article(
    ['The rotation check', 'Проверка поворотом'],
    [
      'To take off, the figure must be able to spin right round on its axis without even touching an obstacle. If it cannot, the dragon has to spend a turn walking to open ground. Each part counts only at its own height, so the wings may clear a wall that stops the tail. The clearance is the smallest gap left, and it must be above zero.',
      'Для взлёта фигурка должна сделать полный оборот вокруг оси, даже не коснувшись препятствий. Иначе дракону придётся потратить ход и выйти пешком на простор. Каждая часть учитывается на своей высоте: крылья могут пройти над стеной, за которую зацепится хвост. Зазор — это наименьший оставшийся просвет, и он должен быть больше нуля.',
    ],
  ),
  'takeoff.overhead': article(
    ['Open sky', 'Открытое небо'],
    [
      'With terrain anywhere over its base, a dragon can neither take off nor go up to high flight.',
      'Если над основанием нависает ландшафт, дракон не может ни взлететь, ни подняться в высокий полёт.',
    ],
  ),
  'takeoff.ledge': article(
    ['Pushing off a ledge', 'Взлёт с уступа'],
    [
      'A dragon on a fortress ledge too tight to get clear of the walls needs no rotation check: it launches itself from the edge.',
      'Дракону на тесном уступе крепости, где от стен не отойти, проверка поворотом не нужна: он отталкивается от кромки.',
    ],
    [
      'Ledges are the tops of balconies, walls and pieces marked as part of a fortress. One is tight if a walk along it (30 cm by default) finds no place for an ordinary take-off. That walk must also reach an open edge: a drop, with open sky, behind nothing taller than the dragon. The flight starts at the closest point of that edge.',
      'Уступ — это верх балкона, стены или детали, помеченной как часть крепости. Он тесный, если на нём в пределах одного перехода (по умолчанию 30 см) нет места для обычного взлёта. В тех же пределах должен быть открытый край: обрыв под открытым небом, перед которым нет ничего выше дракона. Полёт меряют от ближайшей точки этого края.',
    ],
  ),
  'flight.steps': article(
    ['Flight steps', 'Шаги полёта'],
    [
      'A flying turn is 15 steps, regardless of the die. Going up costs 3 steps to low flight (one marker, twice the dragon’s height) and 6 more to high flight (two markers, 45 cm). Coming down costs 2 to low flight and 1 more to land. These prices hold at any step length; the steps left over buy distance. No level can be skipped, each take-off is checked, and a dragon may end its turn in the air.',
      'На ход полёта даётся 15 шагов при любом кубике. Подъём стоит 3 шага до низкого полёта (один маркер, удвоенный рост) и ещё 6 до высокого (два маркера, 45 см). Спуск стоит 2 шага до низкого полёта и ещё 1 на посадку. Цены не зависят от длины шага; остаток шагов идёт на расстояние. Пропускать уровни нельзя, каждый взлёт проверяется, а закончить ход можно и в воздухе.',
    ],
  ),
  'flight.ceiling': article(
    ['The ceiling of low flight', 'Потолок низкого полёта'],
    [
      'Low flight passes over obstacles up to twice the dragon’s height, that height included. High flight passes over everything.',
      'В низком полёте дракон перелетает препятствия до своего удвоенного роста включительно. В высоком — любые.',
    ],
    [
      'An obstacle is tested whenever the base reaches it or dives above it, and the dragon may fly under one that clears its head. Its perch is the surface that it left or dived over, or a high one that it begins the turn low above. While the base is over the perch, the ceiling is no lower than the perch plus the dragon’s height. It can therefore leave a tall tower in low flight, but can return only from high flight.',
      'Препятствие проверяют всякий раз, когда основание доходит до него или дракон над ним пикирует; под тем, что не ниже его макушки, он пролетает. Насест — это поверхность, с которой он взлетел, над которой спикировал или, если она выше потолка, над которой начал ход в низком полёте. Пока основание над насестом, потолок не ниже насеста плюс рост дракона. Поэтому с высокой башни можно уйти низким полётом, а вернуться — только из высокого.',
    ],
  ),
  'flight.landing': article(
    ['Landing', 'Посадка'],
    [
      'Any place where the figure can stand will do, turned any way, even hard against a wall. It may not be able to take off from there again.',
      'Сесть можно везде, где фигурка устоит, в любом повороте, хоть вплотную к стене. Но взлететь оттуда может и не получиться.',
    ],
    [
      'It comes down on the topmost surface below its axis, other than one that it is flying under.',
      'Дракон садится на самую верхнюю поверхность под своей осью, кроме тех, под которыми пролетает.',
    ],
  ),
  'flight.invulnerable': article(
    ['Safety in high flight', 'Неуязвимость в высоком полёте'],
    [
      'The surviving page says only that a dragon is all but safe when high and exposed when low. By default it cannot be targeted in high flight. For sight and range its feet are at the height of its level, or on its perch if that is higher. Its own attacks are lost: the umpire records them, or the club gives it Robogear stats.',
      'На уцелевшей странице сказано лишь, что высоко дракон почти неуязвим, а низко уязвим. По умолчанию в высоком полёте его нельзя выбрать целью. Для видимости и дальности его лапы находятся на высоте уровня полёта или на насесте, если тот выше. Правила его атак утрачены: их исход записывает ведущий, либо клуб даёт ему параметры Robogear.',
    ],
  ),
};
