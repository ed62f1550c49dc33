format: 1
cases:
  - id: ebu-limit-club
    story: On a club night, a player asks how long there is to query a table score.
    source: White Book 6.1.4
    irregularity: time-limit
    facts: {late-request: score, session-of-board: club}
    expect:
      laws: [WB 6.1.4, 79C1, 92B]
      says: [20 minutes]

  - id: ebu-limit-club-own-period
    story: A club has set its period at 15 minutes. A player asks how long there is to ask for a ruling.
    source: White Book 6.1.4
    irregularity: time-limit
    parameters: {correction-minutes: 15}
    facts: {late-request: ruling, session-of-board: club}
    expect:
      laws: [WB 6.1.4]
      says: [15 minutes]

  - id: ebu-limit-club-matchpointing
    story: The day after a county final, a pair finds that the scorer gave it the wrong matchpoints.
    source: White Book 8.79.1
    irregularity: time-limit
    facts: {late-request: later-error, session-of-board: club}
    expect:
      laws: [WB 8.79.1, 79C2]
      says: [advises at least 48 hours]

  - id: ebu-limit-stanzas
    story: In an EBU knockout match, a captain queries a score from the first of four stanzas.
    source: White Book 2.5.3
    irregularity: time-limit
    facts: {late-request: score, session-of-board: stanzas}
    expect:
      laws: [WB 2.5.3, WB 2.5.2, WB 8.79.2]
      says: [20 minutes, last stanza, ten minutes]

  - id: ebu-limit-stanzas-appeal
    story: A ruling in an EBU knockout match comes half an hour after the last stanza. A captain asks about appealing.
    source: White Book 2.5.3
    irregularity: time-limit
    facts: {late-request: appeal, session-of-board: stanzas}
    expect:
      laws: [WB 2.5.3, 92B]
      says: [from the ruling]

  - id: ebu-limit-claim
    story: After a one-session EBU pairs, a defender wants to take back agreement to a claim.
    source: White Book 2.5.4
    irregularity: time-limit
    facts: {late-request: ruling, session-of-board: last}
    expect:
      laws: [WB 2.5.4, 92B]
      says: [20 minutes, hand records]

  - id: ebu-limit-appeal
    story: After the first of four sessions of an EBU pairs, a pair asks how long it has to appeal.
    source: White Book 2.5.4
    irregularity: time-limit
    facts: {late-request: appeal, session-of-board: earlier}
    expect:
      laws: [WB 2.5.4, 92B]
      says: [20 minutes, ruling came later]

  - id: ebu-limit-first-session-score
    story: A pair queries a score from the first of three sessions of an EBU pairs.
    source: White Book 2.5.4
    irregularity: time-limit
    facts: {late-request: score, session-of-board: earlier}
    expect:
      laws: [WB 2.5.4, WB 2.5.2, 79C1]
      says: [last session of the event starts]

  - id: ebu-limit-second-session-score
    story: A pair queries a score from the second of three sessions of an EBU pairs.
    source: White Book 2.5.4
    irregularity: time-limit
    facts: {late-request: score, session-of-board: last-but-one}
    expect:
      laws: [WB 2.5.4, 79C1]
      says: [after the last session]

  - id: ebu-limit-last-session-score
    story: A pair queries a score from the last session of an EBU pairs.
    source: White Book 2.5.4
    irregularity: time-limit
    facts: {late-request: score, session-of-board: last}
    expect:
      laws: [WB 2.5.4, 79C1]
      says: [5 pm]

  - id: ebu-limit-second-session-official
    story: The scorer swapped two pairs' results in the second of three sessions of an EBU pairs.
    source: White Book 2.5.4
    irregularity: time-limit
    facts: {late-request: later-error, session-of-board: last-but-one}
    expect:
      laws: [WB 2.5.4, 79C2]
      says: [5 pm]

  - id: ebu-limit-first-session-official
    story: The scorer swapped two pairs' results in the first of three sessions of an EBU pairs.
    source: White Book 2.5.4
    irregularity: time-limit
    facts: {late-request: later-error, session-of-board: earlier}
    expect:
      laws: [WB 2.5.4, 79C2]
      says: [noon]

  - id: ebu-late-table-score
    story: >-
      After score queries close at an EBU congress, a pair proves that North keyed in 170 for 620. The organizer has no
      objection to a change.
    source: White Book 2.5.1
    irregularity: disputed-score
    facts:
      score-dispute: entry
      score-query-time: after-period
      scoring-error-certain: yes
      later-scoring-error: table
    expect:
      laws: [WB 2.5, WB 2.5.1, WB 2.5.5, 79C, 79C2, "83", 92A, 92B]
      no-other-laws: yes
      says: [score stands]

  - id: ebu-late-official-error
    story: >-
      The morning after an EBU congress, a pair proves that the scorer entered an adjustment the wrong way round. The
      organizer agrees to a change.
    source: White Book 8.79.2
    irregularity: disputed-score
    facts:
      score-dispute: entry
      score-query-time: after-period
      scoring-error-certain: yes
      later-scoring-error: official
    expect:
      laws: [WB 8.79.2, 79C2]
      says: [correcting it]

  - id: ebu-official-error-too-late
    story: >-
      A week after an EBU congress, a pair proves that the scorer entered an adjustment the wrong way round. The organizer has
      no objection to a change.
    source: White Book 2.5.1
    irregularity: disputed-score
    facts:
      score-dispute: entry
      score-query-time: after-period
      scoring-error-certain: yes
      later-scoring-error: expired
    expect:
      laws: [WB 2.5.1, 79C2]
      says: [score stands]

  - id: ebu-error-not-shown
    story: >-
      Just after the session, a pair says that 140 should be 170. Its opponents cannot remember, and the cards allow either.
    source: White Book 2.5
    irregularity: disputed-score
    facts: {score-dispute: entry, score-query-time: in-period, scoring-error-established: no}
    expect:
      laws: [WB 2.5, WB 6.1.4, 79C, 79C1, 79A1, "83", 92A, 92B]
      no-other-laws: yes
      says: [stands as written]
      follow-ups: [time-limit]

  - id: ebu-club-table-score-next-week
    story: >-
      A week after a club evening, both pairs agree that a score was entered for the wrong side. The club has no limit of its own
      for this, and its committee approves the change.
    source: Law 79C2 and White Book 0.3
    irregularity: disputed-score
    facts:
      score-dispute: entry
      score-query-time: after-period
      scoring-error-certain: yes
      organizer-allows-correction: yes
      later-scoring-error: club
    expect:
      laws: [79C2, WB 8.79.2]
      not-laws: [WB 2.5.1]
      says: [I am correcting it]

  - id: ebu-missing-card-next-day
    story: The morning after an EBU pairs, a player reports having played a board with only twelve cards.
    source: White Book 8.79.3
    irregularity: missing-card
    facts: {card-count: short, missing-card-noticed: too-late}
    expect:
      laws: [WB 8.79.3, 14B, 79C1]
      says: [result stands, time for rulings]

  - id: ebu-revoke-next-day
    story: The morning after an EBU pairs, South reports a revoke by West at trick four. Nothing else went wrong on the board.
    source: White Book 8.79.3
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-raised-late: yes, revoke-raised-when: out-of-time,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [WB 8.79.3, 81C3, 79C1, 92B, 64B5]
      says: [score stands, time for rulings]

  - id: ebu-limit-bbo
    story: An hour after an EBU game on BBO, a player asks whether a score can still be queried.
    source: White Book 2.5.6
    irregularity: time-limit
    facts: {late-request: score, session-of-board: bbo}
    expect:
      laws: [WB 2.5.6]
      no-other-laws: yes
      says: [20 minutes]

  - id: ebu-limit-swiss
    story: >-
      In an EBU Swiss teams of seven matches, a pair asks during match three whether it can still have a ruling on match one.
      There has been no break.
    source: White Book 8.80.6.1
    irregularity: time-limit
    facts: {late-request: ruling, session-of-board: earlier}
    expect:
      laws: [WB 2.5.4, WB 8.80.6.1, 92B]
      not-laws: [WB 2.5.3]
      says: [major break]

  - id: ebu-official-error-organizer-away
    story: >-
      The morning after an EBU congress, a pair proves that the scorer swapped two results in the first of three sessions.
      Nobody has asked the organizer.
    source: White Book 2.5.1
    irregularity: disputed-score
    facts:
      score-dispute: entry
      score-query-time: after-period
      scoring-error-certain: yes
      later-scoring-error: official
    expect:
      laws: [WB 2.5.1, 79C2, WB 8.79.2]
      says: [I am correcting it]

  - id: ebu-late-error-in-doubt
    story: >-
      After score queries close at an EBU congress, a pair says that a score is wrong. The opponents disagree, and no record
      settles it.
    source: Law 79C2
    irregularity: disputed-score
    facts: {score-dispute: entry, score-query-time: after-period, scoring-error-certain: no}
    expect:
      laws: [79C2]
      not-laws: [WB 2.5.1, WB 8.79.2]
      says: [room for doubt]

  - id: ebu-club-refuses-late-change
    story: >-
      A month after a club evening, both pairs agree that a score went to the wrong side. The committee will not reopen the
      results.
    source: Law 79C2
    irregularity: disputed-score
    facts:
      score-dispute: entry
      score-query-time: after-period
      scoring-error-certain: yes
      organizer-allows-correction: no
      later-scoring-error: club
    expect:
      laws: [79C2]
      not-laws: [WB 2.5.1, WB 8.79.2]
      says: [score stands]

  - id: ebu-two-revokes-next-day
    story: The morning after an EBU pairs, South reports that West revoked at trick four and East at trick seven.
    source: White Book 8.79.3
    irregularity: revoke
    facts:
      since-revoke: played
      play-over: yes
      revoke-by-dummy: no
      revoke-trick-twelve: no
      revoke-claim-disputed: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      revoke-ruled-by-players: no
      revoke-raised-late: yes
      revoke-raised-when: out-of-time
      other-revoke: yes
      other-revoke-kind: partner
      other-revoke-established: yes
    expect:
      laws: [WB 8.79.3]
      says: [score stands]

  - id: ebu-both-revoked-next-day
    story: The morning after an EBU pairs, South reports that West revoked at trick four, and admits to revoking at trick seven.
    source: White Book 8.79.3
    irregularity: revoke
    facts:
      since-revoke: played
      play-over: yes
      revoke-by-dummy: no
      revoke-trick-twelve: no
      revoke-claim-disputed: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      revoke-ruled-by-players: no
      revoke-raised-late: yes
      revoke-raised-when: out-of-time
      other-revoke: yes
      other-revoke-kind: opponents
      other-revoke-established: yes
    expect:
      laws: [WB 8.79.3]
      not-laws: [64B7]
      says: [score stands]

  - id: ebu-limit-stanzas-official
    story: >-
      The day after an EBU knockout match of four stanzas, a captain finds that the scorer entered the result the wrong way
      round.
    source: White Book 2.5.3
    irregularity: time-limit
    facts: {late-request: later-error, session-of-board: stanzas}
    expect:
      laws: [WB 2.5, WB 2.5.3, WB 8.79.2, 79C2]
      no-other-laws: yes
      not-laws: [WB 2.5.4]
      says: [noon]

  - id: ebu-missing-card-before-lead
    story: During the auction, West counts twelve cards. The thirteenth is still in the board.
    source: Law 14A1
    irregularity: missing-card
    facts: {card-count: short, missing-card-noticed: before-lead, missing-card-found: elsewhere}
    expect:
      laws: [14A1]
      not-laws: [WB 8.79.3]

  - id: ebu-revoke-two-rounds-later
    story: >-
      Two rounds later in an EBU pairs, South reports a revoke by West at trick four. It made no difference to the number of
      tricks.
    source: Law 64B5
    irregularity: revoke
    facts:
      since-revoke: played
      play-over: yes
      revoke-by-dummy: no
      revoke-trick-twelve: no
      revoke-claim-disputed: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      revoke-ruled-by-players: no
      other-revoke: no
      revoke-raised-late: yes
      revoke-raised-when: after-round
      revoke-damage: no
    expect:
      laws: [64B5]
      not-laws: [WB 8.79.3]

  - id: ebu-limit-bbo-appeal
    story: The director of an EBU game on BBO gives a ruling half an hour after the session. The losers ask about appealing.
    source: White Book 1.7.12
    irregularity: time-limit
    facts: {late-request: appeal, session-of-board: bbo}
    expect:
      laws: [WB 1.7.12]
      no-other-laws: yes
      says: [I will set a deadline]

  - id: ebu-score-put-right-in-time
    story: Ten minutes after an EBU pairs, both sides agree that North keyed in 50 for 500.
    source: Law 79C1
    irregularity: disputed-score
    facts: {score-dispute: entry, score-query-time: in-period, scoring-error-established: yes}
    expect:
      laws: [79C1]
      not-laws: [79C2]

  - id: ebu-director-sees-old-table-error
    story: A week after an EBU pairs, the director notices that one table keyed in 50 for 500. Both pairs confirm it.
    source: White Book 2.5.1
    irregularity: director-powers
    facts: {power-in-question: unlikely-score, score-query-time: after-period, scoring-error-certain: yes, later-scoring-error: table}
    expect:
      laws: [WB 2.5.1, 79C2, 81C3]
      says: [score stands]

  - id: ebu-contract-queried-next-week
    story: A week after an EBU pairs, a pair says that its contract was doubled. The opponents agree that North left out the double.
    source: White Book 2.5.1
    irregularity: disputed-score
    facts: {score-dispute: contract, score-query-time: after-period, scoring-error-certain: yes, later-scoring-error: table}
    expect:
      laws: [WB 2.5.1, 79C2, 79C]
      not-laws: [79B3]
      says: [score stands]

  - id: ebu-contract-queried-at-once
    story: As North enters the score in an EBU pairs, East says that the contract was doubled. South denies it.
    source: Law 85A1
    irregularity: disputed-score
    facts: {score-dispute: contract, score-query-time: in-round}
    expect:
      laws: [85A1]
      not-laws: [79C]
      says: [most probably]

  - id: ebu-fouled-board-found-next-week
    story: >-
      A week after an EBU congress, a pair proves that two hands of board 9 were swapped halfway through the last session. The
      organizer has no objection to a change.
    source: White Book 2.5.1
    irregularity: fouled-board
    facts: {board-difference: cards, board-forms-differ: yes, score-query-time: after-period}
    expect:
      laws: [WB 2.5.1, 79C2, 79C1, 81C3]
      not-laws: [92B, 87B]
      says: [score queries have closed, Never do so after the last limit]
      follow-ups: [time-limit]

  - id: ebu-misboarded-for-everyone
    story: Days later, a board turns out to have differed from the hand record at every table.
    source: Law 87A
    irregularity: fouled-board
    facts: {board-difference: cards, board-forms-differ: no, score-query-time: after-period}
    expect:
      laws: [87A]
      not-laws: [WB 2.5.1]
      says: [not fouled]

  - id: ebu-club-limit-verdict
    story: A club player asks how long there is to query a score.
    source: White Book 6.1.4
    irregularity: time-limit
    facts: {late-request: score, session-of-board: club}
    expect:
      verdict: [20 minutes, scores are published]
