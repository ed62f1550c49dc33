format: 1
cases:
  - id: wbf-director-error-no-upgrade-to-game
    story: >-
      At pairs the director gives a wrong ruling, which may have cost declarer a trick or two. Declarer's side had also
      missed game, by a bidding error that had nothing to do with it. The board has been played out.
    source: WBF Commentary, Law 82
    published: yes
    irregularity: director-error
    facts:
      {wrong-ruling-repairable: no, wrong-ruling-board: finished, wrong-ruling-effect: several, event-form: pairs}
    expect:
      laws: [82C, 12C1(a), 12C1(c)]
      not-laws: [12C2]
      says: [both sides as innocent, such as missing a game]
      effects: [{kind: adjust-score, score: split}]

  - id: oth-director-error-exposed-king
    story: >-
      At pairs the 1S opener drops the heart king face up in the auction. The director lets partner bid on, and
      partner's 1NT is played out. Partner should have had to pass, and the auction might then have ended in a few
      different ways.
    source: https://www.ebu.co.uk/forum/discussion/1266/correcting-a-mistaken-ruling
    published: yes
    differs: >-
      The reply suggests average plus for both sides. Law 12C1(a) requires an assigned score where one can be given.
    irregularity: director-error
    facts:
      {wrong-ruling-repairable: no, wrong-ruling-board: finished, wrong-ruling-effect: several, event-form: pairs}
    expect:
      laws: [82C, 12C]
      says: [both sides as innocent]
      effects: [{kind: adjust-score, score: split}]

  - id: director-error-found-in-play
    story: At trick four the director realizes that declarer was never offered a lead ban at trick one.
    source: Law 82C
    irregularity: director-error
    facts: {wrong-ruling-repairable: no, wrong-ruling-board: playing}
    expect:
      status: paused
      asks: wrong-ruling-effect
      laws: [82C]
      says: [finish the board]

  - id: director-error-harmless
    story: >-
      The director left out one of declarer's options. The board is played out, and every line gives the same ten
      tricks.
    source: WBF minute, 2001, on Law 82C
    irregularity: director-error
    facts: {wrong-ruling-repairable: no, wrong-ruling-board: finished, wrong-ruling-effect: same}
    expect:
      laws: [82C]
      says: [table score stands]

  - id: director-error-one-result
    story: >-
      The director wrongly let East pick up a penalty card. Had it stayed down, declarer was sure of the tenth trick
      that was never made.
    source: Law 82C
    irregularity: director-error
    facts: {wrong-ruling-repairable: no, wrong-ruling-board: finished, wrong-ruling-effect: one-result}
    expect:
      laws: [82C, 12C1(a), 12C1(b)]
      effects: [{kind: adjust-score, score: assigned}]

  - id: director-error-nobody-can-tell
    story: >-
      At matchpoint pairs the director wrongly bars North on the first round of a wild deal. It is played out, and
      almost any contract might otherwise have been reached.
    source: Laws 82C and 12C1(d)
    irregularity: director-error
    facts:
      {wrong-ruling-repairable: no, wrong-ruling-board: finished, wrong-ruling-effect: unclear, event-form: pairs}
    expect:
      laws: [82C, 12C1(d)]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: plus}

  - id: director-error-board-cancelled
    story: >-
      At matchpoint pairs the director cancels a board after one bid, and the players look at all the hands. The law
      said to play on.
    source: Laws 82C and 12C2(a)
    irregularity: director-error
    facts: {wrong-ruling-repairable: no, wrong-ruling-board: abandoned, finish-foreseeable: no, event-form: pairs}
    expect:
      laws: [82C, 12C2(a)]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: plus}

  - id: wbf-knock-taken-as-pass
    story: >-
      North, whose turn it is, raps the table twice. East takes that for a pass and calls. North-South ask the director
      to let it go.
    source: WBF Commentary, Law 81
    published: yes
    irregularity: waiver
    facts: {waiver-asked-by: non-offenders, waiver-cause: yes}
    expect:
      laws: [81C5]
      says: [It is waived]

  - id: waiver-out-of-kindness
    story: >-
      West, an experienced player, revokes. South would rather not take a trick from a friend, and asks the director not
      to transfer it.
    source: Law 81C5
    irregularity: waiver
    facts: {waiver-asked-by: non-offenders, waiver-cause: no}
    expect:
      laws: [81C5, 10A]
      says: [usual ruling applies]

  - id: waiver-asked-by-offender
    story: West asks the director to overlook West's own lead out of turn. North-South say nothing.
    source: Law 81C5
    irregularity: director-powers
    facts: {power-in-question: waiver, waiver-asked-by: others}
    expect:
      laws: [81C5, 81B2, 12B2]
      no-other-laws: yes
      says: [only if the non-offenders ask]

  - id: waiver-by-the-players
    story: >-
      South tells West to pick up an exposed king and forget it. The director hears of it after play, finds no gain from
      ignorance, and leaves it.
    source: Laws 10A and 10B
    irregularity: waiver
    facts: {waiver-asked-by: already-waived, ruling-request-time: in-time, own-ruling-stands: yes, late-call-gain: neither}
    expect:
      laws: [10A, 10B]
      says: [Only the director may give or waive]

  - id: unreported-too-late
    story: A week after the event, the director overhears that a revoke went unnoticed.
    source: Law 81C3
    irregularity: director-powers
    facts: {power-in-question: unreported, ruling-request-time: too-late}
    expect:
      laws: [81C3, 92B, 79C1, 79C]
      no-other-laws: yes
      not-laws: [81C4]
      says: [score stands]

  - id: unreported-but-accepted
    story: Between rounds the director hears that East bid 1H over 1S, and that South simply bid on.
    source: WBF Commentary, Law 81
    irregularity: director-powers
    facts: {power-in-question: unreported, ruling-request-time: in-time, unreported-irregularity: accepted}
    expect:
      laws: [81C3, 27A1, 29A, 53A]
      not-laws: [81C4]
      says: [nothing left for you to do]

  - id: unreported-own-ruling
    story: >-
      Between rounds the director hears that a table made up a wrong revoke ruling, from which the revoking side gained,
      and sets it aside.
    source: WBF Commentary, Law 81
    irregularity: director-powers
    facts:
      {power-in-question: unreported, ruling-request-time: in-time, unreported-irregularity: own-ruling,
       own-ruling-stands: no, late-call-gain: offenders, own-ruling-on-revoke: yes}
    expect:
      laws: [81C3, 11A]
      effects: [{kind: adjust-score, score: split}]

  - id: unreported-use-of-hesitation
    story: >-
      Checking the results, the director learns that West blatantly used partner's long pause. Nobody had complained.
    source: WBF Commentary, Law 81
    irregularity: director-powers
    facts: {power-in-question: unreported, ruling-request-time: in-time, unreported-irregularity: other}
    expect:
      laws: [81C3, 81C4]
      no-other-laws: yes
      says: [have to deal with it]

  - id: unreported-revoke-same-round
    story: Just after a board ends, and before the next is started, the director overhears that West revoked on it.
    source: Law 81C3
    irregularity: director-powers
    facts:
      {power-in-question: unreported, ruling-request-time: in-time, unreported-irregularity: revoke,
       revoke-raised-when: before-call}
    expect:
      laws: [81C3]
      not-laws: [64B4, 64B5]
      follow-ups: [revoke]

  - id: unreported-revoke-no-gain
    story: At the tea break the director learns of West's revoke in round one. It made no difference to the tricks.
    source: Laws 81C3 and 64B5
    irregularity: director-powers
    facts:
      {power-in-question: unreported, ruling-request-time: in-time, unreported-irregularity: revoke,
       revoke-raised-when: after-round, revoke-damage: no}
    expect:
      laws: [81C3, 64B5, 64C1, "83", 92A, 92B]
      no-other-laws: yes
      says: [score stands]

  - id: unlikely-score-checked
    story: >-
      During the session the director sees 4S made by North, who has one spade. Both pairs say that East was declarer.
    source: WBF Commentary, Law 81
    irregularity: director-powers
    facts: {power-in-question: unlikely-score, score-query-time: in-period, scoring-error-established: yes}
    expect:
      laws: [81C3, 79C1]
      says: [correcting it]

  - id: board-put-off
    story: A table has a board left when the round is called, and asks to play it at the end.
    source: Law 82B2
    irregularity: director-powers
    facts: {power-in-question: board}
    expect:
      laws: [82B2, 82A, 82B1, 82B3, 8B2]
      says: [put it off]
      follow-ups: [unplayed-board]

  - id: gap-in-the-regulations
    story: The organizer has gone home, and the regulations do not say how long the break is.
    source: Law 81B1
    irregularity: director-powers
    facts: {power-in-question: no-regulation}
    expect:
      laws: [81B1, 81A, 81B2]
      says: [may fill the gap]

  - id: regulation-against-the-laws
    story: A club notice says that every revoke costs three tricks.
    source: Law 80B2(f)
    irregularity: director-powers
    facts: {power-in-question: conflict}
    expect:
      laws: [80B2(f), 78D, 81B2, 81C2, 80B2(e)]
      says: [follow the Laws]

  - id: matter-referred
    story: The director wants the club's committee to look at a pair's methods.
    source: Law 81C7
    irregularity: director-powers
    facts: {power-in-question: refer}
    expect:
      laws: [81C7, "83", 81D, "84", "85"]
      says: [may refer any matter]

  - id: no-director-appointed
    story: Two teams meet at a private house, and a ruling is needed. No director was named.
    source: Law 80B2(a)
    irregularity: director-powers
    facts: {power-in-question: no-director}
    expect:
      laws: [80B2(a), 81C]
      says: [should choose someone]

  - id: unreported-revoke-next-board-begun
    story: >-
      North-South have bid on the second board of the round when the director overhears that West revoked on the first.
      It gained East-West a trick.
    source: Laws 81C3, 64B4 and 64C1
    irregularity: director-powers
    facts:
      {power-in-question: unreported, ruling-request-time: in-time, unreported-irregularity: revoke,
       revoke-raised-when: next-board, revoke-damage: yes}
    expect:
      laws: [81C3, 64B4, 64C1, 12C1, 84D, "83", 92A, 92B]
      no-other-laws: yes
      not-laws: [64B5, 64A]
      effects: [{kind: adjust-score, score: assigned}]

  - id: director-error-found-next-week
    story: A week after a club game with no special time limits, the director realizes that a lead ban given in it was wrong.
    source: Law 81C3
    irregularity: director-error
    facts: {wrong-ruling-board: too-late}
    expect:
      laws: [81C3, 92B, 79C1, 81C7, 93C2]
      not-laws: ["12"]
      says: [score stands]

  - id: director-error-nobody-can-tell-at-teams
    story: >-
      Early in a league match the director wrongly bars North on a wild deal, which is played out. Almost any contract
      might otherwise have been reached. The other table scored an ordinary 110.
    source: Laws 82C, 12C1(d) and 12C2(b)
    irregularity: director-error
    facts:
      {wrong-ruling-board: finished, wrong-ruling-repairable: no, wrong-ruling-effect: unclear, event-form: teams,
       other-table-result: ordinary}
    expect:
      laws: [82C, 12C1(d), 12C2(a), 12C2(b)]
      not-laws: [6D3, 86A]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: plus}

  - id: director-error-other-table-has-a-big-score
    story: >-
      In a league match the director wrongly bars North on a wild deal, which is played out. Almost any contract might
      otherwise have been reached. At the other table one team collected 1400.
    source: Laws 82C and 86B1
    irregularity: director-error
    facts:
      {wrong-ruling-board: finished, wrong-ruling-repairable: no, wrong-ruling-effect: unclear, event-form: teams,
       other-table-result: clearly-favourable}
    expect:
      laws: [82C, 86B1, 12C1(c)]
      not-laws: [12C2]
      says: [both teams as innocent]
      effects: [{kind: adjust-score, score: assigned}]

  - id: director-error-caught-at-once
    story: The director leaves out one of declarer's options after a lead out of turn, and remembers before anyone has played.
    source: Law 82C
    irregularity: director-error
    facts: {wrong-ruling-board: playing, wrong-ruling-repairable: yes}
    expect:
      laws: [82C, 82A]
      not-laws: ["12"]
      says: [I am correcting it now, with every option]

  - id: director-error-board-can-be-restored
    story: The director wrongly cancels a board that nobody has looked at, and sees the mistake with the round still young.
    source: Law 82C
    irregularity: director-error
    facts: {wrong-ruling-board: abandoned, wrong-ruling-repairable: yes}
    expect:
      laws: [82C]
      not-laws: ["12"]
      says: [scored in the normal way]

  - id: unreported-lead-accepted-during-play
    story: Walking past, the director sees declarer lead from the wrong hand, and the next defender follow to it.
    source: WBF Commentary, Law 81
    irregularity: director-powers
    facts: {power-in-question: unreported, ruling-request-time: during-play, unreported-irregularity: accepted}
    expect:
      laws: [81C3, 53A]
      not-laws: ["64"]
      says: [nothing left for you to do]

  - id: unreported-revoke-after-scores-close
    story: >-
      An event allows a day for rulings but only 30 minutes for correcting scores. Two hours after the scores go up, the
      director overhears that West revoked.
    source: Law 81C3
    irregularity: director-powers
    facts:
      {power-in-question: unreported, ruling-request-time: in-time, unreported-irregularity: revoke,
       revoke-raised-when: out-of-time}
    expect:
      laws: [81C3, 79C1, 92B]
      not-laws: ["64"]
      says: [does not say which counts]

  - id: playing-director-own-table
    story: The director is playing South, and East claims that North hesitated.
    source: Laws 81C7, 81D and 83, none of which bars the ruling
    irregularity: director-powers
    facts: {power-in-question: own-table}
    expect:
      laws: [81D, 81C7, "83"]
      verdict: [do not bar you, hand the ruling to someone else]
      says: [You may appeal]

  - id: waiver-named-sides
    story: North revokes and asks to be let off. East-West say nothing.
    source: Law 81C5
    irregularity: waiver
    facts: {offender-seat: north, waiver-asked-by: others}
    expect:
      laws: [81C5]
      verdict: [only if East-West ask, usual ruling applies]
