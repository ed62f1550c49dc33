format: 1
cases:
  - id: ebu-scoring-method
    story: The scorer at an EBU event asks how short boards, small groups and fractions are treated.
    source: White Book 4.2.3 to 4.2.6, and 8.12.3
    irregularity: scoring-method
    facts: {}
    expect:
      laws: [WB 4.2.3, WB 4.2.4, WB 4.2.5, WB 4.2.6, 78D, 87B, 78B]
      not-laws: ["79", 87C, WB 8.12.9]
      says: [two matchpoints, whole field, up to three scores, average 60%, ten per cent between places, four decimal places, whole IMP]

  - id: ebu-club-without-small-groups
    story: An English club's own regulations use Neuberg's formula for every group of a fouled board.
    source: Law 87B; White Book 0.3
    irregularity: fouled-board
    parameters: {small-groups: never}
    facts: {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no, score-query-time: in-period}
    expect:
      laws: [87B, WB 4.2.3]
      not-laws: [12C2, 87C]
      says: [scored like any other]
  - id: ebu-club-small-groups-of-four
    story: An English club's own regulations count up to four results as a small group. A board is fouled.
    source: Law 87B; White Book 0.3
    irregularity: fouled-board
    parameters: {small-group-size: 4}
    facts: {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no, score-query-time: in-period}
    expect:
      laws: [87B, 78D]
      says: [up to four scores]
      not-laws: [87C]
  - id: ebu-club-small-groups-lower
    story: An English club's own regulations give a small group 55% on average. A board is fouled.
    source: Law 87B; White Book 0.3
    irregularity: fouled-board
    parameters: {small-group-percent: 55}
    facts: {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no, score-query-time: in-period}
    expect:
      laws: [87B, 78D]
      says: [average 55%]
      not-laws: [87C]
  - id: ebu-club-small-groups-higher
    story: An English club's own regulations give a small group 65% on average. A board is fouled.
    source: Law 87B; White Book 0.3
    irregularity: fouled-board
    parameters: {small-group-percent: 65}
    facts: {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no, score-query-time: in-period}
    expect:
      laws: [87B, 78D]
      says: [average 65%]
      not-laws: [87C]
  - id: ebu-club-small-groups-closer
    story: An English club's own regulations put the results of a small group 5% apart. A board is fouled.
    source: Law 87B; White Book 0.3
    irregularity: fouled-board
    parameters: {small-group-step: 5}
    facts: {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no, score-query-time: in-period}
    expect:
      laws: [87B, 78D]
      says: [with five per cent]
      not-laws: [87C]
  - id: ebu-club-small-groups-wider
    story: An English club's own regulations put the results of a small group 15% apart. A board is fouled.
    source: Law 87B; White Book 0.3
    irregularity: fouled-board
    parameters: {small-group-step: 15}
    facts: {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no, score-query-time: in-period}
    expect:
      laws: [87B, 78D]
      says: [with 15 per cent]
      not-laws: [87C]
  - id: ebu-club-without-neuberg
    story: An English club's own regulations do not use Neuberg's formula. A board is fouled.
    source: Law 87B; White Book 0.3
    irregularity: fouled-board
    parameters: {full-field: no}
    facts: {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no, score-query-time: in-period}
    expect:
      laws: [87B, 78D]
      not-laws: [87C]
  - id: ebu-club-rounds-halves-up
    story: An English club's own regulations round half a matchpoint up.
    source: Law 78D; White Book 8.78.1
    irregularity: scoring-method
    parameters: {matchpoint-halves: up}
    facts: {}
    expect:
      laws: [78D]
      says: [half going up]
  - id: ebu-club-keeps-fractions-of-imps
    story: An English club's own regulations keep fractions of an IMP in a weighted score.
    source: Laws 12C1(c) and 78D; White Book 8.78.1
    irregularity: scoring-method
    parameters: {whole-imps: no}
    facts: {}
    expect:
      laws: [78D, 12C1(c)]
      says: [Keep any fraction]
