format: 1
cases:
  - id: ebu-hesitation-next-morning
    story: Next morning, a pair asks for a ruling on a slow pass.
    source: White Book 2.5.1
    irregularity: unauthorized-information
    facts: {ruling-request-time: too-late}
    expect:
      laws: [92B, 81C3, WB 2.5]
      not-laws: [WB 8.9.1]
      says: [20 minutes, score stands]

  - id: ebu-claim-next-morning
    story: Next morning, while scores can still be queried, a defender wants back a trick from an agreed claim.
    source: White Book 2.5.1 and 8.79.3
    irregularity: claim
    facts: {ruling-request-time: too-late, claim-revoke-found: no}
    expect:
      laws: [WB 8.79.3, WB 2.5.1, 92B]
      not-laws: [69B]
      says: [time for rulings, has run out]

  - id: ebu-concession-next-morning
    story: Next morning, while scores can still be queried, declarer wants back a trick that could not have been lost.
    source: White Book 2.5.1 and 8.79.3
    irregularity: concession
    facts: {ruling-request-time: too-late, claim-in-correction-period: yes}
    expect:
      laws: [WB 8.79.3, WB 2.5.1, 92B]
      not-laws: ["71"]
      says: [time for rulings, has run out]

  - id: ebu-last-trick-next-morning
    story: Next morning, a pair says that the last trick was led from the wrong hand.
    source: White Book 8.79.3
    irregularity: lead-out-of-turn
    facts: {ruling-request-time: too-late, wrong-lead: later, last-trick-lead: yes, claim-in-correction-period: yes}
    expect:
      laws: [WB 8.79.3, 92B]
      not-laws: [53A]
      says: [time for rulings, has run out]

  - id: ebu-last-trick-after-the-round
    story: After the round, a pair says that the last trick was led from the wrong hand.
    source: Law 53A, footnote
    irregularity: lead-out-of-turn
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-lead: later, last-trick-lead: yes}
    expect:
      laws: [53A fn]
      not-laws: [WB 8.79.3]
      says: [as if the correct hand had led]

  - id: ebu-short-hand-next-morning
    story: Next morning, while scores can still be queried, a pair says that declarer played with twelve cards.
    source: White Book 8.79.3
    irregularity: missing-card
    facts: {ruling-request-time: too-late, card-count: short, missing-card-noticed: after-play}
    expect:
      laws: [WB 8.79.3]
      not-laws: ["64"]
      says: [time for rulings]

  - id: ebu-wrong-ruling-next-morning
    story: Next morning, while scores can still be queried, the director finds that she misread a law.
    source: White Book 8.79.3
    irregularity: director-error
    facts: {ruling-request-time: too-late, claim-in-correction-period: yes, wrong-ruling-board: finished}
    expect:
      laws: [WB 8.79.3, 92B]
      says: [score stands]

  - id: ebu-wrong-ruling-after-the-round
    story: After the round, the director finds that she transferred a trick too many.
    source: White Book 8.82.1
    irregularity: director-error
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-ruling-board: finished, wrong-ruling-repairable: yes}
    expect:
      laws: [82C]
      not-laws: [WB 8.79.3]
      says: [correcting it now]

  - id: ebu-revoke-noticed-next-morning
    story: Next morning the director sees a revoke in the play records.
    source: White Book 8.79.3
    irregularity: director-powers
    facts: {ruling-request-time: too-late, power-in-question: unreported}
    expect:
      laws: [WB 8.79.3, 81C3, 79C1, 92B]
      not-laws: [81C4, 92C]
      says: [duty to act ends]

  - id: ebu-played-card-next-morning
    story: Next morning, a pair says that a defender took back a played card.
    source: White Book 2.5.1
    irregularity: card-played
    facts: {ruling-request-time: too-late, offender: defender}
    expect:
      laws: [92B, 81C3, WB 2.5]
      says: [20 minutes]

  - id: ebu-kept-quiet-until-scored
    story: Two rounds later, North admits to having overheard the result before playing a board. It made no difference.
    source: White Book 8.16.1.2
    irregularity: extraneous-information
    facts: {board-scored: yes, ruling-request-time: in-time, extraneous-stage: kept-quiet, extraneous-affected-result: no}
    expect:
      laws: [WB 8.16.1.2]
      says: [standard penalty]
      effects:
        - {kind: penalize, side: offenders, type: procedural}

  - id: ebu-told-in-time-and-scored
    story: North reported an overheard remark before a board. After it is scored, the opponents ask whether it mattered.
    source: Law 16D2(c)
    irregularity: extraneous-information
    facts: {board-scored: yes, ruling-request-time: in-time, extraneous-stage: finished, extraneous-affected-result: no}
    expect:
      laws: [16D2(c), 16D1]
      says: [score stands]

  - id: ebu-kept-quiet-for-a-week
    story: A week later, North admits to having overheard a result.
    source: White Book 2.5.1
    irregularity: extraneous-information
    facts: {ruling-request-time: too-late, extraneous-stage: kept-quiet}
    expect:
      laws: [92B]
      says: [time for rulings, has run out]

  - id: ebu-insufficient-bid-let-go
    story: >-
      An insufficient bid is pointed out and made good with no director. At the end of the evening the other side wants a
      ruling.
    source: White Book 8.9.1
    irregularity: insufficient-bid
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: known-at-the-time}
    expect:
      laws: [WB 8.9.1, 9B1(a)]
      says: [score stands]

  - id: ebu-dropped-card-let-go
    story: A dropped ace is remarked on and picked up. At the end of the evening declarer says that it helped the defence.
    source: White Book 8.9.1
    irregularity: premature-play
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: known-at-the-time}
    expect:
      laws: [WB 8.9.1]
      says: [score stands]

  - id: ebu-hesitation-three-boards-later
    story: Three boards later, a player asks about an agreed hesitation. There was no alternative to the call chosen.
    source: White Book 8.9.1
    irregularity: unauthorized-information
    facts:
      board-scored: yes
      ruling-request-time: in-time
      information-source: tempo
      information-passed: agreed
      logical-alternative: no
    expect:
      laws: [WB 8.9.1, 16B1(b)]
      says: [why the request is late]

  - id: ebu-explanation-from-hand-record
    story: On reading the hand record, a pair finds that it was misinformed. It would have done no better.
    source: White Book 8.9.1
    irregularity: misinformation
    facts:
      board-scored: yes
      ruling-request-time: in-time
      explanation-finding: wrong
      misinformation-damage: none
      misunderstanding-revealed: no
    expect:
      laws: [WB 8.9.1, 75B1]
      says: [something new]

  - id: ebu-misled-after-the-round
    story: After the round, declarer complains of third hand's pause at trick one.
    source: White Book 8.9.1 and 8.73.2
    irregularity: deception
    facts: {board-scored: yes, ruling-request-time: in-time, misled-by: trick-one}
    expect:
      laws: [WB 8.9.1, WB 8.73]

  - id: ebu-slow-board-already-scored
    story: A slow table finishes and scores its last board after the move. The next pair asks for it to be cancelled.
    source: White Book 8.81.4.1
    irregularity: slow-play
    facts: {board-scored: yes, ruling-request-time: in-time, slow-table-state: begun, slow-play-warned: no}
    expect:
      laws: [WB 8.81.4.1]
      not-laws: [WB 8.81.4.2]
      says: [score stands, warning]

  - id: ebu-slow-board-entered-as-not-played
    story: A table ran out of time through one pair, and entered "not played". The other pair queries it at the end.
    source: White Book 8.12.9
    irregularity: slow-play
    facts: {board-scored: yes, ruling-request-time: in-time, slow-table-state: removed, event-form: pairs, slow-play-blame: one}
    expect:
      laws: [WB 8.12.9, WB 8.81.4.2]
      not-laws: [82B2]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: minus}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: ebu-slow-board-dropped-at-both-tables
    story: At teams, both tables left out the last board through one slow team. It comes up when they score.
    source: White Book 8.81.4.3
    irregularity: slow-play
    facts:
      board-scored: yes
      ruling-request-time: in-time
      slow-table-state: removed
      event-form: teams
      other-table-played-board: no
      lost-board-fault: one-directly
    expect:
      laws: [WB 8.81.4.3]
      not-laws: [86B1]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: minus}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: ebu-slow-board-dropped-at-one-table
    story: At teams, a slow table left out a board on which the other table bid a thin slam. It comes up when they score.
    source: White Book 8.81.4.3 and 8.86.1
    irregularity: slow-play
    facts:
      board-scored: yes
      ruling-request-time: in-time
      slow-table-state: removed
      event-form: teams
      other-table-played-board: yes
      other-table-result: clearly-favourable
    expect:
      laws: [WB 8.81.4.3, 86B1]
      says: [one table only]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: ebu-dropped-round-queried
    story: The last round was dropped for everyone. A pair asks afterwards for average plus.
    source: White Book 8.12.9
    irregularity: slow-play
    facts: {board-scored: yes, ruling-request-time: in-time, slow-table-state: whole-room}
    expect:
      laws: [WB 8.12.9]
      says: [not played]

  - id: ebu-slow-play-next-week
    story: A week later, a pair complains that its opponents were slow.
    source: White Book 2.5.1
    irregularity: slow-play
    facts: {ruling-request-time: too-late, slow-table-state: begun}
    expect:
      laws: [92B, 81C7]
      says: [time for rulings, has run out]

  - id: ebu-insufficient-bid-found-later
    story: After the round, a player notices that an insufficient bid went by. Nobody gained.
    source: Laws 11A and 12B2
    irregularity: insufficient-bid
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: nothing}
    expect:
      laws: [11A]
      not-laws: [WB 8.9.1]
      says: [score stands]

  - id: ebu-played-card-after-the-round
    story: After the round, a pair says that a defender took back a card. Nobody gained.
    source: Laws 11A and 12B2
    irregularity: card-played
    facts: {board-scored: yes, ruling-request-time: in-time, offender: defender, late-play-complaint: nothing}
    expect:
      laws: [11A]
      not-laws: [WB 8.9.1, WB 2.5]
      says: [too late to change a card]

  - id: ebu-short-hand-after-the-round
    story: After the round, a card is found on the floor.
    source: Law 14B
    irregularity: missing-card
    facts: {board-scored: yes, ruling-request-time: in-time, card-count: short, missing-card-noticed: after-play}
    expect:
      status: question
      asks: missing-card-found

  - id: ebu-short-hand-known-in-play
    story: Next morning, a pair says that it noticed during play that declarer was a card short.
    source: White Book 8.79.3
    irregularity: missing-card
    facts: {ruling-request-time: too-late, card-count: short, missing-card-noticed: in-play}
    expect:
      laws: [WB 8.79.3]
      says: [has run out]

  - id: ebu-claim-after-the-round
    story: After the round, a defender doubts a claim.
    source: White Book 2.5.1
    irregularity: claim
    facts: {board-scored: yes, ruling-request-time: in-time, claim-revoke-found: no}
    expect:
      status: question
      asks: claim-played-on

  - id: ebu-revoke-at-claim-next-morning
    story: Next morning, a defender finds a revoke on a board that ended in a claim.
    source: White Book 2.5.1
    irregularity: claim
    facts: {board-scored: yes, ruling-request-time: too-late, claim-revoke-found: yes}
    expect:
      laws: [92B]
      not-laws: [WB 8.79.3]
      says: [has run out]
      verdict: [score stands]

  - id: ebu-concession-after-the-round
    story: After the round, declarer wants back a conceded trick.
    source: White Book 2.5.1
    irregularity: concession
    facts: {board-scored: yes, ruling-request-time: in-time}
    expect:
      status: question
      asks: concession-partner-objected

  - id: ebu-explanation-next-morning
    story: Next morning, a pair finds from the hand record that it was misinformed.
    source: White Book 2.5.1
    irregularity: misinformation
    facts: {board-scored: yes, ruling-request-time: too-late}
    expect:
      laws: [92B]
      not-laws: [WB 8.9.1]
      says: [has run out]

  - id: ebu-misled-next-morning
    story: Next morning, declarer complains of a misleading pause.
    source: White Book 2.5.1
    irregularity: deception
    facts: {board-scored: yes, ruling-request-time: too-late}
    expect:
      laws: [92B]
      not-laws: [WB 8.9.1]
      says: [has run out]

  - id: ebu-slow-pair-next-week
    story: A week later, a pair says that its opponents held up every round.
    source: White Book 2.5.1
    irregularity: slow-play
    facts: {board-scored: yes, ruling-request-time: too-late, slow-table-state: behind}
    expect:
      laws: [92B]
      not-laws: [90B2]
      says: [has run out]

  - id: ebu-lost-board-next-week
    story: A week later, a team asks for a score on a board that only the other table had time for.
    source: White Book 2.5.1
    irregularity: slow-play
    facts:
      board-scored: yes
      ruling-request-time: too-late
      slow-table-state: removed
      event-form: teams
      other-table-played-board: yes
    expect:
      laws: [92B]
      not-laws: [WB 8.81.4.3]
      says: [has run out]

  - id: ebu-old-revoke-noticed
    story: The director hears of a revoke from an earlier session, whose time for rulings is over.
    source: White Book 8.79.3
    irregularity: director-powers
    facts:
      power-in-question: unreported
      ruling-request-time: in-time
      unreported-irregularity: revoke
      revoke-raised-when: out-of-time
    expect:
      laws: [WB 8.79.3, 81C3, 92B]
      says: [duty to act ends]

  - id: ebu-fresh-revoke-noticed
    story: The director notices a revoke as the hand ends.
    source: Law 81C3
    irregularity: director-powers
    facts:
      power-in-question: unreported
      ruling-request-time: in-time
      unreported-irregularity: revoke
      revoke-raised-when: before-call
    expect:
      laws: [81C3, 64C1]
      not-laws: [WB 8.79.3]

  - id: ebu-accepted-lead-noticed
    story: After play the director hears of a lead out of turn that was accepted.
    source: Law 81C3
    irregularity: director-powers
    facts:
      power-in-question: unreported
      ruling-request-time: in-time
      unreported-irregularity: accepted
      revoke-raised-when: out-of-time
    expect:
      laws: [53A]
      not-laws: [WB 8.79.3]

  - id: ebu-dummy-spoke-last-week
    story: A week later, the defenders say that a dummy who had seen a hand spoke first.
    source: White Book 2.5.1
    irregularity: dummy-infraction
    facts:
      board-scored: yes
      ruling-request-time: too-late
      dummy-action: pointed-out
      dummy-spoke-when: first
      dummy-rights-lost: yes
      offender: defender
    expect:
      laws: [92B]
      not-laws: [43B3]
      says: [has run out]

  - id: ebu-dummy-asked-last-week
    story: A week later, the defenders say that a dummy who had seen a hand asked them about a revoke.
    source: White Book 2.5.1
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: too-late, dummy-action: asked-defender, dummy-rights-lost: yes}
    expect:
      laws: [92B]
      not-laws: [43B3]
      says: [has run out]

  - id: ebu-dummy-without-rights-asked
    story: >-
      After the round, the defenders say that a dummy who had seen a hand asked about their revoke. They gained nothing by it.
    source: White Book 8.43.1
    irregularity: dummy-infraction
    facts:
      board-scored: yes
      ruling-request-time: in-time
      dummy-action: asked-defender
      dummy-rights-lost: yes
      defenders-gained-unrectified: no
    expect:
      laws: [WB 8.43.1, 43B3]
      not-laws: ["44"]
      effects:
        - {kind: penalize, side: non-offenders, type: procedural}

  - id: ebu-dummy-with-rights-asked
    story: After the round, the defenders say that dummy asked them about a revoke. Nobody gained.
    source: Law 11A
    irregularity: dummy-infraction
    facts:
      board-scored: yes
      ruling-request-time: in-time
      dummy-action: asked-defender
      dummy-rights-lost: no
      late-play-complaint: nothing
    expect:
      laws: [11A]
      not-laws: [43B3]

  - id: ebu-dummy-asked-declarer-scored
    story: After the round, the defenders say that a dummy who had seen a hand asked declarer "having none?". There was no revoke.
    source: Law 11A
    irregularity: dummy-infraction
    facts:
      board-scored: yes
      ruling-request-time: in-time
      dummy-action: asked-declarer
      dummy-spoke-when: first
      offender: declarer
      dummy-rights-lost: yes
      late-play-complaint: nothing
    expect:
      laws: [11A]
      not-laws: [43B3]

  - id: ebu-dummy-spoke-second-scored
    story: After the round, the defenders say that dummy called the director, once declarer had pointed out their slip.
    source: Law 43A1(a)
    irregularity: dummy-infraction
    facts:
      board-scored: yes
      ruling-request-time: in-time
      dummy-action: pointed-out
      dummy-spoke-when: after-another
      dummy-rights-lost: yes
      offender: defender
    expect:
      laws: [43A1(a)]
      not-laws: [43B3]

  - id: ebu-dummy-spoke-of-declarer-scored
    story: After the round, the defenders say that a dummy who had seen a hand pointed out declarer's slip. Nobody gained.
    source: Law 43B3
    irregularity: dummy-infraction
    facts:
      board-scored: yes
      ruling-request-time: in-time
      dummy-action: pointed-out
      dummy-spoke-when: first
      dummy-rights-lost: yes
      offender: declarer
      late-play-complaint: nothing
    expect:
      laws: [11A]
      not-laws: [43B3]
      says: [score stands]

  - id: ebu-claimed-tricks-next-morning
    story: Next morning, a pair queries a score because it conceded a trick too many.
    source: White Book 8.79.3
    irregularity: disputed-score
    facts: {board-scored: yes, ruling-request-time: too-late, score-dispute: claimed-tricks, claim-reopened-by: claimer}
    expect:
      laws: [WB 8.79.3, 92B]
      not-laws: ["71"]
      says: [has run out]

  - id: ebu-unearned-trick-next-morning
    story: Next morning, a pair says that its opponents knowingly accepted a trick that it conceded by mistake.
    source: White Book 8.79.3
    irregularity: disputed-score
    facts: {board-scored: yes, ruling-request-time: too-late, score-dispute: trick-not-won, unearned-trick: conceded}
    expect:
      laws: [WB 8.79.3, 92B]
      not-laws: ["71"]
      says: [has run out]

  - id: ebu-miscounted-trick-next-morning
    story: Next morning, while scores can still be queried, a pair shows that its opponents knowingly took a miscounted trick.
    source: White Book 2.5.1
    irregularity: disputed-score
    facts:
      board-scored: yes
      ruling-request-time: too-late
      score-dispute: trick-not-won
      unearned-trick: miscounted
      score-query-time: in-period
      table-result-clear: yes
    expect:
      laws: [79B3]
      not-laws: [WB 8.79.3]
      says: [changing the score]

  - id: ebu-claimed-tricks-after-the-round
    story: After the round, a pair queries a score because it conceded a trick too many.
    source: White Book 2.5.1
    irregularity: disputed-score
    facts: {board-scored: yes, ruling-request-time: in-time, score-dispute: claimed-tricks, claim-reopened-by: claimer}
    expect:
      status: question
      asks: given-trick-already-won
      laws: [79B1]
      not-laws: [WB 8.79.3]

  - id: ebu-wrong-direction-next-morning
    story: Next morning, while scores can still be queried, a pair finds that it played a board in its opponents' direction.
    source: White Book 2.5.1 and 8.87.1
    irregularity: wrong-board
    facts:
      board-scored: yes
      ruling-request-time: too-late
      wrong-board-kind: wrong-way
      score-query-time: in-period
      turned-board-scoring: yes
    expect:
      laws: [WB 8.87.1]
      not-laws: [92B]
      says: [counts that way round]

  - id: ebu-arrow-switch-next-morning
    story: Next morning, while scores can still be queried, a pair finds that it played a board without the arrow-switch.
    source: White Book 2.5.1 and 8.87.1
    irregularity: board-handling
    facts:
      board-scored: yes
      ruling-request-time: too-late
      handling-fault: wrong-way
      score-query-time: in-period
      turned-board-scoring: yes
    expect:
      laws: [WB 8.87.1]
      not-laws: [92B]
      says: [counts that way round]

  - id: ebu-turned-board-next-morning
    story: Next morning, while scores can still be queried, a pair finds that it played a board that was the wrong way round.
    source: White Book 2.5.1 and 8.87.1
    irregularity: fouled-board
    facts:
      board-scored: yes
      ruling-request-time: too-late
      board-difference: wrong-way
      score-query-time: in-period
      turned-board-scoring: yes
    expect:
      laws: [WB 8.87.1]
      not-laws: [92B]
      says: [counts that way round]

  - id: ebu-own-card-online-scored
    story: After an online board, a pair complains that an opponent read her own system card.
    source: White Book 1.6.4.2
    irregularity: memory-aid
    facts: {board-scored: yes, ruling-request-time: in-time, aid-consulted: own-card, aid-moment: own-turn, played-online: yes}
    expect:
      laws: [WB 1.6.4.2]
      not-laws: [12A1]
      says: [you may read]

  - id: ebu-own-card-at-table-scored
    story: After a board at the club, a pair complains that an opponent read her own system card. It did no harm.
    source: White Book 1.6.4.2
    irregularity: memory-aid
    facts:
      board-scored: yes
      ruling-request-time: in-time
      aid-consulted: own-card
      aid-moment: own-turn
      played-online: no
      infraction-damage: not-damaged
    expect:
      laws: [12A1, 12B1]
      says: [table result stands]

  - id: ebu-own-card-online-next-week
    story: A week after an online game, a pair complains that an opponent read her own system card.
    source: White Book 2.5.1
    irregularity: memory-aid
    facts: {board-scored: yes, ruling-request-time: too-late, aid-consulted: own-card, played-online: yes}
    expect:
      laws: [92B]
      says: [has run out]

  - id: ebu-lateness-raised-next-day
    story: The day after the event, a pair asks for its opponents to be fined for holding up the start.
    source: White Book 2.5.1
    irregularity: late-arrival
    facts: {ruling-request-time: too-late, lateness-effect: long-delay}
    expect:
      laws: [WB 2.5.1]
      verdict: [scores stand, no new penalty]
      follow-ups: [{irregularity: disputed-score, facts: {score-dispute: entry}}]
      unused: [lateness-effect]

  - id: ebu-lateness-raised-in-time
    story: Just after the session, it turns out that the pair given averages for round one never came at all.
    source: White Book 2.4.7
    irregularity: late-arrival
    facts: {ruling-request-time: in-time, lateness-effect: never-came}
    expect:
      laws: [WB 2.4.7]
      verdict: [sit-outs]

  - id: ebu-leaving-raised-next-day
    story: The day after the event, a pair asks for its bad board against an early leaver to be cancelled.
    source: White Book 2.5.1
    irregularity: withdrawal
    facts: {ruling-request-time: too-late, withdrawal-point: early}
    expect:
      laws: [WB 2.5.1]
      not-laws: [WB 2.4.4, WB 2.5.2, 92C]
      verdict: [scores stand]

  - id: ebu-found-ineligible-next-week
    story: A week after the event, the winners are found not to have been eligible.
    source: White Book 2.4.9
    irregularity: withdrawal
    facts: {ruling-request-time: too-late, withdrawal-point: after-event}
    expect:
      laws: [WB 2.4.9]
      verdict: [out of the ranking, count in full]
  - id: ebu-touched-cards-raised-in-time
    story: After the board is scored, a player complains that an opponent handled her cards.
    source: Law 7B3
    irregularity: board-handling
    facts: {board-scored: yes, handling-fault: touched, touching-allowed: no, ruling-request-time: in-time}
    expect:
      laws: [7B3]
  - id: ebu-fouled-cards-found-in-period
    story: After scoring, two hands of a board are found to have changed places. Several tables played each form.
    source: Law 87B; White Book 2.5.1
    irregularity: fouled-board
    facts: {board-scored: yes, board-difference: cards, board-forms-differ: yes, event-form: pairs, fouled-result-alone: no, score-query-time: in-period}
    expect:
      laws: [87A, 87B, WB 4.2.3]
  - id: ebu-other-aid-online-raised-in-time
    story: Just after an online session, a player is reported for looking at notes at his turn.
    source: Law 40B2(d)
    irregularity: memory-aid
    facts: {board-scored: yes, ruling-request-time: in-time, aid-consulted: other-aid, aid-moment: own-turn, played-online: yes, infraction-damage: not-damaged}
    expect:
      laws: [40B2(d)]
  - id: ebu-concession-queried-in-time
    story: Ten minutes after the session, declarer asks for a conceded trick back. She had already won it.
    source: Law 71; White Book 2.5.1
    irregularity: concession
    facts: {board-scored: yes, ruling-request-time: in-time, concession-partner-objected: no, claim-revoke-found: no, claim-denied: no, claim-played-on: no, given-trick-already-won: yes}
    expect:
      laws: [71A]
      effects: [{kind: settle-claim, outcome: changed}]
  - id: ebu-conceded-trick-queried-in-time
    story: Ten minutes after the session, a pair says that it conceded a trick that it had won.
    source: Law 71; White Book 2.5.1
    irregularity: disputed-score
    facts: {board-scored: yes, ruling-request-time: in-time, score-dispute: trick-not-won, unearned-trick: conceded, given-trick-already-won: yes}
    expect:
      laws: [71A]
      effects: [{kind: settle-claim, outcome: changed}]
  - id: ebu-overheard-reported-after-scoring
    story: Just after the session, a player says that he heard a remark about a board while playing it. It made no difference.
    source: Law 16D
    irregularity: extraneous-information
    facts: {board-scored: yes, ruling-request-time: in-time, extraneous-stage: finished, extraneous-affected-result: no}
    expect:
      laws: [16D]
