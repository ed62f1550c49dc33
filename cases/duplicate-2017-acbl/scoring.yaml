format: 1
cases:
  - id: acbl-scoring-method
    story: The scorer at an ACBL club asks for the scale, and how small groups and fractions are treated.
    source: ACBLscore manual, on fouled and adjusted boards
    irregularity: scoring-method
    facts: {}
    expect:
      laws: [ACBL 78A, ACBL 87B, 78A, 78D, 87B]
      not-laws: ["79", 87C]
      says: [one matchpoint, Neuberg, is the largest, two decimal places, half going up]

  - id: acbl-fouled-board-in-two-groups
    story: At pairs, four tables play a board before two hands are swapped, and two play it afterwards.
    source: ACBLscore manual, on fouled and adjusted boards
    irregularity: fouled-board
    facts: {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no, score-query-time: in-period}
    expect:
      laws: [87B, ACBL 87B, 90A, 90B6]
      not-laws: [87C, ACBL 78A]
      says: [Neuberg, average 60%, ten per cent between places]

  - id: acbl-fouled-board-lone-result
    story: At pairs, only the last table plays a board with two hands swapped.
    source: ACBLscore manual, on fouled and adjusted boards
    irregularity: fouled-board
    facts: {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: yes, score-query-time: in-period}
    expect:
      laws: [87B, ACBL 87B, 12C2(a), 90A, 90B6]
      not-laws: [87C, ACBL 78A]
      says: [each side gets 60%]
      effects: [{kind: adjust-score, score: artificial}]
