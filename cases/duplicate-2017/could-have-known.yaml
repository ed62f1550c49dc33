format: 1
cases:
  - id: insufficient-bid-silences-partner
    story: >-
      South, ashamed of a very light opening, makes an insufficient bid as North heads for slam, and corrects it to 4S
      so that North must pass. 4S makes exactly. Any slam would have failed, and the defence was normal.
    source: Law 72C
    irregularity: could-have-known
    facts:
      play-over: yes
      offender-could-have-known: yes
      offenders-gained: yes
      non-offender-error: none
    expect:
      laws: [72C, 12B1, 12C1(a), 12C1(b), 12C1(c), 12C1(d), 84D, "83", 92A, 92B]
      no-other-laws: yes
      not-laws: ["23"]
      effects: [{kind: adjust-score, score: assigned}]

  - id: barred-partner-lucky-guess
    story: >-
      With North barred, South guesses 3NT. It makes on a lucky lie, and the field fails in 4S. Nothing in South's hand
      could have foretold it.
    source: Laws 72C and 10C4
    irregularity: could-have-known
    facts:
      play-over: yes
      offender-could-have-known: no
    expect:
      laws: [72C, 10C4, 12B2, 50E4, 23C, 27D]
      says: [good luck]

  - id: forced-pass-gains-nothing
    story: >-
      During the auction East-West complain that North's enforced pass suits South. The board is finished, and
      North-South get the same score as they would have had anyway.
    source: Law 72C
    irregularity: could-have-known
    facts:
      play-over: no
      offenders-gained: no
    expect:
      laws: [72C, "83", 92A, 92B]
      says: [gained nothing]
      not-laws: [12C1]
      no-other-laws: yes

  - id: wrong-hand-lead-on-purpose
    story: >-
      Stranded in dummy, declarer leads from hand and admits to hoping that nobody would notice. Play is not over.
    source: Laws 72B1 and 72C
    irregularity: deliberate-infraction
    facts:
      infraction-conduct: deliberate
      play-over: no
    expect:
      status: paused
      asks: offender-could-have-known
      laws: [72B1, 72C, 90A, 91A]
      says: [on purpose]

  - id: second-revoke-to-hide-first
    story: >-
      West notices an earlier revoke, and fails to follow to that suit again so that it will not come out.
    source: Law 72B3
    irregularity: deliberate-infraction
    facts:
      infraction-conduct: concealed
    expect:
      laws: [72B3, 90A, 91A]
      says: [may not try to hide]

  - id: established-revoke-not-confessed
    story: >-
      West notices an own revoke after it is established, plays legally from then on, and says nothing.
    source: Law 72B2
    irregularity: deliberate-infraction
    facts:
      infraction-conduct: kept-quiet
    expect:
      laws: [72B2, 20F4(a), 20F5(b), 62A, 79A2, 81C3]
      not-laws: [72B3]

  - id: leaders-avoid-swings
    story: >-
      Far ahead in a match, a pair stays out of close slams. The opponents object.
    source: Law 72A
    irregularity: deliberate-infraction
    facts:
      infraction-conduct: not-trying
    expect:
      laws: [72A]
      says: [allowed]

  - id: unforeseeable-gain-from-revoke
    story: >-
      West revokes at trick two, when no gain could be foreseen. A trick is transferred, but declarer has lost three.
      Declarer complains after play.
    source: Laws 72C and 64C1
    irregularity: could-have-known
    facts:
      play-over: yes
      offender-could-have-known: no
    expect:
      laws: [72C, 64C1]
      says: [whether or not it could be foreseen]

  - id: gaining-side-is-named
    story: >-
      With a very weak hand, West bids out of turn and so silences East, who was heading for a hopeless slam.
    source: Law 72C
    irregularity: could-have-known
    facts:
      offender-seat: west
      play-over: yes
      offender-could-have-known: yes
      offenders-gained: yes
      non-offender-error: none
    expect:
      laws: [72C]
      verdict: [adjusted for North-South, East-West lose what they gained]
      effects: [{kind: adjust-score, score: assigned}]

  - id: on-purpose-but-unforeseeable
    story: >-
      East admits to leading out of turn on purpose. Nobody could have foreseen that it would help.
    source: Laws 72B1 and 72C
    irregularity: deliberate-infraction
    facts:
      {offender-seat: east, declarer-seat: south, board-scored: yes, ruling-request-time: in-time,
       infraction-conduct: deliberate, offender-could-have-known: no}
    expect:
      not-laws: [72B2, "73"]
      verdict: ["East broke a law on purpose", "72B1"]

  - id: on-purpose-and-gained
    story: >-
      East leads out of turn on purpose, seeing that it may beat the contract. It does.
    source: Laws 72B1 and 72C
    irregularity: deliberate-infraction
    facts:
      {offender-seat: east, declarer-seat: south, board-scored: yes, ruling-request-time: in-time,
       infraction-conduct: deliberate, offender-could-have-known: yes, offenders-gained: yes, non-offender-error: none}
    expect:
      not-laws: [72B2, "73"]
      verdict: ["East broke a law on purpose", "Score adjusted"]
      effects: [{kind: adjust-score, score: assigned}]
