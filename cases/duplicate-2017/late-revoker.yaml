format: 1
cases:
  - id: late-revoker-penalty-card
    story: >-
      With the board just scored, you are told of a card that declarer half played. It then comes out that a defender
      failed to play a penalty card, which cost declarer nothing.
    source: Laws 64B3 and 64C1
    irregularity: card-played
    facts: {offender: declarer, declarer-exposure: held, offender-seat: south, declarer-seat: south, late-revoker: penalty-card, board-scored: yes, ruling-request-time: in-time, late-play-complaint: revoke, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: no, revoke-damage: no}
    expect: {laws: [64B3], not-laws: [64A], effects: []}
  - id: late-revoker-dummy
    story: With the board just scored, a call about a defender's card shows that dummy revoked. It cost the defenders nothing.
    source: Laws 64B3 and 64C1
    irregularity: card-played
    facts: {offender: defender, late-revoker: dummy, board-scored: yes, ruling-request-time: in-time, late-play-complaint: revoke, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: no, revoke-damage: no}
    expect: {laws: [64B3], not-laws: [64A], effects: []}
  - id: late-revoker-declarer
    story: >-
      With the board just scored, a call about a defender's card shows that declarer ruffed while able to follow suit,
      won that trick, and won more later.
    source: Law 64A1
    irregularity: card-played
    facts: {offender: defender, late-revoker: declarer, board-scored: yes, ruling-request-time: in-time, late-play-complaint: revoke, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: no, revoke-trick-winner: offender, revoke-later-trick: yes, revoke-damage: no}
    expect: {laws: [64A1], effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]}
  - id: late-revoker-defender
    story: >-
      With the board just scored, a call about declarer's card shows that a defender ruffed while able to follow suit,
      won that trick, and won more later.
    source: Law 64A1
    irregularity: card-played
    facts: {offender: declarer, declarer-exposure: held, late-revoker: defender, board-scored: yes, ruling-request-time: in-time, late-play-complaint: revoke, revoke-trick-twelve: no, other-revoke: no, revoke-claim-disputed: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no, revoke-raised-late: no, revoke-trick-winner: offender, revoke-later-trick: yes, revoke-damage: no}
    expect: {laws: [64A1], effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]}
