format: 1
cases:
  - id: small-card-dropped
    story: South is declarer. At trick four East, who has no penalty card, drops the club nine face up on the table.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: dropped, exposed-cards: small,
       other-penalty-cards: none, offender-seat: east}
    expect:
      laws: ["49", 50B, 50C, 50A, 50E1, 50E3]
      no-other-laws: yes
      says: [has not been played, An honour may be played]
      follow-ups: [penalty-card-not-played, penalty-card]
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]

  - id: ten-dropped
    story: South is declarer. At trick four East, who has no penalty card, drops the club ten face up on the table.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: dropped, exposed-cards: honour,
       other-penalty-cards: none, offender-seat: east}
    expect:
      laws: ["49", 50B, 50A, 50D1(a), 50D1(b), 50D2, 50E1, 50E3]
      no-other-laws: yes
      says: [West must wait]
      follow-ups: [lead-restriction, penalty-card-not-played, penalty-card]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: card-dropped-face-down
    story: >-
      West, defending, drops the heart king. It lands face down on the floor, and its face was never towards East.
    source: Law 49
    irregularity: exposed-card
    facts: {exposure-time: play, offender: defender, defender-exposure: dropped, exposed-cards: none}
    expect:
      laws: ["49"]
      no-other-laws: yes
      says: [not a penalty card]

  - id: two-small-cards-dropped
    story: >-
      While declarer is thinking, East drops the spade two and the heart three face up. There is no other penalty card.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: dropped, exposed-cards: several,
       other-penalty-cards: none}
    expect:
      laws: ["49", 50B, 50A, 50D1(a), 50D1(b), 50D2, 51A, 51B, 50E1, 50E3]
      no-other-laws: yes
      follow-ups: [lead-restriction]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: second-small-card-dropped
    story: East has the club four as a minor penalty card, and two tricks later drops the heart five face up.
    source: Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: dropped, exposed-cards: small,
       other-penalty-cards: own-minor}
    expect:
      laws: [50B, 51A]
      not-laws: [50C]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: penalty-card, grade: major, whose: offender, card: existing}

  - id: small-card-dropped-beside-major
    story: East has the club king as a major penalty card, and then drops the heart five face up.
    source: Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: dropped, exposed-cards: small,
       other-penalty-cards: own-major}
    expect:
      laws: [50B, 51A]
      not-laws: [50C]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: small-card-dropped-partner-has-major
    story: West has the club king as a major penalty card. East, who has none, drops the heart five face up.
    source: Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: dropped, exposed-cards: small,
       other-penalty-cards: partner}
    expect:
      laws: [50B, 50C]
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]

  - id: honour-dropped-partner-has-major
    story: West has the club king as a major penalty card. East, who has none, drops the heart queen face up.
    source: Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: dropped, exposed-cards: honour,
       other-penalty-cards: partner}
    expect:
      laws: [50B, 50D2, 50D1(b)]
      says: [Both defenders]
      follow-ups: [lead-restriction]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: third-penalty-card
    story: West has a major penalty card and East a minor one. East now drops the heart six face up.
    source: Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: dropped, exposed-cards: small,
       other-penalty-cards: both}
    expect:
      laws: [50B, 51A, 50D2]
      not-laws: [50C]
      says: [Both defenders]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: penalty-card, grade: major, whose: offender, card: existing}

  - id: defender-names-honour
    story: >-
      At trick three, with no penalty card down, West remarks "I still have the ace of trumps, you know". It is not a
      claim.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: named, exposed-cards: honour,
       other-penalty-cards: none}
    expect:
      laws: ["49", 50B]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: defender-shows-small-card
    story: With no penalty card down, East turns the trump two round for the whole table to see, as a joke.
    source: Law 49
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: shown, exposed-cards: small,
       other-penalty-cards: none}
    expect:
      laws: ["49", 50B]
      not-laws: [50C]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: defender-mutters-small-card
    story: >-
      Counting the hand, East murmurs "and I have the club six", not meaning to speak. Everyone hears. No penalty card
      is down.
    source: Laws 49 and 50B
    irregularity: exposed-card
    facts:
      {exposure-time: play, offender: defender, defender-exposure: named, exposed-cards: small,
       exposed-by-accident: yes, other-penalty-cards: none}
    expect:
      laws: ["49", 50B, 50C]
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]

  - id: dropped-honour-on-the-board
    story: East drops the heart king face up while defending South's contract.
    source: Laws 49, 50B and 50D
    irregularity: exposed-card
    facts:
      {offender-seat: east, declarer-seat: south, suit: hearts, exposure-time: play, defender-exposure: dropped,
       exposed-cards: honour, other-penalty-cards: none}
    expect:
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]
      verdict: [East's heart is a major penalty card, 50B]
      says: [East must play it at the first legal chance, West must wait before every lead, South may then require or forbid]
      board: [{change: starts, kind: penalty-card, seat: east, suit: hearts, grade: major}]
      follow-ups: [{irregularity: lead-restriction, facts: {offender-seat: east, suit: hearts}}, {irregularity: penalty-card-not-played, facts: {offender-seat: east}}]

  - id: dropped-small-card-on-the-board
    story: North drops the club four face up while defending West's contract.
    source: Laws 50B and 50C
    irregularity: exposed-card
    facts:
      {offender-seat: north, declarer-seat: west, suit: clubs, exposure-time: play, defender-exposure: dropped,
       exposed-cards: small, other-penalty-cards: none}
    expect:
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]
      verdict: [North's club is a minor penalty card]
      says: [below the ten in clubs, South's leads are not restricted]
      board: [{change: starts, kind: penalty-card, seat: north, suit: clubs, grade: minor}]

  - id: second-small-card-on-the-board
    story: East's heart three is a minor penalty card. East now drops the club four.
    source: Law 50B
    irregularity: exposed-card
    facts:
      {offender-seat: east, declarer-seat: south, suit: clubs, exposure-time: play, defender-exposure: dropped,
       exposed-cards: small, other-penalty-cards: own-minor}
    expect:
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}, {kind: penalty-card, grade: major, whose: offender, card: existing}]
      verdict: [East's club is a major penalty card]
      says: [is now major too]
      board: [{change: stays, kind: penalty-card, seat: east, grade: major}, {change: starts, kind: penalty-card, seat: east, suit: clubs}]
