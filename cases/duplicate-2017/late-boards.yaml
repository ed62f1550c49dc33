format: 1
cases:
  - id: late-unplayed-board-out-of-time
    story: The day after the session, a pair first raises a board that it could not finish.
    source: Law 92B
    irregularity: unplayed-board
    facts: {ruling-request-time: too-late, finish-foreseeable: yes}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-unplayed-board
    story: At the interval you find that a board stopped at trick ten was given an average.
    source: Law 12C1(a)
    irregularity: unplayed-board
    facts: {board-scored: yes, ruling-request-time: in-time, finish-foreseeable: yes}
    expect: {laws: [12C1(a)], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-fourteen-cards
    story: A round later, the next table finds that North played with 14 cards and East with 12.
    source: Law 13D
    irregularity: wrong-number-of-cards
    facts: {board-scored: yes, ruling-request-time: in-time, card-count: over-and-under, true-result-foreseeable: yes}
    expect: {laws: [13D], effects: [{kind: cancel-board}, {kind: adjust-score, score: assigned}]}
  - id: late-wrong-number-of-cards-out-of-time
    story: The day after the session, a pair first raises a hand of 14 cards.
    source: Law 92B
    irregularity: wrong-number-of-cards
    facts: {ruling-request-time: too-late, card-count: over-and-under}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-hidden-card-out-of-time
    story: The day after the session, a pair first raises a card hidden in dummy.
    source: Law 92B
    irregularity: wrong-number-of-cards
    facts: {ruling-request-time: too-late, card-count: dummy-hidden}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-missing-card
    story: When the board is scored, a card of a defender is found on the floor. Its absence caused no revoke.
    source: Laws 14B2 and 14B4
    irregularity: missing-card
    facts: {board-scored: yes, ruling-request-time: in-time, card-count: short, missing-card-noticed: after-play, missing-card-found: elsewhere, offender: defender, restored-card-revoke: no}
    expect: {laws: [14B2, 14B4, 13 fn], effects: []}
  - id: late-missing-card-correction-period
    story: The time for rulings is over, but not the time for corrections. A card left in the board had caused a costly revoke.
    source: Laws 14B4, 64B5 and 64C1
    irregularity: missing-card
    facts: {ruling-request-time: too-late, card-count: short, missing-card-noticed: after-play, missing-card-found: elsewhere, offender: defender, restored-card-revoke: yes, since-restored-revoke: won-trick, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: yes, revoke-raised-when: after-round, revoke-damage: yes}
    expect: {laws: [14B4, 64B5, 64C1, 79C1], not-laws: [64A, 14A3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-missing-card-after-corrections
    story: A week later, a hand is found to have been short.
    source: Laws 14B and 79C1
    irregularity: missing-card
    facts: {ruling-request-time: too-late, card-count: short, missing-card-noticed: too-late}
    expect: {laws: [14B, 79C1], effects: [], says: ["result stands"]}
  - id: late-missing-card-out-of-time
    story: The day after the session, a pair first raises a card that it knew in the play to be missing.
    source: Law 92B
    irregularity: missing-card
    facts: {ruling-request-time: too-late, card-count: short, missing-card-noticed: in-play}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-dummy-card-hidden
    story: After the round, the defenders show that a card hidden in dummy misled them.
    source: Laws 41D and 12A1
    irregularity: dummy-card-hidden
    facts: {board-scored: yes, ruling-request-time: in-time, dummy-card-whereabouts: in-dummy, dummy-failed-to-follow: no, dummy-layout-damage: yes}
    expect: {laws: [41D, 12A1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-dummy-card-hidden-out-of-time
    story: The day after the session, a pair first raises a card hidden in dummy.
    source: Law 92B
    irregularity: dummy-card-hidden
    facts: {ruling-request-time: too-late, dummy-card-whereabouts: in-dummy}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-dummy-card-in-board
    story: When the board is scored, a card of dummy's is found in the pocket. Not seeing it misled the defenders.
    source: Laws 14B2 and 12A1
    irregularity: dummy-card-hidden
    facts: {board-scored: yes, ruling-request-time: in-time, dummy-card-whereabouts: elsewhere, missing-card-noticed: after-play, restored-card-revoke: no, dummy-layout-damage: yes}
    expect: {laws: [14B2, 12A1], not-laws: [14A3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-dummy-card-lost
    story: When the board is scored, dummy turns out to have been a card short. It cannot be found, and did no harm.
    source: Law 14B3
    irregularity: dummy-card-hidden
    facts: {board-scored: yes, ruling-request-time: in-time, dummy-card-whereabouts: not-found, missing-card-noticed: after-play, restored-card-revoke: no, dummy-layout-damage: no}
    expect: {laws: [14B3], not-laws: [14A3], effects: []}
  - id: late-wrong-board-out-of-time
    story: The day after the session, a pair first raises a board played twice.
    source: Law 92B
    irregularity: wrong-board
    facts: {ruling-request-time: too-late, wrong-board-kind: wrong-board}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-wrong-hand-no-call
    story: A player took cards from the wrong board, but changed them before calling. The board is scored.
    source: Law 15A1
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: wrong-hand, wrong-hand-calls: none}
    expect: {laws: [15A1], effects: [], says: ["score stands"]}
  - id: late-wrong-hand-call-replaced
    story: A player called on the wrong cards and then afresh. Partner used the first call, and the board is scored.
    source: Laws 15A2(c) and 16C3
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: wrong-hand, wrong-hand-calls: offender, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [15A2(c), 16C3, 15A2(b)], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-wrong-hand-played
    story: A player bid the whole auction on cards from another board, and the result was scored.
    source: Law 15A2(a)
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: wrong-hand, wrong-hand-calls: partner, true-result-foreseeable: yes}
    expect: {laws: [15A2(a), 15A1], effects: [{kind: cancel-board}, {kind: adjust-score, score: assigned}]}
  - id: late-call-repeated
    story: On their real board, a player opened as before on the cards taken by mistake. The board is scored.
    source: Law 15A3
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: hand-returns, wrong-hand-call-repeated: yes}
    expect: {laws: [15A3, 15A3 fn], not-laws: [15A2(c)], effects: [], says: ["score stands"]}
  - id: late-call-differed
    story: On their real board, a player passed the cards that she had opened by mistake. The board is scored.
    source: Law 15A3
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: hand-returns, wrong-hand-call-repeated: no, wrong-hand-same-opponents: yes, true-result-foreseeable: yes}
    expect: {laws: [15A3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-board-played-twice
    story: A pair is found to have played and scored a board for the second time.
    source: Laws 15B1 and 15B3
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: wrong-board, event-form: pairs, wrong-board-played-before: yes}
    expect: {laws: [15B1, 15B3], not-laws: [15A4], effects: [{kind: cancel-board}]}
  - id: late-board-new-to-all
    story: A table played and scored a board meant for the next round. It was new to all four.
    source: Law 15B2
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: wrong-board, event-form: pairs, wrong-board-played-before: no}
    expect: {laws: [15B2], effects: [], says: ["score stands"]}
  - id: late-wrong-pocket
    story: After the round it comes out that a player had looked at another's hand, and that it affected the result.
    source: Law 16D2(c)
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: wrong-pocket, extraneous-affected-result: yes}
    expect: {laws: [16D2(c)], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-misboarded
    story: The time for rulings is over, but not the time for corrections. Half the field had two hands swapped.
    source: Law 87B
    irregularity: wrong-board
    facts: {ruling-request-time: too-late, wrong-board-kind: misboarded, board-forms-differ: yes, score-query-time: in-period, event-form: pairs, fouled-result-alone: no}
    expect: {laws: [87B], effects: []}
  - id: late-fouled-board
    story: The time for rulings is over, but not the time for corrections. A board is found to be fouled.
    source: Law 87B
    irregularity: fouled-board
    facts: {ruling-request-time: too-late, board-difference: cards, board-forms-differ: yes, score-query-time: in-period, event-form: pairs, fouled-result-alone: no}
    expect: {laws: [87B], effects: []}
  - id: late-wrong-board-count
    story: When the board is scored, one hand has 14 cards and another 12.
    source: Law 13D
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: wrong-count, card-count: over-and-under, true-result-foreseeable: yes}
    expect: {laws: [13D], effects: [{kind: cancel-board}, {kind: adjust-score, score: assigned}]}
  - id: late-fouled-board-count
    story: When the board is scored, one hand has 14 cards and another 12.
    source: Law 13D
    irregularity: fouled-board
    facts: {board-scored: yes, ruling-request-time: in-time, board-difference: wrong-count, card-count: over-and-under, true-result-foreseeable: yes}
    expect: {laws: [13D], effects: [{kind: cancel-board}, {kind: adjust-score, score: assigned}]}
  - id: late-misdeal-count
    story: When the board is scored, one hand has 14 cards and another 12.
    source: Law 13D
    irregularity: misdeal
    facts: {board-scored: yes, ruling-request-time: in-time, deal-fault: wrong-count, card-count: over-and-under, true-result-foreseeable: yes}
    expect: {laws: [13D], effects: [{kind: cancel-board}, {kind: adjust-score, score: assigned}]}
  - id: late-misdeal-out-of-time
    story: The day after the session, a pair first raises a board that was not shuffled.
    source: Law 92B
    irregularity: misdeal
    facts: {ruling-request-time: too-late, deal-fault: not-shuffled}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-not-shuffled
    story: At the interval, a board turns out to be last week's deal.
    source: Law 6D2
    irregularity: misdeal
    facts: {board-scored: yes, ruling-request-time: in-time, deal-fault: old-deal, replay-event: no}
    expect: {laws: [6D2], effects: [{kind: cancel-board}]}
  - id: late-dealt-wrongly
    story: When the board is scored, a player says that it was dealt back and forth.
    source: Law 6D1
    irregularity: misdeal
    facts: {board-scored: yes, ruling-request-time: in-time, deal-fault: dealt-wrongly}
    expect: {laws: [6D1, 90A], effects: [], says: ["score stands"]}
  - id: late-mismarked-board
    story: When the board is scored, its vulnerability turns out to be marked wrongly.
    source: Law 2
    irregularity: board-handling
    facts: {board-scored: yes, ruling-request-time: in-time, handling-fault: markings}
    expect: {laws: ["2"], effects: []}
  - id: late-cards-not-counted
    story: When the board is scored, a player admits that she did not count her cards.
    source: Law 7B2
    irregularity: board-handling
    facts: {board-scored: yes, ruling-request-time: in-time, handling-fault: not-checked}
    expect: {laws: [7B2, 7A, 5B, 90A], effects: [], follow-ups: [wrong-number-of-cards]}
  - id: late-fouled-after-corrections
    story: A week later, a board is found to have been fouled.
    source: Laws 79C1 and 79C2
    irregularity: fouled-board
    facts: {ruling-request-time: too-late, board-difference: cards, board-forms-differ: yes, score-query-time: after-period}
    expect: {laws: [79C1, 79C2], not-laws: [87B], effects: [], says: ["scores stand"], follow-ups: [disputed-score]}
  - id: late-board-handling-out-of-time
    story: The day after the session, a pair first raises an opponent's touching of its cards.
    source: Law 92B
    irregularity: board-handling
    facts: {ruling-request-time: too-late, handling-fault: touched}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-hidden-card-counted
    story: After the round, a count shows that a card was hidden in dummy. It did no harm.
    source: Law 12A1
    irregularity: wrong-number-of-cards
    facts: {board-scored: yes, ruling-request-time: in-time, card-count: dummy-hidden, dummy-failed-to-follow: no, dummy-layout-damage: no}
    expect: {laws: [12A1], effects: []}
  - id: late-dummy-card-after-corrections
    story: A week later, a card of dummy's is found in the pocket.
    source: Laws 14B and 79C1
    irregularity: dummy-card-hidden
    facts: {ruling-request-time: too-late, dummy-card-whereabouts: elsewhere, missing-card-noticed: too-late}
    expect: {laws: [14B, 79C1], effects: []}
  - id: late-wrong-hand-out-of-time
    story: The day after the session, a pair first raises a hand taken from the wrong board.
    source: Law 92B
    irregularity: wrong-board
    facts: {ruling-request-time: too-late, wrong-board-kind: wrong-hand, wrong-hand-calls: partner}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-hand-returned-out-of-time
    story: The day after the session, a pair first raises a different call on cards seen before.
    source: Law 92B
    irregularity: wrong-board
    facts: {ruling-request-time: too-late, wrong-board-kind: hand-returns, wrong-hand-call-repeated: no}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-wrong-board-at-teams
    story: In a team match, one table played and scored a board from the next set. The other table can still play it.
    source: Law 15B fn
    irregularity: wrong-board
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-board-kind: wrong-board, event-form: teams, wrong-board-played-before: no, wrong-board-comparable: yes}
    expect: {laws: [15B fn], not-laws: [15B2], effects: []}
  - id: late-dealt-wrongly-out-of-time
    story: The day after the session, a pair first raises a board dealt back and forth.
    source: Law 92B
    irregularity: misdeal
    facts: {ruling-request-time: too-late, deal-fault: dealt-wrongly}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-touched-cards
    story: After the round, a player complains that an opponent took her cards from the board.
    source: Law 7B3
    irregularity: board-handling
    facts: {board-scored: yes, ruling-request-time: in-time, handling-fault: touched, touching-allowed: no}
    expect: {laws: [7B3], effects: []}
  - id: late-markings-next-day
    story: The next day, a board is found to be marked with the wrong vulnerability.
    source: Law 2
    irregularity: board-handling
    facts: {ruling-request-time: too-late, handling-fault: markings}
    expect: {laws: ["2"], not-laws: [92B], effects: []}

  - id: late-wrong-way-at-pairs
    story: The traveller shows that two pairs played board 12 in each other's direction.
    source: Our reading of Laws 5B, 79C1 and 82A
    irregularity: wrong-board
    facts: {board-scored: yes, wrong-board-kind: wrong-way, score-query-time: in-period, event-form: pairs}
    expect:
      verdict: [counts as played]
      says: [Exchange the pair numbers]

  - id: late-wrong-way-next-week
    story: A week later both pairs agree that they played a board in each other's direction. The organizer allows a change.
    source: Law 79C2, and the WBF Commentary on Law 79C
    irregularity: fouled-board
    facts: {board-scored: yes, board-difference: wrong-way, score-query-time: after-period, scoring-error-certain: yes, organizer-allows-correction: yes}
    expect:
      laws: [79C2]
      not-laws: [79B3]
      verdict: [correcting it]

  - id: late-wrong-way-at-teams
    story: >-
      On comparing scores, a team finds that it held the North-South cards at both tables, because the board was put down
      turned by the director.
    source: Law 86B2(a)
    irregularity: board-handling
    facts: {board-scored: yes, handling-fault: wrong-way, score-query-time: in-period, event-form: teams, other-table-usual-way: yes, lost-board-fault: neither, match-result-knowable: yes}
    expect:
      laws: [86B2(a), 86A]
      verdict: [both sides get average plus]
      effects: [{kind: cancel-board}, {kind: adjust-score, score: artificial}, {kind: artificial-score, to: both-sides, average: plus}]

  - id: late-wrong-table-new-board
    story: East-West went to the wrong table and played a board that was new to all four.
    source: Law 15B2
    irregularity: board-handling
    facts: {board-scored: yes, handling-fault: wrong-table, ruling-request-time: in-time, event-form: pairs, wrong-board-played-before: no}
    expect:
      laws: [15B2]
      verdict: [the score stands]

  - id: late-wrong-table-out-of-time
    story: Next day a pair says that it played a round at the wrong table.
    source: Law 92B
    irregularity: board-handling
    facts: {board-scored: yes, handling-fault: wrong-table, ruling-request-time: too-late}
    expect:
      laws: [92B]
      verdict: [time for rulings has run out]

  - id: late-short-hand-passed-out
    story: The next table finds only twelve cards in West's pocket. The board had been passed out and scored.
    source: Laws 14A3 and 22B
    irregularity: missing-card
    facts: {board-scored: yes, card-count: short, missing-card-noticed: passed-out}
    expect:
      laws: [14A3, 7B2, 90A]
      verdict: [stays passed out]
