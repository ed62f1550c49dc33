format: 1
cases:
  - id: clm-defender-concedes-partner-objects
    story: West puts down the hand and gives South the rest. East protests straight away.
    published: yes
    source: https://staging.acbl.org/club-corner/club-directors/rulings-faq/cancelled-concessions/
    irregularity: concession
    facts: {concession-partner-objected: yes, claim-revoke-found: no}
    expect:
      laws: [68B2, 16C]
      says: [not penalty cards]
      effects: [{kind: settle-claim, outcome: void}]

  - id: clm-conceded-unlosable-trick
    story: >-
      West gives up the last three tricks while holding the ace of trumps, and notices on the hand record ten minutes
      after the session.
    published: yes
    source: https://staging.acbl.org/club-corner/club-directors/rulings-faq/cancelled-concessions/
    irregularity: concession
    facts:
      {claim-in-correction-period: yes, given-trick-already-won: no, conceded-trick-could-be-lost: no,
       concession-partner-objected: no, claim-played-on: no, claim-revoke-found: no, claim-denied: no}
    expect:
      laws: [71B, 79C, 68B1, 71 fn, 79C1]
      not-laws: ["70"]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: concession-finesse-would-have-won
    story: >-
      South gives up a trick to the club king. Later that round South learns that a finesse would have won. Playing the
      ace was also normal.
    source: Law 71B
    irregularity: concession
    facts:
      {claim-in-correction-period: yes, given-trick-already-won: no, conceded-trick-could-be-lost: yes,
       concession-partner-objected: no, claim-played-on: no, claim-revoke-found: no, claim-denied: no}
    expect:
      laws: [71B, 71 fn]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: concession-trick-already-won
    story: With ten tricks already won, South says "you get the rest, nine tricks". North notices in the next round.
    source: Law 71A
    irregularity: concession
    facts:
      {claim-in-correction-period: yes, given-trick-already-won: yes, concession-partner-objected: no,
       claim-played-on: no, claim-revoke-found: no, claim-denied: no}
    expect:
      laws: [71A, 79C1, 68B1]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: concession-next-day
    story: >-
      The day after the scores became final, West reports having conceded a trick while holding the ace of trumps.
    source: Law 71
    irregularity: concession
    facts:
      {claim-in-correction-period: no, concession-partner-objected: no, claim-played-on: no, claim-revoke-found: no,
       claim-denied: no}
    expect:
      laws: ["71", 79C1, 68B1]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: concession-played-on
    story: >-
      South gives up one trick. West, hoping for two, asks to play on, and all four agree. South then makes them all.
    source: Law 68D2(b)(ii)
    irregularity: concession
    facts: {claim-played-on: yes, claim-playing-on: all-agreed, concession-partner-objected: no, claim-denied: no}
    expect:
      laws: [68D, 68D2(b)(ii)]
      no-other-laws: yes
      effects: [{kind: settle-claim, outcome: void}]

  - id: wbf-49-claim-with-cards-unshown
    story: >-
      Spades are trumps, with two tricks left. South has the nine and six, West the eight and a heart, and East the
      seven and a diamond. South leads a heart from dummy and claims both, showing no cards. East supposes that South
      has the top two, and agrees. Some boards later, before the scores are final, East sees the hand record.
    published: yes
    source: WBF Commentary, Law 69
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: yes, claim-reopened-by: opponents, claim-in-correction-period: yes,
       given-trick-already-won: no, agreed-trick-likely-won: yes, claim-revoke-found: no}
    expect:
      verdict: [side that accepted gets the trick]
      laws: [69B2, 68C, 68D1, 79C1]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: wbf-49-claim-with-cards-shown
    story: >-
      Spades are trumps, with two tricks left. South has the nine and six, West the eight and a heart, and East the
      seven and a diamond. South leads a heart from dummy and claims both, showing both trumps. The defenders agree.
      Some boards later, before the scores are final, East sees that ruffing with the seven would have won a trick.
    published: yes
    source: WBF Commentary, Law 69
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: yes, claim-reopened-by: opponents, claim-in-correction-period: yes,
       given-trick-already-won: no, agreed-trick-likely-won: no, claim-revoke-found: no}
    expect:
      verdict: [result stands]
      laws: [69B2, 68C]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: wbf-50-duck-found-too-late
    story: >-
      At notrumps with four tricks left, South leads the spade king from dummy, shows three aces and claims three
      tricks. The defenders accept. After bidding on the next board, they see that holding up the spade ace would have
      squeezed South.
    published: yes
    source: WBF Commentary, Law 69
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: yes, claim-reopened-by: opponents, claim-in-correction-period: yes,
       given-trick-already-won: no, agreed-trick-likely-won: no, claim-revoke-found: no}
    expect:
      laws: [69B2, 69A]
      not-laws: ["70"]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-agreed-on-a-miscount
    story: >-
      The defenders have four tricks when South claims "the rest, making ten". They agree, and notice in the next round.
    source: Law 69B1
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: yes, claim-reopened-by: opponents, claim-in-correction-period: yes,
       given-trick-already-won: yes, claim-revoke-found: no}
    expect:
      laws: [69B1, 79C1]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: claim-agreement-withdrawn-next-day
    story: The day after the scores became final, West wants to go back on accepting South's claim.
    source: Law 69B
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: yes, claim-reopened-by: opponents, claim-in-correction-period: no,
       claim-revoke-found: no}
    expect:
      laws: [69B, 79C1]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-agreed-claimer-wants-more
    story: >-
      South claimed all but one, and the defenders agreed. A round later South sees that a squeeze would have made them
      all. Simply cashing winners would not.
    source: Law 71B
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: yes, claim-reopened-by: claimer, claim-in-correction-period: yes,
       given-trick-already-won: no, conceded-trick-could-be-lost: yes, claim-revoke-found: no}
    expect:
      laws: [71B, 68B1]
      not-laws: [69B]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-accepted-and-revoke-found
    story: >-
      The defenders accept South's claim, and West bids on the next board. East then realizes that South had failed to
      follow suit, though it gained nothing.
    source: Law 64B4
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: yes, claim-revoke-found: yes, revoke-raised-late: yes,
       revoke-raised-when: next-board, revoke-damage: no, revoke-by-dummy: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [64B4, 64C1]
      not-laws: [64A, 69B]

  - id: concession-after-opponents-revoke
    story: >-
      South, last to play, ruffs West's heart ace while holding a heart. West gives up the rest, and South's heart is
      then seen before South has led. With the heart played, the defence must take one more trick.
    source: Law 63A4
    irregularity: concession
    facts:
      {claim-revoke-found: yes, since-revoke: opponent-claimed, offender: declarer, claim-holds-after-revoke: no,
       concession-partner-objected: no, claim-played-on: no, claim-agreement-established: no, claim-denied: no,
       other-revoke: no}
    expect:
      laws: [63A4, 62A, 70A]
      not-laws: [64A, "71"]
      effects:
        - {kind: pick-up-card, whose: offender}
        - {kind: settle-claim, outcome: changed}

  - id: concession-only-a-sigh
    story: >-
      West sighs "this looks hopeless", and keeps the cards in hand. South says that the defence has given up.
    source: Law 68B1
    irregularity: concession
    facts:
      {claim-denied: yes, claim-act: remark, concession-partner-objected: no, claim-revoke-found: no}
    expect:
      laws: [68B1]
      not-laws: ["71"]
      says: [Play on]

  - id: concession-hand-thrown-in
    story: >-
      With three tricks left, West pushes the hand back into the board without a word, and East does the same. West then
      denies having given anything up. A careless discard would have lost the one trick that West might have won.
    source: Laws 68B1 and 71B
    irregularity: concession
    facts:
      {claim-denied: yes, claim-act: claim, claim-doubt: conceded, claim-in-correction-period: yes,
       given-trick-already-won: no, conceded-trick-could-be-lost: yes, concession-partner-objected: no,
       claim-played-on: no, claim-agreement-established: no, claim-revoke-found: no, claim-dummy-extra-card: no}
    expect:
      laws: [68B1, 71B]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: claim-accepted-revoke-found-at-once
    story: >-
      South wins trick ten by ruffing a club in hand, and claims the last three, all top trumps but for a winning club.
      The defenders accept. Before the next board West realizes what the club means. South would otherwise have made one
      trick fewer.
    source: Laws 69A and 64A1
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: no, claim-revoke-found: yes, since-revoke: claimed, claim-holds-despite-revoke: yes,
       revoke-trick-winner: offender, revoke-later-trick: yes, revoke-damage: no, claim-played-on: no,
       concession-partner-objected: no, claim-denied: no, revoke-by-dummy: no, revoke-trick-twelve: no,
       other-revoke: no, revoke-raised-late: no, revoke-of-penalty-card: no, revoke-on-uncalled-lead: no,
       revoke-ruled-by-players: no}
    expect:
      laws: [69A, 63A3, 64A1]
      not-laws: [64B]
      effects:
        - {kind: settle-claim, outcome: stands}
        - {kind: transfer-tricks, tricks: 2, to: non-offenders}

  - id: claim-agreed-claimer-miscounted
    story: >-
      With eight tricks won, South claims "two more, making nine", and the defenders agree. A round later North counts
      ten.
    source: Law 71A
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: yes, claim-reopened-by: claimer, claim-in-correction-period: yes,
       given-trick-already-won: yes, claim-revoke-found: no}
    expect:
      laws: [71A]
      not-laws: [69B]
      effects: [{kind: settle-claim, outcome: changed}]

  - id: claim-agreed-claimer-asks-next-day
    story: >-
      South claimed all but one, and the defenders agreed. The day after the scores became final, South asks for that
      trick too.
    source: Law 71
    irregularity: claim-agreement-withdrawn
    facts:
      {claim-agreement-established: yes, claim-reopened-by: claimer, claim-in-correction-period: no,
       claim-revoke-found: no}
    expect:
      laws: ["71", 79C1]
      not-laws: [69B]
      effects: [{kind: settle-claim, outcome: stands}]

  - id: concession-objected-shows-a-revoke
    story: >-
      West discards on a heart, then shows the hand and gives South the rest. East objects at once. Everyone sees a heart
      among West's cards. West played last to the trick, and nobody has led to the next. Nothing else has gone wrong.
    source: Laws 68B2, 63A3 and 62B1
    irregularity: concession
    facts:
      {concession-partner-objected: yes, claim-revoke-found: yes, since-revoke: nothing, offender: defender,
       revoke-trick-twelve: no, other-revoke: no, revoke-with-penalty-card-down: no, revoke-on-uncalled-lead: no,
       revoke-raised-by-dummy: no, revoke-ruled-by-players: no, opponent-played-after-revoke: no}
    expect:
      laws: [68B2, 63A3, 62A, 62B1]
      not-laws: [64A]
      effects: [{kind: settle-claim, outcome: void}, {kind: penalty-card, grade: major, whose: offender, card: new}]
  - id: dummy-objects-to-concession
    story: Declarer gives up a trick to a queen that fell at trick three. Dummy objects at once, and declarer holds only winners.
    source: Laws 68D2 and 70A
    irregularity: concession
    facts: {claim-denied: yes, claim-act: dummy-objected, concession-partner-objected: no, claim-played-on: no, claim-revoke-found: no, declarer-would-win-more: yes}
    expect: {laws: [68D2, 70A], not-laws: ["71", 68B2], effects: [{kind: settle-claim, outcome: changed}]}
  - id: dummy-objects-and-names-a-finesse
    story: Declarer gives up a trick, and dummy at once points to a finesse. Playing for the drop is also normal, and loses.
    source: Laws 68D2, 70A and 70D1
    irregularity: concession
    facts: {claim-denied: yes, claim-act: dummy-objected, concession-partner-objected: no, claim-played-on: no, claim-revoke-found: no, declarer-would-win-more: no}
    expect: {laws: [68D2, 70A, 70D1], not-laws: ["71", 68B2], effects: [{kind: settle-claim, outcome: stands}]}

  - id: conceded-ace-of-trumps
    story: >-
      West throws in the hand while holding the ace of trumps, and notices before the round ends.
    source: Law 71B
    irregularity: concession
    facts:
      offender-seat: west
      concession-partner-objected: no
      claim-played-on: no
      claim-revoke-found: no
      claim-denied: no
      claim-in-correction-period: yes
      given-trick-already-won: no
      conceded-trick-could-be-lost: no
    expect:
      laws: [71B]
      verdict: [gets the trick back, Law 71B]
      effects: [{kind: settle-claim, outcome: changed}]
