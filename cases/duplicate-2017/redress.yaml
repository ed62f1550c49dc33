format: 1
cases:
  - id: redress-after-ordinary-misdefence
    story: >-
      After South's agreed slow 3H, which suggests extra values, North bids 4H although many of those polled pass. It
      makes, helped by West's slightly inferior lead. The director is called when play ends.
    source: Laws 16B3, 12B1 and 12C1
    irregularity: unauthorized-information
    facts:
      {information-passed: agreed, play-over: yes, logical-alternative: yes, action-suggested: yes,
       information-source: tempo, information-damage: yes, non-offender-error: none}
    expect:
      laws: [16B3, 12B1, 12C1(a), 12C1(b)]
      not-laws: [12C1(e)(i), 12C1(e)(ii)]
      effects: [{kind: adjust-score, score: assigned}]

  - id: redress-after-defenders-revoke
    story: >-
      At pairs, after South's agreed slow 3H, which suggests extra values, North bids 4H although many of those polled
      pass. It is going one down until West revokes, and so it makes. The director is called when play ends.
    source: Laws 16B3 and 12C1(e)
    irregularity: unauthorized-information
    facts:
      {information-passed: agreed, play-over: yes, logical-alternative: yes, action-suggested: yes,
       information-source: tempo, information-damage: yes, non-offender-error: serious-error,
       damage-without-own-error: no, event-form: pairs, offender-seat: north}
    expect:
      verdict: [East-West get no redress]
      laws: [16B3, 12C1(e)(i), 12C1(e)(ii)]
      not-laws: [12C1(d)]
      says: [East-West keep the table result]
      effects: [{kind: adjust-score, score: split}]
