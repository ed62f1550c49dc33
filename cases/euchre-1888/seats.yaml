format: 1
cases:
  - id: suit-owed-by-both-partners
    story: West leads out of turn, and the opponents choose to call a suit later.
    source: Law 52
    irregularity: lead-out-of-turn
    facts:
      {offender-seat: west, false-lead-followed: none, false-lead-penalty: call-suit, lone-player: nobody,
       partners-consulted: no}
    expect:
      laws: ["52"]
      verdict: [North-South may call a suit]
      board: [{change: starts, kind: lead-restriction, seat: west}, {change: starts, kind: lead-restriction, seat: east}]
      follow-ups:
        - {irregularity: lead-restriction, facts: {offender-seat: west}}
        - {irregularity: lead-restriction, facts: {offender-seat: east}}
      effects:
        - {kind: lead-restriction, who: both, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}
  - id: called-suit-frees-both-partners
    story: East is on lead, and has none of the suit called.
    source: Law 57
    irregularity: lead-restriction
    facts: {offender-seat: east, suit: hearts, holds-called-suit: no}
    expect:
      laws: ["57"]
      verdict: [penalty is paid]
      board: [{change: ends, kind: lead-restriction, seat: east}, {change: ends, kind: lead-restriction, seat: west}]
  - id: exposed-card-on-its-seat
    story: All four are playing, and East drops a card face up on the table.
    source: Law 46
    irregularity: exposed-card
    facts: {offender-seat: east, exposure-time: after-trump-made, exposure: shown, lone-player: nobody}
    expect:
      laws: ["46"]
      verdict: [East showed is exposed, North-South may call]
      board: [{change: starts, kind: callable-card, seat: east}]
      effects: [{kind: callable-card, whose: offender}]
  - id: early-leader-gives-the-dealer
    story: East, the eldest hand, leads before the dealer has discarded.
    source: Law 87
    irregularity: lead-before-discard
    facts: {offender-seat: east, early-leader: eldest-hand}
    expect:
      laws: ["87"]
      seats: {dealer-seat: north}
      verdict: [The lead stands, North may change the discard]
      effects: [{kind: lead-stands}]
  - id: revoke-verdict-names-the-side
    story: With nobody alone, West is found after the hand to have revoked once.
    source: Law 63
    irregularity: revoke
    facts:
      {offender-seat: west, revoke-stage: hand-over, held-suit-led: yes, lone-hand: no, revokes: 1, opposing-revokes: 0}
    expect:
      laws: ["63"]
      verdict: [North-South will score three points]
      effects: [{kind: award-points, points: 3, to: non-offenders}]
