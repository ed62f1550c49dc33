format: 1
cases:
  - id: board-taken-off-table
    story: After the lead, North puts the board on a side table to make room for dummy.
    source: Law 7A
    irregularity: board-handling
    facts: {handling-fault: board-moved}
    expect:
      laws: [7A, 7D, 90A]
      says: [middle of the table]

  - id: board-marked-wrongly
    story: The only copy of board 2 shows nobody vulnerable. East wants it scored with North-South vulnerable.
    source: Law 2
    irregularity: board-handling
    facts: {handling-fault: markings}
    expect:
      laws: ["2"]
      says: [scored as marked]

  - id: call-without-looking
    story: South, the dealer, passes without having looked at the cards.
    source: Law 7B2
    irregularity: board-handling
    facts: {handling-fault: not-checked}
    expect:
      laws: [7B2, 90A, 90B7]
      says: [must look at them]

  - id: opponents-cards-touched
    story: After play, West reaches over and turns up South's cards without asking.
    source: Law 7B3
    irregularity: board-handling
    facts: {handling-fault: touched, touching-allowed: no}
    expect:
      laws: [7B3, 90B5, 90A]
      says: [Do not touch]

  - id: opponents-cards-touched-with-leave
    story: After play, South lets West pick up South's cards and look at them.
    source: Law 7B3
    irregularity: board-handling
    facts: {handling-fault: touched, touching-allowed: yes}
    expect:
      laws: [7B3]
      not-laws: ["90"]
      says: [That is allowed]

  - id: hand-put-back-in-order
    story: East puts the hand back in the order in which it was played, without shuffling.
    source: Law 7C
    irregularity: board-handling
    facts: {handling-fault: not-put-back}
    expect:
      laws: [7C, 90A, 87A]
      says: [shuffle your own 13 cards]

  - id: hand-taken-out-alone
    story: East and West have moved on. North takes the East hand out of a finished board.
    source: Law 7C
    irregularity: board-handling
    facts: {handling-fault: taken-out, hand-removal-witnessed: no}
    expect:
      laws: [7C, 90A]
      says: [none may come out]

  - id: hand-taken-out-with-opponents
    story: With all four players still seated, North takes the North hand out of a finished board again.
    source: Law 7C
    irregularity: board-handling
    facts: {handling-fault: taken-out, hand-removal-witnessed: yes}
    expect:
      laws: [7C, 7B3]
      not-laws: ["90"]
      says: [That is allowed]

  - id: partners-swap-seats
    story: Halfway through the session, East and West swap seats without asking.
    source: Law 5A
    irregularity: board-handling
    facts: {handling-fault: seating}
    expect:
      laws: [5A, 5B, "4", 90A]
      says: [need my permission]

  - id: boards-left-on-table
    story: Table 4 is waiting for boards that are still lying on table 5.
    source: Law 8A2
    irregularity: board-handling
    facts: {handling-fault: boards-not-moved}
    expect:
      laws: [8A2, 8A1, 90A]
      says: [North passes]

  - id: move-called-during-play
    story: >-
      The move for round 4 is called while a table is still playing. A revoke is pointed out there before anyone gets
      up.
    source: Law 8B1
    irregularity: board-handling
    facts: {handling-fault: round-end, round-in-question: ordinary}
    expect:
      laws: [8B1]
      says: [when the players move]

  - id: late-board-round-end
    story: >-
      Board 6 was put off in round 2 and is being played after the last round. A player asks whether its round is over.
    source: Law 8B2
    irregularity: board-handling
    facts: {handling-fault: round-end, round-in-question: postponed}
    expect:
      laws: [8B2]
      says: [agreed and recorded]

  - id: last-round-end
    story: One table has finished the last round but is still disputing a score. The others have gone home.
    source: Law 8C
    irregularity: board-handling
    facts: {handling-fault: round-end, round-in-question: last}
    expect:
      laws: [8C]
      says: [without objection]

  - id: hand-put-in-wrong-pocket
    story: >-
      After play East and West put their hands into each other's pockets. North notices before the board moves on.
    source: Laws 7C and 90B6
    irregularity: board-handling
    facts: {handling-fault: not-put-back}
    expect:
      laws: [7C, 90B6]
      says: [your own pocket]
      follow-ups: [fouled-board]

  - id: wrong-table-no-cards-out
    story: East-West move up two tables instead of one. It is noticed before anyone takes out a hand.
    source: Law 5B
    irregularity: board-handling
    facts: {handling-fault: wrong-table, wrong-board-started: no}
    expect:
      laws: [5B, 15B]
      verdict: [No harm is done, right players]

  - id: arrow-switch-missed-at-pairs
    story: At matchpoint pairs both pairs play a board in each other's direction.
    source: Our reading of Laws 5B and 82A, as in White Book 8.87.1
    irregularity: board-handling
    facts: {handling-fault: wrong-way, event-form: pairs}
    expect:
      laws: [7B1, 5B, 82A]
      not-laws: ["87", "12"]
      verdict: [counts as played]
      says: [Exchange the pair numbers]
