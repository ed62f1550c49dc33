format: 1
cases:
  - id: ui-card-fell-in-transit
    story: >-
      As a board is moved to the next table, a small card drops out face up. One player there sees it, and sees that it
      belongs to another hand. Nobody has called. The director thinks that it could matter, but wants the board played.
    published: yes
    source: https://www.ebu.co.uk/forum/discussion/23/card-dropped-from-board-in-transit
    irregularity: extraneous-information
    facts:
      extraneous-stage: before-auction
      extraneous-interferes: yes
      extraneous-remedy: play-on
    expect:
      status: paused
      asks: extraneous-affected-result
      laws: [16D2(c), 16D1]
      says: [Play the board]

  - id: ace-seen-before-first-call
    story: >-
      While sorting, before anyone has called, East drops the spade ace face up. The director has the board played. West
      then leads a spade that nobody else finds, and beats the contract.
    source: Laws 16D1 and 16D2(c)
    irregularity: extraneous-information
    facts:
      extraneous-stage: before-auction
      extraneous-interferes: yes
      extraneous-remedy: play-on
      extraneous-affected-result: yes
    expect:
      laws: [16D1, 16D2(c)]
      not-laws: ["24", "50", 16D3]
      effects: [{kind: adjust-score, score: assigned}]
      says: [is not an offender]

  - id: hand-seen-at-pairs
    story: >-
      At pairs, West sees most of the North hand of a board still to come. Nobody else knows anything, the scoring can
      cope with a change of seats, and the director prefers that.
    source: Law 16D2(a)
    irregularity: extraneous-information
    facts:
      extraneous-stage: before-auction
      extraneous-interferes: yes
      extraneous-remedy: reseat
    expect:
      laws: [16D2(a), 16D1]
      says: [change seats]
      not-laws: [16D3]

  - id: hands-seen-in-match
    story: >-
      In a match, South sees two hands of a board that neither table has started. The director wants a real result from
      a fresh deal.
    source: Law 16D2(b)
    irregularity: extraneous-information
    facts:
      extraneous-stage: before-auction
      extraneous-interferes: yes
      extraneous-remedy: redeal
    expect:
      laws: [16D2(b), 16D1]
      effects: [{kind: new-deal, dealer: same}]

  - id: result-overheard-before-board
    story: >-
      At pairs, North hears the next table say that 7NT is cold on board 9, which North has yet to play. The director
      sees no way to play it fairly.
    source: Laws 16D2(d) and 12C2(a)
    irregularity: extraneous-information
    facts:
      extraneous-stage: before-auction
      extraneous-interferes: yes
      extraneous-remedy: adjust
      event-form: pairs
    expect:
      laws: [16D2(d), 12C2(a), 16D1, 86B, 90A, 12C2(b), 12C2(c), "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: adjust-score, score: artificial}]
      not-laws: [16D3, 16D2(c)]

  - id: remark-overheard-in-play
    story: >-
      At trick two declarer hears "the finesse is wrong" from the table that has just played the board. The director
      lets play go on. It turns out that declarer had ten top tricks and no finesse to take.
    source: Laws 16D3 and 16D2(c)
    irregularity: extraneous-information
    facts:
      extraneous-stage: in-progress
      extraneous-interferes: yes
      extraneous-remedy: play-on
      extraneous-affected-result: no
    expect:
      laws: [16D3, 16D2(c), 16D1]
      says: [score stands]
      not-laws: [16D2(d)]

  - id: slam-overheard-in-auction
    story: >-
      After North's opening bid, South hears that everyone is making 6S on this board. The director stops the board, and
      cannot tell where the auction would have gone.
    source: Laws 16D3 and 16D2(d)
    irregularity: extraneous-information
    facts:
      extraneous-stage: in-progress
      extraneous-interferes: yes
      extraneous-remedy: adjust
      event-form: pairs
      extraneous-outcome-foreseeable: no
    expect:
      laws: [16D3, 16D2(d), 16D1, 12C2(a), 86B, 12C2(b), 12C2(c), 90A, "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: adjust-score, score: artificial}]

  - id: queen-overheard-late-in-play
    story: >-
      At trick ten, with only a two-way finesse left, declarer hears another table say who has the queen. The director
      stops the board.
    source: Laws 16D3 and 12C1(a)
    irregularity: extraneous-information
    facts:
      extraneous-stage: in-progress
      extraneous-interferes: yes
      extraneous-remedy: adjust
      extraneous-outcome-foreseeable: yes
    expect:
      laws: [16D3, 12C1(a)]
      effects: [{kind: adjust-score, score: assigned}]

  - id: overheard-and-reported-afterwards
    story: >-
      After dropping a singleton king against the odds, declarer admits to having overheard where it was.
    source: Laws 16D1 and 16D2(c)
    irregularity: extraneous-information
    facts:
      extraneous-stage: finished
      extraneous-affected-result: yes
    expect:
      laws: [16D1, 16D2(c), 12C1(a), 12C1(b), 12C1(c), 12C1(d), 84D, 86B, 90A, "83", 92A, 92B]
      no-other-laws: yes
      effects: [{kind: adjust-score, score: assigned}]
      says: [If you were told only after play]
      not-laws: [16D2(d)]

  - id: idle-remark-overheard-in-play
    story: >-
      At trick five West hears "we should have doubled" from across the room, and cannot tell which board is meant. The
      director sees no likely effect.
    source: Laws 16D1 and 16D2
    irregularity: extraneous-information
    facts:
      extraneous-stage: in-progress
      extraneous-interferes: no
    expect:
      laws: [16D1]
      not-laws: [16D2(d), 12C]
      says: [play the board as usual]

  - id: overheard-board-with-a-result-at-the-other-table
    story: >-
      At teams, North overhears the result of a board that this table has not begun. The other table has played it, and
      one team made a slam there that few would bid.
    source: Laws 16D2(d) and 86B1
    irregularity: extraneous-information
    facts:
      extraneous-stage: before-auction
      extraneous-interferes: yes
      extraneous-remedy: adjust
      event-form: teams
      team-results: one
      other-table-result: clearly-favourable
    expect:
      laws: [16D2(d), 86B1]
      verdict: [other table's result stands]
      effects: [{kind: adjust-score, score: assigned}]

  - id: overheard-board-at-pairs
    story: >-
      At pairs, the whole table hears the result of its next board from across the room.
    source: Laws 16D2(d) and 12C2(a)
    irregularity: extraneous-information
    facts:
      extraneous-stage: before-auction
      extraneous-interferes: yes
      extraneous-remedy: adjust
      event-form: pairs
    expect:
      laws: [16D2(d), 12C2(a)]
      not-laws: [86B1]
      verdict: [average plus]
      effects: [{kind: adjust-score, score: artificial}]
