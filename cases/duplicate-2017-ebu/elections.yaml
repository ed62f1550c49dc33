format: 1
cases:
  - id: ebu-dummy-reads-card
    story: While declarer is thinking at trick four, dummy picks up the defenders' system card and reads it.
    source: White Book 1.6.4.1
    irregularity: memory-aid
    facts: {aid-consulted: opponents-card, aid-moment: other-turn}
    expect:
      laws: [WB 1.6.4.1, 16B1, 40B2(c)(iii)]
      not-laws: [90A]
      says: [That is allowed]

  - id: ebu-card-at-own-turn
    story: South, who is due to call, reads the East-West card.
    source: White Book 1.6.4.1
    irregularity: memory-aid
    facts: {aid-consulted: opponents-card, aid-moment: own-turn}
    expect:
      laws: [WB 1.6.4.1, 40B2(c)(iii), 40B2(c)(i), 40B2(c)(ii), 40B2(c)(iv)]
      not-laws: [40B2(b)]
      says: [at any time]

  - id: ebu-own-card-online
    story: In an online game, North checks the pair's own card before responding to 2D.
    source: White Book 1.6.4.2
    irregularity: memory-aid
    facts: {aid-consulted: own-card, aid-moment: own-turn, played-online: yes}
    expect:
      laws: [WB 1.6.4.2, WB 1.6.4.3, 20G3, 40B2(b)]
      not-laws: [90A]
      says: [you may read]

  - id: ebu-own-card-at-table
    story: At the club, North checks the pair's own card before responding to 2D.
    source: Law 40B2(b)
    irregularity: memory-aid
    facts: {aid-consulted: own-card, aid-moment: own-turn, played-online: no}
    expect:
      laws: [40B2(b), 12A1, 90A]
      says: [may not look]

  - id: ebu-back-of-bidding-card
    story: Before sacrificing, West looks up the score on the back of a bidding card.
    source: White Book 1.6.4.3
    irregularity: memory-aid
    facts: {aid-consulted: other-aid, aid-moment: own-turn}
    expect:
      laws: [WB 1.6.4.1, WB 1.6.4.3, 40B2(d), 16A1(d)]
      says: [no exception]

  - id: ebu-card-still-in-box
    story: East half draws 2H, which is still among the other cards, then pushes it back and wants to pass.
    source: White Book 8.25.3
    irregularity: change-of-call
    facts: {change-of-call-stage: not-made}
    expect:
      laws: [WB 8.25.3, 18F, 16B1]
      says: [may choose any call]

  - id: ebu-card-clear-of-box
    story: >-
      East decides on 2H and lifts it right out of the box. Before it reaches the table, East thinks better of it and asks to
      pass.
    source: White Book 8.25.3
    irregularity: change-of-call
    facts: {change-of-call-stage: no-call-since, call-unintended: no, first-call-trouble: none, second-call-state: not-made}
    expect:
      laws: [WB 8.25.3, 25A2]
      says: [it stands]
      effects:
        - {kind: call-stands, whose: offender}

  - id: ebu-cards-gathered-early
    story: After 3NT and two passes, West gathers up the bidding cards, believing that the auction is over. Nobody has led.
    source: White Book 8.22.2
    irregularity: auction-procedure
    facts: {auction-issue: ended, closing-passes: fewer}
    expect:
      laws: [WB 8.22.2, 22A, 17C]
      says: [not over]

  - id: ebu-pause-after-jump
    story: North opens 3S without the Stop card. East passes after nine seconds, and South complains.
    source: White Book 8.16.7
    irregularity: unauthorized-information
    facts: {information-source: tempo, information-passed: not-found}
    expect:
      laws: [WB 8.16.7, 16B1, 85A1]
      says: [ten seconds]

  - id: ebu-appeal-deposit
    story: Ten minutes after an EBU pairs session, both partners ask to appeal on a point of judgement. A committee is on hand.
    source: White Book 1.7.1
    irregularity: appeal
    facts:
      appeal-request: appeal
      appeal-in-time: yes
      appellant: pair
      appeal-committee-available: yes
      appeal-subject: judgement
    expect:
      laws: [WB 1.7.1, 92A, 92C, 92D, 93B2]
      says: [£20, standard penalty, may cost]

  - id: ebu-further-appeal
    story: A team has lost its appeal, and wants to take it further.
    source: White Book 1.7.2
    irregularity: appeal
    facts: {appeal-request: further-appeal}
    expect:
      laws: [WB 1.7.2, 93C1, 93C2, 93C3(b)]
      says: [£75, grossly wrong]

  - id: ebu-own-card-at-partners-turn
    story: At the club, South checks the pair's own card while North is thinking.
    source: White Book 1.6.4.2
    irregularity: memory-aid
    facts: {aid-consulted: own-card, aid-moment: other-turn, played-online: no}
    expect:
      laws: [40B2(b)]
      says: [may not look]

  - id: ebu-own-card-between-boards
    story: Between two boards, with all the cards put away, North reads the pair's own card.
    source: White Book 8.40.9
    irregularity: memory-aid
    facts: {aid-consulted: own-card, aid-moment: between-boards}
    expect:
      laws: [40B2(b)]
      not-laws: [WB 1.6.4.2, 90A]

  - id: ebu-scoring-table-between-boards
    story: After the cards are back in the board, West looks up the score on the back of a bidding card.
    source: Law 40B2(d)
    irregularity: memory-aid
    facts: {aid-consulted: other-aid, aid-moment: between-boards}
    expect:
      laws: [40B2]
      not-laws: [WB 1.6.4.3, 90A]

  - id: ebu-appeal-next-morning
    story: The morning after an EBU pairs, a pair asks to appeal a ruling that was given in round three.
    source: White Book 2.5.1
    irregularity: appeal
    facts: {appeal-request: appeal, appeal-in-time: no}
    expect:
      laws: [92B]
      not-laws: [WB 1.7.1]

  - id: ebu-appeal-without-partner
    story: Just after an EBU pairs session, North wants to appeal. South does not.
    source: Law 92D1
    irregularity: appeal
    facts: {appeal-request: appeal, appeal-in-time: yes, appellant: one-of-pair}
    expect:
      laws: [92D1]
      not-laws: [WB 1.7.1]

  - id: ebu-three-taps
    story: After 3NT, each of the next three players in turn taps the table, meaning to pass. One then wants to double.
    source: White Book 8.22.2
    irregularity: auction-procedure
    facts: {auction-issue: ended, closing-passes: three-in-turn}
    expect:
      laws: [22A]
      not-laws: [WB 8.22.2]

  - id: ebu-wrong-card-clear-of-box
    story: East means to bid 2H, pulls out 2S, and notices at once. Nobody has called since, and both bids are sufficient.
    source: White Book 8.25.3
    irregularity: change-of-call
    facts: {change-of-call-stage: no-call-since, call-unintended: yes, first-call-trouble: none}
    expect:
      laws: [25A1]
      not-laws: [WB 8.25.3]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: ebu-second-card-clear-of-box
    story: East decides on 2H and lifts it out of the box, then thinks better of it and puts down a pass. South has not called.
    source: White Book 8.25.1
    irregularity: change-of-call
    facts: {change-of-call-stage: no-call-since, call-unintended: no, first-call-trouble: none, second-call-state: made}
    expect:
      status: question
      asks: changed-call-option
      laws: [25A2]
      says: [no right to change it]
      not-laws: [WB 8.25.3]

  - id: ebu-cards-gathered-as-pass
    story: West takes a double for a pass, means to pass, and picks up the bidding cards. Then West wants to bid.
    source: White Book 8.22.2
    irregularity: auction-procedure
    facts: {auction-issue: ended, closing-passes: gestured}
    expect:
      laws: [WB 8.22.2, 22A, 19C]
      says: [cannot be changed, auction is over]

  - id: ebu-dummy-down-without-last-pass
    story: Everyone gathers the bidding cards after two passes. West leads and dummy goes down.
    source: White Book 8.22.2
    irregularity: auction-procedure
    facts: {auction-issue: ended, closing-passes: dummy-shown}
    expect:
      laws: [WB 8.22.2, 41C]
      not-laws: ["24"]
      says: [counts as having ended]
      follow-ups: [opening-lead-out-of-turn]

  - id: ebu-lead-and-dummy-without-last-pass
    story: East never passed, but gathered the bidding cards. After the lead and dummy, declarer objects to the lead.
    source: White Book 8.22.2
    irregularity: opening-lead-out-of-turn
    facts: {opening-lead-fault: auction-gathered}
    expect:
      laws: [WB 8.22.2]
      not-laws: ["24"]
      says: [counts as having ended]

  - id: ebu-cards-shown-without-last-pass
    story: The last pass was never made. A defender says that the lead and dummy are cards exposed in the auction.
    source: White Book 8.22.2
    irregularity: exposed-card
    facts: {exposure-time: auction, auction-exposure-cause: auction-gathered}
    expect:
      laws: [WB 8.22.2]
      not-laws: [24B]
      says: [Nothing counts as exposed]

  - id: ebu-missing-pass-reported-in-play
    story: At trick two, a defender says that the opening lead came before the last pass. All had gathered their bidding cards.
    source: White Book 8.22.2
    irregularity: exposed-card
    facts: {exposure-time: auction-over, auction-exposure-cause: auction-gathered}
    expect:
      laws: [WB 8.22.2]
      not-laws: [24E]
      says: [Nothing counts as exposed]

  - id: ebu-card-dropped-in-auction
    story: West drops a small card face up during the auction.
    source: Law 24A
    irregularity: exposed-card
    facts: {exposure-time: auction, auction-exposure-cause: accident, exposed-cards: small}
    expect:
      status: paused
      asks: auction-exposure-outcome
      laws: [24A]
      not-laws: [WB 8.22.2]

  - id: ebu-card-named-and-reported-late
    story: West mentioned a card in the auction. The director hears of it once the auction is over.
    source: Law 16B1
    irregularity: exposed-card
    facts: {exposure-time: auction-over, auction-exposure-cause: named}
    expect:
      laws: [16B1]
      not-laws: [WB 8.22.2]

  - id: ebu-face-down-lead-out-of-turn
    story: East leads face down when it is West's lead.
    source: White Book 8.41.2
    irregularity: opening-lead-out-of-turn
    facts: {opening-lead-fault: face-down}
    expect:
      laws: [41A]
      not-laws: [WB 8.22.2]
      says: [no penalty]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: ebu-pause-beyond-ten-seconds
    story: After a jump bid, one side says that West took ten seconds and the other thirty. The director finds that it was thirty.
    source: White Book 8.16.7
    irregularity: unauthorized-information
    facts: {information-source: tempo, information-passed: found, play-over: yes, logical-alternative: no}
    expect:
      laws: [85A1, 16B2]
      says: [On balance]

  - id: ebu-west-reads-the-card
    story: West reads the opponents' card at North's turn.
    source: White Book 1.6.4.1
    irregularity: memory-aid
    facts: {offender-seat: west, aid-consulted: opponents-card, aid-moment: other-turn}
    expect:
      verdict: [That is allowed]
      says: [East must not use]
