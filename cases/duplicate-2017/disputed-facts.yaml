format: 1
cases:
  - id: facts-found-on-balance
    story: >-
      West denies having bid before South's turn. The bidding cards and two players say otherwise, and the director
      believes them. The law gives North a choice.
    source: Laws 85A and 84C
    irregularity: disputed-facts
    facts: {facts-agreed: no, facts-found: yes, law-provides: option}
    expect:
      laws: [85A1, 85A2, 84C, 10C1, 10C2]
      not-laws: [85B]
      says: [most probably happened]

  - id: facts-cannot-be-found
    story: Each side says that the other called first, and nothing supports either account.
    source: Law 85B
    irregularity: disputed-facts
    facts: {facts-agreed: no, facts-found: no}
    expect:
      laws: [85B, 85A1]
      not-laws: ["84"]
      says: [lets play go on]

  - id: facts-agreed-nothing-to-do
    story: Everyone agrees that South sorted the hand a second time, and West wonders whether that is allowed.
    source: Law 84A
    irregularity: disputed-facts
    facts: {facts-agreed: yes, law-provides: nothing}
    expect:
      laws: [84A]
      not-laws: ["85"]
      says: [carry on]

  - id: facts-agreed-law-is-clear
    story: Everyone agrees that West's revoke is established. West says that it made no difference.
    source: Law 84B
    irregularity: disputed-facts
    facts: {facts-agreed: yes, law-provides: rectification}
    expect:
      laws: [84B, 12B2]
      says: [may not soften it]

  - id: facts-agreed-damage-without-remedy
    story: >-
      After play all agree that dummy left a played card face up, and that it cost the defenders a sure trick through no
      fault of theirs.
    source: Law 84D
    irregularity: disputed-facts
    facts:
      {facts-agreed: yes, law-provides: possible-damage, ruling-request-time: in-time, infraction-damage: damaged,
       non-offender-error: none, likely-results: one}
    expect:
      laws: [84D, 12A1]
      effects: [{kind: adjust-score, score: assigned}]

  - id: facts-unsettled-verdict
    story: Each side says that the other called first, and nothing supports either.
    source: Law 85B
    irregularity: disputed-facts
    facts: {facts-agreed: no, facts-found: no}
    expect:
      laws: [85B]
      verdict: [lets play go on]
