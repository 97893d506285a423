import { article } from './article';

export const cardArticles = {
  'fantasy.engage': article(
    ['Cards, and being in melee', 'Карточки и вступление в бой'],
    [
      'No book of this game’s combat survives. This chapter rests on one club’s army cards and its sheet of odds, and each rule says which part is the club’s. It applies to figures with a card; they and figures without one cannot attack each other. This first rule is all ours. Warriors and dragons on the ground engage as Robogear’s infantry does: within the engagement distance and in sight, or at the two ends of a ladder, and a move ends there. Nobody shoots from a melee. To leave one, roll a melee against each enemy, in which only the one who leaves can be hit. A dragon that takes off rolls nothing.',
      'Книжных правил боя для этой игры не сохранилось. Глава опирается на карточки одного клуба и его таблицу вероятностей, и в каждом правиле сказано, что в нём клубное. Она действует для фигурок с карточкой; с фигурками без карточки они сражаться не могут. Первое правило целиком наше. Воины и драконы на земле вступают в бой, как пехота Robogear: на дистанции боя и видя друг друга либо на двух концах лестницы; на этом движение кончается. Из рукопашной не стреляют. Чтобы выйти из неё, с каждым противником бросают рукопашную, в которой удар грозит только уходящему. Взлетающий дракон ничего не бросает.',
    ],
  ),
  'fantasy.melee': article(
    ['Melee by cards', 'Рукопашная по карточкам'],
    [
      'From the club: both figures roll one die and add their Melee, and the greater total wins.',
      'От клуба: обе фигурки бросают по кубику и прибавляют Рукопашный бой, побеждает больший итог.',
    ],
    [
      'Whoever loses is hit; equal totals change nothing. The two must be engaged, which a gun or a machine never is. A figure may start a melee once in a turn, and defends itself as often as it is attacked.',
      'Проигравший получает удар; при равенстве ничего не происходит. Двое должны быть связаны боем, а орудия и машины в него не вступают. Нападать фигурка может раз за ход, а отбиваться — сколько придётся.',
    ],
  ),
  'fantasy.shot': article(
    ['Shooting by cards', 'Стрельба по карточкам'],
    [
      'From the club: roll as many dice as the card’s Shooting. One 6 among them is a hit.',
      'От клуба: бросьте столько кубиков, сколько указано в Стрельбе. Хотя бы одна 6 — попадание.',
    ],
    [
      'A figure has one shot in a turn, and must see its target. The range is 10 steps by default, and a shot at anything further is spent as a miss. Such a shot does not harm a piece.',
      'У фигурки один выстрел за ход, и цель должна быть видна. Дальность по умолчанию 10 шагов; выстрел по более далёкой цели уходит в промах. Деталям такой выстрел не вредит.',
    ],
  ),
  'fantasy.armour': article(
    ['Armour', 'Броня'],
    [
      'From the club: a figure that is hit rolls as many dice as its Armour. One 6 among them saves it.',
      'От клуба: получив удар или попадание, фигурка бросает столько кубиков, сколько у неё Брони. Хотя бы одна 6 её спасает.',
    ],
    [
      'With no 6 it loses one life. An option limits armour to saving against shots.',
      'Без шестёрки она теряет одну жизнь. Настройкой можно оставить броне только защиту от выстрелов.',
    ],
  ),
  'fantasy.gun': article(
    ['Guns', 'Орудия'],
    [
      'All ours, for play on screen; on a real table the spring is still fired. A gun needs the crew on its card: friendly warriors no more than a step away who are not in melee. It then has one shot in a turn, at a unit or a piece that it sees within its range. A die that reaches the card’s number takes one life or one point of health, and armour does not help.',
      'Целиком наше, для игры на экране; на настоящем столе по-прежнему стреляют пружиной. Орудию нужен расчёт, указанный в карточке: свои воины не дальше шага, не занятые рукопашной. Тогда у него один выстрел за ход по видимому юниту или детали в пределах дальности. Кубик не ниже числа из карточки отнимает одну жизнь или единицу Прочности, и броня не помогает.',
    ],
  ),
  'dragon.fire': article(
    ['The dragon’s fire', 'Огневая атака'],
    [
      'From the club: choose up to three enemy warriors that the dragon sees within 5 steps, and roll a die for each. Take off 1 if he is partly hidden, and 1 for every 2 points of his Armour. A 4 wounds him, and 5 or more kills.',
      'От клуба: выберите до трёх вражеских воинов, которых дракон видит не дальше 5 шагов, и бросьте по кубику за каждого. Вычтите 1, если воин частично скрыт, и по 1 за каждые 2 единицы его Брони. Итог 4 ранит, 5 и больше — убивает.',
    ],
    [
      'Partly hidden is being in cover. No armour dice are rolled. A kill takes one life, as does a wound to a man who has one; with the life he loses the wound too. In a turn a dragon either breathes fire or roars, on the ground or in low flight, and a melee does not prevent it.',
      '«Частично скрыт» — значит в укрытии. Спасброска брони нет. Смертельный итог отнимает одну жизнь, как и вторая рана; вместе с жизнью снимается и рана. За ход дракон либо дышит огнём, либо ревёт — на земле или в низком полёте, и рукопашная этому не мешает.',
    ],
  ),
  'dragon.roar': article(
    ['The dragon’s roar', 'Дикий рёв'],
    [
      'From the club: every enemy warrior within 8 steps rolls a die. On 4 or more he runs until 8 steps lie between him and the dragon.',
      'От клуба: каждый вражеский воин не дальше 8 шагов бросает кубик. На 4 и больше он бежит, пока до дракона не станет 8 шагов.',
    ],
    [
      'He runs in a straight line away from it, and leaves any melee with no roll. He stops sooner where the rules of movement would stop him, and short of a new melee.',
      'Он бежит по прямой от дракона и выходит из рукопашной без броска. Раньше он остановится там, где его остановили бы правила движения, и не добегая до новой рукопашной.',
    ],
  ),
};
