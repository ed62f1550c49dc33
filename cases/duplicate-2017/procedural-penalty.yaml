format: 1
cases:
  - id: late-arrival-warned
    story: A pair sits down five minutes after the start, for the first time. The director sees no need to be severe.
    source: Law 90B1
    irregularity: procedural-penalty
    facts: {procedural-offence: late, procedural-sanction: warning}
    expect:
      laws: [90B1, 90A, 82B2]
      says: [get a warning]
      follow-ups: [unplayed-board]

  - id: slow-play-fined
    story: >-
      East-West, already warned twice, finish another round late. The director thinks that it deserves more than a
      warning.
    source: Law 90B2
    irregularity: procedural-penalty
    facts: {procedural-offence: slow, procedural-sanction: penalty}
    expect:
      laws: [90B2, 90A, 82B2, 12C3]
      follow-ups: [unplayed-board]
      effects: [{kind: penalize, side: offenders, type: procedural}]

  - id: loud-post-mortem-fined
    story: >-
      North, already warned, announces that 6S was cold within earshot of the next table. The director thinks that it
      deserves more than a warning.
    source: Law 90B3
    irregularity: procedural-penalty
    facts: {procedural-offence: overheard, procedural-sanction: penalty}
    expect:
      laws: [90B3, 90A, 16D1]
      follow-ups: [extraneous-information]
      effects: [{kind: penalize, side: offenders, type: procedural}]

  - id: scores-compared-warned
    story: Two new pairs compare scorecards in the middle of the session. The director sees no need to be severe.
    source: Law 90B4
    irregularity: procedural-penalty
    facts: {procedural-offence: comparing, procedural-sanction: warning}
    expect:
      laws: [90B4, 90A]
      says: [get a warning]

  - id: cards-handled-warned
    story: >-
      After play West, a newcomer, takes declarer's hand from the board without asking. The director sees no need to be
      severe.
    source: Law 90B5
    irregularity: procedural-penalty
    facts: {procedural-offence: touching, procedural-sanction: warning}
    expect:
      laws: [90B5, 90A, 7B3]
      says: [get a warning]

  - id: misboarding-fined
    story: >-
      East and West put their hands in each other's pockets, for the second time tonight. The director thinks that it
      deserves more than a warning.
    source: Law 90B6
    irregularity: procedural-penalty
    facts: {procedural-offence: wrong-pocket, procedural-sanction: penalty}
    expect:
      laws: [90B6, 90A, 7C]
      follow-ups: [fouled-board]
      effects: [{kind: penalize, side: offenders, type: procedural}]

  - id: uncounted-hand-fined
    story: >-
      South, an old hand, bids and plays with fourteen cards, and the score has to be adjusted. The director thinks that
      it deserves more than a warning.
    source: Law 90B7
    irregularity: procedural-penalty
    facts: {procedural-offence: caused-adjustment, procedural-sanction: penalty}
    expect:
      laws: [90B7, 90A]
      effects: [{kind: penalize, side: offenders, type: procedural}]

  - id: instruction-ignored-fined
    story: >-
      Told not to start another board, North starts it anyway. The director thinks that it deserves more than a warning.
    source: Law 90B8
    irregularity: procedural-penalty
    facts: {procedural-offence: disobeying, procedural-sanction: penalty}
    expect:
      laws: [90B8, 90A]
      effects: [{kind: penalize, side: offenders, type: procedural}]

  - id: board-taken-off-table-warned
    story: North moves the board to a side table during play, for the first time. The director sees no need to be severe.
    source: Law 90A
    irregularity: procedural-penalty
    facts: {procedural-offence: other, procedural-sanction: warning}
    expect:
      laws: [90A]
      not-laws: [90B]
      says: [get a warning]

  - id: slow-pair-named-and-penalized
    story: West has been warned for slow play, and holds up the move again.
    source: Laws 90A and 90B2
    irregularity: procedural-penalty
    facts: {offender-seat: west, procedural-offence: slow, procedural-sanction: penalty}
    expect:
      laws: [90A, 90B2]
      verdict: [East-West get a procedural penalty]
      follow-ups: [{irregularity: unplayed-board, facts: {offender-seat: west}}]
      effects: [{kind: penalize, side: offenders, type: procedural}]
