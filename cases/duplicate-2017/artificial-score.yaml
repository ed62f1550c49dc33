format: 1
cases:
  - id: sc-scored-under-wrong-board
    story: >-
      At matchpoint pairs North enters a score against the wrong board number, and East confirms it. The table then sees
      the other results on a board that it has yet to play.
    source: https://forums.ebu.co.uk/discussion/267/score-adjustment-in-teams
    published: yes
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: pairs, lost-board-fault: both-directly}
    expect:
      laws: [12C2(a), 12C2(c)]
      not-laws: [12C2(b)]
      says: [both sides get average minus, 40%]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: minus}

  - id: unfinished-board-can-be-foreseen
    story: South is taken ill at trick ten in 4S, with only winners left.
    source: WBF minute, 2008, on Law 12C
    irregularity: unplayed-board
    facts: {finish-foreseeable: yes}
    expect:
      laws: [12C1(a), 12C1(c)]
      not-laws: [12C2]
      effects: [{kind: adjust-score, score: assigned}]

  - id: late-pair-at-imp-pairs
    story: In a pairs game scored by IMPs, East-West arrive too late to play the first board.
    source: Law 12C2(b)
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: imp-pairs, lost-board-fault: one-directly, offender-seat: east}
    expect:
      laws: [12C2(a), 12C2(b), 12A2, 12C2(c)]
      says: [North-South get average plus, gains three IMPs and average minus loses as many]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: minus}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: one-side-partly-at-fault
    story: >-
      At matchpoint pairs the director delivers a board late, and East-West then play slowly, so it is never started.
      North-South were prompt.
    source: Law 12C2(a)
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: pairs, lost-board-fault: one-partly}
    expect:
      laws: [12C2(a), 12C2(c)]
      not-laws: [12C2(b)]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: even}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: both-sides-partly-slow
    story: At matchpoint pairs both sides are a little slow, and the last board of the round is never started.
    source: Law 12C2(a)
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: pairs, lost-board-fault: both-partly}
    expect:
      laws: [12C2(a)]
      verdict: ["50%, or no IMPs"]
      says: [50%]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: both-sides, average: even}

  - id: one-late-and-the-other-slow
    story: At matchpoint pairs East-West come ten minutes late. North-South are then a little slow, and a board is lost.
    source: Law 12C2(a)
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: pairs, lost-board-fault: directly-and-partly}
    expect:
      laws: [12C2(a), 12C2(c)]
      not-laws: [12C2(b)]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: minus}
        - {kind: artificial-score, to: non-offenders, average: even}

  - id: individual-partner-shares-the-score
    story: In an individual, West alone spoils a board before the bidding by reading out its traveller.
    source: Law 12C3
    irregularity: unplayed-board
    facts: {finish-foreseeable: no, event-form: individual, lost-board-fault: one-directly}
    expect:
      laws: [12C2(a), 12C3, 12C2(c)]
      not-laws: [12C2(b)]
      says: [both members of a side, average plus is 60%, average is 50%, average minus is 40%]
      effects:
        - {kind: adjust-score, score: artificial}
        - {kind: artificial-score, to: offenders, average: minus}
        - {kind: artificial-score, to: non-offenders, average: plus}

  - id: board-stopped-for-overheard-result
    story: >-
      At pairs, after one round of bidding, South hears the next table say that 6S makes on this board and tells the
      director. It cannot be played normally, and nobody can tell how it would have gone.
    source: Laws 16D2(d) and 12C2
    irregularity: extraneous-information
    facts:
      {extraneous-stage: in-progress, extraneous-interferes: yes, extraneous-remedy: adjust, extraneous-outcome-foreseeable: no,
       event-form: pairs}
    expect:
      laws: [12C2(a), 12C2(b), 12C2(c)]
      says: [10% at matchpoints, three IMPs at teams]
      effects: [{kind: adjust-score, score: artificial}]

  - id: late-pair-named
    story: East-West come back from the bar too late to start board 9 at matchpoint pairs.
    source: Law 12C2(a)
    irregularity: unplayed-board
    facts: {offender-seat: east, finish-foreseeable: no, event-form: pairs, lost-board-fault: one-directly}
    expect:
      laws: [12C2(a)]
      verdict: [East-West are at fault and get average minus, North-South get average plus]
      effects: [{kind: adjust-score, score: artificial}, {kind: artificial-score, to: offenders, average: minus}, {kind: artificial-score, to: non-offenders, average: plus}]
