format: 1
cases:
  - id: ebu-doubtful-claim-after-defenders-revoke
    story: >-
      West discarded on East's winning club at trick two while holding one, to no effect. South claims the rest at trick
      nine, and East objects. One normal line makes them all, and another loses a trick.
    source: White Book 8.70.3
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-claim-disputed: yes, other-revoke: no, claim-holds-after-revoke: yes,
       revoke-trick-winner: partner, revoke-damage: no,
       revoke-by-dummy: no, revoke-trick-twelve: no, revoke-raised-late: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [WB 8.70.3, 84D, 70A, 61A, 63A1, 63B, 64A2, 64A fn, 64C1, "83", 92A, 92B, WB 2.5]
      no-other-laws: yes
      says: [against the side that revoked]
      effects:
        - {kind: settle-claim, outcome: stands}
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: ebu-doubtful-claim-by-the-revoker
    story: >-
      South discarded from hand on dummy's winning club at trick two while holding one, to no effect. South claims the
      rest at trick nine, and East objects. One normal line makes them all, and another loses a trick.
    source: White Book 8.70.3
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-claim-disputed: yes, other-revoke: no, claim-holds-after-revoke: no,
       revoke-trick-winner: partner, revoke-damage: no,
       revoke-by-dummy: no, revoke-trick-twelve: no, revoke-raised-late: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      laws: [WB 8.70.3, 84D, 70A, 61A, 63A1, 63B, 64A2, 64A fn, 64C1, "83", 92A, 92B, WB 2.5]
      no-other-laws: yes
      says: [worst for the side that revoked]
      effects:
        - {kind: settle-claim, outcome: changed}
        - {kind: transfer-tricks, tricks: 1, to: non-offenders}

  - id: ebu-claim-after-repeated-revoke
    story: >-
      West discarded on South's clubs at tricks two and three while holding one. South claims at trick nine, and East
      objects. The director has not yet looked at the claim.
    source: White Book 8.70.3
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-claim-disputed: yes, other-revoke: yes, other-revoke-kind: same-suit,
       other-revoke-established: yes,
       revoke-by-dummy: no, revoke-trick-twelve: no, revoke-raised-late: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      status: question
      asks: claim-holds-after-revoke
      laws: [WB 8.70.3, 84D]
      says: [against the side that revoked]

  - id: ebu-claim-after-both-sides-revoked
    story: >-
      West failed to follow at trick two, and South at trick four. South claims at trick nine, and East objects. The
      director has not yet looked at the claim.
    source: Law 70A, and White Book 8.70.3 as we read it
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-claim-disputed: yes, other-revoke: yes, other-revoke-kind: opponents,
       other-revoke-established: yes,
       revoke-by-dummy: no, revoke-trick-twelve: no, revoke-raised-late: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      status: question
      asks: claim-holds-despite-revoke
      laws: [70A, 84D, WB 8.70.3]
      says: [against the claimer, silent when both sides revoked]

  - id: ebu-sound-claim-revoke-trick-not-traced
    story: >-
      West failed to follow at trick two. South claims at trick nine, and East objects. Every line makes the tricks
      claimed. Nobody has yet checked who won trick two.
    source: White Book 8.70.3
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-claim-disputed: yes, other-revoke: no, claim-holds-after-revoke: yes,
       revoke-by-dummy: no, revoke-trick-twelve: no, revoke-raised-late: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      status: question
      asks: revoke-trick-winner
      laws: [WB 8.70.3, 84D, 70A, 61A, 63A1, 63B]
      no-other-laws: yes
      effects: [{kind: settle-claim, outcome: stands}]

  - id: ebu-bad-claim-revoke-trick-not-traced
    story: >-
      West failed to follow at trick two. South claims the rest at trick nine, and East shows the ace of trumps. Nobody
      has yet checked who won trick two.
    source: White Book 8.70.3
    irregularity: revoke
    facts:
      {since-revoke: played, play-over: yes, revoke-claim-disputed: yes, other-revoke: no, claim-holds-after-revoke: no,
       revoke-by-dummy: no, revoke-trick-twelve: no, revoke-raised-late: no, revoke-of-penalty-card: no,
       revoke-on-uncalled-lead: no, revoke-ruled-by-players: no}
    expect:
      status: question
      asks: revoke-trick-winner
      laws: [WB 8.70.3, 84D, 70A, 61A, 63A1, 63B]
      no-other-laws: yes
      effects: [{kind: settle-claim, outcome: changed}]

  - id: ebu-defender-claims-after-declarers-revoke
    story: >-
      South discards from hand on West's club while holding one. West at once claims the rest, and South objects and finds
      the club. The director has not yet looked at the claim.
    source: White Book 8.70.3
    irregularity: claim
    facts:
      {claim-played-on: no, claim-agreement-established: no, claim-revoke-found: yes, concession-partner-objected: no,
       claim-denied: no, since-revoke: opponent-claimed, other-revoke: no, offender: declarer}
    expect:
      status: question
      asks: claim-holds-after-revoke
      laws: [WB 8.70.3, 84D, 63A4, 62A, 62B2, 62C1, 62C2]
      not-laws: [63B]
      says: ["against the offenders, who revoked"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: ebu-claim-after-lead-out-of-turn
    story: >-
      East leads out of turn at trick nine, and South at once claims the rest. West objects. The director has not yet looked
      at the claim.
    source: White Book 8.70.3
    irregularity: claim
    facts:
      {claim-played-on: no, claim-agreement-established: no, claim-revoke-found: no, concession-partner-objected: no,
       claim-denied: no, claim-dummy-extra-card: no}
    expect:
      status: question
      asks: claim-doubt
      laws: [WB 8.70.3, 84D, 70B1, 70B2, 70B3, 68C, 68D]
      not-laws: [68B2]
      says: [not the claimer]

  - id: ebu-declarer-claims-after-defenders-revoke
    story: >-
      West discards on South's club while holding one. South at once claims the rest, and West objects and finds the club. The
      director has not yet looked at the claim.
    source: White Book 8.70.3 and Law 62B1
    irregularity: revoke
    facts: {since-revoke: opponent-claimed, other-revoke: no, offender: defender}
    expect:
      status: question
      asks: claim-holds-after-revoke
      laws: [63A4, 62A, 62B1]
      says: ["against the offenders, who revoked"]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
