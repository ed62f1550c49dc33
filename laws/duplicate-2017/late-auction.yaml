# An irregularity in the auction, raised when the board is over.

facts:
  late-auction-complaint:
    ask: What is the complaint now?
    decision: auction-beyond-repair
    law: 92B
    help: No call can be changed once the board is over. If there are several complaints, rule on each in turn.
    choices:
      nothing:
        label: Only that it happened, or was a slip
        means: Nothing is raised but the irregularity itself
        outcome:
          id: late.auction-stands
          law: [11A, 12B2]
          authority: Our reading of Law 11A
          say: The board is over, so it is too late to change a call or to restrict anyone. The score stands.
          verdict: same
          also:
            - {law: [27A1, 29A, 25B1], more: "A call that was too low, out of turn or changed is accepted once the next player calls over it."}
      information: {label: "{Partner} used what a call taken back had shown", law: 16C3, then: [poll-players, use-of-withdrawn-action]}
      corrected-bid: {label: "{Offenders} gained when a bid that was too low was replaced freely", law: 27D, then: insufficient-bid-damage}
      comparable: {label: "{Offenders} gained when another call was replaced freely", law: 23C, then: comparable-call-damage}
      foreseen: {label: "{Offenders} gained in some other way", law: 72C, then: could-have-known-test}
      misinformed: {label: A call was made on a wrong explanation, law: 21B3, then: misinformation-on-finished-board}
      own-ruling:
        label: The players made their own ruling
        law: [10B, 11A]
        then: {decision: own-ruling-reviewed, given: {play-over: yes, own-ruling-on-revoke: no}}
      disobeyed: {label: A player did not obey a ruling, law: 12A1, rare: yes, then: {decision: late-damage, without: offender-seat}}
      wrong-ruling: {label: A director's ruling was wrong, law: 82C, rare: yes, then: {decision: director-error, given: {wrong-ruling-board: finished}}}

impossible:
  - why: The auction is over, and the hands are put away, once the board is scored.
    when:
      - {board-scored: yes, hands-returned: no}
      - {board-scored: yes, inadmissible-in-play: no}

late-rulings:
  insufficient-bid:
    decision: late-auction
    when:
      - {play-over: yes, insufficient-bid-called-over: no}
      - {play-over: yes, insufficient-bid-slip-claimed: yes}
      - {play-over: yes, insufficient-bid-out-of-turn: yes}
      - {play-over: yes, offender-had-to-pass: yes}
  call-out-of-rotation: {decision: late-auction, when: {play-over: yes}}
  call-not-repeated: {decision: late-auction, when: {play-over: yes}}
  change-of-call: {decision: late-auction, when: {play-over: yes}}
  comparable-call: {decision: late-auction, when: {play-over: yes}}
  inadmissible-call:
    decision: late-inadmissible-call
    when:
      - {play-over: yes, called-over-inadmissible: no}
      - {play-over: yes, inadmissible-in-play: no}
      - {play-over: yes, late-contract-played: no}
      - {play-over: yes, inadmissible-call: [must-pass, slip, too-low, out-of-turn]}
  auction-procedure:
    decision: late-auction-procedure
    when:
      - {play-over: yes, auction-issue: ended, closing-passes: [fewer, turn-missed]}
      - {play-over: yes, auction-issue: [review, unclear-call, legal-call, whose-lead]}
  passed-out-board: late-passed-out-board
  withdrawn-call-gain: late-withdrawn-call-gain

decisions:
  late-auction:
    title: An irregularity in the auction of a board that is scored
    by-answer: {ruling-request-time: {too-late: ruling-out-of-time}}
    otherwise: auction-beyond-repair

  late-passed-out-board:
    title: A passed-out board that is scored
    by-answer: {ruling-request-time: {too-late: ruling-out-of-time}}
    otherwise: passed-out-board

  late-withdrawn-call-gain:
    title: A gain from a cancelled call on a board that is scored
    by-answer: {ruling-request-time: {too-late: ruling-out-of-time}}
    otherwise: withdrawn-call-gain

  late-inadmissible-call:
    title: An inadmissible call on a board that is scored
    ask: [ruling-request-time, inadmissible-call, called-over-inadmissible, late-contract-played]
    asking:
      called-over-inadmissible: Did {lho} call over it, before any ruling?
      late-contract-played: Did the contract come from that call, or from later ones?
    rules:
      - id: late.inadmissible-contract
        when:
          - {ruling-request-time: [during-play, in-time], inadmissible-call: [double, must-pass-double], called-over-inadmissible: yes}
          - {ruling-request-time: [during-play, in-time], inadmissible-call: after-final-pass, called-over-inadmissible: yes, late-contract-played: yes}
        then: {decision: inadmissible-call-ruling, given: {inadmissible-in-play: yes}}
      - id: late.contract-above-seven
        when: {ruling-request-time: [during-play, in-time], inadmissible-call: above-seven, called-over-inadmissible: yes, late-contract-played: yes}
        law: [38A, 12A2]
        say: A contract above seven can never be played or scored, so the result is cancelled.
        penalty: {kind: cancel-board}
        then: score-for-lost-board
    by-answer: {ruling-request-time: {too-late: ruling-out-of-time}}
    otherwise: auction-beyond-repair

  late-auction-procedure:
    title: A question about the auction of a board that is scored
    ask: [auction-issue, ruling-request-time, closing-passes]
    rules:
      - {id: late.contract-disputed, when: {auction-issue: ended, closing-passes: [three-in-turn, fewer]}, then: disputed-contract}
      - id: late.turn-missed
        when: {ruling-request-time: [during-play, in-time], auction-issue: ended, closing-passes: [turn-missed, turn-missed-lead-faced]}
        law: [17D3, 12A1]
        authority: Our reading of Laws 12A1 and 17D3
        say: A player missed a turn, but the auction cannot be reopened now.
        then: late-damage
      - {id: late.wrong-review, when: {ruling-request-time: [during-play, in-time], auction-issue: wrong-review}, then: wrong-review-damage}
      - id: late.misworded-double
        when: {ruling-request-time: [during-play, in-time], auction-issue: misworded-double}
        law: [19A3, 19B3]
        say: The call applied to the bid that was really made. {Partner} was not allowed to use the extra words.
        then: use-of-information
    by-answer: {auction-issue: {passed-out: late-passed-out-board}}
    otherwise: late-auction

passages:
  misinformation-on-finished-board:
    id: late.misinformed
    law: [21B3, 47E2(b)]
    do: From here on, the offenders are the pair that gave the explanation.
    then: {decision: misinformation, given: {misinformation-stage: after-play}, without: offender-seat}
