format: 1
cases:
  - id: wb-hands-rotated
    story: >-
      At pairs, a table puts every hand back one pocket round. The next table plays the board that way, and is the only
      one to do so.
    source: https://forums.ebu.co.uk/discussion/1178/after-a-misboard
    published: yes
    irregularity: fouled-board
    facts:
      {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: yes,
       score-query-time: in-period}
    expect:
      laws: [87A, 87B, 12C2(a), "90", 90A, 90B6]
      not-laws: [87C]
      says: [average plus]
      effects: [{kind: adjust-score, score: artificial}]

  - id: two-cards-swapped-midway
    story: At pairs, North's club king and East's club two change places after round 4. Four tables play each version.
    source: Law 87A
    irregularity: fouled-board
    facts:
      {board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no,
       score-query-time: in-period}
    expect:
      laws: [87A, 87B, 90A, 90B6]
      not-laws: [12C2, 87C]
      says: [Score each group by itself]

  - id: board-differs-from-hand-record
    story: After the session, board 11 is found not to match the hand record. Every table played the same cards.
    source: WBF Commentary, Law 87A
    irregularity: fouled-board
    facts: {board-difference: cards, board-forms-differ: no}
    expect:
      laws: [87A]
      not-laws: [87B]
      says: [not fouled]

  - id: fouled-in-a-match
    story: >-
      In a team match the two tables finish different versions of board 7, because the dealing machine made a mistake.
      The teams have compared their other scores.
    source: Law 87C
    irregularity: fouled-board
    facts:
      {board-difference: cards, board-forms-differ: yes, event-form: teams, lost-board-fault: neither,
       match-result-knowable: yes, score-query-time: in-period}
    expect:
      laws: [87C, 86B2(a), 86B2 fn, 86A, 86B3]
      not-laws: [86B1, 87B]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: plus}

  - id: copies-with-different-vulnerability
    story: >-
      At pairs, one copy of board 3 shows both sides vulnerable and the other only East-West. Six tables play each copy.
    source: Law 87A
    irregularity: fouled-board
    facts:
      {board-difference: markings, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no,
       score-query-time: in-period}
    expect:
      laws: [87A, 87B]
      says: [is fouled]

  - id: only-copy-marked-wrongly
    story: The only copy of board 3 shows North as dealer, and every table has played it that way.
    source: Law 2
    irregularity: fouled-board
    facts: {board-difference: markings, board-forms-differ: no}
    expect:
      laws: ["2", 87A]
      not-laws: [87B]

  - id: misboarded-with-a-short-hand
    story: >-
      A board arrives with 12 cards in the West pocket and 13 in the others. The card is on the floor at the last table.
    source: Law 14A1
    irregularity: fouled-board
    facts:
      {board-difference: wrong-count, card-count: short, missing-card-noticed: before-lead,
       missing-card-found: elsewhere}
    expect:
      laws: [14A1]
      not-laws: ["87"]

  - id: fouled-board-found-next-week
    story: >-
      A week after a pairs game, with the correction period long over, two members find that they held different cards as
      North on board 9.
    source: Laws 79C and 81C3, on our reading
    irregularity: fouled-board
    facts: {board-difference: cards, board-forms-differ: yes, score-query-time: after-period}
    expect:
      laws: [81C3, 79C1, 79C2, 92B]
      no-other-laws: yes
      says: [scores stand, do not say]

  - id: same-direction-at-both-tables
    story: >-
      A board is turned at one table of a match, so that one team holds the North-South cards at both. All four players
      there are at fault.
    source: Law 86B2(c)
    irregularity: fouled-board
    facts: {board-difference: wrong-way, event-form: teams, other-table-usual-way: yes, lost-board-fault: both-directly}
    expect:
      laws: [86B2(c)]
      not-laws: [86B1]
      verdict: [both sides get average minus]
      effects: [{kind: cancel-board}, {kind: adjust-score, score: artificial}, {kind: artificial-score, to: both-sides, average: minus}]

  - id: fouled-in-two-groups-verdict
    story: Two cards changed pockets after round three, and four tables have played each form.
    source: Law 87B
    irregularity: fouled-board
    facts: {board-difference: cards, board-forms-differ: yes, score-query-time: in-period, event-form: pairs, fouled-result-alone: no}
    expect:
      laws: [87B]
      verdict: [fouled, only with those of tables that played the same deal]
