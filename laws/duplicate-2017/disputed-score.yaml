provisions:
  "79": {title: Tricks won and errors in the score}
  79A: {title: Agreeing the tricks}
  79A1: The players shall agree how many tricks each side won before the last of the four hands goes back in the board.
  79A2: >-
    A player must not knowingly take the score for a trick that the other side won. Nor must a player knowingly let the
    opponents concede a trick that they could not lose.
  79B:
    text: If the players disagree about the tricks won, they must call the director.
    readings:
      - authority: WBF Commentary
        text: >-
          If the result was never agreed, the director finds one result for both sides, neither weighted nor split. If
          it was agreed and is disputed later, the director changes it only when convinced, and may split the score. The
          correction period limits both.
  79B1: The director first finds out whether anyone claimed or conceded. If so, Law 69B or Law 71 applies.
  79B2: If nobody did, the director decides what score is recorded.
  79B3:
    text: >-
      When the director is called only after the round has ended, both sides' scores may be changed only if the director
      is clearly convinced of the table result. Otherwise the director should leave the score alone, or lower one side's
      score without raising the other's.
    mistake: Believing that a score can never go up once the round is over. It can, if the director is clearly convinced.
  79C:
    title: Errors in the score
    readings:
      - authority: WBF Commentary
        text: >-
          A scoring error is a record that differs from the agreed result, such as the wrong direction, vulnerability or
          contract, or an adjustment entered wrongly. The organizer may allow longer for these than for miscounted
          tricks, and is encouraged to be generous.
  79C1: >-
    A mistake by a player or an official in entering or working out the agreed score may be corrected during the
    correction period. The organizer sets that period. Unless a later time is set, it ends 30 minutes after the official
    score is put up for checking.
  79C1 fn: An earlier end may be set if the special nature of the contest makes that necessary.
  79C2:
    text: >-
      After the period ends, a scoring error may still be corrected if the organizer approves and the director has no
      reasonable doubt that the record is wrong.
    readings:
      - authority: WBF Commentary
        text: Tricks that were miscounted and then agreed are not a scoring error, so the correction period is final for them.

irregularities:
  disputed-score:
    title: Wrong or disputed score
    summary: The players disagree about the tricks, or the score was entered wrongly
    aliases: [disputed tricks, scoring error, score correction, correction period, wrong score]
    law: "79"
    decision: disputed-score
    see-also: [adjusted-score, disputed-facts]

facts:
  score-dispute:
    ask: What is wrong with the score?
    law: [79B, 79C]
    choices:
      tricks: {label: "All the tricks were played out, and their number was never agreed"}
      claimed-tricks: {label: The number of tricks is disputed after a claim or concession}
      entry: {label: The agreed result was entered or worked out wrongly}
      contract: {label: "The contract is disputed, or whether it was doubled"}
      trick-not-won: {label: A player knowingly accepted a trick that was not theirs}
      agreed-tricks: {label: "All the tricks were played out, and a side now disputes the number that it agreed"}
  unearned-trick:
    ask: How did that side get the trick?
    law: 79A2
    choices:
      miscounted: {label: The tricks were counted wrongly}
      conceded: {label: The opponents conceded it}
  score-query-time:
    ask: When were you told?
    law: [79B3, 79C1, 79C1 fn]
    help: The correction period ends 30 minutes after the official scores are posted, unless the organizer has set another time.
    choices:
      in-round: {label: Before the round ended, means: The director was told before the round ended}
      in-period: {label: "After the round, within the correction period", means: The director was told within the correction period}
      after-period: {label: After the correction period, means: The correction period had ended}
  table-result-clear:
    ask: Are you clearly convinced that the table result differs from the recorded one?
    type: yes-no
    by: director
    yes: The director is clearly convinced that the recorded result is wrong
    no: The director is not clearly convinced that the recorded result is wrong
    law: 79B3
    help: Hear both sides, and look at their scorecards and the hand record. "More likely than not" is not enough here.
    examples:
      - {text: "Both pairs go through the play and agree that declarer took ten tricks, not nine.", answer: yes}
      - {text: "Declarer remembers ten tricks and the defenders nine, and both accounts fit the cards.", answer: no}
  doubtful-score-option:
    ask: What will you do with the recorded score?
    by: director
    law: 79B3
    help: You may lower the score of a side that probably got too much, but you may not then raise the other side's.
    choices:
      leave: {label: Leave it, means: The director leaves the score}
      lower-one-side: {label: Lower one side's score only, means: The director lowers one side's score}
  scoring-error-established:
    ask: Have you established what result the players agreed, and that the record differs from it?
    type: yes-no
    by: director
    yes: The record differs from the agreed result
    no: It is not established that the record differs from the agreed result
    law: [79C1, 85A1]
    help: Ask both sides, and look at their scorecards and the hand record. An unlikely score is a reason to ask, not proof.
    examples:
      - {text: "4S making is credited to North-South, but East-West hold ten spades and both pairs say that East declared.", answer: yes}
      - {text: "A slip shows 2S making eight tricks and a score of 140. Nobody can say which is wrong.", answer: no}
  scoring-error-certain:
    ask: Are you sure, beyond reasonable doubt, that the record is wrong?
    type: yes-no
    by: director
    yes: The record is wrong beyond reasonable doubt
    no: There is reasonable doubt that the record is wrong
    law: 79C2
    help: This is a higher standard than during the correction period. Hear both sides if you can.
    examples:
      - {text: "The signed slip says 620 and the computer has 170.", answer: yes}
      - {text: "One pair remembers an overtrick, and the other cannot recall the board.", answer: no}
  organizer-allows-correction:
    ask: Does the tournament organizer approve a late correction?
    type: yes-no
    yes: The organizer approves a late correction
    no: The organizer does not approve a late correction
    law: 79C2

