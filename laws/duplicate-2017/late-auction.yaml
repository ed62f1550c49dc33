# An irregularity in the auction, raised when the board is over.

facts:
  late-auction-complaint:
    ask: What is the complaint now?
    law: 92B
    help: No call can be changed once the board is over. If there are several complaints, rule on each in turn.
    choices:
      nothing: {label: Only that it happened, means: Nothing is raised but the irregularity itself}
      information: {label: Partner used what a call taken back had shown, law: 16C3}
      corrected-bid: {label: "An insufficient bid was replaced with no penalty, and it helped that side", law: 27D}
      comparable: {label: "Another call was replaced by a comparable one, and it helped that side", law: 23C}
      foreseen: {label: The offenders gained from it in some other way, law: 72C}
      misinformed: {label: A call was made on a wrong explanation, law: 21B3}
      own-ruling: {label: The players made their own ruling, law: [10B, 11A]}
      disobeyed: {label: A player did not do what a ruling required, law: 12A1}
      wrong-ruling: {label: A director's ruling was wrong, law: 82C}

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
    ask: [ruling-request-time]
    rules:
      - {id: late.auction-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.auction
        when: {ruling-request-time: [during-play, in-time]}
        then: auction-beyond-repair

  late-passed-out-board:
    title: A passed-out board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.passed-out-board-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.passed-out-board
        when: {ruling-request-time: [during-play, in-time]}
        then: passed-out-board

  late-withdrawn-call-gain:
    title: A gain from a cancelled call on a board that is scored
    ask: [ruling-request-time]
    rules:
      - {id: late.withdrawn-call-gain-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - id: late.withdrawn-call-gain
        when: {ruling-request-time: [during-play, in-time]}
        then: withdrawn-call-gain

  auction-beyond-repair:
    title: What is left once no call can be changed
    ask: [late-auction-complaint]
    rules:
      - id: late.auction-stands
        when: {late-auction-complaint: nothing}
        law: [11A, 12B2]
        authority: Our reading of Law 11A
        say: The board is over, so it is too late to change a call or to restrict anyone. The score stands.
        also:
          - {law: [27A1, 29A, 25B1], do: "A call that was too low, out of turn or changed is accepted once the next player calls over it."}
      - {id: late.auction-information, when: {late-auction-complaint: information}, law: 16C3, then: [poll-players, use-of-withdrawn-action]}
      - {id: late.auction-corrected-bid, when: {late-auction-complaint: corrected-bid}, law: 27D, then: insufficient-bid-damage}
      - {id: late.auction-comparable, when: {late-auction-complaint: comparable}, law: 23C, then: comparable-call-damage}
      - {id: late.auction-foreseen, when: {late-auction-complaint: foreseen}, law: 72C, then: could-have-known-test}
      - id: late.auction-misinformed
        when: {late-auction-complaint: misinformed}
        then: misinformation-on-finished-board
      - id: late.auction-own-ruling
        when: {late-auction-complaint: own-ruling}
        law: 10A
        then: {decision: own-ruling-reviewed, with: {play-over: yes, own-ruling-on-revoke: no}}
      - {id: late.auction-disobeyed, when: {late-auction-complaint: disobeyed}, then: late-damage}
      - id: late.auction-wrong-ruling
        when: {late-auction-complaint: wrong-ruling}
        then: {decision: director-error, with: {wrong-ruling-board: finished}}

  misinformation-on-finished-board:
    title: A call or card rested on a wrong explanation
    rules:
      - id: late.misinformed
        law: [21B3, 47E2(b)]
        do: From here on, the offenders are the pair that gave the explanation.
        then: {decision: misinformation, with: {misinformation-stage: after-play}, without: offender-seat}

  late-inadmissible-call:
    title: An inadmissible call on a board that is scored
    ask: [ruling-request-time, inadmissible-call, called-over-inadmissible, late-contract-played]
    asking:
      called-over-inadmissible: Did {lho} call over it, before any ruling?
      late-contract-played: Was the contract that was played reached by that call, or by calls after it?
    rules:
      - {id: late.inadmissible-out-of-time, when: {ruling-request-time: too-late}, then: ruling-out-of-time}
      - {id: late.inadmissible-call, when: {ruling-request-time: [during-play, in-time]}, then: auction-beyond-repair}
      - id: late.inadmissible-contract
        overrides: late.inadmissible-call
        when:
          - {ruling-request-time: [during-play, in-time], inadmissible-call: [double, must-pass-double], called-over-inadmissible: yes}
          - {ruling-request-time: [during-play, in-time], inadmissible-call: after-final-pass, called-over-inadmissible: yes, late-contract-played: yes}
        then: {decision: inadmissible-call-ruling, with: {inadmissible-in-play: yes}}
      - id: late.contract-above-seven
        overrides: late.inadmissible-call
        when: {ruling-request-time: [during-play, in-time], inadmissible-call: above-seven, called-over-inadmissible: yes, late-contract-played: yes}
        law: [38A, 12A2]
        say: A contract above seven can never be played or scored, so the result is cancelled.
        penalty: [{kind: cancel-board}]
        then: score-for-lost-board

  late-auction-procedure:
    title: A question about the auction of a board that is scored
    ask: [auction-issue, ruling-request-time, closing-passes]
    rules:
      - {id: late.auction-procedure, then: late-auction}
      - id: late.contract-disputed
        overrides: late.auction-procedure
        when: {auction-issue: ended, closing-passes: [three-in-turn, fewer]}
        then: disputed-contract
      - id: late.turn-missed
        overrides: late.auction-procedure
        when: {ruling-request-time: [during-play, in-time], auction-issue: ended, closing-passes: [turn-missed, turn-missed-lead-faced]}
        law: [17D3, 12A1]
        authority: Our reading of Laws 12A1 and 17D3
        say: A player missed a turn, but the auction cannot be reopened now. I will look at whether that did damage.
        then: late-damage
      - {id: late.auction-passed-out, overrides: late.auction-procedure, when: {auction-issue: passed-out}, then: late-passed-out-board}
      - id: late.wrong-review
        overrides: late.auction-procedure
        when: {ruling-request-time: [during-play, in-time], auction-issue: wrong-review}
        then: wrong-review-damage
      - id: late.misworded-double
        overrides: late.auction-procedure
        when: {ruling-request-time: [during-play, in-time], auction-issue: misworded-double}
        law: [19A3, 19B3]
        say: The call applied to the bid that was really made. I will look at whether {partner} gained from the extra words.
        then: use-of-information
