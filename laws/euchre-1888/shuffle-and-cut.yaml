provisions:
  "22":
    title: How to shuffle
    text: The pack must be shuffled above the table, and without letting the face of any card be seen.
  "23":
    title: No shuffling during play
    text: Nobody may shuffle the pack while a hand is being played.
  "24":
    title: The right to shuffle
    text: >-
      Each player may shuffle just once before a deal, after a false cut, or when there is a new deal. Law 27 makes an
      exception for the dealer.
  "25":
    title: Collecting the cards
    text: >-
      The dealer's partner must gather the cards for the following deal, and may shuffle that pack before anyone else.
  "26":
    title: Where the shuffled pack goes
    text: A player who has shuffled must square the pack and put it face down on the left of the next dealer.
  "27":
    title: The dealer's shuffle
    text: >-
      The dealer may always have the last shuffle. If a card is seen during that shuffle, or as the pack is offered for
      the cut, the dealer can be made to shuffle again.
  "29":
    title: The cut
    text: >-
      The player to the dealer's right cuts, and must leave at least four cards in each part. The cut must be made again
      if a card is shown while cutting or putting the parts together, if the cards get muddled, or if it is unclear just
      where the pack was split.
  "30":
    title: A cut cannot be taken back
    text: A player who has split the pack is bound by that, and may not shuffle or cut again.
  "31":
    title: Shuffling after the cut
    text: A dealer who shuffles again once the pack has been cut loses the deal.
  "32":
    title: Where the rest of the pack goes
    text: When the deal is done, the dealer should place the rest of the pack on the dealer's right.
  "72":
    title: Asking for new cards
    text: >-
      A player who is willing to pay may ask for new cards, but only before the pack is cut for the deal. Two new packs
      must be ordered, and the dealer picks between them.
  "73":
    title: Damaged cards
    text: >-
      When a card is torn or marked, either the players agree on a replacement, or the table pays for new cards.

irregularities:
  faulty-shuffle:
    title: Faulty shuffle
    summary: The pack was shuffled wrongly, or at the wrong time, or put in the wrong place
    aliases: [shuffle]
    law: ["22", "23", "24", "25", "26", "27", "31", "32"]
    decision: faulty-shuffle
    see-also: [faulty-cut, misdeal]
  faulty-cut:
    title: Faulty cut
    summary: Something went wrong in cutting the pack for the dealer
    aliases: [cut, false-cut]
    law: ["29", "30", "31"]
    decision: faulty-cut
    see-also: [cut-for-partners, faulty-shuffle]
  new-cards:
    title: New or damaged cards
    summary: A card is torn or marked, or a player wants fresh packs
    aliases: [marked-card, torn-card]
    law: ["72", "73"]
    decision: new-cards
    see-also: [imperfect-pack]

facts:
  shuffle-fault:
    ask: What is the trouble with the shuffle?
    choices:
      card-seen: A card was seen during the shuffle, or as the pack was offered for the cut
      below-table: The pack was shuffled below the table
      after-cut: The dealer shuffled again after a proper cut
      during-play: The pack was shuffled while a hand was being played
      right-to-shuffle: The players disagree on who collects or shuffles, or how often
      pack-misplaced: The pack was left in the wrong place
  dealer-showed-card:
    ask: Was it the dealer who was handling the pack?
    type: yes-no
    yes: The dealer was shuffling, or offering the pack for the cut
    no: Another player was shuffling
    law: ["22", "27"]
  cut-fault:
    ask: What is the trouble with the cut?
    law: ["29", "30", "31"]
    choices:
      card-seen: A card was shown in cutting, or in putting the parts together
      confused: The cards got muddled, or it is unclear where the pack was split
      too-thin: One part had fewer than four cards
      wrong-player: The wrong player cut, or nobody did
      second-thoughts: The cutter has split the pack, and wants to shuffle or cut again
      dealer-shuffled: The dealer shuffled again after a proper cut
  new-cards-reason:
    ask: Why are new cards wanted?
    law: ["72", "73"]
    choices:
      damaged: A card is torn or marked
      preference: A player would simply like fresh cards
  pack-cut:
    ask: Has the pack been cut for this deal?
    type: yes-no
    yes: The pack has been cut for the deal
    no: The pack has not been cut for the deal
    law: "72"

