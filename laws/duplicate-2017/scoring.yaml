provisions:
  "77":
    title: The scoring table
    text: |-
      When the contract is made, declarer's side scores trick points and bonuses. When it fails, the defenders score for each undertrick. When all four players pass, both sides score zero.

      Trick points, for each trick over six that was bid and made:

      Denomination       Undoubled  Doubled  Redoubled
      Clubs, diamonds           20       40         80
      Hearts, spades            30       60        120
      No trump:
        first trick             40       80        160
        each later one          30       60        120

      It takes 100 trick points on one board to make a game. Anything less is a partscore.

      Bonuses            Not vulnerable  Vulnerable
      Partscore                      50          50
      Game                          300         500
      Small slam                    500         750
      Grand slam                   1000        1500
      Making it doubled              50          50
      Making it redoubled           100         100

      A slam has to be bid as well as made: twelve tricks for a small slam, thirteen for a grand. Its bonus is added to the game bonus. The bonus for making a doubled or redoubled contract is added to any other.

      Each overtrick     Not vulnerable  Vulnerable
      Undoubled:
        clubs, diamonds              20          20
        hearts, spades               30          30
        no trump                     30          30
      Doubled                       100         200
      Redoubled                     200         400

      Each undertrick    Undoubled  Doubled  Redoubled
      Not vulnerable:
        first                   50      100        200
        second, third           50      200        400
        fourth onwards          50      300        600
      Vulnerable:
        first                  100      200        400
        second onwards         100      300        600

  "78": {title: Ways of scoring and the conditions of contest}
  78A:
    text: >-
      At matchpoints, a contestant's score on a board is compared with the others made on it. The contestant gets two
      units for each score beaten, one for each tie, and none for each better score. A unit is a matchpoint or half of one.
    readings:
      - authority: WBF Commentary
        text: A weighted score enters the comparison as fractions of each of its results, for every contestant in the field.
  78B: |-
    At international matchpoints (IMPs), the difference between the two scores compared on a board is converted by this scale.

    Difference  IMPs    Difference    IMPs
    0-10           0    750-890         13
    20-40          1    900-1090        14
    50-80          2    1100-1290       15
    90-120         3    1300-1490       16
    130-160        4    1500-1740       17
    170-210        5    1750-1990       18
    220-260        6    2000-2240       19
    270-310        7    2250-2490       20
    320-360        8    2500-2990       21
    370-420        9    3000-3490       22
    430-490       10    3500-3990       23
    500-590       11    4000 or more    24
    600-740       12
  78C:
    text: At total points, a contestant's result is the points won less the points lost, over all the boards played.
    no-ruling: Describes a way of scoring.
  78D: >-
    Other ways of scoring, such as victory points, may be used if the regulating authority approves. The organizer should
    publish conditions of contest beforehand, and let contestants see them. They should cover such things as entry,
    scoring, deciding the winners and breaking ties. They must agree with law and regulation, and shall include whatever
    the regulating authority asks for.

irregularities:
  scoring-method:
    title: Method of scoring
    summary: The scale, the small groups and the rounding that this code uses
    law: [78A, 78D, 87B]
    decision: scoring-method
    see-also: [fouled-board]

passages:
  scoring-method:
    id: scoring.scale
    title: How this code scores a board
    law: 78A
    do: Give {matchpoints-a-win:matchpoint} for each score beaten, and half as much for each tie.
    verdict: same
    then: [short-board-scores, small-group-scores, matchpoint-rounding, imp-rounding]

decisions:
  short-board-scores:
    title: A board with fewer results than the others
    rules:
      - id: scoring.own-traveller
        when: {full-field: no}
        law: [78D, 87B]
        authority: Our reading of Laws 78D and 87B
        do: >-
          The Laws give no formula for a fouled board or one with averages. Unless your regulations differ, scale each group's
          matchpoints up to the traveller's top by Neuberg's formula.
      - id: scoring.full-field
        when: {full-field: yes}
        law: [78D, 87B]
        do: >-
          Score every board as if the whole field had played it. At matchpoints use Neuberg's formula. At Butler, scale up the
          frequencies before you leave any scores out of the datum.

  small-group-scores:
    title: A small group of scores
    rules:
      - id: scoring.no-small-groups
        when: {small-groups: never}
        law: 87B
        authority: Our reading of Laws 87B and 12C2
        do: A small group is scored like any other. A lone result gets artificial scores.
      - id: scoring.small-third-of-field
        when: {small-groups: third-of-field}
        law: 87B
        do: >-
          Do not use Neuberg for a group of up to {small-group-size} scores that is at most a third of the field. Its scores
          average {small-group-percent}%, with {small-group-step} per cent between places. Ties share.
      - id: scoring.small-unless-largest
        when: {small-groups: unless-largest}
        law: 87B
        do: >-
          Do not use Neuberg for a group of up to {small-group-size} scores, unless it has {small-group-size} and is the largest.
          Its scores average {small-group-percent}%, with {small-group-step} per cent between places. Ties share.

  matchpoint-rounding:
    title: Rounding matchpoints
    rules:
      - id: scoring.halves-away
        when: {matchpoint-halves: away-from-average}
        law: 78D
        authority: Our reading of Law 78D
        do: Round a board's matchpoints to {matchpoint-decimals:decimal place}, with an exact half going away from average.
      - id: scoring.halves-up
        when: {matchpoint-halves: up}
        law: 78D
        do: Round a board's matchpoints to {matchpoint-decimals:decimal place}, with an exact half going up.

  imp-rounding:
    title: Rounding IMPs
    rules:
      - id: scoring.fractions-of-imps
        when: {whole-imps: no}
        law: [78B, 12C1(c)]
        authority: WBF Commentary
        do: Keep any fraction of an IMP that a weighted score gives.
      - id: scoring.whole-imps
        when: {whole-imps: yes}
        law: [78B, 78D]
        do: At teams and Butler, round a board's finished score to a whole IMP, with an exact half going away from zero.
