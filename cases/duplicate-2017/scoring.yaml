format: 1
cases:
  - id: scoring-by-the-laws-alone
    story: A club with no scoring regulations asks how to score its boards.
    source: Laws 78A and 87B; WBF Commentary, Example 8
    irregularity: scoring-method
    facts: {}
    expect:
      laws: [78A, 87B, 12C1(c), 78B]
      not-laws: ["79", 87C]
      says: [two matchpoints for each score beaten, no formula, scored like any other, away from average, Keep any fraction]

  - id: scoring-with-a-full-field-and-whole-imps
    story: The conditions of contest give every board one top, fixed percentages to a small minority, and whole IMPs.
    source: Laws 78D and 87B
    irregularity: scoring-method
    parameters: {full-field: yes, small-groups: third-of-field, whole-imps: yes}
    facts: {}
    expect:
      laws: [78D, 87B, 78B]
      not-laws: [12C1(c), "79", 87C]
      says: [as if the whole field had played it, at most a third of the field, whole IMP]

  - id: scoring-at-one-point-a-win
    story: The conditions of contest give one matchpoint a win, fixed percentages to small groups, and round halves up.
    source: Laws 78A, 78D and 87B
    irregularity: scoring-method
    parameters: {matchpoints-a-win: 1, small-groups: unless-largest, matchpoint-halves: up, matchpoint-decimals: 1}
    facts: {}
    expect:
      laws: [78A, 78D, 87B]
      not-laws: [87C, "79"]
      says: [one matchpoint for each score beaten, is the largest, one decimal place, half going up]