decisions:
  faulty-shuffle:
    title: Faulty shuffle
    rules:
      - id: shuffle.card-seen
        when: {shuffle-fault: card-seen}
        then: [card-seen-in-shuffle]
      - id: shuffle.below-table
        when: {shuffle-fault: below-table}
        law: "22"
        say: The pack must be shuffled above the table.
        then: [shuffle-no-penalty]
      - id: shuffle.after-cut
        when: {shuffle-fault: after-cut}
        then: [shuffled-after-cut]
      - id: shuffle.during-play
        when: {shuffle-fault: during-play}
        law: "23"
        verdict: same
        say: Please do not shuffle while a hand is being played. Play on.
        do: The laws forbid it, but set no penalty.
      - id: shuffle.rights
        when: {shuffle-fault: right-to-shuffle}
        law: "25"
        verdict: same
        say: The dealer's partner collects the cards for the next deal, and may shuffle them first.
        also:
          - law: "24"
            say: Each player may shuffle once before a deal, and once more after a false cut or for a new deal.
          - law: "27"
            say: Whoever is about to deal may always shuffle last.
            do: The laws set no penalty for shuffling out of order.
      - id: shuffle.pack-misplaced
        when: {shuffle-fault: pack-misplaced}
        law: "26"
        verdict: same
        say: A shuffled pack goes squared and face down on the left of the next dealer.
        also:
          - law: "32"
            say: After dealing, the rest of the pack should go on the dealer's right.
            do: The laws set no penalty for either.

  card-seen-in-shuffle:
    title: A card was seen in the shuffle
    rules:
      - id: shuffle.dealer-reshuffles
        when: {dealer-showed-card: yes}
        law: ["27", "22"]
        verdict: same
        say: A card was seen, so {dealer} must shuffle again if asked. The deal is not lost.
        penalty: [{kind: redo, what: shuffle}]
      - id: shuffle.face-shown
        when: {dealer-showed-card: no}
        law: "22"
        say: The pack must be shuffled so that no card can be seen.
        then: [shuffle-no-penalty]

  faulty-cut:
    title: Faulty cut
    rules:
      - id: cut.spoiled
        when: {cut-fault: [card-seen, confused]}
        then: [fresh-cut]
      - id: cut.too-thin
        when: {cut-fault: too-thin}
        law: "29"
        say: A cut must leave at least four cards in each part.
        also:
          - law: "29"
            authority: Our reading of Law 29
            do: The law names no remedy for a thinner cut. We treat it as a false cut.
        then: [fresh-cut]
      - id: cut.wrong-player
        when: {cut-fault: wrong-player}
        law: "29"
        verdict: same
        say: It is for {third-hand} to cut. There is no penalty.
        also:
          - law: "29"
            authority: Our reading of Law 29
            do: The laws name no remedy. If the deal has not begun, have the right player cut.
      - id: cut.binding
        when: {cut-fault: second-thoughts}
        law: "30"
        verdict: same
        say: The pack has been split, so that cut stands. You may not shuffle or cut again.
      - id: cut.dealer-shuffled
        when: {cut-fault: dealer-shuffled}
        then: [shuffled-after-cut]

  new-cards:
    title: New cards
    rules:
      - id: new-cards.damaged
        when: {new-cards-reason: damaged}
        law: "73"
        verdict: same
        say: A torn or marked card must go. Either agree on a replacement, or have new cards at the whole table's cost.
      - id: new-cards.in-time
        when: {new-cards-reason: preference, pack-cut: no}
        law: "72"
        verdict: same
        say: You may have new cards if you pay for them. You must order two packs, and {dealer} picks between them.
      - id: new-cards.too-late
        when: {new-cards-reason: preference, pack-cut: yes}
        law: "72"
        verdict: same
        say: The pack has been cut, so it is too late for this deal. You may ask again before the next cut.

passages:
  shuffle-no-penalty:
    id: shuffle.dealer-may-shuffle
    law: "27"
    verdict: same
    say: There is no penalty. {Dealer} may still have the last shuffle, before the cut.

  shuffled-after-cut:
    id: shuffle.deal-lost
    law: ["31", "28"]
    verdict: same
    say: "{Dealer} shuffled after the cut, and so loses the deal. {Eldest-hand} deals."
    penalty: [{kind: new-deal, dealer: next}]

  fresh-cut:
    id: cut.again
    law: "29"
    verdict: same
    say: That cut does not count. {Third-hand} cuts again.
    penalty: [{kind: redo, what: cut}]
    also:
      - {law: "24", say: Each player may shuffle once first.}
