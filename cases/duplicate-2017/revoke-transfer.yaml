format: 1
cases:
  - id: revoke-ruff-and-later-trick
    story: >-
      At trick four West wins by ruffing a heart while holding one. East wins trick six. The heart appears at trick
      eight.
    source: Law 63A1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: no, revoke-trick-winner: offender, revoke-later-trick: yes, offender-seat: west,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [63A1, 63B, 64A1, 64C1]
      says: [Two tricks to North-South]
      effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]

  - id: revoke-no-pause-after-play
    story: >-
      At trick four West wins by ruffing a heart while holding one. East wins trick six. South calls the director after
      trick thirteen.
    source: Law 64A1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-winner: offender, revoke-later-trick: yes,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      status: question
      asks: revoke-damage
      laws: [64A1]
      effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]

  - id: revoke-ruff-and-no-later-trick
    story: >-
      The defenders win the first three tricks. At trick four West wins by ruffing while able to follow. South wins all
      the rest, and would otherwise have won trick four too.
    source: Law 64A1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-winner: offender, revoke-later-trick: no, revoke-damage: no,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64A1]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: revoke-ruff-second-trick-comes-later
    story: >-
      West wins trick four by ruffing while able to follow, and admits it at trick six, having won nothing since. East
      goes on to win trick ten. The revoke gained one trick.
    source: Law 64A1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: no, revoke-trick-winner: offender, revoke-later-trick: no,
       revoke-later-trick-by-end: yes, revoke-damage: no, revoke-by-dummy: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [64A1]
      says: ["get one trick, or two if"]
      effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]

  - id: revoke-discard-nothing-won-yet
    story: >-
      East discards on South's winner at trick five while able to follow, and admits it at trick seven. The defence has
      won nothing since trick two.
    source: Law 64A2
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: no, revoke-trick-winner: opponent, revoke-later-trick: no, revoke-by-dummy: no,
       revoke-trick-twelve: no, other-revoke: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-later-trick-by-end
      laws: [64A2, 64B1, 64C1]
      verdict: ["get one trick if"]
      says: [one trick if the offenders win any, "one trick if the offenders win any from now on. Call me back"]

  - id: revoke-discard-nothing-won-by-end
    story: >-
      East discards on South's winner at trick five while able to follow, and admits it at trick seven. The defence won
      the first two tricks, and never wins another.
    source: Law 64B1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: no, revoke-trick-winner: opponent, revoke-later-trick: no,
       revoke-later-trick-by-end: no, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      laws: [64B1]
      says: [no trick is transferred]

  - id: revoke-lead-restriction-ignored
    story: >-
      South has forbidden a spade lead. West, who has other suits, leads the spade ace, which wins, and then cashes the
      club ace. It comes out after play, and cost South one trick.
    source: WBF Commentary, Law 64
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-winner: offender, revoke-later-trick: yes, revoke-damage: no,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64A1, 61A]
      not-laws: [64B3]
      effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]

  - id: revoke-long-suit-lost
    story: >-
      At notrumps East discards on dummy's club ace while holding clubs. That keeps a guard, and South loses three club
      tricks. The defence wins several later tricks.
    source: Law 64C1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-winner: opponent, revoke-later-trick: yes, revoke-damage: yes,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64C1, 64A2]
      says: [replaces any transfer]
      effects:
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}
        - {kind: adjust-score, score: assigned}

  - id: rev-withheld-trump-wins-last-trick
    story: >-
      North, in four spades, wins an early trump lead on which West throws a diamond despite holding a trump. The
      defence takes two later tricks, and West then ruffs the last with that trump. Nothing else was changed by it.
    published: yes
    source: https://forums.ebu.co.uk/discussion/1790/revokes-again
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-winner: opponent, revoke-later-trick: yes, revoke-damage: no,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64A2, 64C1]
      not-laws: [64A1]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: rev-trump-discard-then-ruffs
    story: >-
      East holds a trump but discards on South's winning trump lead. Later East legally ruffs with it, in the suit
      discarded, and so gains one trick. South calls after play.
    published: yes
    source: https://forums.ebu.co.uk/discussion/178/trump-revoke
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-winner: opponent, revoke-later-trick: yes, revoke-damage: no,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64A2, 64C1]
      not-laws: [64A1]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: rev-declarer-no-damage-still-pays
    story: >-
      South holds a heart but plays another suit from hand while dummy wins a heart trick. South plays on and makes an
      overtrick, then asks the director to overlook the slip because it hurt nobody.
    published: yes
    source: https://www1.dal10.sl.bridgebase.com/forums/topic/64765-declarer-revokes-one-trick-for-the-defence/page__view__findpost__p__777554
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-winner: partner, revoke-damage: no, revoke-by-dummy: no,
       revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64A2, 64A fn, 63A1, 61A]
      not-laws: [64A1]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: rev-later-wins-with-revoke-suit
    story: >-
      Holding a diamond, West throws a club on a diamond that South wins. West later takes a trick with that diamond,
      and the defence takes others. The revoke gained one trick at most. South asks for two after play.
    published: yes
    source: https://www.ebu.co.uk/forum/discussion/60/revoke
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-winner: opponent, revoke-later-trick: yes, revoke-damage: no,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no,
       revoke-claim-disputed: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64A2, 64C1]
      not-laws: [64A1]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: rev-offenders-win-nothing-after
    story: >-
      East discards on a trick that South wins, while able to follow. Play goes on to the end, and South wins every
      remaining trick.
    published: yes
    source: http://www.bridgewebs.com/sarum/
    differs: >-
      The page has the director go on to look for damage. The WBF Commentary says that Law 64C does not apply after Law
      64B1, so we do not ask. The result is the same.
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-trick-winner: opponent, revoke-later-trick: no, revoke-by-dummy: no,
       revoke-trick-twelve: no, other-revoke: no, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64B1, 64C1]
      not-laws: [64A]
      says: [no trick is transferred]

  - id: rev-dummy-missorted
    story: >-
      One of dummy's spades lies among the clubs. Dummy ruffs a spade, and the stray card is not noticed until trick
      eight.
    published: yes
    source: https://www.ebu.co.uk/forum/discussion/216/revoke-by-dummy
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: no, revoke-by-dummy: yes, revoke-trick-twelve: no, other-revoke: no,
       revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [64B3, 64C1]
      not-laws: [64A, 12C2]

  - id: wc-dummy-card-under-bidding-box
    story: >-
      Dummy's last heart lies under a bidding box, and dummy wins a trick by ruffing a heart that the defence would have
      won. The card is found as play ends.
    published: yes
    source: https://www.ebu.co.uk/forum/discussion/15/card-missing-from-dummy
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-by-dummy: yes, revoke-damage: yes, revoke-trick-twelve: no,
       other-revoke: no, revoke-raised-late: no, revoke-claim-disputed: no, revoke-on-uncalled-lead: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [64C1, 64B3]
      not-laws: [64A]
      effects: [{kind: adjust-score, score: assigned}]

  - id: revoke-penalty-card-missed
    story: >-
      East has no clubs, and has the heart queen down as a penalty card, but throws a spade on a club. Two tricks later
      South notices.
    source: Law 64B3
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: no, revoke-of-penalty-card: yes, revoke-trick-twelve: no, other-revoke: no,
       revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [64B3, 64C1, 52B1(c)]
      not-laws: [64A]

  - id: revoke-raised-on-next-board
    story: >-
      South opens the bidding on the next board, and then realizes that West won a trick on the last one by ruffing
      while able to follow. It cost South a trick.
    source: Law 64B4
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-raised-late: yes, revoke-raised-when: next-board,
       revoke-damage: yes, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64B4, 64C1]
      not-laws: [64A]
      effects: [{kind: adjust-score, score: assigned}]

  - id: revoke-raised-after-round
    story: >-
      Two rounds later South reports that West failed to follow suit on the last board of their round. It changed
      nothing.
    source: Law 64B5
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-raised-late: yes, revoke-raised-when: after-round,
       revoke-damage: no, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64B5, 64C1]
      not-laws: [64A]

  - id: revoke-raised-next-week
    story: A week after the scores became final, South reports a revoke by West.
    source: Law 79C1
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-raised-late: yes, revoke-raised-when: out-of-time,
       revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [79C1, 81C3, 92B, 64B5]
      not-laws: [64A, 64C]
      says: [the score stands]

  - id: revoke-defender-on-wrong-lead
    story: >-
      South calls for a heart, but dummy leads a diamond. East plays a heart while holding diamonds. It comes out three
      tricks later.
    source: WBF Commentary, Law 45
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: no, revoke-on-uncalled-lead: yes, both-sides-played-past-revoke: yes,
       offender: defender, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-trick-twelve: no,
       other-revoke: no,
       revoke-of-penalty-card: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [45D2, 64C1, 61A, 63A1, 63B]
      no-other-laws: yes

  - id: revoke-declarer-on-wrong-lead
    story: >-
      South calls for a heart, but dummy leads a diamond. South wins by ruffing while holding a diamond, and wins the
      next two tricks before it comes out.
    source: WBF Commentary, Law 45
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: no, revoke-on-uncalled-lead: yes, both-sides-played-past-revoke: yes,
       offender: declarer, revoke-trick-winner: offender, revoke-later-trick: yes, revoke-raised-by-dummy: no,
       revoke-ruled-by-players: no, revoke-trick-twelve: no, other-revoke: no, revoke-by-dummy: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [45D2, 64A1]
      effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]

  - id: revoke-declarer-on-wrong-lead-not-yet-traced
    story: >-
      South calls for a heart, but dummy leads a diamond. South plays a heart while holding diamonds. It comes out after
      play, and nobody has yet checked who won that trick.
    source: WBF Commentary, Law 45
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-on-uncalled-lead: yes, both-sides-played-past-revoke: yes,
       offender: declarer, revoke-ruled-by-players: no, revoke-trick-twelve: no, other-revoke: no,
       revoke-claim-disputed: no, revoke-raised-late: no}
    expect:
      status: question
      asks: revoke-trick-winner
      laws: [45D2, 64A]

  - id: seated-defender-ruffs-and-wins-again
    story: >-
      West ruffs a club while holding one, and cashes an ace. South would have done no better with no revoke.
    source: Law 64A1
    irregularity: revoke
    facts:
      {offender-seat: west, declarer-seat: south, revoke-raised-late: no, revoke-claim-disputed: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no, revoke-trick-twelve: no, since-revoke: played,
       other-revoke: no, play-over: yes, revoke-trick-winner: offender, revoke-later-trick: yes, revoke-damage: no}
    expect:
      verdict: ["Two tricks to North-South", "64A1"]
      effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]

  - id: seated-dummy-wins-declarers-revoke
    story: >-
      South discards from hand while able to follow, and dummy wins the trick. Play goes on.
    source: Law 64A2 and its footnote
    irregularity: revoke
    facts:
      {offender-seat: south, declarer-seat: south, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no, revoke-trick-twelve: no,
       since-revoke: played, other-revoke: no, play-over: no, revoke-raised-by-dummy: no, revoke-trick-winner: partner}
    expect:
      status: paused
      asks: revoke-damage
      verdict: ["One trick to East-West", "64A2"]
      says: [Play on, before you score]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: seated-ruff-with-no-later-trick-yet
    story: >-
      West wins a trick by ruffing while able to follow, and leads to the next. You are called at once.
    source: Law 64A1
    irregularity: revoke
    facts:
      {offender-seat: west, declarer-seat: south, revoke-raised-late: no, revoke-claim-disputed: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no, revoke-trick-twelve: no, since-revoke: played,
       other-revoke: no, play-over: no, revoke-raised-by-dummy: no, revoke-trick-winner: offender, revoke-later-trick: no}
    expect:
      status: paused
      asks: revoke-later-trick-by-end
      verdict: ["North-South get one trick, or two if East-West win another"]

  - id: seated-dummy-revokes
    story: >-
      Dummy, North, discards on a heart with one hidden. It comes out after play and cost nothing.
    source: Law 64B3
    irregularity: revoke
    facts:
      {offender-seat: north, declarer-seat: south, revoke-raised-late: no, revoke-claim-disputed: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no, revoke-trick-twelve: no,
       since-revoke: played, other-revoke: no, play-over: yes, revoke-damage: no}
    expect:
      verdict: ["No trick is transferred", "64B3"]
      says: [East-West are no worse off]

  - id: seated-transfer-is-not-enough
    story: >-
      West's revoke cuts South off from three winners in dummy, and one trick is transferred.
    source: Law 64C1
    irregularity: revoke
    facts:
      {offender-seat: west, declarer-seat: south, revoke-raised-late: no, revoke-claim-disputed: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no, revoke-trick-twelve: no, since-revoke: played,
       other-revoke: no, play-over: yes, revoke-trick-winner: opponent, revoke-later-trick: yes, revoke-damage: yes}
    expect:
      verdict: ["Adjusted score", "North-South"]
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}, {kind: adjust-score, score: assigned}]

  - id: penalty-card-missed-on-a-scored-board
    story: >-
      The board has just been scored when South says that East passed over a penalty card. It cost nothing.
    source: Laws 64B3 and 64C1
    irregularity: revoke
    facts:
      {offender-seat: east, declarer-seat: south, since-revoke: played, other-revoke: no, revoke-trick-twelve: no,
       revoke-raised-late: no, revoke-claim-disputed: no, revoke-ruled-by-players: no, revoke-of-penalty-card: yes,
       board-scored: yes, ruling-request-time: in-time, revoke-damage: no}
    expect:
      laws: [64B3, 64C1]
      not-laws: [52B1(c)]

  - id: penalty-card-missed-during-play
    story: >-
      East passes over a penalty card and leads to the next trick. The card is still on the table.
    source: Laws 64B3 and 52B1(c)
    irregularity: revoke
    facts:
      {offender-seat: east, declarer-seat: south, since-revoke: played, other-revoke: no, revoke-trick-twelve: no,
       revoke-raised-late: no, revoke-claim-disputed: no, revoke-ruled-by-players: no, revoke-of-penalty-card: yes,
       play-over: no, revoke-raised-by-dummy: no, revoke-on-uncalled-lead: no}
    expect:
      status: paused
      asks: revoke-damage
      verdict: ["still a penalty card"]
