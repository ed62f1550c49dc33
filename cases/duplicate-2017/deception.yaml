format: 1
cases:
  - id: pause-with-small-cards
    story: >-
      Declarer leads the jack towards dummy's ace-ten. West, with three small cards, pauses for no reason that West can
      give. Declarer runs the jack, loses to the queen, and goes down, having otherwise played normally.
    source: Laws 73E2 and 73D2
    irregularity: deception
    facts:
      misled-by: manner
      play-over: yes
      false-inference: yes
      bridge-reason: no
      could-have-known-benefit: yes
      deception-damage: yes
      non-offender-error: none
    expect:
      laws: [73E2, 73D2, 73D1, 12B1, 90A, 12C1(a), 12C1(b), 12C1(c), 12C1(d), 84D, "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: adjust-score, score: assigned}]

  - id: pause-with-singleton-costs-nothing
    story: >-
      West pauses before playing a singleton in the suit where declarer has a guess. Declarer places West with length,
      but every line makes ten tricks.
    source: Laws 73E2 and 73D2
    irregularity: deception
    facts:
      misled-by: manner
      play-over: yes
      false-inference: yes
      bridge-reason: no
      could-have-known-benefit: yes
      deception-damage: no
    expect:
      laws: [73E2, 73D2, 12B1]
      says: [cost nothing]

  - id: pause-with-real-problem
    story: >-
      West, with the ace, thinks about ducking and plays low. Declarer takes the pause to show the queen, misguesses,
      and complains after play.
    source: Laws 73D1 and 73E2
    irregularity: deception
    facts:
      misled-by: manner
      play-over: yes
      false-inference: yes
      bridge-reason: yes
    expect:
      laws: [73D1, 73E2]
      says: [score stands]

  - id: pause-not-noticed
    story: >-
      West pauses with small cards. After play dummy complains, but declarer had not noticed and had already chosen the
      line.
    source: Law 73E2
    irregularity: deception
    facts:
      misled-by: manner
      play-over: yes
      false-inference: no
    expect:
      laws: [73E2]
      says: [score stands]

  - id: pause-in-irrelevant-suit
    story: >-
      West daydreams before following in a suit that seems, from West's seat, to be of no importance. Declarer builds a
      count on it, goes wrong, and complains after play.
    source: Law 73E2
    irregularity: deception
    facts:
      misled-by: manner
      play-over: yes
      false-inference: yes
      bridge-reason: no
      could-have-known-benefit: no
    expect:
      laws: [73E2, 73D1]
      says: [could not have known]

  - id: smooth-false-card
    story: >-
      East drops the queen from queen-ten in normal tempo. Declarer takes it for a singleton and goes down.
    source: Law 73E1
    irregularity: deception
    facts:
      misled-by: card
    expect:
      laws: [73E1, 40A3]
      not-laws: [73E2]
      follow-ups: [psychic-call]

  - id: smooth-bluff-bid
    story: >-
      East bids a short suit in normal tempo to stop the lead. It is a natural call, and West has never seen East do it.
      The opponents complain after play.
    source: Laws 73E1 and 40C1
    irregularity: deception
    facts:
      misled-by: call
      play-over: yes
      psychic-call-banned: no
      partner-expected-departure: no
    expect:
      laws: [73E1, 40C1]
      not-laws: [73E2]

  - id: misled-by-an-answer
    story: >-
      After play declarer complains of being misled by East's explanation. It turns out to have been right, and declarer
      misheard it.
    source: Law 21A
    irregularity: deception
    facts:
      misled-by: explanation
      misinformation-stage: after-play
      explanation-finding: misunderstood
    expect:
      laws: [21A, 20F6]
      not-laws: [73E2]

  - id: failed-attempt-to-mislead
    story: >-
      West makes a show of thinking before playing a singleton. Declarer, looking elsewhere, does not notice. Dummy
      complains after play.
    source: Laws 73D2 and 73E2
    irregularity: deception
    facts:
      misled-by: manner
      play-over: yes
      false-inference: no
    expect:
      laws: [73E2, 73D2, 90A]
      says: [score stands, even when it fails]

  - id: misled-side-is-named
    story: >-
      West dithers with small cards when the jack is led, and South misguesses the queen.
    source: Law 73E2
    irregularity: deception
    facts:
      offender-seat: west
      misled-by: manner
      play-over: yes
      false-inference: yes
      bridge-reason: no
      could-have-known-benefit: yes
      deception-damage: yes
      non-offender-error: none
    expect:
      laws: [73E2]
      verdict: [adjusted for North-South]
      says: [West had no bridge reason]
      effects: [{kind: adjust-score, score: assigned}]
