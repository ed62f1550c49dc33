# Something wrong with the cards or the board, raised when the board is over.

impossible:
  - why: That answer is for a board whose play has not ended.
    when:
      - {board-scored: yes, wrong-ruling-board: playing}
      - {board-scored: yes, missing-card-noticed: [before-lead, in-play]}
      - {board-scored: yes, defective-trick-noticed: [at-once, in-play]}
      - {board-scored: yes, wrong-board-started: no}
      - {board-scored: yes, first-auction-begun: no}
      - {board-scored: yes, board-just-dealt: yes}
      - {board-scored: yes, wrong-hand-called: no}
  - why: The two answers disagree on whether the time for rulings had run out.
    when: {ruling-request-time: in-time, defective-trick-noticed: too-late}
  - why: No board can be replayed once the time for rulings has run out.
    when: {ruling-request-time: too-late, substitute-board: yes}

late-rulings:
  wrong-number-of-cards:
    decision: late-card-count
    when:
      - {play-over: yes, wrong-hand-called: no}
      - {play-over: yes, missing-card-noticed: [before-lead, in-play]}
      - {play-over: yes, defective-trick-noticed: [at-once, in-play]}
      - {play-over: yes, since-revoke: [nothing, told-to-play], revoke-trick-twelve: no}
  missing-card:
    decision: late-card-count
    when:
      - {play-over: yes, wrong-hand-called: no}
      - {play-over: yes, missing-card-noticed: [before-lead, in-play]}
      - {play-over: yes, defective-trick-noticed: [at-once, in-play]}
      - {play-over: yes, since-revoke: [nothing, told-to-play], revoke-trick-twelve: no}
  defective-trick:
    decision: late-card-count
    when:
      - {play-over: yes, wrong-hand-called: no}
      - {play-over: yes, missing-card-noticed: [before-lead, in-play]}
      - {play-over: yes, defective-trick-noticed: [at-once, in-play]}
      - {play-over: yes, since-revoke: [nothing, told-to-play], revoke-trick-twelve: no}
  dummy-card-hidden:
    decision: late-dummy-card-hidden
    when:
      - {play-over: yes, missing-card-noticed: [before-lead, in-play]}
      - {play-over: yes, defective-trick-noticed: [at-once, in-play]}
      - {play-over: yes, since-revoke: [nothing, told-to-play], revoke-trick-twelve: no}
  wrong-board:
    decision: late-wrong-board
    when:
      - {play-over: yes, wrong-board-kind: wrong-hand, wrong-hand-calls: [none, offender]}
      - {play-over: yes, wrong-hand-call-repeated: yes}
      - {play-over: yes, wrong-board-started: no}
      - {play-over: yes, wrong-board-played-before: no}
      - {play-over: yes, extraneous-stage: [before-auction, in-progress]}
      - {play-over: yes, wrong-hand-called: no}
      - {play-over: yes, missing-card-noticed: [before-lead, in-play]}
      - {play-over: yes, defective-trick-noticed: [at-once, in-play]}
  fouled-board:
    decision: late-fouled-board
    when:
      - {play-over: yes, wrong-hand-called: no}
      - {play-over: yes, missing-card-noticed: [before-lead, in-play]}
      - {play-over: yes, defective-trick-noticed: [at-once, in-play]}
  misdeal:
    decision: late-misdeal
    when:
      - {play-over: yes, first-auction-begun: no}
      - {play-over: yes, board-just-dealt: yes}
      - {play-over: yes, wrong-hand-called: no}
      - {play-over: yes, missing-card-noticed: [before-lead, in-play]}
      - {play-over: yes, defective-trick-noticed: [at-once, in-play]}
      - {play-over: yes, extraneous-stage: [before-auction, in-progress]}
  board-handling:
    decision: late-board-handling
    when: {play-over: yes, handling-fault: [board-moved, not-checked, seating]}
  unplayed-board: late-unplayed-board

