format: 1
cases:
  - id: dealt-back-and-forth
    story: >-
      West deals along four piles and back again, so that each end pile gets two cards in a row. North objects before
      anyone has called on the board.
    source: Law 6D1
    irregularity: misdeal
    facts: {deal-fault: dealt-wrongly, first-auction-begun: no}
    expect:
      laws: [6D1, 6B]
      effects:
        - {kind: redo, what: shuffle}
        - {kind: new-deal, dealer: same}

  - id: card-turned-over-in-deal
    story: While South is dealing, the heart ace flips face up on East's pile. Nobody has called on the board.
    source: Law 6D1
    irregularity: misdeal
    facts: {deal-fault: card-seen, first-auction-begun: no}
    expect:
      laws: [6D1]
      not-laws: [16D]
      effects:
        - {kind: redo, what: shuffle}
        - {kind: new-deal, dealer: same}

  - id: faulty-deal-raised-late
    story: After two rounds of bidding, East complains that North dealt the cards two at a time.
    source: Law 6D1
    irregularity: misdeal
    facts: {deal-fault: dealt-wrongly, first-auction-begun: yes}
    expect:
      laws: [6D1, 6D3, 6B, 90A]
      says: [The deal stands]

  - id: card-seen-in-deal-raised-late
    story: After North has opened, West admits to having seen one of South's cards during the deal.
    source: Law 6D1
    irregularity: misdeal
    facts: {deal-fault: card-seen, first-auction-begun: yes}
    expect:
      status: question
      asks: extraneous-stage
      laws: [6D1]
      says: [no automatic redeal]

  - id: dealt-fourteen-and-twelve
    story: The players have just dealt a new board at the table. North counts 14 cards and East 12. Nobody has called.
    source: Law 6D1
    irregularity: misdeal
    facts: {deal-fault: wrong-count, board-just-dealt: yes}
    expect:
      laws: [6D1, 6B]
      effects:
        - {kind: redo, what: shuffle}
        - {kind: new-deal, dealer: same}

  - id: wrong-count-at-second-table
    story: >-
      A board reaches its second table, where North counts 14 cards and East 12. Nobody there has looked at a card.
    source: Law 13A1
    irregularity: misdeal
    facts:
      {deal-fault: wrong-count, card-count: over-and-under, wrong-hand-called: no,
       board-just-dealt: no, misplaced-card-seen: no}
    expect:
      laws: [13A1]
      says: [play the board as usual]

  - id: machine-dealt-fourteen-and-twelve
    story: >-
      In the first round, on a board made up from a hand record, North counts 14 cards face down and East 12. Nobody has
      looked at a card.
    source: Law 13A1
    irregularity: misdeal
    facts:
      {deal-fault: wrong-count, board-just-dealt: no, card-count: over-and-under, wrong-hand-called: no,
       misplaced-card-seen: no}
    expect:
      laws: [13A1]
      not-laws: [6D]
      says: [put the hands right]

  - id: new-pack-not-shuffled
    story: South deals a new pack straight from its box. West points this out before anyone calls.
    source: Law 6D2
    irregularity: misdeal
    facts: {deal-fault: not-shuffled, replay-event: no, first-auction-begun: no}
    expect:
      laws: [6D2, 6D2 fn, 6A, 6D3]
      effects:
        - {kind: redo, what: shuffle}
        - {kind: new-deal, dealer: same}

  - id: last-weeks-deal-played
    story: >-
      On an ordinary club night, board 9 is played at three tables before anyone sees that it still holds last week's
      hands.
    source: Law 6D2
    irregularity: misdeal
    facts: {deal-fault: old-deal, replay-event: no, first-auction-begun: yes}
    expect:
      laws: [6D2, 6D3, 86A, 12A2, 12C2(a)]
      not-laws: [6D1]
      says: [at any table]
      effects: [{kind: cancel-board}]

  - id: old-deals-replayed-on-purpose
    story: >-
      A club advertises an evening of deals from an old championship. A player objects that board 2 was not shuffled.
    source: Law 6D2
    irregularity: misdeal
    facts: {deal-fault: old-deal, replay-event: yes}
    expect:
      laws: [6D2]
      says: [results count]

  - id: redeal-wanted-after-pass-out
    story: Board 1 is passed out in the first round. All four players want to deal it again.
    source: Law 22B
    irregularity: misdeal
    facts: {deal-fault: passed-out}
    expect:
      laws: [22B, 6D3]
      says: [never dealt again]

  - id: dealt-before-opponents-arrived
    story: North and South shuffle and deal the boards before East and West arrive. East objects.
    source: Law 6C
    irregularity: misdeal
    facts: {deal-fault: procedure}
    expect:
      laws: [6C, 6A, 6E1, 6D3, 6D1]
      says: [Each side should have a player there]

  - id: redeal-after-scores-compared
    story: >-
      The teams have compared all their other boards when one board of the match turns out to be unplayable. A captain
      asks for it to be redealt.
    source: Law 86A
    irregularity: misdeal
    facts: {deal-fault: other, match-result-knowable: yes}
    expect:
      laws: [86A, 6D3]
      says: [cannot be dealt again]

  - id: redeal-of-copied-board
    story: >-
      At pairs, with the same deals copied for two sections, a table spills a board on the floor and asks to redeal it.
    source: Law 6F
    irregularity: misdeal
    facts: {deal-fault: other, match-result-knowable: no, board-duplicated: yes}
    expect:
      laws: [6F, 6D3]
      says: [not normally redealt]

  - id: redeal-of-spilled-board
    story: At pairs, the only copy of a board is spilled on the floor before anyone plays it. There is no hand record.
    source: Law 6D3
    irregularity: misdeal
    facts: {deal-fault: other, match-result-knowable: no, board-duplicated: no}
    expect:
      laws: [6D3]
      not-laws: [6F, 86A]

  - id: last-weeks-deal-recognized
    story: >-
      On an ordinary club night, West sorts the first hand of the evening and recognizes it from last week. Nobody has
      called on the board at any table.
    source: Law 6D2
    irregularity: misdeal
    facts: {deal-fault: old-deal, replay-event: no, first-auction-begun: no}
    expect:
      laws: [6D2, 6D3]
      not-laws: [6D1, "12"]
      effects: [{kind: redo, what: shuffle}, {kind: new-deal, dealer: same}]

  - id: new-pack-played-unshuffled
    story: >-
      On an ordinary club night, South deals a new pack straight from its box. Two tables play the board before anyone
      asks why the hands are so alike.
    source: Law 6D2
    irregularity: misdeal
    facts: {deal-fault: not-shuffled, first-auction-begun: yes}
    expect:
      laws: [6D2 fn]
      says: [no result on them can count]
      effects: [{kind: cancel-board}]

  - id: objection-to-computer-deals
    story: >-
      The director's assistant has made up the boards beforehand from random computer deals. A player insists that only
      the players may deal.
    source: Law 6E
    irregularity: misdeal
    facts: {deal-fault: procedure}
    expect:
      laws: [6E2, 6E3, 6E4]
      says: [just as random]

  - id: card-seen-in-deal-verdict
    story: A card flips face up while North is dealing, before any table has bid the board.
    source: Law 6D1
    irregularity: misdeal
    facts: {deal-fault: card-seen, first-auction-begun: no}
    expect:
      laws: [6D1]
      verdict: [shuffled and dealt again]
      effects: [{kind: redo, what: shuffle}, {kind: new-deal, dealer: same}]
