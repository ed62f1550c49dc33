format: 1
cases:
  - id: oth-passed-out-no-redeal
    story: >-
      In the first round all four players pass in turn, and they ask to deal the board again.
    published: yes
    source: https://welshbridgeunion.org/director-training/directors-notes/
    irregularity: passed-out-board
    facts:
      passed-out-state: four-passes
    expect:
      laws: [22B, "77"]
      says: [may not be redealt]

  - id: wbf-14-hands-already-returned
    story: >-
      West and North pass, and South passes before East has called. They put all four hands back, and then call the
      director.
    published: yes
    source: WBF Commentary, Law 17
    irregularity: passed-out-board
    facts:
      passed-out-state: third-pass-out-of-turn
      hands-returned: yes
    expect:
      laws: [17D2, 22B]
      says: [too late]

  - id: wbf-14-lho-passes-again
    story: >-
      West and North pass, and South passes before East has called. The hands are still out. Offered the choice, West
      passes.
    published: yes
    source: WBF Commentary, Law 17
    irregularity: passed-out-board
    facts:
      passed-out-state: third-pass-out-of-turn
      hands-returned: no
      third-pass-option: pass
    expect:
      laws: [17D3, 29A]
      effects: [{kind: cancel-call, whose: offender}]

  - id: third-pass-accepted-by-bid
    story: >-
      West and North pass, and South passes before East has called. The hands are still out. Offered the choice, West
      opens 1D.
    source: Law 29A
    irregularity: auction-procedure
    facts:
      auction-issue: passed-out
      passed-out-state: third-pass-out-of-turn
      hands-returned: no
      third-pass-option: bid
    expect:
      laws: [29A]
      effects: [{kind: call-stands, whose: offender}]

  - id: third-pass-refused
    story: >-
      West and North pass, and South passes before East has called. The hands are still out. West does not accept the
      pass.
    source: Law 30A
    irregularity: passed-out-board
    facts:
      passed-out-state: third-pass-out-of-turn
      hands-returned: no
      third-pass-option: refuse
    expect:
      laws: [30A, 29B, 26A, 23A]
      not-laws: [30B]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: offender, duration: once}]

  - id: four-passes-one-player-missed
    story: >-
      West and North pass, South passes before East has called, and West passes again. East, still holding the cards,
      wants to bid.
    source: Law 17D3
    irregularity: passed-out-board
    facts:
      passed-out-state: turn-missed
      hands-returned: no
    expect:
      laws: [17D3, "34"]
      effects: [{kind: cancel-call, whose: offender}]

  - id: fourth-pass-a-slip
    story: >-
      After three passes South reaches for the stop card and pulls a pass. South says so while the hands are still out,
      and the director is convinced.
    source: Laws 25A5 and 25A1
    irregularity: passed-out-board
    facts:
      passed-out-state: slip
      hands-returned: no
      call-unintended: yes
    expect:
      laws: [25A5, 25A1, 22B, 17D2]
      effects: [{kind: cancel-call, whose: offender}]

  - id: fourth-pass-a-slip-too-late
    story: >-
      The board is passed out and all four hands are put back. South then says that the last pass was a slip.
    source: Laws 25A5 and 17D2
    irregularity: passed-out-board
    facts:
      passed-out-state: slip
      hands-returned: yes
    expect:
      laws: [25A5, 17D2, 22B]
      says: [too late]

  - id: wbf-15-pass-after-pass-out-of-turn
    story: >-
      West passes and North opens 1H. East and South pass. North passes again before West has called, and East passes.
    published: yes
    source: WBF Commentary, Law 17
    irregularity: auction-procedure
    facts:
      auction-issue: ended
      closing-passes: turn-missed
      offender-seat: north
    expect:
      laws: [17D3, 16C, 16C1, 16C2]
      says: [North-South must not use]
      effects: [{kind: cancel-call, whose: offender}]

  - id: doubled-contract-stands
    story: >-
      South bids 4S, West doubles, and three passes follow in turn. North asks whether the bidding is over.
    source: Laws 22A and 19D
    irregularity: auction-procedure
    facts:
      auction-issue: ended
      closing-passes: three-in-turn
    expect:
      laws: [22A, 19D, 19C, 17D1, 21B1(a), 25A5]
      says: [is over]

  - id: only-two-passes
    story: >-
      South bids 4S, and West and North pass and put their bidding cards away. East has not called.
    source: Law 22A
    irregularity: auction-procedure
    facts:
      auction-issue: ended
      closing-passes: fewer
    expect:
      laws: [22A, 17C]
      says: [not over]

  - id: call-not-heard
    story: >-
      With spoken bidding, East cannot tell whether South said one heart or one club. It is West's turn.
    source: Law 20A
    irregularity: auction-procedure
    facts:
      auction-issue: unclear-call
    expect:
      laws: [20A]
      says: [at once]

  - id: double-names-wrong-bid
    story: >-
      South bids 4S, and West says "I double four hearts".
    source: Laws 19A3 and 16B1
    irregularity: auction-procedure
    facts:
      auction-issue: misworded-double
    expect:
      laws: [19A3, 16B1, 19A2]
      effects: [{kind: call-stands, whose: offender}]

  - id: novice-asks-rank
    story: >-
      A beginner asks whether 2D may be bid over 2H.
    source: Laws 18B and 18E
    irregularity: auction-procedure
    facts:
      auction-issue: legal-call
    expect:
      laws: [18B, 18E, 18A, 18C, 18D, 35B]
      says: [must outrank]

  - id: asks-whose-lead
    story: >-
      After the final pass East asks "Is it my lead?", and South objects to the question.
    source: Law 20C1
    irregularity: auction-procedure
    facts:
      auction-issue: whose-lead
    expect:
      laws: [20C1, 41A]
      says: [may ask]

  - id: review-in-turn
    story: >-
      On turn in the auction, West asks to hear only the first two bids again.
    source: Laws 20B and 20D
    irregularity: auction-procedure
    facts:
      auction-issue: review
      review-moment: own-turn
    expect:
      laws: [20B, 20D, 20E]
      not-laws: [20C]
      says: [whole auction]

  - id: review-by-barred-player
    story: >-
      North, who has to pass for the rest of the auction, asks for it to be repeated.
    source: Law 20B
    irregularity: auction-procedure
    facts:
      auction-issue: review
      review-moment: not-entitled
    expect:
      laws: [20B, 20A]
      not-laws: [20D]

  - id: review-by-third-hand
    story: >-
      Dummy has played to trick one. Before playing, East asks to hear the auction again.
    source: Laws 20C2 and 20D
    irregularity: auction-procedure
    facts:
      auction-issue: review
      review-moment: first-card
    expect:
      laws: [20C2, 20D, 41B, 20B]
      not-laws: [20C1]
      says: [may have the auction repeated]

  - id: review-after-playing-from-dummy
    story: >-
      Declarer plays from dummy at trick one, and then asks to hear the auction again.
    source: Laws 20C2 and 41C
    irregularity: auction-procedure
    facts:
      auction-issue: review
      review-moment: later
    expect:
      laws: [20C2, 41C, 20F2]
      says: [cannot be repeated]

  - id: wrong-review-costs-contract
    story: >-
      In a review South says that North bid clubs, when it was diamonds, and nobody corrects it. West leads a diamond
      because of that and gives away the contract.
    source: Laws 20E and 12C1
    irregularity: auction-procedure
    facts:
      auction-issue: wrong-review
      play-over: yes
      review-damage: yes
    expect:
      laws: [20E, 12C1]
      effects: [{kind: adjust-score, score: assigned}]

  - id: wrong-review-harmless
    story: >-
      In a review South leaves out a pass. It is noticed at trick two, and after play the director finds that it changed
      nothing.
    source: Law 20E
    irregularity: auction-procedure
    facts:
      auction-issue: wrong-review
      play-over: no
      review-damage: no
    expect:
      laws: [20E, "83", "92"]
      no-other-laws: yes
      not-laws: [12C]
      says: [score stands, Put the review right now]

  - id: missed-turn-found-after-lead
    story: >-
      South bids 4S and West passes. East passes before North has called, and South passes. West leads face up, and
      North protests.
    source: Laws 17D3 and 24
    irregularity: auction-procedure
    facts:
      auction-issue: ended
      closing-passes: turn-missed-lead-faced
    expect:
      laws: [17D3, "24", "34"]
      not-laws: ["18", 23C]

  - id: dealer-says-pass-was-a-slip
    story: >-
      All four pass in turn. With the hands still out, the dealer says that the pass card was pulled in place of the
      stop card.
    source: Laws 25A4 and 22B
    irregularity: passed-out-board
    facts:
      passed-out-state: early-slip
    expect:
      laws: [25A4, 22B]
      says: [too late]

  - id: redouble-names-wrong-bid
    story: >-
      South bids 3NT and West doubles. North says "I redouble three spades".
    source: Laws 19B2 and 19B3
    irregularity: auction-procedure
    facts: {auction-issue: misworded-double}
    expect:
      laws: [19B3, 19B2, 16B1]
      not-laws: ["36"]
      effects: [{kind: call-stands, whose: offender}]

  - id: novice-asks-who-starts
    story: >-
      At a first lesson, the players ask who calls first on board 2, and who comes next.
    source: Laws 17B and 17C
    irregularity: auction-procedure
    facts: {auction-issue: legal-call}
    expect:
      laws: [17B, 17C]
      says: [dealer marked on the board, clockwise]

  - id: novice-asks-about-doubles
    story: >-
      North bids 1H, East doubles and South bids 2H. West, a beginner, asks whether the double still counts, and who may
      double or redouble now.
    source: Law 19
    irregularity: auction-procedure
    facts: {auction-issue: legal-call}
    expect:
      laws: [19A1, 19B1, 19C]
      says: [new bid wipes out]

  - id: missed-player-speaks-after-hands-returned
    story: >-
      West and North pass, South passes before East has called, and West passes again. All four hands go back into the
      board. East then complains of having had no turn.
    source: WBF Commentary, Law 17
    irregularity: passed-out-board
    facts: {passed-out-state: turn-missed, hands-returned: yes}
    expect:
      laws: [17D2]
      not-laws: [17D3]
      says: [too late]

  - id: review-by-declarer-at-trick-one
    story: >-
      Dummy has gone down. Before calling for a card from it, declarer asks to hear the auction again.
    source: Laws 20C2 and 41B
    irregularity: auction-procedure
    facts: {auction-issue: review, review-moment: first-card}
    expect:
      laws: [20C2 fn, 41B, 20D]
      says: [may have the auction repeated]

  - id: closing-passes-skip-a-barred-player
    story: >-
      South bids 4S and West passes. North has been told to pass throughout, and East passes without waiting for North.
    source: Laws 28A and 22A
    irregularity: auction-procedure
    facts:
      auction-issue: ended
      closing-passes: compulsory-pass-missed
    expect:
      laws: [28A, 22A]
      not-laws: [17D3]
      says: [nothing is cancelled]

  - id: fourth-hand-skips-a-compulsory-pass
    story: >-
      North passes. South's pass at East's turn is refused, and East passes. West then passes without waiting for South's
      compulsory pass.
    source: Laws 28A and 22B
    irregularity: passed-out-board
    facts:
      passed-out-state: compulsory-pass-missed
    expect:
      laws: [28A, 22B]
      not-laws: [17D3, 30A]
      says: [passed out]

  - id: first-round-pass-out-stays
    story: >-
      All four pass on the first board of the evening, and North starts to shuffle.
    source: Law 22B
    irregularity: passed-out-board
    facts:
      {passed-out-state: four-passes}
    expect:
      laws: [22B]
      verdict: [scores zero, may not be redealt]