decisions:
  late-unplayed-board:
    title: A board with no result, raised afterwards
    ask: [ruling-request-time]
    rules:
      - {id: late.unplayed-board-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.unplayed-board
        when: {ruling-request-time: [during-play, in-time]}
        then: board-without-result

  # Law 14B runs to the end of the correction period. Laws 13 and 67 go by the time for rulings.
  late-card-count:
    title: A wrong number of cards on a board that is scored
    ask: [card-count, ruling-request-time]
    rules:
      - id: late.card-count
        when: {ruling-request-time: [during-play, in-time]}
        then:
          decision: card-count
          with:
            {ruling-request-time: in-time, play-over: yes, wrong-hand-called: yes, defective-trick-noticed: after-play,
             since-revoke: played, both-sides-played-past-revoke: yes, other-revoke-established: yes}
      - id: late.card-count-out-of-time
        when: {ruling-request-time: too-late}
        then: {decision: card-count, with: {wrong-hand-called: yes, defective-trick-noticed: too-late}}
      - id: late.hidden-card-out-of-time
        overrides: late.card-count-out-of-time
        when: {card-count: dummy-hidden, ruling-request-time: too-late}
        then: ruling-out-of-time
      - {id: late.short-hand, overrides: [late.card-count, late.card-count-out-of-time], when: {card-count: short}, law: 13 fn, then: late-missing-card}

  late-missing-card:
    title: A hand is found short when the board is scored
    ask: [missing-card-noticed, ruling-request-time]
    rules:
      - id: late.missing-card
        when: {ruling-request-time: [during-play, in-time], missing-card-noticed: [before-lead, in-play, after-play]}
        then: {decision: missing-card-ruling, with: {missing-card-noticed: after-play, since-revoke: played, both-sides-played-past-revoke: yes, other-revoke-established: yes}}
      - id: late.missing-card-in-correction-period
        when: {ruling-request-time: too-late, missing-card-noticed: after-play}
        law: [14B, 79C1]
        then:
          - decision: missing-card-ruling
            with:
              {revoke-raised-late: yes, revoke-raised-when: after-round, revoke-ruled-by-players: no, revoke-claim-disputed: no,
               since-revoke: played, both-sides-played-past-revoke: yes, other-revoke-established: yes}
          - right-of-appeal
          - appeal-after-late-ruling
      - {id: late.missing-card-out-of-time, when: {missing-card-noticed: [passed-out, too-late]}, then: missing-card-ruling}
      - id: late.missing-card-known-earlier
        when: {ruling-request-time: too-late, missing-card-noticed: [before-lead, in-play]}
        then: ruling-out-of-time

  late-dummy-card-hidden:
    title: A card of dummy's was out of sight on a board that is scored
    ask: [dummy-card-whereabouts, ruling-request-time]
    rules:
      - id: late.dummy-card
        when: {ruling-request-time: [during-play, in-time], dummy-card-whereabouts: [in-dummy, played-cards, other-hand]}
        then:
          decision: dummy-card-hidden
          with: {ruling-request-time: in-time, play-over: yes, defective-trick-noticed: after-play, since-revoke: played, both-sides-played-past-revoke: yes, other-revoke-established: yes}
      - id: late.dummy-card-out-of-time
        when: {ruling-request-time: too-late, dummy-card-whereabouts: [in-dummy, played-cards, other-hand]}
        then: ruling-out-of-time
      - id: late.dummy-card-elsewhere
        when: {dummy-card-whereabouts: elsewhere}
        law: 14B
        then: {decision: late-missing-card, with: {offender: dummy, missing-card-found: elsewhere}}
      - id: late.dummy-card-not-found
        when: {dummy-card-whereabouts: not-found}
        law: 14B
        then: {decision: late-missing-card, with: {offender: dummy, missing-card-found: not-found}}

  late-wrong-board:
    title: The wrong board or hand was played, and scored
    ask: [wrong-board-kind, ruling-request-time]
    rules:
      - {id: late.wrong-board-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.wrong-board-kind
        overrides: late.wrong-board-out-of-time
        when: [{ruling-request-time: [during-play, in-time]}, {wrong-board-kind: [misboarded, wrong-count]}]
        then: {decision: wrong-board, with: {extraneous-stage: finished}}
      - id: late.wrong-hand
        overrides: late.wrong-board-kind
        when: {ruling-request-time: [during-play, in-time], wrong-board-kind: wrong-hand}
        then: wrong-hand-played
      - id: late.hand-returned
        overrides: late.wrong-board-kind
        when: {ruling-request-time: [during-play, in-time], wrong-board-kind: hand-returns}
        then: wrong-hand-real-board-played
      - id: late.wrong-board
        overrides: late.wrong-board-kind
        when: {ruling-request-time: [during-play, in-time], wrong-board-kind: wrong-board}
        law: 15B
        then: unscheduled-board-played
      - {id: late.wrong-board-count, overrides: late.wrong-board-kind, when: {wrong-board-kind: wrong-count}, then: late-card-count}

  wrong-hand-played:
    title: A player had cards from the wrong board, and the board is over
    ask: [wrong-hand-calls]
    asking: {wrong-hand-calls: "Who called while {offender} still held the wrong cards?"}
    rules:
      - id: late.wrong-hand-no-call
        when: {wrong-hand-calls: none}
        law: 15A1
        say: "{Offender} made no call on the wrong cards, so the score stands."
        follow-ups:
          - when: "{Offender} looked at the wrong cards and has still to play their board"
            say: Call me before you start that board.
            law: 16D1
            irregularity: extraneous-information
            facts: {board-scored: no}
      - id: late.wrong-hand-call-replaced
        when: {wrong-hand-calls: offender}
        law: [15A2(b), 15A2(c)]
        say: "{Offender} took the right hand in time, so the board counts. I will look at whether {offenders} used a cancelled call."
        then: [use-of-withdrawn-action, wrong-hand-aftermath]
      - id: late.wrong-hand-partner-called
        when: {wrong-hand-calls: partner}
        law: [15A2(a), 15A1]
        say: "{Offender} called on the wrong cards, and {partner} called after that. The result is cancelled, and I will give an adjusted score."
        penalty: [{kind: cancel-board}]
        then: [spoiled-board-score, wrong-hand-aftermath]

  wrong-hand-real-board-played:
    title: The board that the wrong cards came from has been played
    ask: [wrong-hand-call-repeated]
    rules:
      - id: late.call-repeated
        when: {wrong-hand-call-repeated: yes}
        law: [15A3, 15A3 fn]
        say: "{Offender} made much the same call as before, so the score stands."
      - {id: late.call-differed, when: {wrong-hand-call-repeated: no}, then: wrong-hand-real-board}

  unscheduled-board-played:
    title: A board that was not meant for these players has been played
    ask: [event-form, wrong-board-played-before]
    asking: {wrong-board-played-before: "Had any of the four players played this board before?"}
    rules:
      - {id: late.unscheduled-board, then: {decision: unscheduled-board, with: {wrong-board-started: yes}}}
      - id: late.board-new-to-all
        overrides: late.unscheduled-board
        when: {event-form: [pairs, imp-pairs, individual], wrong-board-played-before: no}
        law: 15B2
        say: None of you had played this board before, so the score stands.
        do: You may have these two pairs play the right board against each other later.
        then: wrong-board-aftermath

  # A fouled board goes by the time for correcting scores, which its own interview asks about.
  late-fouled-board:
    title: A board that is scored may be fouled
    ask: [board-difference, score-query-time]
    asking: {score-query-time: "When was this found?"}
    rules:
      - {id: late.fouled-board, then: fouled-board}
      - id: late.fouled-board-after-period
        overrides: late.fouled-board
        when: {score-query-time: after-period}
        then: board-in-two-forms
      - {id: late.fouled-board-count, overrides: late.fouled-board-after-period, when: {board-difference: wrong-count}, then: late-card-count}

  late-misdeal:
    title: A faulty shuffle or deal on a board that is scored
    ask: [deal-fault, ruling-request-time]
    rules:
      - {id: late.misdeal-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.misdeal
        when: {ruling-request-time: [during-play, in-time], deal-fault: [card-seen, not-shuffled, old-deal, passed-out]}
        then: {decision: misdeal, with: {first-auction-begun: yes, extraneous-stage: finished}}
      - id: late.deal-stands
        when: {ruling-request-time: [during-play, in-time], deal-fault: [dealt-wrongly, procedure, other]}
        law: 6D1
        say: The board has been played, so it is too late to demand a new deal. The score stands.
        also:
          - {law: 90A, do: You may give a penalty for the way that it was dealt.}
      - {id: late.misdeal-count, overrides: late.misdeal-out-of-time, when: {deal-fault: wrong-count}, then: late-card-count}

  late-board-handling:
    title: Handling of a board that is scored
    ask: [handling-fault, ruling-request-time]
    rules:
      - {id: late.handling-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.handling
        overrides: late.handling-out-of-time
        when: [{ruling-request-time: [during-play, in-time]}, {handling-fault: [markings, not-put-back, round-end]}]
        then: board-handling
      - id: late.handling-slip
        overrides: late.handling
        when: {handling-fault: [board-moved, not-checked, seating]}
        law: [7A, 7B2, 5B]
        say: That slip does not by itself change the score.
        also:
          - {law: 90A, do: You may give a penalty if the time for rulings is still open.}
        follow-ups:
          - {when: If a hand did not have 13 cards, say: I will rule on that., law: "13", irregularity: wrong-number-of-cards}
          - {when: If anyone played the wrong hand or board, say: I will rule on that., law: "15", irregularity: wrong-board}
