format: 1
cases:
  - id: sc-weighted-imps-unplayed-board
    story: >-
      In Swiss teams one table has no time to start a board. At the other table one team has scored an unusually good
      300 on it, worth about 7 IMPs against the likely results.
    source: >-
      https://www3.dal12.sl.bridgebase.com/forums/topic/73862-average-score-and-unusual-result-in-team/page__p__880691
    published: yes
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: teams, team-results: one, other-table-result: clearly-favourable}
    expect:
      laws: [86B1, 12C1(c), 78B, 12A2, 84D, 12A]
      not-laws: [12C2, 86B2, 12C1(d)]
      effects: [{kind: adjust-score, score: assigned}]

  - id: wbf-fouled-board-played-at-both-tables
    story: >-
      Both tables of a league match finish a board, but a dealing fault gave them different cards. There is no time for
      another board, and the teams have not yet compared.
    source: WBF Commentary, Law 86
    published: yes
    irregularity: unplayed-board
    facts:
      {finish-foreseeable: no, event-form: teams, team-results: not-comparable, lost-board-fault: neither,
       match-result-knowable: no, substitute-board: no}
    expect:
      laws: [86B2(a), 86B2 fn, 86B3, 12C2(a), 12C2(b)]
      not-laws: [86B1]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: plus}

  - id: teams-missing-result-is-certain
    story: In a league match one table cannot start a board. The other made 3NT with nine top tricks, as anyone would.
    source: WBF Commentary, Law 86
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: teams, team-results: one, other-table-result: predictable}
    expect:
      laws: [86B1, 12C1(a)]
      not-laws: [12C2, 86B2]
      effects: [{kind: adjust-score, score: assigned}]

  - id: teams-ordinary-result-match-over
    story: >-
      In a knockout, East-West's slowness costs a board on which the other table made an ordinary 110 in one of several
      possible partscores. The teams have compared all their other scores.
    source: Laws 86A, 86B1 and 12C2(b)
    irregularity: unplayed-board
    facts:
      {finish-foreseeable: no, event-form: knockout, team-results: one, other-table-result: ordinary,
       match-result-knowable: yes, lost-board-fault: one-directly}
    expect:
      laws: [86A, 12C2(b), 86B1, 12C4]
      says: [may not be redealt]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: minus}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: teams-substitute-board
    story: >-
      Early in a league match a board is dropped face up before either table has played it. There is plenty of time, and
      the director wants it replaced.
    source: Laws 6D3 and 86A
    irregularity: unplayed-board
    facts:
      {finish-foreseeable: no, event-form: teams, team-results: none, match-result-knowable: no,
       substitute-board: yes}
    expect:
      laws: [86A, 6D3]
      effects:
        - {kind: cancel-board}
        - {kind: new-deal, dealer: same}

  - id: teams-one-at-fault-good-result
    story: >-
      In a league match one pair fouls a board between the tables. Before that, their opponents had made a thin slam on
      it.
    source: Law 86B2(b)
    irregularity: unplayed-board
    facts:
      {finish-foreseeable: no, event-form: teams, team-results: not-comparable, lost-board-fault: one-directly,
       assigned-beats-average-plus: yes}
    expect:
      laws: [86B2(b), 12C1(c), 86B3]
      not-laws: [86B1]
      effects: [{kind: adjust-score, score: assigned}]

  - id: teams-one-at-fault-poor-results
    story: >-
      In a league match one pair's lateness costs two boards. On each, their opponents had a poor result at the other
      table.
    source: Law 86B2(b)
    irregularity: unplayed-board
    facts:
      {finish-foreseeable: no, event-form: teams, team-results: several-boards, lost-board-fault: one-directly,
       assigned-beats-average-plus: no}
    expect:
      laws: [86B2(b), 86B3, 12C2(b)]
      says: [normally three IMPs]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: minus}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: teams-both-at-fault
    story: >-
      In a league match both pairs at one table sit the wrong way, and play two boards that the other table has
      finished.
    source: Law 86B2(c)
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: teams, team-results: not-comparable, lost-board-fault: both-directly}
    expect:
      laws: [86B2(c), 12C2(b), 86B2 fn, 86B3]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: minus}

  - id: teams-fouled-board-replaced
    story: >-
      Halfway through a league match, the teams find that the dealing machine gave the two tables different cards on
      board 3. Twelve boards remain, and the director has time for one more and wants it played.
    source: Law 86B2(a)
    irregularity: fouled-board
    facts:
      {board-difference: cards, board-forms-differ: yes, event-form: teams, lost-board-fault: neither,
       match-result-knowable: no, substitute-board: yes, score-query-time: in-period}
    expect:
      laws: [87C, 86B2(a), 86B2 fn, 86A, 86B3]
      not-laws: [86B1, 12C2]
      effects: [{kind: cancel-board}, {kind: new-deal, dealer: same}]

  - id: other-table-slam-verdict
    story: The other table has made a thin slam. This table overhears the result and cannot play the board.
    source: Law 86B1
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: teams, team-results: one, other-table-result: clearly-favourable}
    expect:
      laws: [86B1]
      verdict: [other table's result stands, no average]
      effects: [{kind: adjust-score, score: assigned}]
