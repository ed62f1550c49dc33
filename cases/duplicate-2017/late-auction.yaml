format: 1
cases:
  - id: late-insufficient-bid-out-of-time
    story: The day after the session, a pair first raises an insufficient bid.
    source: Law 92B
    irregularity: insufficient-bid
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-insufficient-bid
    story: When the board is scored, a player notices that a bid was insufficient.
    source: Law 11A
    irregularity: insufficient-bid
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: nothing}
    expect: {laws: [11A, 12B2, 27A1, 29A, 25B1], not-laws: [27B], effects: [], says: ["score stands"]}
  - id: late-change-of-call-play-over
    story: When play ends, a player says that she pulled the wrong bidding card.
    source: Law 11A
    irregularity: change-of-call
    facts: {play-over: yes, change-of-call-stage: no-call-since, call-unintended: yes, ruling-request-time: in-time, late-auction-complaint: nothing}
    expect: {laws: [11A], not-laws: [25A1], effects: []}
  - id: late-changed-call-used
    story: After the round, a pair shows that an opponent's lead was suggested by partner's withdrawn call.
    source: Law 16C3
    irregularity: change-of-call
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: information, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [16C3], not-laws: [16D], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-corrected-bid
    story: After the round, a pair shows that only the insufficient bid let the opponents stop in a making contract.
    source: Law 27D
    irregularity: insufficient-bid
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: corrected-bid, illegal-call-helped: yes, illegal-call-damage: yes}
    expect: {laws: [27D], not-laws: ["28"], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-comparable
    story: After the round, a pair shows that a cancelled call helped, though the new one was comparable.
    source: Law 23C
    irregularity: comparable-call
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: comparable, illegal-call-helped: yes, illegal-call-damage: yes}
    expect: {laws: [23C], not-laws: ["24"], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-silenced-partner
    story: A pass out of turn kept the offenders from a hopeless slam, as the offender could foresee. It is raised at the interval.
    source: Law 72C
    irregularity: call-out-of-rotation
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: foreseen, offender-could-have-known: yes, offenders-gained: yes, non-offender-error: none}
    expect: {laws: [72C], not-laws: ["73"], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-call-on-wrong-explanation
    story: When the board is scored, a player says that she would have changed her call if told the truth.
    source: Law 21B3
    irregularity: change-of-call
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: misinformed, explanation-finding: wrong, misinformation-damage: auction, misunderstanding-revealed: no, non-offender-error: none}
    expect: {laws: [21B3, 47E2(b)], not-laws: ["22"], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-auction-own-ruling
    story: The offenders talked the table out of a forced pass, and gained. You hear at the interval.
    source: Laws 10B and 11A
    irregularity: call-out-of-rotation
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: own-ruling, own-ruling-stands: yes, late-call-gain: offenders}
    expect: {laws: [10B, 11A, 10A], effects: [{kind: adjust-score, score: split}]}
  - id: late-call-not-repeated
    story: An offender did not repeat a bid as told, and that did damage. You hear after the round.
    source: Law 12A1
    irregularity: call-not-repeated
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: disobeyed, infraction-damage: damaged, non-offender-error: none, likely-results: one}
    expect: {laws: [12A1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-auction-wrong-ruling
    story: After the round you learn that you barred the wrong player.
    source: Law 82C
    irregularity: insufficient-bid
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: wrong-ruling, wrong-ruling-repairable: no, wrong-ruling-effect: one-result}
    expect: {laws: [82C], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-inadmissible-call-out-of-time
    story: The day after the session, a pair first raises a double of partner's bid.
    source: Law 92B
    irregularity: inadmissible-call
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-barred-player-bid
    story: A player who had to pass bid, the next player called, and the board is scored.
    source: Law 11A
    irregularity: inadmissible-call
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: nothing, inadmissible-call: must-pass}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-double-of-partner
    story: A contract was scored as doubled, though the doubler was declarer's partner.
    source: Law 36C
    irregularity: inadmissible-call
    facts: {board-scored: yes, ruling-request-time: in-time, inadmissible-call: double, called-over-inadmissible: yes, inadmissible-double-last: yes}
    expect: {laws: [36C], effects: [{kind: cancel-call, whose: offender}], says: ["scored as if"]}
  - id: late-wrong-contract-played
    story: The table bid on after the final pass, and played and scored the wrong contract.
    source: Laws 12A2 and 39A
    irregularity: inadmissible-call
    facts: {board-scored: yes, ruling-request-time: in-time, inadmissible-call: after-final-pass, called-over-inadmissible: yes, late-contract-played: yes}
    expect: {laws: [12A2, 39A], effects: [{kind: cancel-board}, {kind: adjust-score, score: artificial}, {kind: artificial-score, to: both-sides, average: minus}]}
  - id: late-auction-procedure-out-of-time
    story: The day after the session, a pair first raises a wrong review of the auction.
    source: Law 92B
    irregularity: auction-procedure
    facts: {ruling-request-time: too-late, auction-issue: wrong-review}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-contract-disputed
    story: The time for rulings is over, but not the time for corrections. Both pairs agree that the contract was entered as doubled by mistake.
    source: Law 79C1
    irregularity: auction-procedure
    facts: {ruling-request-time: too-late, auction-issue: ended, closing-passes: three-in-turn, score-query-time: in-period, scoring-error-established: yes}
    expect: {laws: [79C1], effects: []}
  - id: late-turn-missed
    story: A player was skipped by the closing passes, and would have bid a making game. The board is scored.
    source: Laws 17D3 and 12A1
    irregularity: auction-procedure
    facts: {board-scored: yes, ruling-request-time: in-time, auction-issue: ended, closing-passes: turn-missed-lead-faced, infraction-damage: damaged, non-offender-error: none, likely-results: one}
    expect: {laws: [17D3, 12A1], not-laws: [12A2], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-passed-out-slip
    story: When a passed-out board is scored, the last player says that her pass was a slip.
    source: Laws 25A5 and 22B
    irregularity: auction-procedure
    facts: {board-scored: yes, ruling-request-time: in-time, auction-issue: passed-out, passed-out-state: slip}
    expect: {laws: [25A5, 22B], effects: []}
  - id: late-passed-out-board-out-of-time
    story: The day after the session, a pair first raises a pass out of turn on a passed-out board.
    source: Law 92B
    irregularity: passed-out-board
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-wrong-review
    story: After the round, a pair shows that an uncorrected review cost it a trick.
    source: Law 20E
    irregularity: auction-procedure
    facts: {board-scored: yes, ruling-request-time: in-time, auction-issue: wrong-review, review-damage: yes}
    expect: {laws: [20E], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-misworded-double
    story: After the round, a pair shows that the words of a double suggested the winning lead.
    source: Laws 19A3 and 16B3
    irregularity: auction-procedure
    facts: {board-scored: yes, ruling-request-time: in-time, auction-issue: misworded-double, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [19A3, 16B3, 19B3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-withdrawn-call-gain-out-of-time
    story: The day after the session, a pair first raises the gain from an insufficient bid.
    source: Law 92B
    irregularity: withdrawn-call-gain
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-withdrawn-call-gain
    story: At the interval, a pair shows that an insufficient bid helped the opponents.
    source: Law 27D
    irregularity: withdrawn-call-gain
    facts: {board-scored: yes, ruling-request-time: in-time, illegal-call-outcome: insufficient-replaced, illegal-call-helped: yes, illegal-call-damage: yes}
    expect: {laws: [27D], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-contract-of-eight
    story: A table played and scored eight clubs doubled, at pairs.
    source: Laws 38A and 12A2
    irregularity: inadmissible-call
    facts: {board-scored: yes, ruling-request-time: in-time, inadmissible-call: above-seven, called-over-inadmissible: yes, late-contract-played: yes, event-form: pairs, lost-board-fault: both-directly}
    expect: {laws: [38A, 12A2], effects: [{kind: cancel-board}, {kind: adjust-score, score: artificial}, {kind: artificial-score, to: both-sides, average: minus}]}
  - id: late-double-cancelled-at-the-time
    story: A double of partner's bid was cancelled at the time. When the board is scored, a player mentions it again.
    source: Law 11A
    irregularity: inadmissible-call
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: nothing, inadmissible-call: double, called-over-inadmissible: no}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-extra-pass
    story: When the board is scored, a player mentions an extra pass that nobody called over.
    source: Law 11A
    irregularity: inadmissible-call
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: nothing, inadmissible-call: after-final-pass, called-over-inadmissible: no}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-extra-calls
    story: Two players called after the final pass, but the true contract was played and scored.
    source: Law 11A
    irregularity: inadmissible-call
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: nothing, inadmissible-call: after-final-pass, called-over-inadmissible: yes, late-contract-played: no}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-bid-of-eight-cancelled
    story: A bid of eight was cancelled at once, and the board is scored in the contract before it.
    source: Law 11A
    irregularity: inadmissible-call
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: nothing, inadmissible-call: above-seven, called-over-inadmissible: no}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-bid-of-eight-doubled
    story: A bid of eight was doubled, then cancelled. The board is scored in the contract before it.
    source: Law 11A
    irregularity: inadmissible-call
    facts: {board-scored: yes, ruling-request-time: in-time, late-auction-complaint: nothing, inadmissible-call: above-seven, called-over-inadmissible: yes, late-contract-played: no}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-turn-missed-out-of-time
    story: The day after the session, a pair first raises a player skipped by the closing passes.
    source: Law 92B
    irregularity: auction-procedure
    facts: {ruling-request-time: too-late, auction-issue: ended, closing-passes: turn-missed, infraction-damage: damaged, non-offender-error: none, likely-results: one}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-misworded-double-out-of-time
    story: The day after the session, a pair first raises the words used with a double.
    source: Law 92B
    irregularity: auction-procedure
    facts: {ruling-request-time: too-late, auction-issue: misworded-double, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