decisions:
  disputed-score:
    title: What kind of dispute it is
    ask: [score-dispute]
    rules:
      - id: score.tricks
        when: {score-dispute: tricks}
        law: 79B
        then: [disputed-tricks]
      - id: score.agreed-tricks
        when: {score-dispute: agreed-tricks}
        law: 79B
        then: [agreed-tricks-disputed]
      - id: score.claimed-tricks
        when: {score-dispute: claimed-tricks}
        law: 79B1
        then: [disputed-claimed-tricks]
      - id: score.entry
        when: {score-dispute: entry}
        law: 79C
        then: [scoring-error]
      - id: score.contract
        when: {score-dispute: contract}
        then: [disputed-contract]
      - id: score.trick-not-won
        when: {score-dispute: trick-not-won}
        law: 79A2
        say: You must never accept a trick when you know that you did not win it, or that the opponents could not lose it.
        also:
          - {law: [90A, 91A], do: This is a serious breach. Consider a penalty as well as correcting the score.}
        then: [unearned-trick]

  unearned-trick:
    title: Giving back a trick that was knowingly accepted
    ask: [unearned-trick]
    rules:
      - {id: score.trick-miscounted, when: {unearned-trick: miscounted}, law: 79B, then: [disputed-tricks]}
      - {id: score.trick-conceded, when: {unearned-trick: conceded}, law: 79B1, then: [concession-cancelled]}

  disputed-contract:
    title: The players disagree about the contract
    ask: [score-query-time]
    rules:
      - id: score.contract-in-round
        when: {score-query-time: in-round}
        law: [85A1, 81C6]
        say: You disagree about the contract, so I will decide what it most probably was. Both sides are scored on that.
        do: Hear each player, look at the scorecards, and go through the auction. You do not need proof.
      - id: score.contract-later
        when: {score-query-time: [in-period, after-period]}
        law: 79C
        do: The round is over, so treat this as a claim that the agreed contract was recorded wrongly.
        authority: Our reading of Laws 79 and 85
        then: [scoring-error]

  disputed-claimed-tricks:
    title: The disputed tricks were claimed or conceded
    ask: [claim-reopened-by]
    rules:
      - id: tricks.conceded
        when: {claim-reopened-by: claimer}
        then: [concession-cancelled]
      - id: tricks.claim-accepted
        when: {claim-reopened-by: opponents}
        then: [claim-agreement-withdrawn]

  agreed-tricks-disputed:
    title: A side goes back on the number of tricks that it agreed
    ask: [score-query-time, table-result-clear, doubtful-score-option]
    rules:
      - {id: agreed-tricks.after-round, when: {score-query-time: [in-period, after-period]}, then: [disputed-tricks]}
      - id: agreed-tricks.changed
        when: {score-query-time: in-round, table-result-clear: yes}
        law: 79B2
        authority: WBF Commentary
        say: I am convinced that the number you agreed was wrong, so I am changing the score for both sides.
      - id: agreed-tricks.stand
        when: {score-query-time: in-round, table-result-clear: no, doubtful-score-option: leave}
        law: [79B2, 79A1]
        authority: WBF Commentary
        say: You agreed the number of tricks, and I am not convinced that it is wrong. It stands.
      - id: agreed-tricks.one-side-lowered
        when: {score-query-time: in-round, table-result-clear: no, doubtful-score-option: lower-one-side}
        law: 79B2
        authority: WBF Commentary
        say: You agreed the number of tricks, and I cannot be sure of it. I am lowering one side's score, but not raising the other's.
        penalty: [{kind: adjust-score, score: split}]

  disputed-tricks:
    title: The players disagree about the tricks won
    ask: [score-query-time, play-reconstructed, cards-mixed-by, table-result-clear, doubtful-score-option]
    rules:
      - id: tricks.established
        when: {score-query-time: in-round, play-reconstructed: yes}
        law: [79B2, 79A1]
        say: I have checked the tricks, and my count is the result for both sides. Always agree the tricks before the cards go back.
      - id: tricks.one-side-mixed
        when: {score-query-time: in-round, play-reconstructed: no, cards-mixed-by: one-side}
        law: [66D, 79B2]
        say: I cannot check the tricks, because one side has mixed its cards. So I rule for the other side.
      - id: tricks.unclear
        when: {score-query-time: in-round, play-reconstructed: no, cards-mixed-by: [both-sides, nobody]}
        law: [79B2, 85A1]
        say: I cannot be sure of the tricks. I will record the result that I find most likely, for both sides.
        also:
          - {law: 79B2, do: "Record one result. If none was ever agreed, do not weight or split it.", authority: WBF Commentary}
      - id: tricks.late-and-clear
        when: {score-query-time: in-period, table-result-clear: yes}
        law: 79B3
        say: I am clearly convinced of what happened at the table, so I am changing the score for both sides.
      - id: tricks.late-score-stands
        when: {score-query-time: in-period, table-result-clear: no, doubtful-score-option: leave}
        law: 79B3
        say: The round is over, and I am not clearly convinced that the score is wrong. It stands.
      - id: tricks.late-one-side-lowered
        when: {score-query-time: in-period, table-result-clear: no, doubtful-score-option: lower-one-side}
        law: 79B3
        say: The round is over, and I cannot be sure of the result. I am lowering one side's score, but not raising the other's.
        penalty: [{kind: adjust-score, score: split}]
      - id: tricks.too-late
        when: {score-query-time: after-period}
        law: [79C1, 79B]
        say: The time for corrections has passed, so the number of tricks that was agreed stands.
        authority: WBF Commentary
        also:
          - law: 79C2
            do: Only a scoring error, where the record differs from what was agreed, can be corrected now.
            authority: WBF Commentary

  scoring-error:
    title: The agreed result was recorded wrongly
    ask: [score-query-time, scoring-error-established, scoring-error-certain, organizer-allows-correction]
    rules:
      - id: scoring-error.corrected
        when: {score-query-time: [in-round, in-period], scoring-error-established: yes}
        law: 79C1
        say: The score was recorded wrongly. I am correcting it for both sides, whoever made the mistake.
        also:
          - {law: "77", do: "Score the agreed contract and tricks again, checking the declarer and the vulnerability."}
      - id: scoring-error.not-shown
        when: {score-query-time: [in-round, in-period], scoring-error-established: no}
        law: [79C1, 79C1 fn, 79A1]
        say: >-
          I cannot establish that the score is wrong, so it stands as written. You may bring me more evidence until
          30 minutes after the scores are posted, unless this event sets another limit.
      - id: scoring-error.corrected-late
        when: {score-query-time: after-period, scoring-error-certain: yes, organizer-allows-correction: yes}
        law: 79C2
        say: The time for corrections has passed. But the record is plainly wrong and the organizer agrees, so I am correcting it.
        then: [right-of-appeal, appeal-after-late-ruling]
      - id: scoring-error.late-and-doubtful
        when: {score-query-time: after-period, scoring-error-certain: no}
        law: [79C2, 79C1]
        say: The time for corrections has passed, and there is room for doubt. The score stands.
        then: [right-of-appeal, appeal-after-late-ruling]
      - id: scoring-error.late-not-approved
        when: {score-query-time: after-period, scoring-error-certain: yes, organizer-allows-correction: no}
        law: [79C2, 79C1]
        say: The time for corrections has passed, and the organizer does not allow a late change. The score stands.
        then: [right-of-appeal, appeal-after-late-ruling]
