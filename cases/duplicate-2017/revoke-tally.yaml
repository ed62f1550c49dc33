format: 1
cases:
  - id: tally-latest-revoke-is-a-winning-ruff
    story: >-
      West revokes in hearts, and later ruffs a club while holding one. The ruff wins, and the defence takes three
      more tricks. The director counts the ruff first.
    source: Law 64A1
    irregularity: revoke-tally
    facts: {tally-repeat: no, tally-cost-alone: 2, tally-tricks-won: 4, tally-tricks-given: 0}
    expect:
      laws: [64A, 64C1]
      no-other-laws: yes
      effects: [{kind: transfer-tricks, tricks: 2, to: non-offenders}]

  - id: tally-earlier-discard-with-tricks-to-spare
    story: >-
      On that board West's first revoke was a discard, and the defence won five tricks from then on. The ruff has
      already cost two of them.
    source: Law 64A2
    irregularity: revoke-tally
    facts: {tally-repeat: no, tally-cost-alone: 1, tally-tricks-won: 5, tally-tricks-given: 2}
    expect:
      laws: [64A, 64C1]
      no-other-laws: yes
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: tally-only-one-trick-is-left-to-give
    story: >-
      East wins tricks with two revokes, a ruff in each minor. The defence wins one trick after those. The second ruff
      has already cost two of the three.
    source: Our reading of Law 64A1, by which only tricks that were won can pass
    irregularity: revoke-tally
    facts: {tally-repeat: no, tally-cost-alone: 2, tally-tricks-won: 3, tally-tricks-given: 2}
    expect:
      laws: [64A, 64C1]
      no-other-laws: yes
      effects: [{kind: transfer-tricks, tricks: 1, to: non-offenders}]

  - id: tally-the-only-trick-is-already-given
    story: Each defender discards when able to follow. They win only the last trick, and the later revoke has cost them that.
    source: Our reading of Law 64A2, by which only tricks that were won can pass
    irregularity: revoke-tally
    facts: {tally-repeat: no, tally-cost-alone: 1, tally-tricks-won: 1, tally-tricks-given: 1}
    expect:
      laws: [64A, 64C1]
      no-other-laws: yes
      effects: [{kind: transfer-tricks, tricks: 0, to: non-offenders}]

  - id: tally-second-revoke-in-the-suit
    story: South ruffs a diamond while holding one, plays on, and then ruffs another diamond.
    source: Law 64B2
    irregularity: revoke-tally
    facts: {tally-repeat: yes, tally-cost-alone: 2}
    expect: {laws: [64B2, 64C2(a)], no-other-laws: yes}

  - id: tally-dummys-revoke
    story: Declarer revokes from hand. Later dummy discards on a club, with a club hidden among the spades.
    source: Law 64B3
    irregularity: revoke-tally
    facts: {tally-cost-alone: 0}
    expect: {laws: [64B, 64C1], no-other-laws: yes}
