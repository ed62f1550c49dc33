format: 1
cases:
  - id: late-opening-lead-out-of-turn-out-of-time
    story: The day after the session, a pair first raises an opening lead out of turn.
    source: Law 92B
    irregularity: opening-lead-out-of-turn
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-opening-lead
    story: When the board is scored, declarer notices that the wrong defender led.
    source: Law 11A
    irregularity: opening-lead-out-of-turn
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing}
    expect: {laws: [11A, 12B2, 53A, 60A1], not-laws: ["54"], effects: [], says: ["score stands"]}
  - id: late-card-seen
    story: After the round, declarer shows that a defender used the sight of a card which partner took back.
    source: Law 16C3
    irregularity: retract-card
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: information, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [16C3], not-laws: [16D], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-penalty-card-helped-lead
    story: After the round, declarer shows that the penalty card showed the only winning defence.
    source: Law 50E4
    irregularity: lead-restriction
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: penalty-card, penalty-card-state: on-table, penalty-card-helped: yes}
    expect: {laws: [50E4], not-laws: [50D2(b) fn], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-early-card-foreseen
    story: An early card steered partner as its owner could foresee. It is raised at the interval.
    source: Law 72C
    irregularity: premature-play
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: foreseen, offender-could-have-known: yes, offenders-gained: yes, non-offender-error: none}
    expect: {laws: [72C], not-laws: ["73"], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-ban-broken
    story: After the round, declarer shows that a defender led the forbidden suit, and gained by it.
    source: Laws 64B5 and 64C1
    irregularity: withdrawn-call-lead-restriction
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: revoke, late-revoker: defender, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: yes, revoke-raised-when: after-round, revoke-damage: yes}
    expect: {laws: [64B5, 64C1, 61A, 63A1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-fifth-card
    story: When the board is scored, a fifth card is found in a trick. Its absence from the hand caused no revoke.
    source: Law 67B2
    irregularity: fifth-card
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: card-count, trick-defect: extra-card, offender: declarer, restored-card-revoke: no}
    expect: {laws: [67B2], not-laws: [66D], effects: []}
  - id: late-lead-on-wrong-explanation
    story: When the board is scored, the leader learns that a bid was wrongly explained.
    source: Law 47E2(b)
    irregularity: opening-lead-procedure
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: misinformed, explanation-finding: wrong, misinformation-damage: play, misunderstanding-revealed: no, non-offender-error: none}
    expect: {laws: [47E2(b)], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-play-own-ruling
    story: Declarer made up a lead penalty, and gained by it. You hear at the interval.
    source: Laws 10B and 11A
    irregularity: opening-lead-out-of-turn
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: own-ruling, own-ruling-stands: yes, late-call-gain: non-offenders}
    expect: {laws: [10B, 11A, 10A], effects: [{kind: adjust-score, score: split}]}
  - id: late-play-wrong-ruling
    story: After the round you learn that you left out one of declarer's options.
    source: Law 82C
    irregularity: opening-lead-out-of-turn
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: wrong-ruling, wrong-ruling-repairable: no, wrong-ruling-effect: one-result}
    expect: {laws: [82C], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-lead-out-of-turn-out-of-time
    story: The day after the session, a pair first raises a lead out of turn to trick five.
    source: Law 92B
    irregularity: lead-out-of-turn
    facts: {ruling-request-time: too-late, wrong-lead: later, last-trick-lead: no}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-declarer-learnt
    story: After the round, the defenders show that declarer's line came from a refused wrong lead.
    source: Law 55C
    irregularity: lead-out-of-turn
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-lead: declarer-gained, declarer-used-wrong-lead: yes, wrong-lead-damage: yes}
    expect: {laws: [55C], not-laws: ["56"], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-last-trick
    story: The time for rulings is over, but not the time for corrections. Declarer won the last trick only by leading from the wrong hand.
    source: WBF Commentary, Law 53
    irregularity: lead-out-of-turn
    facts: {ruling-request-time: too-late, wrong-lead: later, last-trick-lead: yes, claim-in-correction-period: yes}
    expect: {laws: [53A fn, 79C1], effects: [], says: ["correct hand had led"]}
  - id: late-last-trick-out-of-time
    story: The day after the session, a pair first raises a wrong lead to the last trick, when corrections have closed too.
    source: Law 92B
    irregularity: lead-out-of-turn
    facts: {ruling-request-time: too-late, wrong-lead: later, last-trick-lead: yes, claim-in-correction-period: no}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-exposed-card-out-of-time
    story: The day after the session, a pair first raises a card that a defender dropped.
    source: Law 92B
    irregularity: exposed-card
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B, 81C3], effects: [], says: ["score stands"]}
  - id: late-declarer-dropped
    story: When play ends, a defender asks about a card that declarer dropped.
    source: Law 48A
    irregularity: card-played
    facts: {play-over: yes, offender: declarer, declarer-exposure: dropped}
    expect: {laws: [48A, 45C2], effects: [], says: ["score stands"]}
  - id: late-declarer-dropped-scored
    story: When the board is scored, a defender asks about a card that declarer dropped.
    source: Law 48A
    irregularity: exposed-card
    facts: {board-scored: yes, exposure-time: play, offender: declarer, declarer-exposure: dropped}
    expect: {laws: [48A], effects: [], says: ["score stands"]}
  - id: late-defender-dropped
    story: When the board is scored, declarer mentions that a defender dropped a card.
    source: Law 11A
    irregularity: card-played
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing, offender: defender}
    expect: {laws: [11A], not-laws: [50B], effects: [], says: ["score stands"]}
  - id: late-exposed-in-auction
    story: After the round, a pair shows that a card dropped in the auction suggested partner's bid.
    source: Law 16C3
    irregularity: exposed-card
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: information, exposure-time: auction-over, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [16C3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-exposed-before-auction
    story: After the round it comes out that a card was face up in the board, and that it affected the result.
    source: Law 16D2(c)
    irregularity: exposed-card
    facts: {board-scored: yes, ruling-request-time: in-time, exposure-time: before-auction, extraneous-affected-result: yes}
    expect: {laws: [16D2(c), 16D1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-exposure-settled
    story: The players made their own ruling on a dropped card, and nobody gained. The board is scored.
    source: Laws 10B and 11A
    irregularity: exposed-card
    facts: {board-scored: yes, ruling-request-time: in-time, exposure-time: settled, own-ruling-stands: yes, late-call-gain: neither}
    expect: {laws: [10B, 11A, 10A], effects: []}
  - id: late-dummy-wrong-card
    story: When the board is scored, declarer notices that dummy played a card that was not called for.
    source: Law 45D2
    irregularity: card-played
    facts: {board-scored: yes, ruling-request-time: in-time, offender: dummy, dummy-card-question: wrong-card, wrong-card-revoke: nobody}
    expect: {laws: [45D2], not-laws: [45D1], effects: [{kind: card-played, whose: dummy}]}
  - id: late-dummy-wrong-card-out-of-time
    story: The day after the session, a pair first raises a wrong card from dummy.
    source: Law 92B
    irregularity: dummy-wrong-card
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-dummy-indicated
    story: After the round, the defenders show that dummy pointed at the winning card.
    source: Law 45F
    irregularity: card-played
    facts: {board-scored: yes, ruling-request-time: in-time, offender: dummy, dummy-card-question: indicated, dummy-suggestion-damage: yes}
    expect: {laws: [45F], not-laws: [45G], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-penalty-card-out-of-time
    story: The day after the session, a pair first raises the help that a penalty card gave the defence.
    source: Law 92B
    irregularity: penalty-card
    facts: {ruling-request-time: too-late, penalty-card-question: after-play}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-penalty-card-helped
    story: After the round, declarer shows that a penalty card helped the defence.
    source: Law 50E4
    irregularity: penalty-card
    facts: {board-scored: yes, ruling-request-time: in-time, penalty-card-question: after-play, penalty-card-state: on-table, penalty-card-helped: yes}
    expect: {laws: [50E4], not-laws: [50D2(b) fn], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-penalty-card-settled
    story: The defenders told declarer that there were no lead options, and gained. The board is scored.
    source: Laws 10B and 11A
    irregularity: penalty-card
    facts: {board-scored: yes, ruling-request-time: in-time, penalty-card-question: settled, own-ruling-stands: yes, late-call-gain: offenders}
    expect: {laws: [10B, 11A, 10A], effects: [{kind: adjust-score, score: split}]}
  - id: late-dummy-infraction-out-of-time
    story: The day after the session, a pair first raises a hint from dummy.
    source: Law 92B
    irregularity: dummy-infraction
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-dummy-asked
    story: When the board is scored, a defender complains that dummy asked declarer about following suit.
    source: Law 11A
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing, dummy-action: asked-declarer}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-dummy-hint
    story: After the round, the defenders show that dummy's remark suggested the winning line.
    source: Laws 43A1(c) and 16B3
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, dummy-action: commented, dummy-hint-damage: yes}
    expect: {laws: [43A1(c), 16B3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-dummy-reminder
    story: After the round, the defenders complain of dummy's reminder about the lead. It cost them nothing.
    source: Law 43A1(c)
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, dummy-action: warned, dummy-hint-damage: no}
    expect: {laws: [43A1(c), 16B1], not-laws: [16A2], effects: []}
  - id: late-dummy-without-rights
    story: Dummy had looked at a defender's hand, and was first to point out the defender's revoke. The defenders gained, and the board is scored.
    source: Law 43B3
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, dummy-action: pointed-out, dummy-spoke-when: first, dummy-rights-lost: yes, offender: defender, defenders-gained-unrectified: yes}
    expect: {laws: [43B3, 43A2], not-laws: ["44"], effects: [{kind: adjust-score, score: split}]}
  - id: late-revoke-out-of-time
    story: The day after the session, a pair first raises a revoke.
    source: Law 92B
    irregularity: revoke
    facts: {ruling-request-time: too-late, since-revoke: played, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: yes, revoke-raised-when: after-round, revoke-damage: yes}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-revoke-same-round
    story: The score is written down, but nobody has called on the next board. A defender is found to have ruffed when able to follow, and won a later trick.
    source: Law 64A1
    irregularity: revoke
    facts: {board-scored: yes, ruling-request-time: in-time, since-revoke: played, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: no, revoke-trick-winner: offender, revoke-later-trick: yes, revoke-damage: no}
    expect: {laws: [64A1], effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]}
  - id: late-revoke-after-round
    story: At the interval, the hand record shows a revoke that cost declarer the contract.
    source: Laws 64B5 and 64C1
    irregularity: revoke
    facts: {board-scored: yes, ruling-request-time: in-time, since-revoke: played, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: yes, revoke-raised-when: after-round, revoke-damage: yes}
    expect: {laws: [64B5, 64C1], not-laws: [64A], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-revoke-found-afterwards
    story: A revoke first comes up after the round, and the offenders have done nothing about it.
    source: Laws 64B5 and 64C1
    irregularity: revoke
    facts: {board-scored: yes, ruling-request-time: in-time, since-revoke: nothing, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: yes, revoke-raised-when: after-round, revoke-damage: yes}
    expect: {laws: [64B5, 64C1, 63A, 61A], not-laws: [62B], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-revoke-corrected
    story: When the board is scored, declarer asks for a trick for a revoke that was corrected at once.
    source: Law 62A
    irregularity: revoke
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing, since-revoke: nothing, revoke-raised-late: no, played-on-uncorrected: no}
    expect: {laws: [62A, 64A], effects: [], says: ["no trick is transferred"]}
  - id: late-revoke-left-uncorrected
    story: Declarer told a defender that a revoke could not be corrected. The defenders gained, and the board is scored.
    source: WBF Commentary, Example 4
    irregularity: revoke
    facts: {board-scored: yes, ruling-request-time: in-time, since-revoke: nothing, revoke-raised-late: no, played-on-uncorrected: yes, late-call-gain: offenders}
    expect: {laws: [11A, 62A], effects: [{kind: adjust-score, score: split}]}
  - id: late-revoke-claim-agreed
    story: A defender revoked, declarer claimed at once, and the defenders agreed. It comes out after the round.
    source: Laws 63A4, 64B5 and 64C1
    irregularity: revoke
    facts: {board-scored: yes, ruling-request-time: in-time, since-revoke: opponent-claimed, claim-agreement-established: yes, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: yes, revoke-raised-when: after-round, revoke-damage: yes}
    expect: {laws: [63A4, 64B5, 64C1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-revoke-before-claim
    story: A defender revoked and declarer claimed at once. The revoke is found just after the score is written down.
    source: Laws 63A4 and 70A
    irregularity: revoke
    facts: {board-scored: yes, ruling-request-time: in-time, revoke-claim-disputed: yes, claim-agreement-established: no, since-revoke: opponent-claimed, revoke-raised-late: no, claim-holds-after-revoke: yes}
    expect: {laws: [63A4, 70A, 69A], not-laws: [64A, 70B], effects: [{kind: settle-claim, outcome: stands}]}
  - id: late-claim-defender-revoked
    story: South claimed. Just after the score is written down, West is found to have revoked.
    source: Laws 63A and 64C1
    irregularity: claim
    facts: {offender-seat: south, board-scored: yes, ruling-request-time: in-time, claim-revoke-found: yes, claimer-revoked: no, concession-partner-objected: no, claim-denied: no, claim-played-on: no, claim-agreement-established: no}
    expect: {laws: [63A, 64C1], verdict: [depends on the revoke], follow-ups: [{irregularity: revoke, facts: {offender-seat: west}}]}
  - id: late-agreed-claim-defender-revoked
    story: South's claim was agreed. At the interval, the hand record shows that West revoked.
    source: Laws 63A and 64C1
    irregularity: claim-agreement-withdrawn
    facts: {offender-seat: south, board-scored: yes, ruling-request-time: in-time, claim-revoke-found: yes, claimer-revoked: no, claim-agreement-established: yes}
    expect: {laws: [63A, 69A], verdict: [depends on the revoke], follow-ups: [{irregularity: revoke, facts: {offender-seat: west}}]}
  - id: late-played-out-defender-revoked
    story: All four agreed to play on after South's claim. At the interval, West is found to have revoked.
    source: Laws 63A and 64C1
    irregularity: claim
    facts: {offender-seat: south, board-scored: yes, ruling-request-time: in-time, claim-revoke-found: yes, claimer-revoked: no, concession-partner-objected: no, claim-denied: no, claim-played-on: yes, claim-playing-on: all-agreed}
    expect: {laws: [63A], not-laws: [64C2], verdict: [depends on the revoke], follow-ups: [{irregularity: revoke, facts: {offender-seat: west}}], effects: [{kind: settle-claim, outcome: void}]}
  - id: late-claimer-revoked
    story: South claimed. Just after the score is written down, South is found to have revoked.
    source: Law 63A
    irregularity: claim
    facts: {board-scored: yes, ruling-request-time: in-time, claim-revoke-found: yes, claimer-revoked: yes, concession-partner-objected: no, claim-denied: no, claim-played-on: no, claim-agreement-established: no}
    expect: {status: question, asks: since-revoke}
  - id: late-revoke-suspected
    story: At the interval, a suspected revoke is confirmed. It cost declarer a trick.
    source: Laws 64B5 and 64C1
    irregularity: revoke-inquiry
    facts: {board-scored: yes, ruling-request-time: in-time, revoke-inquiry: suspected, could-have-complied: yes, since-revoke: played, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: yes, revoke-raised-when: after-round, revoke-damage: yes}
    expect: {laws: [64B5, 64C1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-no-revoke
    story: At the interval, the hand record shows that the defender really was void.
    source: Law 61A
    irregularity: revoke-inquiry
    facts: {board-scored: yes, ruling-request-time: in-time, revoke-inquiry: suspected, could-have-complied: no}
    expect: {laws: [61A, 44D, 16B1], effects: [], says: ["no revoke"]}
  - id: late-trick-winner
    story: The time for rulings is over, but not the time for corrections. It is clear that a trick was counted for the wrong side.
    source: Law 79B3
    irregularity: revoke-inquiry
    facts: {ruling-request-time: too-late, revoke-inquiry: trick-winner, score-query-time: in-period, table-result-clear: yes}
    expect: {laws: [79B3], not-laws: [79A2], effects: []}
  - id: late-trick-inspection-out-of-time
    story: The day after the session, a pair first raises a wish to see an old trick.
    source: Law 92B
    irregularity: trick-inspection
    facts: {ruling-request-time: too-late, trick-request: earlier-trick}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-inspection
    story: When the board is scored, a player asks to see trick four. The cards are still in order.
    source: Law 66D
    irregularity: trick-inspection
    facts: {board-scored: yes, ruling-request-time: in-time, trick-request: earlier-trick, play-reconstructed: yes}
    expect: {laws: [66D], not-laws: [66C, "67"], effects: []}
  - id: late-pointing-remark
    story: After the round, declarer shows that a defender's late remark about a turned card suggested the winning switch.
    source: Laws 65B3 and 16B3
    irregularity: trick-inspection
    facts: {board-scored: yes, ruling-request-time: in-time, trick-request: pointed-wrongly, requester-side-played-on: yes, trick-requester: defender, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [65B3, 16B3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-short-trick-out-of-time
    story: The day after the session, a pair first raises a trick with only three cards.
    source: Law 92B
    irregularity: trick-inspection
    facts: {ruling-request-time: too-late, trick-request: wrong-count, card-count: thirteen-each}
    expect: {laws: [92B, "67"], effects: [], says: ["score stands"]}
  - id: late-claim-not-yet-agreed
    story: The defenders wrote down the score, but object to the claim before the next board. A careless line fails.
    source: Law 70D1
    irregularity: claim
    facts: {board-scored: yes, ruling-request-time: in-time, claim-played-on: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no, claim-agreement-established: no, claim-doubt: line, claim-line-could-fail: yes}
    expect: {laws: [70D1], effects: [{kind: settle-claim, outcome: changed}]}
  - id: late-claim-correction-period
    story: The time for rulings is over, but not the time for corrections. The defenders had given up a trick that they had won.
    source: Laws 69B1 and 79C1
    irregularity: claim
    facts: {ruling-request-time: too-late, claim-revoke-found: no, claim-reopened-by: opponents, claim-in-correction-period: yes, given-trick-already-won: yes}
    expect: {laws: [69B1, 79C1, 69A], effects: [{kind: settle-claim, outcome: changed}]}
  - id: late-claim-out-of-time
    story: A week later, the defenders find that a claim was bad.
    source: Laws 69B and 79C1
    irregularity: claim
    facts: {ruling-request-time: too-late, claim-revoke-found: no, claim-reopened-by: opponents, claim-in-correction-period: no}
    expect: {laws: [69B, 79C1], not-laws: ["70"], effects: [{kind: settle-claim, outcome: stands}]}
  - id: late-claim-revoke-out-of-time
    story: The day after the session, a pair first raises a revoke hidden by a claim.
    source: Law 92B
    irregularity: claim
    facts: {ruling-request-time: too-late, claim-revoke-found: yes}
    expect: {laws: [92B, 69B, "71"], not-laws: [92C], effects: [], says: ["score stands"]}
  - id: late-claim-played-out
    story: All four agreed to play on after a claim, and the board is scored.
    source: Law 68D2(b)(ii)
    irregularity: claim
    facts: {board-scored: yes, ruling-request-time: in-time, claim-played-on: yes, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no, claim-playing-on: all-agreed}
    expect: {laws: [68D2(b)(ii), 68D2(b)(i)], effects: [{kind: settle-claim, outcome: void}]}
  - id: late-concession-objected
    story: A defender objected at once to partner's concession, and then used the cards shown. The board is scored.
    source: Laws 68B2 and 16B3
    irregularity: concession
    facts: {board-scored: yes, ruling-request-time: in-time, concession-partner-objected: yes, claim-revoke-found: no, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [68B2, 16B3, 68A, 16B1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-concession
    story: The time for rulings is over, but not the time for corrections. A defender had thrown in the ace of trumps.
    source: Laws 71B and 79C1
    irregularity: concession
    facts: {ruling-request-time: too-late, claim-in-correction-period: yes, given-trick-already-won: no, conceded-trick-could-be-lost: no}
    expect: {laws: [71B, 79C1, 68B1], not-laws: [68B2], effects: [{kind: settle-claim, outcome: changed}]}
  - id: late-agreement-out-of-time
    story: A week later, the defenders want to go back on accepting a claim.
    source: Law 69B
    irregularity: claim-agreement-withdrawn
    facts: {ruling-request-time: too-late, claim-revoke-found: no, claim-reopened-by: opponents, claim-in-correction-period: no}
    expect: {laws: [69B, 69A], effects: [{kind: settle-claim, outcome: stands}]}
  - id: late-agreement-withdrawn
    story: At the interval, the hand record shows that a defender would likely have scored a ruff.
    source: Law 69B2
    irregularity: claim-agreement-withdrawn
    facts: {board-scored: yes, ruling-request-time: in-time, claim-agreement-established: yes, claim-revoke-found: no, claim-reopened-by: opponents, claim-in-correction-period: yes, given-trick-already-won: no, agreed-trick-likely-won: yes}
    expect: {laws: [69B2], effects: [{kind: settle-claim, outcome: changed}]}
  - id: late-concession-in-time
    story: At the interval, a defender sees that she threw in the ace of trumps.
    source: Law 71B
    irregularity: concession
    facts: {board-scored: yes, ruling-request-time: in-time, claim-played-on: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-in-correction-period: yes, given-trick-already-won: no, conceded-trick-could-be-lost: no}
    expect: {laws: [71B, 68B1], not-laws: [68B2], effects: [{kind: settle-claim, outcome: changed}]}
  - id: late-revoke-tally-out-of-time
    story: The day after the session, a pair first raises a second revoke.
    source: Law 92B
    irregularity: revoke-tally
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-tally
    story: The score is written down, and in the same round a second revoke is counted. It did not win its trick, and the offenders won three later.
    source: Law 64A
    irregularity: revoke-tally
    facts: {board-scored: yes, ruling-request-time: in-time, revoke-raised-late: no, tally-cost-alone: 1, tally-repeat: no, tally-tricks-won: 3, tally-tricks-given: 0}
    expect: {laws: [64A], effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]}
  - id: late-tally-after-round
    story: At the interval, the hand record shows a second revoke that cost nothing.
    source: Laws 64B5 and 64C1
    irregularity: revoke-tally
    facts: {board-scored: yes, ruling-request-time: in-time, revoke-raised-late: yes, revoke-damage: no}
    expect: {laws: [64B5, 64C1, 64B4], not-laws: [64A], effects: []}
  - id: late-scoring-error
    story: The time for rulings is over, but not the time for corrections. A game was entered for the wrong side.
    source: Law 79C1
    irregularity: disputed-score
    facts: {ruling-request-time: too-late, score-dispute: entry, score-query-time: in-period, scoring-error-established: yes}
    expect: {laws: [79C1], effects: [], says: ["correcting it"]}
  - id: late-claimed-tricks
    story: A week later, the defenders dispute the tricks that they gave to a claim.
    source: Laws 79B1 and 69B
    irregularity: disputed-score
    facts: {ruling-request-time: too-late, score-dispute: claimed-tricks, claim-reopened-by: opponents, claim-revoke-found: no, claim-in-correction-period: no}
    expect: {laws: [79B1, 69B], effects: [{kind: settle-claim, outcome: stands}]}
  - id: late-declarer-learnt-out-of-time
    story: The day after the session, a pair first raises what declarer learnt from a wrong lead.
    source: Law 92B
    irregularity: lead-out-of-turn
    facts: {ruling-request-time: too-late, wrong-lead: declarer-gained, declarer-used-wrong-lead: yes, wrong-lead-damage: yes}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-wrong-opening-lead
    story: When the board is scored, dummy notices that the wrong defender led.
    source: Law 53A
    irregularity: lead-out-of-turn
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing, wrong-lead: opening}
    expect: {laws: [53A], effects: [], says: ["score stands"]}
  - id: late-wrong-lead-followed
    story: When the board is scored, a defender notices that declarer led from the wrong hand at trick five.
    source: Law 53A
    irregularity: lead-out-of-turn
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing, wrong-lead: later, last-trick-lead: no}
    expect: {laws: [53A], effects: [], says: ["score stands"]}
  - id: late-last-trick-in-time
    story: After the round, it is found that declarer won the last trick only by leading from the wrong hand.
    source: WBF Commentary, Law 53
    irregularity: lead-out-of-turn
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-lead: later, last-trick-lead: yes}
    expect: {laws: [53A fn], effects: [], says: ["correct hand had led"]}
  - id: late-declarer-held-card
    story: When the board is scored, a defender says that a card which declarer took back had been played.
    source: Law 11A
    irregularity: card-played
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing, offender: declarer, declarer-exposure: held}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-penalty-card-settled-out-of-time
    story: The day after the session, a pair first raises the players' own ruling on a penalty card.
    source: Law 92B
    irregularity: penalty-card
    facts: {ruling-request-time: too-late, penalty-card-question: settled}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-dummy-spoke-second
    story: When the board is scored, a defender complains that dummy called you after declarer had spoken.
    source: Law 43A1(a)
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, dummy-action: pointed-out, dummy-spoke-when: after-another, dummy-rights-lost: yes, offender: defender}
    expect: {laws: [43A1(a)], not-laws: [43B3], effects: []}
  - id: late-dummy-spoke-first
    story: When the board is scored, a defender complains that dummy was first to mention her lead out of turn.
    source: Law 11A
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing, dummy-action: pointed-out, dummy-spoke-when: first, dummy-rights-lost: no, offender: defender}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-dummy-spoke-of-declarer
    story: Dummy had seen another hand, and pointed out declarer's own slip. The board is scored.
    source: Law 11A
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing, dummy-action: pointed-out, dummy-spoke-when: first, dummy-rights-lost: yes, offender: declarer}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-dummy-asked-defender
    story: Dummy asked a defender about following suit, and there was no revoke. The board is scored.
    source: Law 11A
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, late-play-complaint: nothing, dummy-action: asked-defender, dummy-rights-lost: no}
    expect: {laws: [11A], effects: [], says: ["score stands"]}
  - id: late-dummy-asked-without-rights
    story: Dummy had seen another hand, and asked a defender about a revoke that gained nothing. The board is scored.
    source: Law 43B3
    irregularity: dummy-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, dummy-action: asked-defender, dummy-rights-lost: yes, defenders-gained-unrectified: no}
    expect: {laws: [43B3], effects: []}
  - id: late-revoke-unnoticed-out-of-time
    story: The day after the session, a pair first raises a revoke that nobody saw at the table.
    source: Law 92B
    irregularity: revoke
    facts: {ruling-request-time: too-late, since-revoke: nothing, revoke-raised-late: yes}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-revoke-corrected-out-of-time
    story: The day after the session, a pair first raises a revoke that was corrected.
    source: Law 92B
    irregularity: revoke
    facts: {ruling-request-time: too-late, since-revoke: nothing, revoke-raised-late: no, played-on-uncorrected: no}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-revoke-uncorrected-out-of-time
    story: The day after the session, a pair first raises a revoke that was seen and left.
    source: Law 92B
    irregularity: revoke
    facts: {ruling-request-time: too-late, since-revoke: nothing, revoke-raised-late: no, played-on-uncorrected: yes}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-revoke-claim-agreed-out-of-time
    story: The day after the session, a pair first raises a revoke just before an agreed claim.
    source: Law 92B
    irregularity: revoke
    facts: {ruling-request-time: too-late, since-revoke: opponent-claimed, claim-agreement-established: yes, revoke-raised-late: yes}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-revoke-claim-doubted-out-of-time
    story: The day after the session, a pair first raises a revoke just before a claim that it doubted.
    source: Law 92B
    irregularity: revoke
    facts: {ruling-request-time: too-late, since-revoke: opponent-claimed, claim-agreement-established: no, revoke-raised-late: no}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-revoke-after-claim-and-call
    story: A defender revoked and declarer claimed. The defenders call on the next board, and then it comes out. It cost nothing.
    source: Laws 63A4 and 64B4
    irregularity: revoke
    facts: {board-scored: yes, ruling-request-time: in-time, since-revoke: opponent-claimed, claim-agreement-established: yes, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: no, revoke-raised-when: next-board, revoke-damage: no}
    expect: {laws: [63A4, 64B4], not-laws: [70A], effects: []}
  - id: late-suspected-revoke-out-of-time
    story: The day after the session, a pair first raises a suspected revoke.
    source: Law 92B
    irregularity: revoke-inquiry
    facts: {ruling-request-time: too-late, revoke-inquiry: suspected, could-have-complied: no}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-pointing-remark-out-of-time
    story: The day after the session, a pair first raises a remark about a turned card.
    source: Law 92B
    irregularity: trick-inspection
    facts: {ruling-request-time: too-late, trick-request: pointed-wrongly}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-inspection-shows-fourteen
    story: When the board is scored, one hand has 14 cards and another 12.
    source: Law 13D
    irregularity: trick-inspection
    facts: {board-scored: yes, ruling-request-time: in-time, trick-request: wrong-count, card-count: over-and-under, true-result-foreseeable: yes}
    expect: {laws: [13D], effects: [{kind: cancel-board}, {kind: adjust-score, score: assigned}]}
  - id: late-agreed-claim-and-revoke
    story: At the interval, the hand record shows a costly revoke on a board that ended in an agreed claim.
    source: Laws 69A, 64B5 and 64C1
    irregularity: claim
    facts: {board-scored: yes, ruling-request-time: in-time, claim-played-on: no, claim-revoke-found: yes, claimer-revoked: yes, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no, claim-agreement-established: yes, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: yes, revoke-raised-when: after-round, revoke-damage: yes}
    expect: {laws: [69A, 64B5, 64C1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-claimer-played-on
    story: Declarer claimed and just played on. The defenders object as the score is written, and a careless line fails.
    source: Laws 68D2(b) and 70D1
    irregularity: claim
    facts: {board-scored: yes, ruling-request-time: in-time, claim-played-on: yes, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no, claim-playing-on: claimer-asked, claim-agreement-established: no, claim-doubt: line, claim-line-could-fail: yes}
    expect: {laws: [68D2(b), 70D1], effects: [{kind: settle-claim, outcome: changed}]}
  - id: late-remark-not-claim
    story: When the board is scored, a defender says that a remark by declarer was a claim. It named no tricks.
    source: Law 68A
    irregularity: concession
    facts: {board-scored: yes, ruling-request-time: in-time, claim-played-on: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: yes, claim-dummy-extra-card: no, claim-act: remark, logical-alternative: no}
    expect: {laws: [68A], not-laws: ["71", 16A2], effects: []}
  - id: late-dummy-objected
    story: Dummy objected at once to a concession, but a score was written before you came. Declarer had only winners.
    source: Laws 68D2 and 70A
    irregularity: concession
    facts: {board-scored: yes, ruling-request-time: in-time, claim-played-on: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: yes, claim-dummy-extra-card: no, claim-act: dummy-objected, claim-agreement-established: no, declarer-would-win-more: yes}
    expect: {laws: [68D2, 70A], not-laws: ["71"], effects: [{kind: settle-claim, outcome: changed}]}
  - id: late-concession-played-out
    story: All four agreed to play on after a concession. At the interval, the hand record shows a costly revoke.
    source: Laws 68D2(b)(ii) and 64C1
    irregularity: concession
    facts: {board-scored: yes, ruling-request-time: in-time, claim-played-on: yes, claim-revoke-found: yes, claimer-revoked: yes, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no, claim-playing-on: all-agreed, since-revoke: played, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: yes, revoke-raised-when: after-round, revoke-damage: yes}
    expect: {laws: [68D2(b)(ii), 64C1], effects: [{kind: settle-claim, outcome: void}, {kind: adjust-score, score: assigned}]}
  - id: late-agreement-not-established
    story: The defenders write down the score, then object before the next board. A careless line fails.
    source: Laws 69A and 70D1
    irregularity: claim-agreement-withdrawn
    facts: {board-scored: yes, ruling-request-time: in-time, claim-played-on: no, claim-revoke-found: no, concession-partner-objected: no, claim-denied: no, claim-dummy-extra-card: no, claim-agreement-established: no, claim-doubt: line, claim-line-could-fail: yes}
    expect: {laws: [69A, 70D1], not-laws: [69B], effects: [{kind: settle-claim, outcome: changed}]}
  - id: late-conceded-tricks
    story: At the interval, declarer sees that she conceded a trick already won.
    source: Laws 79B1 and 71A
    irregularity: disputed-score
    facts: {board-scored: yes, ruling-request-time: in-time, score-dispute: claimed-tricks, claim-reopened-by: claimer, claim-in-correction-period: yes, given-trick-already-won: yes}
    expect: {laws: [79B1, 71A], effects: [{kind: settle-claim, outcome: changed}]}

  - id: late-penalty-card-not-played-no-more
    story: After the round declarer mentions that a penalty card was not played when it should have been, but asks for nothing.
    source: Law 11A
    irregularity: penalty-card
    facts: {board-scored: yes, ruling-request-time: in-time, penalty-card-question: not-played, late-play-complaint: nothing}
    expect:
      laws: [11A]
      verdict: [The score stands]

  - id: late-dummy-without-rights-asked
    story: >-
      Play is over when the defenders say that dummy, who had seen a hand, asked declarer about a discard. Declarer had none
      of the suit.
    source: Laws 43B2(b) and 61A
    irregularity: revoke-inquiry
    facts: {play-over: yes, revoke-inquiry: dummy-asked-declarer, dummy-rights-lost: yes, ruling-request-time: in-time, could-have-complied: no}
    expect:
      laws: [61A]
      verdict: [no revoke]

  - id: late-agreed-trick-and-revoke
    story: >-
      The defenders find that they agreed to lose a trick that they had won, and also mention a revoke. The time for rulings
      is over, but scores can still be corrected.
    source: Laws 69B, 71 and 92B
    irregularity: claim-agreement-withdrawn
    facts:
      {offender-seat: east, declarer-seat: south, board-scored: yes, ruling-request-time: too-late, claim-revoke-found: yes,
       claim-in-correction-period: yes, claim-reopened-by: opponents, given-trick-already-won: yes}
    expect:
      laws: [92B]
      verdict: ["may still come back"]
      follow-ups: [{irregularity: claim-agreement-withdrawn, facts: {claim-revoke-found: no, claim-reopened-by: opponents}}]

  - id: late-conceded-trick-and-revoke
    story: >-
      Declarer's claim gave up a trick already won, and a revoke is mentioned too. The time for rulings is over, but scores
      can still be corrected.
    source: Laws 69B, 71 and 92B
    irregularity: claim
    facts:
      {offender-seat: east, declarer-seat: south, board-scored: yes, ruling-request-time: too-late, claim-revoke-found: yes,
       claim-in-correction-period: yes, claim-reopened-by: claimer, given-trick-already-won: yes}
    expect:
      laws: [92B]
      verdict: ["may still come back"]
      follow-ups: [{irregularity: claim-agreement-withdrawn, facts: {claim-revoke-found: no, claim-reopened-by: claimer}}]
