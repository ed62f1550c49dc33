# A call about a board that is already scored. Under the EBU every ruling goes by the time for rulings, even where its law names the
# correction period. Only a fouled board has longer.

facts:
  late-auction-complaint:
    choices:
      known-at-the-time: {label: "Any of these, but it was pointed out at the time, and nobody called you", means: It was pointed out at the time and nobody called the director}
  late-play-complaint:
    choices:
      known-at-the-time: {label: "A gain from it, but it was pointed out at the time, and nobody called you", means: It was pointed out at the time and nobody called the director}

impossible:
  - why: Under the EBU, claims and concessions go by the time for rulings.
    when: {ruling-request-time: in-time, claim-in-correction-period: no}
  - why: A penalty card can be waived only while play is going on.
    when:
      - {play-over: yes, penalty-card-question: other-side-helped}
      - {play-over: yes, waiver-asked-by: other-side-helped}

late-rulings:
  slow-play:
    decision: late-slow-play
    when: {play-over: yes, slow-table-state: begun}

decisions:
  period-for-rulings-over:
    title: A law names the correction period, but the time for rulings has run out
    rules:
      - id: ebu.period-for-rulings-applies
        law: [WB 8.79.3, WB 2.5.1]
        do: Under EBU rules this goes by the time for rulings, even while scores can still be queried.
        then: [ruling-out-of-time]

  late-claim:
    rules:
      - {id: ebu.late-claim, overrides: late.claim-reopened, when: {ruling-request-time: too-late, claim-revoke-found: no}, then: [period-for-rulings-over]}
  late-concession:
    rules:
      - {id: ebu.late-concession, overrides: late.concession, when: {ruling-request-time: too-late}, then: [period-for-rulings-over]}
  late-disputed-score:
    ask: [unearned-trick, ruling-request-time]
    rules:
      - id: ebu.late-claimed-tricks
        overrides: late.score-after-claim
        when:
          - {score-dispute: claimed-tricks, ruling-request-time: too-late}
          - {score-dispute: trick-not-won, unearned-trick: conceded, ruling-request-time: too-late}
        then: [period-for-rulings-over]
  late-lead:
    rules:
      - {id: ebu.late-lead, overrides: late.last-trick, when: {ruling-request-time: too-late}, then: [period-for-rulings-over]}
  late-missing-card:
    rules:
      - id: ebu.late-missing-card
        overrides: [late.missing-card-in-correction-period, late.missing-card-known-earlier]
        when: {ruling-request-time: too-late, missing-card-noticed: [before-lead, in-play, after-play]}
        then: [{decision: missing-card-ruling, with: {missing-card-noticed: too-late}}]
  late-director-error:
    rules:
      - id: ebu.late-director-error
        overrides: late.director-error-out-of-time
        when: {ruling-request-time: too-late}
        law: WB 8.79.3
        then: [{decision: director-error, with: {wrong-ruling-board: too-late}}]

  # Sitting in the wrong direction is a matter of scoring, so it has the longer period.
  late-wrong-board:
    rules:
      - {id: ebu.late-taken-wrong-way, overrides: late-wrong-board.wrong-way, when: {wrong-board-kind: wrong-way}, then: [board-wrong-way-round]}
  late-board-handling:
    rules:
      - {id: ebu.late-handled-wrong-way, overrides: late-board-handling.wrong-way, when: {handling-fault: wrong-way}, then: [board-wrong-way-round]}
  late-fouled-board:
    rules:
      - {id: ebu.late-played-wrong-way, overrides: late-fouled-board.wrong-way, when: {board-difference: wrong-way}, then: [board-wrong-way-round]}

  late-memory-aid:
    ask: [played-online]
    rules:
      - id: ebu.late-own-card-online
        overrides: late.memory-aid-used
        when: {ruling-request-time: [during-play, in-time], aid-consulted: own-card, played-online: yes}
        then: [memory-aid]

  late-extraneous-information:
    ask: [extraneous-stage]
    rules:
      - id: ebu.late-kept-quiet
        overrides: late.extraneous-information
        when: {ruling-request-time: [during-play, in-time], extraneous-stage: kept-quiet}
        then: [extraneous-information]

  auction-beyond-repair:
    rules:
      - {id: ebu.auction-known-at-the-time, when: {late-auction-complaint: known-at-the-time}, then: [known-at-the-time]}
  play-beyond-repair:
    rules:
      - {id: ebu.play-known-at-the-time, when: {late-play-complaint: known-at-the-time}, then: [known-at-the-time]}

  reason-for-delay:
    title: Why a ruling is asked for late
    rules:
      - id: ebu.reason-for-delay
        law: WB 8.9.1
        do: >-
          If the round has ended, ask why the request is late. Normally give no redress for something that was pointed out at the
          time, unless the facts are agreed and the delay is short, or something new has come out.

  late-slow-play:
    title: Slow play, raised when the board has a score
    ask: [ruling-request-time, slow-table-state, event-form, other-table-played-board]
    asking:
      slow-table-state: How had things stood when time ran short?
      other-table-played-board: Did the other table in the match play this board?
    rules:
      - {id: ebu.slow-out-of-time, when: {ruling-request-time: too-late}, then: [ruling-out-of-time, late-penalty]}
      - id: ebu.slow-as-at-the-table
        when: {ruling-request-time: [during-play, in-time], slow-table-state: [behind, against-orders, whole-room]}
        then: [slow-play]
      - id: ebu.slow-board-played
        when: {ruling-request-time: [during-play, in-time], slow-table-state: begun}
        law: WB 8.81.4.1
        say: The board was started, so it is not cancelled for lack of time. The score stands.
        then: [slow-play-fine]
      - id: ebu.slow-board-was-lost
        when: {ruling-request-time: [during-play, in-time], slow-table-state: removed}
        then: [slow-board-score]
      - id: ebu.slow-board-lost-at-one-table
        overrides: ebu.slow-board-was-lost
        when: {ruling-request-time: [during-play, in-time], slow-table-state: removed, event-form: [teams, knockout], other-table-played-board: yes}
        law: WB 8.81.4.3
        do: The other table played this board, so it should have been played here too. It now has a result at one table only.
        then: [{decision: team-board-without-result, with: {team-results: one, wrong-seating: no}}]

rules:
  - id: appeal.ruling-too-late
    law: [92B, 81C3, WB 2.5]
    say: The time for rulings, normally {correction-minutes:minute} after the session or match, has run out. So the score stands.
  - id: late.card-out-of-time
    law: [92B, 81C3, WB 2.5]
    say: The time for rulings, normally {correction-minutes:minute} after the session or match, has run out. So the score stands.
  - id: unreported.too-late
    law: [81C3, 79C1, 92B, WB 8.79.3]
    do: Under EBU rules your own duty to act ends with the time for rulings. Only a fouled board or a wrong score has longer.
  - {id: late.unauthorized-information, then: [reason-for-delay, {decision: unauthorized-information, with: {extraneous-stage: finished}}]}
  - {id: late.misinformation, then: [reason-for-delay, {decision: misinformation, with: {misinformation-stage: after-play}}]}
  - {id: late.deception, then: [reason-for-delay, {decision: deception, with: {misinformation-stage: after-play}}]}
