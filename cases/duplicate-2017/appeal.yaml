format: 1
cases:
  - id: appeal-on-judgement
    story: >-
      Ten minutes after the scores go up, North and South both ask to appeal against a finding that pass was a logical
      alternative. A committee is on hand.
    source: Laws 92 and 93B2
    irregularity: appeal
    facts:
      {appeal-request: appeal, appeal-in-time: yes, appellant: pair, appeal-committee-available: yes,
       appeal-subject: judgement}
    expect:
      verdict: [committee will hear]
      laws: [92A, 93B2, 92C, 92D, 93B3]
      not-laws: [93A]
      says: [may change the ruling]

  - id: appeal-on-law
    story: A team, with its captain's backing, appeals in time on how many tricks a revoke costs. A committee is on hand.
    source: Law 93B1
    irregularity: appeal
    facts:
      {appeal-request: appeal, appeal-in-time: yes, appellant: team, appeal-committee-available: yes,
       appeal-subject: law}
    expect:
      laws: [93B1, 93B3]
      says: [cannot overrule]

  - id: appeal-on-law-and-facts
    story: >-
      A player in an individual appeals in time, alone, disputing both what was said and which law applies. A committee
      is on hand.
    source: Laws 92D1 and 93B
    irregularity: appeal
    facts:
      {appeal-request: appeal, appeal-in-time: yes, appellant: individual, appeal-committee-available: yes,
       appeal-subject: both}
    expect:
      laws: [93B1, 93B2, 93B3]
      says: [hears the rest]

  - id: appeal-on-discipline
    story: A pair appeals in time against a penalty for rudeness. A committee is on hand.
    source: Law 93B3
    irregularity: appeal
    facts:
      {appeal-request: appeal, appeal-in-time: yes, appellant: pair, appeal-committee-available: yes,
       appeal-subject: discipline}
    expect:
      laws: [93B3, 91A, 93B2]
      says: [only recommend]

  - id: appeal-with-no-committee
    story: A pair appeals in time at a small club that has no committee or reviewer.
    source: Law 93A
    irregularity: appeal
    facts: {appeal-request: appeal, appeal-in-time: yes, appellant: pair, appeal-committee-available: no}
    expect:
      laws: [93A, 80B2(k)]
      not-laws: [93B]
      says: [director in charge will hear]

  - id: appeal-partner-unwilling
    story: Straight after a pairs session North wants to appeal, but South does not.
    source: Law 92D1
    irregularity: appeal
    facts: {appeal-request: appeal, appeal-in-time: yes, appellant: one-of-pair}
    expect:
      laws: [92D1]
      says: [cannot be heard]

  - id: appeal-captain-unwilling
    story: Straight after a match a pair wants to appeal, but its captain refuses.
    source: Law 92D2
    irregularity: appeal
    facts: {appeal-request: appeal, appeal-in-time: yes, appellant: team-without-captain}
    expect:
      laws: [92D2]
      says: [cannot be heard]

  - id: appeal-from-another-table
    story: As the scores go up, the pair in second place wants to appeal against a ruling at the winners' table.
    source: Law 92A
    irregularity: appeal
    facts: {appeal-request: appeal, appeal-in-time: yes, appellant: other-table}
    expect:
      laws: [92A, 82C, "83"]
      says: [at your own table]

  - id: appeal-an-hour-late
    story: >-
      An hour after the scores go up, a pair appeals against a ruling given in round two. The event has no special
      limit.
    source: Law 92B
    irregularity: appeal
    facts: {appeal-request: appeal, appeal-in-time: no}
    expect:
      verdict: [ruling stands]
      laws: [92B]
      says: [ruling stands]

  - id: ruling-asked-for-at-last-minute
    story: Twenty-nine minutes after the scores go up, West first complains of a hesitation and asks for a committee.
    source: WBF minute, 2009, on Law 92B
    irregularity: appeal
    facts: {appeal-request: first-ruling, appeal-in-time: yes}
    expect:
      laws: [92B]
      says: [ruling first]

  - id: ruling-period-shorter-than-score-period
    story: >-
      A club allows a day for correcting scores, but sets no special time for rulings. Two hours after the scores go up,
      West first complains of a hesitation.
    source: Laws 92B and 79C
    irregularity: appeal
    facts: {appeal-request: first-ruling, appeal-in-time: no}
    expect:
      verdict: [score stands]
      laws: [92B, 81C3, 79C]
      says: [score stands, its own time limit]

  - id: appeal-beyond-the-committee
    story: A pair loses before the committee and wants to take the case to the national body.
    source: Law 93C
    irregularity: appeal
    facts: {appeal-request: further-appeal}
    expect:
      laws: [93C1, 93C2, 93C3(a), 93C3(b)]
      says: [only if the federation]
