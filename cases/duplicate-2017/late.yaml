format: 1
cases:
  - id: late-hesitation-out-of-time
    story: An hour after the scores were posted, a pair complains of a hesitation on board 7.
    source: Law 92B
    irregularity: unauthorized-information
    facts: {ruling-request-time: too-late, information-source: tempo, information-passed: agreed, play-over: yes, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [92B], not-laws: [16B3], effects: []}
  - id: late-hesitation-in-time
    story: At the interval, a pair complains of a hesitation on a board from the first round. The bid after it was suggested, and gained.
    source: Law 16B3
    irregularity: unauthorized-information
    facts: {board-scored: yes, ruling-request-time: in-time, information-source: tempo, information-passed: agreed, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [16B3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-time-is-asked
    story: A pair complains of a hesitation on a board that is scored.
    source: Law 92B
    irregularity: unauthorized-information
    facts: {board-scored: yes}
    expect: {status: question, asks: ruling-request-time}
  - id: late-extraneous-information-out-of-time
    story: The day after the session, a pair first raises a remark overheard from the next table.
    source: Law 92B
    irregularity: extraneous-information
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-overheard
    story: Two rounds later, a pair admits that it had overheard the slam which it bid.
    source: Law 16D2(c)
    irregularity: extraneous-information
    facts: {board-scored: yes, ruling-request-time: in-time, extraneous-affected-result: yes}
    expect: {laws: [16D2(c)], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-misinformation-out-of-time
    story: The day after the session, a pair first raises a missing alert.
    source: Law 92B
    irregularity: misinformation
    facts: {ruling-request-time: too-late, misinformation-stage: after-play, explanation-finding: wrong, misinformation-damage: auction, misunderstanding-revealed: no, non-offender-error: none}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-misinformation
    story: From the hand record, a pair learns that an overcall was wrongly explained, and that it would have bid game.
    source: Law 21B3
    irregularity: misinformation
    facts: {board-scored: yes, ruling-request-time: in-time, explanation-finding: wrong, misinformation-damage: auction, misunderstanding-revealed: no, non-offender-error: none}
    expect: {laws: [21B3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-deception-out-of-time
    story: The day after the session, a pair first raises a pause with a singleton.
    source: Law 92B
    irregularity: deception
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-deception
    story: A round later, declarer learns that a defender paused with a singleton, which cost the contract.
    source: Law 73E2
    irregularity: deception
    facts: {board-scored: yes, ruling-request-time: in-time, misled-by: manner, false-inference: yes, bridge-reason: no, could-have-known-benefit: yes, deception-damage: yes, non-offender-error: none}
    expect: {laws: [73E2], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-question-about-call-out-of-time
    story: The day after the session, a pair first raises a question asked for partner.
    source: Law 92B
    irregularity: question-about-call
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-question
    story: After the round, a pair complains of a question that was asked only for partner.
    source: Law 20G1
    irregularity: question-about-call
    facts: {board-scored: yes, ruling-request-time: in-time, question-issue: question, question-problem: for-partner}
    expect: {laws: [20G1], effects: [], follow-ups: [unauthorized-information]}
  - id: late-answer
    story: After the round, a pair finds that an answer left out part of the agreement, and that this cost it game.
    source: Laws 20F6 and 21B3
    irregularity: question-about-call
    facts: {board-scored: yes, ruling-request-time: in-time, question-issue: answer, explanation-finding: wrong, misinformation-damage: auction, misunderstanding-revealed: no, non-offender-error: none}
    expect: {laws: [20F6, 21B3], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-memory-aid-out-of-time
    story: The day after the session, a pair first raises a look at a system card.
    source: Law 92B
    irregularity: memory-aid
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-memory-aid
    story: After the round, a pair says that an opponent read her own system card in the auction, and so found the right contract.
    source: Law 40B2(b)
    irregularity: memory-aid
    facts: {board-scored: yes, ruling-request-time: in-time, aid-consulted: own-card, aid-moment: own-turn, infraction-damage: damaged, non-offender-error: none, likely-results: one}
    expect: {laws: [40B2(b), 12A1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-psychic-call-out-of-time
    story: The day after the session, a pair first raises a psychic opening.
    source: Law 92B
    irregularity: psychic-call
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-psychic
    story: After the round, a pair shows that partner had reason to expect a psychic opening, which did damage.
    source: Law 40C1
    irregularity: psychic-call
    facts: {board-scored: yes, ruling-request-time: in-time, psychic-call-banned: no, partner-expected-departure: yes, method-damage: yes, non-offender-error: none}
    expect: {laws: [40C1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-illegal-method-out-of-time
    story: The day after the session, a pair first raises a convention that the event bans.
    source: Law 92B
    irregularity: illegal-method
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-method
    story: At the interval, a pair shows that it was damaged by a banned convention.
    source: Law 40B4
    irregularity: illegal-method
    facts: {board-scored: yes, ruling-request-time: in-time, method-status: banned, method-damage: yes, non-offender-error: none}
    expect: {laws: [40B4], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-could-have-known-out-of-time
    story: The day after the session, a pair first raises a bid that silenced partner.
    source: Law 92B
    irregularity: could-have-known
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-could-have-known
    story: At the interval, a pair shows that an offender could have foreseen the gain from silencing partner.
    source: Law 72C
    irregularity: could-have-known
    facts: {board-scored: yes, ruling-request-time: in-time, offender-could-have-known: yes, offenders-gained: yes, non-offender-error: none}
    expect: {laws: [72C], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-deliberate-infraction-out-of-time
    story: The day after the session, a pair first raises a lead made from the wrong hand on purpose.
    source: Law 92B
    irregularity: deliberate-infraction
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-deliberate
    story: After the round it comes out that declarer led from the wrong hand on purpose, and gained.
    source: Laws 72B1 and 72C
    irregularity: deliberate-infraction
    facts: {board-scored: yes, ruling-request-time: in-time, infraction-conduct: deliberate, offender-could-have-known: yes, offenders-gained: yes, non-offender-error: none}
    expect: {laws: [72B1, 72C], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-waiver-out-of-time
    story: The day after the session, a pair first raises its wish to give back a revoke trick.
    source: Law 92B
    irregularity: waiver
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-waiver
    story: After the round, a pair asks to let a friend off a revoke trick.
    source: Law 81C5
    irregularity: waiver
    facts: {board-scored: yes, ruling-request-time: in-time, waiver-asked-by: non-offenders, waiver-cause: no}
    expect: {laws: [81C5], effects: []}
  - id: late-own-ruling-out-of-time
    story: The day after the session, a pair first raises a bid that the offender corrected unasked.
    source: Law 92B
    irregularity: own-ruling
    facts: {ruling-request-time: too-late, before-director-called: offender-corrected}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-own-ruling
    story: At the interval you learn that declarer talked the defenders out of a penalty, and gained.
    source: Laws 10B and 11A
    irregularity: own-ruling
    facts: {board-scored: yes, ruling-request-time: in-time, before-director-called: own-ruling, own-ruling-stands: yes, late-call-gain: offenders}
    expect: {laws: [10B, 11A], effects: [{kind: adjust-score, score: split}]}
  - id: late-own-correction
    story: An offender changed an insufficient bid unasked, and the table played the board out.
    source: Law 11A
    irregularity: own-ruling
    facts: {board-scored: yes, ruling-request-time: in-time, before-director-called: offender-corrected, late-call-forfeits: yes, late-call-gain: neither}
    expect: {laws: [11A, 9B1(a)], effects: []}
  - id: late-choice-with-help
    story: Dummy told declarer which lead option to take. Declarer had no real alternative, and the board is scored.
    source: Laws 10C2 and 16B1
    irregularity: own-ruling
    facts: {board-scored: yes, ruling-request-time: in-time, before-director-called: consulted, logical-alternative: no}
    expect: {laws: [10C2, 16B1], not-laws: [16A2], effects: []}
  - id: late-disputed-facts-out-of-time
    story: The day after the session, a pair first raises a disagreement about who said what.
    source: Law 92B
    irregularity: disputed-facts
    facts: {ruling-request-time: too-late}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-facts-not-found
    story: After the round, nothing supports either account of a remark.
    source: Law 85B
    irregularity: disputed-facts
    facts: {board-scored: yes, ruling-request-time: in-time, facts-agreed: no, facts-found: no}
    expect: {laws: [85B, 85A1], effects: [], says: ["no ground to change"]}
  - id: late-facts-damage
    story: After the round, all agree that dummy left a played card face up, and that it misled the defence.
    source: Laws 84D and 12A1
    irregularity: disputed-facts
    facts: {board-scored: yes, ruling-request-time: in-time, facts-agreed: yes, law-provides: possible-damage, infraction-damage: damaged, non-offender-error: none, likely-results: one}
    expect: {laws: [84D, 12A1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-facts-option
    story: After the round, all agree that there was a lead out of turn.
    source: Law 84B
    irregularity: disputed-facts
    facts: {board-scored: yes, ruling-request-time: in-time, facts-agreed: yes, law-provides: option}
    expect: {laws: [84B, 85A2], not-laws: [84C], effects: []}
  - id: late-director-error
    story: At the interval you find that you left out an option, and what would have followed is clear.
    source: Law 82C
    irregularity: director-error
    facts: {board-scored: yes, ruling-request-time: in-time, wrong-ruling-board: finished, wrong-ruling-repairable: no, wrong-ruling-effect: one-result}
    expect: {laws: [82C], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-director-error-played-out
    story: You saw your mistake while the board was being played, but came back only when it was over.
    source: Law 82C
    irregularity: director-error
    facts: {ruling-request-time: in-time, wrong-ruling-board: playing, wrong-ruling-repairable: no, wrong-ruling-effect: one-result}
    expect: {laws: [82C], not-laws: [79C1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-director-error-correction-period
    story: The time for rulings is over, but this event corrects scores until the next day. You find that a ruling was wrong.
    source: Laws 81C3 and 82C
    irregularity: director-error
    facts: {ruling-request-time: too-late, claim-in-correction-period: yes, wrong-ruling-board: finished, wrong-ruling-repairable: no, wrong-ruling-effect: one-result}
    expect: {laws: [81C3, 82C, 79C1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-director-error-out-of-time
    story: A week later you find that a ruling was wrong.
    source: Laws 81C3, 92B and 79C1
    irregularity: director-error
    facts: {ruling-request-time: too-late, claim-in-correction-period: no, wrong-ruling-repairable: no, wrong-ruling-effect: one-result}
    expect: {laws: [81C3, 92B, 79C1], effects: [], says: ["score stands"]}
  - id: late-unlikely-score
    story: The time for rulings is over, but not the time for corrections. You see a game credited to the wrong side.
    source: Laws 81C3 and 79C1
    irregularity: director-powers
    facts: {ruling-request-time: too-late, power-in-question: unlikely-score, score-query-time: in-period, scoring-error-established: yes}
    expect: {laws: [81C3, 79C1], effects: []}
  - id: late-director-powers-out-of-time
    story: The day after the session, a pair first raises a waiver.
    source: Law 92B
    irregularity: director-powers
    facts: {ruling-request-time: too-late, power-in-question: waiver}
    expect: {laws: [92B, 81C5], effects: [], says: ["score stands"]}
  - id: late-adjustment
    story: At the interval, a pair shows damage from a violation that has no rectification.
    source: Law 12A1
    irregularity: adjusted-score
    facts: {board-scored: yes, ruling-request-time: in-time, adjustment-ground: no-rectification, infraction-damage: damaged, non-offender-error: none, likely-results: one}
    expect: {laws: [12A1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-adjustment-for-error
    story: A week later, a pair asks for an adjustment because a ruling was wrong.
    source: Laws 81C3 and 92B
    irregularity: adjusted-score
    facts: {ruling-request-time: too-late, adjustment-ground: director-error, claim-in-correction-period: no}
    expect: {laws: [81C3, 92B, 12A3], effects: []}
  - id: late-adjusted-score-out-of-time
    story: The day after the session, a pair first raises a board that it could not finish.
    source: Law 92B
    irregularity: adjusted-score
    facts: {ruling-request-time: too-late, adjustment-ground: no-result, finish-foreseeable: yes}
    expect: {laws: [92B, 12A2], effects: [], says: ["score stands"]}
  - id: late-spectator-out-of-time
    story: The day after the session, a pair first raises a spectator's report of a hesitation.
    source: Law 92B
    irregularity: spectator
    facts: {ruling-request-time: too-late, spectator-act: reported}
    expect: {laws: [92B], not-laws: [81C4], effects: [], says: ["score stands"]}
  - id: late-spectator-caused
    story: A spectator knocked a card from a defender's hand, and you hear of it when the board is scored.
    source: Law 76C2
    irregularity: spectator
    facts: {board-scored: yes, ruling-request-time: in-time, spectator-act: caused, late-play-complaint: nothing}
    expect: {laws: [76C2], effects: [], says: ["score stands"]}
  - id: late-conduct
    story: After the round, a pair complains that an opponent shouted at it.
    source: Laws 74A2 and 91A
    irregularity: conduct
    facts: {board-scored: yes, ruling-request-time: in-time, misconduct: rude, conduct-sanction: disciplinary}
    expect: {laws: [74A2, 91A], effects: [{kind: penalize, side: offenders, type: disciplinary}]}
  - id: late-conduct-out-of-time
    story: The day after the session, a pair first raises an opponent's rudeness.
    source: Laws 92B and 81C7
    irregularity: conduct
    facts: {ruling-request-time: too-late, misconduct: rude, conduct-sanction: disciplinary}
    expect: {laws: [92B, 81C7, 90A, 91A], effects: [], says: ["score stands"]}
  - id: late-cheating
    story: A week later, a pair reports signalling.
    source: Laws 89A3 and 89B
    irregularity: conduct
    facts: {ruling-request-time: too-late, misconduct: cheating, cheating-suspicion: signalling}
    expect: {laws: [89A3, 89B], effects: []}
  - id: late-procedural-penalty-out-of-time
    story: The day after the session, a pair first raises cards put in the wrong pocket.
    source: Laws 92B and 81C7
    irregularity: procedural-penalty
    facts: {ruling-request-time: too-late, procedural-offence: wrong-pocket, procedural-sanction: penalty}
    expect: {laws: [92B, 81C7], effects: [], says: ["score stands"]}
  - id: late-procedure
    story: A round later you find who put the cards in the wrong pocket.
    source: Law 90B6
    irregularity: procedural-penalty
    facts: {board-scored: yes, ruling-request-time: in-time, procedural-offence: wrong-pocket, procedural-sanction: penalty}
    expect: {laws: [90B6], effects: [{kind: penalize, side: offenders, type: procedural}]}
  - id: late-card-read-in-time
    story: After the round, a pair complains that declarer read her own system card before the lead.
    source: Law 40B2(b)
    irregularity: memory-aid
    facts: {board-scored: yes, ruling-request-time: in-time, aid-consulted: own-card, aid-moment: declaring-before-lead}
    expect: {laws: [40B2(b)], not-laws: [12A1], effects: []}
  - id: late-question-to-trap
    story: After the round, a pair shows that a question was asked only to draw a wrong answer. It did no damage.
    source: Laws 20G2 and 12B1
    irregularity: question-about-call
    facts: {board-scored: yes, ruling-request-time: in-time, question-issue: question, question-problem: to-trap, infraction-damage: not-damaged}
    expect: {laws: [20G2, 12B1], effects: []}
  - id: late-offenders-ask-for-waiver
    story: After the round, the revoking side asks to be let off.
    source: Law 81C5
    irregularity: waiver
    facts: {board-scored: yes, ruling-request-time: in-time, waiver-asked-by: others}
    expect: {laws: [81C5, 12B2], effects: [], says: ["score stands"]}
  - id: late-facts-harmless
    story: After the round, all agree on a slip that did no harm and has no rectification.
    source: Law 84A
    irregularity: disputed-facts
    facts: {board-scored: yes, ruling-request-time: in-time, facts-agreed: yes, law-provides: nothing}
    expect: {laws: [84A], effects: [], says: ["score stands"]}
  - id: late-choice-with-help-out-of-time
    story: The day after the session, a pair first raises dummy's advice on a lead option.
    source: Law 92B
    irregularity: own-ruling
    facts: {ruling-request-time: too-late, before-director-called: consulted, logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect: {laws: [92B], effects: [], says: ["score stands"]}
  - id: late-facts-found-harmless
    story: After the round you find that a disputed slip did happen, but did no harm.
    source: Law 84A
    irregularity: disputed-facts
    facts: {board-scored: yes, ruling-request-time: in-time, facts-agreed: no, facts-found: yes, law-provides: nothing}
    expect: {laws: [84A], effects: [], says: ["score stands"]}
  - id: late-facts-found-damage
    story: After the round you find that dummy did leave a played card face up, which misled the defence.
    source: Laws 85A1 and 12A1
    irregularity: disputed-facts
    facts: {board-scored: yes, ruling-request-time: in-time, facts-agreed: no, facts-found: yes, law-provides: possible-damage, infraction-damage: damaged, non-offender-error: none, likely-results: one}
    expect: {laws: [85A1, 12A1], effects: [{kind: adjust-score, score: assigned}]}
  - id: late-facts-found-rectification
    story: After the round you find that there was a revoke.
    source: Laws 84B and 85A2
    irregularity: disputed-facts
    facts: {board-scored: yes, ruling-request-time: in-time, facts-agreed: no, facts-found: yes, law-provides: rectification}
    expect: {laws: [84B, 85A2], effects: []}
  - id: late-scoring-table
    story: After the round, a pair shows that an opponent looked up the score before sacrificing. It did no damage.
    source: Laws 40B2(d) and 12A1
    irregularity: memory-aid
    facts: {board-scored: yes, ruling-request-time: in-time, aid-consulted: other-aid, aid-moment: own-turn, infraction-damage: not-damaged}
    expect: {laws: [40B2(d), 12A1], effects: []}
  - id: late-scoring-table-between-boards
    story: After the round, a pair complains that an opponent read the scoring table between boards.
    source: Law 40B2(d)
    irregularity: memory-aid
    facts: {board-scored: yes, ruling-request-time: in-time, aid-consulted: other-aid, aid-moment: between-boards}
    expect: {laws: [40B2(d)], not-laws: [12A1], effects: []}
  - id: late-opponents-card
    story: After the round, a pair complains that its card was read before the auction.
    source: Law 40B2(c)
    irregularity: memory-aid
    facts: {board-scored: yes, ruling-request-time: in-time, aid-consulted: opponents-card, aid-moment: before-auction}
    expect: {laws: [40B2(c)], not-laws: [12A1], effects: []}
  - id: late-director-error-both-periods-over
    story: You learn of a wrong ruling when both periods have run out.
    source: Law 81C3
    irregularity: director-error
    facts: {ruling-request-time: too-late, wrong-ruling-board: too-late, wrong-ruling-repairable: no, wrong-ruling-effect: one-result}
    expect: {laws: [81C3], effects: [], says: ["score stands"]}
