format: 1
cases:
  - id: ebu-fourteen-seen-and-played
    story: North sorts 14 cards without counting. The card goes back to East, and the board is played.
    source: White Book 8.13.2
    irregularity: wrong-number-of-cards
    facts:
      card-count: over-and-under
      wrong-hand-called: no
      misplaced-card-seen: yes
      board-just-dealt: no
      misplaced-card-affected: no
    expect:
      laws: [WB 8.13.2, 13A2, 7B2, 16B1, WB 8.12.3, 13A1]
      not-laws: [13B]
      says: [standard penalty, must not use]
      effects:
        - {kind: penalize, side: offenders, type: procedural}

  - id: ebu-fourteen-after-a-pass
    story: North passes with 14 cards. A small club goes back to East, and the board goes on.
    source: White Book 8.13.2
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: yes, ruling-request-time: during-play, deal-correctable: yes}
    expect:
      status: paused
      asks: misplaced-card-affected
      laws: [WB 8.13.2, 13B1]
      says: [standard penalty]
      effects:
        - {kind: penalize, side: offenders, type: procedural}

  - id: ebu-fourteen-counted-face-down
    story: North counts 14 cards face down, and calls the director.
    source: White Book 3.3.4.3
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: no, misplaced-card-seen: no, board-just-dealt: no}
    expect:
      laws: [13A1]
      not-laws: [WB 8.13.2]

  - id: ebu-fourteen-just-dealt
    story: On a board just dealt, North looks at 14 cards.
    source: White Book 8.13.2
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: no, misplaced-card-seen: yes, board-just-dealt: yes}
    expect:
      laws: [WB 8.13.2, 6D1]
      says: [standard penalty]
      effects:
        - {kind: redo, what: shuffle}
        - {kind: new-deal, dealer: same}

  - id: ebu-arrow-switch-missed
    story: In a one-winner movement, a table forgets the arrow-switch.
    source: White Book 8.87.1
    irregularity: board-handling
    facts: {handling-fault: wrong-way, score-query-time: in-round, turned-board-scoring: yes}
    expect:
      laws: [WB 8.87.1, WB 2.8.2]
      says: [counts that way round]

  - id: ebu-turned-at-first-table
    story: At teams, East takes the North cards. The other table has not had the board.
    source: White Book 3.3.6.1
    irregularity: wrong-board
    facts: {wrong-board-kind: wrong-way, score-query-time: in-round, turned-board-scoring: other-table}
    expect:
      laws: [WB 8.87.1, WB 3.3.6]
      says: [turn it at the other table]

  - id: ebu-turned-at-second-table
    story: In a knockout, one board of the first stanza is played the wrong way round at the second table.
    source: White Book 8.6.2
    irregularity: fouled-board
    facts: {board-difference: wrong-way, score-query-time: in-round, turned-board-scoring: teams, wrong-seating: some-replayable, match-result-knowable: no}
    expect:
      laws: [WB 8.7.3.2, WB 8.6.2, 6D3, 86B2]
      says: [next stanza]
      effects:
        - {kind: cancel-board}
        - {kind: new-deal, dealer: same}

  - id: ebu-turned-with-two-winners
    story: At two-winner pairs, a board is played the wrong way round, and the scoring cannot take it.
    source: White Book 8.87.1 and 8.7.3.2
    irregularity: board-handling
    facts: {handling-fault: wrong-way, score-query-time: in-round, turned-board-scoring: no, event-form: pairs}
    expect:
      laws: [WB 8.87.1, WB 8.7.3.2]
      says: [cancelled]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: minus}

  - id: ebu-wrong-section
    story: A pair moves to the same table of the other section, and starts a board that is new to all four.
    source: White Book 8.15.1
    irregularity: wrong-board
    facts: {wrong-board-kind: wrong-board, wrong-board-started: yes, event-form: pairs, wrong-board-played-before: no}
    expect:
      laws: [WB 8.15.1, 15B2]
      says: [wrong section]

  - id: ebu-fourteen-seen-and-used
    story: North sorts 14 cards, one of them a queen that goes back to East. North later finesses East for it.
    source: White Book 8.13.2
    irregularity: wrong-number-of-cards
    facts:
      card-count: over-and-under
      wrong-hand-called: no
      misplaced-card-seen: yes
      board-just-dealt: no
      misplaced-card-affected: yes
    expect:
      laws: [WB 8.13.2, 13A2]
      not-laws: [13B]
      says: [adjusting the score]
      effects:
        - {kind: penalize, side: offenders, type: procedural}
        - {kind: adjust-score, score: assigned}

  - id: ebu-board-turned-during-play
    story: During play, a player turns the board to read the vulnerability, and leaves it so.
    source: White Book 8.7.3.2
    irregularity: board-handling
    facts: {handling-fault: board-moved}
    expect:
      laws: [7A, 7D, 90A, WB 8.7.3.2]
      says: [both are at fault]

  - id: ebu-turned-found-next-week
    story: A pair finds, after score queries have closed, that it was scored in the wrong direction on one board.
    source: White Book 2.5.1
    irregularity: fouled-board
    facts:
      board-difference: wrong-way
      score-query-time: after-period
      scoring-error-certain: yes
      later-scoring-error: expired
    expect:
      laws: [WB 2.5.1]
      not-laws: [WB 8.87.1, WB 2.5.2]
      says: [have closed, score stands]

  - id: ebu-wrong-section-not-started
    story: A pair sits down in the wrong section. Nobody has taken a hand.
    source: Law 5B
    irregularity: wrong-board
    facts: {wrong-board-kind: wrong-board, wrong-board-started: no, event-form: pairs, wrong-board-played-before: no}
    expect:
      laws: [5B]
      not-laws: [WB 8.15.1]

  - id: ebu-wrong-section-played-before
    story: A pair in the wrong section starts a board that its opponents have already played.
    source: White Book 8.15.1
    irregularity: wrong-board
    facts: {wrong-board-kind: wrong-board, wrong-board-started: yes, event-form: pairs, wrong-board-played-before: yes}
    expect:
      laws: [15B1]
      not-laws: [WB 8.15.1]
      says: [cancelled]
      effects:
        - {kind: cancel-board}

  - id: ebu-wrong-board-at-teams
    story: At teams, a table starts a board of the next set. Both tables can still play it.
    source: Law 15B, footnote
    irregularity: wrong-board
    facts:
      wrong-board-kind: wrong-board
      wrong-board-started: yes
      event-form: teams
      wrong-board-played-before: no
      wrong-board-comparable: yes
    expect:
      laws: [15B fn]
      not-laws: [WB 8.15.1]

  - id: ebu-fourteen-just-dealt-and-counted
    story: On a board just dealt, North counts 14 cards face down.
    source: Law 6D1
    irregularity: wrong-number-of-cards
    facts: {card-count: over-and-under, wrong-hand-called: no, misplaced-card-seen: no, board-just-dealt: yes}
    expect:
      laws: [6D1, 6B]
      effects:
        - {kind: redo, what: shuffle}
        - {kind: new-deal, dealer: same}

  - id: ebu-fourteen-found-at-trick-ten
    story: At trick ten, North turns out to have had 14 cards and East 12. The board has to be cancelled.
    source: White Book 8.12.8 and 8.13.2
    irregularity: wrong-number-of-cards
    facts:
      card-count: over-and-under
      wrong-hand-called: yes
      ruling-request-time: during-play
      deal-correctable: no
      true-result-foreseeable: no
      event-form: pairs
      lost-board-fault: both-directly
    expect:
      laws: [WB 8.13.2, 13B2]
      says: [no penalty for a lost board]
      effects:
        - {kind: cancel-board}
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: minus}

  - id: ebu-arrow-switch-verdict
    story: At pairs with one winner, a table misses the arrow-switch and says so at once.
    source: White Book 8.87.1
    irregularity: wrong-board
    facts: {wrong-board-kind: wrong-way, score-query-time: in-round, turned-board-scoring: yes}
    expect:
      verdict: [counts that way round, no penalty]
      no-other-laws: yes
      laws: [WB 8.87.1, WB 2.8.2]
