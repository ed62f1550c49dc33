format: 1
cases:
  - id: sc-traveller-ambiguous
    story: >-
      While scoring the session, the director finds a line that shows 2S with eight tricks and a score of 140. Nobody
      can say which is wrong.
    source: http://www.camberleybridgeclub.com/question.htm
    published: yes
    irregularity: disputed-score
    facts: {score-dispute: entry, score-query-time: in-period, scoring-error-established: no}
    expect:
      laws: [79C1, 79A1, 79C1 fn]
      not-laws: [79C2]
      says: [stands as written, until 30 minutes after]

  - id: tricks-checked-at-the-table
    story: >-
      After the last trick South counts ten and West nine. The cards are still in order, and going through them settles
      it.
    source: Law 79B2
    irregularity: disputed-score
    facts: {score-dispute: tricks, score-query-time: in-round, play-reconstructed: yes}
    expect:
      laws: [79B2, 79A1]
      not-laws: [79B3]
      says: [for both sides]

  - id: tricks-one-side-has-shuffled
    story: >-
      South counts ten tricks and West nine. East-West have already shuffled their cards, and the play cannot be
      rebuilt.
    source: Law 66D
    irregularity: disputed-score
    facts: {score-dispute: tricks, score-query-time: in-round, play-reconstructed: no, cards-mixed-by: one-side}
    expect:
      laws: [66D, 79B2]
      says: [rule for the other side]

  - id: tricks-everyone-has-shuffled
    story: >-
      The players never agreed the tricks, and all four have shuffled their cards. The director, called in the same
      round, cannot rebuild the play.
    source: WBF Commentary, Law 79
    irregularity: disputed-score
    facts: {score-dispute: tricks, score-query-time: in-round, play-reconstructed: no, cards-mixed-by: both-sides}
    expect:
      laws: [79B2, 85A1]
      says: [do not weight or split]

  - id: tricks-raised-later-and-clear
    story: >-
      Two rounds later, South says that a board scored as nine tricks was ten. Both pairs go through the play and agree.
    source: Law 79B3
    irregularity: disputed-score
    facts: {score-dispute: tricks, score-query-time: in-period, table-result-clear: yes}
    expect:
      laws: [79B3]
      says: [changing the score for both sides]

  - id: tricks-raised-later-and-doubtful
    story: >-
      At the tea break South claims an extra trick on an early board. The defenders disagree, both accounts fit the
      cards, and the director leaves it.
    source: Law 79B3
    irregularity: disputed-score
    facts: {score-dispute: tricks, score-query-time: in-period, table-result-clear: no, doubtful-score-option: leave}
    expect:
      laws: [79B3]
      says: [It stands]

  - id: tricks-raised-later-one-side-lowered
    story: >-
      After the round South thinks that the ten tricks recorded were only nine. The defenders cannot remember. The
      director is not convinced, but does not want North-South to keep the trick.
    source: Law 79B3
    irregularity: disputed-score
    facts:
      {score-dispute: tricks, score-query-time: in-period, table-result-clear: no,
       doubtful-score-option: lower-one-side}
    expect:
      laws: [79B3]
      effects: [{kind: adjust-score, score: split}]

  - id: tricks-raised-next-day
    story: A day after the correction period, West says that the ten tricks agreed at the table were really nine.
    source: WBF Commentary, Law 79
    irregularity: disputed-score
    facts: {score-dispute: tricks, score-query-time: after-period}
    expect:
      laws: [79C1, 79C2, 79B]
      no-other-laws: yes
      says: [agreed stands]

  - id: score-entered-for-wrong-side
    story: Ten minutes after the scores go up, both pairs confirm that East's 4S was credited to North-South.
    source: Law 79C1
    irregularity: disputed-score
    facts: {score-dispute: entry, score-query-time: in-period, scoring-error-established: yes}
    expect:
      laws: [79C1, "77"]
      not-laws: [79C2, 79B]
      says: [correcting it for both sides]

  - id: score-corrected-late
    story: Two days on, a signed slip shows 620 where the computer has 170. The club is content to amend the results.
    source: Law 79C2
    irregularity: disputed-score
    facts:
      {score-dispute: entry, score-query-time: after-period, scoring-error-certain: yes,
       organizer-allows-correction: yes}
    expect:
      laws: [79C2, 92B, "83", 92A]
      says: [I am correcting it]

  - id: score-late-and-doubtful
    story: Two days on, North says that an agreed overtrick was not entered. The opponents cannot recall the board.
    source: Law 79C2
    irregularity: disputed-score
    facts: {score-dispute: entry, score-query-time: after-period, scoring-error-certain: no}
    expect:
      laws: [79C2, 79C1]
      says: [score stands]

  - id: score-late-and-refused
    story: >-
      A week on, a signed slip proves an entry wrong. The prizes have been given, and the organizer will not reopen the
      event.
    source: Law 79C2
    irregularity: disputed-score
    facts:
      {score-dispute: entry, score-query-time: after-period, scoring-error-certain: yes,
       organizer-allows-correction: no}
    expect:
      laws: [79C2, 79C1]
      says: [score stands]

  - id: score-double-disputed
    story: >-
      As the score is entered, West says that 4S was doubled and South that it was not. The director finds that it was,
      and the entry shows no double.
    source: Laws 85A1 and 79C1
    irregularity: disputed-score
    facts: {score-dispute: contract, score-query-time: in-round}
    expect:
      laws: [85A1, 81C6]
      not-laws: [79C]
      says: [most probably]

  - id: score-trick-knowingly-accepted
    story: West says that declarer made ten tricks. South knows that it was nine, and lets it be entered.
    source: Law 79A2
    irregularity: disputed-score
    facts: {score-dispute: trick-not-won, unearned-trick: miscounted, score-query-time: in-round, play-reconstructed: yes}
    expect:
      laws: [79A2, 79B2, 90A, 91A]
      says: [must never accept]

  - id: score-disputed-after-claim
    story: >-
      South claimed the rest and East-West agreed. In the next round East shows that the count included a trick that the
      defence had already won. Nobody revoked.
    source: Laws 79B1 and 69B1
    irregularity: disputed-score
    facts:
      {score-dispute: claimed-tricks, claim-reopened-by: opponents, claim-agreement-established: yes,
       claim-revoke-found: no, claim-in-correction-period: yes, given-trick-already-won: yes}
    expect:
      laws: [79B1, 69B1]
      not-laws: [79B2, 79B3]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: score-disputed-after-concession
    story: >-
      South, holding only trumps, concedes the last trick to a trump that had already gone. South notices at the tea
      break.
    source: Laws 79B1 and 71B
    irregularity: disputed-score
    facts:
      {score-dispute: claimed-tricks, claim-reopened-by: claimer, claim-in-correction-period: yes,
       given-trick-already-won: no, conceded-trick-could-be-lost: no}
    expect:
      laws: [79B1, 71B]
      not-laws: [79B2, 79B3]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: score-concession-knowingly-accepted
    story: >-
      South concedes the last trick, forgetting that the card left in hand is the last trump. West knows it and says
      nothing. South asks for the trick back in the next round.
    source: Laws 79A2 and 71B
    irregularity: disputed-score
    facts:
      {score-dispute: trick-not-won, unearned-trick: conceded, claim-in-correction-period: yes,
       given-trick-already-won: no, conceded-trick-could-be-lost: no}
    expect:
      laws: [79A2, 71B]
      not-laws: [79B2]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: score-double-disputed-next-day
    story: >-
      The day after the event, East says that a contract entered as undoubled was doubled. The opponents think not, and
      the director thinks East probably right but cannot be sure.
    source: Law 79C2; WBF Commentary, Law 92
    irregularity: disputed-score
    facts: {score-dispute: contract, score-query-time: after-period, scoring-error-certain: no}
    expect:
      laws: [79C2, 92B]
      not-laws: [85A1, 79B]
      says: [The score stands, your time runs from now]
  - id: agreed-tricks-shown-wrong
    story: Nine tricks were agreed. Before the round ends declarer goes through the play and shows ten.
    source: WBF Commentary, Law 79
    irregularity: disputed-score
    facts: {score-dispute: agreed-tricks, score-query-time: in-round, table-result-clear: yes}
    expect: {laws: [79B2], effects: [], says: ["changing the score"]}
  - id: agreed-tricks-in-doubt
    story: Nine tricks were agreed. Before the round ends declarer thinks that there were ten, but the cards are shuffled.
    source: WBF Commentary, Law 79
    irregularity: disputed-score
    facts: {score-dispute: agreed-tricks, score-query-time: in-round, table-result-clear: no, doubtful-score-option: leave}
    expect: {laws: [79B2, 79A1], effects: [], says: ["It stands"]}
  - id: agreed-tricks-split
    story: Ten tricks were agreed. Before the round ends the defenders make a good case for nine, short of convincing.
    source: WBF Commentary, Law 79
    irregularity: disputed-score
    facts: {score-dispute: agreed-tricks, score-query-time: in-round, table-result-clear: no, doubtful-score-option: lower-one-side}
    expect: {laws: [79B2], effects: [{kind: adjust-score, score: split}]}
  - id: agreed-tricks-next-day
    story: A day after corrections closed, declarer says that ten tricks were won and not the nine agreed.
    source: WBF Commentary, Law 79
    irregularity: disputed-score
    facts: {score-dispute: agreed-tricks, score-query-time: after-period}
    expect: {laws: [79C1], effects: [], says: ["stands"]}

  - id: entry-corrected-verdict
    story: Four spades making is entered for the wrong side. Both pairs say so before the results are final.
    source: Law 79C1
    irregularity: disputed-score
    facts: {score-dispute: entry, score-query-time: in-period, scoring-error-established: yes}
    expect:
      laws: [79C1]
      verdict: [correcting it for both sides]
