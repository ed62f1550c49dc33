format: 1
cases:
  - id: wbf-02-dummy-asks-defender
    story: >-
      East discards on a heart. North, who is dummy and wants to save East from a penalty, asks whether East has any
      hearts.
    published: yes
    source: WBF Commentary, General Principles
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: dummy-asked-defender}
    expect:
      laws: [61B2(b), 9A3, 16B1, 43B1]
      not-laws: [61B3]
      says: [may not ask a defender]
      follow-ups: [revoke]

  - id: wbf-45-surprised-no-diamonds-partner
    story: >-
      South opened one notrump and plays in four spades. West leads the diamond queen, dummy has three diamonds, and
      East throws a club. West, who does not usually ask, says "no diamonds, partner?". South has six.
    published: yes
    source: WBF Commentary, Law 61
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: defender-asked-partner, revoke-question-informative: yes}
    expect:
      laws: [61B3, 16B1]
      says: [must not use]

  - id: revoke-routine-question
    story: East discards on a spade, and West asks "having none?", as this pair does every time. South objects.
    source: Law 61B3
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: defender-asked-partner, revoke-question-informative: no}
    expect:
      laws: [61B3]
      not-laws: [16B1]

  - id: revoke-defender-asks-declarer
    story: South ruffs a club, and West asks whether South has any.
    source: Law 61B3
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: defender-asked-declarer}
    expect:
      laws: [61B3]
      says: [may ask declarer]

  - id: revoke-declarer-asks
    story: West discards on a trump, and South asks whether West has any.
    source: Law 61B1
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: declarer-asked}
    expect:
      laws: [61B1]
      says: [may ask a defender]

  - id: revoke-dummy-asks-declarer
    story: South ruffs a club. North, who has seen no other hand, asks whether South has any. East objects.
    source: Law 61B2(a)
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: dummy-asked-declarer, dummy-rights-lost: no}
    expect:
      laws: [61B2(a)]
      not-laws: [43B2(b)]

  - id: revoke-dummy-asks-after-looking
    story: North has walked round to watch South play. South ruffs a club, and North asks whether South has any.
    source: Law 43B2(b)
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: dummy-asked-declarer, dummy-rights-lost: yes}
    expect:
      laws: [43B2(b), 61B2(a)]
      says: [lost the right]
      follow-ups: [revoke]

  - id: revoke-suspected-wrongly
    story: >-
      South thinks that West should have followed to a club three tricks ago, and wants the trick turned up. West had no
      clubs by then.
    source: Law 61C
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: suspected, could-have-complied: no}
    expect:
      laws: [61C, 44D, 61A, 44A, "59", 66C]
      says: [no revoke]

  - id: revoke-suspected-rightly
    story: >-
      At trick nine South suspects that West should have followed to a club that East won at trick five. West still has
      a club.
    source: Law 61C
    irregularity: revoke-inquiry
    facts:
      {revoke-inquiry: suspected, could-have-complied: yes, since-revoke: played, play-over: no,
       revoke-trick-winner: partner, revoke-by-dummy: no, revoke-trick-twelve: no, other-revoke: no,
       revoke-of-penalty-card: no, revoke-on-uncalled-lead: no, revoke-raised-by-dummy: no, revoke-ruled-by-players: no}
    expect:
      status: paused
      asks: revoke-damage
      laws: [61C, 66C, 61A, 44C, 63A1, 63B, 64A2, 64A fn, 64C1]
      no-other-laws: yes
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: trick-winner-disputed
    story: At notrumps West leads the club nine, and South, with no clubs, plays the spade ace and starts to lead.
    source: Law 44F
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: trick-winner}
    expect:
      laws: [44F, 44G, 44E]
      says: [highest card of the suit led]

  - id: seated-surprised-question
    story: >-
      West discards on a diamond. East, who seldom asks, says "No diamonds, partner?" in surprise.
    source: Law 61B3 and the WBF Commentary
    irregularity: revoke-inquiry
    facts:
      {offender-seat: west, revoke-inquiry: defender-asked-partner, revoke-question-informative: yes}
    expect:
      verdict: ["West must not use"]
      follow-ups: [{irregularity: revoke, facts: {offender-seat: west}}, {irregularity: unauthorized-information, facts: {offender-seat: east}}]

  - id: seated-dummy-asks-declarer
    story: >-
      South ruffs, and dummy asks whether South has none.
    source: Law 61B2(a)
    irregularity: revoke-inquiry
    facts:
      {offender-seat: south, revoke-inquiry: dummy-asked-declarer, dummy-rights-lost: no}
    expect:
      verdict: ["Dummy may ask declarer"]
      seats: {declarer-seat: south}
