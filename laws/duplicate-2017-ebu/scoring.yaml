cite-as: none

provisions:
  WB 4.2.5:
    title: Boards played different numbers of times
    text: Every board carries the same weight. So score each as if it had been played as often as the rest, which gives them all one top.
  WB 4.2.6:
    title: Rounding
    text: >-
      Round nothing until a board's score is finished. Then round it to 0.0001 of a matchpoint, or to a whole IMP at teams and
      Butler (section 8.12.3). Round a Butler datum to the nearest 10. An exact half goes away from average.

rules:
  - {id: scoring.full-field, law: [WB 4.2.5, WB 4.2.4, 78D, 87B]}
  - {id: scoring.small-third-of-field, law: [WB 4.2.3, 87B]}
  - {id: scoring.halves-away, law: [WB 4.2.6, 78D]}
  - {id: scoring.whole-imps, law: [WB 4.2.6, 78B, 78D]}
