format: 1
cases:
  - id: required-suit-led-then-switch
    story: South requires a heart lead. West leads the heart ace, holds the trick, and switches to a club.
    source: Law 50D2(a)
    irregularity: lead-against-restriction
    facts: {offender-seat: west, declarer-seat: south, declarers-restriction: required, required-suit-led: yes}
    expect:
      laws: [50D2(a)]
      not-laws: [61A]
      effects: [{kind: lead-stands}]
      verdict: [West was free to switch]
      board: [{change: ends, kind: lead-restriction, seat: west}]

  - id: switch-reported-as-a-penalty-card-matter
    story: East picked up a heart when South required the suit. West led one, won the trick, and then led a club.
    source: Law 50D2(a)
    irregularity: lead-restriction
    facts: {offender-seat: east, declarer-seat: south, restricted-lead: later-lead, declarers-restriction: required}
    expect:
      laws: [50D2(a)]
      not-laws: [61A]
      effects: [{kind: lead-stands}]
      verdict: [West was free to switch]
      board: [{change: ends, kind: lead-restriction, seat: west}]

  - id: banned-suit-led-after-losing-the-lead
    story: South forbids spades. West leads a club to South's ace, wins trick four, and leads a spade.
    source: Law 50D2(a)
    irregularity: lead-against-restriction
    facts: {offender-seat: west, declarers-restriction: forbidden, lead-lost-since-ban: yes}
    expect:
      laws: [50D2(a), 26B]
      not-laws: [61A]
      effects: [{kind: lead-stands}]
      verdict: [ended when West lost the lead]

  - id: required-suit-not-held
    story: South requires a heart lead. West has none, and leads a club.
    source: Law 59
    irregularity: lead-against-restriction
    facts: {offender-seat: west, declarers-restriction: required, required-suit-led: no, leader-could-obey: no}
    expect:
      laws: ["59"]
      not-laws: [61A]
      effects: [{kind: lead-stands}]
      verdict: [West could not obey]

  - id: banned-suit-led-at-the-second-trick
    story: South forbids spades when East has a penalty card. West cashes the club ace and leads a spade, still holding clubs.
    source: Laws 50D2(a) and 61A
    irregularity: lead-restriction
    facts:
      {offender-seat: east, declarer-seat: south, restricted-lead: later-lead, declarers-restriction: forbidden,
       lead-lost-since-ban: no, leader-could-obey: yes}
    expect:
      laws: [61A]
      not-laws: [61B]
      verdict: [West could have obeyed South, is a revoke]
      follow-ups: [{irregularity: revoke, facts: {offender-seat: west, revoke-against-restriction: yes}}]
